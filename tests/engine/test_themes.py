"""Contrast ratios as WCAG 2 defines them, on xterm's palette."""

import itertools

import pytest

from arcade.engine.themes import THEMES, read_roles, resolve

WORDS = ("text", "muted", "accent", "gold", "good", "danger")
# Inks, the grounds that they are drawn on, and the least ratio.
PAIRINGS = [
    (WORDS, ("paper", "panel"), 4.5),
    (("text",), ("felt", "select"), 4.5),
    (WORDS, ("felt", "select"), 2.9),
    (("ink", "red", "clubs"), ("face",), 4.5),
    (("diamonds",), ("face",), 3),  # No orange is darker, short of brown; it is always bold.
    (("back", "edge"), ("face",), 2.5),
    (("line",), ("paper",), 2.5),
]


def luminance(colour):
    steps = (0, 95, 135, 175, 215, 255)
    cube = colour - 16
    rgb = (
        [8 + 10 * (colour - 232)] * 3
        if colour >= 232
        else [steps[cube // n % 6] for n in (36, 6, 1)]
    )
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(style, theme):
    darker, lighter = sorted(map(luminance, resolve(style, theme, 256)[:2]))
    return (lighter + 0.05) / (darker + 0.05)


def styles(pairings):
    for inks, grounds, least in pairings:
        for ink, ground in itertools.product(inks, grounds):
            yield f"{ink} on {ground}", least


def too_faint(pairings, theme):
    ratios = ((style, contrast(style, theme), least) for style, least in styles(pairings))
    return {style: round(ratio, 2) for style, ratio, least in ratios if ratio < least}


def lost_in_eight_colours(pairings, theme):
    looks = {style: resolve(style, theme, 8) for style, _ in styles(pairings)}
    return [style for style, look in looks.items() if look.ink == look.ground]


@pytest.mark.parametrize("theme", THEMES)
def test_every_role_stands_out_from_its_grounds(theme):
    assert too_faint(PAIRINGS, theme) == {}


def test_the_high_contrast_theme_reaches_seven_to_one():
    assert min(contrast(word, "contrast") for word in WORDS) >= 7


@pytest.mark.parametrize("theme", THEMES)
def test_with_eight_colours_no_ink_matches_its_ground(theme):
    assert lost_in_eight_colours(PAIRINGS, theme) == []


def test_a_game_brings_roles_of_its_own_and_changes_none_of_the_engines():
    own = read_roles("""
        role  dark   light  contrast  colorblind  phosphor  plain
        gold  200 M  90 r   201 m     208 m       40 y      underline
    """)
    style = f"{own['gold']} on panel"
    assert resolve(style, "light", 256) == (90, 254, set())
    assert resolve(style, "dark", 8) == ("m", "k", {"bold"})
    assert resolve(style, "dark", 0) == (None, None, {"underline"})
    assert resolve("gold", "light", 256).ink == 94


@pytest.mark.parametrize("colours", [0, 8, 256])
@pytest.mark.parametrize("theme", THEMES)
def test_the_chosen_row_differs_from_the_others(theme, colours):
    assert resolve("text on select", theme, colours) != resolve("text", theme, colours)

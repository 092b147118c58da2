"""Colours and shapes, in every theme."""

import pytest

from arcade.engine.glyphs import to_ascii
from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.view import looks
from arcade.games.xonix.view.looks import ROLES
from tests.engine.test_themes import contrast, lost_in_eight_colours, too_faint

THINGS = [looks.MARKER, *looks.ENEMIES.values(), *looks.PICKUPS.values()]
SEA = [ROLES["sea"]]
PAIRINGS = [
    ([*(thing.role for thing in THINGS), ROLES["trail"], ROLES["fuse"], ROLES["flame"]], SEA, 3),
    ([ROLES[role] for role in ("marker", "glow", "crawler", "roamer")], [ROLES["outline"]], 7),
    ([ROLES["shore"]], SEA, 3),
    ([ROLES["tail"]], SEA, 1.5),
]


@pytest.mark.parametrize("theme", THEMES)
def test_everything_stands_out_from_its_grounds(theme):
    assert too_faint(PAIRINGS, theme) == {}
    assert lost_in_eight_colours(PAIRINGS, theme) == []


@pytest.mark.parametrize("theme", THEMES)
def test_each_thing_has_a_colour_of_its_own(theme):
    inks = [resolve(thing.role, theme, 256).ink for thing in THINGS]
    assert len(set(inks)) == len(inks)


@pytest.mark.parametrize("theme", THEMES)
def test_a_ball_outshines_its_tail(theme):
    assert contrast(f"{ROLES['ball']} on {ROLES['tail']}", theme) >= 4


def test_each_thing_has_a_shape_of_its_own_even_in_ascii():
    for shapes in ([t.small for t in THINGS], ["/".join(t.large) for t in THINGS]):
        assert len({*map(to_ascii, shapes), "#"}) == len(THINGS) + 1

"""Chooses what stands for each colour of a picture: in every theme and in none."""

from typing import NamedTuple

import numpy as np

_STEPS = (0, 95, 135, 175, 215, 255)
_TO_CONES = np.array([[0.412, 0.536, 0.052], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]])
_TO_OKLAB = np.array([[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]])
_WEIGHTS = (1, 1.4, 1.4)  # Hue counts for more than lightness, or night skies would turn grey.
_STRONG = 35  # the difference in colour beyond which an outline gains no more worth


def _oklab(colour):
    """An xterm colour as lightness from 0 to 100, green to red, and blue to yellow."""
    cube = [_STEPS[(colour - 16) // n % 6] for n in (36, 6, 1)]
    rgb = np.array(cube if colour < 232 else [8 + 10 * (colour - 232)] * 3) / 255
    return 100 * _TO_OKLAB @ np.cbrt(_TO_CONES @ rgb**2.2)


class Palette(NamedTuple):
    """Stand-ins with their places in Oklab, and how colours are squeezed to fit among them."""

    places: dict
    lightness: tuple[int, int]  # of the darkest and the lightest colours
    chroma: float  # the share that is kept
    outlines: float  # the worth of an outline that is kept, against a colour that is true
    behind: "Palette | None" = None  # for the backdrop, where it would swallow the subject


def _eight(initials, lightness):
    likeness = dict(zip("krgybmcw", (233, 124, 34, 178, 19, 164, 38, 254), strict=True))
    return Palette({name: _oklab(likeness[name]) for name in initials}, lightness, 1.2, 0.5)


def _ramp(steps, behind=""):
    """Stand-ins that differ only in lightness, darkest first; and others for the backdrop."""
    levels = np.linspace(0, 100, len(steps))
    places = {step: (level, 0, 0) for step, level in zip(steps, levels, strict=True)}
    return Palette(places, (0, 100), 0, 12 / len(steps) ** 2, _ramp(behind) if behind else None)


# With eight colours, cyan is left to the shore.
_FULL = (None, _eight("krgybmw", (20, 95)))
# For each theme, in the order of the engine's table: with 256 colours, and with eight.
THEMES = [*[_FULL] * 4, (_ramp([233, 22, 28, 34, 46, 120, 157]), _ramp("kgw"))]
# Without colour: in Unicode, and in ASCII. None is the sea's, the shore's or a trail's.
SHADES = (_ramp("▒▓", "░"), _ramp(";%&", ".:"))


def stand_ins(picture, backdrop, palette):
    """One for each colour of a picture, in order. `backdrop` lists those behind the subject."""
    colours = np.unique(picture)
    if palette is None:
        return colours
    behind, before = _nearest(picture, palette.behind or palette), _nearest(picture, palette)
    return np.where(np.isin(colours, backdrop), behind, before)


def _nearest(picture, palette):
    """The nearest stand-in for each colour, unless that would wipe out a strong outline."""
    colours, areas = np.unique(picture, return_counts=True)
    true = np.array([_oklab(colour) for colour in colours])
    lightness = np.interp(true[:, 0], (25, 97), palette.lightness)
    wanted = np.column_stack([lightness, true[:, 1:] * palette.chroma])
    errors = _distances(wanted, np.array([*palette.places.values()])) ** 2 * areas[:, None] ** 0.8
    outlines = palette.outlines * _borders(np.searchsorted(colours, picture))
    outlines *= np.minimum(_distances(true, true), _STRONG) ** 2
    chosen = errors.argmin(axis=1)
    for index in [*np.argsort(areas, kind="stable")] * 5:
        lost = np.bincount(chosen, outlines[index], len(palette.places))
        chosen[index] = (errors[index] + lost).argmin()
    return [[*palette.places][choice] for choice in chosen]


def _distances(these, those):
    return np.linalg.norm((these[:, None] - those) * _WEIGHTS, axis=2)


def _borders(indices):
    """For each two colours, how many times they lie side by side."""
    counts = np.zeros((indices.max() + 1,) * 2)
    for grid in (indices, indices.T):
        np.add.at(counts, (grid[:-1], grid[1:]), 1)
    return counts + counts.T

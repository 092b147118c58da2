"""Chooses what stands for each colour of a picture: in every theme and in none."""

from typing import NamedTuple

import numpy as np

from arcade.engine.themes import rgb_of
from arcade.games.xonix.view import colours as few

_WEIGHTS = (1, 1.4, 1.4)  # Hue counts for more than lightness, or night skies would turn grey.
_STRONG = 35  # the difference in colour beyond which an outline gains no more worth


def _oklab(colour):
    return np.array(few.oklab(rgb_of(colour)))


class Palette(NamedTuple):
    """Stand-ins with their places in Oklab, and how colours are squeezed to fit among them."""

    places: dict
    lightness: tuple[int, int]  # of the darkest and the lightest colours
    chroma: float  # the share that is kept
    outlines: float  # the worth of an outline that is kept, against a colour that is true
    behind: "Palette | None" = None  # for the backdrop, where it would swallow the subject


def _ramp(steps, behind=""):
    """Stand-ins that differ only in lightness, darkest first; and others for the backdrop."""
    levels = np.linspace(0, 100, len(steps))
    places = {step: (level, 0, 0) for step, level in zip(steps, levels, strict=True)}
    return Palette(places, (0, 100), 0, 12 / len(steps) ** 2, _ramp(behind) if behind else None)


_FULL = (
    None,
    Palette({name: _oklab(like) for name, like in few.EIGHT.items()}, (20, 95), 1.2, 0.5),
)
# For each theme, in the order of the engine's table: with 256 colours, and with eight.
THEMES = [*[_FULL] * 4, (_ramp(few.PHOSPHOR), _ramp(few.PHOSPHOR_OF_EIGHT))]
# Without colour: in Unicode, and in ASCII. The faintest are for the backdrop.
SHADES = (_ramp(few.BLOCKS[1:], few.BLOCKS[:1]), _ramp(few.PLAIN[2:], few.PLAIN[:2]))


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

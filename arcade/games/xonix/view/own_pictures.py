"""A player's own picture, in the terminal's colours. It needs Pillow, and so is loaded late."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import dist
from threading import Thread
from typing import TypeVar

from PIL import Image, ImageEnhance, ImageOps

from arcade.engine.themes import THEMES, resolve, rgb_of
from arcade.kit.errors import BadInput

from .. import picture_file
from ..field import Field
from . import colours, looks
from .colours import Colour

T = TypeVar("T")

_CLUSTERS, _MOST_COLOURS = 96, 24  # Each colour needs a pair with the shore, and with each spark.
_SATURATION = 1.4  # A terminal has many greys and few muted colours.
_MIDDLE = (0.5, 0.25)  # of the crop: faces are near the top
_HUE = 3  # its weight against lightness; with less, a dusk sky has grey bands


def _place(rgb: Colour) -> Colour:
    lightness, red, yellow = colours.oklab(rgb)
    return lightness, _HUE * red, _HUE * yellow


_SHORES = {resolve(looks.ROLES["shore"], theme, 256).ink for theme in THEMES}
_XTERM = {n: _place(rgb_of(n)) for n in range(16, 256) if n not in _SHORES}
_EIGHT = {initial: _XTERM[n] for initial, n in colours.EIGHT.items()}


def own_picture(path: str, index: int, width: int, height: int) -> tuple[Field, str] | None:
    """A file, or so many files into a folder, cropped to fill the size. None if it has gone.

    It comes as a painting does: rows of letters, and the table of their colours.
    """
    try:
        files = picture_file.files_in(path)
        if len(files) > 1:  # A large one takes long enough to stall the game.
            Thread(target=_read_ahead, args=[files[(index + 1) % len(files)]], daemon=True).start()
        return _in_few_colours(picture_file.read(files[index % len(files)]), width, height)
    except BadInput:
        return None


def _read_ahead(path: str) -> None:
    with suppress(BadInput):
        picture_file.read(path)


def _in_few_colours(photo: Image.Image, width: int, height: int) -> tuple[Field, str]:
    small = ImageOps.fit(photo, (width, height), Image.Resampling.LANCZOS, centering=_MIDDLE)
    clustered = ImageEnhance.Color(small).enhance(_SATURATION).quantize(_CLUSTERS, kmeans=2)
    cells, rgbs = clustered.tobytes(), clustered.getpalette() or []
    places = {n: _place(tuple(rgbs[3 * n : 3 * n + 3])) for n in sorted(set(cells))}
    areas = Counter[int]()
    for cluster, place in places.items():
        areas[_nearest(place, _XTERM)] += cells.count(cluster)
    kept = [number for number, _ in areas.most_common(_MOST_COLOURS)]
    codes = {code: _XTERM[number] for code, number in enumerate(kept, ord("a"))}
    chosen = bytes(_nearest(place, codes) for place in places.values())
    cells = cells.translate(bytes.maketrans(bytes(places), chosen))
    rows = tuple(cells[start : start + width] for start in range(0, len(cells), width))
    return rows, _table(kept)


def _nearest(place: Colour, choices: Mapping[T, Colour]) -> T:
    return min(choices, key=lambda choice: dist(choices[choice], place))


def _table(numbers: Sequence[int]) -> str:
    """As a painting has it. Where only lightness can show, the picture's range fills the ramp."""
    lightness = [_XTERM[number][0] for number in numbers]
    ramps = colours.PHOSPHOR, colours.PHOSPHOR_OF_EIGHT, "-", colours.BLOCKS, colours.PLAIN
    lines = ["heading"]
    for number, own in zip(numbers, lightness, strict=True):
        share = (own - min(lightness)) / (max(lightness) - min(lightness) + 1)
        steps = " ".join(str(ramp[int(share * len(ramp))]) for ramp in ramps)
        lines.append(f"{number} {f'{number} {_nearest(_XTERM[number], _EIGHT)} ' * 4}{steps}")
    return "\n".join(lines)

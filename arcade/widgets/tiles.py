"""Letter tiles, and the list of words played with them."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.engine.scene import BODY
from arcade.kit.text import shorten

TILE_HEIGHT = 3
_LEAST_LARGE = 7  # a large tile's width

# A tile's width and the gap after it, roomiest first. The large ones are for a large table.
_LARGE_FITS, _FITS = ((9, 1), (9, 0), (7, 1), (7, 0)), ((5, 1), (5, 0), (3, 1), (3, 0))
# The letters of large tiles, A to M over N to Z.
_FONT = """
▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█
█▀▀▀█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █   ▄   █ █▀▀▄  █     █ ▀ █
▀   ▀ ▀▀▀▀   ▀▀▀▀ ▀▀▀▀  ▀▀▀▀▀ ▀      ▀▀▀  ▀   ▀  ▀▀▀   ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀   ▀
█▄  █ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ ▀▄ ▄▀ ▀▀▀█▀
█ ▀▄█ █   █ █▀▀▀  █ ▀▄▀ █▀▀█   ▀▀▀▄   █   █   █ ▀▄ ▄▀ █▄▀▄█  ▄▀▄    █    ▄▀
▀   ▀  ▀▀▀  ▀      ▀▀ ▀ ▀   ▀ ▀▀▀▀    ▀    ▀▀▀    ▀   ▀   ▀ ▀   ▀   ▀   ▀▀▀▀▀
""".strip("\n").split("\n")


class Rack(NamedTuple):
    """Where the tiles of one row stand."""

    columns: Sequence[int]
    width: int


def rack(count: int, room: int) -> Rack:
    """The roomiest row of so many tiles, centred."""
    fits = _LARGE_FITS + _FITS if room > BODY.columns else _FITS
    width, gap = next((fit for fit in fits if count * sum(fit) - fit[1] <= room), _FITS[-1])
    left = (room - count * (width + gap) + gap) // 2
    return Rack([left + index * (width + gap) for index in range(count)], width)


def tile_height(width: int) -> int:
    return TILE_HEIGHT + 2 * (width >= _LEAST_LARGE)


def draw_letter(tile: Canvas, letter: str, style: str) -> None:
    """Large, if the tile is and the font has it."""
    if tile.width >= _LEAST_LARGE and tile.frame.unicode and letter in {*ascii_uppercase}:
        half, place = divmod(ascii_uppercase.index(letter), 13)
        rows = (row[6 * place : 6 * place + 5] for row in _FONT[3 * half : 3 * half + 3])
        tile.middle(5, 3).block(0, 0, rows, style)
    else:
        tile.centre(tile.height // 2, letter, style)


def draw_tile(canvas: Canvas, x: int, y: int, width: int, letter: str, ink: str = "ink") -> None:
    tile = canvas.part(x, y, width, tile_height(width)).filled("face")
    tile.box(style="edge")
    draw_letter(tile, letter, f"{ink} bold")


def draw_slot(
    canvas: Canvas, x: int, y: int, width: int, letter: str = "", style: str = "line"
) -> None:
    """The outline of a tile."""
    slot = canvas.part(x, y, width, tile_height(width))
    slot.box(style=style)
    draw_letter(slot, letter, f"{style} bold")


def draw_topic(canvas: Canvas, y: int, topic: str) -> None:
    """The clue to a word, if it has one."""
    if topic:
        canvas.centre_line(y, [("Topic: ", "muted"), (topic.capitalize(), "gold bold")])


def draw_played(row: Canvas, number: int, word: str, points: int | None) -> None:
    """A finished word, on a canvas one row high. A missed word has None for its points."""
    row.right(2, 0, str(number), "muted")
    row.put(3, 0, *(("✗", "danger bold") if points is None else ("✓", "good bold")))
    row.put(5, 0, shorten(word, row.width - 10), "muted" if points is None else "text")
    row.right(row.width, 0, *(("0", "muted") if points is None else (str(points), "gold")))


def draw_unplayed(row: Canvas, number: int, length: int, *, current: bool) -> None:
    """A word still to be found, as a dot for each letter."""
    row.right(2, 0, str(number), "accent bold" if current else "muted")
    row.put(3, 0, "▸" if current else "", "accent bold")
    row.put(5, 0, "·" * length, "accent" if current else "muted")

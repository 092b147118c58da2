"""Draws the first rows of a table, with the columns in use marked."""

from collections.abc import Mapping

from arcade.engine.canvas import Canvas
from arcade.kit.text import shorten, width
from arcade.tables.cards import cell_text
from arcade.tables.table import SAMPLE, Table

_GAP, _NARROWEST = 2, 10


def column_name(table: Table, column: int) -> str:
    return cell_text(table, table.name(column)[:200]) or f"column {column + 1}"


def draw_grid(canvas: Canvas, table: Table, marked: Mapping[int, str]) -> None:
    """`marked` has the word to put over each column that is in use."""
    rows = table.rows[: canvas.height - 3]
    count = min(
        max(len(table.names), *(len(row.cells) for row in rows), *(at + 1 for at in marked), 0),
        SAMPLE,
    )
    most = (canvas.width + _GAP) // (_NARROWEST + _GAP)
    # Of more columns than fit, those in use and their nearest neighbours.
    by_distance = sorted(range(count), key=lambda at: min((abs(at - m) for m in marked), default=0))
    texts = {
        at: [
            marked.get(at, "").upper(),
            column_name(table, at),
            *(cell_text(table, row.cell(at)[:1000]).replace("\n", " / ") for row in rows),
        ]
        for at in sorted(by_distance[:most])
    }
    needs = {at: max(map(width, cells)) for at, cells in texts.items()}
    widths = _share(canvas.width - _GAP * (len(needs) - 1), needs, marked)
    columns = canvas.columns(*(widths[at] for at in texts), gap=_GAP)
    for column, (at, cells) in zip(columns, texts.items(), strict=True):
        mark, name, *body = (shorten(cell, column.width) for cell in cells)
        column.put(0, 0, mark, "accent bold")
        column.put(0, 1, name, "text bold" if at in marked else "muted")
        column.put(
            0, 2, *(("═" * column.width, "accent") if mark else ("─" * column.width, "line"))
        )
        column.block(0, 3, body, "text" if at in marked else "muted")


def _share(room: int, needs: Mapping[int, int], first: Mapping[int, str]) -> dict[int, int]:
    """A width for each column: what it needs, or its part of the room; four parts if first."""
    parts = {at: 4 if at in first else 1 for at in needs}
    widths = {}
    for at in sorted(needs, key=lambda at: needs[at] / parts[at]):
        widths[at] = min(needs[at], room * parts[at] // sum(parts.values()))
        room -= widths[at]
        del parts[at]
    return widths

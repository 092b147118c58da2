"""The coach's panel, the same in every game: choices with their figures, and notes below."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Target
from arcade.kit.text import width, wrap
from arcade.widgets.cards import with_red_cards


class Choice(NamedTuple):
    label: str
    figure: str
    click: Target | None = None
    selected: bool = False  # whether it is what the player has set up, as with held cards


class Note(NamedTuple):
    text: str
    style: str = "text"
    figure: str = ""  # at the right


class Panel(NamedTuple):
    choices: Sequence[Choice] = ()  # best first; as many show as the notes leave room for
    unit: str = ""  # of the figures
    notes: Sequence[Note] = ()


THINKING = Panel(notes=[Note("Thinking…", "muted")])


def draw_coach(canvas: Canvas, panel: Panel, title: str = "Coach") -> None:
    inside = canvas.filled("panel").box(title)
    canvas.on_click(0, 0, canvas.width, canvas.height, lambda: None)  # It hides what is under it.
    if panel.unit:
        canvas.right(canvas.width - 2, canvas.height - 1, f" {panel.unit} ", "muted on panel")
    notes = [*_wrapped(panel.notes, inside.width)]
    if min(len(panel.choices), 2) + len(notes) > inside.height:
        notes = _without_gaps(notes)
    choices = panel.choices[: max(inside.height - len(notes) - bool(notes), 2)]
    for y, choice in enumerate(choices):
        _draw_choice(inside.part(0, y, inside.width, 1), choice, best=y == 0)
    top = len(choices) + (len(choices) + len(notes) < inside.height)
    for y, note in enumerate(notes, top):
        inside.line(0, y, with_red_cards(note.text, note.style))
        inside.right(inside.width, y, note.figure, note.style)


def least_height(panel: Panel, width: int) -> int:
    """How tall a panel of this width must be to show all its notes."""
    notes = _without_gaps([*_wrapped(panel.notes, width - 4)])
    return min(len(panel.choices), 2) + len(notes) + 2


def _without_gaps(notes: Sequence[Note]) -> list[Note]:
    return [note for note in notes if note.text or note.figure]


def _draw_choice(row: Canvas, choice: Choice, *, best: bool) -> None:
    row, style = row.filled("select") if choice.selected else row, "good bold" if best else "text"
    row.line(0, 0, [("▸ " if best else "  ", style), *with_red_cards(choice.label, style)])
    row.right(row.width, 0, choice.figure, style)
    if choice.click:
        row.on_click(0, 0, row.width, 1, choice.click)


def _wrapped(notes: Sequence[Note], cells: int) -> Iterator[Note]:
    for note in notes:
        *upper, last = wrap(note.text, cells - width(note.figure) - bool(note.figure))
        yield from (Note(text, note.style) for text in upper)
        yield note._replace(text=last)

"""Scorecards on the screen: one in full, or everyone's side by side."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.scene import BODY
from arcade.kit.text import head, pad, width
from arcade.widgets.charts import meter

from .rules import Yahtzee, winners
from .scorecard import BOXES, LOWER, UPPER, UPPER_BONUS, UPPER_GOAL, Box, Card, Scoring

CARD, LARGE_CARD = Size(51, 13), Size(81, 23)
_LINES = CARD.rows - 2
_METER_CELLS = 11
_SHORT_LABELS, _FULL_LABELS, _WIDEST_COLUMN = 11, 16, 15  # cells, for cards side by side


class Highlights(NamedTuple):
    """What is shown on a card beside its scores."""

    offers: Mapping[Box, int]
    cursor: Box | None = None
    latest: Box | None = None  # the box that has just been filled


def next_box(cursor: Box, arrow: str, allowed: Collection[Box]) -> Box:
    """Up and down go round all allowed boxes; left and right cross to the nearest one."""
    if arrow in ("up", "down"):
        way = 1 if arrow == "down" else -1
        return min(allowed, key=lambda box: (way * (box - cursor) - 1) % len(BOXES))
    across = [box for box in allowed if (box in UPPER) != (cursor in UPPER)]
    return min(across, key=lambda box: abs(_row(box) - _row(cursor)), default=cursor)


def _row(box: Box) -> int:
    return box if box in UPPER else box - len(UPPER)


def draw_card(canvas: Canvas, card: Card, highlights: Highlights, owner: str = "") -> None:
    """Every box keeps its place from the first turn to the last."""
    _draw_grid(canvas, owner)
    halves = canvas.part(1, 1, canvas.width - 2, canvas.height - 2).columns(None, None, gap=1)
    left, right = (half.rows(*[1] * _LINES, gap=_pitch(canvas) - 1) for half in halves)
    for row, box in (*zip(left, UPPER, strict=False), *zip(right, LOWER, strict=False)):
        _draw_box(row, card, box, highlights)
    _draw_upper_sums(left[len(UPPER) + 1 :], card)
    _draw_lower_sums(right[len(LOWER) + 1 :], card)


def _pitch(canvas: Canvas) -> int:
    """A large card leaves a row free after each line."""
    return (canvas.height - 1) // _LINES


def _draw_grid(canvas: Canvas, owner: str) -> None:
    canvas.box("Upper")
    middle = canvas.width // 2
    canvas.block(middle, 0, "┬" + "│" * (canvas.height - 2) + "┴", "line")
    canvas.put(middle + 2, 0, " Lower ", "accent bold")
    for x, boxes in ((0, UPPER), (middle, LOWER)):
        canvas.put(x, len(boxes) * _pitch(canvas) + 1, f"├{'─' * (middle - 1)}┤", "line")
    if owner:
        canvas.right(canvas.width - 1, 0, f" {owner} ", "gold bold reverse")


def _draw_box(row: Canvas, card: Card, box: Box, highlights: Highlights) -> None:
    row.on_click(0, 0, row.width, 1, box.letter)
    if (points := card.scores[box]) is not None:
        is_latest = box is highlights.latest
        row.put(2, 0, "✓" if is_latest else " ", "gold bold")
        row.put(4, 0, box.label, "gold bold" if is_latest else "muted")
        row.right(row.width - 1, 0, str(points), "gold bold" if is_latest else "text bold")
        return
    is_chosen = box is highlights.cursor
    if is_chosen:
        row = row.chosen()
        row.put(0, 0, "▸", "text bold")
    row.put(2, 0, box.letter, "text bold" if is_chosen else "accent bold")
    row.put(4, 0, box.label)
    offer = highlights.offers.get(box)
    style = "text bold" if is_chosen else "good bold" if offer else "muted"
    row.right(row.width - 1, 0, "·" if offer is None else f"+{offer}", style)


def _draw_upper_sums(rows: Sequence[Canvas], card: Card) -> None:
    if card.upper_bonus:
        progress, style = "made", "good"
    elif card.can_reach_goal:
        progress, style = f"{UPPER_GOAL - card.subtotal} to go", "accent"
    else:
        progress, style = "missed", "muted"
    _draw_sum(rows[0], "Sub-total", card.subtotal)
    rows[1].line(2, 0, meter(card.subtotal / UPPER_GOAL, _METER_CELLS, style))
    rows[1].right(rows[1].width - 1, 0, progress, style)
    _draw_sum(rows[2], f"Bonus {UPPER_BONUS} at {UPPER_GOAL}", card.upper_bonus)
    _draw_sum(rows[3], "Upper total", card.upper_total)


def _draw_lower_sums(rows: Sequence[Canvas], card: Card) -> None:
    if card.rules is Scoring.OFFICIAL:
        _draw_sum(rows[0], "Yahtzee bonus", card.yahtzee_bonus)
    else:
        rows[0].put(2, 0, "No Yahtzee bonus", "muted")
    _draw_sum(rows[1], "Lower total", card.lower_total)
    _draw_sum(rows[2], "Game total", card.total, "gold bold")


def _draw_sum(row: Canvas, label: str, points: int, style: str = "text bold") -> None:
    row.put(2, 0, label, "muted")
    row.right(row.width - 1, 0, str(points), style)


def cards_side_by_side(game: Yahtzee, cells: int) -> Iterator[Line]:
    """At most 18 lines. The winner's column stands out, or else that of the player to move."""
    is_roomy = cells >= _FULL_LABELS + 8 * len(game.seats)
    labels = _FULL_LABELS if is_roomy else _SHORT_LABELS
    column = min((cells - labels) // len(game.seats), _WIDEST_COLUMN)
    marked = winners(game) if game.is_over else [game.seat]

    def cell(text: str) -> str:
        return " " * (column - width(text)) + text

    def name(seat: int) -> tuple[str, str]:
        label, is_marked = game.name(seat), seat in marked
        # Two seats of a kind differ only in the number at the end.
        number = label[-1] * (label[-1].isdigit() and width(label) >= column)
        text = head(label, column - 1 - len(number)) + number
        sign = ("★" if game.is_over else "▸") * (is_marked and width(text) < column - 1)
        return cell(sign + text), "gold bold" if is_marked else "text bold"

    def box_line(box: Box) -> Line:
        line = [(pad(box.label if is_roomy else box.short_label, labels), "muted")]
        for seat, card in enumerate(game.cards):
            points = card.scores[box]
            style = "gold" if seat in marked else "text"
            line.append((cell("·"), "line") if points is None else (cell(str(points)), style))
        return line

    def sum_line(label: str, points: Callable[[Card], int]) -> Line:
        sums = (
            (cell(str(points(card))), "gold bold" if seat in marked else "text bold")
            for seat, card in enumerate(game.cards)
        )
        return [(pad(label, labels), "accent"), *sums]

    yield [(" " * labels, "text"), *map(name, game.seats)]
    yield from map(box_line, UPPER)
    yield sum_line("Sub-total", lambda card: card.subtotal)
    yield sum_line("Upper bonus", lambda card: card.upper_bonus)
    yield from map(box_line, LOWER)
    if game.rules is Scoring.OFFICIAL:
        yield sum_line("Yahtzee bonus" if is_roomy else "Yz bonus", lambda card: card.yahtzee_bonus)
    yield sum_line("Total", lambda card: card.total)


def draw_all_cards(canvas: Canvas, game: Yahtzee) -> None:
    cells = min(canvas.width - 4, _FULL_LABELS + _WIDEST_COLUMN * len(game.seats))
    inside = canvas.middle(cells + 4, BODY.rows).box("The cards")
    for y, line in enumerate(cards_side_by_side(game, cells)):
        inside.line(0, y, line)

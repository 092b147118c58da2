"""Everyone's cards side by side, a column each."""

from collections.abc import Callable, Iterator

from arcade.engine.canvas import Canvas, Line
from arcade.kit.text import head, pad, width

from .outcome import winners
from .scorecard import LOWER, UPPER, Box, Card, Scoring
from .state import Yahtzee

_SHORT_LABELS, _FULL_LABELS, _WIDEST_COLUMN = 11, 16, 15  # cells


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
    inside = canvas.middle(cells + 4, canvas.height).box("The cards")
    for y, line in enumerate(cards_side_by_side(game, cells)):
        inside.line(0, y, line)

"""The picture: a row of marks, the card, the place to answer, and the latest results."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.engine.widgets.charts import meter
from arcade.engine.widgets.pager import Pager
from arcade.engine.widgets.picker import Picker
from arcade.engine.widgets.text_field import TextField
from arcade.kit.text import shorten, width, wrap

from .index_card import draw_index_card
from .results import spelled
from .rules import COST, Quiz, Turn, Verdict, hint

LEFT, WIDTH = 4, 72
_TEXT_WIDTH = WIDTH - 8
_QUESTION_ROWS, _ANSWER_ROWS = 6, 5
_MOST_MARKS = WIDTH // 2
_SCORING = f"A wrong try or a hint costs {COST} points. What you miss comes round again."
_MARKS = {
    Verdict.OPEN: ("◆", "accent bold"),
    Verdict.RIGHT: ("✓", "good bold"),
    Verdict.CLAIMED: ("✓", "good bold"),
    Verdict.NEAR: ("≈", "gold bold"),
    Verdict.SHOWN: ("✗", "danger bold"),
    Verdict.MISSED: ("✗", "danger bold"),
}


def question_page(quiz: Quiz) -> Pager:
    if quiz.lead:
        lines = [(quiz.lead, "ink"), ("", "ink"), (f"{quiz.card.question}?", "ink bold")]
    else:
        lines = [(text, "ink bold") for text in _fitted(quiz.card.question, _QUESTION_ROWS)]
    return _page(lines, _QUESTION_ROWS)


def answer_page(quiz: Quiz) -> Pager:
    lines = _fitted("\nor ".join(quiz.card.answers), _ANSWER_ROWS)
    return _page([(text, "gold bold") for text in lines], _ANSWER_ROWS)


def _fitted(text: str, rows: int) -> list[str]:
    """The text in its own lines, or run together if that saves scrolling."""
    lines = [piece for line in text.split("\n") for piece in wrap(line, _TEXT_WIDTH)]
    joined = wrap(text.replace("\n", " / "), _TEXT_WIDTH)
    return joined if len(joined) <= rows < len(lines) else lines


def _page(lines: Sequence[tuple[str, str]], rows: int) -> Pager:
    """A few lines are each centred; more keep one left edge."""
    widest = max(width(text) for text, _ in lines)
    page: list[Line] = [[] for _ in range((rows - len(lines)) // 2)]
    for text, style in lines:
        indent = (WIDTH - 4 - (width(text) if len(lines) <= 3 else widest)) // 2
        page.append([(" " * indent + text, style)])
    return Pager(page)


def draw_progress(canvas: Canvas, quiz: Quiz) -> None:
    total = len(quiz.cards) + len(quiz.missed)
    if total >= _MOST_MARKS:
        canvas.centre_line(0, meter(sum(turn.is_done for turn in quiz.turns) / total, WIDTH))
        return
    marks = [_MARKS[turn.verdict] for turn in quiz.turns]
    marks += [("·", "muted")] * (total - len(marks))
    if quiz.missed:
        marks.insert(len(quiz.cards), ("│", "line"))
    canvas.centre_line(0, [(f"{mark} ", style) for mark, style in marks])


def draw_question(canvas: Canvas, quiz: Quiz, page: Pager) -> None:
    turn, count = quiz.turn, len(quiz.cards)
    heading = f"Question {len(quiz.turns)} of {count}"
    if turn.again:
        heading = f"Once more: {len(quiz.turns) - count} of {len(quiz.missed)}"
    page.draw(draw_index_card(canvas, heading, "" if turn.is_missed else f"{turn.worth} points"))


def draw_typing(canvas: Canvas, quiz: Quiz, field: TextField) -> None:
    if hints := quiz.turn.hints:
        letters = hint(quiz.card, hints)
        spaced = " ".join(letters) if 2 * width(letters) < WIDTH else letters
        canvas.centre(0, shorten(spaced, WIDTH), "gold bold")
    cells = WIDTH - 4 if width(field.text) >= 40 else 42
    x = (WIDTH - cells) // 2
    canvas.put(x - 2, 1, "▸", "accent bold")
    field.draw(canvas, x, 1, cells)
    canvas.centre_line(2, _ruled_out(quiz.turn))


def _ruled_out(turn: Turn) -> Line:
    room = WIDTH // max(len(turn.ruled_out), 1) - 4
    return [(f" ✗ {shorten(text, room)} ", "danger") for text in turn.ruled_out]


def choice_rows(quiz: Quiz) -> int:
    """How many rows each choice takes."""
    return 2 if any(width(choice) > _TEXT_WIDTH for choice in quiz.card.choices) else 1


def draw_choices(canvas: Canvas, quiz: Quiz, picker: Picker) -> None:
    rows = choice_rows(quiz)
    cells = min(max(34, *map(width, quiz.card.choices)), _TEXT_WIDTH) + 7
    column = canvas.part((WIDTH - cells) // 2, 0, cells, canvas.height)
    for index, choice in enumerate(quiz.card.choices):
        is_out = choice in quiz.turn.ruled_out
        style = "muted" if is_out else "text bold" if index == picker.index else "text"
        mark = ("✗", "danger bold") if is_out else (str(index + 1), "accent bold")
        row = picker.row(column, index * rows, index)
        first, *rest = _at_most(rows, choice, _TEXT_WIDTH)
        row.line(0, 0, [mark, (f"  {first}", style)])
        column.block(6, index * rows + 1, rest, style)


def draw_answer(canvas: Canvas, quiz: Quiz, page: Pager) -> None:
    won = quiz.turn.is_won
    box = canvas.part(0, 0, WIDTH, _ANSWER_ROWS + 2)
    page.draw(box.box("✓ Right" if won else "The answer", "good" if won else "line"))
    canvas.on_click(0, 0, box.width, box.height, "enter")
    if not won:
        canvas.centre_line(box.height, _ruled_out(quiz.turn))


def draw_history(canvas: Canvas, quiz: Quiz) -> None:
    """The latest results, newest first; before there are any, what a player should know."""
    done = [turn for turn in quiz.turns if turn.is_done]
    if not done:
        lines = _at_most(canvas.height, quiz.briefing or _SCORING, WIDTH)
        for y, text in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.centre(y, text, "muted")
    for y, turn in enumerate(done[::-1][: canvas.height]):
        card, (mark, style) = quiz.cards[turn.card], _MARKS[turn.verdict]
        # What is about to be asked again must not be there to copy.
        answer = spelled(card) if turn.is_won or turn.again else "comes round again"
        answer = shorten(answer, max(36, WIDTH - 12 - width(card.question)))
        pieces = [
            (f"{mark} ", style),
            (shorten(card.question, WIDTH - 12 - width(answer)), "muted" if y else "text"),
            (" → ", "muted"),
            (answer, "muted" if y or not turn.is_won else "text bold"),
        ]
        canvas.line(0, y, pieces)
        points = f"+{turn.worth}" if turn.is_won else "0"
        canvas.put(line_width(pieces) + 1, y, "·" * (WIDTH - line_width(pieces) - 6), "line")
        canvas.right(WIDTH, y, points, "muted" if y or not turn.is_won else "good bold")


def _at_most(rows: int, text: str, cells: int) -> list[str]:
    lines = wrap(text.replace("\n", " / "), cells)
    return [*lines[: rows - 1], shorten(" ".join(lines[rows - 1 :]), cells)][: len(lines)]

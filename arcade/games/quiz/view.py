"""The picture: a row of marks, the card, the place to answer, and the latest results."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.engine.controls.lists import Pager, Picker
from arcade.engine.text_field import TextField
from arcade.kit.text import shorten, width, wrap
from arcade.widgets.charts import meter

from .index_card import draw_index_card
from .state import COST, Card, Quiz, Turn, Verdict

WIDTH = 72
TYPING_CELLS = 400
_TEXT_WIDTH = WIDTH - 8
_QUESTION_ROWS, ANSWER_ROWS = 6, 5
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


def draw(
    canvas: Canvas, quiz: Quiz, question: Pager, reply: TextField | Picker | Pager, noun: str
) -> None:
    """`reply` stands under the card: the typing, the choices, or the answer."""
    column = canvas.middle(WIDTH, canvas.height)
    _draw_progress(column, quiz)
    _draw_question(column.part(0, 1, WIDTH, 10), quiz, question)
    below = column.part(0, 12, WIDTH, 8)
    match reply:
        case TextField():
            draw_typing(below, reply, quiz.turn.letters, noun)
            below.centre_line(2, _ruled_out(quiz.turn))
            _draw_history(below.part(0, 4, WIDTH, 3), quiz)
        case Picker():
            _draw_choices(below, quiz, reply)
            if choice_rows(quiz) == 1:
                _draw_history(below.part(0, 5, WIDTH, 2), quiz)
        case Pager():
            _draw_answer(below, quiz, reply)


def question_page(card: Card, lead: str) -> Pager:
    if lead:
        lines = [(lead, "ink"), ("", "ink"), (f"{card.question}?", "ink bold")]
    else:
        lines = [(text, "ink bold") for text in _fitted(card.question, _QUESTION_ROWS)]
    return _page(lines, _QUESTION_ROWS)


def answer_page(card: Card) -> Pager:
    """The answer, and under it the card's other columns."""
    lines = [(text, "gold bold") for text in _fitted("\nor ".join(card.answers), ANSWER_ROWS)]
    extras = [(text, "text") for extra in _extras(card) for text in wrap(extra, _TEXT_WIDTH)]
    gap = [("", "text")] if extras and len(lines) + len(extras) < ANSWER_ROWS else []
    return _page(lines + gap + extras, ANSWER_ROWS, centred=len(lines) <= 3)


def extras_line(card: Card) -> str:
    return " · ".join(_extras(card))


def _extras(card: Card) -> list[str]:
    return [f"{name}: {text}" if name else text for name, text in card.extras]


def why_wrong(text: str, verdict: str) -> str:
    return {
        "rival": f"{shorten(text, 20)} answers another question.",
        "misspelled": "Nearly: mind the spelling and the accents.",
    }.get(verdict, "Not that.")


def _fitted(text: str, rows: int) -> list[str]:
    """The text in its own lines, or run together if that saves scrolling."""
    lines = [piece for line in text.split("\n") for piece in wrap(line, _TEXT_WIDTH)]
    joined = wrap(text.replace("\n", " / "), _TEXT_WIDTH)
    return joined if len(joined) <= rows < len(lines) else lines


def _page(lines: Sequence[tuple[str, str]], rows: int, *, centred: bool = False) -> Pager:
    """A few lines are each centred; more keep one left edge."""
    widest = max(width(text) for text, _ in lines)
    page: list[Line] = [[] for _ in range((rows - len(lines)) // 2)]
    for text, style in lines:
        indent = (WIDTH - 4 - (width(text) if centred or len(lines) <= 3 else widest)) // 2
        page.append([(" " * indent + text, style)])
    return Pager(page)


def _draw_progress(canvas: Canvas, quiz: Quiz) -> None:
    total = len(quiz.cards) + len(quiz.missed)
    if total >= _MOST_MARKS:
        canvas.centre_line(0, meter(sum(turn.is_done for turn in quiz.turns) / total, WIDTH))
        return
    marks = [_MARKS[turn.verdict] for turn in quiz.turns]
    marks += [("·", "muted")] * (total - len(marks))
    if quiz.missed:
        marks.insert(len(quiz.cards), ("│", "line"))
    canvas.centre_line(0, [(f"{mark} ", style) for mark, style in marks])


def _draw_question(canvas: Canvas, quiz: Quiz, page: Pager) -> None:
    turn, count = quiz.turn, len(quiz.cards)
    heading = f"Question {len(quiz.turns)} of {count}"
    if turn.again:
        heading = f"Once more: {len(quiz.turns) - count} of {len(quiz.missed)}"
    page.draw(draw_index_card(canvas, heading, "" if turn.is_missed else f"{turn.worth} points"))


def draw_typing(canvas: Canvas, field: TextField, letters: str, noun: str) -> None:
    """The field, under the letters of a hint or a noun whose article is wanted."""
    if noun:
        ask = ("Good. With which article?  ", "text"), (f"___ {shorten(noun, 38)}", "gold bold")
        canvas.centre_line(0, ask)
    elif letters:
        spaced = " ".join(letters) if 2 * width(letters) < WIDTH else letters
        canvas.centre(0, shorten(spaced, WIDTH), "gold bold")
    cells = WIDTH - 4 if width(field.text) >= 40 else 42
    x = (WIDTH - cells) // 2
    canvas.put(x - 2, 1, "▸", "accent bold")
    field.draw(canvas, x, 1, cells)


def _ruled_out(turn: Turn) -> Line:
    room = WIDTH // max(len(turn.ruled_out), 1) - 4
    return [(f" ✗ {shorten(text, room)} ", "danger") for text in turn.ruled_out]


def choice_rows(quiz: Quiz) -> int:
    """How many rows each choice takes."""
    return 2 if any(width(choice) > _TEXT_WIDTH for choice in quiz.card.choices) else 1


def _draw_choices(canvas: Canvas, quiz: Quiz, picker: Picker) -> None:
    rows = choice_rows(quiz)
    cells = min(max(34, *map(width, quiz.card.choices)), _TEXT_WIDTH) + 7
    column = canvas.part((WIDTH - cells) // 2, 0, cells, canvas.height)
    for index, choice in enumerate(quiz.card.choices):
        is_out = choice in quiz.turn.ruled_out
        style = "muted" if is_out else "text bold" if index == picker.index else "text"
        mark = ("✗", "danger bold") if is_out else (str(index + 1), "accent bold")
        row = picker.row(column, index * rows, index)
        first, *rest = at_most(rows, choice, _TEXT_WIDTH)
        row.line(0, 0, [mark, (f"  {first}", style)])
        column.block(6, index * rows + 1, rest, style)


def _draw_answer(canvas: Canvas, quiz: Quiz, page: Pager) -> None:
    won = quiz.turn.is_won
    box = canvas.part(0, 0, WIDTH, ANSWER_ROWS + 2)
    page.draw(box.box("✓ Right" if won else "The answer", "good" if won else "line"))
    canvas.on_click(0, 0, box.width, box.height, "enter")
    if not won:
        canvas.centre_line(box.height, _ruled_out(quiz.turn))


def _draw_history(canvas: Canvas, quiz: Quiz) -> None:
    """The latest results, newest first; before there are any, what a player should know."""
    done = [turn for turn in quiz.turns if turn.is_done]
    if not done:
        lines = at_most(canvas.height, quiz.briefing or _SCORING, WIDTH)
        for y, text in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.centre(y, text, "muted")
        return
    # The other columns of the latest card take the place of older results.
    extras = extras_line(quiz.cards[done[-1].card]) if done[-1].is_won else ""
    if extras:
        canvas.block(2, 1, at_most(canvas.height - 1, extras, WIDTH - 2), "gold")
    for y, turn in enumerate(done[::-1][: 1 if extras else canvas.height]):
        card, (mark, style) = quiz.cards[turn.card], _MARKS[turn.verdict]
        # What is about to be asked again must not be there to copy.
        answer = card.answer_line if turn.is_won or turn.again else "comes round again"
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


def at_most(rows: int, text: str, cells: int) -> list[str]:
    lines = wrap(text.replace("\n", " / "), cells)
    return [*lines[: rows - 1], shorten(" ".join(lines[rows - 1 :]), cells)][: len(lines)]

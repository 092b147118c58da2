"""The picture: the marks, the card, the place to answer and the latest results; and the review."""

from collections.abc import Iterator
from dataclasses import replace

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.engine.controls.lists import Pager, Picker
from arcade.kit.text import shorten, width, wrap
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, FollowUp, Review
from arcade.widgets.charts import meter

from .answer_form import ANSWER_ROWS, TEXT_WIDTH, WIDTH, AnswerForm
from .cards import Card
from .index_card import draw_index_card
from .rules import COST, Answer, Claim, Move, Quiz, Turn, Verdict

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


def prompt(quiz: Quiz) -> str:
    if quiz.is_over:
        return ""
    if quiz.can_claim and quiz.turn.slip:
        return f"Only a slip of the fingers? Then S counts it, for {quiz.turn.worth} points."
    if quiz.can_claim:
        return "Did you have it, or something as good? Then press R."
    if not quiz.turn.is_open:
        return "One to look up later." if quiz.turn.again else "It comes round again at the end."
    if quiz.card.choices:
        crowded_out = _choice_rows(quiz) > 1 and len(quiz.turns) == 1
        return (crowded_out and quiz.briefing) or "Which is it?"
    return "Type the answer. Enter alone skips the question and shows it."


def praise(quiz: Quiz, turn: Turn, move: Move) -> tuple[str, str] | None:
    """What to say, and in which style, if the move has won this turn.

    A right answer brings the next card at once, so only this shows what was typed.
    """
    card = quiz.cards[turn.card]
    match move:
        case Answer(_, "right") if card.extras and _choice_rows(quiz) > 1:  # No history shows.
            return f"Right! {card.extras_line}", "good bold"
        case Answer(text, "right"):
            return f'"{shorten(text, 50)}" is right! {turn.worth} points.', "good bold"
        case Answer(text, "near"):
            spelling = card.answer_line
            return f'"{shorten(text, 20)}" is near enough. It is spelled "{spelling}".', "gold"
        case Claim() if turn.slip:
            return f"Counted as a slip. {turn.worth} points.", "gold"
        case Claim():
            return f"Right! {turn.worth} points.", "good bold"
    return None


def why_wrong(answer: Answer) -> str:
    return {
        "rival": f"{shorten(answer.text, 20)} answers another question.",
        "misspelled": "Nearly: mind the spelling and the accents.",
    }.get(answer.verdict, "Not that.")


def draw(canvas: Canvas, quiz: Quiz, form: AnswerForm, picker: Picker) -> None:
    column = canvas.middle(WIDTH, canvas.height)
    _draw_progress(column, quiz)
    _draw_question(column.part(0, 1, WIDTH, 10), quiz, form.question)
    below = column.part(0, 12, WIDTH, 8)
    if not quiz.turn.is_open:
        _draw_answer(below, quiz, form.answer)
    elif quiz.card.choices:
        _draw_choices(below, quiz, picker)
        if _choice_rows(quiz) == 1:
            _draw_history(below.part(0, 5, WIDTH, 2), quiz)
    else:
        form.draw_typing(below, quiz.turn.letters)
        below.centre_line(2, _ruled_out(quiz.turn))
        _draw_history(below.part(0, 4, WIDTH, 3), quiz)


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


def _ruled_out(turn: Turn) -> Line:
    room = WIDTH // max(len(turn.ruled_out), 1) - 4
    return [(f" ✗ {shorten(text, room)} ", "danger") for text in turn.ruled_out]


def _choice_rows(quiz: Quiz) -> int:
    """How many rows each choice takes."""
    return 2 if any(width(choice) > TEXT_WIDTH for choice in quiz.card.choices) else 1


def _draw_choices(canvas: Canvas, quiz: Quiz, picker: Picker) -> None:
    rows = _choice_rows(quiz)
    cells = min(max(34, *map(width, quiz.card.choices)), TEXT_WIDTH) + 7
    column = canvas.part((WIDTH - cells) // 2, 0, cells, canvas.height)
    for index, choice in enumerate(quiz.card.choices):
        is_out = choice in quiz.turn.ruled_out
        style = "muted" if is_out else "text bold" if index == picker.index else "text"
        mark = ("✗", "danger bold") if is_out else (str(index + 1), "accent bold")
        row = picker.row(column, index * rows, index)
        first, *rest = at_most(rows, choice, TEXT_WIDTH)
        row.line(0, 0, [mark, (f"  {first}", style)])
        column.block(6, index * rows + 1, rest, style)


def _draw_answer(canvas: Canvas, quiz: Quiz, page: Pager) -> None:
    won = quiz.turn.is_won
    box = canvas.part(0, 0, WIDTH, ANSWER_ROWS + 2)
    title = "✓ Right" if won else "A slip, or another word?" if quiz.turn.slip else "The answer"
    page.draw(box.box(title, "good" if won else "line"))
    box.focus(box.width // 2, 1)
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
    extras = quiz.cards[done[-1].card].extras_line if done[-1].is_won else ""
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


def review(record: Record[Quiz, Move]) -> Review:
    quiz = record.state
    turns = quiz.first_round
    shaky = [t for t in turns if t.is_won and (t.tries or t.hints or t.verdict is Verdict.NEAR)]
    sections = (
        ("Missed", "✗", "danger", [turn for turn in turns if turn.is_missed]),
        ("Worth another look", "✓", "gold", shaky),
        ("Known", "✓", "good", [turn for turn in turns if turn.is_won and turn not in shaky]),
    )
    lines: list[Line] = []
    for heading, mark, style, members in sections:
        if members:
            lines += [[], [(heading, f"{style} bold")]]
        for turn in members:
            lines += _entry(quiz.cards[turn.card], (f"{mark} ", style))
    return Review(lines[1:], follow_up=_practice(quiz))


def _practice(quiz: Quiz) -> FollowUp | None:
    """A game of the questions that were skipped, or answered wrongly at first."""
    cards = tuple(quiz.cards[t.card] for t in quiz.first_round if t.is_missed or t.tries)
    again = replace(quiz, cards=cards, turns=(Turn(0),))
    return FollowUp(f"practise the {len(cards)} that you missed", again) if cards else None


def _entry(card: Card, mark: tuple[str, str]) -> Iterator[Line]:
    room = REVIEW_WIDTH - 2
    question, answer = wrap(card.question, room), wrap(card.answer_line, room - 2)
    if len(wrap(f"{card.question} → {card.answer_line}", room)) == 1:
        yield [mark, (question[0], "text"), (" → ", "muted"), (answer[0], "text bold")]
        return
    for index, text in enumerate(question):
        yield [("  ", "text") if index else mark, (text, "text")]
    for index, text in enumerate(answer):
        yield [("    " if index else "  → ", "muted"), (text, "text bold")]

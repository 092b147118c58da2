"""A sitting's picture: how far it has come, the card, and under it the typing or the answer."""

from collections.abc import Mapping

from arcade.engine.canvas import Canvas
from arcade.engine.controls.lists import Pager
from arcade.kit.text import plural, shorten
from arcade.widgets.charts import meter

from ..answer_form import ANSWER_ROWS, WIDTH, AnswerForm
from ..index_card import draw_index_card
from ..view import at_most
from .rules import Item, Sitting
from .scheduler import Grade

_BOX_HEIGHT = ANSWER_ROWS + 2
_GRADES = {
    Grade.AGAIN: ("Forgot", "danger"),
    Grade.HARD: ("Hard", "gold"),
    Grade.GOOD: ("Knew it", "good"),
    Grade.EASY: ("Easy", "accent"),
}
_GRADE_MARKS = dict(zip(Grade, "✗≈✓★", strict=True))
# For each verdict: the title of the answer's box, its role, and a remark on what was typed.
_VERDICTS = {
    "right": ("✓ Right", "good", ""),
    "own": ("✓ Right", "good", ""),
    "near": ("≈ Near enough", "gold", "You typed {}"),
    "close": ("A slip, or another word?", "gold", ""),
    "misspelled": ("✗ Nearly", "danger", "You typed {}: mind the spelling and the accents."),
    "rival": ("✗ The answer", "danger", "You typed {}, which answers another card."),
    "wrong": ("✗ The answer", "danger", "You typed {}"),
    "skipped": ("The answer", "line", ""),
}


def when(days: int) -> str:
    return {0: "in this sitting", 1: "tomorrow"}.get(days) or f"in {span(days)}"


def span(days: int) -> str:
    if days < 60:
        return plural(days, "day")
    return f"{days // 30} months" if days < 730 else f"{days // 365} years"


def prompt(sitting: Sitting, briefing: str) -> str:
    if sitting.slip:
        return "Only a slip of the fingers? Then press S. Otherwise it counts as forgotten."
    if sitting.graded:
        again = f"It comes again {when(sitting.graded.progress.interval)}."
        return f"{again} If you did have it, press R." if sitting.can_claim else again
    if not sitting.item.is_shown:
        return "" if briefing else "Read it, and say it to yourself."
    if sitting.is_revealed:
        return ""
    if sitting.item.is_long:
        return "This one is too long to type."
    return "Type the answer. Enter alone shows it."


def draw(
    canvas: Canvas,
    sitting: Sitting,
    form: AnswerForm,
    briefing: str,
    intervals: Mapping[Grade, int],
) -> None:
    """`intervals` are the days that each grade would bring, while the player is to choose one."""
    column = canvas.middle(WIDTH, canvas.height)
    column.line(0, 0, meter(_share_done(sitting), WIDTH))
    form.question.draw(draw_index_card(column.part(0, 1, WIDTH, 10), *_headings(sitting.item)))
    below = column.part(0, 11, WIDTH, 9)
    if sitting.shows_answer:
        _draw_answer(below, sitting, form.answer)
    elif form.field:
        form.draw_typing(below.part(0, 1, WIDTH, 2), sitting.letters)
    else:
        below.centre(2, "Say the answer to yourself, then press Enter.")
        below.on_click(0, 0, WIDTH, _BOX_HEIGHT, "enter")
    if briefing:
        for y, text in enumerate(at_most(2, briefing, WIDTH), _BOX_HEIGHT):
            below.centre(y, text, "muted")
    if intervals:
        _draw_grades(below, intervals)


def _share_done(sitting: Sitting) -> float:
    """A card that has been seen but is still to come counts as half done."""
    waiting = [sitting.items[index] for index in sitting.queue]
    begun = sum(bool(item.grades) or (item.is_shown and not item.progress) for item in waiting)
    return 1 - (len(waiting) - begun / 2) / len(sitting.items)


def _headings(item: Item) -> tuple[str, str]:
    if not item.is_shown:
        return "★ New card", "asked in a moment"
    if not (item.progress and item.progress.interval):
        return "Once more" if item.grades else "Learning", ""
    return (
        "Review",
        f"right {item.progress.answers - item.progress.misses} of {item.progress.answers}",
    )


def _draw_answer(canvas: Canvas, sitting: Sitting, answer: Pager) -> None:
    graded = sitting.graded
    title, role, remark = _VERDICTS[graded.verdict if graded else "skipped"]
    answer.draw(canvas.part(0, 0, WIDTH, _BOX_HEIGHT).box(style=role))
    canvas.put(2, 0, f" {title} ", "accent bold" if role == "line" else f"{role} bold")
    canvas.focus(WIDTH // 2, 1)
    if graded:
        canvas.centre(_BOX_HEIGHT, remark.format(f'"{shorten(graded.text, 22)}"'), role)
    if not sitting.awaits_grade:
        canvas.on_click(0, 0, WIDTH, _BOX_HEIGHT, "enter")


def _draw_grades(canvas: Canvas, intervals: Mapping[Grade, int]) -> None:
    """A button for each grade, with when the card would come again."""
    buttons = canvas.part(0, _BOX_HEIGHT, WIDTH, 2).columns(*[None] * len(Grade))
    for button, (grade, (label, role)) in zip(buttons, _GRADES.items(), strict=True):
        button.centre_line(0, [(f" {grade.value} ", f"{role} bold reverse"), (f" {label}", role)])
        button.centre(1, when(intervals[grade]), "muted")
        button.on_click(0, 0, button.width, button.height, str(grade.value))


def draw_answered(canvas: Canvas, sitting: Sitting) -> None:
    """The questions that have been asked, each with a mark for each of its grades."""
    inside = canvas.box("This sitting")
    asked = [item for item in sitting.items if item.grades][-inside.height :]
    if not asked:
        inside.centre((inside.height - 1) // 2, "No answers yet.", "muted")
    for y, item in enumerate(asked):
        marks = [(_GRADE_MARKS[grade], f"{_GRADES[grade][1]} bold") for grade in item.grades[-4:]]
        days = item.progress.interval if item.progress else 0
        question = item.card.question.replace("\n", " / ")
        inside.put(0, y, shorten(question, inside.width - 16), "muted" if days else "text")
        inside.line(inside.width - 14, y, marks)
        inside.right(inside.width, y, span(days) if days else "again", "muted")


def draw_done(canvas: Canvas) -> None:
    canvas.centre_line(0, meter(1, WIDTH))
    canvas.centre(9, "✓ That was the last card.", "good bold")

"""What --progress prints."""

from arcade.kit.memory import Memory, today
from arcade.kit.text import Report, plural

from ..options import QuizOptions
from .course import read_course


def report(options: QuizOptions, memory: Memory) -> Report:
    course = read_course(options, memory)
    cards, new, known = len(course.deck.pairs), len(course.new), course.known
    due_now = len(course.due_on(today()))
    text = (
        f"{options.describe(course.name)}: {plural(cards, 'card')}. "
        f"{known:,} known, {cards - new - known:,} learning, {new:,} new. {due_now:,} due today."
    )
    return Report(text, {"cards": cards, "new": new, "due": due_now, "known": known})

"""A simulated learner, at the rules and without a screen."""

from arcade.games.quiz.rules import Next
from arcade.games.quiz.study.rules import RULES, Graded
from arcade.games.quiz.study.scheduler import Grade, schedule


def sit(options, memory, day, knows):
    """Play a whole sitting. Yields each item as it is asked, with the move that answers it."""
    sitting = RULES.first_state(options, day, memory)
    while not sitting.is_over:
        if (item := sitting.item).is_shown:
            grade, verdict = (Grade.GOOD, "right") if knows(item) else (Grade.AGAIN, "wrong")
            move = Graded(grade, schedule(item.progress, grade, day), verdict)
            before, sitting = sitting, RULES.apply(sitting, move)
            memory.add(RULES.remember(before, move, sitting))
            yield item, move
        sitting = RULES.apply(sitting, Next())

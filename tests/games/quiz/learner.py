"""A simulated learner, at the rules and without a screen."""

import json

from arcade.games.quiz.rules import Next
from arcade.games.quiz.study.progress import Grade
from arcade.games.quiz.study.rules import RULES
from arcade.games.quiz.study.scheduler import schedule
from arcade.games.quiz.study.state import Graded


class Memory(dict):
    """The store's memory, in a dict."""

    def __call__(self, prefix):
        return {key: value for key, value in self.items() if key.startswith(prefix)}

    def change(self, changes):
        self.update(json.loads(json.dumps(changes)))
        for key in [key for key, value in changes.items() if value is None]:
            del self[key]


def sit(options, memory, day, knows):
    """Play a whole sitting. Yields each item as it is asked, with the move that answers it."""
    sitting, changes = RULES.opening(options, day, memory)
    memory.change(changes)
    while not sitting.is_over:
        if (item := sitting.item).is_shown:
            grade, verdict = (Grade.GOOD, "right") if knows(item) else (Grade.AGAIN, "wrong")
            move = Graded(grade, schedule(item.progress, grade, day), verdict)
            before, sitting = sitting, RULES.apply(sitting, move)
            memory.change(RULES.remember(before, move, sitting))
            yield item, move
        sitting = RULES.apply(sitting, Next())

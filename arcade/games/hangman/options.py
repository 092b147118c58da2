"""Hangman's options."""

from arcade.families.words.options import NOT_FOR_KIDS, TopicOptions
from arcade.kit.text import plural
from arcade.play.options import choice, number

MOST_STEPS, KIDS_STEPS = 12, 10


class HangmanOptions(TopicOptions):
    level = choice(
        "Hard has rarer built-in words.",
        "normal",
        "hard",
        needs=(lambda options: not (options.words or options.has_topic), "without a list or topic"),
    )
    steps = number(
        "How many wrong guesses lose a word.",
        6,
        1,
        MOST_STEPS,
        phrase=lambda n: plural(n, "step"),
        needs=NOT_FOR_KIDS,
    )
    picture = choice(
        "What wrong guesses build.", "gallows", "balloons", is_rule=False, needs=NOT_FOR_KIDS
    )

    @property
    def shortest_standard(self) -> int:
        return 5  # Shorter words are down to luck: _ILL has a dozen answers.

"""Unscramble's options."""

from arcade.families.words.options import NOT_FOR_KIDS, TopicOptions
from arcade.play.options import Option, switch

# How many letters each word has, at each level.
LADDERS = {
    "easy": (4, 4, 4, 4, 5, 5, 5, 5, 6, 6),
    "normal": (4, 5, 5, 6, 6, 7, 7, 8, 9, 10),
    "hard": (5, 6, 6, 7, 7, 8, 8, 9, 10, 12),
    "long": (10, 10, 10, 10, 11, 11, 11, 12, 12, 13),
}
KIDS_LADDER = (4, 4, 4, 4, 4, 4, 4, 5, 5, 5)


class UnscrambleOptions(TopicOptions):
    level = Option(
        "Easy has 4 to 6 letters, normal up to 10, hard rarer words, long 10 and more.",
        "normal",
        str,
        [*LADDERS],
        phrase="{} words".format,
        needs=NOT_FOR_KIDS,
    )
    clock = switch(
        "Three minutes for all ten words, and points for the time that is left.",
        label="Against the clock",
    )

    @property
    def shortest_standard(self) -> int:
        return min(LADDERS[self.level])

"""The option that every game with a coach has."""

from arcade.play.options import Options, choice

_IN_WORDS = {"tab": "when you press Tab", "after": "after each move"}


class CoachOptions(Options):
    coach = choice(
        "The coach speaks when you press Tab, or corrects you after each move. "
        "A game that it helps is kept, but does not rank.",
        *_IN_WORDS,
        show=_IN_WORDS.__getitem__,
        is_rule=False,
    )

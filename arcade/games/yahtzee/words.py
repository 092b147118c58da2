"""Dice and choices, as the player reads them."""

from .scorecard import Box, Dice
from .solver import Choice

_BRIEF_LABELS = {
    Box.THREE_OF_A_KIND: "3 of a kind",
    Box.FOUR_OF_A_KIND: "4 of a kind",
    Box.SMALL_STRAIGHT: "Sm straight",
    Box.LARGE_STRAIGHT: "Lg straight",
}


def digits(dice: Dice) -> str:
    """'11666'."""
    return "".join(map(str, sorted(dice)))


def in_full(choice: Choice) -> str:
    """'Keep 6 6 6' or 'I Full house', in at most 17 cells."""
    if isinstance(choice, Box):
        return f"{choice.letter} {choice.label}"
    return f"Keep {' '.join(digits(choice))}" if choice else "Roll all five"


def in_brief(choice: Choice) -> str:
    """'Keep 666' or 'Full house', in at most 11 cells."""
    if isinstance(choice, Box):
        return _BRIEF_LABELS.get(choice, choice.label)
    return f"Keep {digits(choice)}" if choice else "Roll all"


def cost_in_figures(cost: float) -> str:
    """Points given away, in at most five cells, and never rounded to nothing."""
    if cost < 0.01:
        return "<0.01"
    return f"{cost:.{2 if cost < 99.99 else 1}f}"

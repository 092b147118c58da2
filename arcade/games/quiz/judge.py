"""Turns what the player typed or asked for into a move that holds the result."""

from . import answers
from .rules import Answer, Hint
from .spelling import key
from .state import Card


def judge(
    card: Card, text: str, ruled_out: tuple[str, ...] = (), *, strict: bool = False
) -> Answer:
    """The move for giving this answer."""
    right = card.answers + card.aliases
    if text in right if card.choices else answers.is_right(text, right, strict=strict):
        return Answer(text, "right")
    is_rival = key(answers.core(text)) in card.rivals
    allows_slips = not (card.choices or card.exact or is_rival)
    is_near = allows_slips and answers.is_near(text, right)
    if is_near and not strict:
        return Answer(text, "near")
    if key(text, strict=strict) in (key(other, strict=strict) for other in ruled_out):
        return Answer(text, "repeat")
    if is_near or (strict and answers.is_right(text, right)):
        return Answer(text, "misspelled")
    if not card.choices and answers.lacks_article(text, right, allows_slips):
        return Answer(text, "no article")
    return Answer(text, "rival" if is_rival else "wrong")


def next_hint(card: Card, hints: int) -> Hint:
    """The move for one hint more. It has no letters if no more may be shown."""
    shown, more = (answers.hint(card.answers[0], hints + extra) for extra in (0, 1))
    return Hint("" if card.choices or more == shown else more)

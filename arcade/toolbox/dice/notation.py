"""Dice as players write them: 3d8, d6, 20, d%, 2d6+3, 4d6kh3."""

import re
from typing import NamedTuple, TypeAlias

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten

MOST_DICE = 10_000
MOST_SIDES = 1_000_000
LARGEST_MODIFIER = 1_000_000

_GROUP = re.compile(
    r"""
    (?P<count>[0-9]*) d (?P<sides>[0-9]+|%)
    (?: k (?P<end>[hl]?) (?P<keep>[0-9]*) )?
    (?P<modifiers>(?:[+-][0-9]+)*)
    """,
    re.VERBOSE,
)
_CURE = "Write dice as 3d8, d6, 2d6+3 or 4d6kh3."


class Group(NamedTuple):
    """Like dice, of which `keep` count toward the total."""

    dice: int
    sides: int
    keep: int
    lowest: bool = False  # whether it is the lowest that are kept
    modifier: int = 0

    @property
    def dropped(self) -> int:
        return self.dice - self.keep

    @property
    def least(self) -> int:
        return self.keep + self.modifier

    @property
    def most(self) -> int:
        return self.keep * self.sides + self.modifier

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.dropped else ""
        modifier = f"{self.modifier:+}" if self.modifier else ""
        return f"{self.dice}d{self.sides}{keep}{modifier}"


Groups: TypeAlias = tuple[Group, ...]


def parse(text: str) -> Groups:
    """Groups of dice, with spaces or plus signs between them."""
    joined = re.sub(" ?([+-]) ?", r"\1", " ".join(text.split()))
    words = re.split(r" |(?<=[^ +-])\+(?=[0-9]*[dD])", joined)
    if words == [""]:
        raise BadInput(f"there are no dice to roll. {_CURE}")
    groups = tuple(map(_group, words))
    if sum(group.dice for group in groups) > MOST_DICE:
        raise BadInput(f"that is too many dice. Roll at most {MOST_DICE:,} at once.")
    return groups


def spelled(groups: Groups) -> str:
    return " ".join(map(str, groups))


def _group(word: str) -> Group:
    def refusal(why: str) -> BadInput:
        return BadInput(f'"{shorten(word, 20)}" {why}')

    match = _GROUP.fullmatch(f"d{word}" if word.isdigit() else word.lower())
    if not (match and word.isascii()):
        raise refusal(f"is not dice. {_CURE}")
    dice = _number(match["count"] or "1")
    sides = 100 if match["sides"] == "%" else _number(match["sides"])
    keep = dice if match["end"] is None else _number(match["keep"] or "1")
    modifier = sum(
        _number(digits) * (-1 if sign == "-" else 1)
        for sign, digits in re.findall("([+-])([0-9]+)", match["modifiers"])
    )
    if not 1 <= dice <= MOST_DICE:
        raise refusal(f"has {'too many' if dice else 'no'} dice. Roll from 1 to {MOST_DICE:,}.")
    if not 1 <= sides <= MOST_SIDES:
        raise refusal(f"is no kind of die. A die has from 1 to {MOST_SIDES:,} sides.")
    if not 1 <= keep <= dice:
        raise refusal(f"keeps {'too many' if keep else 'no'} dice. Keep from 1 to {dice:,}.")
    if abs(modifier) > LARGEST_MODIFIER:
        raise refusal(f"adds or takes too much. Stay within {LARGEST_MODIFIER:,}.")
    return Group(dice, sides, keep, match["end"] == "l" and keep < dice, modifier)


def _number(digits: str) -> int:
    """Python will not read thousands of digits, and no limit here needs more than a few."""
    digits = digits.lstrip("0") or "0"
    if len(digits) > 20:
        raise BadInput(f"{shorten(digits, 20)} is too large a number. {_CURE}")
    return int(digits)

"""Dice as players write them, and rolling them.

The notation: 3d8, d6, 20, d%, 2d6+3, 9+2d6, 1d20-1d4, 4d6kh3, 4d6dl1.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput
from arcade.kit.text import shorten

MOST_DICE = 10_000
MOST_SIDES = 1_000_000
_LARGEST_MODIFIER = 1_000_000

_DICE = re.compile(
    r"""
    (?P<count>[0-9]*) d (?P<sides>[0-9]+|%)
    (?: (?P<rule>k[hl]?|d[hl]) (?P<some>[0-9]*) )?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_NUMBER = re.compile("[0-9]+")
_CURE = "Write dice as 3d8, d6, 2d6+3, 1d20-1d4 or 4d6kh3."


class Group(NamedTuple):
    """Like dice, of which `keep` count toward the total."""

    dice: int
    sides: int
    keep: int
    lowest: bool = False  # whether it is the lowest that are kept
    modifier: int = 0
    sign: int = 1  # -1 if the dice are taken from the total; the modifier has its own

    @property
    def dropped(self) -> int:
        return self.dice - self.keep

    @property
    def least(self) -> int:
        return min(self._extremes)

    @property
    def most(self) -> int:
        return max(self._extremes)

    @property
    def _extremes(self) -> list[int]:
        return [self.sign * self.keep * face + self.modifier for face in (1, self.sides)]

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.dropped else ""
        modifier = f"{self.modifier:+}" if self.modifier else ""
        return f"{self.sign * self.dice}d{self.sides}{keep}{modifier}"


Groups: TypeAlias = tuple[Group, ...]


def parse(text: str) -> Groups:
    """Groups of dice, with spaces or signs between them."""
    words = re.sub(" ?([+-]) ?", r"\1", " ".join(text.split())).split()
    if not words:
        raise BadInput(f"there are no dice to roll. {_CURE}")
    groups = tuple(group for word in words for group in _sum(word))
    if sum(group.dice for group in groups) > MOST_DICE:
        raise BadInput(f"that is too many dice. Roll at most {MOST_DICE:,} at once.")
    return groups


def spelled(groups: Groups) -> str:
    return " ".join(map(str, groups))


def _sum(word: str) -> list[Group]:
    """Terms joined by signs. A number modifies the dice before it, or else the first to come."""
    if _NUMBER.fullmatch(word):
        return [_group(f"d{word}")]
    groups: list[Group] = []
    modifiers = [0]  # before any dice, and then after each group
    for sign, term in re.findall(r"([+-]|^)([^+-]*)", word):
        if not term:
            raise _refusal(word, f'is not dice: "{sign}" has nothing to work on. {_CURE}')
        if _NUMBER.fullmatch(term):
            modifiers[-1] += _number(term) * int(f"{sign}1")
        else:
            groups.append(_group(term)._replace(sign=int(f"{sign}1")))
            modifiers.append(0)
    if not groups:
        raise _refusal(word, f"has no dice. {_CURE}")
    modifiers[:2] = [sum(modifiers[:2])]
    if max(map(abs, modifiers)) > _LARGEST_MODIFIER:
        raise _refusal(word, f"adds or takes too much. Stay within {_LARGEST_MODIFIER:,}.")
    return [group._replace(modifier=n) for group, n in zip(groups, modifiers, strict=True)]


def _group(term: str) -> Group:
    if not (match := _DICE.match(term)):
        raise _refusal(term, f"is not dice. {_CURE}")
    if rest := term[match.end() :]:
        raise _refusal(rest, f'after "{shorten(match[0], 20)}" is not dice. {_CURE}')
    dice = _number(match["count"] or "1")
    sides = 100 if match["sides"] == "%" else _number(match["sides"])
    if not 1 <= dice <= MOST_DICE:
        how_many = "too many" if dice else "no"
        raise _refusal(term, f"has {how_many} dice. Roll from 1 to {MOST_DICE:,}.")
    if not 1 <= sides <= MOST_SIDES:
        raise _refusal(term, f"is no kind of die. A die has from 1 to {MOST_SIDES:,} sides.")
    rule, some = (match["rule"] or "").lower(), _number(match["some"] or "1")
    keep = some if rule.startswith("k") else dice - some if rule else dice
    if not 1 <= keep <= dice:
        how_many = "too many" if keep > 0 else "no"
        raise _refusal(term, f"keeps {how_many} dice. Keep from 1 to {dice:,}.")
    return Group(dice, sides, keep, rule in ("kl", "dh") and keep < dice)


def _refusal(part: str, why: str) -> BadInput:
    return BadInput(f'"{shorten(part, 20)}" {why}')


def _number(digits: str) -> int:
    """Python will not read thousands of digits, and no limit here needs more than a few."""
    digits = digits.lstrip("0") or "0"
    if len(digits) > 20:
        raise BadInput(f"{shorten(digits, 20)} is too large a number. {_CURE}")
    return int(digits)


class Die(NamedTuple):
    face: int
    kept: bool = True

    def __str__(self) -> str:
        return str(self.face) if self.kept else f"({self.face})"


class Roll(NamedTuple):
    group: Group
    dice: tuple[Die, ...]  # in the order they fell

    @property
    def total(self) -> int:
        kept = sum(die.face for die in self.dice if die.kept)
        return self.group.sign * kept + self.group.modifier

    def __str__(self) -> str:
        """'4d6kh3+2: 6 (1) 4 3 + 2 = 15', or '-2d4: -3 -1 = -4'."""
        modifier = self.group.modifier
        added = f" {'+' if modifier > 0 else '-'} {abs(modifier)}" if modifier else ""
        dice = (Die(self.group.sign * face, kept) for face, kept in self.dice)
        return f"{self.group}: {' '.join(map(str, dice))}{added} = {self.total}"


def roll(groups: Groups, chance: Chance) -> tuple[Roll, ...]:
    return tuple(_roll(group, chance) for group in groups)


def grand_total(rolls: Iterable[Roll]) -> int:
    return sum(rolled.total for rolled in rolls)


def _roll(group: Group, chance: Chance) -> Roll:
    faces = [chance.between(1, group.sides) for _ in range(group.dice)]
    best_first = sorted(range(group.dice), key=faces.__getitem__, reverse=not group.lowest)
    kept = set(best_first[: group.keep])
    return Roll(group, tuple(Die(face, place in kept) for place, face in enumerate(faces)))

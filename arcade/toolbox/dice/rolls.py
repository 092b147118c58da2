"""Rolling the dice."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade.kit.chance import Chance
from arcade.toolbox.dice.notation import Group, Groups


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

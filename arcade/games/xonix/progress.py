"""The campaign's levels, and a player's stars and best times, which are all the game's memory.

It stands outside `rules`, so that the menu can tell how far a player is without loading them.
"""

import operator
from contextlib import suppress
from typing import NamedTuple

from arcade.kit.assets import asset
from arcade.kit.codec import WrongShape, decode, encode
from arcade.kit.memory import Fact, Facts, Kind, Memory


class World(NamedTuple):
    name: str
    idea: str
    levels: list[str]


# Levels go by the names of their files, and progress is stored under these names.
WORLDS = [
    World(
        "Sunny Harbour",
        "keys and gates",
        ["first-light", "three-bays", "beacon-point", "lock-and-key", "the-canal", "old-pincer"],
    ),
    World(
        "Iron Coast",
        "turrets",
        ["watchtower", "crossfire", "divide-and-rule", "the-gauntlet", "citadel", "the-ironclad"],
    ),
    World(
        "Wild Water",
        "currents and tides",
        ["gulf-stream", "rapids", "spring-tide", "maelstrom", "ice-floes", "the-serpent"],
    ),
    World(
        "The Deep",
        "darkness",
        ["nightfall", "lanterns", "the-wreck", "labyrinth", "atlantis", "the-kraken"],
    ),
]
LEVELS = [level for world in WORLDS for level in world.levels]
NUMBERS = range(1, len(LEVELS) + 1)
PICTURES = """
sunrise island lighthouse treasure windmill sandcastle castle galleon bridge train skyline volcano
dolphin waterfall moon wave penguins longship jellyfish anglerfish submarine whale temple fireworks
""".split()  # noqa: SIM905


def path_of(number: int) -> str:
    return str(asset(f"xonix/levels/{LEVELS[number - 1]}.txt"))


class Standing(NamedTuple):
    """What a player has achieved in a level, in one try or over all of them."""

    cleared: bool = False
    under_par: bool = False
    flawless: bool = False
    tenths: int = 0  # of a second, in the best time; 0 for none

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return self.cleared, self.under_par, self.flawless


def _best_of(wins: Facts, today: int) -> object:
    """Stars add up over all wins, so each can be won in a different try."""
    best = Standing()
    for _, data in wins:
        with suppress(WrongShape):
            win = decode(Standing, data)
            tenths = min(filter(None, (best.tenths, win.tenths)), default=0)
            cleared, under_par, flawless = map(operator.or_, best.stars, win.stars)
            best = Standing(cleared, under_par, flawless, tenths)
    return encode(best)


WINS = Kind("campaign:", _best_of)
SKIPS = Kind("skipped:", lambda facts, today: True)


class CampaignProgress:
    """Levels are numbered from 1."""

    def __init__(self, memory: Memory) -> None:
        self._wins, self._skips = memory.read(WINS), memory.read(SKIPS)

    def standing(self, number: int) -> Standing:
        with suppress(WrongShape):
            return decode(Standing, self._wins.get(LEVELS[number - 1], {}))
        return Standing()

    def is_skipped(self, number: int) -> bool:
        """Whether a level was passed over, and is not cleared yet."""
        return LEVELS[number - 1] in self._skips and not self.standing(number).cleared

    @property
    def stars(self) -> int:
        return sum(sum(self.standing(number).stars) for number in NUMBERS)

    @property
    def skipped(self) -> int | None:
        return next(filter(self.is_skipped, NUMBERS), None)

    @property
    def frontier(self) -> int:
        """The last level that is open."""
        behind = [n for n in NUMBERS if self.standing(n).cleared or self.is_skipped(n)]
        return min(max(behind, default=0) + 1, NUMBERS[-1])

    def in_words(self) -> str:
        """'Iron Coast 3, 19 of 72 stars'."""
        level = LEVELS[self.frontier - 1]
        world = next(world for world in WORLDS if level in world.levels)
        place = f"{world.name} {world.levels.index(level) + 1}"
        is_finished = self.standing(NUMBERS[-1]).cleared
        return f"{'Finished' if is_finished else place}, {self.stars} of {3 * len(LEVELS)} stars"

    def why_not_skip(self, number: int) -> str:
        """Empty if it can be skipped."""
        if number == NUMBERS[-1]:
            return "The last level cannot be skipped."
        if number != self.frontier:
            return "Only the level that bars your way can be skipped."
        return f"Clear level {self.skipped} first: you skipped that." if self.skipped else ""


def skipping(number: int) -> Fact:
    return SKIPS.fact(LEVELS[number - 1], True)


def as_time(tenths: int) -> str:
    return f"{tenths // 600}:{tenths // 10 % 60:02}.{tenths % 10}"

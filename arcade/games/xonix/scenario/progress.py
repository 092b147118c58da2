"""A player's stars and best times, and which levels they open. It is all the game's memory."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from arcade.kit.codec import WrongShape, decode, encode

from ..plan import Standing
from ..state import Phase, Xonix
from .worlds import LEVELS, NUMBERS, WORLDS

_PREFIX = "campaign:"
_SKIPPED = f"{_PREFIX}skipped"


class Progress:
    """Levels are numbered from 1."""

    def __init__(self, memory: Callable[[str], Mapping[str, object]]) -> None:
        self._memory = memory(_PREFIX)

    def standing(self, number: int) -> Standing:
        with suppress(WrongShape):
            return decode(Standing, self._memory.get(_key(number), {}))
        return Standing()

    @property
    def stars(self) -> int:
        return sum(sum(self.standing(number).stars) for number in NUMBERS)

    @property
    def skipped(self) -> int | None:
        """The level that was passed over, until it is cleared."""
        passed = (n for n in NUMBERS if LEVELS[n - 1] == self._memory.get(_SKIPPED))
        return next((number for number in passed if not self.standing(number).cleared), None)

    @property
    def frontier(self) -> int:
        """The last level that is open."""
        behind = [n for n in NUMBERS if self.standing(n).cleared or n == self.skipped]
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


def skipping(number: int) -> dict[str, object]:
    """The change of memory that skips a level."""
    return {_SKIPPED: LEVELS[number - 1]}


def achieved(game: Xonix) -> Standing:
    """In this game alone."""
    if game.phase is not Phase.WON:
        return Standing()
    return Standing(True, game.tenths <= 10 * game.plan.par, not game.crashes, max(game.tenths, 1))


def remember(before: Xonix, move: object, game: Xonix) -> dict[str, object]:
    """A win adds its stars to the earlier ones, so each can be won in a different try."""
    if game.phase is not Phase.WON or not game.level or game.setup.practice:
        return {}
    old, new = game.setup.earlier, achieved(game)
    tenths = min(new.tenths, old.tenths or new.tenths)
    best = Standing(True, old.under_par or new.under_par, old.flawless or new.flawless, tenths)
    return {_key(game.level): encode(best)}


def as_time(tenths: int) -> str:
    return f"{tenths // 600}:{tenths // 10 % 60:02}.{tenths % 10}"


def _key(number: int) -> str:
    return _PREFIX + LEVELS[number - 1]

"""A player's best run of a level, as something to race against."""

from bisect import bisect, bisect_left
from typing import NamedTuple

from arcade.play.game import AnyGame
from arcade.play.record import Record

from ..rules import goals
from ..rules.state import Marker, Move, Phase, Plan, Xonix


def can_race(best: AnyGame | None, plan: Plan) -> bool:
    """Not once an edit has changed how the level plays, nor if the record began in its middle."""
    return bool(
        best and _bare(best.record.first.plan) == _bare(plan) and not best.record.first.clock
    )


def _bare(plan: Plan) -> Plan:
    return plan._replace(name="", hint="", picture="", rock="", par=0)


def is_race(best: AnyGame | None, game: AnyGame) -> bool:
    """Any later game on the best run's seed is one, so a save needs nothing more."""
    is_later = best and best.run.seed == game.run.seed and best.run.id != game.run.id
    return bool(is_later) and can_race(best, game.record.first.plan)


class _Split(NamedTuple):
    headway: float
    clock: int


def _headway(game: Xonix) -> float:
    """How near the goals are. Between one beacon and the next, the land decides."""
    return goals.progress(game) + game.won / game.first_sea / 1000


class Race:
    """The two runs are compared by the level's clock, which stands while a life waits to begin."""

    def __init__(self, best: Record[Xonix, Move]) -> None:
        self._markers: list[Marker] = []
        self._clocks: list[int] = []  # from which each of those holds
        self._splits = [_Split(_headway(best.first), 0)]
        self._tenths = best.state.tenths
        for game in best.states():
            if [game.marker] != self._markers[-1:]:
                self._markers.append(game.marker)
                self._clocks.append(game.clock)
            if not game.marker.trail and (headway := _headway(game)) > self._splits[-1].headway:
                self._splits.append(_Split(headway, game.clock))

    def ghost(self, game: Xonix) -> Marker | None:
        """The best run's marker at this time; None once either has finished."""
        if game.is_over or game.clock > self._clocks[-1]:
            return None
        return self._markers[bisect(self._clocks, game.clock) - 1]

    def lead(self, game: Xonix) -> int:
        """By how many tenths of a second this game has come so far sooner than the best did."""
        if game.phase is Phase.WON:
            return self._tenths - game.tenths
        return round(10 * (self._clock_at(_headway(game)) - game.clock) / game.setup.ticks_a_second)

    def _clock_at(self, headway: float) -> float:
        """As if the best run had gained evenly from one cut to the next."""
        after = bisect_left(self._splits, (headway,))
        if after in (0, len(self._splits)):
            return self._splits[after and -1].clock
        low, high = self._splits[after - 1 : after + 1]
        share = (headway - low.headway) / (high.headway - low.headway)
        return low.clock + share * (high.clock - low.clock)

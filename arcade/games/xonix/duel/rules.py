"""A duel, move by move.

In a step both markers move, clashes are judged, landings are settled, and then the balls move.
Each of these treats the seats alike, so neither wins a tie.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean
from typing import NamedTuple, TypeAlias

from arcade.kit.assets import asset
from arcade.kit.chance import Chance
from arcade.play.players import YOU
from arcade.play.rules import Outcome, Rules, Seat

from ..field import (
    LAND,
    OWNERS,
    PASSABLE,
    ROCK,
    SEA,
    STILL,
    TRAIL,
    WET,
    Cell,
    Field,
    at,
    count,
    marked,
    reversed_heading,
    toward,
)
from ..options import HUMAN, XonixOptions
from ..rules.capture import capture
from ..rules.enemies import SHORE, bounced, trail_touched
from ..rules.level_file import read
from ..rules.levels import planned_game
from ..rules.marker import queued, stopped, turned, walked
from ..rules.state import Advance, Crash, Enemy, Marker, Nudge, Phase, Plan, Steer, Stop, Turn

FIELDS = ("open-water", "atoll", "twin-isles", "the-straits", "stepping-stones")
SEATS = (0, 1)
ROUNDS = 3
ROUND, COUNTDOWN, BENCH = 60, 3, 2  # seconds
_LATE = 0.75  # So long after a crash, a key was meant to avert it.
_LEAD_POINTS = 1000


class Side(NamedTuple):
    marker: Marker  # While it is benched, its `crash` says why.
    port: Cell  # where it last set sail
    back_at: int = 0  # the step from which it can move
    won: int = 0  # cells, in this round
    cuts: int = 0  # in the match, as are these:
    biggest_cut: int = 0  # in percent
    wipes: int = 0  # of the rival's trail


class Round(NamedTuple):
    """How one went."""

    won: tuple[int, ...]  # cells, by seat
    first_sea: int

    @property
    def winner(self) -> int | None:
        return _larger(self.won)

    def share(self, seat: int) -> float:
        """In percent."""
        return 100 * self.won[seat] / self.first_sea


class Duel(NamedTuple):
    seed: int
    rival: str  # who has the second seat
    names: tuple[str, ...]  # by seat; empty for one that has none
    speed: int
    plans: tuple[Plan, ...]  # by round
    rounds: tuple[Round, ...] = ()  # those that are over
    phase: Phase = Phase.PLAYING  # or CLEARED between two rounds, or OVER
    steps: int = 0  # of this round; below zero in its countdown
    field: Field = ()
    owners: Field = ()  # as the field, but with no trails, and each side's land in its own sign
    first_sea: int = 0
    sides: tuple[Side, ...] = ()
    balls: tuple[Enemy, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def pace(self) -> float:
        """Steps in a second: 6 at speed 1, 12 at speed 5 and 18 at speed 9."""
        return 1.5 * (self.speed + 3)

    def steps_in(self, seconds: float) -> int:
        return round(seconds * self.pace)

    @property
    def standing(self) -> Round:
        """This round, so far."""
        return Round(tuple(side.won for side in self.sides), self.first_sea)

    @property
    def number(self) -> int:
        """Of the round that is on the field, from 1."""
        return len(self.rounds) + (self.phase is Phase.PLAYING)

    @property
    def plan(self) -> Plan:
        return self.plans[self.number - 1]

    @property
    def wins(self) -> list[int]:
        """Of rounds, by seat."""
        return [sum(each.winner == seat for each in self.rounds) for seat in SEATS]

    @property
    def winner(self) -> int | None:
        """Of the match, once it is over."""
        return _larger(self.wins) if self.is_over else None

    def name(self, seat: int) -> str:
        usual = f"Player {seat + 1}" if self.rival == HUMAN else ("You", self.rival.title())[seat]
        return self.names[seat] or usual


def _larger(figures: Sequence[int]) -> int | None:
    return None if figures[0] == figures[1] else int(figures[1] > figures[0])


@dataclass(frozen=True)
class Press:
    """What a person or the computer does with one seat's marker."""

    seat: int
    move: Steer | Nudge | Stop


Move: TypeAlias = Press | Advance


# Beginning.


def start(options: XonixOptions, seed: int) -> Duel:
    fields = Chance(seed, "fields").sample(FIELDS, ROUNDS)
    files = (asset(f"xonix/duels/{name}.txt") for name in fields)
    plans = tuple(read(file.read_text("utf-8"), file.name) for file in files)
    names = tuple("" if name == YOU else name for name in options.players)
    if options.is_demo:
        names = ("Computer", "")
    sides = (Side(Marker(), STILL),) * len(SEATS)
    return _next_round(Duel(seed, options.rival, names, options.speed, plans, sides=sides))


def opposite(field: Field, cell: Cell) -> Cell:
    """The cell half a turn away."""
    return len(field[0]) - 1 - cell[0], len(field) - 1 - cell[1]


def _next_round(duel: Duel) -> Duel:
    """A field's file has one start and half of the balls. The others are their twins."""
    played = len(duel.rounds)
    half = planned_game(duel.plans[played], Chance(duel.seed, "round", played).bits())
    field, first = half.field, half.marker.cell
    twins = (
        ball._replace(cell=opposite(field, ball.cell), heading=reversed_heading(ball.heading))
        for ball in half.enemies
    )
    return duel._replace(
        phase=Phase.PLAYING,
        steps=-duel.steps_in(COUNTDOWN),
        field=field,
        owners=field,
        first_sea=half.first_sea,
        sides=tuple(
            side._replace(marker=Marker(cell), port=cell, back_at=0, won=0)
            for side, cell in zip(duel.sides, (first, opposite(field, first)), strict=True)
        ),
        balls=(*half.enemies, *twins),
    )


# Playing.


def apply(duel: Duel, move: Move) -> Duel:
    """The state after a move. One that cannot act, such as a turn too late, does nothing."""
    if duel.phase is not Phase.PLAYING:
        return _next_round(duel) if duel.phase is Phase.CLEARED and move == Advance() else duel
    if isinstance(move, Press):
        return _press(duel, move)
    if duel.steps < 0:
        return duel._replace(steps=duel.steps + 1)
    before, duel = duel, _move_balls(_settle_landings(_move_markers(duel)))
    is_decided = duel.owners is not before.owners and _is_out_of_reach(duel)
    return _end_round(duel) if is_decided or duel.steps >= duel.steps_in(ROUND) else duel


def _press(duel: Duel, press: Press) -> Duel:
    """Of the keys that are pressed while a marker must wait, the last one counts."""
    side = duel.sides[press.seat]
    marker, wait = side.marker, side.back_at - duel.steps
    if marker.crash and wait > duel.steps_in(BENCH - _LATE):
        return duel
    if wait > 0 or isinstance(press.move, Stop):
        marker = stopped(marker)
    if not isinstance(press.move, Stop):
        marker = queued(marker, Turn(press.move.heading, isinstance(press.move, Nudge)))
    return _with(duel, press.seat, side._replace(marker=marker))


def _with(duel: Duel, seat: int, side: Side) -> Duel:
    return duel._replace(sides=(duel.sides[0], side) if seat else (side, duel.sides[1]))


def _move_markers(before: Duel) -> Duel:
    sides = tuple([_stepped(side, before) for side in before.sides])
    duel = before._replace(steps=before.steps + 1, sides=sides)
    for seat in SEATS:
        if clash := _clash(sides[seat].marker, sides[1 - seat].marker, duel.balls):
            duel = _bench(duel, seat, clash)
    afloat = [side.marker.cell for side in duel.sides if side.marker.cell in side.marker.trail[-1:]]
    return duel._replace(field=marked(duel.field, afloat, TRAIL)) if afloat else duel


def _stepped(side: Side, duel: Duel) -> Side:
    marker, turn = side.marker, None
    if duel.steps < side.back_at:
        return side
    if marker.crash:
        marker = marker._replace(crash=None)
    if marker.turns:
        turn, marker = marker.turns[0], turned(marker)
    ahead = toward(marker.cell, marker.heading)
    ground = at(duel.field, ahead)
    if ground in WET:
        port = side.port if marker.trail else marker.cell
        marker = marker._replace(cell=ahead, trail=(*marker.trail, ahead))
        return side._replace(marker=marker, port=port)
    if marker.trail:
        marker = marker._replace(cell=ahead)
    elif marker.heading != STILL:
        marker = walked(marker, ahead if ground in PASSABLE else marker.cell, duel.field, turn)
    return side if marker is side.marker else side._replace(marker=marker)


# Why a marker is benched.
HEAD_ON, CROSSED, ENCLOSED, OWN_TRAIL, BALL = "head-on", "crossed", "enclosed", "own trail", "ball"


def _clash(own: Marker, other: Marker, balls: Sequence[Enemy]) -> Crash | None:
    if not own.trail:
        return None
    if other.cell in own.trail:
        return Crash(other.cell, HEAD_ON if own.cell in other.trail else CROSSED)
    if own.cell in own.trail[:-1]:
        return Crash(own.cell, OWN_TRAIL)
    return Crash(own.cell, BALL) if own.cell in [ball.cell for ball in balls] else None


def _bench(duel: Duel, seat: int, crash: Crash) -> Duel:
    """Its trail is wiped, and it waits where it set sail."""
    side, rival = duel.sides[seat], duel.sides[1 - seat]
    wiped = [cell for cell in side.marker.trail if at(duel.field, cell) == TRAIL]
    duel = duel._replace(field=marked(duel.field, wiped, SEA))
    if crash.why in (CROSSED, ENCLOSED):
        duel = _with(duel, 1 - seat, rival._replace(wipes=rival.wipes + 1))
    marker, back_at = Marker(side.port, crash=crash), duel.steps + duel.steps_in(BENCH)
    return _with(duel, seat, side._replace(marker=marker, back_at=back_at))


def _settle_landings(duel: Duel) -> Duel:
    """Each wins its trail, and what its cut would close alone, unless the other's would too."""
    markers = [side.marker for side in duel.sides]
    cuts = [m.trail if m.trail and m.cell != m.trail[-1] else () for m in markers]
    if not any(cuts):
        return duel
    alone = [_closed_by(duel, cut) if cut else set() for cut in cuts]
    closed = _closed_by(duel, cuts[0] + cuts[1]) if all(cuts) else alone[0] | alone[1]
    field, owners = marked(duel.field, closed, LAND), marked(duel.owners, closed, ROCK)
    for seat in SEATS:
        side, prize = duel.sides[seat], (alone[seat] - alone[1 - seat]).union(cuts[seat])
        if prize:
            owners = marked(owners, prize, OWNERS[seat])
            duel = _with(duel, seat, _landed(side, len(prize), duel.first_sea))
    duel = duel._replace(field=field, owners=owners)
    for seat in SEATS:
        if markers[seat].cell in closed:
            duel = _bench(duel, seat, Crash(markers[seat].cell, ENCLOSED))
    return duel


def _closed_by(duel: Duel, trail: Sequence[Cell]) -> set[Cell]:
    """The cells that this trail turns into land. Any other counts as sea."""
    after = capture(marked(duel.owners, trail, TRAIL), [ball.cell for ball in duel.balls])
    changed = ((y, row) for y, row in enumerate(after) if LAND in row)
    return {(x, y) for y, row in changed for x, ground in enumerate(row) if ground == LAND}


def _landed(side: Side, cells: int, first_sea: int) -> Side:
    return side._replace(
        marker=side.marker._replace(trail=(), heading=STILL),
        won=side.won + cells,
        cuts=side.cuts + 1,
        biggest_cut=max(side.biggest_cut, 100 * cells // first_sea),
    )


def _move_balls(duel: Duel) -> Duel:
    field = duel.field
    moved = tuple([bounced(ball, field, SHORE) for ball in duel.balls])
    touched = [trail_touched(field, a.cell, b.cell) for a, b in zip(duel.balls, moved, strict=True)]
    for cell in filter(None, touched):
        for seat in SEATS:
            if cell in duel.sides[seat].marker.trail:
                duel = _bench(duel, seat, Crash(cell, BALL))
    return duel._replace(balls=moved)


# Ending.


def _is_out_of_reach(duel: Duel) -> bool:
    """Whether all the sea that is left would not make up the difference."""
    sea = count(duel.owners, SEA)
    return abs(duel.sides[0].won - duel.sides[1].won) > sea


def _end_round(duel: Duel) -> Duel:
    duel = duel._replace(rounds=(*duel.rounds, duel.standing))
    is_over = len(duel.rounds) == ROUNDS or 2 * max(duel.wins) > ROUNDS
    return duel._replace(phase=Phase.OVER if is_over else Phase.CLEARED)


def summary(duel: Duel) -> str:
    return "round {}, {}–{} in rounds".format(duel.number, *duel.wins)


def outcome(duel: Duel) -> Outcome:
    side, first = duel.sides[0], _seat(duel, 0)
    if duel.rival == HUMAN:
        seats = [first, _seat(duel, 1)]
        return Outcome(first.score, _headline(duel), (), first.tallies, mark="versus", seats=seats)
    return Outcome(
        first.score,
        _headline(duel),
        [
            ("Cuts", f"{side.cuts:,}"),
            ("Biggest cut", f"{side.biggest_cut}%"),
            ("Trails wiped", f"{side.wipes:,}"),
            ("Trails lost to it", f"{duel.sides[1].wipes:,}"),
        ],
        {**first.tallies, "won": int(duel.winner == 0)},
        reached=_result(duel),
        can_fall=True,
        always_kept=True,
        has_won=duel.winner == 0,
    )


def _result(duel: Duel) -> str:
    word = {0: "won", 1: "lost", None: "drew"}[duel.winner]
    return "{} {}–{}".format(word, *duel.wins) if duel.is_over else "given up"


def _seat(duel: Duel, seat: int) -> Seat:
    """The score is the mean share in tenths of a percent, and more for each round of a lead."""
    side, wins = duel.sides[seat], duel.wins
    share = mean(each.share(seat) for each in duel.rounds or [duel.standing])
    return Seat(
        duel.name(seat),
        round(10 * share) + _LEAD_POINTS * max(wins[seat] - wins[1 - seat], 0),
        {"cuts": side.cuts, "biggest_cut": side.biggest_cut, "wipes": side.wipes},
        is_named=bool(duel.names[seat]),
        has_won=duel.winner == seat if duel.is_over else None,
    )


def _headline(duel: Duel) -> str:
    if not duel.is_over:
        return f"Given up in round {duel.number}"
    rounds = "{}–{}".format(*sorted(duel.wins, reverse=True))
    return f"A draw, {rounds}" if duel.winner is None else f"{victory(duel, duel.winner)} {rounds}"


def victory(duel: Duel, seat: int) -> str:
    """'You win' or 'Ann wins'."""
    return "You win" if duel.name(seat) == "You" else f"{duel.name(seat)} wins"


RULES = Rules(Duel, Move, start, apply, outcome, summary)

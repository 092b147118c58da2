"""Two players for levels from files. Both make only the moves that a person can."""

from collections import deque
from collections.abc import Iterator

from arcade.kit.chance import Chance

from .campaign.cuts import Cut, best_cuts, gain, merit
from .campaign.routes import Helm, Leg, Route, way_home
from .field import SEA, STRAIGHTS, at, toward
from .moves import Advance, Move
from .rules import play
from .rules.capture import Patch, holds_any
from .rules.enemies import KINDS
from .rules.state import SECOND, STEP, Enemy, Phase, Xonix
from .scenario import light

_ADVANCE = Advance()
_IN_PLAY = (Phase.READY, Phase.PLAYING)
_GLANCE = 5 * STEP  # from one look at the field to the next
_TIME_LIMIT, _LONGEST_STALL = 360 * SECOND, 45 * SECOND


class Planner:
    """It rehearses each route under the real rules, and takes only one that it survives."""

    tries, reach, patience = 18, 30, 5  # cuts thought of, their longest leg, and glances for one

    def __init__(self, seed: int = 0) -> None:
        self._chance = Chance(seed, "bot")
        self._helm: Helm | None = None
        self._cut: Cut | None = None  # the one that it has walked to
        self._glances = 0
        self._wakes_at = SECOND

    def move(self, game: Xonix) -> Move | None:
        """What to do after an `Advance`, if anything."""
        if game.phase not in _IN_PLAY:
            self._helm, self._cut, self._wakes_at = None, None, game.beat + SECOND
            return None
        if self._helm and self._helm.is_done(game):
            self._helm, self._wakes_at = None, game.beat + self._hesitation()
        if game.beat >= self._wakes_at:
            self._wakes_at = game.beat + _GLANCE
            if self._helm:
                self._watch_out(game, self._helm)
            elif route := self._choose(game):
                self._helm = Helm(game, route)
        return self._helm.move(game) if self._helm else None

    def _choose(self, game: Xonix) -> Route:
        if cut := self._cut:
            self._glances += 1
            if self._is_worth_sailing(game, cut):
                self._cut = None
                return self._as_steered(cut.route)
            if self._glances >= self.patience:
                self._cut = None
        else:
            # After a long search in vain it settles for the small cuts that can be made.
            reach = self.reach if self._glances < self.patience else self.reach // 2
            for cut in best_cuts(game, self._chance, self.tries, reach):
                if self._is_safe(game, cut.walk):
                    self._cut, self._glances = cut, 0
                    return cut.walk
        return () if self._is_safe(game, ()) else self._flight(game)

    def _flight(self, game: Xonix) -> Route:
        """Away from an enemy on land."""
        self._cut = None
        runs = [(Leg(way, toward(game.marker, way, n)),) for n in (12, 3) for way in STRAIGHTS]
        return next((route for route in runs if self._is_safe(game, route)), ())

    def _is_safe(self, game: Xonix, walk: Route) -> bool:
        """Whether it can go this way over land, and stand there for a moment."""
        hunted = not all(KINDS[enemy.kind].at_sea for enemy in game.enemies)
        if not (hunted or (game.boss and walk)):
            return True
        arrived = rehearse(self._imagine(game), walk, 150 * STEP)
        return not (arrived.trail or _waited(arrived, hunted * 3 * _GLANCE).crash)

    def _is_worth_sailing(self, game: Xonix, cut: Cut) -> bool:
        after = rehearse(game, cut.route, 100 * STEP)
        if after.crash or after.trail or not self._is_safe(after, ()):
            return False
        wounded = after.boss and game.boss and after.boss.wounds > game.boss.wounds
        # At the last glance any land will do: it brings the shore nearer to a moving target.
        least = cut.gain / (1 + self._glances) if self._glances < self.patience else 0
        return bool(wounded) or merit(after) - merit(game) > least

    def _imagine(self, game: Xonix) -> Xonix:
        return game

    def _hesitation(self) -> int:
        return 0

    def _as_steered(self, route: Route) -> Route:
        return route

    def _watch_out(self, game: Xonix, helm: Helm) -> None:
        """Nothing can surprise it."""


class Human(Planner):
    """It takes 250 ms to react, misjudges by a cell or two, and sees only what the screen shows."""

    tries, reach, patience = 12, 20, 6
    _FORESIGHT = 20 * STEP
    _alarmed = False

    def _is_worth_sailing(self, game: Xonix, cut: Cut) -> bool:
        if gain(game, game.marker, cut.route)[0] < cut.gain / (1 + self._glances):
            return False
        # It knows that it misjudges, so a cut must look safe by two guesses.
        guesses = (rehearse(self._imagine(game), cut.route, self._FORESIGHT) for _ in range(2))
        return all(not after.crash and after.burnt is None for after in guesses)

    def _imagine(self, game: Xonix) -> Xonix:
        """Without what the dark hides or a boss has yet to signal, and with the rest misplaced."""
        seen = play.copied(game)
        seen.enemies = tuple(self._misplaced(enemy, game) for enemy in light.visible(game))
        seen.setup = game.setup._replace(seed=0)
        if game.boss and not game.boss.mood:
            seen.boss = game.boss._replace(until=game.steps + 1000)
        return seen

    def _misplaced(self, enemy: Enemy, game: Xonix) -> Enemy:
        cell = toward(enemy.cell, (self._error(), self._error()))
        afloat = KINDS[enemy.kind].at_sea and at(game.field, cell) == SEA
        return enemy._replace(cell=cell) if afloat else enemy

    def _error(self) -> int:
        return self._chance.between(-2, 2)

    def _hesitation(self) -> int:
        return _GLANCE if self._cut else self._chance.between(15, 45) * STEP

    def _as_steered(self, route: Route) -> Route:
        return tuple(Leg(leg.heading, toward(leg.end, leg.heading, self._error())) for leg in route)

    def _watch_out(self, game: Xonix, helm: Helm) -> None:
        """It runs for land a whole glance after it has seen fire, or a warning or a boss ahead."""
        if self._alarmed and game.trail:
            helm.legs = [*way_home(game)]
        ahead = [toward(game.marker, game.heading, n) for n in (4, 8)]
        boxes: list[Patch] = [strike.box for strike in game.strikes]
        boxes += [game.boss.box] if game.boss else []
        warned = holds_any(boxes, ahead)
        self._alarmed = bool(game.trail) and (warned or game.burnt is not None)


def rehearse(game: Xonix, route: Route, ticks: int) -> Xonix:
    """The state when a route ends, or play does, or so many ticks have passed."""
    helm, end = Helm(game, route), game.beat + ticks
    while game.phase in _IN_PLAY and game.beat < end and not helm.is_done(game):
        if move := helm.move(game):
            game = play.apply(game, move)
        game = play.apply(game, _ADVANCE)
    return game


def _waited(game: Xonix, ticks: int) -> Xonix:
    end = game.beat + ticks
    while game.phase in _IN_PLAY and game.beat < end:
        game = play.apply(game, _ADVANCE)
    return game


def playing(bot: Planner, game: Xonix) -> Iterator[tuple[Move, Xonix]]:
    """Each move of a bot's game and the state that it leads to, until it ends or gets nowhere."""
    cuts, deadline = 0, _LONGEST_STALL
    while not game.is_over and game.beat < deadline:
        if game.cuts != cuts:
            cuts, deadline = game.cuts, min(game.beat + _LONGEST_STALL, _TIME_LIMIT)
        yield _ADVANCE, (game := play.apply(game, _ADVANCE))
        if move := bot.move(game):
            yield move, (game := play.apply(game, move))


def played(bot: Planner, game: Xonix) -> Xonix:
    """The last state of a bot's game."""
    return deque(playing(bot, game), maxlen=1)[0][1]

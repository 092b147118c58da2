"""A bot with a person's limits, which measures how hard the campaign's levels are."""

from arcade.games.xonix.bot import GLANCE, Bot, Leg, gain, rehearse, waited, way_home
from arcade.games.xonix.field import SEA, at, toward
from arcade.games.xonix.rules import hazards
from arcade.games.xonix.rules.capture import holds_any
from arcade.games.xonix.rules.enemies import KINDS
from arcade.games.xonix.rules.state import IN_PLAY, STEP


class Human(Bot):
    """It takes 250 ms to react, misjudges by a cell or two, and sees only what the screen shows."""

    tries, reach, patience = 12, 20, 6
    _FORESIGHT = 20 * STEP
    _alarmed = False

    def move(self, game):
        if self._helm and game.phase in IN_PLAY:
            if self._helm.is_done(game):
                self._helm, self._wakes_at = None, game.beat + self._hesitation()
            elif game.beat >= self._wakes_at:
                self._watch_out(game, self._helm)
        return super().move(game)

    def _choose(self, game):
        cut, route = self._cut, super()._choose(game)
        return self._as_steered(route) if cut and route is cut.route else route

    def _is_safe(self, game, walk):
        hunted = not all(KINDS[enemy.kind].at_sea for enemy in game.enemies)
        if not (hunted or (game.boss and walk)):
            return True
        arrived = rehearse(self._imagine(game), walk, 150 * STEP)
        return not (arrived.marker.trail or waited(arrived, hunted * 3 * GLANCE).marker.crash)

    def _is_worth_sailing(self, game, cut):
        if gain(game, game.marker.cell, cut.route)[0] < cut.gain / (1 + self._glances):
            return False
        # It knows that it misjudges, so a cut must look safe by two guesses.
        guesses = (rehearse(self._imagine(game), cut.route, self._FORESIGHT) for _ in range(2))
        return all(not after.marker.crash and after.marker.burnt is None for after in guesses)

    def _imagine(self, game):
        """Without what the dark hides or a boss has yet to signal, and with the rest misplaced."""
        enemies = tuple(self._misplaced(enemy, game) for enemy in hazards.visible(game))
        seen = game._replace(enemies=enemies, setup=game.setup._replace(seed=0))
        if game.boss and not game.boss.mood:
            return seen._replace(boss=game.boss._replace(until=game.steps + 1000))
        return seen

    def _misplaced(self, enemy, game):
        cell = toward(enemy.cell, (self._error(), self._error()))
        afloat = KINDS[enemy.kind].at_sea and at(game.field, cell) == SEA
        return enemy._replace(cell=cell) if afloat else enemy

    def _error(self):
        return self._chance.between(-2, 2)

    def _hesitation(self):
        return GLANCE if self._cut else self._chance.between(15, 45) * STEP

    def _as_steered(self, route):
        return tuple(Leg(leg.heading, toward(leg.end, leg.heading, self._error())) for leg in route)

    def _watch_out(self, game, helm):
        """It runs for land a whole glance after it has seen fire, or a warning or a boss ahead."""
        if self._alarmed and game.marker.trail:
            helm.legs = [*way_home(game)]
        ahead = [toward(game.marker.cell, game.marker.heading, n) for n in (4, 8)]
        boxes = [strike.box for strike in game.strikes]
        boxes += [game.boss.box] if game.boss else []
        warned = holds_any(boxes, ahead)
        self._alarmed = bool(game.marker.trail) and (warned or game.marker.burnt is not None)

"""How a level from a file begins, and what it adds to each step and each cut."""

from collections.abc import Iterable

from arcade.kit.chance import Chance

from ..field import DIAGONALS, RIGHT, SEA, Cell, Heading, count
from ..plan import SIGN, Plan
from ..rules import bosses, goals, hazards
from ..rules.enemies import KINDS
from ..rules.signs import AFLOAT, ASHORE, BOSS, GATES, first_field, places, start_of
from ..rules.state import STEP, Enemy, Phase, Setup, Xonix
from ..script import Script
from . import things, water


def new_game(plan: Plan, seed: int, number: int = 0) -> Xonix:
    """`number` is that of a built-in level. The seed decides which way each enemy sets out."""
    setup = Setup(seed, "campaign", SIGN * len(plan.rows[0]), SIGN * len(plan.rows), plan.speed)
    setup = setup._replace(plan=plan)
    game = Xonix(setup, level=number, ever_won=(0,) * setup.height)
    chance = Chance(seed, "headings")
    game.field, game.lives, game.things = first_field(plan), plan.lives, things.first_things(plan)
    game.first_sea = count(game.field, SEA) + SIGN**2 * len(places(plan, GATES))
    game.enemies = tuple(
        Enemy(AFLOAT[sign], (x + chance.below(SIGN), y), chance.choice(DIAGONALS))
        for sign, (x, y) in places(plan, "".join(AFLOAT))
    )
    for _, cell in places(plan, BOSS):
        game.boss = bosses.BOSSES[plan.boss].appear(cell)
    SCRIPT.begin_life(game)
    goals.measure(game)
    return game


class _Planned(Script):
    interval = STEP

    def begin_life(self, game: Xonix) -> None:
        game.marker = start_of(game.plan)
        game.strikes = ()
        if game.boss:
            game.boss = game.boss._replace(mood="", until=game.steps + 2 * water.STEPS)
        ashore = [
            Enemy(ASHORE[sign], cell, RIGHT if ASHORE[sign] == "crawler" else DIAGONALS[n % 4])
            for n, (sign, cell) in enumerate(places(game.plan, "".join(ASHORE)))
        ]
        game.enemies = (*(enemy for enemy in game.enemies if KINDS[enemy.kind].at_sea), *ashore)

    def ways(self, game: Xonix) -> Iterable[Heading]:
        if not game.trail:
            return (game.heading,)
        return water.ways(game.plan, game.field, game.marker, game.heading, game.steps)

    def step(self, game: Xonix) -> None:
        won = game.won
        game.steps += 1
        water.turn_tide(game)
        things.aim_turrets(game)
        bosses.step(game)
        hazards.step(game)
        if game.won != won:
            goals.measure(game)

    def holders(self, game: Xonix) -> Iterable[Cell]:
        return bosses.BOSSES[game.plan.boss].holders(game.boss) if game.boss else ()

    def land(self, game: Xonix, trail: tuple[Cell, ...]) -> Phase:
        things.take_enclosed(game)
        bosses.settle_cut(game, trail)
        goals.measure(game)
        return Phase.WON if goals.progress(game) == 1 else Phase.PLAYING


SCRIPT = _Planned()

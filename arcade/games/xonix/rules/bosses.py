"""The four bosses: how each moves, how it attacks, and which cut wounds it."""

from collections.abc import Callable
from typing import Any

from arcade.kit.chance import Chance

from ..field import (
    DIAGONALS,
    DOWN,
    LEFT,
    RIGHT,
    SEA,
    STILL,
    UP,
    WET,
    Box,
    Cell,
    Heading,
    at,
    distance,
    grounds_in,
    marked,
    toward,
)
from . import hazards
from .capture import area, holds_any, label
from .hazards import KEG, WARNING, announce, drown, is_open, lane, shifted
from .signs import box_at
from .state import STEPS, Boss, Enemy, Strike, Thing, Xonix

ARM, _BLAST = "An arm", "A keg"  # as messages name these strikes


class Monster:
    """A boss fills a box. All of it but the rim hurts, and it keeps the sea that it is in."""

    name: str
    size: tuple[int, int]
    health: int
    first_heading: Heading = (1, 1)

    def appear(self, middle: Cell) -> Boss:
        (x, y), (width, height) = middle, self.size
        left, top = x - width // 2, y - height // 2
        return Boss(Box(left, top, left + width, top + height), self.first_heading, until=3 * STEPS)

    def act(self, boss: Boss, game: Xonix) -> Xonix:
        """The game after one step of its moving and attacking."""
        raise NotImplementedError

    def suffer(self, boss: Boss, game: Xonix, trail: tuple[Cell, ...]) -> Xonix:
        """The game once it has felt the player's cut."""
        raise NotImplementedError

    def holders(self, boss: Boss) -> list[Cell]:
        left, top, right, bottom = boss.box
        return [middle(boss.box), *((x, y) for x in (left, right - 1) for y in (top, bottom - 1))]

    def weak_spots(self, boss: Boss) -> list[Box]:
        """Where a cut is worth making."""
        return [boss.box]


class Crab(Monster):
    """It scuttles about, and charges sideways. Penned in, it bursts out angrier, but only twice."""

    name, size, health = "Old Pincer", (18, 10), 300  # a hundred for each pen
    _PEN = 40  # percent of the sea
    _BITE = 2  # cells

    def act(self, boss: Boss, game: Xonix) -> Xonix:
        due = game.steps >= boss.until
        if boss.mood == "warning":
            return _with(game, boss, mood="charging") if due else game
        if boss.mood == "charging":
            return self._charge(boss, game)
        if due:
            return self._warn(boss, game)
        if game.steps % 3:
            return game
        return game._replace(boss=_bounced(boss, lambda box: _floats(game, box)))

    def _warn(self, boss: Boss, game: Xonix) -> Xonix:
        sideways = RIGHT if game.marker.cell[0] > middle(boss.box)[0] else LEFT
        starts = game.steps + WARNING
        game = announce(game, Strike("", lane(game.field, boss.box, sideways), STILL, starts, 0))
        return _with(
            game, boss, mood="warning", until=starts, heading=(sideways[0], boss.heading[1])
        )

    def _charge(self, boss: Boss, game: Xonix) -> Xonix:
        sideways = boss.heading[0], 0
        if _floats(game, ahead := shifted(boss.box, sideways, 2)):
            return _with(game, boss, box=ahead)
        game = drown(game, lane(game.field, boss.box, sideways, self._BITE))
        wounds = 100 * _anger(boss) + min(self._penned(boss, game), 99)
        rest = (4 - _anger(boss)) * STEPS
        return _with(game, boss, mood="", until=game.steps + rest, wounds=wounds)

    def suffer(self, boss: Boss, game: Xonix, trail: tuple[Cell, ...]) -> Xonix:
        wounds = 100 * _anger(boss) + self._penned(boss, game)
        if wounds // 100 > _anger(boss):
            boss = _wounded(boss, game)
            if wounds < self.health:
                game = _flood(game)
        return _with(game, boss, wounds=wounds)

    def _penned(self, boss: Boss, game: Xonix) -> int:
        """How far its sea has shrunk toward the size of the pen, in percent."""
        ponds, holders = label(marked(game.field, game.marker.trail, SEA)), self.holders(boss)
        sea = sum(area(pond) for pond in ponds if holds_any(pond, holders))
        lost = 100 - 100 * sea // game.first_sea
        return min(100 * lost // (100 - self._PEN), 100)


class Ironclad(Monster):
    """It ploughs to and fro, shells the marker, and throws kegs. An enclosed keg is thrown back."""

    name, size, health = "The Ironclad", (26, 10), 4
    first_heading = RIGHT
    FUSE = 9 * STEPS  # of a keg

    def act(self, boss: Boss, game: Xonix) -> Xonix:
        game = self._tend_keg(boss, game)
        if game.steps >= boss.until:
            boss, shells = self._shell(boss, game)
            game = announce(game._replace(boss=boss), *shells)
        if game.steps % 4:
            return game
        if not is_open(game.field, ahead := shifted(boss.box, boss.heading)):
            return _with(game, boss, heading=(-boss.heading[0], 0))
        return _with(drown(game, ahead), boss, box=ahead)

    def _shell(self, boss: Boss, game: Xonix) -> tuple[Boss, list[Strike]]:
        if boss.mood:
            return boss._replace(mood="", until=game.steps + 2 * STEPS - 6 * boss.wounds), []
        marker, starts = game.marker, game.steps + WARNING
        leads = (0, 12, 22)[: 2 + (boss.wounds >= 2)]
        targets = [box_at(toward(marker.cell, marker.heading, lead), 3) for lead in leads]
        shells = [Strike("A shell", target, STILL, starts, 6, digs=True) for target in targets]
        return boss._replace(mood="warning", until=starts), shells

    def _tend_keg(self, boss: Boss, game: Xonix) -> Xonix:
        keg = next((thing for thing in game.things if thing.sign == KEG), None)
        if not keg:
            return self._throw_keg(boss, game) if game.steps % (3 * STEPS) == STEPS else game
        if game.steps >= keg.until:
            return game._replace(things=tuple(thing for thing in game.things if thing is not keg))
        if game.steps == keg.until - WARNING:
            blast = Strike(_BLAST, box_at(keg.cell, 6), STILL, keg.until, 8, digs=True)
            return announce(game, blast)
        return game

    def _throw_keg(self, boss: Boss, game: Xonix) -> Xonix:
        chance = Chance(game.setup.seed, "keg", game.steps)
        spots = [_anywhere(game, chance) for _ in range(30)]
        spots = [cell for cell in spots if is_open(game.field, box_at(cell, 4))]
        if not spots:
            return game
        clear = [cell for cell in spots if abs(cell[1] - middle(boss.box)[1]) > 6] or spots
        cell = max(clear, key=lambda cell: at(game.field, cell) == SEA)
        keg = Thing(KEG, cell, until=game.steps + self.FUSE)
        return drown(game, box_at(cell, 4))._replace(things=(*game.things, keg))

    def suffer(self, boss: Boss, game: Xonix, trail: tuple[Cell, ...]) -> Xonix:
        won = [thing for thing in game.things if thing.sign == KEG and thing.taken]
        if not won:
            return game
        return game._replace(
            boss=_wounded(boss, game),
            things=tuple(thing for thing in game.things if thing not in won),
            strikes=tuple(strike for strike in game.strikes if strike.what != _BLAST),
        )

    def weak_spots(self, boss: Boss) -> list[Box]:
        return []


class Serpent(Monster):
    """Its head eats through land and spits. A cut across its harmless body takes a length off."""

    name, size, health = "The Serpent", (12, 8), 6
    _NECK, _LENGTH_A_WOUND = 8, 10  # cells

    def act(self, boss: Boss, game: Xonix) -> Xonix:
        if game.steps >= boss.until:
            boss, venom = self._spit(boss, game)
            game = announce(game._replace(boss=boss), *venom)
        if boss.mood or game.steps % (2 if boss.wounds < 3 else 3) == 0:
            return game
        if game.steps % 23 == 0:
            turn = Chance(game.setup.seed, "serpent", game.steps).choice(DIAGONALS)
            boss = boss._replace(heading=(boss.heading[0], turn[1]))
        boss = _bounced(boss, lambda box: is_open(game.field, box))
        length = self._NECK + self._LENGTH_A_WOUND * (self.health + 1 - boss.wounds)
        return _with(drown(game, boss.box), boss, body=(middle(boss.box), *boss.body[: length - 1]))

    def _spit(self, boss: Boss, game: Xonix) -> tuple[Boss, list[Strike]]:
        if boss.mood:
            return boss._replace(mood="", until=game.steps + 3 * STEPS), []
        mouth, starts = box_at(middle(boss.box), 1), game.steps + WARNING
        ways = _ways_to(middle(boss.box), game.marker.cell)
        venom = [Strike("Venom", lane(game.field, mouth, way), way, starts, 5) for way in ways]
        return boss._replace(mood="warning", until=starts), venom

    def suffer(self, boss: Boss, game: Xonix, trail: tuple[Cell, ...]) -> Xonix:
        crossed = any(distance(a, b) <= 1 for a in boss.body[self._NECK :: 2] for b in trail)
        if not crossed or is_reeling(boss, game):
            return game
        return _with(game, _wounded(boss, game), body=boss.body[: self._NECK])

    def weak_spots(self, boss: Boss) -> list[Box]:
        return [box_at(cell) for cell in boss.body[self._NECK :: 8]]


class Kraken(Monster):
    """It lashes out at the marker, then sleeps. A cut round it in its sleep wounds it."""

    name, size, health = "The Kraken", (18, 14), 3
    _LASHES, NAP = 3, 6 * STEPS

    def act(self, boss: Boss, game: Xonix) -> Xonix:
        if game.steps < boss.until:
            return game
        if boss.mood == "warning":
            return _with(game, boss, mood="", until=game.steps + STEPS)
        if boss.attacks == self._LASHES:
            game = drown(game, _grown(boss.box, 6))  # So there is always sea to go round it in.
            return _with(game, boss, mood="asleep", until=game.steps + self.NAP, attacks=0)
        game = announce(game, *self._arm(boss, game))
        return _with(
            game, boss, mood="warning", until=game.steps + WARNING, attacks=boss.attacks + 1
        )

    def _arm(self, boss: Boss, game: Xonix) -> tuple[Strike, Strike]:
        """An arm goes sideways as far as the marker, and then bends toward it."""
        (x, y), starts = middle(boss.box), game.steps + WARNING
        across, along = _ways_to((x, y), game.marker.cell)
        upper = lane(game.field, box_at((x, y), 1), across, abs(game.marker.cell[0] - x))
        elbow = x + across[0] * hazards.length_of(upper, across), y
        arm = Strike(ARM, upper, across, starts, STEPS, digs=True)
        forearm = lane(game.field, box_at(elbow, 1), along)
        bent = arm._replace(box=forearm, heading=along, starts=starts + hazards.flight(arm))
        return arm, bent

    def suffer(self, boss: Boss, game: Xonix, trail: tuple[Cell, ...]) -> Xonix:
        (xs, ys), (left, top, right, bottom) = zip(*trail, strict=True), _grown(boss.box, -2)
        is_round = min(xs) < left and right <= max(xs) and min(ys) < top and bottom <= max(ys)
        if boss.mood != "asleep" or not is_round:
            return game
        boss = _wounded(boss, game)
        if boss.wounds == self.health:
            return game._replace(boss=boss)
        return self._resurface(boss, game)

    def _resurface(self, boss: Boss, game: Xonix) -> Xonix:
        """It floods all the land, leaves a ball behind, and comes up far from the marker."""
        chance = Chance(game.setup.seed, "lair", boss.wounds)
        ball = Enemy("ball", middle(boss.box), chance.choice(DIAGONALS))
        game = _flood(game)._replace(enemies=(*game.enemies, ball))
        lairs = (self.appear(_anywhere(game, chance)).box for _ in range(60))
        roomy = [box for box in lairs if _floats(game, _grown(box, 4))]
        lair = max(roomy, key=lambda box: distance(middle(box), game.marker.cell), default=boss.box)
        return _with(game, boss, box=lair, mood="", until=game.steps + 2 * STEPS)


BOSSES: dict[str, Monster] = {
    "crab": Crab(),
    "ironclad": Ironclad(),
    "serpent": Serpent(),
    "kraken": Kraken(),
}


def step(game: Xonix) -> Xonix:
    if not game.boss:
        return game
    monster = BOSSES[game.plan.boss]
    game = monster.act(game.boss, game)
    assert game.boss
    return hazards.touch(game, _grown(game.boss.box, -1), monster.name)


def holders(game: Xonix) -> list[Cell]:
    """The cells of the boss, if there is one, whose sea a cut does not win."""
    return BOSSES[game.plan.boss].holders(game.boss) if game.boss else []


def settle_cut(game: Xonix, trail: tuple[Cell, ...]) -> Xonix:
    if not game.boss:
        return game
    game = BOSSES[game.plan.boss].suffer(game.boss, game, trail)
    assert game.boss
    return drown(game, game.boss.box)


def is_reeling(boss: Boss, game: Xonix) -> bool:
    """Whether it has just been wounded."""
    return game.steps < boss.reels_until


def middle(box: Box) -> Cell:
    return (box.left + box.right) // 2, (box.top + box.bottom) // 2


def _with(game: Xonix, boss: Boss, **changes: Any) -> Xonix:
    """The game with this boss in it, so changed."""
    return game.but(boss=boss._replace(**changes))


def _wounded(boss: Boss, game: Xonix) -> Boss:
    return boss._replace(wounds=boss.wounds + 1, reels_until=game.steps + STEPS)


def _anger(crab: Boss) -> int:
    """How many times it has been penned."""
    return crab.wounds // 100


def _flood(game: Xonix) -> Xonix:
    return drown(game, Box(0, 0, game.setup.width, game.setup.height))


def _grown(box: Box, cells: int) -> Box:
    return Box(box.left - cells, box.top - cells, box.right + cells, box.bottom + cells)


def _floats(game: Xonix, box: Box) -> bool:
    return grounds_in(game.field, box) <= {*WET}


def _anywhere(game: Xonix, chance: Chance) -> Cell:
    """The first cell of some sign."""
    return 2 * chance.below(game.setup.width // 2), 2 * chance.below(game.setup.height // 2)


def _ways_to(start: Cell, goal: Cell) -> tuple[Heading, Heading]:
    return RIGHT if goal[0] > start[0] else LEFT, DOWN if goal[1] > start[1] else UP


def _bounced(boss: Boss, fits: Callable[[Box], bool]) -> Boss:
    """One cell on each way that it can go, and turned round each way that it cannot."""
    box, (dx, dy) = boss.box, boss.heading
    box, dx = (ahead, dx) if fits(ahead := shifted(box, (dx, 0))) else (box, -dx)
    box, dy = (ahead, dy) if fits(ahead := shifted(box, (0, dy))) else (box, -dy)
    return boss._replace(box=box, heading=(dx, dy))

"""The kinds of enemy: how each moves, and what it covers. The rules say what its touch does."""

from itertools import product

from ..field import (
    BORDER,
    DRY,
    LAND,
    NEIGHBOURS,
    RIGHT,
    SEA,
    TRAIL,
    UP_LEFT,
    UP_RIGHT,
    WET,
    Cell,
    Field,
    Heading,
    at,
    distance,
    reversed_heading,
    toward,
    turned_left,
    turned_right,
)
from .bounce import bounce, walls_but
from .state import SECOND, Enemy, Phase, Setup, Xonix

SHORE = walls_but(*WET)
_SHORE_AND_TRAIL = walls_but(SEA)
_WATER_AND_EDGE = walls_but(*DRY)


def bounced(enemy: Enemy, field: Field, walls: bytes) -> Enemy:
    kind, cell, heading, mood, until, aim = enemy
    step, heading = bounce(field, cell, heading, walls)
    return Enemy(kind, toward(cell, step), heading, mood, until, aim)


def trail_touched(field: Field, start: Cell, end: Cell) -> Cell | None:
    """The trail cell that a move lands on, or cuts diagonally across."""
    if at(field, end) == TRAIL:
        return end
    one, other = (start[0], end[1]), (end[0], start[1])
    if at(field, one) == SEA or at(field, other) == SEA:
        return None
    return next((cell for cell in (one, other) if at(field, cell) == TRAIL), None)


def _character_at(cell: Cell) -> list[Cell]:
    """The two cells that share a character of the screen."""
    x, y = cell
    return [(x, y - y % 2), (x, y - y % 2 + 1)]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Kind:
    at_sea = True
    introduction = ""

    def pace(self, mood: str, ball_pace: int) -> int:
        """In hundredths of the marker's."""
        return ball_pace

    def think(self, enemy: Enemy, game: Xonix) -> Enemy:
        """Change its mood, if it has moods. Called in every `Advance`."""
        return enemy

    def calmed(self, enemy: Enemy) -> Enemy:
        """As it is when a new life begins."""
        return enemy

    def body(self, enemy: Enemy, field: Field) -> list[Cell]:
        """The cells that it is drawn on, and where it kills the marker."""
        return [enemy.cell]

    def move(self, enemy: Enemy, game: Xonix) -> Enemy:
        """One cell on, heedless of the trail."""
        return bounced(enemy, game.field, SHORE)

    def bite(self, enemy: Enemy, moved: Enemy, game: Xonix) -> list[Cell]:
        """The land that it took back in this move."""
        return []

    def rebound(self, enemy: Enemy, game: Xonix) -> Enemy:
        """One cell on, when `move` would have touched the trail."""
        return bounced(enemy, game.field, _SHORE_AND_TRAIL)


class Swimmer(Kind):
    """A sea creature that fills a character, but for any half of it that is land."""

    def body(self, enemy: Enemy, field: Field) -> list[Cell]:
        return [cell for cell in _character_at(enemy.cell) if at(field, cell) in WET]


class Biter(Swimmer):
    introduction = "The biter takes back land wherever it bounces."

    def move(self, enemy: Enemy, game: Xonix) -> Enemy:
        moved = super().move(enemy, game)
        hungry = game.phase is Phase.PLAYING and game.clock >= enemy.until
        if not hungry or moved.heading == enemy.heading:
            return moved
        # It chews for longer where there are more of it: a player wins land no faster there.
        chewing = round(SECOND * game.setup.scale) if self._mouthful(enemy, game) else 0
        return moved._replace(until=game.clock + chewing)

    def bite(self, enemy: Enemy, moved: Enemy, game: Xonix) -> list[Cell]:
        return self._mouthful(enemy, game) if moved.until != enemy.until else []

    def _mouthful(self, enemy: Enemy, game: Xonix) -> list[Cell]:
        ahead = toward(enemy.cell, enemy.heading)
        stood_on = {game.marker.cell, *(other.cell for other in game.enemies)}
        cells = {ahead, *(toward(ahead, side) for side in NEIGHBOURS)} - stood_on
        return [cell for cell in cells if at(game.field, cell) == LAND]


class Hunter(Swimmer):
    introduction = "The hunter flashes, then dashes at where you are."
    _SIGHT = 24

    def pace(self, mood: str, ball_pace: int) -> int:
        return {"aiming": 0, "dashing": 170}.get(mood, ball_pace * 2 // 3)

    def think(self, enemy: Enemy, game: Xonix) -> Enemy:
        if game.clock < enemy.until:
            return enemy
        if enemy.mood == "aiming":
            return enemy._replace(mood="dashing", until=game.clock + SECOND, aim=game.marker.cell)
        if enemy.mood == "dashing":
            return self._rest(enemy, game)
        if game.marker.trail and distance(enemy.cell, game.marker.cell) <= self._SIGHT:
            return enemy._replace(mood="aiming", until=game.clock + SECOND * 9 // 10)
        return enemy

    def calmed(self, enemy: Enemy) -> Enemy:
        return enemy._replace(mood="")

    def move(self, enemy: Enemy, game: Xonix) -> Enemy:
        if enemy.mood != "dashing":
            return super().move(enemy, game)
        x, y = enemy.cell
        dx, dy = _sign(enemy.aim[0] - x), _sign(enemy.aim[1] - y)
        way = [(x + dx, y + dy), (x + dx, y), (x, y + dy)]
        if enemy.cell == enemy.aim or any(at(game.field, cell) not in WET for cell in way):
            return self._rest(enemy, game)
        return enemy._replace(cell=way[0])

    def rebound(self, enemy: Enemy, game: Xonix) -> Enemy:
        return super().rebound(self._rest(enemy, game), game)

    def _rest(self, enemy: Enemy, game: Xonix) -> Enemy:
        return enemy._replace(mood="", until=game.clock + 4 * SECOND)


class Roamer(Kind):
    at_sea = False

    def start(self, setup: Setup, index: int) -> tuple[Cell, Heading]:
        """Along the bottom edge, from its middle outward."""
        x = (setup.width // 2 + 11 * index * (-1) ** index) % setup.width
        return (x, setup.height - 1), (UP_RIGHT, UP_LEFT)[index % 2]

    def body(self, enemy: Enemy, field: Field) -> list[Cell]:
        return _character_at(enemy.cell)

    def move(self, enemy: Enemy, game: Xonix) -> Enemy:
        return bounced(enemy, game.field, _WATER_AND_EDGE)


class Crawler(Roamer):
    introduction = "The crawler follows the shore. Dodge inland or out to sea."

    def start(self, setup: Setup, index: int) -> tuple[Cell, Heading]:
        (x, _), _ = super().start(setup, index)
        return (x, setup.height - BORDER), RIGHT

    def pace(self, mood: str, ball_pace: int) -> int:
        return 50

    def body(self, enemy: Enemy, field: Field) -> list[Cell]:
        """Two cells by two, so that it fills the border. Its second column is ahead, or inland."""
        (x, y), (dx, dy) = enemy.cell, enemy.heading
        columns = [n for n in sorted((x, x + (dx or dy))) if 0 <= n < len(field[0])]
        return [*product(columns, (y & ~1, y | 1))]

    def move(self, enemy: Enemy, game: Xonix) -> Enemy:
        for heading in self._along_shore(enemy, game.field) or self._to_sea(enemy, game):
            if at(game.field, cell := toward(enemy.cell, heading)) in DRY:
                return Enemy(enemy.kind, cell, heading)
        return enemy

    def _along_shore(self, enemy: Enemy, field: Field) -> list[Heading]:
        """The ways to try so that the water stays at its right hand; none if it is inland."""
        ahead = enemy.heading
        for _ in range(4):
            right, back = turned_right(ahead), reversed_heading(ahead)
            beside = toward(enemy.cell, right)
            if at(field, beside) in WET or at(field, toward(beside, back)) in WET:
                return [right, ahead, turned_left(ahead), back]
            ahead = turned_left(ahead)
        return []

    def _to_sea(self, enemy: Enemy, game: Xonix) -> list[Heading]:
        afloat = [other.cell for other in game.enemies if KINDS[other.kind].at_sea]
        x, y = min(afloat, key=lambda cell: distance(cell, enemy.cell), default=game.marker.cell)
        dx, dy = x - enemy.cell[0], y - enemy.cell[1]
        return [(_sign(dx), 0) if abs(dx) > abs(dy) else (0, _sign(dy) or 1)]


KINDS = {
    "ball": Kind(),
    "biter": Biter(),
    "hunter": Hunter(),
    "roamer": Roamer(),
    "crawler": Crawler(),
}

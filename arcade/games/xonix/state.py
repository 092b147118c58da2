"""All there is to know about a game of Xonix."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .field import STILL, Cell, Field, Heading

STEP = 100  # the clock's units in one ordinary step, and an enemy's charge for one move
SECOND = 20 * STEP  # at normal speed
NORMAL_SPEED = 5
TARGET_PERCENT = 75
LIVES, MOST_LIVES = 3, 5


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    CRASHED = auto()
    CLEARED = auto()
    OVER = auto()


class Setup(NamedTuple):
    seed: int
    mode: str = "classic"
    width: int = 80
    height: int = 44
    speed: int = NORMAL_SPEED
    land_enemies: bool = False
    deadly_reverse: bool = False

    @property
    def scale(self) -> float:
        """The field's area, in standard fields."""
        return max(self.width * self.height / (80 * 44), 1)

    @property
    def steps_a_second(self) -> float:
        """10 at speed 1, 20 at 5, 30 at 9."""
        return 2.5 * (self.speed + 3)


class Enemy(NamedTuple):
    kind: str
    cell: Cell
    heading: Heading
    charge: int = 0
    mood: str = ""  # for kinds that do more than one thing
    until: int = 0  # when the mood ends
    aim: Cell = STILL


class Pickup(NamedTuple):
    kind: str
    cell: Cell
    until: int


class Award(NamedTuple):
    label: str
    points: int
    cell: Cell = STILL


class Crash(NamedTuple):
    cell: Cell
    why: str


@dataclass(slots=True)
class Xonix:
    """A step works on a shallow copy. Every value here is immutable, so old states stay true."""

    setup: Setup
    level: int = 0
    lives: int = LIVES
    score: int = 0
    phase: Phase = Phase.READY
    clock: int = 0  # since the level began

    field: Field = ()
    first_sea: int = 0
    won: int = 0
    ever_won: tuple[int, ...] = ()  # a bit for each cell, row by row: none scores twice

    marker: Cell = STILL
    heading: Heading = STILL
    trail: tuple[Cell, ...] = ()
    burnt: int | None = None  # how far along the trail the fire is, in half cells

    enemies: tuple[Enemy, ...] = ()
    pickups: tuple[Pickup, ...] = ()
    effects: tuple[tuple[str, int], ...] = ()  # each kind of pickup at work, and until when
    combo: int = 1
    combo_until: int = 0

    awards: tuple[Award, ...] = ()  # won in the last step
    sums: tuple[Award, ...] = ()  # of this level, by label
    crash: Crash | None = None
    cuts: int = 0
    biggest_cut: int = 0  # in percent

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def percent(self) -> int:
        """Rounded down, so that 75 is shown only when it is reached."""
        return 100 * self.won // self.first_sea

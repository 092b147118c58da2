"""All there is to know about a game of Xonix, and all that can happen in it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ..field import STILL, Box, Cell, Field, Heading
from ..progress import Standing

STEP = 100  # ticks in one ordinary step of the marker
STEPS = 20  # in a second, at normal speed
SECOND = STEPS * STEP
NORMAL_SPEED = 5
TARGET_PERCENT = 75
LIVES, MOST_LIVES = 3, 5
ROWS_OF_WORDS = 3  # of a screen that the field fills: status, advice and keys
SIGN = 2  # A sign of the map stands for so many cells each way.
ROCKS = ("sand", "rust", "ice", "slate")


class Plan(NamedTuple):
    """A level as its file describes it. A game keeps a copy, so editing the file harms none."""

    name: str
    rows: tuple[str, ...]  # the map, as a rectangle with blanks outside the border
    goals: tuple[str, ...] = ("percent",)
    percent: int = 75
    hint: str = ""
    picture: str = "sunrise"
    rock: str = "sand"  # its colour
    par: int = 90  # seconds
    lives: int = 3
    speed: int = 5  # as the flag
    pace: int = 60  # of the balls, in hundredths of the marker's
    pickups: bool = False
    reload: int = 4  # seconds between a turret's shots
    tide: int = 0  # seconds between tides; 0 for none
    sight: int = 0  # how many cells the marker lights up; 0 for daylight
    boss: str = ""


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    CRASHED = auto()
    CLEARED = auto()
    OVER = auto()
    WON = auto()


IN_PLAY = (Phase.READY, Phase.PLAYING)  # the phases in which things move


class Setup(NamedTuple):
    seed: int
    mode: str = "classic"
    width: int = 80
    height: int = 44
    speed: int = NORMAL_SPEED
    land_enemies: bool = False
    deadly_reverse: bool = False
    # For a level from a file.
    plan: Plan | None = None
    practice: bool = False  # It was still locked.
    earlier: Standing = Standing()

    @property
    def scale(self) -> float:
        """The field's area, in standard fields."""
        return max(self.width * self.height / (80 * 44), 1)

    @property
    def ticks_a_second(self) -> int:
        """Enough for 10 steps at speed 1, 20 at speed 5 and 30 at speed 9."""
        return STEP * 5 * (self.speed + 3) // 2


class Turn(NamedTuple):
    heading: Heading
    one_cell: bool = False


class Enemy(NamedTuple):
    kind: str
    cell: Cell
    heading: Heading
    mood: str = ""  # for kinds that do more than one thing
    until: int = 0  # when the mood ends
    aim: Cell = STILL


class Pickup(NamedTuple):
    kind: str
    cell: Cell
    until: int


class Thing(NamedTuple):
    """A key, a beacon, a turret or a keg."""

    sign: str
    cell: Cell
    taken: bool = False
    until: int = 0  # the step at which a keg blows up


class Strike(NamedTuple):
    """An attack, shown as a warning until it starts. Times are in steps."""

    what: str
    box: Box
    heading: Heading  # the way that it travels; if STILL, it falls on all its box at once
    starts: int
    lasts: int  # on each cell; 0 for a warning alone
    digs: bool = False  # whether it takes land back


class Boss(NamedTuple):
    box: Box
    heading: Heading
    mood: str = ""
    until: int = 0  # the step at which the mood ends
    attacks: int = 0  # since it last slept
    wounds: int = 0
    reels_until: int = 0
    body: tuple[Cell, ...] = ()  # behind its box, from the neck down


class Goal(NamedTuple):
    name: str
    done: int
    needed: int


class Award(NamedTuple):
    label: str
    points: int
    cell: Cell = STILL


class Crash(NamedTuple):
    cell: Cell
    why: str


class Marker(NamedTuple):
    """A player's piece, with its trail and its lives."""

    cell: Cell = STILL
    heading: Heading = STILL
    turns: tuple[Turn, ...] = ()  # asked for, and not yet taken
    trail: tuple[Cell, ...] = ()
    burnt: int | None = None  # how far along the trail the fire is, in half cells
    lives: int = LIVES
    crash: Crash | None = None  # what cost it a life, until the next begins


class LevelResult(NamedTuple):
    level: int
    percent: int
    seconds: int
    crashes: int
    points: int


class Xonix(NamedTuple):
    setup: Setup
    level: int = 0
    score: int = 0
    phase: Phase = Phase.READY
    beat: int = 0  # ticks since the game began
    clock: int = 0  # ticks of play in this level: it stands while a life waits for its first key

    field: Field = ()
    first_sea: int = 0
    won: int = 0
    ever_won: tuple[int, ...] = ()  # a bit for each cell, row by row: none scores twice

    marker: Marker = Marker()
    enemies: tuple[Enemy, ...] = ()
    pickups: tuple[Pickup, ...] = ()
    effects: tuple[tuple[str, int], ...] = ()  # each kind of pickup at work, and until when
    combo: int = 1
    combo_until: int = 0

    awards: tuple[Award, ...] = ()  # won by the last move
    sums: tuple[Award, ...] = ()  # of this level, by label
    crashes: int = 0  # in this level
    history: tuple[LevelResult, ...] = ()  # the levels before this one
    cuts: int = 0
    biggest_cut: int = 0  # in percent

    # In a level from a file.
    steps: int = 0  # of play
    goals: tuple[Goal, ...] = ()
    things: tuple[Thing, ...] = ()
    strikes: tuple[Strike, ...] = ()
    boss: Boss | None = None

    def but(self, **changes: object) -> "Xonix":
        """As `_replace`, in half the time but with no check of types: for what each tick does."""
        values: list[object] = [*self]
        for name in changes:
            values[_PLACES[name]] = changes[name]
        return tuple.__new__(Xonix, values)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER or self.phase is Phase.WON

    @property
    def plan(self) -> Plan:
        assert self.setup.plan
        return self.setup.plan

    @property
    def tenths(self) -> int:
        """Of a second, played in this level."""
        return 10 * self.clock // self.setup.ticks_a_second

    @property
    def percent(self) -> int:
        """Rounded down, so that 75 is shown only when it is reached."""
        return 100 * self.won // self.first_sea

    @property
    def level_result(self) -> LevelResult:
        """How this level stands."""
        seconds = self.clock // self.setup.ticks_a_second
        points = sum(award.points for award in self.sums)
        return LevelResult(self.level, self.percent, seconds, self.crashes, points)


_PLACES = {name: place for place, name in enumerate(Xonix._fields)}


# The moves: three things that the player does, and time passing.


@dataclass(frozen=True)
class Steer:
    """Head this way, and keep going. On land, the opposite of the marker's heading stops it."""

    heading: Heading


@dataclass(frozen=True)
class Nudge:
    """Go one cell this way. At sea there is no stopping, so there it only steers."""

    heading: Heading


@dataclass(frozen=True)
class Stop:
    """Stand still, if on land."""


@dataclass(frozen=True)
class Advance:
    """Go on to the next instant at which anything moves, or to the next life or level."""


Move: TypeAlias = Steer | Nudge | Stop | Advance

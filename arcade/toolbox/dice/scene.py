"""The dice roller's screen: the dice on their table, the chart of their odds, and the history."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.scene import FRAME_SECONDS
from arcade.kit.chance import Chance, fresh_seed
from arcade.kit.errors import BadInput
from arcade.kit.text import plural, shorten
from arcade.toolbox.tool_scene import ToolScene, Worker, as_sentence, draw_note
from arcade.widgets.cards import draw_table
from arcade.widgets.charts import big_text, columns
from arcade.widgets.dice import DIE_HEIGHT, DIE_WIDTH, draw_die

from .odds import Band, Odds, decimal, is_countable, odds_of, percent
from .rolls import Die, Groups, Roll, grand_total, parse, roll

_TUMBLE_SECONDS = 0.3
_REMEMBERED = 200
_MOST_SHOWN = 60  # more than the table has room for
_WIDEST_BAR = 7


class Throw(NamedTuple):
    typed: str
    rolls: tuple[Roll, ...]
    total: int


class Shown(NamedTuple):
    """A die as it looks."""

    sides: int
    face: int | None = None  # None until it is rolled
    kept: bool = True
    sign: int = 1  # -1 for a die that is taken from the total

    @property
    def kind(self) -> str:
        return "d1M" if self.sides == 10**6 else f"d{self.sides}"  # Any other fits on a die.

    @property
    def label(self) -> str:
        if self.face is None:
            return self.kind
        return str(Die(self.sign * self.face, self.kept))

    @property
    def dim(self) -> bool:
        return self.face is None or not self.kept


class DiceScene(ToolScene):
    title = "Dice roller"
    examples = ("3d6", "4d6kh3", "d20", "2d20kh1", "2d6+3", "d%", "2d18 1d37 1d3", "20d6")
    limit = 60
    help = """
Type some dice and press Enter. The chart shows the exact odds of every total, and marks yours.

# Writing dice
  3d8        three eight-sided dice
  d6 or 6    one die; d% has a hundred sides
  2d6+3      add to the total, or take with -
  4d6kh3     keep the highest three
  2d20kl1    keep the lowest one
  4d6dl1     drop the lowest; dh, the highest
  1d20-1d4   take dice from the total
  2d18 1d3   several kinds, with a grand total

# History
Up and down bring back earlier rolls, and Enter throws the same dice again.

In a shell: arcade roll 4d6kh3 --odds
"""

    def __init__(self) -> None:
        self.groups: Groups = ()
        self.history: deque[Throw] = deque(maxlen=_REMEMBERED)  # the newest first
        self.chosen: int | None = None  # which throw lies on the table
        self._problem = ""
        self._seed, self._throws = fresh_seed(), 0
        self._tumbling = 0.0  # seconds to go
        self._odds = Worker(odds_of)
        self.workers = [self._odds]

    @property
    def throw(self) -> Throw | None:
        """The throw on the table, once it has come to rest."""
        return None if self.chosen is None or self._tumbling else self.history[self.chosen]

    def edited(self) -> None:
        self.chosen, self._tumbling = None, 0.0
        try:
            self.groups = parse(self.field.text)
        except BadInput as problem:
            self.groups, self._problem = (), as_sentence(problem)
        self._odds.ask(self.groups if self.groups and is_countable(self.groups) else None)

    def bindings(self) -> Iterator[Binding]:
        yield Binding("enter", self._roll, "roll")
        if self.history:
            place = -1 if self.chosen is None else self.chosen
            yield Binding("up wheel-up", partial(self._recall, place - 1), "history")
            yield Binding("down wheel-down", partial(self._recall, place + 1), "history")

    def _roll(self) -> None:
        if not self.groups:
            self.refuse("Type some dice first, such as 2d6.")
            return
        self.stage.ignore_double_click()
        self._throws += 1
        rolls = roll(self.groups, Chance(self._seed, "roll", self._throws))
        self.history.appendleft(Throw(self.field.text, rolls, grand_total(rolls)))
        self._recall(0)
        self._tumbling = _TUMBLE_SECONDS if self.stage.preferences.animations else 0.0

    def _recall(self, place: int) -> None:
        place = max(min(place, len(self.history) - 1), 0)
        self.offer(self.history[place].typed)
        self.chosen = place

    def before_input(self) -> None:
        super().before_input()
        self._tumbling = 0.0

    def pace(self) -> float | None:
        return FRAME_SECONDS if self._tumbling else super().pace()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._tumbling = max(self._tumbling - seconds, 0.0)

    def status(self) -> Line:
        return [(plural(self._throws, "roll"), "muted")] if self._throws else []

    def prompt(self) -> str:
        if (throw := self.throw) and (odds := self._odds.advice):
            exactly = percent(odds.exactly(throw.total))
            more = percent(odds.at_least(throw.total))
            return f"{exactly} of rolls make {throw.total}, and {more} make at least that."
        return "Type any dice, such as 2d8+1, and press Enter." if self.chosen is None else ""

    def draw(self, canvas: Canvas) -> None:
        self.draw_field(canvas, "Dice")
        self._draw_table(draw_table(canvas.part(0, 3, 80, 7)))
        self._draw_odds(canvas.part(0, 10, 56, 10))
        self._draw_history(canvas.part(56, 10, 24, 10).box("History"))

    def _draw_table(self, table: Canvas) -> None:
        if not self.groups:
            draw_note(table, self._problem, "text")
            return
        table.on_click(0, 0, table.width, table.height, "enter")
        dice = [*islice(self._dice(), _MOST_SHOWN)]
        _draw_dice(table.part(0, 0, 59, 5), dice, sum(group.dice for group in self.groups))
        total = table.part(60, 0, 16, 5)
        if self.throw:
            for y, row in enumerate(big_text(str(self.throw.total), total), 1):
                total.centre(y, row, "gold bold")
            if modifier := sum(group.modifier for group in self.groups):
                total.centre(4, f"with {modifier:+}", "muted")
        elif not self._tumbling:
            total.centre_line(2, [("Enter", "gold bold"), (" rolls", "text")])

    def _dice(self) -> Iterator[Shown]:
        if self.throw:
            for rolled in self.throw.rolls:
                sides, sign = rolled.group.sides, rolled.group.sign
                yield from (Shown(sides, face, kept, sign) for face, kept in rolled.dice)
            return
        blur = Chance(self._seed, "tumble", self._throws, round(self._tumbling * 15))
        for group in self.groups:
            for _ in range(group.dice):
                face = blur.between(1, group.sides) if self._tumbling else None
                yield Shown(group.sides, face, sign=group.sign)

    def _draw_odds(self, canvas: Canvas) -> None:
        odds = self._odds.advice
        inside = canvas.box("Odds")
        if odds:
            facts = f" {odds.least} to {odds.totals[-1]}, mean {decimal(odds.mean)} "
            canvas.right(canvas.width - 2, 0, shorten(facts, canvas.width - 12), "muted")
            _draw_chart(inside, odds, self.throw.total if self.throw else None)
        elif self.groups:
            countable = is_countable(self.groups)
            draw_note(inside, "Counting…" if countable else "Too many to count, but not to roll.")

    def _draw_history(self, canvas: Canvas) -> None:
        throws = [*enumerate(self.history)][1 if self._tumbling else 0 :]
        if not throws:
            draw_note(canvas, "No rolls yet")
        first = max((self.chosen or 0) + 1 - canvas.height, 0)
        for y, (place, throw) in enumerate(throws[first : first + canvas.height]):
            total, is_chosen = str(throw.total), place == self.chosen
            canvas.put(0, y, "▸" if is_chosen else "", "gold bold")
            canvas.put(2, y, shorten(throw.typed, canvas.width - 3 - len(total)), "muted")
            canvas.right(canvas.width, y, total, "gold bold" if is_chosen else "text")
            canvas.on_click(0, y, canvas.width, 1, partial(self._recall, place))


def _draw_dice(canvas: Canvas, dice: Sequence[Shown], count: int) -> None:
    """The first of `count` dice: big if all of them fit, else as small tiles."""
    pitch = DIE_WIDTH + 1
    if count * pitch - 1 > canvas.width:
        _draw_small(canvas.middle(canvas.width - 2, canvas.height), dice, count)
        return
    row = canvas.middle(count * pitch - 1, DIE_HEIGHT)
    for place, die in enumerate(dice):
        _draw_big(row.part(place * pitch, 0, DIE_WIDTH, DIE_HEIGHT), die)


def _draw_small(canvas: Canvas, dice: Sequence[Shown], count: int) -> None:
    """Up to three rows; when that is too few, the third tells how many are left out."""
    cells = max(len(str(die.sign * die.sides)) for die in dice) + 2
    across = (canvas.width + 1) // (cells + 1)
    rows = min(ceil(count / across), 3)
    fits = count if count <= rows * across else 2 * across
    across = min(across, ceil(count / rows))
    tray = canvas.middle(across * (cells + 1) - 1, 2 * rows - 1)
    for place, die in enumerate(dice[:fits]):
        row, column = divmod(place, across)
        style = "muted" if die.dim else "ink bold on face"
        tray.put(column * (cells + 1), 2 * row, die.label.center(cells), style)
    if count > fits:
        tray.centre(4, f"and {count - fits:,} more", "muted")


def _draw_big(canvas: Canvas, die: Shown) -> None:
    pips = die.face if die.sides == 6 else None
    draw_die(canvas, 0, 0, pips or "", dim=die.dim)
    if die.dim:
        canvas.box(style="muted")  # The usual outline is lost on felt.
    if die.sign < 0:
        canvas.centre(0, " minus ", "muted" if die.dim else "red bold on face")
    if not die.kept:
        canvas.centre(4, "dropped", "muted")
    if die.face is None:
        canvas.centre(2, die.label, "muted")
    elif not pips:
        canvas.centre(2, str(die.face), "muted" if die.dim else "ink bold on face")
        canvas.centre(3, die.kind, "muted" if die.dim else "back on face")


def _draw_chart(canvas: Canvas, odds: Odds, rolled: int | None) -> None:
    """Bars over an axis, and an arrow over the bar that holds the roll."""
    bands = odds.bands(canvas.width)
    pitch = min(canvas.width // len(bands), _WIDEST_BAR)
    thickness = max(pitch - 1, 1)
    left = (canvas.width - (len(bands) - 1) * pitch - thickness) // 2
    middles = range(left + (thickness - 1) // 2, canvas.width, pitch)
    # A chance too small for a float is still a chance, and gets the lowest bar.
    rows = columns([max(band.chance, 1e-300) for band in bands], canvas.height - 2)
    labels = [(middles[place], label, "muted") for place, label in _labels(bands, pitch)]
    for place, band in enumerate(bands):
        bar = [row[place] * thickness for row in rows]
        is_marked = rolled is not None and band.low <= rolled <= band.high
        canvas.block(left + place * pitch, 1, bar, "gold" if is_marked else "accent")
        if is_marked:
            canvas.put(middles[place], sum(map(str.isspace, bar)), "▼", "gold bold")
            labels.insert(0, (middles[place], str(rolled), "gold bold"))
    _draw_axis(canvas.part(0, canvas.height - 1, canvas.width, 1), labels)


def _labels(bands: list[Band], pitch: int) -> list[tuple[int, str]]:
    """For both end bars, and for others evenly spaced between."""
    first, last, usual = bands[0], bands[-1], bands[len(bands) // 2]
    ends = [
        (0, f"≤{first.high}" if first.size > usual.size else str(first.low)),
        (len(bands) - 1, f"≥{last.low}" if last.size > usual.size else str(last.high)),
    ]
    room = max(len(label) for _, label in ends) + (1 if pitch > 2 else 3)
    step = ceil(room / pitch)
    return [*ends, *((place, str(bands[place].low)) for place in range(step, len(bands), step))]


def _draw_axis(canvas: Canvas, labels: list[tuple[int, str, str]]) -> None:
    """Each label round its column, unless it would touch an earlier one."""
    taken: set[int] = set()
    for middle, label, style in labels:
        x = max(min(middle - (len(label) - 1) // 2, canvas.width - len(label)), 0)
        if taken.isdisjoint(range(x - 1, x + len(label) + 1)):
            taken.update(range(x, canvas.put(x, 0, label, style)))


SCENE = DiceScene

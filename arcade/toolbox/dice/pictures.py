"""The dice on their table, and the chart of their odds."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.toolbox.dice.odds import Band, Odds
from arcade.toolbox.dice.rolls import Die
from arcade.widgets.charts import columns
from arcade.widgets.dice import DIE_HEIGHT, DIE_WIDTH, draw_die

_WIDEST_BAR = 7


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


def draw_dice(canvas: Canvas, dice: Sequence[Shown], count: int) -> None:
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


def draw_chart(canvas: Canvas, odds: Odds, rolled: int | None) -> None:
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

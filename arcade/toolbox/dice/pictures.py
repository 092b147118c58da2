"""The dice on their table, and the chart of their odds."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.charts import columns
from arcade.engine.widgets.dice import DIE_WIDTH, draw_die
from arcade.toolbox.dice.odds import Band, Odds

_WIDEST_BAR = 7
_BIG_LABEL = DIE_WIDTH - 2


class Shown(NamedTuple):
    """A die as it looks."""

    sides: int
    face: int | None = None  # None until it is rolled
    kept: bool = True

    @property
    def label(self) -> str:
        if self.face is None:
            return f"d{self.sides}"
        return str(self.face) if self.kept else f"({self.face})"

    @property
    def dim(self) -> bool:
        return self.face is None or not self.kept


def draw_dice(canvas: Canvas, dice: Sequence[Shown], count: int) -> None:
    """The first of `count` dice: big if all of them fit, else as small tiles."""
    longest = max(len(str(die.sides)) for die in dice)
    if count * (DIE_WIDTH + 1) <= canvas.width + 1:
        left = (canvas.width + 1 - count * (DIE_WIDTH + 1)) // 2
        for place, die in enumerate(dice):
            _draw_big(canvas.part(left + place * (DIE_WIDTH + 1), 0, DIE_WIDTH, 5), die)
        return
    cells = longest + 2
    across = (canvas.width + 1) // (cells + 1)
    rows = min(-(-count // across), 3)
    fits = count if count <= rows * across else 2 * across
    across = min(across, -(-count // rows))
    left = (canvas.width + 1 - across * (cells + 1)) // 2
    for place, die in enumerate(dice[:fits]):
        row, column = divmod(place, across)
        style = "muted" if die.dim else "ink bold on face"
        canvas.put(left + column * (cells + 1), 3 - rows + 2 * row, die.label.center(cells), style)
    if count > fits:
        canvas.centre(4, f"and {count - fits:,} more", "muted")


def _draw_big(canvas: Canvas, die: Shown) -> None:
    has_pips = die.sides == 6 and die.face
    draw_die(canvas, 0, 0, die.face if has_pips and die.face else "", dim=die.dim)
    ink = "muted" if die.dim else "ink bold on face"
    if not has_pips:
        canvas.centre(2, die.label if die.face is None else str(die.face), ink)
    if not die.kept:
        canvas.centre(4, "dropped", "muted")
    elif die.face and not has_pips and len(kind := f"d{die.sides}") <= _BIG_LABEL:
        canvas.centre(4, kind, "edge on face")


def draw_chart(canvas: Canvas, odds: Odds, rolled: int | None) -> None:
    """Bars over an axis, and an arrow over the bar that holds the roll."""
    bands = odds.bands(canvas.width)
    pitch = min(canvas.width // len(bands), _WIDEST_BAR)
    thickness = max(pitch - 1, 1)
    chart = canvas.middle((len(bands) - 1) * pitch + thickness, canvas.height)
    height, tallest = chart.height - 2, max(band.chance for band in bands)
    # A chance too small for a float is still a chance, and gets the lowest bar.
    rows = columns([max(band.chance, 1e-300) for band in bands], height, tallest)
    middles = [
        chart.left - canvas.left + n * pitch + (thickness - 1) // 2 for n in range(len(bands))
    ]
    marked = None
    for place, band in enumerate(bands):
        bar = [row[place] * thickness for row in rows]
        is_marked = rolled is not None and band.low <= rolled <= band.high
        chart.block(place * pitch, 1, bar, "gold" if is_marked else "accent")
        if is_marked:
            marked = (middles[place], str(rolled))
            canvas.put(middles[place], sum(row.isspace() for row in bar), "▼", "gold bold")
    _draw_axis(canvas.part(0, canvas.height - 1, canvas.width, 1), bands, middles, marked)


def _draw_axis(
    canvas: Canvas, bands: list[Band], middles: list[int], marked: tuple[int, str] | None
) -> None:
    """The roll's label, then as many others, evenly spaced, as have room."""
    # An end bar may hold a long tail, so it is named by the total next to its neighbour.
    labels = [str(bands[0].high), *(str(band.low) for band in bands[1:])]
    if bands[0].low < bands[0].high:
        labels[0], labels[-1] = f"≤{labels[0]}", f"≥{labels[-1]}"
    pitch = middles[1] - middles[0] if len(middles) > 1 else canvas.width
    room = max(map(len, labels)) + (1 if pitch > 2 else 3)
    last = len(bands) - 1
    places = [0, last, *range(0, last, -(-room // pitch))]
    wanted = [(middles[place], labels[place], "muted") for place in places]
    taken: set[int] = set()
    for middle, label, style in [(*marked, "gold bold"), *wanted] if marked else wanted:
        x = max(min(middle - (len(label) - 1) // 2, canvas.width - len(label)), 0)
        if taken.isdisjoint(range(x - 1, x + len(label) + 1)):
            taken.update(range(x, canvas.put(x, 0, label, style)))

"""The chart on the screen, with the player's own error rate on each cell."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY
from arcade.engine.themes import read_roles
from arcade.families.drills.rules import TRIES, TRIES_KEPT, History
from arcade.families.drills.sheet import Sheet, error_mark, weak_spots_in
from arcade.kit.memory import Memory
from arcade.play.game_scene import WeakSpots

from .chart import LETTERS, Cell, Row, chart_of, rows_of, topic
from .coach import rule
from .hands import UPCARDS, Action, House, spelled
from .options import BlackjackOptions

_GROUNDS = read_roles("""
role       dark    light   contrast  colorblind  phosphor  plain
hit        235 k   255 w    16 k     235 k        16 k     -
stand       58 k   229 w    16 k      58 k       234 k     -
double      22 k   157 w    16 k      23 k        22 k     -
split       18 k   153 w    16 k      18 k       236 k     -
surrender   52 k   224 w    16 k      53 k       233 k     -
""")
_INKS = {
    Action.HIT: "text",
    Action.STAND: "gold",
    Action.DOUBLE: "good",
    Action.SPLIT: "accent",
    Action.SURRENDER: "danger",
}
_TITLES = {"hard": "Hard", "soft": "Soft", "pair": "Pair"}
_LABEL_WIDTH, _WIDE_CELL, _NARROW_CELL = 5, 7, 3
_WHOLE_HEIGHT = 41


class ChartSheet(Sheet):
    title, subtitle = "Blackjack", "chart"
    help = f"""
Find your hand at the left and the dealer's card at the top. A pair has a table of its own, and so
has a soft hand, one with an ace that counts 11. The arrows move over the chart, and the line
under it puts each rule in words.

# When a move is not allowed
After a hit you cannot double or surrender. A small second letter then says what to do: Ds is
double, or else stand. With none, hit.

# Your record
Beside each move is how often you got it wrong in your last {TRIES_KEPT} tries, at the table and in
drills; ✓ if never. Daily and seeded games do not count.

# How it is made
The coach's solver worked it out for this table's rules. A cell averages the pairs of cards that
make its total. Where your very cards call for something else, the coach says so.
"""

    def __init__(self, house: House, history: History, cell: Cell | None) -> None:
        self._house, self._chart, self._history = house, chart_of(house), history
        self._cell = cell
        self._lines = [[*rows] for _, rows in groupby(rows_of(house), key=self._line_key)]

    def _line_key(self, row: Row) -> object:
        """The lowest hard totals share a line as far as they are alike, and so do the highest."""
        if row.kind == "hard" and not 8 <= row.value <= 17:
            return [self._chart.code(Cell(row, upcard)) for upcard in UPCARDS]
        return row

    def bindings(self) -> Iterator[Binding]:
        for key, lines, places in (("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)):
            yield Binding(key, partial(self._move, lines, places), "move")
        yield Binding("tab pgdn", self._next_kind, "hard, soft, pairs")

    def opened(self) -> None:
        self._cell = self._cursor

    @property
    def _cursor(self) -> Cell:
        return self._cell or Cell(Row("hard", 12), UPCARDS[0])

    def _go(self, cell: Cell) -> None:
        self._cell = cell

    def _move(self, lines: int, places: int) -> None:
        row, upcard = self._cursor
        line = next(index for index, rows in enumerate(self._lines) if row in rows) + lines
        place = UPCARDS.index(upcard) + places
        self._go(Cell(self._lines[line % len(self._lines)][0], UPCARDS[place % len(UPCARDS)]))

    def _next_kind(self) -> None:
        kind = self._cursor.row.kind
        while self._cursor.row.kind == kind:
            self._move(1, 0)

    def prompt(self) -> str:
        return rule(self._chart, self._cursor).capitalize() + "."

    def height_for(self, most: Size) -> int:
        return _WHOLE_HEIGHT if most.rows >= _WHOLE_HEIGHT else BODY.rows

    def draw(self, canvas: Canvas) -> None:
        canvas.box("Basic strategy")
        canvas.right(canvas.width - 2, 0, " dealer's card ", "muted")
        if not self._house.duel:
            edge = f" House edge {self._chart.edge:.2%} "
            canvas.right(canvas.width - 2, canvas.height - 1, edge, "gold")
        is_whole, y = canvas.height >= _WHOLE_HEIGHT, 0
        width = _WIDE_CELL if canvas.width - 3 >= _LABEL_WIDTH + 10 * _WIDE_CELL else _NARROW_CELL
        inside = canvas.middle(_LABEL_WIDTH + 1 + 10 * width, canvas.height - 2)
        for kind, group in groupby(self._lines, key=lambda rows: rows[0].kind):
            if is_whole or kind == self._cursor.row.kind:
                lines = [*group]
                self._draw_table(inside.part(0, y, inside.width, len(lines) + 1), lines, width)
                y += len(lines) + 2
        legend = self._legend(wide=width == _WIDE_CELL)
        for y, line in enumerate(legend, inside.height - len(legend)):
            inside.centre_line(y, line)

    def _draw_table(self, canvas: Canvas, lines: Sequence[Sequence[Row]], width: int) -> None:
        canvas.put(0, 0, _TITLES[lines[0][0].kind], "accent bold")
        columns = canvas.columns(_LABEL_WIDTH + 1, *[width] * len(UPCARDS))[1:]
        for upcard, column in zip(UPCARDS, columns, strict=True):
            column.put(width == _WIDE_CELL, 0, spelled((upcard,)), "text bold")
            for y, rows in enumerate(lines, 1):
                self._draw_cell(column.part(0, y, width, 1), [Cell(row, upcard) for row in rows])
        for y, rows in enumerate(lines, 1):
            canvas.right(_LABEL_WIDTH, y, _label(rows), "text bold")

    def _draw_cell(self, canvas: Canvas, cells: Sequence[Cell]) -> None:
        action, code = self._chart.action(cells[0]), self._chart.code(cells[0])
        tries = "".join(self._history.get(topic(self._house, cell), "") for cell in cells)
        is_wide, is_chosen = canvas.width == _WIDE_CELL, self._cell in cells
        mark, mark_ink = error_mark(tries, brief=not is_wide)
        if is_wide:  # The rate stands nearer to its own move than to the next cell's.
            code = ("▸" if is_chosen else " ") + code + " " * (len(code + mark) < 5)
        if is_chosen:
            canvas.focus(0, 0)
            canvas.put(0, 0, (code + mark).ljust(canvas.width), "text bold reverse")
        else:
            canvas.filled(_GROUNDS[action]).line(0, 0, [(code, _INKS[action]), (mark, mark_ink)])
        canvas.on_click(0, 0, canvas.width, 1, partial(self._go, cells[0]))

    def _legend(self, *, wide: bool) -> list[Line]:
        used = {entry.actions[0] for entry in self._chart.cells.values()}
        moves = [
            piece
            for action, ink in _INKS.items()
            if action in used
            for piece in ((f" {LETTERS[action]}", f"{ink} bold"), (f" {action} ", "muted"))
        ]
        if not wide:
            record = [("▂▅█", "danger bold"), (" how often you miss it", "muted")]
            return [moves[:6], moves[6:], record]
        otherwise = [(" Ds", "good bold"), (" double, or else stand", "muted")]
        record = [
            ("30%", "danger bold"),
            (f" wrong in your last {TRIES_KEPT} tries   ", "muted"),
            ("✓", "good"),
            (" never wrong", "muted"),
        ]
        return [moves + otherwise * (Action.DOUBLE in used), record]


def weak_spots(options: BlackjackOptions, memory: Memory) -> WeakSpots:
    house, history = House.of(options), memory.read(TRIES)
    topics = (topic(house, cell) for cell in chart_of(house).cells)
    own = {name: history[name] for name in topics if name in history}
    return weak_spots_in(own, ChartSheet(house, own, None))


def _label(rows: Sequence[Row]) -> str:
    first, last = rows[0], rows[-1]
    if first.kind == "pair":
        return f"{first.hand},{first.hand}"
    return first.hand if first == last else f"{first.hand}-{last.hand}"

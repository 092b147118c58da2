"""A sheet to learn a game from: a screen of its own, or in a large window beside the table."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.help import legend
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY, LARGE_BODY, USUAL_SCREEN, Scene
from arcade.play.game_scene import GameScene, WeakSpots
from arcade.play.rules import Move, State
from arcade.widgets.charts import columns

from .rules import TRIES, History, error_rate, need

_BARS = 4  # the rows of a screen that are not its page
_NARROWEST = 38
_MOVES_IN_FOOTER = 4


class Sheet(Scene):
    """Its `draw` takes any canvas from 38 columns wide, and as tall as `height_for` asks."""

    def height_for(self, most: Size) -> int:
        """How many rows it uses of this much room."""
        raise NotImplementedError

    def keymap(self) -> Iterator[Binding]:
        yield from super().keymap()
        yield Binding("c", self.close)

    def room(self, terminal: Size) -> Size:
        height = self.height_for(Size(BODY.columns, terminal.rows - _BARS - 1))
        return Size(BODY.columns, max(height + _BARS + 1, USUAL_SCREEN.rows))


class SheetScene(GameScene[State, Move]):
    """A game whose C key shows a sheet. That counts as the coach's help."""

    sheet_name = "chart"  # in the footer
    large_table = LARGE_BODY
    _beside: Sheet | None = None
    _spare = Size(0, 0)  # the room beside the table

    def sheet(self, history: History) -> Sheet:
        """The sheet for the present position."""
        raise NotImplementedError

    def table_keys(self) -> Iterator[Binding]:
        """All of the game's keys but C."""
        raise NotImplementedError

    def bindings(self) -> Iterator[Binding]:
        """Moves that the footer has no room for are still on the table's own buttons."""
        keys = [*self.table_keys()]
        spare = [label for _, label in legend(key for key in keys if key.when)][_MOVES_IN_FOOTER:]
        for key in keys:
            yield key._replace(label="", help=key.label) if key.label in spare else key
        yield Binding("c", partial(self.with_help, self._toggle_sheet), self.sheet_name)

    def _fresh_sheet(self) -> Sheet:
        self.driver.note_advice()
        return self.sheet(self.host.memory.read(TRIES))

    def _toggle_sheet(self) -> None:
        if self._spare.columns < _NARROWEST:
            self.stage.push(self._fresh_sheet())
        else:
            self._beside = None if self._beside else self._fresh_sheet()

    def perform(self, move: Move, *, by_player: bool = False) -> None:
        super().perform(move, by_player=by_player)
        self._beside = self._beside and self._fresh_sheet()

    def room(self, terminal: Size) -> Size:
        usual, table = super().room(terminal), self._table_size
        width = min(terminal.columns - table.columns - 1, BODY.columns)
        self._spare = Size(width, max(terminal.rows - _BARS, BODY.rows + 1))
        if width < _NARROWEST:
            self._beside = None
        if not self._beside:
            return usual
        height = self._beside.height_for(self._spare) + _BARS
        return Size(table.columns + 1 + width, max(height, usual.rows))

    def draw_page(self, page: Canvas) -> None:
        if not self._beside:
            super().draw_page(page)
            return
        table, side = page.columns(self._table_size.columns, None, gap=1)
        super().draw_page(table)
        self._beside.draw(side.rows(self._beside.height_for(self._spare))[0])


def weak_spots_in(history: History, sheet: Sheet) -> WeakSpots:
    """Those that most need practice come first."""
    missed = sorted(
        (topic for topic in history if need(history[topic])), key=lambda t: -need(history[t])
    )
    return WeakSpots([(topic, error_rate(history[topic])) for topic in missed], sheet)


def error_mark(tries: str, *, brief: bool = False) -> tuple[str, str]:
    """Text and ink for an error rate: up to four cells, or if brief one."""
    if not tries or not (rate := error_rate(tries)):
        return "✓" if tries else "", "good"
    return columns([rate], 1, 1)[0] if brief else f"{rate:.0%}", "danger bold"

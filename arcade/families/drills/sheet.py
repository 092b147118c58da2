"""A sheet to learn a game from: a screen of its own, or in a large window beside the table."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.help import legend
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY, USUAL_SCREEN, Scene
from arcade.play import side_panel
from arcade.play.game_scene import GameScene
from arcade.play.rules import Move, State
from arcade.widgets.charts import columns

from .rules import TRIES, History, error_rate

_BARS = 4  # the rows of a screen that are not its page
_NARROWEST = 38
_FULL_FOOTER = 5  # so many of a game's own entries leave no room for another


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
    _beside: Sheet | None = None
    _spare = Size(0, 0)  # the room beside the table

    def sheet(self, history: History) -> Sheet:
        """The sheet for the present position."""
        raise NotImplementedError

    def table_keys(self) -> Iterator[Binding]:
        """All of the game's keys but C."""
        raise NotImplementedError

    def bindings(self) -> Iterator[Binding]:
        keys = [*self.table_keys()]
        has_room = len(legend(key for key in keys if key.when)) < _FULL_FOOTER
        show = partial(self.with_help, self._toggle_sheet)
        yield from keys
        yield Binding("c", show, self.sheet_name if has_room else "", help=self.sheet_name)

    def _fresh_sheet(self) -> Sheet:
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
        width = min(terminal.columns - BODY.columns - 1, BODY.columns)
        self._spare = Size(width, max(terminal.rows - _BARS, BODY.rows + 1))
        if width < _NARROWEST:
            self._beside = None
        if not self._beside:
            return super().room(terminal)
        height = self._beside.height_for(self._spare) + _BARS
        return Size(BODY.columns + 1 + width, max(height, USUAL_SCREEN.rows))

    def draw_page(self, page: Canvas) -> None:
        if not self._beside:
            super().draw_page(page)
            return
        left, right = page.columns(BODY.columns, None, gap=1)
        table, below = left.rows(BODY.rows + 1, None)
        super().draw_page(table)
        side_panel.draw_rules(below, self.help)
        self._beside.draw(right.rows(self._beside.height_for(self._spare))[0])


def error_mark(tries: str, *, brief: bool = False) -> tuple[str, str]:
    """Text and ink for an error rate: up to four cells, or if brief one."""
    if not tries or not (rate := error_rate(tries)):
        return "✓" if tries else "", "good"
    return columns([rate], 1, 1)[0] if brief else f"{rate:.0%}", "danger bold"

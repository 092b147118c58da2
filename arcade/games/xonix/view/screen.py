"""The whole screen: the status line, the field, the line of advice, and the side panel."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, RowCache, Size
from arcade.engine.scene import SMALLEST_SCREEN, bar
from arcade.play.game import Game
from arcade.play.game_scene import Motion

from ..progress import PICTURES
from ..rules.state import ROWS_OF_WORDS, Marker, Move, Phase, Setup, Xonix
from . import hud
from .field_view import FieldView
from .level_view import LevelView
from .panel import Panel
from .pictures import picture_of

_NARROWEST_PANEL, _WIDEST_PANEL = 26, 36
_FLOOD, _ADMIRE, _COUNT = 1.4, 0.8, 1.6  # seconds, for the parts of a cleared level's animation
CLEARING_SECONDS = _FLOOD + _ADMIRE + _COUNT


class Layout(NamedTuple):
    scale: int  # columns to a cell
    field: Size
    panel: int  # its width; 0 for none

    @property
    def size(self) -> Size:
        return Size(self.field.columns + self.panel, self.field.rows + ROWS_OF_WORDS)


def smallest_screen(setup: Setup) -> Size:
    """Room for the field and the status line."""
    return Size(setup.width, max(setup.height // 2 + 1, SMALLEST_SCREEN.rows))


def layout(setup: Setup, columns: int, rows: int) -> Layout:
    """The largest scale that fits, if need be with no row of advice; then a panel, if it fits."""
    return _layout(setup.width, setup.height, columns, rows)


@lru_cache(maxsize=4)
def _layout(width: int, height: int, columns: int, rows: int) -> Layout:
    scale = max(min(columns // width, 2 * (rows - ROWS_OF_WORDS + 1) // height), 1)
    field = Size(scale * width, scale * height // 2)
    spare = columns - field.columns
    return Layout(scale, field, min(spare, _WIDEST_PANEL) if spare >= _NARROWEST_PANEL else 0)


class Words(NamedTuple):
    pointer: str  # beside the marker
    advice: Line  # under the field; on it, if there is no row to spare
    aside: str  # in that row, when there is no advice


class View:
    def __init__(self, game: Game[Xonix, Move], scores_to_beat: Sequence[tuple[str, int]]) -> None:
        self._is_daily, self._is_replay = bool(game.run.daily), game.is_replay
        self._best = max((score for _, score in scores_to_beat), default=0)
        self._own_picture = game.options.texts["picture"]
        self._field = _field_view(game.record.state, self._own_picture)
        self._panel = Panel(scores_to_beat)
        self._status_row, self._advice_row = RowCache(), RowCache()

    def notice(self, before: Xonix, game: Xonix, *, animated: bool) -> None:
        """Start the effects that a move calls for."""
        if game.level != before.level:
            self._field = _field_view(game, self._own_picture)
        self._field.notice(before, game, animated=animated)

    def draw(
        self,
        screen: Canvas,
        game: Xonix,
        motion: Motion[Xonix, Move] | None,
        words: Words,
        best_run: hud.BestRun = hud.NO_BEST_RUN,
    ) -> None:
        room = layout(game.setup, screen.width, screen.height)
        field = screen.part(0, 1, *room.field)
        counted = self._draw_field(field, game, motion, words.pointer, best_run.ghost)
        status = hud.status_of(game, self._best, best_run, daily=self._is_daily, counted=counted)
        self._status_row.draw_if_changed(
            screen, 0, status, partial(_draw_top, screen, game, status, room)
        )
        if room.panel:
            beside = screen.part(field.width, 2, room.panel, field.height - 1)
            self._panel.draw(beside, game, status)
        if screen.height >= room.size.rows and not self._is_replay:  # Its timeline is there.
            below = screen.part(0, 1 + field.height, field.width, 1)
            line = words.advice or [(words.aside, "muted")]
            self._advice_row.draw_if_changed(below, 0, line, partial(below.centre_line, 0, line))
        elif words.advice:
            padded = [(" ", "text"), *words.advice, (" ", "text")]
            field.centre_line(hud.clear_row(game, field.height), padded)

    def _draw_field(
        self,
        field: Canvas,
        game: Xonix,
        motion: Motion[Xonix, Move] | None,
        pointer: str,
        ghost: Marker | None,
    ) -> float:
        """A cleared level floods, and then has its sums. Return how far those have counted."""
        if game.phase is not Phase.CLEARED:
            progress = motion.progress if motion else 1
            self._field.draw(field, game, pointer=pointer, progress=progress, ghost=ghost)
            return 1
        elapsed = motion.elapsed if motion else CLEARING_SECONDS
        sea = motion.before.field if motion else game.field
        self._field.draw_flood(field, game, sea, min(elapsed / _FLOOD, 1))
        counted = max(elapsed - _FLOOD - _ADMIRE, 0) / _COUNT
        if counted:
            hud.draw_sums(field, game, counted)
        return counted


def _field_view(game: Xonix, own: str) -> FieldView:
    """`own` is the path of the player's picture or folder, if there is one."""
    setup, size = game.setup, (game.setup.width, game.setup.height)
    if setup.plan:
        return LevelView(game, picture_of(setup.plan.picture, *size))
    name = PICTURES[(setup.seed + game.level) % len(PICTURES)]
    return FieldView(game, picture_of(own or name, *size, index=game.level - 1, spare=name))


def _draw_top(screen: Canvas, game: Xonix, status: hud.Status, room: Layout) -> None:
    hud.draw_status(bar(screen, 0), game, status, beside_panel=bool(room.panel))

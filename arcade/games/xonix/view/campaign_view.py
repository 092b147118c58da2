"""A level's whole screen: the status line, the field, the line of advice, and the side panel."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from arcade.engine.canvas import Canvas, Line, RowCache, line_width
from arcade.engine.scene import bar
from arcade.kit.text import wrap
from arcade.play.game_scene import Motion
from arcade.widgets.charts import meter

from ..campaign import looks
from ..campaign.level_view import LevelView
from ..layout import Layout
from ..looks import ENEMIES, PICKUPS
from ..moves import Move
from ..plan import Standing
from ..rules.state import Phase, Xonix
from ..scenario import things, water
from . import level_text
from .screen import View

_GAP = ("  ", "text")


class CampaignView(View):
    _field_view = LevelView
    _field: LevelView
    _facts: object = None  # that the panel's lines were made from
    _lines: Sequence[tuple[Line, RowCache]] = ()

    def _draw_level(
        self,
        screen: Canvas,
        plan: Layout,
        game: Xonix,
        motion: Motion[Xonix, Move] | None,
        pointer: str,
    ) -> None:
        field, progress = screen.part(0, 1, *plan.field), motion.progress if motion else 1
        if game.phase is Phase.WON:
            self._field.draw_lighting(field, game, progress)
        else:
            self._field.draw(field, game, pointer=pointer, burst=progress)
        facts = game.steps // (water.STEPS // 2), game.goals, game.lives, game.effects, plan
        self._status_row.draw_if_changed(
            screen, 0, facts, lambda: _draw_status(bar(screen, 0), game)
        )
        if plan.panel:
            panel = screen.part(field.width + 2, 2, plan.panel - 3, field.height - 1)
            if facts != self._facts:
                lines = [*_panel_lines(game, panel.width)][: panel.height]
                self._facts, self._lines = facts, [(line, RowCache()) for line in lines]
            for y, (line, cache) in enumerate(self._lines):
                cache.draw_if_changed(panel, y, line, partial(panel.line, 0, y, line))


def _draw_status(row: Canvas, game: Xonix) -> None:
    """The goals always show. The rest gives way to them, the last first."""
    plan, seconds = game.plan, game.tenths // 10
    right = [piece for goal in _goals(game, 10) for piece in (_GAP, *goal)]
    if line_width(right) > row.width - 16:
        right = [(f" {level_text.count(goal)}", "text bold") for goal in game.goals]
    name = [(level_text.title(game.level, plan), "accent bold"), _GAP]
    lives = [("◆" * game.lives or "0", "gold bold"), _GAP]
    clock = [
        (level_text.minutes(seconds), "text bold" if game.tenths <= 10 * plan.par else "muted")
    ]
    par = [(f" par {level_text.minutes(plan.par)}", "muted")]
    news = [*_news(game)]
    choices = [name + lives + clock + par + news, name + lives + clock + news, lives + clock + news]
    room = row.width - line_width(right)
    row.line(0, 0, next((line for line in choices if line_width(line) <= room), lives + clock))
    row.line(room, 0, right)


def _goals(game: Xonix, cells: int) -> Iterator[Line]:
    """A boss's bar shows what is left of it. A goal that stands alone has a bar too."""
    for goal in game.goals:
        name, share = (f"{level_text.label(goal, game.plan)} ", "muted"), goal.done / goal.needed
        count = level_text.count(goal), "good bold" if share >= 1 else "text bold"
        if goal.name == "boss":
            yield [name, *meter(1 - share, cells + 4, "danger")]
        elif len(game.goals) == 1:
            yield [name, *meter(share, cells, "good"), (" ", "text"), count]
        else:
            yield [name, count]


def _news(game: Xonix) -> Iterator[tuple[str, str]]:
    if (steps := water.steps_to_tide(game)) is not None:
        style = "danger bold" if steps < water.TIDE_WARNING else "accent"
        yield f"  tide {steps // water.STEPS + 1}s", style
    for name, until in game.effects:
        seconds = ceil((until - game.clock) / game.setup.ticks_a_second)
        yield f"  {name} {seconds}s", f"{PICKUPS[name].role} bold"


def _panel_lines(game: Xonix, width: int) -> Iterator[Line]:
    plan = game.plan
    yield [("Goal", "accent bold")]
    yield from ([(line, "text")] for line in wrap(level_text.task(plan), width))
    yield []
    yield [("Stars in reach", "accent bold")]
    yield from level_text.feats(
        plan, Standing(True, game.tenths <= 10 * plan.par, not game.crashes)
    )
    if best := game.setup.earlier.tenths:
        yield [(f"  Your best, {level_text.minutes(best // 10)}", "muted")]
    yield []
    yield [("At large", "accent bold")]
    legend = {enemy.kind: ENEMIES[enemy.kind] for enemy in game.enemies}
    left = (thing.sign for thing in game.things if not thing.taken and thing.sign != things.KEG)
    legend |= {things.THING_KINDS[sign]: looks.THINGS[sign] for sign in left}
    for name, look in legend.items():
        yield [(look.small, look.style), (" " * (5 - len(look.small)) + name, "text")]
    yield []
    yield from ([(line, "muted")] for line in wrap(plan.hint, width))

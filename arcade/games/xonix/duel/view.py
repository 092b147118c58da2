"""A duel's screen: the score, the bar of both shares, the field, and a few words for each side."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas, RowCache, Size, line_width
from arcade.engine.scene import bar
from arcade.kit.text import as_clock
from arcade.widgets.charts import big_text
from arcade.widgets.pixels import Grid, Pixels

from ..field import Field, marked
from ..rules.state import SECOND, Phase
from ..view import actors, looks
from ..view.effects import Caption, Celebration, draw_captions
from ..view.pictures import HEIGHT, WIDTH, painting
from ..view.sides import BENCHED, LOOKS, PAINTS, TRAILS, Territory
from . import rules
from .rules import SEATS, Duel

_TOP = 2  # rows above the field. Two more are below it, or one where the footer has no room.
_BURST = 0.5  # seconds
_HURRY = 10  # seconds left
_CRASHES = {
    rules.HEAD_ON: "Head-on!",
    rules.CROSSED: "Trail cut!",
    rules.ENCLOSED: "Shut in!",
    rules.OWN_TRAIL: "Crossed own trail!",
    rules.BALL: "Hit by a ball!",
}


def scale_for(screen: Size) -> int:
    return max(min(screen.columns // WIDTH, 2 * (screen.rows - _TOP - 1) // HEIGHT), 1)


def size_at(scale: int) -> Size:
    return Size(scale * WIDTH, scale * HEIGHT // 2 + _TOP + 2)


class Words(NamedTuple):
    countdown: int  # its number; 0 for none
    pointers: Sequence[str]  # beside the markers, while they wait
    advice: str  # under the field, unless somebody is benched


class View:
    def __init__(self, duel: Duel) -> None:
        self._pixels = Pixels(PAINTS)
        self._score_row, self._bar_row = RowCache(), RowCache()
        self._begin_round(duel)

    def _begin_round(self, duel: Duel) -> None:
        self._territory = Territory(painting(duel.plan.picture))
        self._land = self._territory.of(duel.owners)
        self._celebration: Celebration | None = None
        self._captions: list[Caption] = []
        self._animated = True

    def notice(self, before: Duel, duel: Duel, *, animated: bool) -> None:
        """Work out the new land, and start the effects that a move calls for."""
        if duel.number != before.number:
            self._begin_round(duel)
        elif duel.owners is not before.owners:
            self._land, self._animated = self._territory.of(duel.owners), animated
            self._captions = [each for each in self._captions if not each.is_over(_beat(duel))]
            for seat in SEATS:
                if duel.sides[seat].cuts != before.sides[seat].cuts:
                    self._celebrate(before, duel, seat)

    def _celebrate(self, before: Duel, duel: Duel, seat: int) -> None:
        cell = duel.sides[seat].marker.cell
        percent = int(duel.standing.share(seat) - before.standing.share(seat))
        if percent:
            self._captions.append(Caption(f" +{percent}% ", LOOKS[seat].words, cell, _beat(duel)))
        if percent and self._animated:
            self._celebration = Celebration.of(before.owners, duel.owners, percent, _beat(duel))

    def draw(self, screen: Canvas, duel: Duel, words: Words) -> None:
        scale = scale_for(Size(screen.width, screen.height))
        field = screen.part(0, _TOP, scale * WIDTH, scale * HEIGHT // 2)
        seconds = ceil(rules.ROUND - max(duel.steps, 0) / duel.pace)
        shown = duel.standing, duel.rounds, seconds
        self._score_row.draw_if_changed(
            screen, 0, shown, partial(_draw_score, screen, duel, seconds)
        )
        self._bar_row.draw_if_changed(screen, 1, duel.standing, partial(_draw_bar, screen, duel))
        grid = self._draw_field(field, duel, scale, has_captions=not words.pointers)
        if duel.phase is not Phase.PLAYING:
            _draw_result(field, duel)
        elif words.countdown:
            _draw_count(field, duel, words.countdown)
        for side, pointer, look in zip(duel.sides, words.pointers, LOOKS, strict=False):
            actors.draw_pointer(grid, side.marker.cell, pointer, look.role)
        below = screen.part(1, _TOP + field.height, field.width - 2, 1)
        _draw_advice(below, duel, words.advice)

    def _draw_field(self, canvas: Canvas, duel: Duel, scale: int, *, has_captions: bool) -> Grid:
        rows: Field = self._land
        beat, cells = _beat(duel), [side.marker.cell for side in duel.sides]
        if self._celebration and (self._celebration.is_over(beat) or duel.phase != Phase.PLAYING):
            self._celebration = None
        for side, trail in zip(duel.sides, TRAILS, strict=True):
            rows = marked(rows, side.marker.trail, trail)
        grid = self._pixels.draw(canvas, rows, scale)
        if self._celebration:
            grid.sprites(self._celebration.fireworks(rows, beat))
        rising = [(c, self._animated * c.rise(beat)) for c in self._captions if not c.is_over(beat)]
        if rising and has_captions:
            draw_captions(grid, rising, cells)
        under = actors.wakes(duel.field, duel.balls)
        for side, look in zip(duel.sides, LOOKS, strict=True):
            arms = BENCHED if side.marker.crash else look.arms
            under |= looks.halo(duel.field, side.marker.cell, arms)
        canvas.focus(*grid.place(cells[0]))
        markers = {cell: look.marker for cell, look in zip(cells, LOOKS, strict=True)}
        actors.draw_actors(grid, duel.field, 0, duel.balls, markers, under)
        for side in duel.sides:
            since = rules.BENCH - (side.back_at - duel.steps) / duel.pace
            if side.marker.crash and since < _BURST:
                progress = self._animated * since / _BURST
                actors.draw_crash(grid, duel.field, side.marker.crash.cell, progress)
        return grid


def _beat(duel: Duel) -> int:
    """The time in the ticks that effects count."""
    return int(duel.steps * SECOND / duel.pace)


def _draw_score(screen: Canvas, duel: Duel, seconds: int) -> None:
    row = bar(screen, 0)
    for seat, wins in enumerate(duel.wins):
        pieces = [
            (f" {seat + 1} ", f"{LOOKS[seat].words} reverse"),
            (f" {duel.name(seat)} ", LOOKS[seat].words),
            (f" {duel.standing.share(seat):.1f}% ", "text bold"),
            (f" {'★' * wins:·<2} ", "gold bold"),
        ]
        row.line(seat * (row.width - line_width(pieces)), 0, pieces[:: 1 - 2 * seat])
    row.centre(0, as_clock(seconds), "danger bold" if seconds <= _HURRY else "text bold")


def _draw_bar(screen: Canvas, duel: Duel) -> None:
    """Each share grows from its own end. Whoever passes the middle has won."""
    screen.put(0, 1, "·" * screen.width, "line")
    screen.put(screen.width // 2 - 1, 1, "▕▏", "text")
    for seat, look in enumerate(LOOKS):
        cells = int(duel.standing.share(seat) * screen.width / 100)
        plain = look.land.glyphs[0] if screen.frame.unicode else look.land.shade
        glyph = "■" if screen.frame.colours else plain
        screen.put(seat * (screen.width - cells), 1, glyph * cells, look.land.role)


def _draw_count(field: Canvas, duel: Duel, count: int) -> None:
    """Above the middle, where the markers start."""
    title = f"Round {duel.number}: {duel.plan.name}"
    upper = field.part(0, 0, field.width, field.height // 2)
    box = upper.middle(len(title) + 8, 5).filled("panel").box(title, "accent")
    for y, row in enumerate(big_text(str(count), box)):
        box.centre(y, row, "gold bold")


def _draw_result(field: Canvas, duel: Duel) -> None:
    last = duel.rounds[-1]
    verdict = "A draw" if last.winner is None else rules.victory(duel, last.winner)
    box = field.middle(34, 4).filled("panel").box(f"Round {duel.number}", "accent")
    box.centre(0, verdict, "gold bold")
    box.centre_line(1, [(f"  {last.share(seat):.1f}%  ", LOOKS[seat].words) for seat in SEATS])


def _draw_advice(row: Canvas, duel: Duel, advice: str) -> None:
    if duel.phase is not Phase.PLAYING:
        return
    for seat, side in enumerate(duel.sides):
        if side.marker.crash and duel.steps < side.back_at:
            wait = ceil((side.back_at - duel.steps) / duel.pace)
            text, advice = f" {_CRASHES[side.marker.crash.why]} Back in {wait} ", ""
            row.put(seat * (row.width - len(text)), 0, text, f"{LOOKS[seat].words} reverse")
    row.centre(0, advice, "muted")

"""The side panel of a wide window: the goal, what is in play, and the scores or stars to win."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, RowCache, line_width
from arcade.kit.text import as_clock, shorten, wrap
from arcade.widgets.charts import meter
from arcade.widgets.pixels import Sprite

from ..progress import Standing
from ..rules import hazards
from ..rules.modes import mode_of
from ..rules.state import TARGET_PERCENT, Xonix
from . import level_looks, level_text, looks
from .hud import Status

_HABITS = {
    "ball": "bounces",
    "biter": "eats land",
    "hunter": "dashes",
    "roamer": "on land",
    "crawler": "on shore",
}


class _Facts(NamedTuple):
    status: Status
    enemies: list[str]
    pickups: list[str]
    size: tuple[int, int]


class Panel:
    def __init__(self, scores_to_beat: Sequence[tuple[str, int]]) -> None:
        self._scores = scores_to_beat
        self._facts: _Facts | None = None
        self._rows: list[tuple[Line, RowCache]] = []

    def draw(self, canvas: Canvas, game: Xonix, status: Status) -> None:
        enemies, pickups = [e.kind for e in game.enemies], [p.kind for p in game.pickups]
        facts = _Facts(status, enemies, pickups, (canvas.width - 3, canvas.height))
        if facts != self._facts:
            if game.setup.plan:
                lines = [*_level_lines(game, facts.size[0])]
            else:
                lines = [*self._score_lines(facts, mode_of(game).pickups)]
            self._facts, self._rows = facts, [(line, RowCache()) for line in lines[: canvas.height]]
        for y, (line, cache) in enumerate(self._rows):
            cache.draw_if_changed(canvas, y, line, partial(canvas.line, 2, y, line))

    def _score_lines(self, facts: _Facts, has_pickups: bool) -> Iterator[Line]:
        status, (width, height) = facts.status, facts.size
        lives = (" ".join("◆" * status.lives) or "none", "gold bold")
        share = (f"{status.percent}% of {TARGET_PERCENT}", "text bold")
        sections = [
            [
                _spread([("Lives", "accent bold")], lives, width),
                _spread([("Target", "accent bold")], share, width),
                meter(status.percent / TARGET_PERCENT, width, "good"),
            ],
            [[("Enemies", "accent bold")], *_enemies(facts.enemies, width)],
        ]
        if has_pickups:
            sections.append([[("Pickups", "accent bold")], *_pickups(facts, width)])
        lines = [line for section in sections for line in (*section, [])]
        yield from lines
        yield [("Scores to beat", "accent bold")]
        yield from self._ladder(status.score, width, height - len(lines) - 1)

    def _ladder(self, score: int, width: int, rows: int) -> list[Line]:
        """The top ten with this game in its place, and those just above it if not all fit."""
        place = sum(points >= score for _, points in self._scores)
        entries = [*self._scores[:place], ("This game", score), *self._scores[place:]]
        lines = []
        for index, (name, points) in enumerate(entries):
            style = "gold bold" if index == place else "text" if index < place else "muted"
            label = shorten(f"{index + 1:>2}  {name}", width - 10)
            lines.append(_spread([(label, style)], (f"{points:,}", style), width))
        if not self._scores:
            lines.append([("    No scores yet", "muted")])
        return lines[max(place + 1 - rows, 0) :]


def _level_lines(game: Xonix, width: int) -> Iterator[Line]:
    plan = game.plan
    yield [("Goal", "accent bold")]
    yield from ([(line, "text")] for line in wrap(level_text.task(plan), width))
    yield []
    yield [("Stars in reach", "accent bold")]
    yield from level_text.feats(
        plan, Standing(True, game.tenths <= 10 * plan.par, not game.crashes)
    )
    if best := game.setup.earlier.tenths:
        yield [(f"  Your best, {as_clock(best // 10)}", "muted")]
    yield []
    yield [("At large", "accent bold")]
    legend = {enemy.kind: looks.ENEMIES[enemy.kind] for enemy in game.enemies}
    left = (thing.sign for thing in game.things if not thing.taken and thing.sign != hazards.KEG)
    legend |= {hazards.THING_KINDS[sign]: level_looks.THINGS[sign] for sign in left}
    for name, look in legend.items():
        yield [(look.small, look.style), (" " * (5 - len(look.small)) + name, "text")]
    yield []
    yield from ([(line, "muted")] for line in wrap(plan.hint, width))


def _spread(left: Line, right: tuple[str, str], width: int) -> Line:
    return [*left, (" " * (width - line_width([*left, right])), "text"), right]


def _legend(look: Sprite, name: str, style: str = "text") -> Line:
    return [(look.small, look.style), (" " * (4 - len(look.small)) + name, style)]


def _enemies(kinds: list[str], width: int) -> Iterator[Line]:
    for kind, number in Counter(kinds).items():
        name = f"{kind} ×{number}" if number > 1 else kind
        yield _spread(_legend(looks.ENEMIES[kind], name), (_HABITS[kind], "muted"), width)


def _pickups(facts: _Facts, width: int) -> Iterator[Line]:
    seconds = dict(facts.status.effects)
    for kind, look in looks.PICKUPS.items():
        note = f"{seconds[kind]}s left" if kind in seconds else "at sea" * (kind in facts.pickups)
        line = _legend(look, kind, "text" if note else "muted")
        yield _spread(line, (note, f"{look.role} bold"), width)

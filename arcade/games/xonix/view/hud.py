"""The words around the field: the status line, what to do next, and a level's sums."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.kit.text import as_clock
from arcade.widgets.charts import meter

from ..field import DOWN, LEFT, RIGHT, SEA, STILL, UP, at, toward
from ..progress import as_time
from ..rules import hazards
from ..rules.enemies import KINDS
from ..rules.modes import mode_of
from ..rules.state import STEPS, TARGET_PERCENT, Goal, Marker, Phase, Xonix
from . import level_text, looks

_GAP = ("  ", "text")
_SHORTEST_METER, _LONGEST_METER = 5, 25
_ARROWS = {DOWN: "↓", UP: "↑", LEFT: "←", RIGHT: "→"}


class BestRun(NamedTuple):
    """The player's, in a level that is played against the clock."""

    tenths: int = 0  # of a second; 0 for none
    lead: int | None = None  # in a race: the tenths gained on it, as of the last cut
    ghost: Marker | None = None  # in a race: where it was at this time


NO_BEST_RUN = BestRun()


class Status(NamedTuple):
    """What the status line and the panel show. They are drawn again only when it changes."""

    daily: bool
    level: int
    lives: int
    score: int
    best: int
    percent: int
    combo: int
    effects: tuple[tuple[str, int], ...]  # with the seconds left
    goals: tuple[Goal, ...]
    half_seconds: int  # in a level from a file, for its clock and its tide
    best_run: tuple[int, int | None]  # its tenths, and the lead


def status_of(game: Xonix, best: int, run: BestRun, *, daily: bool, counted: float) -> Status:
    """`counted` is the share of a cleared level's bonuses that has been added to the score."""
    second = game.setup.ticks_a_second
    effects = tuple([(name, ceil((until - game.clock) / second)) for name, until in game.effects])
    combo = game.combo if game.clock < game.combo_until else 1
    if game.phase is not Phase.PLAYING and not game.setup.plan:
        effects, combo = (), 1
    bonuses = sum([award.points for award in game.awards if award.cell == STILL])
    score = game.score - round(bonuses * (1 - counted))
    return Status(
        daily,
        game.level,
        game.marker.lives,
        score,
        max(best, score),
        game.percent,
        combo,
        effects,
        game.goals,
        2 * game.steps // STEPS,
        run[:2],
    )


def draw_status(row: Canvas, game: Xonix, status: Status, *, beside_panel: bool) -> None:
    """How the game stands, as fully as fits; and at the right, what the level asks for."""
    if game.setup.plan:
        right = _goals(game, row.width - 16)
        left = _fullest(_time_choices(game, status), row.width - line_width(right))
    else:
        share = [(f" {status.percent:>2}%", "text bold"), (f" of {TARGET_PERCENT}", "muted")]
        room = row.width - line_width(share)
        left = _fullest(_score_choices(status), room - _SHORTEST_METER)
        cells = min(room - line_width(left), _LONGEST_METER)
        target = [*meter(status.percent / TARGET_PERCENT, cells, "good"), *share]
        right = [] if beside_panel else target
    row.line(0, 0, left)
    row.line(row.width - line_width(right), 0, right)


def _fullest(choices: Sequence[Line], room: int) -> Line:
    return next((line for line in choices if line_width(line) <= room), choices[-1])


def _lives(status: Status) -> list[tuple[str, str]]:
    return [("◆" * status.lives or "0", "gold bold"), _GAP]


def _score_choices(status: Status) -> Sequence[Line]:
    """For a game that is played for points, from the fullest to the barest."""
    bare = [
        *([("Daily", "accent bold"), _GAP] if status.daily else []),
        *(("Level ", "muted"), (str(status.level), "text bold"), _GAP),
        *(("Lives ", "muted"), *_lives(status)),
        *(("Score ", "muted"), (f"{status.score:,}", "text bold"), _GAP),
    ]
    record = [("Best ", "muted"), (f"{status.best:,}", "text"), _GAP]
    words, signs = _active(status, in_words=True), _active(status, in_words=False)
    return [bare + record + words, bare + words, bare + signs, bare]


def _time_choices(game: Xonix, status: Status) -> Sequence[Line]:
    """The same for a level that is played against the clock."""
    plan, time = game.plan, as_clock(game.tenths // 10)
    name = [(level_text.title(game.level, plan), "accent bold"), _GAP]
    bare = [*_lives(status), (time, "text bold" if game.tenths <= 10 * plan.par else "muted")]
    par = [(f" par {as_clock(plan.par)}", "muted")]
    news = [(f"  {kind} {n}s", f"{looks.PICKUPS[kind].role} bold") for kind, n in status.effects]
    if (steps := hazards.steps_to_tide(game)) is not None:
        style = "danger bold" if steps < hazards.TIDE_WARNING else "accent"
        news.insert(0, (f"  tide {steps // STEPS + 1}s", style))
    tenths, lead = status.best_run
    if not tenths:
        return [name + bare + par + news, name + bare + news, bare + news, bare]
    best = [(f" best {as_time(tenths)}", "muted")]
    best += [] if lead is None else [_GAP, level_text.lead(lead)]
    return [
        name + bare + par + best + news,
        bare + par + best + news,
        bare + best + news,
        bare + news,
        bare,
    ]


def _active(status: Status, in_words: bool) -> list[tuple[str, str]]:
    pieces = []
    if status.combo > 1:
        pieces += [(f"combo ×{status.combo} " if in_words else f"×{status.combo} ", "gold bold")]
    for name, seconds in status.effects:
        look = looks.PICKUPS[name]
        text = f"{name} {seconds}s " if in_words else f"{look.small[1]}{seconds} "
        pieces += [(text, f"{look.role} bold")]
    return pieces


def _goals(game: Xonix, room: int) -> Line:
    named = [piece for goal in game.goals for piece in (_GAP, *_goal(goal, game))]
    counts = [(f" {level_text.count(goal)}", "text bold") for goal in game.goals]
    return _fullest([named, counts], room)


def _goal(goal: Goal, game: Xonix) -> Line:
    """A boss's bar shows what is left of it. A goal that stands alone has a bar too."""
    name, share = (f"{level_text.label(goal, game.plan)} ", "muted"), goal.done / goal.needed
    done = level_text.count(goal), "good bold" if share >= 1 else "text bold"
    if goal.name == "boss":
        return [name, *meter(1 - share, 14, "danger")]
    if len(game.goals) == 1:
        return [name, *meter(share, 10, "good"), (" ", "text"), done]
    return [name, done]


def alarm(game: Xonix) -> Line:
    """What has gone wrong, if anything."""
    if game.marker.crash:
        return [(game.marker.crash.why, "danger bold")]
    if game.marker.burnt is not None:
        return [(" Your trail is on fire! Get to land! ", f"{looks.FLAME.role} bold reverse")]
    return []


def advice(game: Xonix) -> Line:
    """What to do next, or what is new in this level."""
    if game.phase is not Phase.READY:
        return lesson(game)
    roster = mode_of(game).roster
    earlier = roster(game.level - 1)
    for kind, number in roster(game.level).items():
        if number and not earlier[kind]:
            look, words = looks.ENEMIES[kind], KINDS[kind].introduction
            return [("New: ", "gold bold"), (look.small, look.style), (f" {words}", "text")]
    if game.cuts:
        return [("Watch the balls, and steer to go on.", "text")]
    return [(f"Steer out to sea and back to land. Win {TARGET_PERCENT}% of it.", "text")]


def lesson(game: Xonix) -> Line:
    """In the first level, the control that is of use just now."""
    if game.level > 1 or game.phase is not Phase.PLAYING or game.marker.trail:
        return []
    if game.marker.heading != STILL:
        return [
            ("Space", "accent bold"),
            (" stops you. The opposite arrow turns you round.", "muted"),
        ]
    nudge = [("Shift", "accent bold"), (" with an arrow steps one cell.", "muted")]
    seaward = [
        a for way, a in _ARROWS.items() if at(game.field, toward(game.marker.cell, way)) == SEA
    ]
    return [(seaward[0], "accent bold"), (" sets sail. ", "muted"), *nudge] if seaward else nudge


def clear_row(game: Xonix, rows: int) -> int:
    """A row of the field where words would hide nothing: one of the border's, if that can be."""
    cells = [thing.cell for thing in (game.marker, game.marker.crash, *game.enemies) if thing]
    taken = {y * rows // game.setup.height for _, y in cells}
    return next((y for y in (rows - 1, 0, *range(rows - 2, 0, -1)) if y not in taken), rows - 1)


def draw_sums(field: Canvas, game: Xonix, counted: float) -> None:
    """Side by side along the foot of the picture. They count up in turn, as `counted` runs to 1."""
    sums = [
        (award.label, round(award.points * min(max(counted * len(game.sums) - index, 0), 1)))
        for index, award in enumerate(game.sums)
    ]
    sums.append(("Total", sum(points for _, points in sums)))
    gap = 1 if len(sums) > 5 else 3
    widths = [max(len(label), len(f"{game.level_result.points:,}")) + gap for label, _ in sums]
    width = sum(widths) + 4
    box = field.part((field.width - width) // 2, field.height - 4, width, 4).filled("panel")
    inside = box.box(f"Level {game.level} cleared with {game.percent}%", "accent")
    for index, (label, points) in enumerate(sums):
        column = inside.part(sum(widths[:index]), 0, widths[index], 2)
        column.centre(0, label, "muted")
        column.centre(1, f"{points:,}", "gold bold" if index == len(game.sums) else "text bold")

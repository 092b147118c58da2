"""The picture of a course: what is waiting, the three kinds of card, the coming days, each card."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from arcade.engine.canvas import Canvas, Line
from arcade.engine.controls.lists import Pager
from arcade.kit.text import pad
from arcade.widgets.charts import columns, meter

from ..deck import Pair
from .course import Course, due_days
from .progress import CardProgress
from .rules import outcome
from .state import Sitting
from .view import span, when

_DAYS = 7
_ROLES = {"known": "good", "learning": "gold", "new": "muted"}
_FIGURES = "{:>9}{:>11}{:>8}"  # a card's state, next day and misses


class Figures(NamedTuple):
    day: int
    kinds: dict[str, int]  # how many cards are known, learning and new
    coming: list[int]  # how many are due today, tomorrow ...
    new_today: int
    next_in: int | None  # days until there is something to study again, if there ever is

    @property
    def waiting(self) -> int:
        return self.coming[0] + self.new_today


def figures(course: Course, day: int, allowance: int) -> Figures:
    known, days = course.known, due_days(course.met)
    later = [due - day for due in days if due > day]
    return Figures(
        day,
        {"known": known, "learning": len(course.met) - known, "new": len(course.new)},
        [len(course.due_on(day)), *(days[day + ahead] for ahead in range(1, _DAYS))],
        len(course.new_on(day, allowance)),
        1 if course.new and allowance else min(later, default=None),
    )


class CardLines(Sequence[Line]):
    """A line for each card, the hardest first. Only those on view are made."""

    def __init__(self, course: Course, day: int) -> None:
        met = sorted(
            course.met, key=lambda card: (-card.progress.difficulty, card.progress.stability)
        )
        self._cards: list[tuple[Pair, CardProgress | None]] = [(c.pair, c.progress) for c in met]
        self._cards += [(pair, None) for pair in course.new]
        self._day = day
        self.side_cells = 0  # for the question, and for the answer

    def __len__(self) -> int:
        return len(self._cards)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return [self._line(*card) for card in self._cards[at]]
        return self._line(*self._cards[at])

    def _line(self, pair: Pair, progress: CardProgress | None) -> Line:
        kind, next_time, misses = "new", "", ""
        if progress:
            kind = "known" if progress.is_known else "learning"
            next_time = span(days) if (days := progress.due - self._day) > 0 else "today"
            misses = f"{progress.misses}/{progress.answers}" if progress.misses else ""
        sides = pair.question, " or ".join(pair.answers)
        question, answer = (pad(side.replace("\n", " / "), self.side_cells - 1) for side in sides)
        return [
            (f"{question} ", "text bold" if progress else "text"),
            (f"{answer} ", "text" if progress else "muted"),
            (f"{kind:>9}", _ROLES[kind]),
            (f"{next_time:>11}", "accent bold" if next_time == "today" else "text"),
            (f"{misses:>8}", "danger"),
        ]


def draw(
    canvas: Canvas, figures: Figures, ended: Sitting | None, cards: CardLines, pager: Pager
) -> None:
    headline, charts, table = canvas.rows(1, 7, None)
    headline.centre_line(0, _headline(figures, ended))
    kinds, coming = charts.columns(None, None)
    _draw_kinds(kinds.box("Cards"), figures)
    _draw_coming(coming.box("Coming days"), figures)
    heading, rows = table.box("Hardest first").rows(1, None)
    titles = _FIGURES.format("State", "Next", "Missed")
    cards.side_cells = cells = (rows.width - 2 - len(titles)) // 2
    heading.put(0, 0, pad("Question", cells) + pad("Answer", cells) + titles, "muted")
    pager.draw(rows)


def _headline(figures: Figures, ended: Sitting | None) -> Line:
    answered = f"{outcome(ended).headline}. " if ended and ended.first_grades else ""
    if figures.waiting:
        counts = (figures.coming[0], "due"), (figures.new_today, "new")
        waiting = " and ".join(f"{count:,} {kind}" for count, kind in counts if count)
        return [
            (answered, "text"),
            (f"{waiting} {'still to do' if answered else 'today'}.", "gold bold"),
        ]
    more = f"More {when(figures.next_in)}." if figures.next_in else ""
    return [("✓ Done for today. ", "good bold"), (answered + more, "text")]


def _draw_kinds(canvas: Canvas, figures: Figures) -> None:
    total, cells = sum(figures.kinds.values()), canvas.width - 18
    for y, (kind, count) in enumerate(figures.kinds.items()):
        canvas.put(0, 2 * y, kind.capitalize(), _ROLES[kind])
        canvas.right(17, 2 * y, f"{count:,}", "text bold")
        share = max(count / total, 1.01 / cells) if count else 0  # A single card still shows.
        canvas.line(18, 2 * y, meter(share, cells, _ROLES[kind]))


def _draw_coming(canvas: Canvas, figures: Figures) -> None:
    height, most = canvas.height - 2, max(figures.coming)
    for ahead, (day, count) in enumerate(
        zip(canvas.columns(*[None] * _DAYS), figures.coming, strict=True)
    ):
        bar = columns([count] * 3, height, most)
        day.block((day.width - 3) // 2, 0, bar, "accent" if ahead else "gold")
        day.centre(
            height,
            str(count) if count < 10_000 else f"{count // 1000}k",
            "text bold" if count else "muted",
        )
        name = date.fromordinal(figures.day + ahead).strftime("%a") if ahead else "Now"
        day.centre(height + 1, name, "muted")

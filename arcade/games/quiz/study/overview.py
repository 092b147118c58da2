"""The screen of progress, which also ends a sitting.

It shows what is waiting, the three kinds of card, the coming days, those studied, and each card.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.dialog import confirm
from arcade.engine.controls.lists import Pager
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.kit.errors import BadInput
from arcade.kit.memory import today
from arcade.kit.text import pad, plural, wrap
from arcade.play.game import AnyGame
from arcade.play.game_scene import Host
from arcade.widgets.charts import columns, meter

from ..answer_form import scroll_bindings
from ..deck import Pair
from ..options import QuizOptions
from .calendar import draw_calendar
from .course import Course, count_due, take_up
from .rules import Sitting, before_last_grade, outcome, withdrawal
from .scheduler import ANSWERS, KNOWN_DAYS, CardProgress
from .view import span, when

_MORE_NEW_CARDS = 5
_WIDEST = 140
_DROPPING = "The menu stops counting it, and the copy of its file goes. Your progress is kept."
_DAYS = 7
_ROLES = {"known": "good", "learning": "gold", "new": "muted"}
_FIGURES = "{:>9}{:>11}{:>8}"  # a card's state, next day and misses


class Figures(NamedTuple):
    day: int
    kinds: dict[str, int]  # how many cards are known, learning and new
    coming: list[int]  # how many are due today, tomorrow ...
    new_today: int
    next_in: int | None  # days until there is something to study again, if there ever is
    studied: Mapping[int, int]  # the answers of each day, in all decks

    @property
    def waiting(self) -> int:
        return self.coming[0] + self.new_today


def _figures_of(course: Course, day: int, allowance: int, studied: Mapping[int, int]) -> Figures:
    known, days = course.known, Counter(card.progress.due for card in course.met)
    later = [due - day for due in days if due > day]
    return Figures(
        day,
        {"known": known, "learning": len(course.met) - known, "new": len(course.new)},
        [len(course.due_on(day)), *(days[day + ahead] for ahead in range(1, _DAYS))],
        len(course.new_on(day, allowance)),
        1 if course.new and allowance else min(later, default=None),
        studied,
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


class Overview(Scene):
    title = "Progress"
    help = f"""
A card is new until you first answer it, and known once it can wait {KNOWN_DAYS} days or more. In
between you are learning it. The list has every card, the hardest first.

The calendar marks each day with an answer in any deck. A day lasts until 04:00.

Progress goes with a card, so you can move, rename, add to or correct a file. Each direction has its
own. If the file has gone, its cards are still here.

Left and right go to the other decks that you study. X takes a deck off that list and out of the
menu's count; what you have learned is kept, for when you open it again.
"""

    def __init__(self, host: Host, ended: AnyGame | None = None) -> None:
        self._host, self._options, self._ended = host, QuizOptions(host.options.texts), ended
        remembers = ended and ended.run.uses_memory
        self._before_grade = before_last_grade(ended.record) if ended and remembers else None

    def opened(self) -> None:
        self._load()
        self.stage.ignore_held_key()

    def refresh(self) -> None:
        self._load()

    def _load(self) -> None:
        self._course: Course | None = None
        self._day, self._name = today(), self._options.deck_name(self._options.reverse)
        self.subtitle = QuizOptions.describe(self._name)
        try:
            self._course = course = take_up(self._options, self._host.memory)
        except BadInput as problem:
            self._problem = str(problem)
        else:
            studied = self._host.memory.days(ANSWERS)
            self._figures = _figures_of(course, self._day, self._options.new_cards, studied)
            self._cards = CardLines(course, self._day)
            self._pager = Pager(self._cards)
        self._decks = count_due(self._host.memory).by_deck

    def bindings(self) -> Iterator[Binding]:
        waiting = bool(self._course and self._figures.waiting)
        if waiting:
            yield Binding("enter", partial(self._study, {}), "study", repeats=False)
        else:
            yield Binding("enter", self.close, repeats=False, help="study")
        more = bool(self._course and self._course.new) and not waiting
        label = f"{_MORE_NEW_CARDS} more new cards"
        yield Binding("m", self._study_more, label, when=more, help="more new cards")
        yield Binding("u", self._undo, "undo", when=bool(self._ended and self._before_grade))
        yield from scroll_bindings(self._pager if self._course else None)
        others = bool(self._decks.keys() - {self._name})
        for key, step in (("left", -1), ("right", 1)):
            yield Binding(key, partial(self._switch, step), "deck", when=others, help="other decks")
        ask = partial(confirm, self, "Drop this deck?", _DROPPING, "Yes, drop it", self._drop)
        yield Binding("x", ask, "drop deck", when=self._name in self._decks)

    def _study(self, texts: dict[str, str]) -> None:
        self._host.play(self._options.texts | {"study": "on"} | texts, instead_of=self)

    def _study_more(self) -> None:
        assert self._course
        self._study({"new-cards": str(self._course.begun_on(self._day) + _MORE_NEW_CARDS)})

    def _undo(self) -> None:
        """Take back the sitting's last grade, so that its card is asked again."""
        assert self._before_grade
        self._host.memory.add([withdrawal(self._before_grade)])
        self._study({})

    def _switch(self, step: int) -> None:
        names = sorted({*self._decks, self._name})
        name = names[(names.index(self._name) + step) % len(names)]
        habits = {option: self._options.texts[option] for option in ("new-cards", "strict")}
        self._options, self._ended = QuizOptions.of_deck(name).changed(habits), None
        self._load()

    def _drop(self) -> None:
        self._host.memory.drop_deck(self._name)
        self.close()

    def room(self, terminal: Size) -> Size:
        """As much as the list can fill."""
        rows = USUAL_SCREEN.rows + (len(self._cards) if self._course else 0)
        return Size(min(terminal.columns, _WIDEST), rows)

    def status(self) -> Line:
        cards = len(self._course.deck.pairs) if self._course else 0
        return [(plural(cards, "card"), "muted")] if cards else []

    def prompt(self) -> str:
        others = [
            f"{QuizOptions.describe(name)} ({n:,})"
            for name, n in self._decks.items()
            if n and name != self._name
        ]
        return f"Also due: {'; '.join(others)}" if others else ""

    def draw(self, canvas: Canvas) -> None:
        if not self._course:
            canvas.block(4, 8, wrap(self._problem, canvas.width - 8)[:8], "danger")
            return
        sitting = self._ended.record.state if self._ended else None
        _draw_course(canvas, self._figures, sitting, self._cards, self._pager)


def _draw_course(
    canvas: Canvas, figures: Figures, ended: Sitting | None, cards: CardLines, pager: Pager
) -> None:
    headline, charts, table = canvas.rows(1, 10, None)
    headline.centre_line(0, _headline(figures, ended))
    kinds, coming, studied = charts.columns(charts.width // 4 + 1, charts.width // 8 + 22, None)
    draw_calendar(studied, figures.studied, figures.day)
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
    total, cells = sum(figures.kinds.values()), canvas.width
    for y, (kind, count) in enumerate(figures.kinds.items()):
        canvas.put(0, 3 * y, kind.capitalize(), _ROLES[kind])
        canvas.right(cells, 3 * y, f"{count:,}", "text bold")
        share = max(count / total, 1.01 / cells) if count else 0  # A single card still shows.
        canvas.line(0, 3 * y + 1, meter(share, cells, _ROLES[kind]))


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

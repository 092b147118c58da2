"""The screen of progress, which also ends a sitting."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.dialog import confirm
from arcade.engine.controls.lists import Pager
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.kit.errors import BadInput
from arcade.kit.memory import today
from arcade.kit.text import plural, wrap
from arcade.play.game import AnyGame
from arcade.play.visit import Visit

from ..answer_form import scroll_bindings
from ..options import QuizOptions
from . import overview_view
from .course import Course, count_due, take_up
from .progress import KNOWN_DAYS

_MORE_NEW_CARDS = 5
_WIDEST = 120
_DROPPING = "The menu stops counting it, and the copy of its file goes. Your progress is kept."


class Overview(Scene):
    title = "Progress"
    help = f"""
A card is new until you first answer it, and known once it can wait {KNOWN_DAYS} days or more. In
between you are learning it. The list has every card, the hardest first.

Progress goes with a card's text, so you can move, rename or add to a file. Each direction has its
own. If the file has gone, its cards are still here.

Left and right go to the other decks that you study. X takes a deck off that list and out of the
menu's count; what you have learned is kept, for when you open it again.
"""

    def __init__(self, visit: Visit, ended: AnyGame | None = None) -> None:
        self._visit, self._options, self._ended = visit, QuizOptions(visit.options.texts), ended

    def opened(self) -> None:
        self._load()
        self.stage.ignore_held_key()

    def _load(self) -> None:
        self._course: Course | None = None
        self._day, self._name = today(), self._options.deck_name(self._options.reverse)
        self.subtitle = QuizOptions.describe(self._name)
        try:
            self._course = course = take_up(self._options, self._visit.memory)
        except BadInput as problem:
            self._problem = str(problem)
        else:
            self._figures = overview_view.figures(course, self._day, self._options.new_cards)
            self._cards = overview_view.CardLines(course, self._day)
            self._pager = Pager(self._cards)
        self._decks = count_due(self._visit.memory).by_deck

    def bindings(self) -> Iterator[Binding]:
        waiting = bool(self._course and self._figures.waiting)
        if waiting:
            yield Binding("enter", partial(self._study, {}), "study", repeats=False)
        else:
            yield Binding("enter", self.close, repeats=False, help="study")
        more = bool(self._course and self._course.new) and not waiting
        label = f"{_MORE_NEW_CARDS} more new cards"
        yield Binding("m", self._study_more, label, when=more, help="more new cards")
        yield from scroll_bindings(self._pager if self._course else None)
        others = bool(self._decks.keys() - {self._name})
        for key, step in (("left", -1), ("right", 1)):
            yield Binding(key, partial(self._switch, step), "deck", when=others, help="other decks")
        ask = partial(confirm, self, "Drop this deck?", _DROPPING, "Yes, drop it", self._drop)
        yield Binding("x", ask, "drop deck", when=self._name in self._decks)

    def _study(self, texts: dict[str, str]) -> None:
        self._visit.play(self._options.texts | {"study": "on"} | texts, instead_of=self)

    def _study_more(self) -> None:
        assert self._course
        self._study({"new-cards": str(self._course.begun_on(self._day) + _MORE_NEW_CARDS)})

    def _switch(self, step: int) -> None:
        names = sorted({*self._decks, self._name})
        name = names[(names.index(self._name) + step) % len(names)]
        habits = {option: self._options.texts[option] for option in ("new-cards", "strict")}
        self._options, self._ended = QuizOptions.of_deck(name).changed(habits), None
        self._load()

    def _drop(self) -> None:
        self._visit.memory.drop_deck(self._name)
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
        overview_view.draw(canvas, self._figures, sitting, self._cards, self._pager)


SCENE = Overview

"""After a game: the score, the player's name, the review, and another go."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.lists import Pager
from arcade.engine.glyphs import to_ascii
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY, USUAL_SCREEN, Scene
from arcade.engine.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.kit.text import folded, shorten
from arcade.play.driver import Finished
from arcade.play.players import NAME_CELLS, checked_name
from arcade.play.review import Review
from arcade.play.rules import Seat
from arcade.shell.daily import Daily, streak, today
from arcade.shell.saving import own_seat, wins_at_table
from arcade.shell.score_table import ScoreTable
from arcade.shell.session import Session
from arcade.shell.share import share_text
from arcade.store.players import NO_NAME, Players
from arcade.store.scores import TOP, Result
from arcade.widgets.charts import big_text


def check_is_free(players: Players, name: str, owner: str) -> None:
    """Raise BadInput if a player other than `owner`, an id, has this name."""
    if (other := players.find(name)) and other.id != owner:
        raise BadInput(f"{other.name} is another player. Choose another name.")


_SUMMARY_WIDTH, _PANEL_WIDTH, _PANEL_HEIGHT = 33, 47, 17
_GAME_OVER = ("Game over", "accent bold")
_ASKED = "asked for a name"  # a setting
_WHY_UNRANKED = {
    "coached": "Not ranked: the coach helped",
    "seed": "Not ranked: a chosen seed",
    "gave up": "Not ranked: not played out",
    "replay": "Not ranked: not the first try",
    "practice": "Not ranked: practice",
}


class WaysOn(NamedTuple):
    """Where an ending leads. Those that take a scene open in its place."""

    again: Callable[[Scene], None]
    watch: Callable[[], None]
    practise: Callable[[Any, Scene], None]  # from a first state
    take_up: Callable[[Daily | Entry, Scene], None]  # the next thing for today


class Ending(Scene):
    help = """
A score is stored the moment the game ends; if it cannot be, the top line says so until it is.
It goes under your name, which P in the menu can change.

Scores rank among games with the same options. A game with a chosen seed or the coach's help is
kept and marked, but does not rank.

R watches the game again; while you type a name, Ctrl-R does. C copies the result for a friend,
with the command that plays this very game. Not every terminal has a clipboard, so it is also
printed when you quit.

After a daily game, Enter goes on to what is left for today, and A plays this one again.
"""

    def __init__(self, finished: Finished, session: Session, ways: WaysOn) -> None:
        self._finished, self._session, self._ways, store = finished, session, ways, session.store
        self._game, self._outcome, review, score = finished
        stored = store.scores.find(self._game.run.id)
        # Another arcade may have ended this run in the same instant. Its score is not this game's.
        self._result = stored if stored and stored.score == score else None
        self._run, self._store, self._follow_up = self._game.run, store, review.follow_up
        self.title, self.subtitle = self._game.title, self._game.subtitle
        self._review, self._rest_of_review = Pager(review.lines), review.rest
        self._pagers = {title: Pager(lines) for title, lines in review.pages.items()}
        self._pagers["Review"] = self._review
        self._flips = 0
        self._read_scores()
        self._has_room_for_both = False
        self._verdict = self._judge()
        self._name_label = "Your name"
        self._next = next(iter(session.to_do()), None) if self._run.daily == today() else None
        if self._run.daily or review.grid:
            self._print_on_leaving()

    def _read_scores(self) -> None:
        self._table = ScoreTable(self._store, self._run.game, self._run.variant)

    def _ask_name(self, suggestion: str, label: str = "Your name") -> None:
        self._name_label, self.field = label, TextField(NAME_CELLS, suggestion, suggested=True)

    @property
    def _typed_name(self) -> str:
        return self.field.text.strip() if self.field else ""

    def _judge(self) -> tuple[str, str]:
        if not self._result:
            return (
                "The computer's game is not kept"
                if self._game.options.is_demo
                else "No score to keep",
                "muted",
            )
        if mark := self._result.mark:
            return _WHY_UNRANKED.get(mark, f"Not ranked: {mark}"), "muted"
        if self._result.score <= 0:
            return "No points, so no place", "muted"
        rank = self._store.scores.rank(self._result)
        if rank == 1 and len(self._table.top) == 1:
            return "The first score in the table", "good"
        if rank == 1:
            return "★ A new best score ★", "gold bold"
        return f"Place {rank:,} in the table", "good" if rank <= TOP else "muted"

    @property
    def lines_to_share(self) -> list[str]:
        finished = self._finished._replace(outcome=self._outcome)
        mark = self._result.mark if self._result else ""
        return share_text(finished, self._score, mark, streak(self._store.dailies.days(), today()))

    def _print_on_leaving(self) -> None:
        """Once, however often the result is opened or copied."""
        text, words = "\n".join(self.lines_to_share), self._session.parting_words
        if not self._session.stage.frame.unicode:
            text = "\n".join(map(to_ascii, self.lines_to_share))
        if text not in words:
            words.append(text)

    def _copy(self) -> None:
        self.stage.copy("\n".join(self.lines_to_share))
        self._print_on_leaving()
        self.say("Copied, if this terminal allows it. It is also printed when you quit.")

    @property
    def _score(self) -> int:
        return self._result.score if self._result else self._outcome.score

    @property
    def _is_won(self) -> bool:
        has_won = any(seat.has_won and seat.is_person for seat in self._outcome.seats)
        return has_won or (self._outcome.has_won and self._game.record.state.is_over)

    def opened(self) -> None:
        self.stage.ignore_held_key()
        self.stage.sound("end")
        self._start_asking()
        if self._rest_of_review:
            self.stage.run(self._rest_of_review, self._take_review)

    def _take_review(self, whole: Callable[[], Review]) -> None:
        self._review.lines = whole().lines

    def _start_asking(self) -> None:
        seats = self._outcome.seats
        if self._result and not (seats and seats[0].is_named) and self._may_ask_own_name():
            self._ask_name(self._result.name)

    def _may_ask_own_name(self) -> bool:
        """True just once, for a player who has never given one."""
        store = self._store
        if store.players.current.name != NO_NAME or store.settings.get(_ASKED, False):
            return False
        store.settings.put(_ASKED, True)
        return True

    def keymap(self) -> Iterator[Binding]:
        if self.field:
            yield Binding("enter", self._accept_name, "save name")
        elif not self._run.daily:
            yield Binding("enter", partial(self._ways.again, self), "play again")
        else:
            go_on = partial(self._ways.take_up, self._next, self) if self._next else self.close
            yield Binding("enter", go_on, "next" if self._next else "done")
            yield Binding("a", partial(self._ways.again, self), help="play again")
        yield Binding("c", self._copy, help="copy the result")
        if self._run.moved and not self._game.options.is_demo:
            yield Binding("ctrl-r" if self.field else "r ctrl-r", self._ways.watch, "replay")
        if self._follow_up:  # The footer has no room for it, so `draw` shows the offer.
            practise = partial(self._ways.practise, self._follow_up.first, self)
            yield Binding("ctrl-p" if self.field else "p ctrl-p", practise)
        if self._page(ahead=1) != self._page():
            yield Binding("tab", self._flip, self._page(ahead=1).lower())
        if pager := self._pagers.get(self._page()):
            yield from pager.bindings()
        if self.field:
            yield Binding("esc", self._stop_asking, "cancel")
        else:
            yield Binding("esc", self.close, "menu")
            yield Binding("q", self.stage.quit, "quit")
        yield self.help_binding()

    def _page(self, ahead: int = 0) -> str:
        """The title of what the panel shows, now or after so many Tabs; empty if it has nothing."""
        titles = [title for title, pager in self._pagers.items() if pager.lines]
        if self._table.results and not self._has_room_for_both:
            titles.append(self._table.title)
        return titles[(self._flips + ahead) % len(titles)] if titles else ""

    def _flip(self) -> None:
        self._flips += 1

    def _accept_name(self) -> None:
        try:
            if self._typed_name:
                self._take_name(checked_name(self._typed_name))
        except BadInput as problem:
            self.refuse(str(problem))
        else:
            self._stop_asking()

    def _take_name(self, name: str) -> None:
        players = self._store.players
        check_is_free(players, name, players.current.id)
        players.rename(players.current, name)
        self._result = self._store.scores.find(self._run.id)
        self._read_scores()

    def _stop_asking(self) -> None:
        self.field = None
        self.stage.ignore_held_key()

    def room(self, terminal: Size) -> Size:
        """As tall as the review, and with the top ten beside it."""
        longest = max(len(pager.lines) for pager in self._pagers.values())
        has_both = bool(longest and self._table.results)
        both = has_both and terminal.columns >= BODY.columns + _PANEL_WIDTH
        more_rows = max(longest + 2 - _PANEL_HEIGHT, 0)
        return Size(BODY.columns + both * _PANEL_WIDTH, USUAL_SCREEN.rows + more_rows)

    def draw(self, canvas: Canvas) -> None:
        upper, lower = canvas.rows(None, BODY.rows - _PANEL_HEIGHT)
        summary, panel, beside = upper.columns(_SUMMARY_WIDTH, _PANEL_WIDTH, None)
        self._has_room_for_both = beside.width > 0
        if not (page := self._page()):
            summary = upper.middle(_SUMMARY_WIDTH, upper.height)
        self._draw_summary(summary.part(1, 0, _SUMMARY_WIDTH - 2, _PANEL_HEIGHT))
        if page in self._pagers:
            self._pagers[page].draw(panel.box(page))
        if self._has_room_for_both or page not in self._pagers:
            table = beside if self._has_room_for_both else panel
            if self._table.results:
                self._table.draw(table.rows(_PANEL_HEIGHT)[0].box(self._table.title))
        if self._follow_up:
            key = " Ctrl-P " if self.field else " P "
            offer = [(key, "gold bold reverse"), (f" {self._follow_up.offer} ", "gold bold")]
            panel.centre_line(panel.height - 1, [(" ", "text"), *offer])
            panel.on_click(0, panel.height - 1, panel.width, 1, "ctrl-p")
        if not self.field:
            self._draw_offers(lower.part(1, 1, lower.width - 2, 2))

    def _draw_offers(self, canvas: Canvas) -> None:
        """The keys for which the footer has no room, and what comes next."""
        x, offers = 0, [("c", "copy the result"), *[("a", "play again")] * bool(self._run.daily)]
        for key, words in offers:
            start, x = x, canvas.line(x, 0, [(f"{key.upper()} ", "accent bold"), (words, "muted")])
            canvas.on_click(start, 0, x - start, 1, key)
            x += 3
        if self._next:
            name = self._next.title if isinstance(self._next, Daily) else "the cards that are due"
            canvas.right(canvas.width, 0, shorten(f"Next: {name}", canvas.width - x), "gold bold")
        elif self._run.daily == today():
            canvas.right(canvas.width, 0, "✓ That is all for today", "good bold")

    def _draw_summary(self, canvas: Canvas) -> None:
        canvas.centre(0, *(("★ Well played ★", "gold bold") if self._is_won else _GAME_OVER))
        for y, row in enumerate(big_text(f"{self._score:,}", canvas), 2):
            canvas.centre(y, row, "gold")
        canvas.centre(6, shorten(self._outcome.headline, canvas.width), "text bold")
        unsaved = self._result and self._store.database.unsaved
        canvas.centre(7, *(("This score is not saved yet", "danger") if unsaved else self._verdict))
        _, facts, name = canvas.rows(9, None, 1)
        self._draw_facts(facts)
        self._draw_name(name)

    def _draw_facts(self, canvas: Canvas) -> None:
        for y, (label, value) in enumerate(self._outcome.facts):
            canvas.put(0, y, label, "muted")
            canvas.right(canvas.width - 1, y, value)

    def _draw_name(self, row: Canvas) -> None:
        if self._result:
            row.put(0, 0, self._name_label, "text bold" if self.field else "muted")
            if self.field:
                self.field.draw(row, row.width - NAME_CELLS - 2, 0, NAME_CELLS + 1)
            else:
                row.right(row.width - 1, 0, shorten(self._result.name, NAME_CELLS))

    def status(self) -> list[tuple[str, str]]:
        return [("Score ", "muted"), (f"{self._score:,}", "text bold")]


_POINTS_END, _WINS_END = 22, 30


class TableEnding(Ending):
    help = """
Each person's score is stored the moment the game ends, under their own name. Someone who sat down
without one can type it here; Esc keeps the one shown.

Wins are counted over all the games that these same players have finished with these options, in
any order of the people's seats. A tie is a win for nobody.

R watches the game again; while you type a name, Ctrl-R does.
"""

    def _start_asking(self) -> None:
        people = [seat for seat in self._outcome.seats if seat.is_person]
        self._numbers = {seat.label: number for number, seat in enumerate(people)}
        self._labels = [seat.label for seat in people]
        self._read_table()
        unnamed = [n for n, seat in enumerate(people) if self._results and not seat.is_named]
        own = own_seat(self._store.players.current.name, people)
        self._host = next((number for number in unnamed if people[number] is own), None)
        self._to_ask = [n for n in unnamed if n != self._host or self._may_ask_own_name()]
        self._ask_next()

    @property
    def _score(self) -> int:
        return max(seat.score for seat in self._outcome.seats)

    def _read_table(self) -> None:
        found = (self._store.scores.find(self._run.id, number) for number in self._numbers.values())
        self._results: list[Result] = [*filter(None, found)] if self._result else []
        self._wins = wins_at_table(self._store, self._results) if self._results else Counter()

    def _ask_next(self) -> None:
        if self._to_ask:
            self._asked = self._to_ask.pop(0)
            label = self._labels[self._asked]
            question = "Your name" if label == "You" else f"{label} is"
            self._ask_name(self._results[self._asked].name, question)

    def _stop_asking(self) -> None:
        super()._stop_asking()
        self._ask_next()

    def _take_name(self, name: str) -> None:
        result, players = self._results[self._asked], self._store.players
        if name == result.name:
            return
        if any(folded(r.name) == folded(name) for r in self._results if r is not result):
            raise BadInput(f"{name} has another seat. Give each person a name of their own.")
        if self._asked == self._host and not players.find(name):
            players.rename(players.current, name)
        self._store.scores.hand_over(result, players.add(name))
        headline = self._outcome.headline.replace(
            f"{self._labels[self._asked]} wins", f"{name} wins"
        )
        self._outcome = self._outcome._replace(headline=headline)
        self._read_table()
        self._read_scores()

    def _name_of(self, seat: Seat) -> str:
        return self._results[self._numbers[seat.label]].name if seat.is_person else seat.label

    def _draw_facts(self, canvas: Canvas) -> None:
        canvas.right(_POINTS_END, 0, "points", "muted")
        if self._results:
            canvas.right(_WINS_END, 0, "wins", "muted")
        seats = sorted(self._outcome.seats, key=lambda seat: (seat.has_left, -seat.score))
        for y, seat in enumerate(seats[: canvas.height - 1], 1):
            style = "gold bold" if seat.has_won else "muted" if seat.has_left else "text"
            name = self._name_of(seat) if self._results else seat.label
            canvas.put(0, y, "★" if seat.has_won else " ", style)
            canvas.put(2, y, shorten(name, NAME_CELLS), style)
            canvas.right(_POINTS_END, y, "left" if seat.has_left else f"{seat.score:,}", style)
            if self._results:
                canvas.right(_WINS_END, y, f"{self._wins[name]:,}", style)

    def _draw_name(self, row: Canvas) -> None:
        if self.field:
            super()._draw_name(row)

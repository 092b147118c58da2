"""A patience on the screen, with undo and the solver. Each game's scene names its own solver."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import ClassVar

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.dialog import Answer, confirm
from arcade.engine.keys import Binding
from arcade.kit.cards import Card
from arcade.kit.text import plural
from arcade.play.game import Game
from arcade.play.game_scene import Host
from arcade.widgets.cards import with_red_cards

from . import flights
from .coach import SolverCoach
from .hand import Hand
from .layout import Layout
from .position import STOCK, Pile
from .rules import Move, Place, Play, Redo, Table, Undo, score
from .search import Solver, is_dead_end
from .table_scene import TableScene
from .view import Marks, add_mouse, draw_piles
from .words import choices_in_words

_LARGEST = Size(170, 54)
_PLAY_OUT_SECONDS = 0.08
_FIRST_LESSON = "Press a pile's key, then its target's. Twice plays the best place."

HELP = """
# Moving
Press a pile's key, then its target's. The same key twice, or a click, plays the best place. You can
also drag, or use the arrows and Enter. The right number of cards moves by itself; for fewer into an
empty column, press - before the target.

U undoes and R redoes, without limit. O starts the same deal over. At a dead end, E ends the game.

# Score
10 for each card home. A win adds 500, and a bonus of 1,000 less 2 for each move. Undone moves still
count; safe cards go home free. There is no clock.

# The coach
Tab asks whether you can still win. After a yes, N makes the next move and P plays the rest out.
After a no, which is a proof, G goes back to the last position known to be winnable. The game is
then kept, but does not rank.
"""
KEYS = """
home: h
pick up, drop: enter
point: left right up down
fewer, more: - +
undo, redo: u r
restart, end: o e
hint, play out: n p
go back: g
"""

_is_dead_end = lru_cache(maxsize=1)(is_dead_end)


class PatienceScene(TableScene):
    solver: ClassVar[Solver]
    coach: SolverCoach
    linger = 1.5

    def __init__(self, game: Game[Table, Move], host: Host) -> None:
        super().__init__(game, host)
        self.coach = SolverCoach(self.solver, self.auto)
        self._playing_out = False
        self._flights: list[flights.Flight] = []

    @property
    def _hint(self) -> Play | None:
        return self.coach.hint(self.state.position)

    @property
    def _is_stuck(self) -> bool:
        return _is_dead_end(self.solver, self.state.position)

    def bindings(self) -> Iterator[Binding]:
        offers = [*self._offers()]
        yield from self.pile_bindings(labelled=bool(self.hand) or not offers)
        shown = not self.hand
        yield from (offer if shown else offer._replace(label="") for offer in offers)
        yield Binding("u z backspace", Undo(), "undo" * shown)
        yield Binding("r y", Redo(), "redo" * (shown and bool(self.state.undone) and not offers))
        yield Binding("o", self._start_over)
        yield Binding("e", partial(self.refuse, "This is no dead end. To give up, press Esc."))
        yield Binding("n p g", partial(self.refuse, "That key needs the coach's answer. Tab asks."))

    def _offers(self) -> Iterator[Binding]:
        """The keys that the coach's answer, or a dead end, calls for."""
        if hint := self._hint:
            yield Binding("n", hint, "next")
            yield Binding("p", partial(self._play_out, hint), "play out")
        elif self.coach.advice and self.coach.advice.turns_back:
            yield Binding("g", Undo(self.coach.advice.turns_back), "go back")
            yield Binding("e", self._ask_to_end, "end the game")
        elif self.coach.advice and self.coach.advice.deal_is_lost:
            yield Binding("e", self._ask_to_end, "end the game")
        elif self._is_stuck:
            yield Binding("o", self._start_over, "start over")
            yield Binding("e", self._ask_to_end, "end the game")

    def show_coach(self, shown: bool) -> None:
        super().show_coach(shown)
        self.hand = self.message = None  # Its answer needs the line; the title says "coached".

    def pause_answers(self) -> list[Answer]:
        answers = super().pause_answers()
        return [*answers[:-2], Answer("Start this deal over", self._start_over), *answers[-2:]]

    def _start_over(self) -> None:
        if self.state.done:
            self.play(Undo(len(self.state.done)))
            self.say("The same deal, from the start. R redoes your moves.", "muted")
        else:
            self.refuse("This is the start of the deal.")

    def _ask_to_end(self) -> None:
        text = "It counts as lost, with the score so far. The review looks for the losing move."
        confirm(self, "End the game?", text, "Yes, end it", self.give_up)

    def _play_out(self, hint: Play) -> None:
        self.play(hint)
        self._playing_out = True

    def before_input(self) -> None:
        super().before_input()
        self._playing_out = False

    def delay(self) -> float | None:
        return _PLAY_OUT_SECONDS if self._playing_out and self._hint else None

    def timed_move(self) -> Move:
        assert self._hint
        return self._hint

    def usual_card(self, pile: Pile) -> Card | None:
        return hint.card if isinstance(hint := self._hint, Place) else None

    def animation(self, before: Table, move: Move) -> float:
        self._flights = flights.flights_between(before, self.state)
        return flights.seconds_for(self._flights) + flights.BOUNCING_SECONDS * self.state.is_over

    def figures(self) -> dict[str, str]:
        table = self.state
        figures = {"Moves": f"{table.moves:,}", "Score": f"{score(table):,}"}
        is_news = table.number and not self.game.options.picks  # A chosen one is in the subtitle.
        return {"Deal": str(table.number)} | figures if is_news else figures

    def room(self, terminal: Size) -> Size:
        return _LARGEST

    def prompt(self) -> str:
        return _FIRST_LESSON if self.state.moves < 3 else ""

    def draw_page(self, page: Canvas) -> None:
        """The coach speaks in the line under the table, since a panel would cover cards."""
        body, line = page.rows(None, 1)
        self.draw(body.filled("felt"))
        line.centre_line(0, with_red_cards(*self.message) if self.message else self._line())

    def draw(self, canvas: Canvas) -> None:
        table, flying = self.state, flights.seconds_for(self._flights)
        layout = Layout.fitting(Size(canvas.width, canvas.height), table.position)
        if self.motion and self.motion.elapsed < flying:
            flights.draw_flying(canvas, layout, self._flights, self.motion.elapsed / flying)
        elif table.is_over:
            draw_piles(canvas, layout, table.position, Marks())
            if self.motion:
                progress = (self.motion.elapsed - flying) / flights.BOUNCING_SECONDS
                flights.draw_bouncing(canvas, layout, table, progress)
            result = f"{score(table):,} points, in {plural(table.moves, 'move')}"
            flights.draw_banner(canvas, "★ You win! ★", result)
        else:
            draw_piles(canvas, layout, table.position, self._marks())
        if not table.is_over:
            release = self.release if self.hand else None
            add_mouse(canvas, layout, table.position, self.press, release)

    def _marks(self) -> Marks:
        position, hint = self.state.position, self._hint
        cursor = self.cursor if self.shows_cursor else None
        if self.hand:
            return Marks(self.hand.cards, self.hand.legal_moves(), cursor)
        if isinstance(hint, Place):
            hand = Hand.taking(position, position.pile_of(hint.card), hint.card)
            return Marks(hand.cards, [hint.to], cursor)
        return Marks((), [STOCK] if hint else [], cursor)

    def _line(self) -> Line:
        if self.state.is_over:
            return []
        if self.hand:
            return with_red_cards(choices_in_words(self.hand))
        if self._playing_out:
            return [("The coach plays it out. Any other key stops it.", "muted")]
        if words := self.coach.says(self.state.position):
            return words
        if self._is_stuck:
            return [("No move is left that leads anywhere.", "danger bold")]
        return [(self.caption(), "muted")]

"""Go Fish's keys and pace."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import LARGE_BODY
from arcade.kit.cards import RANKS
from arcade.kit.codec import decode, encode
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, GameScene, Host
from arcade.widgets.coach_panel import Panel

from . import coach, opponents, rules, view
from .coach import review
from .opponents import Lead, leads
from .rules import NAMES, RULES, YOU, Ask, Booked, Deal, GoFish, Move, Rank, Seat, View

_HELP = """
Collect books: all four cards of a rank. Your books are your score, and whoever has most of the
thirteen wins.

On your turn, ask one player for a rank that you hold. If they have any, they hand over all of
them and you go again. If not, go fish: you draw from the pond, and go again only if you drew the
rank that you asked for.

An empty hand draws one card. Once the pond is dry, a player with no cards is out.

# Asking
Left and right choose a rank, and so does its key: A, 2 to 9, T, J, Q or K. Up and down choose a
player, and Enter asks. Or click a player and a card, then the card again.

# Listen
Whoever asks for a rank has it. The others remember that too, but nobody sees a hidden card. PgUp
and PgDn scroll the log, and Space hurries the others along.

# The coach
Tab lists good asks and their chances, from the log and your own hand alone. Sure things come
first, then likely asks for ranks that you have most of. B makes the first. A coached game is kept,
but does not rank. Coached or not, the ending lists the asks that passed up a sure thing.
"""


_THINKING_SECONDS = 1.5
_HURRIED_SECONDS = 0.4  # once the player is out, and only watches
_KEYS = {"t": "t 1 0"}  # where a rank has more keys than its own


class GoFishScene(GameScene[GoFish, Move]):
    help = _HELP
    large_table = LARGE_BODY
    coach: Coach[GoFish, View, list[Lead]]
    coach_area = view.COACH_AREA

    def __init__(self, game: Game[GoFish, Move], host: Host) -> None:
        super().__init__(game, host)
        self.coach = Coach(coach.question, leads, judge=coach.comment, unit="asks")
        self._chosen = Ask(1, RANKS[0])
        self._log_back = 0  # how many lines the log is scrolled back
        self._log_rows = 0  # as last drawn

    @property
    def selection(self) -> Sequence[Any]:
        return [encode(self._chosen)]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        self._chosen = decode(Ask, saved[0])

    def coach_panel(self) -> Panel:
        return coach.panel(None if self.motion else self.coach.advice, self._choose)

    def delay(self) -> float | None:
        if self.state.turn == YOU:
            return None
        return _THINKING_SECONDS if self.state.hands[YOU] else _HURRIED_SECONDS

    def timed_move(self) -> Move:
        return opponents.next_ask(self.state)

    def cue(self, before: GoFish, move: Move) -> str:
        return "card" if before.hands != self.state.hands else ""

    def animation(self, before: GoFish, move: Move) -> float:
        return 0.4 if before.hands != self.state.hands else 0.0

    def moved(self, before: GoFish, move: Move) -> None:
        if before.turn == YOU:
            self._log_back = 0
        elif self._log_back:  # The lines being read stay where they are.
            self._log_back += len(view.log_entries(self.state.log)) - len(
                view.log_entries(before.log)
            )

    def bindings(self) -> Iterator[Binding]:
        dealt = self.state.is_dealt
        asking = dealt and self.state.is_your_turn
        yield Binding("left", partial(self._step_rank, -1), "rank", when=asking)
        yield Binding("right", partial(self._step_rank, 1), "rank", when=asking)
        for rank in RANKS:
            choose = partial(self._choose_rank, rank)
            yield Binding(_KEYS.get(rank, rank), choose, when=asking, help="rank by name")
        has_choice = asking and len(self._targets()) > 1
        yield Binding("up", partial(self._step_target, -1), "player", when=has_choice)
        yield Binding("down", partial(self._step_target, 1), "player", when=has_choice)
        enter = (
            Binding("enter", self._cursor, "ask") if asking else Binding("enter", Deal(), "deal")
        )
        yield enter._replace(when=asking or not dealt, help="deal, ask")
        yield Binding(
            "b", self._ask_best, "best", when=asking and self.coach.shown, help="coach's ask"
        )
        yield Binding("space", self._hurry, "hurry", when=dealt and not asking)
        for key, lines in (("pgup", 3), ("pgdn", -3)):
            label = "" if asking and key == "pgdn" else "log"
            yield Binding(key, partial(self._scroll, lines), label, when=dealt, help="log")
        yield Binding("wheel-up", partial(self._scroll, 1), when=dealt)
        yield Binding("wheel-down", partial(self._scroll, -1), when=dealt)

    def _hurry(self) -> None:
        self.play(self.timed_move())

    def _targets(self) -> list[Seat]:
        return [seat for seat in self.state.seats[1:] if self.state.hands[seat]]

    @property
    def _cursor(self) -> Ask:
        """The legal ask nearest to the one last chosen."""
        target, place = self._chosen.target, RANKS.index(self._chosen.rank)
        return min(
            rules.legal_asks(self.state.view(YOU)),
            key=lambda ask: (abs(ask.target - target), abs(RANKS.index(ask.rank) - place)),
        )

    def _step_rank(self, step: int) -> None:
        ranks = rules.ranks_in(self.state.hands[YOU])
        self._choose_rank(ranks[(ranks.index(self._cursor.rank) + step) % len(ranks)])

    def _step_target(self, step: int) -> None:
        targets = self._targets()
        self._choose_target(targets[(targets.index(self._cursor.target) + step) % len(targets)])

    def _choose(self, ask: Ask) -> None:
        self._chosen = ask

    def _choose_rank(self, rank: Rank) -> None:
        if rules.of_rank(self.state.hands[YOU], rank):
            self._choose(replace(self._chosen, rank=rank))
        else:
            self.refuse(f"You have no {rules.plural_name(rank)}. Ask for a rank that you hold.")

    def _choose_target(self, seat: Seat) -> None:
        if self.state.hands[seat]:
            self._choose(replace(self._chosen, target=seat))
        else:
            self.refuse(f"{NAMES[seat]} has no cards.")

    def _click_rank(self, rank: Rank) -> None:
        if self.state.is_your_turn and rank == self._cursor.rank:
            self.play(self._cursor)
        else:
            self._choose_rank(rank)

    def _ask_best(self) -> None:
        self._choose(leads(self.state.view(YOU))[0].ask)
        self.play(self._chosen)

    def _scroll(self, lines: int) -> None:
        hidden = len(view.log_entries(self.state.log)) - self._log_rows
        self._log_back = max(min(self._log_back + lines, hidden), 0)

    def figures(self) -> dict[str, str]:
        shown = self.motion.before if self.motion else self.state
        made = sum(isinstance(event, Booked) for event in shown.log)
        return {"Books": f"{made} of {len(RANKS)}"}

    def news(self) -> str:
        return view.prompt(self.state, None) if self.state.is_dealt and not self.motion else ""

    def prompt(self) -> str:
        return "" if self.motion else view.prompt(self.state, self._shown_cursor())

    def _shown_cursor(self) -> Ask | None:
        return self._cursor if self.state.is_your_turn and not self.motion else None

    def draw_page(self, page: Canvas) -> None:
        is_covered = self.panel_on_view() and page.width == self._table_size.columns
        hidden = self.coach_area.bottom - self.coach_area.top if is_covered else 0
        self._log_rows = view.layout_of(page.rows(self._table_size.rows)[0]).log_rows - hidden
        super().draw_page(page)

    def draw(self, canvas: Canvas) -> None:
        controls = view.Controls(
            self._shown_cursor(),
            self._choose_target,
            self._click_rank,
            self._log_rows,
            self._log_back,
        )
        view.draw(canvas, self.state, self.motion, controls)


CODE = Code(RULES, GoFishScene, review)

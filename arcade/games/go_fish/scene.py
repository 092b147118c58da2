"""Go Fish: keys in, picture out."""

from collections.abc import Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.widgets.cards import draw_table
from arcade.kit.cards import RANKS, full_name
from arcade.kit.text import plural
from arcade.play.coach import Coach
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import opponents, picture, review, rules, words
from .events import YOU, Booked, Rank, Seat
from .memory import Lead, leads
from .rules import Ask, GoFish, Move, View

_THINKING_SECONDS = 1.5
_HURRIED_SECONDS = 0.4  # once the player is out, and only watches
_COACH_HEIGHT = 6
_KEYS = {"t": "t 1 0"}  # where a rank has more keys than its own


class GoFishScene(GameScene[GoFish, Move]):
    state_type = GoFish
    coach: Coach[View, list[Lead]]
    reserved = RANKS
    help = """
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
Tab lists three good asks and their chances, from the log and your own hand alone. Sure things come
first, then likely asks for ranks that you have most of. B makes the first. A coached game is kept,
but does not rank.
"""

    @classmethod
    def start(cls, options: Options, seed: int) -> GoFish:
        return rules.start(seed, int(options["opponents"]), options["level"])

    def setup(self) -> None:
        self.coach = Coach(leads)
        self._wish = Ask(1, RANKS[0])
        self._log_back = 0
        self._log_height = 1

    def apply(self, move: Move) -> GoFish:
        return rules.apply(self.state, move)

    def outcome(self) -> Outcome:
        return review.outcome(self.state)

    def review(self) -> Sequence[Line]:
        return review.review(self.state)

    def summary(self) -> str:
        return f"{plural(len(self.state.books(YOU)), 'book')}, {len(self.state.pond)} in the pond"

    @property
    def _is_my_turn(self) -> bool:
        return self.state.turn == YOU and bool(self.state.hands[YOU])

    def question(self) -> View | None:
        return self.state.view(YOU) if self._is_my_turn else None

    def delay(self) -> float | None:
        if self.state.turn == YOU:
            return None
        return _THINKING_SECONDS if self.state.hands[YOU] else _HURRIED_SECONDS

    def timed_move(self) -> Move:
        return opponents.next_ask(self.state)

    def animation(self, before: GoFish, move: Move) -> float:
        return 0.4 if before.hands != self.state.hands else 0.0

    def moved(self, before: GoFish, move: Move) -> None:
        if before.turn == YOU:
            self._log_back = 0
        elif self._log_back:  # The lines being read stay where they are.
            self._log_back += len(words.entries(self.state.log)) - len(words.entries(before.log))

    def bindings(self) -> Iterator[Binding]:
        if not self.state.is_dealt:
            yield Binding("enter", self.does("deal"), "deal")
            return
        if self._is_my_turn:
            yield from self._asking_keys()
        else:
            yield Binding("space", lambda: self.play(self.timed_move()), "hurry")
        for keys, lines in (("pgup", 3), ("pgdn", -3)):
            yield Binding(keys, partial(self._scroll, lines), "" if self._is_my_turn else "log")
        yield Binding("wheel-up", partial(self._scroll, 1))
        yield Binding("wheel-down", partial(self._scroll, -1))

    def _asking_keys(self) -> Iterator[Binding]:
        yield Binding("left", partial(self._step_rank, -1), "rank")
        yield Binding("right", partial(self._step_rank, 1), "rank")
        if len(self._targets()) > 1:
            yield Binding("up", partial(self._step_target, -1), "player")
            yield Binding("down", partial(self._step_target, 1), "player")
        yield Binding("enter", self.does(self._ask), "ask")
        if self.coach.shown:
            yield Binding("b", self._ask_best, "best")
        for rank in RANKS:
            yield Binding(_KEYS.get(rank, rank), partial(self._choose_rank, rank))

    def _targets(self) -> list[Seat]:
        return [seat for seat in self.state.seats[1:] if self.state.hands[seat]]

    @property
    def _ask(self) -> Ask:
        """The cursor: the legal ask nearest to the one last chosen."""
        target, place = self._wish.target, RANKS.index(self._wish.rank)
        return min(
            rules.legal_asks(self.state.view(YOU)),
            key=lambda ask: (abs(ask.target - target), abs(RANKS.index(ask.rank) - place)),
        )

    def _step_rank(self, step: int) -> None:
        ranks = rules.ranks_in(self.state.hands[YOU])
        self._choose_rank(ranks[(ranks.index(self._ask.rank) + step) % len(ranks)])

    def _step_target(self, step: int) -> None:
        targets = self._targets()
        self._choose_target(targets[(targets.index(self._ask.target) + step) % len(targets)])

    def _choose(self, ask: Ask) -> None:
        self._wish = ask

    def _choose_rank(self, rank: Rank) -> None:
        if rules.of_rank(self.state.hands[YOU], rank):
            self._choose(self._wish._replace(rank=rank))
        else:
            self.refuse(f"You have no {words.ranks(rank)}. Ask for a rank that you hold.")

    def _choose_target(self, seat: Seat) -> None:
        if self.state.hands[seat]:
            self._choose(self._wish._replace(target=seat))
        else:
            self.refuse(f"{words.NAMES[seat]} has no cards.")

    def _click_rank(self, rank: Rank) -> None:
        if self._is_my_turn and rank == self._ask.rank:
            self.play(self._ask)
        else:
            self._choose_rank(rank)

    def _ask_best(self) -> None:
        self._choose(leads(self.state.view(YOU))[0].ask)
        self.play(self._wish)

    def _scroll(self, lines: int) -> None:
        hidden = len(words.entries(self.state.log)) - self._log_height
        self._log_back = max(min(self._log_back + lines, hidden), 0)

    def figures(self) -> dict[str, str]:
        made = sum(isinstance(event, Booked) for event in self._shown.log)
        return {"Books": f"{made} of {len(RANKS)}"}

    def prompt(self) -> str:
        game = self.state
        if not game.is_dealt:
            return "Press Enter to deal."
        if self.motion:
            return ""
        if game.is_over:
            return f"{review.headline(game)}."
        drawn = rules.last_catch(game, YOU)
        news = f"You drew the {full_name(drawn)}. " if drawn else ""
        if not self._is_my_turn:
            return f"{news}{words.NAMES[game.turn]}'s turn."
        target, rank = self._ask
        return f"{news}Enter asks {words.NAMES[target]} for {words.ranks(rank)}."

    @property
    def _shown(self) -> GoFish:
        """The table changes when the cards of a move have landed."""
        return self.motion.before if self.motion else self.state

    def draw(self, canvas: Canvas) -> None:
        table, game = draw_table(canvas), self._shown
        ask = self._ask if self._is_my_turn and not self.motion else None
        picture.draw_pond(table, len(game.pond))
        for seat in game.seats[1:]:
            marked = seat == (ask.target if ask else None)
            picture.draw_seat(table, game, seat, marked, partial(self._choose_target, seat))
        picture.draw_talk(table, self.state.log)
        left = picture.SEATS_WIDTH + 1
        self._draw_side(table.part(left, 0, table.width - left, picture.UPPER_HEIGHT))
        picture.draw_own_hand(table, game.hands[YOU], ask.rank if ask else None, self._click_rank)
        picture.draw_own_books(table, game.books(YOU), bool(ask))
        if not self.state.is_dealt:
            table.on_click(0, 0, table.width, table.height, "enter")
        if self.motion:
            picture.draw_passing(table, game, self.state, self.motion.progress)

    def _draw_side(self, canvas: Canvas) -> None:
        top = _COACH_HEIGHT if self.coach.shown else 0
        if self.coach.shown:
            inside = canvas.part(0, 0, canvas.width, top).filled("panel").box("Coach")
            if self.coach.advice and not self.motion:
                picture.draw_advice(inside, self.coach.advice, self._choose)
            else:
                inside.put(0, 1, "Listening to the table.", "muted")
        self._log_height = canvas.height - top - 2
        log = canvas.part(0, top, canvas.width, canvas.height - top)
        picture.draw_log(log, words.entries(self._shown.log), self._log_back)


SCENE = GoFishScene

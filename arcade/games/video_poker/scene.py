"""Video poker: keys in, picture out."""

from collections.abc import Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.widgets.cards import draw_table
from arcade.kit.cards import Cards
from arcade.play.coach import Coach
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import picture, review, rules
from .hands import HAND_SIZE, Kind, kind_of
from .odds import Hold, ranked_holds
from .rules import BET, HANDS, Move, Poker

_SECONDS_A_CARD = 0.1


class VideoPokerScene(GameScene[Poker, Move]):
    state_type = Poker
    coach: Coach[Cards, tuple[Hold, ...]]
    help = """
Make the best poker hand you can. You have 200 coins and 40 hands, and each hand costs five. The
coins you end with are your score.

Enter deals five cards from a fresh deck. Hold the ones you want with 1 to 5, and Enter replaces
the rest. The table pays for each of your five coins, so two pair brings back ten.

# The hands
  Royal flush      10 J Q K A of one suit
  Straight flush   five in a row, of one suit
  Four of a kind   four of one rank
  Full house       three of a rank, and a pair
  Flush            five of one suit
  Straight         five in a row; ace high or low
  Three of a kind  three of one rank
  Two pair         any two pairs
  Jacks or better  a pair of J, Q, K or A

# The coach
Tab ranks the holds by what a coin brings back, on average over every possible draw. B takes the
best. A coached game is kept, but does not rank.

Coached or not, the ending shows how many of your holds were the best, and what the others cost.
"""

    @classmethod
    def start(cls, options: Options, seed: int) -> Poker:
        return Poker(seed)

    def setup(self) -> None:
        self.coach = Coach(ranked_holds)
        self._cursor = 0

    def apply(self, move: Move) -> Poker:
        return rules.apply(self.state, move)

    def outcome(self) -> Outcome:
        return review.outcome(self.state)

    def review(self) -> Sequence[Line]:
        return review.review(self.state)

    def summary(self) -> str:
        return f"hand {self.state.hand_number} of {HANDS}, {self.state.coins:,} coins"

    def score_can_fall(self) -> bool:
        return True

    def question(self) -> Cards | None:
        return self.state.deal.cards if self.state.deal else None

    def animation(self, before: Poker, move: Move) -> float:
        if isinstance(move, tuple):
            return 0.0
        return _SECONDS_A_CARD * (HAND_SIZE - len(before.deal.held if before.deal else ()))

    def bindings(self) -> Iterator[Binding]:
        deal = self.state.deal
        for place in range(HAND_SIZE):
            yield Binding(str(place + 1), partial(self._toggle, place), "hold" if deal else "")
        if not deal:
            yield Binding("enter", self.does("deal"), "deal")
            return
        yield Binding("left", partial(self._move_cursor, -1), "move")
        yield Binding("right", partial(self._move_cursor, 1), "move")
        yield Binding("space", partial(self._toggle, self._cursor), "hold")
        yield Binding("enter", self.does("draw"), "draw")
        if self.coach.shown:
            yield Binding("b", lambda: self.play(ranked_holds(deal.cards)[0].cards), "best")

    def _move_cursor(self, step: int) -> None:
        self._cursor = (self._cursor + step) % HAND_SIZE

    def _toggle(self, place: int) -> None:
        deal, self._cursor = self.state.deal, place
        self.play(tuple({*deal.held} ^ {deal.cards[place]}) if deal else ())

    def _settled(self) -> Poker:
        """The state that the figures show: a win is not told until its cards have landed."""
        return self.motion.before if self.motion and self.motion.move == "draw" else self.state

    def figures(self) -> dict[str, str]:
        poker = self._settled()
        return {"Hand": f"{poker.hand_number} of {HANDS}", "Coins": f"{poker.coins:,}"}

    def prompt(self) -> str:
        if self.state.deal:
            return "Hold the cards you want to keep, then draw."
        return "" if self.motion or self.state.is_over else f"Enter bets {BET} coins and deals."

    def draw(self, canvas: Canvas) -> None:
        table = draw_table(canvas)
        self._draw_machine(table.part(0, 0, picture.MACHINE_WIDTH, table.height))
        left = picture.MACHINE_WIDTH + 1
        self._draw_side(table.part(left, 0, table.width - left, table.height))

    def _draw_machine(self, canvas: Canvas) -> None:
        deal, played = self.state.deal, self.state.played
        cards: Cards = ()
        held: Cards = ()
        if deal:
            cards, held = deal.cards, deal.held
        elif played:
            cards, held = played[-1].final, played[-1].held
        made = kind_of(cards) if cards and not self.motion else Kind.NOTHING
        picture.draw_pay_table(canvas, made)
        progress = self.motion.progress if self.motion else 1.0
        picture.draw_cards(canvas, cards or [None] * HAND_SIZE, held, progress)
        if deal:
            picture.draw_buttons(canvas, cards, held, self._cursor)
        else:
            picture.draw_last_hold(canvas, cards, held)
        if not self.motion:
            canvas.centre(canvas.height - 1, *self._result(made))

    def _result(self, made: Kind) -> tuple[str, str]:
        if self.state.deal:
            return (f"Dealt: {made.title.lower()}" if made.value else ""), "text"
        if not self.state.played:
            return "Press Enter to deal", "text bold"
        if not made.value:
            return "No win", "text"
        return f"★ {made.title} pays {BET * made.value:,} coins ★", "gold bold"

    def _draw_side(self, canvas: Canvas) -> None:
        if not self.coach.shown:
            picture.draw_coins(canvas, self._settled().coins, self._settled().played)
            return
        inside = canvas.filled("panel").box("Coach")
        deal, played = self.state.deal, self.state.played
        if not deal:
            picture.draw_verdict(inside, played[-1] if played and self.run.coached else None)
        elif self.coach.advice and not self.motion:
            picture.draw_advice(inside, self.coach.advice, deal.held, self.play)


SCENE = VideoPokerScene

"""Video poker's keys and pace."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.families.drills.rules import History
from arcade.families.drills.sheet import Sheet, SheetScene
from arcade.kit.cards import Cards
from arcade.kit.codec import decode
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host
from arcade.widgets.coach_panel import Panel

from . import coach, view
from .coach import review
from .hands import HAND_SIZE
from .list_sheet import ListSheet, weak_spots
from .odds import Worth, ranked_holds
from .rules import BET, HANDS, RULES, Deal, Draw, Hold, Move, Poker

_HELP = """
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

# Learning
C shows a short list of holds to learn, with how often you miss each. Set the option Coach to
"after each move" to be corrected as you play, or take the Drill tab in the menu.
"""


_SECONDS_A_CARD = 0.1


class HoldPicker:
    """The keys that choose which cards to hold, at the table and in the drill."""

    def __init__(self, hold: Callable[[Cards], None]) -> None:
        self.cursor = 0
        self._hold = hold

    def bindings(self, cards: Cards, held: Cards) -> Iterator[Binding]:
        """They do nothing while there are no cards."""
        toggle, dealt = partial(self._toggle, cards, held), bool(cards)
        for place in range(HAND_SIZE):
            key = str(place + 1)
            yield Binding(key, partial(toggle, place), "hold", when=dealt, help="hold a card")
        yield Binding("left", partial(self._move, -1), when=dealt, help="move")
        yield Binding("right", partial(self._move, 1), when=dealt, help="move")
        yield Binding("space", partial(toggle, self.cursor), when=dealt, help="hold")

    def _move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % HAND_SIZE

    def _toggle(self, cards: Cards, held: Cards, place: int) -> None:
        self.cursor = place
        self._hold(tuple(card for card in cards if (card in held) != (card == cards[place])))


class VideoPokerScene(SheetScene[Poker, Move]):
    help = _HELP
    coach: Coach[Poker, Cards, tuple[Worth, ...]]
    sheet_name = "list"

    def __init__(self, game: Game[Poker, Move], host: Host) -> None:
        super().__init__(game, host)
        self.coach = Coach(
            coach.question, self._ranked, eager=True, judge=coach.judge, unit="coins"
        )
        self._picker = HoldPicker(lambda held: self.play(Hold(held)))

    @property
    def selection(self) -> Sequence[Any]:
        return [self._picker.cursor]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        self._picker.cursor = decode(int, saved[0])

    def _ranked(self, cards: Cards) -> tuple[Worth, ...]:
        return ranked_holds(cards, self.state.pay_table)

    def sheet(self, history: History) -> Sheet:
        """It points at the line for the hand on the table, as that was dealt."""
        poker = self.state
        dealt = poker.hand.cards if poker.hand else poker.played[-1].dealt if poker.played else ()
        return ListSheet(poker.pay_table, history, dealt)

    def coach_panel(self) -> Panel:
        if self.motion and self.state.hand:
            return Panel()  # It would name cards that are still face down.
        return coach.panel(self.state, self.coach.advice)

    def table_keys(self) -> Iterator[Binding]:
        hand = self.state.hand
        cards, held = (hand.cards, hand.held) if hand else ((), ())
        yield from self._picker.bindings(cards, held)
        yield Binding("1 2 3 4 5", Hold(()), when=not hand)  # It is refused, with the reason.
        yield Binding(
            "enter", Draw() if hand else Deal(), "draw" if hand else "deal", help="deal, draw"
        )
        is_advised = bool(hand) and self.coach.shown
        yield Binding(
            "b", partial(self._hold_best, cards), "best", when=is_advised, help="coach's hold"
        )

    def _hold_best(self, cards: Cards) -> None:
        self.play(Hold(self._ranked(cards)[0].cards))

    def cue(self, before: Poker, move: Move) -> str:
        return "card" if isinstance(move, Hold) else "deal"

    def animation(self, before: Poker, move: Move) -> float:
        if isinstance(move, Hold):
            return 0.0
        return _SECONDS_A_CARD * (HAND_SIZE - len(before.hand.held if before.hand else ()))

    def figures(self) -> dict[str, str]:
        poker = view.settled(self.state, self.motion)
        return {"Hand": f"{poker.hand_number} of {HANDS}", "Coins": f"{poker.coins:,}"}

    def prompt(self) -> str:
        if self.state.hand:
            return "Hold the cards you want to keep, then draw."
        return "" if self.motion or self.state.is_over else f"Enter bets {BET} coins and deals."

    def draw(self, canvas: Canvas) -> None:
        self.coach_area = view.coach_area(canvas)
        view.draw(canvas, self.state, self.motion, self._picker.cursor)


CODE = Code(RULES, VideoPokerScene, review, weak_spots=weak_spots)

"""Blackjack's keys, its pace, and the computer that plays it alone."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.families.drills.rules import History
from arcade.families.drills.sheet import Sheet, SheetScene
from arcade.kit.codec import decode
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host
from arcade.widgets.chips import BetPicker
from arcade.widgets.coach_panel import Panel

from . import coach, rules, view
from .chart import cell_of
from .chart_sheet import ChartSheet, weak_spots
from .coach import Answers, Question, review
from .hands import Action, total
from .odds import advise
from .rules import ROUNDS, RULES, Act, Blackjack, Deal, DealerStep, Move, Phase

_HELP = """
Get closer to 21 than the dealer, without going over. Pictures count 10. An ace counts 11 if that
fits (the total is then "soft"), and otherwise 1.

# Chips
You have 1,000 chips and 25 hands, and your chips at the end are your score. Set a bet of 10 to 100
with the arrows or the digits; Enter deals. A win pays even money, and a tie returns the stake.
Blackjack, 21 in your first two cards, pays 3 to 2, or at a worse table 6 to 5.

# Moves
  H  hit        take a card
  S  stand      take no more
  D  double     twice the stake, one last card
  P  split      make two hands of a pair
  R  surrender  give up the hand for half

You can split to four hands, and double after a split unless the table forbids it. Aces split once
and get one card each. 21 after a split is no blackjack.

# The dealer
He shows one card, and peeks for blackjack before you play. He draws to 16 and stands on 17, a soft
one too unless the option says otherwise. When he shows an ace you can insure for half your bet,
which pays 2 to 1 if he has blackjack.

# Duel
No bets, and only hit or stand. 21 wins at once, yours before his. Otherwise the dealer draws until
he beats you or busts, so there are no ties. Each win is a point.

# The coach
Tab shows what each move gains on average for every chip bet. The coach sees only this hand and the
upcard. With or without it, the ending lists your mistakes and what they cost.

# Learning
C shows the chart of best moves for this table, with how often you miss each. Set the option Coach
to "after each move" to be corrected as you play, or take the Drill tab in the menu.
"""


_KEYS = {
    Action.HIT: "h",
    Action.STAND: "s",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
    Action.INSURE: "y i",
    Action.DECLINE: "n",
}
_DEALER_SECONDS, _HURRIED_SECONDS, _COMPUTER_SECONDS = 0.45, 0.04, 1.2
_COMPUTER_STANDS_ON = 16  # in a duel


class BlackjackScene(SheetScene[Blackjack, Move]):
    help = _HELP
    coach: Coach[Blackjack, Question, Answers]

    def __init__(self, game: Game[Blackjack, Move], host: Host) -> None:
        super().__init__(game, host)
        self._is_demo = game.options.is_demo
        unit = "wins" if self.state.house.duel else "chips"
        self.coach = Coach(coach.question, coach.think, eager=True, judge=coach.judge, unit=unit)
        self.coach.shown = self._is_demo and not self.state.house.duel
        self._picker = BetPicker(self.state.bet)
        self._hurried = self._shuffled = False

    @property
    def selection(self) -> Sequence[Any]:
        return [self._picker.wanted]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        self._picker.wanted = decode(int, saved[0])

    def coach_panel(self) -> Panel:
        return coach.panel(self.state, self.coach.advice)

    def sheet(self, history: History) -> Sheet:
        """It points at the choice to be made, or else at the last one."""
        game = self.state
        faced = rules.situation(game) or (game.turns[-1].situation if game.turns else None)
        return ChartSheet(game.house, history, cell_of(faced) if faced else None)

    def table_keys(self) -> Iterator[Binding]:
        is_betting = self._is_players_turn and self.state.phase is Phase.BET
        has_stakes = not self.state.house.duel
        yield from self._picker.bindings(self.state.chips, "bet", when=is_betting and has_stakes)
        yield from self._buttons()

    def _buttons(self) -> Iterator[Binding]:
        """A move that is not allowed has no label, but its key still says why."""
        has_hand = self._is_players_turn and self.state.phase is not Phase.BET
        yield self._enter()._replace(when=not has_hand, help="deal, hurry")
        for action, keys in _KEYS.items():
            label = "" if rules.objection(self.state, action) else action
            yield Binding(keys, Act(action), label, when=has_hand, help=action)

    def _enter(self) -> Binding:
        if self._is_demo:
            pace = "slower" if self._hurried else "faster"
            return Binding("enter space", partial(self._hurry, not self._hurried), pace)
        if self.state.is_dealers_turn:
            return Binding("enter space", partial(self._hurry, True), "faster")
        return Binding("enter space", self._deal(), "deal")

    @property
    def _is_players_turn(self) -> bool:
        return not (self._is_demo or self.state.is_dealers_turn)

    def _deal(self) -> Deal:
        return Deal(self._picker.bet(self.state.chips))

    def _hurry(self, hurried: bool) -> None:
        self._hurried = hurried

    def moved(self, before: Blackjack, move: Move) -> None:
        if self._hurried and self.state.phase is Phase.BET and not self._is_demo:
            self._hurried = False
            self.stage.ignore_held_key()  # The Enter that hurried must not also place a bet.
        if isinstance(move, Deal):
            self._picker.follow(move.bet, before.chips)
        self._shuffled = self.state.shuffles > before.shuffles

    def delay(self) -> float | None:
        if self.coach.thinking:
            return None  # The dealer waits, so that the ending never has to.
        if self._is_players_turn:
            return None
        if self._hurried:
            return _HURRIED_SECONDS
        return _DEALER_SECONDS if self.state.is_dealers_turn else _COMPUTER_SECONDS

    def timed_move(self) -> Move:
        if self.state.is_dealers_turn:
            return DealerStep()
        if not (situation := rules.situation(self.state)):
            return self._deal()
        if self.state.house.duel:
            return Act(Action.HIT if total(situation.hand) < _COMPUTER_STANDS_ON else Action.STAND)
        return Act(next(iter(advise(situation))))  # The coach has just left it in the cache.

    def cue(self, before: Blackjack, move: Move) -> str:
        return (
            "" if self.state.shoe == before.shoe else "deal" if isinstance(move, Deal) else "card"
        )

    def animation(self, before: Blackjack, move: Move) -> float:
        if self._hurried or self.state.shoe == before.shoe:
            return 0
        return 0.45 if isinstance(move, Deal) else 0.22

    def figures(self) -> dict[str, str]:
        chips = {} if self.state.house.duel else {"Chips": f"{self.state.chips:,}"}
        return {"Hand": f"{self.state.round} of {ROUNDS}", **chips}

    def news(self) -> str:
        return self.prompt() if self.state.phase is Phase.BET and self.state.rounds else ""

    def prompt(self) -> str:
        game = self.state
        if self._shuffled:
            return "The dealer has shuffled."
        if self._is_demo:
            how = f"hits below {_COMPUTER_STANDS_ON}" if game.house.duel else "follows the coach"
            return f"The computer plays, and {how}."
        return view.prompt(game)

    def draw(self, canvas: Canvas) -> None:
        self.coach_area = view.coach_area(self.state, canvas)
        game, felt = self.state, view.draw(canvas, self.state, self.motion)
        if self.game.is_watched:
            view.draw_actions_taken(felt, game)
        elif not (game.is_dealers_turn or game.is_over):
            view.draw_controls(felt, game, self._picker, [*self._buttons()])


CODE = Code(RULES, BlackjackScene, review, weak_spots=weak_spots)

"""Blackjack's keys, its pace, and the computer that plays it alone."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.widgets.cards import draw_table
from arcade.engine.widgets.chips import SIDE, BetPicker, draw_buttons
from arcade.kit.text import plural
from arcade.play.coach import Coach
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import picture, review, rules
from .hands import ACE, TEN, House, Move, Situation, is_natural, total, values
from .odds import Advice, advise
from .picture import Arrival
from .rules import Action, Deal, DealerStep
from .state import ROUNDS, Blackjack, Phase, Result

_HELP = """
Get closer to 21 than the dealer, without going over. Pictures count 10. An ace counts 11 if that
fits (the total is then "soft"), and otherwise 1.

# Chips
You have 1,000 chips and 25 hands, and your chips at the end are your score. Set a bet of 10 to 100
with the arrows or the digits; Enter deals. A win pays even money, and a tie returns the stake.
Blackjack, 21 in your first two cards, pays 3 to 2.

# Moves
  H  hit        take a card
  S  stand      take no more
  D  double     twice the stake, one last card
  P  split      make two hands of a pair
  R  surrender  give up the hand for half

You can split to four hands, and double after a split. Aces split once and get one card each. 21
after a split is no blackjack.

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
"""

_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
    Move.INSURE: "y i",
    Move.DECLINE: "n",
}
_DEALER_SECONDS, _HURRIED_SECONDS, _COMPUTER_SECONDS = 0.45, 0.04, 1.2
_COMPUTER_STANDS_ON = 16  # in a duel
_CONTROLS_Y = 17


def _think(situations: tuple[Situation, ...]) -> Mapping[Situation, Advice]:
    return {situation: advise(situation) for situation in situations}


class BlackjackScene(GameScene[Blackjack, Action]):
    state_type = Blackjack
    help = _HELP
    reserved = "hsdpryin"
    coach: Coach[tuple[Situation, ...], Mapping[Situation, Advice]]

    @classmethod
    def start(cls, options: Options, seed: int) -> Blackjack:
        duel = options["rules"] == "duel"
        return rules.start(House(int(options["decks"]), options["hit-soft-17"] == "on", duel), seed)

    def setup(self) -> None:
        self.coach = Coach(_think, eager=True)
        self.coach.shown = self.is_demo() and not self.state.house.duel
        self._picker = BetPicker(self.state.bet)
        self._hurried = self._shuffled = False

    def apply(self, move: Action) -> Blackjack:
        return review.graded(rules.apply(self.state, move), self.coach.advice or {})

    def score_can_fall(self) -> bool:
        return not self.state.house.duel

    def is_demo(self) -> bool:
        return self.run.options["auto"] == "on"

    def outcome(self) -> Outcome:
        return review.outcome(self.state)

    def review(self) -> Sequence[Line]:
        return review.review(self.state)

    def summary(self) -> str:
        game = self.state
        score = plural(review.wins(game), "win") if game.house.duel else plural(game.chips, "chip")
        return f"hand {game.round} of {ROUNDS}, {score}"

    def question(self) -> tuple[Situation, ...] | None:
        """The present choice, and any that was made before the coach had its answer."""
        choices = [*review.ungraded(self.state), rules.situation(self.state)]
        return tuple(choice for choice in choices if choice) or None

    def _advice(self) -> Advice | None:
        situation = rules.situation(self.state)
        return (self.coach.advice or {}).get(situation) if situation else None

    # Keys.

    def bindings(self) -> Iterator[Binding]:
        if self.is_demo():
            pace = "slower" if self._hurried else "faster"
            yield Binding("enter space", partial(self._hurry, not self._hurried), pace)
        elif self._dealers_turn:
            yield Binding("enter space", partial(self._hurry, True), "faster")
        elif self.state.phase is Phase.BET:
            if not self.state.house.duel:
                yield from self._picker.bindings(self.state.chips, "bet")
            yield Binding("enter space", self.does(self._deal()), "deal")
        else:
            for move, keys in _KEYS.items():
                label = "" if rules.objection(self.state, move) else move
                yield Binding(keys, self.does(move), label)

    def _deal(self) -> Deal:
        return Deal(self._picker.bet(self.state.chips))

    def _hurry(self, hurried: bool) -> None:
        self._hurried = hurried

    def moved(self, before: Blackjack, move: Action) -> None:
        if self._hurried and self.state.phase is Phase.BET and not self.is_demo():
            self._hurried = False
            self.stage.ignore_held_key()  # The Enter that hurried must not also place a bet.
        self._shuffled = self.state.shuffles > before.shuffles

    # Time.

    @property
    def _dealers_turn(self) -> bool:
        return self.state.phase in (Phase.REVEAL, Phase.DEALER)

    def delay(self) -> float | None:
        if self.coach.thinking:
            return None  # So every decision has its verdict by the end of the round.
        if not (self._dealers_turn or self.is_demo()):
            return None
        if self._hurried:
            return _HURRIED_SECONDS
        return _DEALER_SECONDS if self._dealers_turn else _COMPUTER_SECONDS

    def timed_move(self) -> Action:
        if self._dealers_turn:
            return DealerStep()
        if not (situation := rules.situation(self.state)):
            return self._deal()
        if self.state.house.duel:
            return Move.HIT if total(situation.hand) < _COMPUTER_STANDS_ON else Move.STAND
        return next(iter(advise(situation)))  # The coach has just left it in the cache.

    def animation(self, before: Blackjack, move: Action) -> float:
        if self._hurried or self.state.shoe == before.shoe:
            return 0
        return 0.45 if isinstance(move, Deal) else 0.22

    # The picture.

    def figures(self) -> dict[str, str]:
        chips = {} if self.state.house.duel else {"Chips": f"{self.state.chips:,}"}
        return {"Hand": f"{self.state.round} of {ROUNDS}", **chips}

    def prompt(self) -> str:
        game = self.state
        if self._shuffled:
            return "The dealer has shuffled."
        if self.is_demo():
            how = f"hits below {_COMPUTER_STANDS_ON}" if game.house.duel else "follows the coach"
            return f"The computer plays, and {how}."
        if game.phase is Phase.INSURANCE:
            return f"Insure for {game.bet // 2}? It pays 2 to 1 if the dealer has blackjack."
        if game.phase is Phase.BET:
            return _verdict(game)
        if game.active is None:
            return "The dealer's turn."
        if len(game.hands) > 1:
            return f"Play the marked hand, {game.active + 1} of {len(game.hands)}."
        peeked = values(game.dealer)[0] in (ACE, TEN)
        return "The dealer has peeked, and has no blackjack." if peeked else "Your move."

    def draw(self, canvas: Canvas) -> None:
        game, motion, felt = self.state, self.motion, draw_table(canvas)
        canvas.centre(0, f" {picture.house_rules(game)} ", "gold on felt")
        if self.coach.shown:
            picture.draw_advice(felt, game, self._advice())
        else:
            picture.draw_shoe(felt, game)
        picture.draw_purse(felt, game)
        arrival = Arrival.of(game)
        if motion:
            arrival = Arrival.after(motion.before, motion.move, motion.progress)
        picture.draw_cards(felt, game, arrival)
        if self.is_demo():
            moves = [decision.move for decision in game.decisions if decision.round == game.round]
            felt.centre(_CONTROLS_Y, ", ".join(moves[-6:]).capitalize(), "gold bold")
        elif not (self._dealers_turn or self.state.is_over):
            self._draw_controls(felt)

    def _draw_controls(self, felt: Canvas) -> None:
        buttons = [binding for binding in self.bindings() if binding.label not in ("", "bet")]
        if self.state.phase is Phase.BET and not self.state.house.duel:
            self._picker.draw(felt, 1, _CONTROLS_Y, self.state.chips)
            felt = felt.part(picture.PLAY_WIDTH, 0, SIDE.columns, felt.height)
        draw_buttons(felt, _CONTROLS_Y, buttons)


def _verdict(game: Blackjack) -> str:
    """How the last round went."""
    if not game.rounds:
        return "Enter deals." if game.house.duel else "Set your bet. Enter deals."
    net, results = game.rounds[-1]
    if game.house.duel:
        return "You win the duel." if Result.WIN in results else "The dealer wins the duel."
    his = "The dealer has blackjack. " if is_natural(values(game.dealer)) else ""
    gain = f"You {'win' if net > 0 else 'lose'} {abs(net)}." if net else "You break even."
    broke = " That leaves too few chips for a bet." if game.is_broke else ""
    return his + gain + broke


SCENE = BlackjackScene

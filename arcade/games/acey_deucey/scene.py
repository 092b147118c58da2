"""Acey Deucey's keys and words."""

from collections.abc import Iterator, Sequence

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.widgets.cards import draw_table
from arcade.engine.widgets.chips import BetPicker, draw_buttons, gain_style
from arcade.kit.cards import RANK_NAMES
from arcade.kit.text import plural
from arcade.play.coach import Coach
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import picture, review, rules
from .odds import Odds, odds
from .rules import ROUNDS, AceyDeucey, Call, Deal, Move, Round

_HELP = """
Two cards are dealt, the lower first. Will the third fall between them? Call Y for yes or N for no.
Each right call is a point, and a game has twenty rounds.

Aces are low and kings are high. A card of the same rank as either of the two is not between them.
Every round comes from a full deck, and a pair is dealt again.

# The spread
It is the high card less the low one: 4 and jack have a spread of 7, with six ranks between them.
An option hides it.

# For stakes
You have 1,000 chips. Bet 10 to 100 that the card falls between, at even money, or pass. A match
loses. Set the bet with the arrows or the digits. Your chips at the end are your score.

# The coach
Tab shows the exact odds: four cards for each rank between, out of the 50 that you have not seen.
"""


class AceyDeuceyScene(GameScene[AceyDeucey, Move]):
    state_type = AceyDeucey
    help = _HELP
    coach: Coach[int, Odds]

    @classmethod
    def start(cls, options: Options, seed: int) -> AceyDeucey:
        return AceyDeucey(seed, stakes=options["rules"] == "stakes")

    def setup(self) -> None:
        self.coach = Coach(odds)
        bets = [abs(played.net) for played in self.state.called if played.net]
        self._picker = BetPicker(bets[-1] if bets else 0)

    def apply(self, move: Move) -> AceyDeucey:
        return rules.apply(self.state, move)

    def outcome(self) -> Outcome:
        return review.outcome(self.state)

    def review(self) -> Sequence[Line]:
        return review.review(self.state)

    def summary(self) -> str:
        score = plural(self.state.score, "chip" if self.state.stakes else "win")
        return f"round {self.state.round} of {ROUNDS}, {score}"

    def score_can_fall(self) -> bool:
        return self.state.stakes

    def question(self) -> int | None:
        return self.state.open.spread if self.state.open else None

    def bindings(self) -> Iterator[Binding]:
        if self.state.open and self.state.stakes:
            yield from self._picker.bindings(self.state.chips, "stake")
        yield from self._choices()

    def _choices(self) -> Iterator[Binding]:
        """Enter only ever deals, so holding it down stakes nothing."""
        if not self.state.open:
            yield Binding("enter space", self.does(Deal()), "deal")
        elif self.state.stakes:
            bet = self._picker.bet(self.state.chips)
            yield Binding("y b", self.does(Call(True, bet)), f"bet {bet}")
            yield Binding("n p", self.does(Call(False)), "pass")
        else:
            yield Binding("y", self.does(Call(True)), "yes, between")
            yield Binding("n", self.does(Call(False)), "no")

    def animation(self, before: AceyDeucey, move: Move) -> float:
        return 0.4 if isinstance(move, Deal) else 0.3

    def figures(self) -> dict[str, str]:
        return {"Round": f"{self.state.round} of {ROUNDS}"}

    def prompt(self) -> str:
        game = self.state
        if not game.rounds:
            return "Aces are low and kings are high. Enter deals."
        played = game.rounds[-1]
        low, high = RANK_NAMES[played.low[0]], RANK_NAMES[played.high[0]]
        if game.open:
            again = "A pair came first, and was dealt again. " if played.pairs else ""
            return f"{again}Will it fall between {low} and {high}?"
        return "" if self.motion else f"The {RANK_NAMES[played.third[0]]} {_fall(played)}."

    def draw(self, canvas: Canvas) -> None:
        game, felt, landed = self.state, draw_table(canvas), self._landed()
        rule = (
            "Between pays even money · A match loses" if game.stakes else "A match is not between"
        )
        canvas.centre(0, f" Ace low, king high · {rule} ", "gold on felt")
        played = game.rounds[-1] if game.rounds else None
        picture.draw_tally(felt, self.motion.before if self.motion else game)
        if self.coach.shown:
            picture.draw_advice(felt, game, self.coach.advice)
        else:
            picture.draw_deck(felt)
        spread_shown = landed >= 2 and self.run.options["hide-spread"] == "off"
        picture.draw_scale(felt, played if spread_shown else None, third=landed == 3)
        picture.draw_cards(felt, played, landed)
        table = felt.part(0, 0, picture.PLAY_WIDTH, felt.height)
        if played and landed == 3:
            table.centre(14, *_result(played, game.stakes))
        elif game.open and game.stakes:
            self._picker.draw(felt, 3, 15, game.chips)
        if not self.state.is_over:
            draw_buttons(table, 17, list(self._choices()))

    def _landed(self) -> float:
        """How many of the three cards have arrived."""
        progress = self.motion.progress if self.motion else 1
        if self.state.open:
            return 2 * progress
        return 2 + progress if self.state.rounds else 0


def _fall(played: Round) -> str:
    if played.is_match:
        return "is a match, which is not between"
    return "falls between" if played.is_between else "falls outside"


def _result(played: Round, stakes: bool) -> tuple[str, str]:
    assert played.call
    if not stakes:
        said = f"You said {'yes' if played.call.between else 'no'}"
        return (
            (f"✓ {said}: right", "good bold")
            if played.is_right
            else (f"✗ {said}: wrong", "danger bold")
        )
    words = f"You {'win' if played.net > 0 else 'lose'} {abs(played.net)}"
    return words if played.net else "You passed", gain_style(played.net)


SCENE = AceyDeuceyScene

"""Acey Deucey's keys and pace."""

from collections.abc import Iterator, Sequence
from typing import Any

from arcade.engine.canvas import Area, Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import LARGE_BODY
from arcade.kit.codec import decode
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, GameScene, Host
from arcade.widgets.chips import BetPicker
from arcade.widgets.coach_panel import Panel

from . import coach, view
from .coach import Odds, odds, review
from .options import AceyDeuceyOptions
from .rules import ROUNDS, RULES, AceyDeucey, Call, Deal, Move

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
    help = _HELP
    large_table = LARGE_BODY
    coach_area = Area(54, 1, 78, 9)
    coach: Coach[AceyDeucey, int, Odds]

    def __init__(self, game: Game[AceyDeucey, Move], host: Host) -> None:
        super().__init__(game, host)
        unit = "chips" if self.state.stakes else "wins"
        self.coach = Coach(coach.question, odds, judge=coach.judge, unit=unit)
        self._options = AceyDeuceyOptions(game.run.options)
        bets = [abs(played.net) for played in self.state.called if played.net]
        self._picker = BetPicker(bets[-1] if bets else 0)

    @property
    def selection(self) -> Sequence[Any]:
        return [self._picker.wanted]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        self._picker.wanted = decode(int, saved[0])

    def coach_panel(self) -> Panel:
        return coach.panel(self.state, self.coach.advice)

    def bindings(self) -> Iterator[Binding]:
        is_betting = bool(self.state.open) and self.state.stakes
        yield from self._picker.bindings(self.state.chips, "stake", when=is_betting)
        yield from self._buttons()

    def _buttons(self) -> Iterator[Binding]:
        """Enter only ever deals, so holding it down stakes nothing."""
        is_open = bool(self.state.open)
        if self.state.stakes:
            bet = self._picker.bet(self.state.chips)
            yes, no = (
                Binding("y b", Call(True, bet), f"bet {bet}"),
                Binding("n p", Call(False), "pass"),
            )
        else:
            yes, no = Binding("y", Call(True), "yes, between"), Binding("n", Call(False), "no")
        yield Binding("enter space", Deal(), "deal", when=not is_open)
        yield yes._replace(when=is_open, help="yes, or bet")
        yield no._replace(when=is_open, help="no, or pass")

    def moved(self, before: AceyDeucey, move: Move) -> None:
        if isinstance(move, Call):
            self._picker.follow(move.bet, before.chips)

    def cue(self, before: AceyDeucey, move: Move) -> str:
        return "deal" if isinstance(move, Deal) else "card"

    def animation(self, before: AceyDeucey, move: Move) -> float:
        return 0.4 if isinstance(move, Deal) else 0.3

    def figures(self) -> dict[str, str]:
        return {"Round": f"{self.state.round} of {ROUNDS}"}

    def news(self) -> str:
        return self.prompt() if self.state.rounds else ""

    def prompt(self) -> str:
        return "" if self.motion and not self.state.open else view.prompt(self.state)

    def draw(self, canvas: Canvas) -> None:
        felt = view.draw(canvas, self.state, self.motion, hide_spread=self._options.hide_spread)
        if not (self.state.is_over or self.game.is_replay):
            view.draw_controls(felt, self.state, self._picker, [*self._buttons()])


CODE = Code(RULES, AceyDeuceyScene, review)

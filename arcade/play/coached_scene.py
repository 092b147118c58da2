"""The coach's side of a game's screen: Tab, the verdict after a move, and the `coached` mark."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic

from arcade.engine.canvas import Area
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.options import CoachOptions
from arcade.play.review import Decision, price
from arcade.play.rules import Move, State
from arcade.widgets.coach_panel import Note, Panel

_UNRANKED = "With the coach's help this game is kept, but does not rank."


class CoachedScene(Scene, Generic[State, Move]):
    """The part of GameScene that deals with `coach`. Without one it does nothing."""

    game: Game[State, Move]
    coach: Coach[State, Any, Any] | None = None
    coach_area = Area(54, 2, 78, 9)  # what its panel covers of the table, with no room beside it
    offers_corrections = True  # whether `--coach after` means anything here

    def coach_panel(self) -> Panel:
        """What the coach says while Tab has it shown."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def may_go_on(self) -> bool:
        """False, and the scene is closed, if another arcade has taken the game."""
        raise NotImplementedError

    @property
    def corrects(self) -> bool:
        """Whether the coach gives its verdict after each of the player's moves."""
        options = self.game.options
        wanted = isinstance(options, CoachOptions) and options.coach == "after"
        return wanted and self.offers_corrections and not self.game.is_watched

    def panel_on_view(self) -> Panel | None:
        if not self.coach:
            return None
        if self.coach.shown:
            return self.coach_panel()
        return self.coach.verdict and verdict_panel(self.coach.verdict, self.coach.unit)

    def coach_keys(self) -> Iterator[Binding]:
        if self.coach and self.coach.shown:
            yield Binding("tab", partial(self.show_coach, False), "hide")
        elif self.coach:
            yield Binding("tab", partial(self.with_help, partial(self.show_coach, True)), "coach")

    def show_coach(self, shown: bool) -> None:
        if self.coach and self.may_go_on():
            self.coach.shown = shown
            self.consult_coach()

    def consult_coach(self) -> None:
        """Let it start on the present position."""
        if self.coach:
            state = self.game.record.state
            self.coach.look_at(None if state.is_over else state)

    def submit_to_coach(self, before: State, move: Move) -> None:
        """Have the player's move judged, if that is wanted. Call it before the move is stored."""
        if self.coach and self.corrects:
            self.game.run.coached = True
            self.coach.judge(before, move)

    def warn_of_coach(self) -> None:
        """Say, while the game could still rank, that the next move will end that."""
        if self.coach and self.corrects and self.game.can_rank:
            self.say("The coach will correct each move, so this game will be kept, but not rank.")

    def with_help(self, show: Callable[[], None]) -> None:
        """Show something that gives the best move away; but ask first, if the game can rank."""

        def accept() -> None:
            self._mark_as_coached()
            show()

        if not self.may_go_on():
            return
        if not self.game.can_rank:
            accept()
            return
        answers = [Answer("No, play on alone", key="n"), Answer("Yes, show me", accept, "y")]
        if self.offers_corrections and not self.corrects:
            answers.append(Answer("Only correct me after each move", self._start_correcting, "a"))
        self.stage.push(Dialog("Call the coach?", answers, _UNRANKED))

    def _start_correcting(self) -> None:
        self.game.options = self.game.options.changed({"coach": "after"})
        self.game.run.options = self.game.options.texts
        self._mark_as_coached()

    def _mark_as_coached(self) -> None:
        if not (self.game.run.coached or self.game.is_watched):
            self.game.run.coached = True
            self.save()
            self.say(_UNRANKED)


def verdict_panel(decision: Decision, unit: str) -> Panel:
    """The move that was made, and the reason. A mistake also has the better move and the cost."""
    notes = [Note(decision.position, "muted")]
    if decision.cost:
        notes.append(Note(f"✗ Played: {decision.played}", "text bold"))
        notes.append(Note(f"Better: {decision.best}", "good bold"))
        notes += [Note(f"Costs {price(decision.cost)} {unit}", "danger")] if unit else []
    else:
        notes.append(Note(f"✓ Good: {decision.played}", "good bold"))
    return Panel(notes=[*notes, Note(""), Note(decision.reason)] if decision.reason else notes)

"""The base of every game's screen: moves, saving, animation, pause and the end."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, cast

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.dialog import Answer, Dialog, confirm
from arcade.engine.keys import Action, Binding
from arcade.engine.scene import FRAME_SECONDS, Scene, StageServices
from arcade.kit.codec import WrongShape
from arcade.kit.errors import Refused
from arcade.kit.memory import Memory
from arcade.play import cursors, side_panel
from arcade.play.coached_scene import CoachedScene
from arcade.play.cursors import Cursors
from arcade.play.game import AnyGame, Game
from arcade.play.rules import Move, State
from arcade.widgets.coach_panel import draw_coach, least_height

_AUTOSAVE_SECONDS = 2
_REPLAY_SECONDS = 0.6  # before each of the player's moves


class Host(Protocol):
    """What a game's screen needs from the shell."""

    def may_go_on(self, game: AnyGame, scene: Scene) -> bool:
        """Whether the game is still this arcade's. If not, the host has closed its scene."""

    def save(self, game: AnyGame) -> None: ...

    def finish(self, game: AnyGame) -> Scene:
        """Store the outcome and drop the save; return the ending to show."""

    def restart(self, game: AnyGame) -> None:
        """Open a new game with the same options."""

    def scores_to_beat(self, game: AnyGame) -> Sequence[tuple[str, int]]:
        """The names and scores of its variant's top ten."""

    def memory(self, game: AnyGame) -> Memory:
        """What its player has carried from other games, to show."""


@dataclass
class Motion(Generic[State, Move]):
    """An animation from the state before a move to the present one, which is already saved."""

    before: State
    move: Move
    seconds: float
    elapsed: float = 0.0

    @property
    def progress(self) -> float:
        return self.elapsed / self.seconds


class GameScene(CoachedScene[State, Move]):
    """Turns keys into moves with `bindings`, and the state into a picture with `draw`."""

    # Seconds that the last position stays in view before the ending; None for until a key.
    linger: float | None = 2.5
    cursors: ClassVar[Cursors] = {}  # what decides a key's move, but is not in the state

    def __init__(self, game: Game[State, Move], host: Host) -> None:
        self.game, self.title, self.subtitle = game, game.title, game.subtitle
        self.scores_to_beat = host.scores_to_beat(game)
        self.motion: Motion[State, Move] | None = None
        self._host = host
        self._ending: Scene | None = None
        self._waited = 0.0
        self._unsaved_for = 0.0

    @property
    def state(self) -> State:
        return self.game.record.state

    # What a game may override.

    @property
    def selection(self) -> Sequence[Any]:
        """What the player has set up without making a move, as JSON data. A resumed game has it."""
        return ()

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        pass

    def figures(self) -> dict[str, str]:
        """Labels and values for the title bar: {"Hand": "3 of 25"}."""
        return {}

    def moved(self, before: State, move: Move) -> None:
        """React to a move that has been made and saved: say something, or reset a cursor."""

    def news(self) -> str:
        """What has just happened, with no word of keys. A replay says it in place of the prompt."""
        return ""

    def animation(self, before: State, move: Move) -> float:
        """For how many seconds `motion` should run after this move."""
        return 0.0

    def delay(self) -> float | None:
        """Seconds until `timed_move`, counted from the end of any animation; None for never."""
        return None

    def timed_move(self) -> Move:
        """A move that the player does not make: a step, the dealer's draw, an opponent's turn."""
        raise NotImplementedError

    def seconds_before(self, move: Move) -> float:
        """How long a replay waits before it makes this move."""
        return self.delay() or _REPLAY_SECONDS

    def side_panel(self) -> Callable[[Canvas], None] | None:
        """What draws beside the table in a large window, in place of the coach and the scores."""
        return None

    # What a game calls.

    def play(self, move: Move) -> None:
        """Make the player's move, or say why not."""
        try:
            self.perform(move, by_player=True)
        except Refused as refusal:
            self.refuse(str(refusal))

    @property
    def draft(self) -> str | None:
        """The text field's text, if there is a field. It can be one of the `cursors`."""
        return self.field.text if self.field else None

    @draft.setter
    def draft(self, text: str | None) -> None:
        if text and self.field:
            self.field.insert(text)

    def save(self) -> None:
        if self.cursors:
            self.game.run.cursors = cursors.write(self, self.cursors, len(self.game.record.moves))
        elif selection := self.selection:
            self.game.run.cursors = json.dumps([len(self.game.record.moves), selection])
        self._store()

    def _store(self) -> None:
        self._unsaved_for = 0.0
        if not self._ending:
            self._host.save(self.game)

    # What the stage, a replay and the pause menu call.

    def perform(self, move: Move, *, by_player: bool = False) -> None:
        """Make a move, store it, and then show it. Raises Refused."""
        # A real-time game's clock makes too many moves to ask the store about each.
        saving = not self.realtime or self._unsaved_for >= _AUTOSAVE_SECONDS
        if (saving or by_player) and not self.may_go_on():
            return
        before = self.state
        self.game.add(move)
        self.game.run.moved |= by_player
        if by_player:
            self.submit_to_coach(before, move)
        self._waited = 0.0
        if self.state.is_over:
            if not self.may_go_on():
                return
            self._ending = self._host.finish(self.game)
        elif saving or self.game.new_facts:
            self._store()  # The cursors have yet to follow the move.
        seconds = self.animation(before, move) if self.stage.preferences.animations else 0
        self.motion = Motion(before, move, seconds) if seconds else None
        self.moved(before, move)
        self.consult_coach()

    def animate(self, seconds: float) -> None:
        """Advance the animation, and take the coach's answer if it has come."""
        if self.coach:
            self.coach.collect()
        if self.motion:
            self.motion.elapsed += seconds
            if self.motion.progress >= 1:
                self.motion = None

    def keymap(self) -> Iterator[Binding]:
        if self._ending:
            yield Binding("enter space esc", self._show_ending, "results")
            return
        yield from (binding for binding in self.bindings() if binding.when)
        yield from self.coach_keys()
        yield Binding("esc", self.pause, "pause")
        yield self.help_binding()

    def act(self, action: Action) -> None:
        if callable(action):
            action()
        else:
            self.play(cast(Move, action))

    def before_input(self) -> None:
        super().before_input()
        self.motion = None

    def pace(self) -> float | None:
        if self.motion or (self.coach and self.coach.thinking):
            return FRAME_SECONDS
        return self._wait()

    def tick(self, seconds: float) -> None:
        was_moving = self.motion is not None
        self.animate(seconds)
        if was_moving:
            return
        self._waited += seconds
        self._unsaved_for += seconds
        delay = self._wait()
        if delay is None or self._waited < delay:
            return
        if self._ending:
            self._show_ending()
        else:
            self.perform(self.timed_move())

    def enter(self, stage: StageServices) -> None:
        cursors.restore(self, self.cursors, len(self.game.record.moves), self.game.run.cursors)
        with suppress(LookupError, TypeError, ValueError, WrongShape):
            moves, saved = json.loads(self.game.run.cursors)
            if moves == len(self.game.record.moves) and not self.cursors:
                self.selection = [*saved.values()] if isinstance(saved, dict) else saved
        super().enter(stage)

    def opened(self) -> None:
        self.save()
        self.consult_coach()
        self.warn_of_coach()

    def interrupted(self) -> None:
        if not self._ending:
            self.pause()

    def closing(self) -> None:
        self.save()
        if self.coach:
            self.coach.stop()

    def pause(self) -> None:
        if not self.may_go_on():
            return
        self.save()
        self.stage.push(Dialog("Paused", self.pause_answers()))

    def pause_answers(self) -> list[Answer]:
        def asking(verb: str, action: Callable[[], None]) -> Answer:
            warning = "This game ends here, with the score so far."
            ask = partial(confirm, self, f"{verb}?", warning, f"Yes, {verb.lower()}", action)
            return Answer(verb, ask)

        quit_key = "" if "q" in self.stage.preferences.direction_keys else "q"
        endings = [asking("Give up", self.give_up), asking("Restart", self.restart)]
        return [
            Answer("Resume"),
            Answer("Help", self.stage.show_help),
            *([] if self.game.options.is_demo else endings),
            Answer("Back to the menu", self.close),
            Answer("Quit", self.stage.quit, quit_key),
        ]

    def give_up(self) -> None:
        if self.may_go_on():
            self._ending = self._host.finish(self.game)
            self._show_ending()

    def restart(self) -> None:
        if self._ending or self.may_go_on():
            self._ending = self._ending or self._host.finish(self.game)
            self.close()
            self._host.restart(self.game)

    def room(self, terminal: Size) -> Size:
        return side_panel.room(terminal, self.help)

    def status(self) -> Line:
        best = {"Best": f"{self.scores_to_beat[0][1]:,}"} if self.scores_to_beat else {}
        pieces = [
            piece
            for label, value in (self.figures() | best).items()
            for piece in ((f"  {label} ", "muted"), (value, "text bold"))
        ]
        return [*pieces, ("  coached", "gold")] if self.game.run.coached else pieces

    def caption(self) -> str:
        return self.news() if self.game.is_replay else self.prompt()

    def draw_page(self, page: Canvas) -> None:
        panel, own_side = self.panel_on_view(), self.side_panel()
        usual_side = partial(side_panel.draw_usual_side, scores=self.scores_to_beat, coach=panel)
        table = side_panel.draw(page, self.help, own_side or usual_side)
        super().draw_page(table)
        if panel and (own_side or table.width == page.width):
            left, top, right, bottom = self.coach_area
            height = max(bottom - top, least_height(panel, right - left))
            draw_coach(table.part(left, top, right - left, height), panel)

    def _wait(self) -> float | None:
        """Seconds until the next timed move, or the ending. A verdict stays until it is read."""
        if not self._ending:
            return self.delay()
        return None if self.coach and self.coach.verdict else self.linger

    def may_go_on(self) -> bool:
        return bool(self._ending) or self._host.may_go_on(self.game, self)

    def _show_ending(self) -> None:
        assert self._ending
        self.close()
        self.stage.push(self._ending)


AnyGameScene: TypeAlias = GameScene[Any, Any]

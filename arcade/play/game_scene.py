"""The base of every game: moves, saving, timed moves, animation, the coach, pause and the end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from arcade.engine.canvas import Line
from arcade.engine.dialog import Answer, Dialog, confirm
from arcade.engine.keys import Binding
from arcade.engine.scene import FRAME_SECONDS, Scene
from arcade.kit.errors import Refused
from arcade.play.coach import Coach
from arcade.play.options import Options
from arcade.play.run import Outcome, Run


class Finite(Protocol):
    """All that the frame reads of a state."""

    @property
    def is_over(self) -> bool: ...


State = TypeVar("State", bound=Finite)
Move = TypeVar("Move")

REVIEW_WIDTH = 41
_AUTOSAVE_SECONDS = 2


class Host(Protocol):
    """What a game needs from the shell."""

    def save(self, game: "Game", *, patient: bool = True) -> None: ...

    def finish(self, game: "Game") -> Scene:
        """Record the outcome and drop the save; return the ending to show."""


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


class GameScene(Scene, ABC, Generic[State, Move]):
    state_type: ClassVar[type[Any]]
    # Each takes a saved state, as JSON data, from one version to the next.
    migrations: ClassVar[Sequence[Callable[[Any], Any]]] = ()
    linger = 2.5  # seconds that the last position stays in view before the ending
    coach: Coach[Any, Any] | None = None

    def __init__(self, host: Host, run: Run, state: State) -> None:
        self.host, self.run, self.state = host, run, state
        self.best = 0  # of this variant
        self.motion: Motion[State, Move] | None = None
        self._ending: Scene | None = None
        self._waited = 0.0
        self._unsaved_for = 0.0
        self.setup()

    # What every game says.

    @classmethod
    @abstractmethod
    def start(cls, options: Options, seed: int) -> State:
        """The first state. Raises BadInput if the options cannot be played."""

    @abstractmethod
    def apply(self, move: Move) -> State:
        """The state after a move. Raises Refused, with the reason, if the rules forbid it."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """The score so far. It is asked for at the end, and on giving up."""

    @abstractmethod
    def summary(self) -> str:
        """Where the game stands, for the menu, in at most 30 cells: 'level 4, 61%'."""

    # What a game may say.

    def setup(self) -> None:
        """Make what is not saved: a cursor, a text field, the coach."""

    def moved(self, before: State, move: Move) -> None:
        """A move has been made and saved. The place to say something, or to reset a cursor."""

    def animation(self, before: State, move: Move) -> float:
        """For how many seconds `motion` should run after this move."""
        return 0.0

    def delay(self) -> float | None:
        """Seconds until `timed_move`, counted from the end of any animation; None for never."""
        return None

    def timed_move(self) -> Move:
        """A move that the player does not make: a step, the dealer's draw, an opponent's turn."""
        raise NotImplementedError

    def question(self) -> object:
        """All that the coach may know now, or None when there is nothing to decide."""
        return None

    def figures(self) -> dict[str, str]:
        """Labels and values for the title bar: {"Hand": "3 of 25"}."""
        return {}

    def review(self) -> Sequence[Line]:
        """Lines of at most REVIEW_WIDTH cells for the ending; 15 show without scrolling."""
        return ()

    def score_can_fall(self) -> bool:
        """If so, a game that is given up does not rank: stopping while ahead would pay."""
        return False

    def is_demo(self) -> bool:
        """Whether the computer plays alone. Such a game is neither saved nor scored."""
        return False

    # What the frame does.

    def does(self, move: Move) -> Callable[[], None]:
        """The action of a binding that makes a move."""
        return partial(self.play, move)

    def play(self, move: Move) -> None:
        """Make the player's move, or say why not."""
        try:
            after = self.apply(move)
        except Refused as refusal:
            self.refuse(str(refusal))
        else:
            self.run.moved = True
            self._advance(move, after)

    def _advance(self, move: Move, after: State) -> None:
        before, self.state = self.state, after
        self._waited = 0.0
        if self.state.is_over:
            self._ending = self.host.finish(self)
        elif not self.realtime:
            self.host.save(self)
        seconds = self.animation(before, move) if self.stage.preferences.animations else 0
        self.motion = Motion(before, move, seconds) if seconds else None
        self.moved(before, move)
        self._consult()

    def keymap(self) -> Iterator[Binding]:
        if self._ending:
            yield Binding("enter space esc", self._show_ending, "results")
            return
        yield from self.bindings()
        if self.coach:
            yield Binding("tab", self._toggle_coach, "hide" if self.coach.shown else "coach")
        yield Binding("esc", self.pause, "pause")
        yield self.help_binding()

    def before_input(self) -> None:
        super().before_input()
        self.motion = None

    def status(self) -> Line:
        figures = self.figures() | ({"Best": f"{self.best:,}"} if self.best else {})
        pieces = [
            piece
            for label, value in figures.items()
            for piece in ((f"  {label} ", "muted"), (value, "text bold"))
        ]
        return [*pieces, ("  coached", "gold")] if self.run.coached else pieces

    def pace(self) -> float | None:
        if self.motion or (self.coach and self.coach.thinking):
            return FRAME_SECONDS
        return self.linger if self._ending else self.delay()

    def tick(self, seconds: float) -> None:
        if self.coach:
            self.coach.collect()
        if self.motion:
            self.motion.elapsed += seconds
            if self.motion.progress >= 1:
                self.motion = None
            return
        self._waited += seconds
        delay = self.linger if self._ending else self.delay()
        if delay is None or self._waited < delay:
            return
        if self._ending:
            self._show_ending()
            return
        move = self.timed_move()
        self._advance(move, self.apply(move))
        self._unsaved_for += seconds
        if self.realtime and self._unsaved_for >= _AUTOSAVE_SECONDS and not self._ending:
            self._unsaved_for = 0.0
            self.host.save(self, patient=False)

    def opened(self) -> None:
        self.save()
        self._consult()

    def interrupted(self) -> None:
        if not self._ending:
            self.pause()

    def closing(self) -> None:
        self.save()

    def pause(self) -> None:
        self.save()
        warning = "The game ends here, with the score so far."
        ask = partial(confirm, self, "Give up?", warning, "Yes, give up", self.give_up)
        answers = [
            Answer("Resume"),
            Answer("Help", self.show_help),
            *([] if self.is_demo() else [Answer("Give up", ask)]),
            Answer("Back to the menu", self.close),
            Answer("Quit", self.stage.quit),
        ]
        self.stage.push(Dialog("Paused", answers))

    def give_up(self) -> None:
        self._ending = self.host.finish(self)
        self._show_ending()

    def _show_ending(self) -> None:
        assert self._ending
        self.close()
        self.stage.push(self._ending)

    def save(self) -> None:
        if not self._ending:
            self.host.save(self)

    def _toggle_coach(self) -> None:
        assert self.coach
        self.coach.shown = not self.coach.shown
        if self.coach.shown and self.question() is None:
            self.say("The coach speaks when there is a choice to make.")
        self._consult()

    def _consult(self) -> None:
        if not self.coach:
            return
        question = None if self._ending else self.question()
        if self.coach.shown and question is not None and not (self.run.coached or self.is_demo()):
            self.run.coached = True
            self.save()
            self.say("With the coach's help this game is kept, but does not rank.")
        self.coach.ask(question)


Game: TypeAlias = GameScene[Any, Any]

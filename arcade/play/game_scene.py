"""The base of every game's screen: keys, animation, the coach's panel, pause and the end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, cast

from arcade.engine.canvas import Area, Canvas, Line, Size
from arcade.engine.controls.dialog import Answer, Dialog, confirm
from arcade.engine.keys import Action, Binding
from arcade.engine.scene import BODY, FRAME_SECONDS, Scene, StageServices
from arcade.kit.errors import Refused
from arcade.kit.memory import NO_MEMORY, Due, Memory
from arcade.kit.text import Report
from arcade.play import side_panel
from arcade.play.coach import Coach, verdict_panel
from arcade.play.driver import Driver, Finished, Storage
from arcade.play.game import AnyGame, Game
from arcade.play.options import Options
from arcade.play.review import Review
from arcade.play.rules import Move, Rules, State
from arcade.widgets.coach_panel import Panel, draw_coach, least_height

_REPLAY_SECONDS = 0.6  # before each of the player's moves
_UNRANKED = "With the coach's help this game is kept, but does not rank."


class Host:
    """What a game's screens may ask of the shell. This one does nothing, as for a replay.

    `texts` are the options in which another game differs from `options`, as they would be typed.
    """

    storage = Storage()
    options = Options()
    memory: Memory = NO_MEMORY  # the current player's, for this game

    def ending(self, finished: Finished) -> Scene:
        """The screen that follows a game."""
        return Scene()

    def lost(self, game: AnyGame, scene: Scene) -> None:
        """Close the scene of a game that is no longer this terminal's, and say why."""

    def play_again(self, game: AnyGame) -> None:
        """Start a new game with the same options."""

    def play(self, texts: Mapping[str, str], instead_of: Scene | None = None) -> None:
        """Resume or start a game."""

    def best(self, texts: Mapping[str, str]) -> tuple[str, str] | None:
        """The name at the top of a top ten, and what that game reached."""
        return None

    def watch(self, game: AnyGame) -> None:
        """Show the replay of a finished game."""

    def best_game(self, texts: Mapping[str, str]) -> AnyGame | None:
        """The player's own best, if its replay is kept."""
        return None

    def rerun(self, game: AnyGame, instead_of: Scene | None = None) -> None:
        """Start a new game on this one's seed. Unlike one on a chosen seed, it can rank."""

    def shelf(self) -> list[str]:
        """The paths of the player's own files that have been played in this mode."""
        return []

    def choose_file(self, instead_of: Scene) -> None:
        """Let the player find another, and play it."""

    def unshelve(self, path: str) -> None:
        """Take one off the shelf, until it is played again."""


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


class GameScene(Scene, Generic[State, Move]):
    """Turns keys into moves with `bindings`, and the state into a picture with `draw`."""

    # Seconds that the last position stays in view before the ending; None for until a key.
    linger: float | None = 2.5
    coach: Coach[State, Any, Any] | None = None
    coach_area = Area(54, 2, 78, 9)  # what its panel covers of the table, with no room beside it
    large_table = BODY  # the size of the canvas that `draw` gets in a window with room for it

    def __init__(self, game: Game[State, Move], host: Host) -> None:
        self.game, self.host, self.title, self.subtitle = game, host, game.title, game.subtitle
        lost = partial(host.lost, game, self)
        self.driver = Driver(
            game, host.storage, realtime=self.realtime, on_lost=lost, on_end=self._prepare_ending
        )
        self.scores_to_beat = host.storage.scores_to_beat(game)
        self.motion: Motion[State, Move] | None = None
        self._ending: Scene | None = None
        self._waited = 0.0
        self._table_size = BODY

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

    def cue(self, before: State, move: Move) -> str:
        """The name of this move's sound, if it has one."""
        return ""

    def delay(self) -> float | None:
        """Seconds until `timed_move`, counted from the end of any animation; None for never."""
        return None

    def timed_move(self) -> Move:
        """A move that the player does not make: a step, the dealer's draw, an opponent's turn."""
        raise NotImplementedError

    def seconds_before(self, move: Move) -> float:
        """How long a replay waits before it makes this move."""
        return self.delay() or _REPLAY_SECONDS

    def coach_panel(self) -> Panel:
        """What the coach says while Tab has it shown."""
        raise NotImplementedError

    def panel_on_view(self) -> Panel | None:
        """That, or else its verdict on the last move, if it has one."""
        if not self.coach:
            return None
        if self.coach.shown:
            return self.coach_panel()
        return self.coach.verdict and verdict_panel(self.coach.verdict, self.coach.unit)

    def side_panel(self) -> Callable[[Canvas], None] | None:
        """What draws beside the table in a large window, in place of the coach and the scores."""
        return None

    def pause_menu(self, answers: list[Answer]) -> Dialog:
        """From the usual answers: resume, help, those that end the game, the menu and quit."""
        return Dialog("Paused", answers)

    # Moves.

    def play(self, move: Move) -> None:
        """Make the player's move, or say why not."""
        self.stage.ignore_double_click()
        try:
            self.perform(move, by_player=True)
        except Refused as refusal:
            self.refuse(str(refusal))

    def perform(self, move: Move, *, by_player: bool = False) -> None:
        """Have the driver make a move, and then show it. Raises Refused."""
        before = self.state
        if self.driver.make(move, by_player=by_player):
            seconds = self.animation(before, move) if self.stage.preferences.animations else 0
            self.motion, self._waited = Motion(before, move, seconds) if seconds else None, 0.0
            if self.stage.preferences.sound != "off" and (cue := self.cue(before, move)):
                self.stage.sound(cue)
            self.moved(before, move)
            self.driver.consult_coach()

    def save(self) -> None:
        """Store the game now, with the selection."""
        self.driver.note_selection(self.selection)
        self.driver.save()

    # Keys.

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

    # The coach.

    def coach_keys(self) -> Iterator[Binding]:
        if self.coach and self.coach.shown:
            yield Binding("tab", partial(self.show_coach, False), "hide")
        elif self.coach:
            yield Binding("tab", partial(self.with_help, partial(self.show_coach, True)), "coach")

    def show_coach(self, shown: bool) -> None:
        if self.coach and self.driver.is_ours():
            self.coach.shown = shown
            self.driver.consult_coach()

    def with_help(self, show: Callable[[], None]) -> None:
        """Show something that gives the best move away; but ask first, if the game can rank."""

        def accept(then: Callable[[], None]) -> None:
            if self.driver.mark_as_coached():
                self.say(_UNRANKED)
            then()
            self.save()

        if not self.driver.is_ours():
            return
        if not self.game.can_rank:
            accept(show)
            return
        answers = [
            Answer("No, play on alone", key="n"),
            Answer("Yes, show me", partial(accept, show), "y"),
        ]
        if self.driver.can_correct and not self.driver.corrects:
            correct = partial(accept, self.driver.start_correcting)
            answers.append(Answer("Only correct me after each move", correct, "a"))
        self.stage.push(Dialog("Call the coach?", answers, _UNRANKED))

    # Time.

    def pace(self) -> float | None:
        if self.motion or (self.coach and self.coach.thinking):
            return FRAME_SECONDS
        return self._wait()

    def animate(self, seconds: float) -> None:
        """Advance the animation, and take the coach's answer if it has come."""
        if self.coach:
            self.coach.collect()
        if self.motion:
            self.motion.elapsed += seconds
            if self.motion.progress >= 1:
                self.motion = None

    def tick(self, seconds: float) -> None:
        was_moving = self.motion is not None
        self.animate(seconds)
        if was_moving:
            return
        self._waited += seconds
        self.driver.pass_time(seconds)
        delay = self._wait()
        if delay is None or self._waited < delay:
            return
        if self._ending:
            self._show_ending()
        else:
            self.perform(self.timed_move())

    def _wait(self) -> float | None:
        """Seconds until the next timed move, or the ending. A verdict stays until it is read."""
        if not self._ending:
            return self.delay()
        return None if self.coach and self.coach.verdict else self.linger

    # Coming, pausing and going.

    def enter(self, stage: StageServices) -> None:
        self.driver.coach = self.coach
        self.driver.restore_selection(partial(setattr, self, "selection"))
        super().enter(stage)

    def opened(self) -> None:
        self.save()
        self.driver.consult_coach()
        if self.driver.corrects and self.game.can_rank:
            self.say("The coach will correct each move, so this game will be kept, but not rank.")

    def interrupted(self) -> None:
        if not self._ending:
            self.pause()

    def unfocused(self) -> None:
        if self.realtime and not self.game.is_watched:
            self.interrupted()

    def closing(self) -> None:
        self.save()
        if self.coach:
            self.coach.stop()

    def pause(self) -> None:
        def asking(verb: str, action: Callable[[], None]) -> Answer:
            warning = "This game ends here, with the score so far."
            ask = partial(confirm, self, f"{verb}?", warning, f"Yes, {verb.lower()}", action)
            return Answer(verb, ask)

        if not self.driver.is_ours():
            return
        self.save()
        endings = [asking("Give up", self.give_up), asking("Restart", self.restart)]
        quit_key = "" if "q" in self.stage.preferences.direction_keys else "q"
        answers = [
            Answer("Resume"),
            Answer("Help", self.stage.show_help),
            *([] if self.game.options.is_demo else endings),
            Answer("Back to the menu", self.close),
            Answer("Quit", self.stage.quit, quit_key),
        ]
        self.stage.push(self.pause_menu(answers))

    def give_up(self) -> None:
        if self.driver.end():
            self._show_ending()

    def restart(self) -> None:
        if self.driver.end():
            self.close()
            self.host.play_again(self.game)

    def _prepare_ending(self, finished: Finished) -> None:
        self._ending = self.host.ending(finished)

    def _show_ending(self) -> None:
        assert self._ending
        self.close()
        self.stage.push(self._ending)

    # The picture round the table.

    def room(self, terminal: Size) -> Size:
        self._table_size = side_panel.table_in(terminal, self.large_table)
        is_coached = self.coach and (self.coach.shown or self.driver.corrects)
        with_side = bool(is_coached or self.scores_to_beat or self.side_panel())
        return side_panel.room(terminal, self._table_size, with_side=with_side)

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
        width, height = self._table_size
        table = page.part(0, 0, width, height + 1)
        side = page.part(width + 1, 0, page.width - width - 1, height)
        if side.width > 0 and own_side:
            own_side(side.rows(BODY.rows)[0])
        elif side.width > 0:
            side_panel.draw_usual_side(side, self.scores_to_beat, panel)
        super().draw_page(table)
        if panel and (own_side or side.width <= 0):
            left, top, right, bottom = self.coach_area
            rows = max(bottom - top, least_height(panel, right - left))
            draw_coach(table.part(left + width - BODY.columns, top, right - left, rows), panel)


AnyGameScene: TypeAlias = GameScene[Any, Any]


class WeakSpots(NamedTuple):
    worst: Sequence[tuple[str, float]]  # each with the share of its latest tries that were wrong
    sheet: Scene  # shows them all


class Code(NamedTuple):
    """All that a mode loads when it is played. The module that the mode names has it as `CODE`."""

    rules: Rules[Any, Any]
    scene: type[AnyGameScene]
    review: Callable[[Any], Review] = lambda record: Review()  # what the ending says of a record
    ending: Callable[[Host, AnyGame], Scene] | None = None  # in place of the usual one
    overview: Callable[[Host], Scene] | None = None  # what the player has achieved, such as a map
    # From the options and the memory: what the player gets wrong, for the statistics.
    weak_spots: Callable[[Any, Memory], WeakSpots] | None = None
    # For a mode that keeps only progress: what --progress prints, and the cards that are due.
    report: Callable[[Any, Memory], Report] | None = None
    count_due: Callable[[Memory], Due] | None = None

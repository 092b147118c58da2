"""Xonix on the screen."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.keys import Action, Binding
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host

from . import steering
from .bot import Bot
from .cues import cue_for
from .field import DOWN, LEFT, RIGHT, UP
from .review import review
from .rules import RULES, play
from .rules.state import IN_PLAY, STEP, Advance, Move, Nudge, Phase, Steer, Stop, Xonix
from .running_scene import RunningScene
from .view import hud
from .view.screen import CLEARING_SECONDS, View, Words, layout, smallest_screen

_KEYS = {"left": LEFT, "up": UP, "down": DOWN, "right": RIGHT}
_CONTROLS = (
    *(Binding(key, Steer(way), "steer", repeats=False) for key, way in _KEYS.items()),
    *(Binding(f"shift-{key}", Nudge(way), repeats=False) for key, way in _KEYS.items()),
    Binding("space", Stop(), "stop", repeats=False),
)
_IDLE_CONTROLS = tuple(control._replace(when=False) for control in _CONTROLS)

# All in seconds.
_WAITS = {Phase.CRASHED: 0.8, Phase.CLEARED: 3.5}
_BURST = 0.4


class XonixScene(RunningScene[Xonix, Move]):
    linger = 1.2
    help = """
Steer the marker from land out to sea and back. Your trail becomes land, and so does every piece
of sea that it cuts off from the balls. Win 75% to clear the level.

You lose a life when a ball touches you or your trail, when you cross your trail, or when you meet
an enemy on land. Big cuts pay far more than small ones, and so does going past the target.

# Steering
Arrows, WASD and hjkl all steer. At sea you keep going until you land. On land you can turn round.
Space stops you there, and so does the shore: press again to set sail. Shift with an arrow steps
one cell.

# Arcade mode
A ball that hits the trail lights a fuse: land before the fire reaches you. Quick cuts build a
combo. A ball shut into a tiny pocket pops.

# Pickups: touch them, or enclose them
  (S)  slow    enemies at half pace
  »»»  speed   you go half as fast again
  *F*  freeze  enemies stand still
  [D]  shield  no enemy and no fire can hurt you
  +1+  life    one more

# Enemies
  C   biter    takes back land where it bounces
  }{  crawler  follows the shore
  ▼   hunter   flashes, then dashes at you
  X   roamer   bounces about on land
"""

    def __init__(self, game: Game[Xonix, Move], host: Host) -> None:
        super().__init__(game, host)
        self._bot = Bot() if game.options.is_demo else None
        self._view = View(game, self.scores_to_beat)
        self._delay = _delay_in(self.state)  # kept, for the loop asks several times a frame
        self.slack = STEP / 12 / self.state.setup.ticks_a_second  # too little to look uneven

    # Keys.

    def bindings(self) -> Iterator[Binding]:
        game = self.state
        cleared = game.phase is Phase.CLEARED
        steers = not (cleared or self._bot or game.marker.crash)
        yield from _CONTROLS if steers else _IDLE_CONTROLS
        if not game.setup.plan:  # That is a run of one level.
            label = "skip" if self.motion else "next level"
            yield Binding(
                "enter space", self._go_on, label, repeats=False, when=cleared, help="next level"
            )
        yield from super().bindings()

    def act(self, action: Action) -> None:
        if steering.turns_round(self.state.marker, action):
            self.play(Stop())
        super().act(action)

    def is_risky(self, action: Action) -> bool:
        game = self.state
        if game.phase is not Phase.PLAYING:
            return action != Stop()
        return steering.is_risky(action, game.marker, game.field, game.enemies)

    def _go_on(self) -> None:
        """Skip a cleared level's animation, or else begin the next level."""
        if self.motion:
            self.motion = None
        else:
            self.play(Advance())

    # Time.

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._bot and (move := self._bot.move(self.state)):
            self.play(move)

    def delay(self) -> float | None:
        return self._delay

    def _is_running(self) -> bool:
        return self.state.phase is Phase.PLAYING

    def animation(self, before: Xonix, move: Move) -> float:
        if self.state.phase is before.phase:
            return 0.0
        if self.state.phase is Phase.CLEARED:
            return CLEARING_SECONDS
        return _BURST if self.state.marker.crash else 0.0

    def cue(self, before: Xonix, move: Move) -> str:
        return cue_for(before, self.state)

    def moved(self, before: Xonix, move: Move) -> None:
        super().moved(before, move)
        game = self.state
        self._delay = _delay_in(game)
        self._view.notice(before, game, animated=self.stage.preferences.animations)
        if game.phase is not before.phase and game.phase is not Phase.PLAYING:
            self.save()

    # Drawing.

    def needs(self) -> Size:
        return smallest_screen(self.state.setup)

    def room(self, terminal: Size) -> Size:
        return layout(self.state.setup, *terminal).size

    def shows_footer(self, screen: Canvas) -> bool:
        return screen.height > self.state.setup.height // 2 + 1

    def _marker_place(self, screen: Canvas) -> tuple[int, int]:
        scale = layout(self.state.setup, screen.width, screen.height).scale
        x, y = self.state.marker.cell
        return x * scale, 1 + y * scale // 2

    def render(self, screen: Canvas) -> None:
        self._view.draw(screen, self.state, self.motion, self._words(), self._best_run())

    def _words(self) -> Words:
        game = self.state
        if count := self._count:
            return Words(
                f"you: {count}", [(f"Going on in {count}… or steer now.", "gold bold")], ""
            )
        teaching = not (self.game.is_watched or self._paused)
        return Words(
            pointer="you" if self._paused or game.phase is Phase.READY else "",
            advice=hud.alarm(game) or (self._advice() if teaching else []),
            aside="The computer is playing." if self._bot else self._aside(),
        )

    def _best_run(self) -> hud.BestRun:
        return hud.NO_BEST_RUN

    def _advice(self) -> Line:
        return hud.advice(self.state)

    def _aside(self) -> str:
        return self.subtitle


def _delay_in(game: Xonix) -> float | None:
    if game.phase in IN_PLAY:
        return play.ticks_to_next_step(game) / game.setup.ticks_a_second
    return _WAITS.get(game.phase)


CODE = Code(RULES, XonixScene, review)

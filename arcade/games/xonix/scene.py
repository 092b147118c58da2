"""Xonix on the screen."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from arcade.engine.canvas import Canvas, Size
from arcade.engine.keys import Binding
from arcade.engine.scene import SMALLEST_SCREEN, bar
from arcade.engine.stamp import Stamp
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import hud, levels, rules
from .bot import Bot, look
from .field import DOWN, LEFT, RIGHT, UP, Heading
from .state import STEP, Phase, Setup, Xonix
from .steering import Steering
from .view import View

Turn: TypeAlias = Heading | None

_KEYS = {"left": LEFT, "up": UP, "down": DOWN, "right": RIGHT}
_ROWS_OF_WORDS = 3  # status, advice and keys
_WAITS = {Phase.CRASHED: 0.8, Phase.CLEARED: 4.0}
_BREATHER = 0.8  # to find the marker again after a pause


class XonixScene(GameScene[Xonix, Turn]):
    state_type = Xonix
    realtime = True
    linger = 1.2
    help = """
Steer the marker from land out to sea and back. Your trail becomes land, and so does every piece
of sea that it cuts off from the balls. Win 75% to clear the level.

The marker keeps going until it lands. Arrows, WASD and hjkl all steer.

You lose a life when a ball touches you or your trail, when you cross your trail, or when you meet
an enemy on land. Big cuts pay far more than small ones, and so does going past the target.

# Arcade mode
A ball that hits the trail lights a fuse: land before the fire reaches you. Quick cuts build a
combo. A ball shut into a tiny pocket pops.

# Pickups: touch them, or enclose them
  S  slow     enemies at half pace
  »  speed    you go half as fast again
  F  freeze   enemies stand still
  D  shield   no enemy and no fire can hurt you
  1  life     one more

# Enemies
  C  biter    takes back land where it bounces
  &  crawler  follows the shore
  ▼  hunter   flashes, then dashes at you
  X  roamer   bounces about on land
"""

    @classmethod
    def start(cls, options: Options, seed: int) -> Xonix:
        columns, rows = map(int, options["size"].split("x"))
        setup = Setup(
            seed,
            mode=options["mode"],
            width=columns,
            height=2 * (rows - _ROWS_OF_WORDS),
            speed=int(options["speed"]),
            land_enemies=options["land-enemies"] == "on",
            deadly_reverse=options["reverse"] == "deadly",
        )
        return levels.new_game(setup)

    def setup(self) -> None:
        self._steering = Steering()
        self._bot = Bot() if self.is_demo() else None
        self._view = View(self.state)
        self._status = Stamp()
        self._breathing = False
        self._steers = [
            Binding(key, partial(self._steer, way), "steer") for key, way in _KEYS.items()
        ]

    def is_demo(self) -> bool:
        return self.run.options["demo"] == "on"

    def apply(self, move: Turn) -> Xonix:
        return rules.step(self.state, move)

    def summary(self) -> str:
        return f"level {self.state.level}, {self.state.percent}%"

    def outcome(self) -> Outcome:
        game = self.state
        return Outcome(
            game.score,
            self.summary().capitalize(),
            [("Cuts", f"{game.cuts:,}"), ("Biggest cut", f"{game.biggest_cut}%")],
            {"level": game.level, "cuts": game.cuts, "biggest_cut": game.biggest_cut},
        )

    def bindings(self) -> Iterator[Binding]:
        if self.state.phase is Phase.CLEARED:
            yield Binding("enter space", self.does(None), "next level")
        if not self._bot:
            yield from self._steers

    def _steer(self, way: Heading) -> None:
        if self.state.phase in _WAITS:
            self._steering.overhear(way, self.stage.clock())
            return
        waiting = self.state.phase is Phase.READY or self._breathing
        if self._steering.press(way, self.stage.clock()) and waiting:
            self.play(self._steering.next_turn())

    def uncovered(self) -> None:
        self._steering = Steering()
        self._breathing = self.state.phase is Phase.PLAYING

    def delay(self) -> float | None:
        game = self.state
        if game.phase is Phase.READY:
            return 2.0 if self._bot else None
        if game.phase is not Phase.PLAYING:
            return _WAITS.get(game.phase)
        return (
            _BREATHER
            if self._breathing
            else rules.step_length(game) / STEP / game.setup.steps_a_second
        )

    def timed_move(self) -> Turn:
        return self._bot.turn(look(self.state)) if self._bot else self._steering.next_turn()

    def animation(self, before: Xonix, move: Turn) -> float:
        return 0.4 if self.state.crash or self.state.phase is Phase.CLEARED else 0.0

    def moved(self, before: Xonix, move: Turn) -> None:
        game, self._breathing = self.state, False
        if game.level != before.level:
            self._view = View(game)
        self._view.notice(before, game, animated=self.stage.preferences.animations)
        if game.phase is not Phase.PLAYING:
            self._steering.drop_turns()
            self.save()  # No more steps are coming, and so no autosave.
        if game.crash:
            self.stage.ring()

    def needs(self) -> Size:
        setup = self.state.setup
        return Size(setup.width, max(setup.height // 2 + 1, SMALLEST_SCREEN.rows))

    def room(self, terminal: Size) -> Size:
        """Twice the size, if that fits."""
        width, height = self.state.setup.width, self.state.setup.height
        if terminal.columns >= 2 * width and terminal.rows >= height + 2:
            return Size(2 * width, height + _ROWS_OF_WORDS)
        return Size(width, height // 2 + _ROWS_OF_WORDS)

    def shows_footer(self, screen: Canvas) -> bool:
        return screen.height > self.state.setup.height // 2 + 1

    def render(self, screen: Canvas) -> None:
        game, status = self.state, hud.status_of(self.state, self.best)
        self._status.press(screen, 0, status, lambda: hud.draw_status(bar(screen, 0), status))
        rows = game.setup.height * (screen.width // game.setup.width) // 2
        field = screen.part(0, 1, screen.width, rows)
        progress = self.motion.progress if self.motion else 1.0
        self._view.draw(field, game, progress, animated=self.stage.preferences.animations)
        if game.phase is Phase.READY:
            hud.draw_pointer(field, game)
        elif game.phase is Phase.CLEARED and not self.motion:
            hud.draw_sums(field, game)
        spare_row = screen.height == rows + _ROWS_OF_WORDS
        if advice := hud.advice(game):
            y = rows if spare_row else hud.clear_row(game, rows)
            screen.centre_line(1 + y, [(" ", "text"), *advice, (" ", "text")])
        elif self._bot and spare_row:
            screen.centre(rows + 1, "The computer is playing.", "muted")


SCENE = XonixScene

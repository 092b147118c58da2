"""A level from a file on the screen, and its results."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Line, Size, line_width
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host

from ..progress import NUMBERS, CampaignProgress, as_time
from ..review import review
from ..rules import RULES
from ..rules.goals import achieved
from ..rules.state import Move, Phase, Xonix
from ..scene import XonixScene
from ..view import hud, level_text
from ..view.screen import View, Words, layout, smallest_screen
from .finale import Finale
from .map_screen import MapScreen
from .race import Race, can_race, is_race

_LIGHTING, _EXPLOSION = 1.8, 2.0  # seconds


class LevelScene(XonixScene):
    linger = 0.9
    help = """
Steer the marker from land out to sea and back. Your trail becomes land, and so does every piece
of sea that it cuts off from the enemies. The level's goal stands at the top right.

You lose a life when anything hits the marker at sea, when you cross your trail, or when you meet an
enemy on land. Whatever hits your trail lights it: land before the fire reaches you.

A level has three stars: clear it, beat its par time, lose no life. R starts it again at once.
In a race, the faint marker is your best run. It can neither hurt you nor help you.

# Steering
Arrows, WASD and hjkl all steer. At sea you keep going until you land. On land you can turn round.
Space stops you there, and so does the shore. Shift with an arrow steps one cell.

# In the sea
  ✦✦    beacon   enclose it; it then gives light
  O─┬a  key      touch it, to open gate A
  ╱╱╱╱  wall     no crossing, and no landing
  ▶▶    turret   marks a lane, and fires
  → →   current  carries you along
  ××××  or red   an attack will fall here
  ≈≈≈≈  or pale  the tide will take this

# Enemies
  ●   ball     bounces; pops in a tiny pond
  C   biter    takes back land where it bounces
  }{  crawler  follows the shore
  ▼   hunter   flashes, then dashes at you
  X   roamer   bounces about on land

# Pickups: touch them, or enclose them
  (S) slow     »»» speed    *F* freeze
  [D] shield   +1+ life
"""

    def __init__(self, game: Game[Xonix, Move], host: Host) -> None:
        super().__init__(game, host)
        best = None if game.is_watched else host.best_game({})
        self._race = Race(best.record) if best and is_race(best, game) else None
        self._best_tenths = self.state.setup.earlier.tenths or (
            best.record.state.tenths if best else 0
        )
        self._lead: int | None = None

    def moved(self, before: Xonix, move: Move) -> None:
        super().moved(before, move)
        if self._race and self.state.cuts != before.cuts:
            self._lead = self._race.lead(self.state)

    def _best_run(self) -> hud.BestRun:
        ghost = self._race.ghost(self.state) if self._race else None
        return hud.BestRun(self._best_tenths, self._lead, ghost)

    def restart(self) -> None:
        if not self._race:
            super().restart()
        elif self.driver.end():
            self.host.rerun(self.game, instead_of=self)

    def keymap(self) -> Iterator[Binding]:
        yield from super().keymap()
        if not (self.game.is_watched or "r" in self.stage.preferences.direction_keys):
            yield Binding("r", self.restart, "retry", repeats=False)

    def pause_menu(self, answers: list[Answer]) -> Dialog:
        """Nothing is lost by giving up a level, so nothing asks twice."""
        resume, help, *_, menu, quit = answers
        own = [Answer("Retry", self.restart, "r"), Answer("Give up, to the map", self.give_up, "m")]
        return super().pause_menu(
            [resume, help, *([] if self.game.is_watched else own), menu, quit]
        )

    def animation(self, before: Xonix, move: Move) -> float:
        if self.state.phase is Phase.WON:
            return _LIGHTING + _EXPLOSION * bool(self.state.boss)
        return super().animation(before, move)

    def _advice(self) -> Line:
        game = self.state
        if self._race and not game.clock:
            return [("A race against your best run. It sets off when you do.", "text")]
        if game.phase is Phase.READY or (game.phase is Phase.PLAYING and not game.cuts):
            return [(game.plan.hint or level_text.task(game.plan), "text")]
        return hud.lesson(game) if game.level == 1 else []

    def _aside(self) -> str:
        game = self.state
        practice = "Practice: this game wins no stars." if game.setup.practice else ""
        return "" if game.is_over else practice or game.plan.hint or level_text.task(game.plan)


def ending_of(host: Host, game: Game[Xonix, Move]) -> Scene:
    """A level that is given up leads straight to the map."""
    is_over = game.record.state.is_over
    return Results(host, game) if is_over else MapScreen(host, game.options.texts["level"])


class Results(Scene):
    title = "Xonix"
    help = """
A level has three stars: clear it, beat its par time, and lose no life. Each is yours for good,
whichever try won it. Failing costs nothing, and the map can skip one level that bars your way.

B races your best run: the level is dealt as it was then, and that run's marker sails beside yours.
A race counts like any other try.

A level that is still locked, or played with a chosen seed, wins no stars and no place.
"""

    def __init__(self, host: Host, game: Game[Xonix, Move]) -> None:
        self._host, self._game, self._state = host, game, game.record.state
        self._view, self._is_won = View(game, ()), self._state.phase is Phase.WON
        self._counts = self._is_won and not (game.outcome().mark or game.is_watched)
        self._best = None if game.is_watched else host.best_game({})

    def opened(self) -> None:
        self.stage.ignore_held_key()

    def keymap(self) -> Iterator[Binding]:
        number = self._state.level
        goes_on = self._counts or (self._is_won and self._game.is_watched)
        retry = partial(self._host.play, {}, instead_of=self)
        if is_race(self._best, self._game):
            retry = partial(self._host.rerun, self._game, instead_of=self)
        if self._counts and number == NUMBERS[-1]:
            yield Binding("enter space", self._open_finale, "the ending", repeats=False)
        elif goes_on and number + 1 in NUMBERS[1:]:
            onward = partial(self._host.play, {"level": str(number + 1)}, instead_of=self)
            yield Binding("enter space", onward, "next level", repeats=False)
        else:
            yield Binding("enter space", retry, "retry", repeats=False)
        yield Binding("r", retry, "retry", repeats=False)
        if self._best and can_race(self._best, self._state.plan):
            race = partial(self._host.rerun, self._best, instead_of=self)
            yield Binding("b", race, "race your best", repeats=False)
        if not self._game.is_watched:
            yield Binding("v", partial(self._host.watch, self._game), "replay")
        on_map = not self._game.is_watched
        yield Binding("esc", self._open_map if on_map else self.close, "map" if on_map else "menu")
        yield self.help_binding()

    def _open_map(self) -> None:
        self.close()
        self.stage.push(MapScreen(self._host, self._game.options.texts["level"]))

    def _open_finale(self) -> None:
        self._open_map()
        self.stage.push(Finale(CampaignProgress(self._host.memory)))

    def needs(self) -> Size:
        return smallest_screen(self._state.setup)

    def room(self, terminal: Size) -> Size:
        return layout(self._state.setup, *terminal).size

    def render(self, screen: Canvas) -> None:
        self._view.draw(screen, self._state, None, Words("", self._verdict(), ""))
        field = screen.part(0, 1, *layout(self._state.setup, screen.width, screen.height).field)
        heading, line = self._summary()
        width = max(line_width(line), len(heading) + 2) + 6
        box = field.part((field.width - width) // 2, field.height - 3, width, 3).filled("panel")
        box.box(heading, "accent").centre_line(0, line)

    def _summary(self) -> tuple[str, Line]:
        game = self._state
        if not self._is_won:
            counts = (f"{level_text.label(g, game.plan)} {level_text.count(g)}" for g in game.goals)
            return "Out of lives", [(", ".join(counts), "text")]
        feats = level_text.feats(game.plan, achieved(game))
        line = [piece for feat in feats for piece in (("   ", "text"), *feat)][1:]
        return f"Cleared in {as_time(game.tenths)}", line

    def _verdict(self) -> Line:
        game, earlier = self._state, self._state.setup.earlier
        if game.marker.crash:
            return [(game.marker.crash.why, "danger bold")]
        if self._game.is_watched:
            return [("The computer's game is not kept.", "muted")]
        if not self._counts:
            return [("This game is kept, but wins no stars and no place.", "muted")]
        if game.tenths < earlier.tenths:
            return [(f"A new best time! It was {as_time(earlier.tenths)}.", "gold bold")]
        if game.level and not earlier.cleared:
            return [("The picture is yours: it hangs in the gallery.", "good")]
        if self._best and self._best.run.id == self._game.run.id:
            return [("Your best time so far!", "gold bold")]
        if tenths := earlier.tenths or (self._best and self._best.record.state.tenths):
            lead = level_text.lead(tenths - game.tenths)
            return [
                (f"Your best time is {as_time(tenths)}. This was ", "muted"),
                lead,
                (".", "muted"),
            ]
        return []


CODE = Code(RULES, LevelScene, review, ending=ending_of, overview=MapScreen)

"""A level from a file on the screen."""

from collections.abc import Callable, Iterator

from arcade.engine.canvas import Line
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import Binding
from arcade.play.game_scene import Code

from ..bot import Planner
from ..moves import Move
from ..rules.state import Phase, Xonix
from ..scene import XonixScene
from ..view import hud, level_text
from ..view.campaign_view import CampaignView
from .results import ending_of

_LIGHTING = 1.8  # seconds


class LevelScene(XonixScene):
    _view_class = CampaignView
    linger = 0.9
    all_keys = "steer: up down left right\nstop: space\nretry: r"
    help = """
Steer the marker from land out to sea and back. Your trail becomes land, and so does every piece
of sea that it cuts off from the enemies. The level's goal stands at the top right.

You lose a life when anything hits the marker at sea, when you cross your trail, or when you meet an
enemy on land. Whatever hits your trail lights it: land before the fire reaches you.

A level has three stars: clear it, beat its par time, lose no life. R starts it again at once.

# Steering
Arrows, WASD and hjkl all steer. At sea you keep going until you land. On land, Space or the
opposite key stops you, and so does the shore. Shift with an arrow steps one cell.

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

    def _new_bot(self) -> Callable[[Xonix], Move | None]:
        return Planner().move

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
        return _LIGHTING if self.state.phase is Phase.WON else super().animation(before, move)

    def _advice(self) -> Line:
        game = self.state
        if game.phase is Phase.READY or (game.phase is Phase.PLAYING and not game.cuts):
            return [(game.plan.hint or level_text.task(game.plan), "text")]
        return hud.lesson(game) if game.level == 1 else []

    def _aside(self) -> str:
        game = self.state
        practice = "Practice: this game wins no stars." if game.setup.practice else ""
        return "" if game.is_over else practice or game.plan.hint or level_text.task(game.plan)


CODE = Code(RULES, LevelScene, review, ending=ending_of, overview=MapScreen)

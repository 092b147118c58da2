"""After a level: the lit picture and the stars, or another try."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Line, Size, line_width
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.play.game import Game
from arcade.play.game_scene import Host

from ..layout import layout, smallest_screen
from ..moves import Move
from ..rules.progress import CampaignProgress, achieved, as_time
from ..rules.state import Phase, Xonix
from ..scenario.worlds import NUMBERS
from ..view import level_text
from ..view.campaign_view import CampaignView
from ..view.screen import Words
from .finale import Finale
from .map_screen import MapScreen


def ending_of(host: Host, game: Game[Xonix, Move]) -> Scene:
    """A level that is given up leads straight to the map."""
    state = game.record.state
    return Results(host, game) if state.is_over else MapScreen(host, state.level)


class Results(Scene):
    title = "Xonix"
    help = """
A level has three stars: clear it, beat its par time, and lose no life. Each is yours for good,
whichever try won it. Failing costs nothing, and the map can skip one level that bars your way.

A level that is still locked, or played with a chosen seed, wins no stars and no place.
"""

    def __init__(self, host: Host, game: Game[Xonix, Move]) -> None:
        self._host, self._game, self._state = host, game, game.record.state
        self._view, self._is_won = CampaignView(game, ()), self._state.phase is Phase.WON
        self._counts = self._is_won and not (game.outcome().mark or game.is_watched)

    def opened(self) -> None:
        self.stage.ignore_held_key()

    def keymap(self) -> Iterator[Binding]:
        number = self._state.level
        goes_on = self._counts or (self._is_won and self._game.is_watched)
        retry = partial(self._host.play, {}, instead_of=self)
        if self._counts and number == NUMBERS[-1]:
            yield Binding("enter space", self._open_finale, "the ending", repeats=False)
        elif goes_on and number + 1 in NUMBERS[1:]:
            onward = partial(self._host.play, {"level": str(number + 1)}, instead_of=self)
            yield Binding("enter space", onward, "next level", repeats=False)
        else:
            yield Binding("enter space", retry, "retry", repeats=False)
        yield Binding("r", retry, "retry", repeats=False)
        if not self._game.is_watched:
            yield Binding("v", partial(self._host.watch, self._game), "replay")
        on_map = number and not self._game.is_watched
        yield Binding("esc", self._open_map if on_map else self.close, "map" if on_map else "menu")
        yield self.help_binding()

    def _open_map(self) -> None:
        self.close()
        self.stage.push(MapScreen(self._host, self._state.level))

    def _open_finale(self) -> None:
        self._open_map()
        self.stage.push(Finale(CampaignProgress(self._visit.memory)))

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
        if game.crash:
            return [(game.crash.why, "danger bold")]
        if self._game.is_watched:
            return [("The computer's game is not kept.", "muted")]
        if not self._counts:
            return [("This game is kept, but wins no stars and no place.", "muted")]
        if game.tenths < earlier.tenths:
            return [(f"A new best time! It was {as_time(earlier.tenths)}.", "gold bold")]
        if earlier.cleared:
            return [(f"Your best time is {as_time(earlier.tenths)}.", "muted")]
        return [("The picture is yours: it hangs in the gallery.", "good")] if game.level else []

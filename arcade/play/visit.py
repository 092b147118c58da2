"""What the shell lends to a screen of a game's own that is not the game: a map, or an ending."""

from collections.abc import Mapping
from typing import Protocol

from arcade.engine.scene import Scene
from arcade.kit.memory import Memory
from arcade.play.game import AnyGame
from arcade.play.options import Options


class Visit(Protocol):
    """`texts` are the options in which a game differs from `options`, as they would be typed."""

    options: Options
    memory: Memory  # the current player's, for this game

    def play(self, texts: Mapping[str, str], instead_of: Scene | None = None) -> None:
        """Resume or start a game."""

    def best(self, texts: Mapping[str, str]) -> tuple[str, str] | None:
        """The name at the top of a top ten, and what that game reached."""

    def watch(self, game: AnyGame) -> None:
        """Show the replay of a finished game."""

    def watch_best(self, texts: Mapping[str, str]) -> bool:
        """Show the replay of the player's best game, and say whether there is one."""

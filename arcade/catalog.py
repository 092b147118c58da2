"""Every game and tool, one row each. Their code is loaded only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from arcade.engine.canvas import Canvas
    from arcade.engine.scene import Scene
    from arcade.play.about import About
    from arcade.play.game_scene import Game


class Entry(NamedTuple):
    name: str
    title: str
    group: str
    pitch: str
    package: str  # holds about.py with ABOUT, and scene.py with SCENE

    def about(self) -> "About":
        return cast("About", import_module(f"{self.package}.about").ABOUT)

    def draw_poster(self, canvas: "Canvas") -> None:
        self.about().poster(canvas)

    def game(self) -> "type[Game]":
        return cast("type[Game]", self.scene())

    def scene(self) -> "type[Scene]":
        return cast("type[Scene]", import_module(f"{self.package}.scene").SCENE)


def _game(name: str, title: str, group: str, pitch: str) -> Entry:
    return Entry(name, title, group, pitch, f"arcade.games.{name.replace('-', '_')}")


def _tool(name: str, title: str, pitch: str) -> Entry:
    return Entry(name, title, "Tools", pitch, f"arcade.toolbox.{name}")


GAMES = [
    _game(
        "xonix",
        "Xonix",
        "Action",
        "Fence off the sea, and dodge the balls. There is an arcade mode in the options.",
    ),
    _game(
        "yahtzee", "Yahtzee", "Dice", "Five dice, thirteen boxes, and a coach who plays perfectly."
    ),
    _game("blackjack", "Blackjack", "Cards", "Beat the dealer to 21 over 25 hands."),
    _game(
        "acey-deucey", "Acey Deucey", "Cards", "Two cards are up. Will the third fall between them?"
    ),
    _game("video-poker", "Video poker", "Cards", "Jacks or Better: hold, draw and hope."),
    _game(
        "go-fish",
        "Go Fish",
        "Cards",
        "Collect books of four, against players who remember what you asked.",
    ),
    _game("hangman", "Hangman", "Words", "Find the word, one letter at a time."),
    _game("unscramble", "Unscramble", "Words", "Put the tiles in order to make a word."),
    _game("quiz", "Quiz", "Words", "Capitals, elements, or your own file."),
]

TOOLS = [
    _tool("dice", "Dice roller", "Roll any dice, and see how lucky that was."),
    _tool("primes", "Primes", "Is it prime? Up to a thousand digits."),
    _tool("ciphers", "Ciphers", "Caesar's shift and ROT13, and how to crack them."),
    _tool("palindromes", "Palindromes", "Does it read the same from both ends?"),
]


def find(name: str) -> Entry | None:
    return next((entry for entry in GAMES if entry.name == name), None)

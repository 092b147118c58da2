"""Every game and tool, one row each: the one place that loads their code by name."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from arcade.play.about import About
from arcade.play.options import Options

if TYPE_CHECKING:
    from arcade.play.game_scene import Code


class Entry(NamedTuple):
    """A game or a tool. Each part is loaded from its package when it is first wanted."""

    name: str
    title: str
    group: str
    pitch: str
    package: str

    def about(self) -> About:
        return cast(About, self.module("about").ABOUT)

    def code(self, options: Options | None = None) -> "Code":
        """That of the mode which these options set; by default, the standard ones."""
        about = self.about()
        return cast("Code", self.module(about.mode_of(options or about.options()).load).CODE)

    def module(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}")


def _game(name: str, title: str, group: str, pitch: str) -> Entry:
    return Entry(name, title, group, pitch, f"arcade.games.{name.replace('-', '_')}")


def _tool(name: str, title: str, pitch: str) -> Entry:
    return Entry(name, title, "Tools", pitch, f"arcade.toolbox.{name}")


# In the order of the menu, which gathers each group where its first game stands.
GAMES = [
    _game("xonix", "Xonix", "Action", "Fence off the sea, and dodge the balls."),
    _game(
        "yahtzee", "Yahtzee", "Dice", "Five dice, thirteen boxes, and a coach who plays perfectly."
    ),
    _game("klondike", "Klondike", "Cards", "The classic solitaire, in deals that can be won."),
    _game("freecell", "FreeCell", "Cards", "Every card in view, and four cells to spare."),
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
    _game(
        "deduce",
        "Deduce",
        "Words",
        "Five letters, six guesses. Was it skill, or luck?",
    ),
    _game("hangman", "Hangman", "Words", "Find the word, one letter at a time."),
    _game("unscramble", "Unscramble", "Words", "Put the tiles in order to make a word."),
    _game(
        "quiz",
        "Quiz",
        "Words",
        "Capitals, elements, or your own file: a quick quiz, or a little study each day.",
    ),
]

TOOLS = [
    _tool("dice", "Dice roller", "Roll any dice, and see how lucky that was."),
    _tool("primes", "Primes", "Is it prime? Up to a thousand digits."),
    _tool("ciphers", "Ciphers", "Caesar's shift and ROT13, and how to crack them."),
    _tool("palindromes", "Palindromes", "Does it read the same from both ends?"),
]


def find(name: str) -> Entry | None:
    """The game of this name."""
    return next((entry for entry in GAMES if entry.name == name), None)

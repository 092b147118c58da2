"""The commands that print. Each has a module of its name here, with `configure` and `run`."""

from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple


class Command(NamedTuple):
    summary: str
    example: str


COMMANDS = {
    "scores": Command("high scores", "scores xonix --json"),
    "stats": Command("statistics", "stats yahtzee"),
    "replay": Command("watch a game again", "replay xonix --best"),
    "backup": Command("copy all your data", "backup arcade-backup.db"),
    "restore": Command("merge a backup in", "restore arcade-backup.db"),
    "advise": Command("the best move", "advise blackjack 10,6 --dealer A"),
    "roll": Command("roll dice", "roll 4d6kh3 --odds"),
    "shuffle": Command("shuffle cards", "shuffle --deal 5"),
    "isprime": Command("test numbers", "isprime 701 771"),
    "rot13": Command("shift letters by 13", "rot13 Hello"),
    "caesar": Command("shift, or crack", "caesar --shift 1 HAL"),
    "palindrome": Command("test a text", "palindrome Never odd or even"),
    "completion": Command("tab completion script", "completion bash"),
}


def load(name: str) -> Any:
    """The module of a command. Each run loads only the one that it needs."""
    shared = {"restore": "commands.backup", "caesar": "commands.ciphers"}
    here = Path(__file__).with_name(f"{name}.py").exists()
    return import_module("arcade.cli." + (name if here else shared.get(name, f"commands.{name}")))

"""The commands that print. Each has a module of its name here, with `configure` and `run`."""

from typing import NamedTuple


class Command(NamedTuple):
    summary: str
    example: str


COMMANDS = {
    "scores": Command("high scores", "scores xonix --json"),
    "stats": Command("statistics", "stats yahtzee"),
    "advise": Command("the best move", "advise blackjack 10,6 --dealer A"),
    "roll": Command("roll dice", "roll 4d6kh3 --odds"),
    "shuffle": Command("shuffle cards", "shuffle --deal 5"),
    "isprime": Command("test numbers", "isprime 701 771"),
    "rot13": Command("shift letters by 13", "rot13 Hello"),
    "caesar": Command("shift, or crack", "caesar --shift 1 HAL"),
    "palindrome": Command("test a text", "palindrome Never odd or even"),
    "completion": Command("tab completion script", "completion bash"),
}

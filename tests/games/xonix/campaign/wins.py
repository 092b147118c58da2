"""A recorded win of each level. After editing one: `python -m tests.games.xonix.campaign.wins`."""

import json
from itertools import groupby
from pathlib import Path

from arcade.games.xonix.bot import Bot, playing
from arcade.games.xonix.field import DOWN, LEFT, RIGHT, UP
from arcade.games.xonix.progress import LEVELS, NUMBERS
from arcade.games.xonix.rules import level_file
from arcade.games.xonix.rules.goals import achieved
from arcade.games.xonix.rules.levels import planned_game
from arcade.games.xonix.rules.state import Advance, Steer, Stop

FILE = Path(__file__).with_name("wins.json")
KEYS = {"U": Steer(UP), "R": Steer(RIGHT), "D": Steer(DOWN), "L": Steer(LEFT), "S": Stop()}
LETTERS = {move: letter for letter, move in KEYS.items()}


def level(number, seed=0):
    return planned_game(level_file.read_level(str(number)), seed, number)


def recorded(number):
    """The seed and the moves. In the file a letter is a key, and a number so many `Advance`s."""
    seed, words = json.loads(FILE.read_text())[LEVELS[number - 1]]
    runs = ([Advance()] * int(word) if word.isdigit() else [KEYS[word]] for word in words.split())
    return seed, [move for run in runs for move in run]


def record(number):
    for seed in range(10):
        moves, states = zip(*playing(Bot(), level(number, seed)), strict=True)
        if all(achieved(states[-1]).stars):
            words = (LETTERS.get(move) or str(len([*run])) for move, run in groupby(moves))
            return seed, " ".join(words)
    raise SystemExit(f"The bot does not win three stars in level {number}.")


if __name__ == "__main__":
    lines = (f"{json.dumps(LEVELS[n - 1])}: {json.dumps(record(n))}" for n in NUMBERS)
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")

"""Ways to start, move in, and read back any game, for tests that run over the catalog."""

import json
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from tests.drivers.headless import Player

SEEDED = ("--seed", 1)
IN_PLAY = "Esc (pause|cancel)"


@cache
def first_move(name):
    """The keys of a move in the game with seed 1: one if that will do, and a letter if one does."""
    for keys in map(str.split, ("r", "a", "y", "e", "enter", "down", "space", "tab", "1 a")):
        with tempfile.TemporaryDirectory() as home:
            player = Player(Path(home), name, *SEEDED)
            player.press(*keys)
            player.store.close()
            if player.game and player.run.moved:
                return keys
    raise AssertionError(f"no first move found for {name}")


def begun(player):
    """The player, after a first move. A game that was only looked at is not offered again."""
    player.press(*first_move(player.run.game))
    assert player.run.moved
    return player


def pause(game):
    game.press("esc")
    game.wait_for("Paused")


def move_and_pause(game, name):
    game.wait_for(IN_PLAY)
    game.press(*first_move(name))
    pause(game)


def choose(program, label):
    """Go down a list on the real screen to the row that starts with this text, and press Enter."""
    program.wait_for(re.escape(label))
    while not re.search(f"[▸>] {re.escape(label)}", before := program.text):
        program.press("down")
        program.until(lambda before=before: program.text != before, "the list to move")
        while program.read(0.02):
            pass
    program.press("enter")


def give_up(game):
    """From the pause menu."""
    choose(game, "Give up")
    choose(game, "Yes, give up")
    game.wait_for("Game over")


def rows(home, query):
    with closing(sqlite3.connect(home / "arcade.db")) as database:
        return database.execute(query).fetchall()


def only_save(home):
    ((snapshot,),) = rows(home, "SELECT snapshot FROM saves")
    return json.loads(snapshot)


def altered(code):
    """The command for the real program, after some lines of Python have had their way with it."""
    return (
        sys.executable,
        "-c",
        f"{code}\nfrom arcade.cli.main import main\nraise SystemExit(main())",
    )

"""The real program, put into the middle of a level, with each pass of its loop timed.

The bot's moves are worked out beforehand, so that its thinking is not counted as the game's.
"""

import itertools
import json
import sys
import time

from arcade.cli.main import main
from arcade.engine.terminal import Terminal
from arcade.games.xonix import levels, rules
from arcade.games.xonix.bot import Bot, look
from arcade.games.xonix.scene import XonixScene
from arcade.games.xonix.state import Phase
from arcade.store.database import data_folder

new_game, wait = levels.new_game, Terminal.wait
level = int(sys.argv.pop(1))
turns, ticks, woke = [], [], []


def playing(game, bot):
    """Crashes cost no life, and no time."""
    while True:
        turn = bot.turn(look(game))
        game = rules.step(game, turn)
        game.lives = 3
        yield turn, game


def staged_game(setup):
    steps = playing(new_game(setup, level), Bot())
    start = next(
        game
        for _, game in steps
        if game.percent >= 10 * min(level, 3) and game.phase is Phase.PLAYING
    )
    turns.extend(reversed([turn for turn, _ in itertools.islice(steps, 1500)]))
    return start


def timed_move(scene):
    scene.state.lives = 3
    return turns.pop()


def timed_wait(terminal, seconds):
    if woke:
        ticks.append(time.perf_counter() - woke.pop())
    events = wait(terminal, seconds)
    woke.append(time.perf_counter())
    return events


levels.new_game, Terminal.wait = staged_game, timed_wait
XonixScene.timed_move, XonixScene.delay = timed_move, lambda scene: 0.05
main()
(data_folder() / "ticks.json").write_text(json.dumps(ticks))

"""The real program, put into the middle of a level, with each pass of its loop timed.

The bot's moves are worked out beforehand, so that its thinking is not counted as the game's.
"""

import itertools
import json
import sys
import time
from collections import deque
from functools import reduce
from pathlib import Path

from arcade.cli.main import main
from arcade.engine.terminal.base import Terminal
from arcade.games.xonix import scene
from arcade.games.xonix.rules import levels, play
from arcade.games.xonix.rules.state import MOST_LIVES, Advance, Phase
from arcade.store.file.place import data_folder
from tests.games.xonix.campaign import wins
from tests.games.xonix.fields import bot_moves, changed

new_game, tick, wait = levels.new_game, scene.XonixScene.tick, Terminal.wait
level = int(sys.argv.pop(1))
script, ticks, woke = deque(), [], []


def staged_game(setup):
    game = new_game(setup, level)
    game = changed(game, lives=1000)
    states = (state for _, state in bot_moves(game) if state.phase is Phase.PLAYING)
    start = next(state for state in states if state.percent >= 10 * min(level, 3) and state.awards)
    start = changed(start, lives=MOST_LIVES)
    script.extend(move for move, _ in itertools.islice(bot_moves(start), 3000))
    return start


def staged_level(plan, seed, number):
    """A level of the campaign, a quarter of the way into its recorded win."""
    seed, moves = wins.recorded(number)
    at = moves.index(Advance(), len(moves) // 4)
    script.extend(moves[at:])
    return reduce(play.apply, moves[:at], wins.level(number, seed))


def scripted_tick(xonix, seconds):
    before = xonix.state
    tick(xonix, seconds)
    if xonix.state is not before:
        script.popleft()
        if script and script[0] != Advance():
            xonix.play(script.popleft())


def timed_wait(terminal, seconds):
    if woke:
        ticks.append(time.perf_counter() - woke.pop())
    events = wait(terminal, seconds)
    woke.append(time.perf_counter())
    return events


levels.new_game, levels.planned_game, Terminal.wait = staged_game, staged_level, timed_wait
scene.XonixScene.tick, scene._IDLE = scripted_tick, 3600
main()
Path(data_folder(), "ticks.json").write_text(json.dumps(ticks))

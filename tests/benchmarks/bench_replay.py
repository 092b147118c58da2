"""The record of ten minutes of Xonix: its size, and the time to open it and to seek in it."""

import tempfile
import zlib
from pathlib import Path

from arcade.engine.canvas import Size
from arcade.play import snapshot
from arcade.shell.saving import replayed_game
from tests.benchmarks.figures import at_most, seconds
from tests.drivers.headless import Player


def ten_minutes(home, *flags):
    """The bot's game on the first seed on which it lasts so long."""
    for seed in range(50):
        player = Player(home, "xonix", "--demo", "--seed", seed, *flags)
        scene, elapsed = player.game, 0
        while elapsed < 600 and not scene.state.is_over:
            elapsed += (pace := scene.pace())
            scene.tick(pace)
        if elapsed >= 600:
            return player, zlib.compress(snapshot.write(scene.game.run, scene.game.record).encode())
    raise AssertionError("the bot never lasted ten minutes")


def measure():
    for mode in ("classic", "arcade"):
        with tempfile.TemporaryDirectory() as home:
            yield from measure_mode(mode, *ten_minutes(Path(home), "--mode", mode))


def measure_mode(mode, player, stored):
    def show(change):
        return seconds(lambda: (change(), player.stage.render(Size(80, 25), True, 256)))

    opening = show(lambda: player.launcher.watch(replayed_game(stored)))
    replay = player.stage.top.replay
    points = range(199, replay.length, 600)  # each as far past a keyframe as can be
    seeking = max(show(lambda at=at: replay.seek(at)) for at in points)
    yield at_most(f"{mode}: the record", len(stored) / 1000, 50, "kB", f"{replay.length:,} moves")
    yield at_most(f"{mode}: opening it", opening, 2, "s")
    yield at_most(f"{mode}: the slowest seek", seeking, 0.2, "s")

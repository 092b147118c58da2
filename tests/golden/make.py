"""Records a golden game: `python -m tests.golden.make FILE_NAME GAME [FLAGS]`.

It is played by random keys. Record one when a game or a mode is new, and never again.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from arcade.catalog import find
from arcade.play import snapshot
from tests.drivers.contract import play_to_the_end
from tests.drivers.headless import Player

FOLDER = Path(__file__).parent


def write(name, game):
    outcome = find(game.run.game).code(game.options).review(game.record).added_to(game.outcome())
    game.run.id = "golden"
    data = {"score": outcome.score, "tallies": outcome.tallies}
    data |= json.loads(snapshot.write(game.run, game.record))
    lines = (f'"{key}": {json.dumps(part, separators=(",", ":"))}' for key, part in data.items())
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    name, *words = sys.argv[1:]
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home), *words, "--seed", 2027)
        write(name, play_to_the_end(player, random.Random(name)))
        player.store.close()

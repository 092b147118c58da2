"""A game in progress as versioned JSON."""

import json
from typing import Any

from arcade.kit.codec import Misfit, decode, encode
from arcade.play.game_scene import Game
from arcade.play.run import Run


class Newer(Exception):
    """A snapshot that a later version of its game wrote."""


def write(game: Game) -> str:
    version = len(game.migrations) + 1
    data = {"version": version, "run": encode(game.run), "state": encode(game.state)}
    return json.dumps(data, separators=(",", ":"))


def read(kind: type[Game], text: str) -> tuple[Run, Any]:
    """The run and the state, brought up to date. Raises Misfit or Newer."""
    try:
        data = json.loads(text)
        version, run, state = decode(int, data["version"]), data["run"], data["state"]
    except (KeyError, TypeError, ValueError) as error:
        raise Misfit(str(error)) from error
    if version > len(kind.migrations) + 1:
        raise Newer
    for migrate in kind.migrations[version - 1 :]:
        state = migrate(state)
    return decode(Run, run), decode(kind.state_type, state)

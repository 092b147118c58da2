"""Making games: from a request, from a snapshot, or from a point in another game."""

import json
import os
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from arcade.catalog import Entry, find
from arcade.engine.canvas import Size
from arcade.kit.chance import fresh_seed
from arcade.kit.codec import WrongShape
from arcade.kit.errors import BadInput
from arcade.kit.memory import NO_MEMORY, Memory
from arcade.play import snapshot
from arcade.play.game import AnyGame, Game, Run
from arcade.play.options import pairs_of, spell
from arcade.play.record import Record
from arcade.shell.daily import daily_seed
from arcade.shell.request import Request


def new_game(request: Request, screen: Size, memory: Memory = NO_MEMORY) -> AnyGame:
    """Raises BadInput if the options cannot be played."""
    entry, options = request.entry, request.options.in_effect().fitted(screen)
    seed = daily_seed(entry.name, request.daily, options.variant) if request.daily else request.seed
    run = Run(
        id=_new_id(),
        game=entry.name,
        options=options.texts,
        variant=options.variant,
        slot=request.slot,
        seed=fresh_seed() if seed is None else seed,
        seed_chosen=request.seed is not None or bool(options.picks),
        daily=request.daily,
        practice=request.practice,
    )
    rules = entry.rules(options)
    first = rules.first_state(options, run.seed, memory if run.uses_memory else NO_MEMORY)
    return Game(entry.title, options, run, Record.starting_at(rules, first))


def stored_game(entry: Entry, text: str, looks: Mapping[str, str] = {}) -> AnyGame:
    """The game in a snapshot, perhaps with other looks. Raises snapshot.Newer or WrongShape."""
    options = entry.about().options({**snapshot.options_of(text), **looks})
    run, record = snapshot.read(entry.rules(options), text)
    return Game(entry.title, options, replace(run, options=options.texts), record)


def replay_of(text: str) -> bytes:
    """A finished game's snapshot as it is stored."""
    return zlib.compress(text.encode())


def replayed_game(replay: bytes) -> AnyGame:
    """The game that `replay_of` stored. Raises BadInput."""
    try:
        text = zlib.decompress(replay).decode()
        if entry := find(json.loads(text)["run"]["game"]):
            return stored_game(entry, text)
    except snapshot.Newer:
        pass
    except (zlib.error, WrongShape):
        raise BadInput("that replay is damaged. Its score is not harmed.") from None
    raise BadInput("that replay is from a newer arcade. Upgrade to watch it.")


def practice_game(game: AnyGame, record: Record[Any, Any]) -> AnyGame:
    """A game of its own that goes on from the start of another's record, and cannot rank."""
    slot = spell(pairs_of(game.run.variant) | game.options.seating | {"practice": ""})
    run = replace(game.run, id=_new_id(), slot=slot, daily="", practice=True, moved=False)
    return replace(game, run=replace(run, cursors="", start=0), record=record)


def entry_of(game: AnyGame) -> Entry:
    entry = find(game.run.game)
    assert entry
    return entry


def _new_id() -> str:
    return os.urandom(12).hex()

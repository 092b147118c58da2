"""What `arcade scores` and `arcade stats` share: which games, and a store to read."""

import argparse
from collections.abc import Iterator
from contextlib import closing

from arcade.catalog import GAMES, Entry, find
from arcade.cli.main import complain
from arcade.cli.parser import unknown
from arcade.store.database import data_folder
from arcade.store.scores import Scores
from arcade.store.store import Store


def add_game(parser: argparse.ArgumentParser) -> None:
    action = parser.add_argument("game", nargs="?", metavar="GAME", help="only this game")
    action.offers = [entry.name for entry in GAMES]  # type: ignore[attr-defined]


def played(name: str | None) -> Iterator[tuple[Scores, Entry, str]]:
    """Each variant that has a finished game, of one game or of all."""
    if name is not None and not find(name):
        raise unknown("game", name, (entry.name for entry in GAMES))
    with closing(Store(data_folder(), complain)) as store:
        for entry in GAMES:
            if name in (None, entry.name):
                for variant in store.scores.variants(entry.name):
                    yield store.scores, entry, variant

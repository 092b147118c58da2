"""What the commands that read the store share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from arcade.catalog import GAMES, Entry, find
from arcade.cli.output import complain
from arcade.cli.parser import Parser, unknown
from arcade.kit.errors import BadInput
from arcade.store.file.place import data_folder
from arcade.store.players import Player
from arcade.store.store import Store


def add_game(parser: Parser) -> None:
    names = [entry.name for entry in GAMES]
    parser.add_argument("game", nargs="?", metavar="GAME", help="only this game", suggest=names)


def games_named(name: str | None) -> list[Entry]:
    """The game of this name; all of them for None."""
    if name is not None and not find(name):
        raise unknown("game", name, (entry.name for entry in GAMES))
    return [entry for entry in GAMES if name in (None, entry.name)]


@contextmanager
def open_store() -> Iterator[Store]:
    """The store's notes go to standard error, unless the command fails with a line of its own."""
    notes: list[str] = []
    with closing(Store(data_folder(), notes.append)) as store:
        try:
            yield store
        except BadInput:
            if store.database.obstacle:
                notes.clear()
            raise
        finally:
            for note in notes:
                complain(note)


def player_id(store: Store, name: str | None) -> str | None:
    """That of the player of this name; None, which stands for everyone, without a name."""
    return None if name is None else player_named(store, name).id


def player_named(store: Store, name: str) -> Player:
    if not (player := store.players.find(name.strip())):
        raise unknown("player", name, (player.name for player in store.players.all()))
    return player

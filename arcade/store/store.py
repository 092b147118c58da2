"""Everything that is kept, over the one file."""

from collections.abc import Callable

from arcade.store.dailies import Dailies
from arcade.store.file.database import Database
from arcade.store.file.place import AnyPath
from arcade.store.memory import Memories
from arcade.store.players import Players, Settings
from arcade.store.replays import Replays
from arcade.store.saves import Saves
from arcade.store.scores import Scores


class Store:
    """Scores and replays are everyone's. The rest is that of `players.current`."""

    def __init__(self, folder: AnyPath, tell: Callable[[str], None]) -> None:
        """`tell` is given one line for the player whenever something is wrong with the file."""
        self.database = database = Database(folder, tell)
        self.players = players = Players(database)
        self.dailies = Dailies(database, players)
        self.memories = Memories(database, players)
        self.replays = Replays(database)
        self.saves = Saves(database, players, self.memories)
        self.scores = Scores(database, players, self.memories)
        self.settings = Settings(database, players)

    def close(self) -> None:
        self.database.close()

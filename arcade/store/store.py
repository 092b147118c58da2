"""The three kinds of thing that are kept, over the one file."""

from collections.abc import Callable
from pathlib import Path

from arcade.store.database import Database
from arcade.store.saves import Saves
from arcade.store.scores import Scores
from arcade.store.settings import Settings


class Store:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        """`tell` is given one line for the player whenever something is wrong with the file."""
        self._database = Database(folder, tell)
        self.saves = Saves(self._database)
        self.scores = Scores(self._database)
        self.settings = Settings(self._database)

    def close(self) -> None:
        self._database.close()

"""A finished game's row, and the order of merit."""

from typing import NamedTuple

from arcade.store.file.database import Database

TOP = 10
RANKS = "mark = '' AND score > 0"
BEST_FIRST = "score DESC, results.played_at, id"  # Of equal scores the earlier stands higher.


class Result(NamedTuple):
    run: str
    game: str
    variant: str
    name: str
    score: int
    played_at: str  # UTC, ISO 8601
    seed: int
    daily: str  # the date of a daily game's first try, else empty
    mark: str  # why it does not rank, else empty
    reached: str = ""  # a few words for the top ten: "level 4"
    player: str = ""  # an id; left empty, the current player's is stored
    seat: int = 0  # tells apart the people who played one run together

    @property
    def ranks(self) -> bool:
        return not self.mark and self.score > 0


COLUMNS = ", ".join(Result._fields)


def read_results(database: Database, clause: str, values: dict[str, object]) -> list[Result]:
    query = f"SELECT {COLUMNS} FROM results {clause}"
    return [Result(*row) for row in database.read(Result.__annotations__.values(), query, values)]

"""Ways to fill a data folder, and to make trouble for it."""

import ctypes
import json
import os
import resource
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from arcade.kit.memory import Kind
from arcade.store.results import Result
from arcade.store.saves import Saved
from arcade.store.store import Store

RELEASED = Path(__file__).parents[1] / "store" / "samples" / "version-1.db"
PAGE = 4096
NO_BYTECODE = {"PYTHONDONTWRITEBYTECODE": 1}
WHEN = "2027-01-01T12:00:00+00:00"


LATEST = Kind("", lambda facts, today: facts[-1][1])


def facts(**values):
    """Facts of a kind in which the latest holds."""
    return [LATEST.fact(name, value) for name, value in values.items()]


def remembered(store, game="xonix"):
    return store.memories.of(game).read(LATEST)


def snapshot(*moves, **run):
    """Of a game with these moves, by their names."""
    return json.dumps({"run": run, "first": {"seed": 1}, "moves": [[{m: {}}, 1] for m in moves]})


def replay_runs(home, game):
    with connected(home) as database:
        return {
            run for run, its in database.execute("SELECT run, game FROM replays") if its == game
        }


def newest_save(store, game, slot=None):
    return next((s for s in store.saves.all() if s.game == game and slot in (None, s.slot)), None)


def result(run, score=10, game="xonix", **fields):
    return Result(run, game, "standard", "Ada", score, WHEN, 1, "", "")._replace(**fields)


def saved(run, game="xonix"):
    return Saved(run, game, "standard", "level 1")


def opened(home, tell=None):
    """`with opened(home) as store`. Unless someone listens, a note for the player is an error."""

    def fail(note):
        raise AssertionError(note)

    return closing(Store(home, tell or fail))


def connected(home):
    return closing(sqlite3.connect(home / "arcade.db", isolation_level=None))


def change(home, statement, values=()):
    with connected(home) as database:
        database.execute(statement, values)


def everything(home):
    """Every row that a player could miss, by table. Row ids are left out."""
    tables = ("saves", "endings", "replays", "first_tries", "settings", "facts", "totals")
    with connected(home) as database:
        found = {table: set(database.execute(f"SELECT * FROM {table}")) for table in tables}
        found["players"] = {row[:3] for row in database.execute("SELECT * FROM players") if row[1]}
        found["decks"] = set(database.execute("SELECT player, game, name, copy FROM decks"))
        return found | {"results": {row[1:] for row in database.execute("SELECT * FROM results")}}


def released_file(home, scores=0):
    """The sample of format 1, with so many more scores."""
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(RELEASED, home / "arcade.db")
    rows = (
        (f"{n * 2654435761 % 2**32:024x}", n * 7919 % 50_000, WHEN, json.dumps({"hints": n % 3}))
        for n in range(scores)
    )
    with connected(home) as database, database:
        database.execute("BEGIN")
        database.executemany(
            "INSERT INTO results VALUES (NULL, ?, 'quiz', 'count=5', 'Ada', ?, ?, 1, '', '', ?)",
            rows,
        )
        if scores:
            database.execute(
                """INSERT INTO totals SELECT game, variant, 'hints', count(*),
                sum(json_extract(tallies, '$.hints')), max(json_extract(tallies, '$.hints'))
                FROM results WHERE variant = 'count=5'"""
            )
    return home / "arcade.db"


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def flip_bit(path, at, bit):
    data = bytearray(path.read_bytes())
    data[at] ^= 1 << bit
    path.write_bytes(data)


@contextmanager
def locked(home):
    """Another program holds the write lock."""
    with connected(home) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def fill_the_disk(pid=0):
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))


def free_the_disk(pid=0):
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@contextmanager
def disk_full():
    """For this process."""
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    fill_the_disk()
    try:
        yield
    finally:
        free_the_disk()


def obey_permissions():
    """Root would write anyway, so the program gives up that right before it starts."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)

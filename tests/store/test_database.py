import sqlite3
from contextlib import closing

import pytest

from arcade.store import database
from arcade.store.saves import Saved
from arcade.store.scores import Result
from arcade.store.store import Store

RESULT = Result("run", "xonix", "standard", "x'); DROP TABLE results; --", 9, "2027", 1, "", "")


@pytest.fixture
def lock(home):
    """Another program, which can hold the file with `lock.execute("BEGIN IMMEDIATE")`."""
    Store(home, print).close()
    with closing(sqlite3.connect(home / "arcade.db", isolation_level=None)) as connection:
        yield connection


def test_a_score_and_the_dropping_of_its_save_are_one_transaction(home):
    with closing(Store(home, print)) as store:
        store.saves.put(Saved("run", "xonix", "standard", "level 1"), "{}")
        with pytest.raises(TypeError):
            store.scores.record(RESULT, {"level": object()})
        assert (len(store.saves.all()), store.scores.find("run")) == (1, None)
        store.scores.record(RESULT, {"level": 2})
        store.scores.record(RESULT, {"level": 2})
        assert (store.saves.all(), store.scores.all("xonix", "standard")) == ([], [RESULT])
        assert store.scores.totals("xonix", "standard") == {"level": (1, 2, 2)}


def test_a_score_outlasts_a_long_lock(home, lock, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0.01)
    store = Store(home, (told := []).append)
    lock.execute("BEGIN IMMEDIATE")
    store.scores.record(RESULT, {})
    store.settings.put("name", "Ada")
    assert len(told) == 1
    lock.execute("ROLLBACK")
    store.close()
    assert lock.execute("SELECT score FROM results").fetchall() == [(9,)]


def test_a_locked_file_holds_up_no_tick(play, lock):
    player = play("xonix")
    player.press("left")
    lock.execute("BEGIN IMMEDIATE")
    player.tick(100)
    assert "locked" not in player.text  # A patient write would have waited, and then said so.


def test_migrations_run_in_order_from_where_the_file_is(home, lock, monkeypatch):
    later = [("ALTER TABLE saves ADD COLUMN a",), ("ALTER TABLE saves RENAME COLUMN a TO b",)]
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, *later))
    for _ in range(2):
        Store(home, pytest.fail).close()
    assert lock.execute("SELECT b FROM saves").fetchall() == []
    assert lock.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS),)

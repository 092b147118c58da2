"""The queue of changes: what cannot be written is seen at once, and written later."""

import shutil
import sqlite3
import subprocess

import pytest

from arcade.store.file import schema
from arcade.store.file.versions import column_types
from tests.drivers.storage import (
    change,
    connected,
    disk_full,
    everything,
    facts,
    locked,
    opened,
    released_file,
    remembered,
    result,
    saved,
)


def runs(home):
    return {row[0] for row in everything(home)["results"]}


def test_a_score_and_the_dropping_of_its_save_are_one_transaction(home):
    score = result("run", name="x'); DROP TABLE results; --", player="player")
    with opened(home) as store:
        store.saves.put(saved("run"), "{}")
        with pytest.raises(sqlite3.IntegrityError):
            store.scores.record(score, {}, b"moves", facts(stars=3), others=[(score, {})])
        assert (len(store.saves.all()), store.scores.find("run")) == (1, None)
        assert (store.replays.get("run"), remembered(store)) == (None, {})
        store.scores.record(score, {"level": 2})
        store.scores.record(score, {"level": 2})
        assert (store.saves.all(), store.scores.all("xonix", "standard")) == ([], [score])
        assert store.scores.totals("xonix", "standard") == {"level": (1, 2, 2, 2)}


@pytest.mark.parametrize("trouble", [locked, lambda home: disk_full()], ids=["lock", "full disk"])
def test_a_queued_score_is_seen_at_once_and_written_later(home, trouble):
    with opened(home, (told := []).append) as store:
        store.scores.record(result("old", 50), {})
        with trouble(home):
            store.scores.record(result("new", 20), {})
            store.settings.put("bell", True)
            seen = store.scores.rank(store.scores.find("new")), store.settings.get("bell", False)
            written = store.database.flush()
        assert (seen, written, len(told)) == ((2, True), False, 1)
        assert store.database.unsaved and runs(home) == {"old"}
        assert store.database.flush()
        assert not store.database.unsaved and runs(home) == {"old", "new"}
        assert "works again" in told[1]


def test_the_next_write_takes_the_queue_along(home):
    with opened(home) as store:  # A moment's lock is not worth a note.
        with locked(home):
            store.scores.record(result("run"), {})
        store.settings.put("bell", True)
        assert runs(home) == {"run"}


def test_a_queued_save_replaces_its_forerunner_but_keeps_its_memory(home):
    with opened(home, print) as store:
        with locked(home):
            store.saves.put(saved("run"), "first", facts(seen=1))
            for move in range(100):
                store.saves.put(saved("run"), str(move))
        assert len(store.database._queue) == 2
    with opened(home) as store:
        assert (store.saves.snapshot("run"), remembered(store)) == ("99", {"seen": 1})


def test_a_lock_that_outlasts_the_arcade_loses_nothing(home):
    with opened(home) as store:
        store.settings.put("theme", "dark")
    with locked(home), opened(home, (told := []).append) as store:
        store.scores.record(result("run"), {})
        store.settings.put("theme", "light")
    assert "next start" in told[-1]
    with opened(home) as store:
        assert store.scores.find("run") and store.settings.get("theme", "") == "light"
    assert [path.name for path in home.iterdir()] == ["arcade.db"]


def test_a_released_file_that_is_locked_at_start_is_read_and_upgraded_later(home):
    released_file(home)
    with connected(home) as other:
        other.execute("BEGIN IMMEDIATE")
        with opened(home, print) as store:
            assert (store.players.current.name, len(store.saves.all())) == ("Ada", 11)
            store.scores.record(result("run"), {})
            other.execute("ROLLBACK")
    assert len(runs(home)) == 10


def remove_folder(home, other):
    shutil.rmtree(home)


def remove_file(home, other):
    (home / "arcade.db").unlink()


def remove_log(home, other):
    (home / "arcade.db-wal").unlink()


def move_in(home, other):
    other.replace(home / "arcade.db")


@pytest.mark.parametrize("mishap", [remove_folder, remove_file, remove_log, move_in])
def test_a_file_that_goes_is_noticed_and_put_back(home, tmp_path, mishap):
    other = released_file(tmp_path / "other")
    with opened(home, (told := []).append) as store:
        store.scores.record(result("before"), {})
        store.saves.put(saved("playing"), "1")
        mishap(home, other)
        store.saves.put(saved("playing"), "2")
        store.scores.record(result("after"), {})
        assert len(runs(home)) == (11 if mishap is move_in else 2)
        assert {"before", "after"} <= runs(home)
        assert store.saves.snapshot("playing") == "2"
    assert len(told) == 1 and "removed or replaced" in told[0]


def test_a_file_that_goes_after_the_last_move_is_put_back_on_leaving(home):
    with opened(home, print) as store:
        store.scores.record(result("run"), {})
        shutil.rmtree(home)
    assert runs(home) == {"run"}


@pytest.mark.parametrize("scores", [0, 300, 3000])
def test_a_file_that_is_overwritten_in_place_still_takes_the_score(home, tmp_path, scores):
    other = released_file(tmp_path / "other", scores)
    with opened(home, print) as store:
        store.scores.record(result("before"), {})
        subprocess.run(["cp", other, home / "arcade.db"], check=True)
        store.scores.record(result("after"), {})
    with opened(home) as store:
        store.database.copy().close()  # It is checked on the way.
        assert store.scores.find("before") and store.scores.find("after")


def test_only_a_finished_game_is_flushed_to_the_disk(home):
    with opened(home) as store:
        store.database._file.connection.set_trace_callback((statements := []).append)
        store.saves.put(saved("run"), "{}")
        store.scores.record(result("run"), {})
    steps = [s.split()[-1] for s in statements if "synchronous" in s or s == "COMMIT"]
    assert steps == ["NORMAL", "COMMIT", "FULL", "COMMIT"]


def test_a_slip_in_our_sql_is_a_bug_and_not_damage(home):
    with opened(home) as store:
        store.scores.record(result("run"), {})
        with pytest.raises(sqlite3.OperationalError):
            store.database.read((str,), "SELECT typo FROM results")
        with pytest.raises(sqlite3.OperationalError):
            store.database.write(lambda db: db.execute("DELETE FROM typo"))
        store.scores.record(result("next"), {})
    assert runs(home) == {"run", "next"}
    assert [path.name for path in home.iterdir()] == ["arcade.db"]


def test_migrations_run_in_order_from_where_the_file_is(home, monkeypatch):
    released_file(home)
    later = [("ALTER TABLE saves ADD COLUMN a",), ("ALTER TABLE saves RENAME COLUMN a TO b",)]
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *later))
    for _ in range(2):
        with opened(home):
            pass
    with connected(home) as database:
        assert set(database.execute("SELECT b FROM saves")) == {(None,)}
        assert database.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS),)


def test_a_failed_migration_leaves_the_file_as_it_was(home, monkeypatch):
    before = released_file(home).read_bytes()
    fails_on_real_rows = ("CREATE UNIQUE INDEX slip ON results (name)",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, fails_on_real_rows))
    with opened(home, (told := []).append) as store:
        store.settings.put("bell", True)
    assert "could not be upgraded" in told[0]
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"arcade.db": before}


@pytest.mark.parametrize("upgraded", [False, True], ids=["released", "current"])
def test_a_file_made_from_an_sql_dump_opens_whole(home, tmp_path, upgraded):
    released_file(original := tmp_path / "original")
    if upgraded:
        with opened(original):
            pass
    home.mkdir()
    with connected(original) as source, connected(home) as target:
        target.executescript("\n".join(source.iterdump()))
    with opened(original), opened(home):
        assert everything(home) == everything(original)


def test_a_table_of_the_players_own_is_not_damage(home):
    released_file(home)
    change(home, "CREATE TABLE notes (text)")
    with opened(home) as store:
        store.database.copy().execute("SELECT * FROM notes")


def test_no_two_tables_have_the_same_column_types():
    for version in range(1, len(schema.MIGRATIONS) + 1):
        shapes = [tuple(types.values()) for types in column_types(version).values()]
        assert len(set(shapes)) == len(shapes)

"""`arcade backup` and `arcade restore`."""

import sqlite3
from contextlib import closing

import pytest

from arcade.cli.main import main
from arcade.store import backup
from tests.drivers.storage import (
    change,
    everything,
    locked,
    opened,
    released_file,
    result,
    saved,
    zero_page,
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a backup? 100%.db"


def play_as(home, name, run):
    with opened(home) as store:
        store.players.switch(store.players.add(name))
        store.settings.put("theme", run)
        store.saves.put(saved(f"{run} goes on"), "{}")
        store.scores.record(result(run, daily="2027-01-01"), {"level": 2}, b"moves", {"last": run})


def names(home):
    return sorted(name for _, name, _ in everything(home)["players"])


def refused(done):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    return done.stderr


def test_a_backup_made_during_play_comes_back_whole_and_once(command, home, tmp_path, file):
    with opened(home):  # While it is open, all of this is in the log and none in the file.
        play_as(home, "Ada", "a")
        play_as(home, "Bob", "b")
        assert "2 scores, 2 saved games, 2 replays" in command("backup", file).stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == [file.name, "home"]
    elsewhere = {"ARCADE_HOME": tmp_path / "new"}
    assert "Restored 2 scores" in command("restore", file, env=elsewhere).stdout
    assert "here already" in command("restore", file, env=elsewhere).stdout
    assert everything(tmp_path / "new") == everything(home)


def test_nothing_here_is_lost(command, home, tmp_path, file):
    play_as(home, "ada", "here")
    play_as(laptop := tmp_path / "laptop", "Ada", "there")
    play_as(laptop, "Bob", "b")
    before = everything(home)
    assert command("restore", laptop / "arcade.db").returncode == 0
    after = everything(home)
    assert all(before[table] <= after[table] for table in before if table != "totals")
    assert (len(after["results"]), len(after["saves"]), names(home)) == (3, 3, ["Bob", "ada"])


def test_an_old_backup_winds_no_game_back(command, home, file):
    with opened(home) as store:
        for run in ("goes on", "ends", "deleted"):
            store.saves.put(saved(run), "early")
        command("backup", file)
        store.saves.put(saved("goes on"), "late")
        store.scores.record(result("ends"), {})
        store.saves.delete("deleted")
        store.players.rename(store.players.current, "Eve")
        command("restore", file)
        found = {save.run: store.saves.snapshot(save.run) for save in store.saves.all()}
    assert (found, names(home)) == ({"goes on": "late", "deleted": "early"}, ["Eve"])


def test_a_released_file_is_taken_and_left_as_it_was(command, home, tmp_path):
    old = released_file(tmp_path / "old")
    change(old.parent, "PRAGMA journal_mode = WAL")
    before = old.read_bytes()
    for _ in range(2):
        assert command("restore", old).returncode == 0
    assert {path.name: path.read_bytes() for path in old.parent.iterdir()} == {old.name: before}
    with opened(old.parent):
        assert everything(home) == everything(old.parent)


def test_anything_else_is_refused(command, home, tmp_path):
    (text := tmp_path / "text").write_text("not a database\n" * 100)
    (empty := tmp_path / "empty").touch()
    with closing(sqlite3.connect(foreign := tmp_path / "foreign")) as database:
        database.execute("CREATE TABLE bookmarks (url)")
    zero_page(damaged := released_file(tmp_path / "damaged"), 2)
    newer = released_file(tmp_path / "newer")
    change(newer.parent, "PRAGMA user_version = 99")
    for path in (text, empty, foreign, damaged, tmp_path):
        assert "not an arcade backup" in refused(command("restore", path))
    assert "newer arcade" in refused(command("restore", newer))
    assert "No such file" in refused(command("restore", tmp_path / "missing"))
    assert not any(everything(home).values())


def test_a_backup_overwrites_only_a_backup(command, home, tmp_path, file):
    assert [command("backup", file).returncode for _ in range(2)] == [0, 0]
    file.write_text("my thesis")
    assert "not a backup" in refused(command("backup", file))
    assert file.read_text() == "my thesis"
    assert "in use" in refused(command("backup", home / "arcade.db"))
    assert "is a folder" in refused(command("backup", tmp_path))
    assert "no folder" in refused(command("backup", tmp_path / "missing" / "file"))


def test_a_file_that_cannot_be_read_makes_no_empty_backup(command, home, file):
    released_file(home)
    change(home, "PRAGMA user_version = 99")
    assert "newer arcade" in refused(command("backup", file))
    assert not file.exists()


def test_a_restore_that_cannot_be_written_says_so(home, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(backup, "_PATIENCE", 0.01)
    play_as(home, "Ada", "a")
    before = everything(home)
    with locked(home):
        assert main(["restore", str(released_file(tmp_path / "old"))]) == 2
    assert capsys.readouterr().err.endswith("another program. Nothing was restored.\n")
    with opened(home):
        assert everything(home) == before

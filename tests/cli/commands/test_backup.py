"""`arcade backup` and `arcade restore`."""

import resource
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from functools import partial

import pytest

from arcade.cli.main import main
from arcade.store.file import backup
from arcade.store.runs import reach_of
from tests.drivers.storage import (
    NO_BYTECODE,
    change,
    everything,
    facts,
    locked,
    opened,
    released_file,
    result,
    saved,
    snapshot,
    zero_page,
)
from tests.store.make_sample import SAMPLES


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a backup? 100%.db"


def play_as(home, name, run):
    with opened(home) as store:
        store.players.switch(store.players.add(name))
        store.settings.put("theme", run)
        store.saves.put(saved(f"{run} goes on"), "{}")
        store.scores.record(
            result(run, daily="2027-01-01"), {"level": 2}, b"moves", facts(last=run)
        )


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
            store.saves.put(saved(run), snapshot("Roll"))
        command("backup", file)
        store.saves.put(saved("goes on"), late := snapshot("Roll", "Bank"))
        store.scores.record(result("ends"), {}, trace=reach_of(late).trace)
        store.saves.delete("deleted")
        store.players.rename(store.players.current, "Eve")
        command("restore", file)
        found = {save.run: store.saves.snapshot(save.run) for save in store.saves.all()}
    assert (found, names(home)) == ({"goes on": late, "deleted": snapshot("Roll")}, ["Eve"])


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


def test_a_nightly_backup_replaces_the_last_and_keeps_its_permissions(command, home, file):
    for run in "ab":
        play_as(home, "Ada", run)
        assert command("backup", file).returncode == 0
        assert run == "a" or file.stat().st_mode & 0o777 == 0o600
        file.chmod(0o600)
    assert {path.name for path in file.parent.iterdir()} == {file.name, "home"}
    assert "Restored 2 scores" in command("restore", file, env={"ARCADE_HOME": home / "new"}).stdout


def test_no_other_store_is_replaced_nor_its_backup(command, home, tmp_path, file):
    play_as(home, "Ada", "a")
    play_as(other := tmp_path / "other", "Bob", "b")
    command("backup", file, env={"ARCADE_HOME": other})
    (not_a_folder := tmp_path / "file").touch()
    for path, folder, why in [
        (file, home, "backup of another arcade"),
        (file, tmp_path / "fresh", "backup of another arcade"),
        (file, not_a_folder / "home", "No backup was made"),
        (other / "arcade.db", home, "own store"),
        (released_file(tmp_path / "released"), home, "own store"),
        (shutil.copy(home / "arcade.db", tmp_path / "by hand.db"), home, "own store"),
    ]:
        before = path.read_bytes()
        assert why in refused(command("backup", path, env={"ARCADE_HOME": folder}))
        assert path.read_bytes() == before


@pytest.mark.parametrize("earlier", ["version-1.db", "version-2.db", "a copied home's"])
def test_a_backup_that_may_be_anothers_is_kept_under_a_dated_name(command, home, file, earlier):
    play_as(home, "Ada", "a")
    if earlier.endswith(".db"):
        shutil.copy(SAMPLES / earlier, file)
    else:
        command("backup", file, env={"ARCADE_HOME": shutil.copytree(home, file.parent / "copy")})
    before, dated = file.read_bytes(), file.with_stem(f"{file.stem}-{date.today()}")
    assert command("backup", file).stdout.endswith(f"is kept as {dated.name}\n")
    assert "kept" not in command("backup", file).stdout
    assert dated.read_bytes() == before != file.read_bytes()


def test_a_backup_that_has_become_a_homes_store_is_one(command, home, tmp_path):
    play_as(home, "Ada", "a")
    (other := tmp_path / "other").mkdir()
    assert [command("backup", other / "arcade.db").returncode for _ in range(2)] == [0, 0]
    play_as(other, "Ada", "b")
    assert "own store" in refused(command("backup", other / "arcade.db"))


@pytest.mark.parametrize("room", [0, 200_000, 2_000_000])
def test_a_large_restore_onto_a_full_disk_is_one_line(command, home, tmp_path, room):
    play_as(home, "Ada", "a")
    before, large = everything(home), released_file(tmp_path / "large", 30_000)
    # More than SQLite holds back until the commit, so that the disk fills up half way.
    change(large.parent, "UPDATE results SET tallies = tallies || printf('%1500s', '')")
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    done = command("restore", large, env=NO_BYTECODE, prepare=limit)
    assert "Nothing was restored" in refused(done)
    assert everything(home) == before


def test_a_cast_replaces_only_a_cast(command, home, tmp_path):
    home.mkdir()
    shutil.copy(SAMPLES / "version-2.db", home / "arcade.db")
    cast = tmp_path / "a.cast"
    for _ in range(2):
        assert command("replay", "--cast", cast).returncode == 0
        mode = cast.stat().st_mode & 0o777
        cast.chmod(0o600)
    assert mode == 0o600
    assert command("replay", "--cast", "/dev/stdout").stdout == cast.read_text("utf-8")
    (recording := tmp_path / "b.cast").write_text('{"version": 2}\n[0.1, "o", "ls"]\n')
    (link := tmp_path / "link").symlink_to(home / "arcade.db")
    for path in (home / "arcade.db", link, recording):
        before = path.read_bytes()
        assert "not a cast" in refused(command("replay", "--cast", path))
        assert path.read_bytes() == before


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

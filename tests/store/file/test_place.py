"""The data folder on each system, and a home on a network."""

import sqlite3
import sys

import pytest

from arcade.store.file import files, place
from tests.drivers.openings import rows
from tests.drivers.storage import connected, everything, opened, result

LIBRARY = "Library/Application Support"


@pytest.mark.parametrize(
    ("system", "variables", "stores", "expected"),
    [
        ("linux", {}, [], ".local/share"),
        ("linux", {"XDG_DATA_HOME": "{}/xdg"}, [".local/share"], "xdg"),
        ("freebsd14", {"XDG_DATA_HOME": "relative"}, [], ".local/share"),
        ("win32", {"LOCALAPPDATA": "{}/local", "XDG_DATA_HOME": "{}/xdg"}, [], "local"),
        ("win32", {}, [], "AppData/Local"),
        ("darwin", {}, [], LIBRARY),
        ("darwin", {"XDG_DATA_HOME": "{}/xdg"}, [], LIBRARY),
        ("darwin", {"XDG_DATA_HOME": "{}/xdg"}, [LIBRARY], LIBRARY),
        ("darwin", {"XDG_DATA_HOME": "{}/xdg"}, ["xdg"], "xdg"),
        ("darwin", {"XDG_DATA_HOME": "{}/xdg"}, ["xdg", LIBRARY], "xdg"),
    ],
)
def test_the_data_folder(tmp_path, monkeypatch, system, variables, stores, expected):
    for name in ("ARCADE_HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"HOME": "{}", **variables}.items():
        monkeypatch.setenv(name, value.format(tmp_path))
    for store in stores:
        (tmp_path / store / "arcade").mkdir(parents=True)
        (tmp_path / store / "arcade/arcade.db").touch()
    monkeypatch.setattr(sys, "platform", system)
    assert place.data_folder() == str(tmp_path / expected / "arcade")


@pytest.fixture
def mount(tmp_path, monkeypatch):
    """`mount(folder, "nfs4")` adds a line to a list of mounts that begins with a local root."""
    monkeypatch.setattr(place, "_MOUNTS", mounts := tmp_path / "mounts")
    mounts.write_text("/dev/sda1 / ext4 rw 0 0\n")

    def add(folder, kind):
        point = str(folder).replace(" ", r"\040")
        mounts.write_text(f"{mounts.read_text()}server:/export {point} {kind} rw 0 0\n")

    return add


@pytest.mark.parametrize("kind", ["nfs", "nfs4", "cifs", "afs", "lustre", "fuse.sshfs", "9p"])
def test_the_nearest_mount_decides_what_is_local(tmp_path, mount, kind):
    mount(tmp_path / "all homes", kind)
    mount(tmp_path / "all homes/scratch", "tmpfs")
    (tmp_path / "link").symlink_to(tmp_path / "all homes/ann")
    folders = ["all homes/ann", "link", "all homes/scratch", "all homes 2"]
    assert [place.is_local(tmp_path / f / "arcade.db") for f in folders] == [0, 0, 1, 1]


def test_on_a_network_the_store_gives_up_its_write_ahead_log(home, mount):
    with opened(home) as store:
        store.scores.record(result("local", 10), {})
    assert rows(home, "PRAGMA journal_mode") == [("wal",)]
    mount(home, "nfs4")
    with opened(home, (told := []).append) as one, opened(home, told.append) as other:
        one.scores.record(result("one", 20), {})
        other.scores.record(result("other", 30), {})
        assert len(one.scores.all("xonix", "standard")) == 3
        assert [path.name for path in home.iterdir()] == ["arcade.db"]
    assert rows(home, "PRAGMA journal_mode") == [("delete",)]
    assert told == []


def test_on_a_network_a_half_written_file_is_waited_for(home, mount):
    mount(home, "nfs4")
    with opened(home) as store:
        store.scores.record(result("old", 10), {})
        with connected(home) as writer:
            writer.execute("BEGIN EXCLUSIVE")
            writer.execute("DELETE FROM results")
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                files.read_into_memory(home / "arcade.db")
            store.scores.record(result("new", 20), {})
            assert len(store.scores.all("xonix", "standard")) == 2
            writer.rollback()
    assert {row[0] for row in everything(home)["results"]} == {"old", "new"}
    assert [path.name for path in home.iterdir()] == ["arcade.db"]

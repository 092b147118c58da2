"""What a player stored with any release opens, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade.catalog import GAMES
from arcade.store.file.schema import MIGRATIONS
from tests.store.make_sample import SAMPLES, contents

FILES = sorted(SAMPLES.glob("*.db"))


@pytest.mark.parametrize("sample", FILES, ids=lambda path: path.stem)
def test_a_sample_opens_whole(sample, home):
    home.mkdir()
    shutil.copy(sample, home / "arcade.db")
    assert contents(home) == json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    assert [path.name for path in home.iterdir()] == ["arcade.db"]


def test_every_format_version_has_a_sample():
    versions = set()
    for sample in FILES:
        with closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as database:
            versions.add(("file", *database.execute("PRAGMA user_version").fetchone()))
            saves = database.execute("SELECT game, snapshot FROM saves")
            versions |= {(game, json.loads(snapshot)["version"]) for game, snapshot in saves}
    assert {("file", n + 1) for n in range(len(MIGRATIONS))} <= versions
    for entry in GAMES:
        # A game that has had no migration has only today's format, which its golden game holds.
        if entry.code().rules.migrations:
            assert {(entry.name, n + 1) for n in range(entry.code().rules.version)} <= versions

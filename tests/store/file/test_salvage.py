"""Whatever can be read of a damaged file is carried into the new one."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.catalog import GAMES
from arcade.cli.main import main
from arcade.store.file.pages import read_rows
from tests.drivers.headless import Player
from tests.drivers.openings import rows
from tests.drivers.storage import (
    PAGE,
    change,
    connected,
    disk_full,
    everything,
    facts,
    flip_bit,
    opened,
    released_file,
    remembered,
    result,
    saved,
    zero_page,
)
from tests.store.make_sample import SAMPLES

CELLS = st.one_of(
    st.none(),
    st.integers(-(2**63), 2**63 - 1),
    st.floats(allow_nan=False),
    st.text(),
    st.integers(0, 20_000).map(lambda length: random.Random(length).randbytes(length)),
)


def with_reserved_bytes(page_size, reserved):
    """An empty database that leaves the end of each page alone, as Apple's SQLite does."""
    database = sqlite3.connect(":memory:")
    database.executescript(f"PRAGMA page_size = {page_size}; PRAGMA user_version = 0")
    page = bytearray(database.serialize())
    page[20], page[105:107] = reserved, ((page_size - reserved) % 2**16).to_bytes(2)
    database.deserialize(page)
    return database


@given(
    st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=8),
    st.sampled_from([512, 4096, 16384, 65536]),
    st.sampled_from([0, 8, 32]),
)
def test_the_pages_hold_what_sqlite_wrote_and_nothing_that_it_deleted(rows, page_size, reserved):
    with closing(with_reserved_bytes(page_size, reserved)) as database:
        database.executescript("PRAGMA secure_delete = OFF; CREATE TABLE t (a, b, c)")
        database.executemany("INSERT INTO t VALUES (?, ?, ?)", rows + rows * 4)
        database.execute("DELETE FROM t WHERE rowid > ?", (len(rows),))
        database.commit()
        assert sorted(read_rows(database.serialize(), b"")) == list(enumerate(rows, 1))


@pytest.fixture
def full(home):
    """2,000 scores, and a row in every other table."""
    released_file(home, 2000)
    with opened(home) as store:
        store.players.switch(store.players.add("Bob"))
        store.scores.record(result("run"), {"level": 3}, b"moves" * 3000, facts(stars=2))
    return everything(home)


def page_of(home, name):
    with connected(home) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return database.execute(query, (name,)).fetchone()[0]


def repaired(home):
    with opened(home, (told := []).append) as store:
        store.database.copy().close()
    (note,) = told
    return note


@pytest.mark.parametrize("root", ["schema", "results", "results_by_rank", "totals"])
def test_a_page_that_holds_no_rows_costs_none(home, full, root):
    zero_page(home / "arcade.db", 1 if root == "schema" else page_of(home, root))
    damaged = (home / "arcade.db").read_bytes()
    assert "2,010 scores, 11 saved games, 1 replay, 4 settings" in repaired(home)
    assert everything(home) == full
    assert [aside.read_bytes() for aside in home.glob("damaged-*.db")] == [damaged]


@pytest.mark.parametrize("root", ["schema", "results"])
def test_reserved_bytes_cost_no_row(home, full, root):
    with connected(home) as source, closing(with_reserved_bytes(PAGE, 12)) as target:
        target.executescript("\n".join(source.iterdump()))
        data = target.serialize()
    (home / "arcade.db").write_bytes(data)
    zero_page(home / "arcade.db", 1 if root == "schema" else page_of(home, root))
    repaired(home)
    assert everything(home) == full


def test_facts_are_salvaged_from_every_kind_of_page_and_the_store_keeps_its_name(home, full):
    with opened(home) as store:
        store.memories.of("quiz").add(facts(**{f"card {n}": "x" * (n * 7) for n in range(900)}))
        before = remembered(store, "quiz")
    identity = rows(home, "SELECT * FROM identity")
    zero_page(home / "arcade.db", 1)
    repaired(home)
    with opened(home) as store:
        assert remembered(store, "quiz") == before
    assert rows(home, "SELECT * FROM identity") == identity


def test_a_page_of_scores_costs_only_those(home, full):
    data = (home / "arcade.db").read_bytes()
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    number = max(n for n, page in enumerate(pages, 1) if page[0] == 13 and b'"hints"' in page)
    lost = int.from_bytes(pages[number - 1][3:5])
    zero_page(home / "arcade.db", number)
    assert f"{2010 - lost:,} scores" in repaired(home)
    found = everything(home)
    assert found["results"] < full["results"] and found["saves"] == full["saves"]


def test_players_outlive_their_own_table(home, full):
    zero_page(home / "arcade.db", page_of(home, "players"))
    repaired(home)
    with opened(home) as store:
        store.players.switch(store.players.find("Bob"))
        assert remembered(store) == {"stars": 2}


def test_rows_that_are_only_in_the_log_are_carried_too(home, full, tmp_path):
    with opened(home) as store:
        store.saves.put(saved("late"), "{}")
        shutil.copytree(home, killed := tmp_path / "killed")
    zero_page(killed / "arcade.db", page_of(home, "results"))
    repaired(killed)
    assert everything(killed) == everything(home)


def test_a_cell_of_the_wrong_type_is_damage(home, full):
    change(home, "UPDATE results SET name = CAST(name AS BLOB) WHERE run = 'run'")
    with opened(home, (told := []).append) as store:
        assert store.scores.find("run").name == "Ada"
    assert "was damaged" in told[0]
    assert everything(home) == full


def test_a_damaged_file_stays_until_its_successor_is_on_disk(home, full):
    zero_page(home / "arcade.db", 1)
    with disk_full(), opened(home, [].append) as store:
        seen = len(store.saves.all())
    assert seen == 11
    assert [path.name for path in home.iterdir()] == ["arcade.db"]
    repaired(home)
    assert everything(home) == full


def tender_spots(data):
    """Where the schema's text is, and the rows' headers, which give the types of their cells."""
    schema, types = [], []
    for start in range(0, len(data), PAGE):
        page, header = data[start : start + PAGE], 0 if start else 100
        if page[header] == 13:
            pointers = page[header + 8 :][: 2 * int.from_bytes(page[header + 3 : header + 5])]
            cells = [
                start + int.from_bytes(pointers[n : n + 2]) for n in range(0, len(pointers), 2)
            ]
            types += [at for cell in cells for at in range(cell, min(cell + 18, start + PAGE))]
            if cells and b"CREATE " in page:
                schema += range(min(cells), start + PAGE)
    return schema, types, range(len(data))


def flip_and_use(home, seed):
    rng = random.Random(seed)
    home.mkdir()
    shutil.copy(rng.choice(sorted(SAMPLES.glob("version-*.db"))), path := home / "arcade.db")
    flip_bit(path, rng.choice(tender_spots(path.read_bytes())[seed % 3]), rng.randrange(8))
    player = Player(home)
    player.choose("Today")
    player.press("c", "left", "down", "esc")
    for row in ("Statistics", "Saved games", "Settings"):
        player.choose(row)
        player.press("enter", "left", "down", "esc")
    player.press("p", "esc", "s", *["down"] * len(GAMES), "esc")
    for save in player.store.saves.all():
        player.launcher.resume(save)
    player.store.scores.record(result("new"), {"level": 1}, b"moves")
    player.quit()
    player.store.close()
    assert main(["replay", "yahtzee", "--cast", os.devnull]) in (0, 2)
    assert [main(words) for words in (["scores"], ["scores", "--json"], ["stats"])] == [0, 0, 0]


@pytest.mark.parametrize(
    "seeds",
    [
        range(12),
        *(pytest.param(range(n, n + 100), marks=pytest.mark.soak) for n in range(0, 1000, 100)),
    ],
    ids=str,
)
def test_no_flipped_bit_is_a_crash(home, seeds):
    for seed in seeds:
        print("seed", seed)
        flip_and_use(home, seed)
        shutil.rmtree(home)

"""Players, ranks, replays, memory and first tries."""

import pytest

from arcade.kit.memory import Kind
from arcade.store.replays import LATEST
from arcade.store.results import TOP
from arcade.store.saves import Standing
from tests.drivers.storage import (
    everything,
    facts,
    opened,
    released_file,
    remembered,
    replay_runs,
    result,
    saved,
)


@pytest.fixture
def store(home):
    with opened(home) as store:
        yield store


def become(store, name):
    store.players.switch(store.players.add(name))
    return store.players.current


def fill(store, run):
    store.settings.put("bell", True)
    store.saves.put(saved(f"{run} goes on"), "{}")
    store.scores.record(result(run, daily="2027-01-01"), {"level": 2}, b"moves", facts(stars=1))


def test_a_released_file_is_one_players_and_its_scores_keep_their_names(home):
    released_file(home)
    with opened(home) as store:
        assert [player.name for player in store.players.all()] == ["Ada"]
        (xonix,) = store.scores.of(store.players.current.id).all("xonix", "standard")
        assert (xonix.name, xonix.reached) == ("Ada", "level 1")
        assert store.dailies.begun(xonix.daily) >= {("xonix", "standard")}
        assert store.dailies.results(xonix.daily)["xonix", "standard"] == xonix


def test_each_player_has_their_own_and_the_top_ten_is_shared(store):
    ada = become(store, "Ada")
    fill(store, "a")
    bob = become(store, "Bob")
    assert store.saves.all() == [] and not store.settings.get("bell", False)
    assert (store.dailies.days(), remembered(store)) == (set(), {})
    fill(store, "b")
    assert [r.run for r in store.scores.top("xonix", "standard")] == ["a", "b"]
    assert store.scores.totals("xonix", "standard") == {"level": (2, 4, 2, 2)}
    assert store.scores.of(bob.id).totals("xonix", "standard") == {"level": (1, 2, 2, 2)}
    assert (store.replays.latest(player=ada.id), store.replays.latest()) == ("a", "b")
    assert store.players.all() == [ada, bob] and store.players.add("BOB") == bob


def test_deleting_a_player_removes_all_of_theirs_and_nothing_else(store, home):
    ada = become(store, "Ada")
    fill(store, "a")
    before = everything(home)
    bob = become(store, "Bob")
    fill(store, "b")
    store.players.delete(bob)
    assert (everything(home), store.players.current) == (before, ada)


def test_a_renamed_player_keeps_everything_and_frees_the_name(store):
    ada = become(store, "Ada")
    fill(store, "a")
    store.scores.record(result("signed by a guest", name="Cy"), {})
    store.players.rename(ada, "Eve")
    assert [r.name for r in store.scores.top("xonix", "standard")] == ["Eve", "Cy"]
    assert len(store.saves.all()) == 1
    assert become(store, "Ada").id != ada.id and store.saves.all() == []


def test_no_points_earn_no_place(store):
    for run, score in [("a", 0), ("b", -5), ("c", 1)]:
        store.scores.record(result(run, score), {})
    everyone = store.scores.all("xonix", "standard")
    assert [store.scores.rank(each) for each in everyone] == [1, 0, 0]
    assert store.scores.top("xonix", "standard") == everyone[:1]
    assert store.scores.spread("xonix", "standard").games == 3


def test_one_game_can_score_for_several_people(store):
    bob, ada = store.players.add("Bob"), become(store, "Ada")
    second = result("run", 83, name="Bob", player=bob.id, seat=1)
    store.scores.record(result("run", 40), {"wins": 0}, b"moves", others=[(second, {"wins": 1})])
    assert [(r.player, store.scores.rank(r)) for r in store.scores.top("xonix", "standard")] == [
        (bob.id, 1),
        (ada.id, 2),
    ]
    assert store.replays.best(player=bob.id) == store.replays.latest(player=bob.id) == "run"


def test_the_replays_of_the_top_ten_and_each_players_latest_are_kept(store, home):
    become(store, "Bob")
    store.saves.end("given up", "xonix", b"", b"moves")
    become(store, "Ada")
    store.saves.end("other game", "quiz", b"", b"moves")
    for n in range(50):
        store.scores.record(result(str(n), 100 - n), {}, b"moves")
    kept = {str(n) for n in [*range(TOP), *range(50 - LATEST, 50)]}
    assert replay_runs(home, "xonix") == {"given up", *kept}
    assert (store.replays.best("xonix"), store.replays.latest("quiz")) == ("0", "other game")
    assert len(store.scores.all("xonix", "standard")) == 50
    store.scores.delete("xonix")
    assert (replay_runs(home, "xonix"), store.replays.get("other game")) == (set(), b"moves")


def test_each_players_best_replay_is_kept_even_outside_the_top_ten(store, home):
    for n in range(TOP):
        store.scores.record(result(f"top {n}", 1000), {}, b"moves")
    ann = become(store, "Ann")
    for n in range(LATEST + 2):
        store.scores.record(result(str(n), 100 - n), {}, b"moves")
    assert store.replays.best("xonix", ann.id, "standard") == "0"
    assert "1" not in replay_runs(home, "xonix")


def test_a_kind_reads_only_its_own_keys(store):
    percent, other = (Kind(prefix, lambda facts, today: facts[-1][1]) for prefix in ("a%/", "ab/"))
    memory = store.memories.of("quiz")
    memory.add([percent.fact("1", [1]), percent.fact("日本", {"due": 2}), other.fact("1", 3)])
    store.saves.put(saved("run", "quiz"), "{}", [percent.fact("1", [5])])
    assert memory.read(percent) == {"1": [5], "日本": {"due": 2}}
    assert (memory.read(percent, "1"), remembered(store, "xonix")) == ({"1": [5]}, {})


def test_a_first_try_outlives_its_save_and_its_score(store):
    store.dailies.begin("2027-01-01", "xonix", "standard", "first")
    store.saves.delete("first")
    store.scores.delete("xonix")
    store.scores.record(result("second", daily="2027-01-01"), {})
    store.scores.record(result("arcade", daily="2027-01-01", variant="mode=arcade"), {})
    assert store.scores.find("second").mark == "replay"
    assert list(store.dailies.results("2027-01-01")) == [("xonix", "mode=arcade")]


def test_a_run_that_was_given_up_from_outside_can_be_reopened(store, home):
    store.scores.record(result("earlier"), {"level": 1})
    store.saves.put(saved("run"), "{}")
    before = everything(home)["totals"]
    with opened(home) as other:
        other.scores.record(result("run"), {"level": 9}, b"moves", played=False)
    assert store.saves.standing("run") is Standing.DROPPED
    store.saves.reopen("run")
    assert (store.saves.standing("run"), store.scores.find("run")) == (Standing.OURS, None)
    assert everything(home)["totals"] == before


def test_two_arcades_change_different_options(store, home):
    with opened(home) as other:
        store.settings.update("options.xonix", {"speed": "7"})
        other.settings.update("options.xonix", {"mode": "arcade"})
    assert store.settings.get("options.xonix", {}) == {"speed": "7", "mode": "arcade"}

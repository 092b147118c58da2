"""Slots, resuming, giving up, and what is recorded."""

import json

import pytest

from arcade.catalog import GAMES
from arcade.games.yahtzee.scene import SCENE as YAHTZEE
from arcade.kit.errors import BadInput
from arcade.store.saves import Saved


def scored(play, *flags):
    """A Yahtzee game with one box filled, and the score that it stands at."""
    player = play("yahtzee", *flags)
    player.press("r", "m")
    return player, player.game.outcome().score


def results(player, variant="standard"):
    return [(r.score, r.mark) for r in player.store.scores.all("yahtzee", variant)]


def test_flags_are_never_swallowed_by_an_older_save(play):
    flags = [(), ("--rules", "simple"), ("--seed", 4), ("--seed", 5), ("--daily",)]
    first = [scored(play, *each)[0].game.run.id for each in flags]
    assert len(set(first)) == 5
    assert [play("yahtzee", *each).game.run.id for each in flags] == first


def test_a_default_spelled_out_is_the_same_variant(play):
    assert play("xonix", "--speed", "05", "--mode", "CLASSIC").game.run.variant == "standard"


def test_new_ends_the_saved_game_with_its_score(play):
    _, score = scored(play)
    fresh = play("yahtzee", "--new")
    assert (results(fresh), len(fresh.store.saves.all())) == ([(score, "")], 1)
    assert not fresh.game.run.moved


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_an_untouched_game_leaves_no_score(play, name):
    player = play(name)
    player.game.give_up()
    assert "No score to keep" in player.text
    assert player.store.scores.variants(name) == player.store.saves.all() == []


@pytest.mark.parametrize(
    "words", [["blackjack"], ["video-poker"], ["acey-deucey", "--rules", "stakes"]]
)
def test_chips_cannot_be_banked_by_giving_up_early(play, words):
    player = play(*words)
    player.press("enter")
    run = player.game.run
    player.game.give_up()
    assert player.store.scores.find(run.id).mark == "gave up"


def test_a_bad_request_costs_no_saved_game(play, tmp_path):
    (words := tmp_path / "words.txt").write_text("apple\nbanana\ncherry\n")
    run = play("hangman", "--words", words).game.run.id
    words.unlink()
    with pytest.raises(BadInput):
        play("hangman", "--words", words, "--new")
    assert play("hangman", "--words", words).game.run.id == run


@pytest.mark.parametrize(
    ("flags", "keys", "mark"), [(["--seed", 1], [], "seed"), ([], ["r", "tab"], "coached")]
)
def test_a_chosen_seed_or_the_coach_keeps_a_score_from_ranking(play, flags, keys, mark):
    player, score = scored(play, *flags)
    player.press(*keys)
    player = play("yahtzee", *flags)
    player.game.give_up()
    assert results(player) == [(score, mark)]
    assert player.store.scores.top("yahtzee", "standard") == []


def test_one_run_in_two_terminals_scores_once_and_stays_finished(play):
    one, score = scored(play)
    other = play("yahtzee")
    one.game.give_up()
    other.press("r", "a")
    assert other.store.saves.all() == []
    other.game.give_up()
    assert results(other) == [(score, "")]


def rewrite_save(player, change):
    (saved,) = player.store.saves.all()
    data = json.loads(player.store.saves.snapshot(saved.run))
    player.store.saves.put(saved, text := json.dumps(change(data)))
    return saved, text


def test_a_save_from_a_newer_version_is_left_untouched(play):
    saved, text = rewrite_save(scored(play)[0], lambda data: data | {"version": 99})
    player = play("yahtzee", "--new")
    assert "A newer arcade saved this" in player.text
    assert player.store.saves.snapshot(saved.run) == text


def test_an_older_save_goes_through_its_migrations(play, monkeypatch):
    player, _ = scored(play)
    rewrite_save(player, lambda data: data | {"state": {"wrapped": data["state"]}})
    monkeypatch.setattr(YAHTZEE, "migrations", [lambda state: state["wrapped"]])
    assert play("yahtzee").state == player.state


def test_a_save_of_an_unknown_game_harms_nothing(play):
    play().store.saves.put(Saved("run", "chess", "standard", "move 9"), "{}")
    player = play()
    player.click("Saved games")
    player.press("enter")
    assert "move 9" in player.text

"""Slots, resuming, giving up, and what is recorded."""

import json
import time
from dataclasses import replace

import pytest

from arcade.catalog import GAMES
from arcade.engine import loop
from arcade.engine.scheduler import Scheduler
from arcade.games.yahtzee import scene as yahtzee
from arcade.kit.errors import BadInput
from arcade.shell.daily import end_of, today
from arcade.shell.saving import replayed_game
from arcade.shell.session import TurnOfTheDay
from arcade.store.saves import Saved
from tests.drivers.openings import first_move
from tests.drivers.storage import locked


def scored(play, *flags):
    """A Yahtzee game with one box filled, and the score that it stands at."""
    player = play("yahtzee", *flags)
    player.press("r", "m")
    return player, player.outcome().score


def results(player, variant="standard"):
    return [(r.score, r.mark) for r in player.store.scores.all("yahtzee", variant)]


def test_flags_are_never_swallowed_by_an_older_save(play):
    flags = [(), ("--rules", "simple"), ("--seed", 4), ("--seed", 5), ("--daily",)]
    first = [scored(play, *each)[0].run.id for each in flags]
    assert len(set(first)) == 5
    assert [play("yahtzee", *each).run.id for each in flags] == first


def test_a_default_spelled_out_is_the_same_variant(play):
    assert play("xonix", "--speed", "05", "--mode", "CLASSIC").run.variant == "standard"


def test_new_ends_the_saved_game_with_its_score(play):
    _, score = scored(play)
    fresh = play("yahtzee", "--new")
    assert (results(fresh), len(fresh.store.saves.all())) == ([(score, "")], 1)
    assert not fresh.run.moved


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
    run = player.run
    player.game.give_up()
    assert player.store.scores.find(run.id).mark == "gave up"


def test_a_bad_request_costs_no_saved_game(play, tmp_path):
    (words := tmp_path / "words.txt").write_text("apple\nbanana\ncherry\n")
    run = play("hangman", "--words", words).run.id
    words.unlink()
    with pytest.raises(BadInput):
        play("hangman", "--words", words, "--new")
    assert play("hangman", "--words", words).run.id == run


@pytest.mark.parametrize(
    ("flags", "keys", "mark"), [(["--seed", 1], [], "seed"), ([], ["r", "tab", "y"], "coached")]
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
    other.game.give_up()
    one.game.give_up()
    assert "Ended in another terminal" in one.text
    one.quit()
    assert (results(one), one.store.saves.all()) == ([(score, "")], [])


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_a_game_that_is_opened_elsewhere_stops_and_can_be_taken_back(play, name):
    one, other = play(name, "--seed", 1), play(name, "--seed", 1)
    one.press(*first_move(name))
    assert "Open in another terminal" in one.text and one.game is None
    one.press("enter")
    assert one.record == other.record


def test_an_idle_screen_wakes_only_at_midnight_or_to_retry(play, home, clock):
    player = play()

    def timeout():
        return loop.timeout(player.stage, Scheduler())

    assert timeout() == pytest.approx(end_of(today()) - time.time(), abs=5)
    with locked(home):
        player.store.settings.put("bell", True)
        player.wait(30)
        assert timeout() <= 2 and "Not saved yet" in player.text
    player.wait(2.1)
    assert timeout() == pytest.approx(end_of(today()) - time.time(), abs=5)
    assert "Not saved yet" not in player.text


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
    rewrite_save(player, lambda data: data | {key: [data[key]] for key in ("first", "state")})
    rules = yahtzee.CODE.rules
    later = replace(rules, migrations=[*rules.migrations, lambda state: state[0]])
    monkeypatch.setattr(yahtzee, "CODE", yahtzee.CODE._replace(rules=later))
    assert play("yahtzee").record == replace(player.record, rules=later)


def test_a_save_of_an_unknown_game_harms_nothing(play):
    play().store.saves.put(Saved("run", "chess", "standard", "move 9"), "{}")
    player = play()
    player.click("Saved games")
    player.press("enter")
    assert "move 9" in player.text


def test_restart_ends_the_game_with_its_score_and_starts_another(play):
    player, score = scored(play, "--rules", "simple")
    player.press("esc")
    player.click("Restart")
    player.press("y")
    assert results(player, "rules=simple") == [(score, "")]
    assert (player.run.variant, player.record.moves) == ("rules=simple", [])
    assert player.stage.top is player.game


def test_an_option_with_no_effect_names_no_variant_but_its_saves_and_scores_stay(play):
    flags, released = ("--rules", "duel", "--hit-soft-17"), "hit-soft-17=on rules=duel"
    player = play("blackjack", *flags)
    assert player.run.variant == "rules=duel"
    player.run.variant = player.run.slot = released
    player.press("enter")
    assert play("blackjack", *flags).run.id == player.run.id
    menu = play()
    menu.choose("Blackjack")
    menu.press("o")
    menu.choose("Hit soft 17")
    menu.press("right")
    assert "has an effect only" in menu.text


def test_a_game_resumed_from_a_save_without_a_record_is_recorded_from_there(play):
    player, _ = scored(play)
    rewrite_save(player, lambda data: {key: data[key] for key in ("version", "run", "state")})
    resumed = play("yahtzee")
    resumed.press("r")
    assert (resumed.record.first, len(resumed.record.moves)) == (player.state, 1)


def test_a_date_that_lags_the_clock_at_midnight_is_asked_for_again(play, monkeypatch, clock):
    chore, day = TurnOfTheDay(play().stage), today()
    monkeypatch.setattr("arcade.shell.session.today", lambda: day)
    monkeypatch.setattr(time, "time", lambda: end_of(day) + 0.001)
    chore.run()
    assert chore.timeout() == 0


def test_a_game_that_was_given_up_elsewhere_and_watched_comes_back_only_as_practice(play):
    first, score = scored(play)
    other = play("yahtzee", "--new")
    other.launcher.watch(replayed_game(other.store.replays.get(first.run.id)))
    first.press("r")
    assert "Take it back, as practice" in first.text
    first.press("enter")
    assert first.run.practice and results(first) == [(score, "")]


def test_pausing_xonix_notices_that_another_terminal_has_it(play):
    first, _ = play("xonix"), play("xonix")
    first.press("esc")
    assert "Open in another terminal" in first.text

"""A game is played, stored, coached and ended with no screen."""

import pytest

from arcade.catalog import find
from arcade.engine.scene import USUAL_SCREEN
from arcade.games.yahtzee import coach
from arcade.games.yahtzee.rules import Roll, Score
from arcade.games.yahtzee.scorecard import Box
from arcade.kit.errors import Refused
from arcade.play.coach import Coach
from arcade.play.driver import Driver
from arcade.shell.launcher import new_game
from arcade.shell.saving import Saving
from arcade.shell.session import Slot
from tests.drivers.storage import change, opened


@pytest.fixture
def store(home):
    with opened(home, print) as store:
        yield store


def driver_for(store, texts=(), **settings):
    entry = find("yahtzee")
    game = new_game(Slot(entry, entry.about().options(dict(texts))), USUAL_SCREEN)
    return Driver(game, Saving(store, print), **settings)


def stored_moves(driver, store):
    return [driver.storage.load(saved).record.moves for saved in store.saves.all()]


def test_each_move_is_stored_and_a_refused_one_changes_nothing(store):
    driver = driver_for(store)
    with pytest.raises(Refused):
        driver.make(Score(Box.CHANCE), by_player=True)
    assert not driver.game.run.moved and stored_moves(driver, store) == []
    assert driver.make(Roll(), by_player=True) and stored_moves(driver, store) == [[Roll()]]


def test_a_real_time_game_is_stored_every_few_seconds(store):
    driver = driver_for(store, realtime=True)
    driver.make(Roll())
    assert stored_moves(driver, store) == []
    driver.pass_time(2)
    driver.make(Roll())
    assert stored_moves(driver, store) == [[Roll(), Roll()]]


def test_the_last_move_ends_the_game_once(store):
    driver = driver_for(store, on_end=(ends := []).append)
    for box in Box:
        driver.make(Roll(), by_player=True)
        driver.make(Score(next(iter(driver.game.record.state.offers), box)), by_player=True)
    assert driver.end() and ends == [driver.finished] and store.saves.all() == []
    assert store.scores.find(driver.game.run.id).score == driver.finished.outcome.score > 0


def test_a_game_that_another_terminal_has_opened_takes_no_move_and_no_end(store, home):
    driver = driver_for(store, on_lost=lambda: losses.append(1))
    losses = []
    driver.save()
    with opened(home) as other:
        other.saves.claim(driver.game.run.id)
    assert not driver.make(Roll(), by_player=True) and not driver.end()
    assert (driver.game.record.moves, len(losses), len(store.saves.all())) == ([], 2, 1)


@pytest.mark.parametrize(("when", "is_coached"), [("tab", False), ("after", True)])
def test_a_corrected_move_is_stored_as_coached(store, when, is_coached):
    driver = driver_for(store, {"coach": when})
    driver.coach = Coach(coach.question, coach.think, judge=coach.judge)
    for move in (Roll(), Score(Box.CHANCE)):
        driver.make(move, by_player=True)
    driver.coach.collect(wait=True)
    assert driver.storage.load(store.saves.all()[0]).run.coached == is_coached
    assert bool(driver.coach.verdict) == is_coached


def test_a_save_with_a_wrong_checksum_is_set_aside(store, home):
    (driver := driver_for(store)).make(Roll())
    change(
        home, """UPDATE saves SET snapshot = replace(snapshot, '"moved":false', '"moved":true')"""
    )
    assert driver.storage.load(store.saves.all()[0]) is None
    assert store.saves.all() == [] and len([*home.glob("damaged-save-*.json")]) == 1

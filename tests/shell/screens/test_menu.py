"""The list of games, and their modes as tabs."""

import pytest

from arcade import catalog
from arcade.kit.text import wrap
from arcade.play.about import POSTER
from arcade.store.scores import Result
from tests.drivers.openings import begun


def test_enter_starts_xonix(play):
    player = play()
    player.press("enter")
    assert (player.run.game, player.run.variant) == ("xonix", "standard")


@pytest.mark.parametrize("size", [(80, 23), (80, 25), (160, 48)])
def test_every_row_of_a_long_menu_can_be_reached(play, request, size):
    extra = [catalog.GAMES[1]._replace(name=f"g{n}", title=f"Game {n:02}") for n in range(20)]
    catalog.GAMES.extend(extra)
    request.addfinalizer(lambda: [*map(catalog.GAMES.remove, extra)])
    player = play(size=size)
    assert ("more" in player.text) == (size[1] < 40)
    for title in ("Game 19", "Quiz", "Settings", "Xonix"):
        player.choose(title)


@pytest.mark.parametrize(("direction_keys", "quits"), [("", True), ("zqsd", False)])
def test_q_quits_from_the_pause_menu_unless_it_steers(play, direction_keys, quits):
    player = play("xonix")
    player.stage.preferences = player.stage.preferences._replace(direction_keys=direction_keys)
    player.press("left", "esc", "q")
    assert (not player.stage.scenes) == quits
    assert player.store.saves.all()


def test_the_last_mode_is_remembered(play):
    player = play()
    player.press("right")
    assert "[Arcade]" in player.text
    player = play()
    player.press("enter")
    assert player.run.variant == "mode=arcade"


@pytest.mark.parametrize("entry", catalog.GAMES, ids=lambda entry: entry.name)
def test_each_tab_says_what_it_is(play, entry):
    player, about = play(), entry.about()
    player.choose(entry.title)
    pitches = {mode.title: mode.pitch or entry.pitch for mode in about.tabs if mode.title}
    assert len({*pitches.values()}) == len(pitches)
    for _ in pitches:
        [chosen] = [tab for tab in pitches if f"[{tab}]" in player.text]
        assert all(line in player.text for line in wrap(pitches[chosen], POSTER.columns))
        player.press("right")


def test_each_tab_resumes_its_own_game(play):
    classic, arcade = (begun(play("xonix", "--mode", m)).run.id for m in ("classic", "arcade"))
    player = play()
    assert "[Arcade]" in player.text
    player.press("enter")
    assert player.run.id == arcade
    player = play()
    player.click("Classic  [")
    player.press("enter")
    assert player.run.id == classic


def test_with_size_fit_the_menu_finds_the_best_score(play):
    player = play(size=(100, 30))
    when = "2027-01-01T12:00:00+00:00"
    result = Result("run", "xonix", "size=100x30", "Ada", 4321, when, 1, "", "")
    player.store.scores.record(result, {})
    player.session.remember(catalog.find("xonix"), {"size": "fit"})
    player.press("o", "esc")
    assert "4,321  Ada" in player.text


def test_a_game_saved_under_another_tab_is_shown(play):
    begun(play("xonix", "--mode", "arcade")).quit()
    player = play()
    assert "under" not in player.text
    player.press("left")
    assert "saved" in player.text
    assert "Saved    under Arcade" in player.text
    assert "resume" not in player.text
    begun(play("xonix")).quit()
    assert "Also     under Arcade" in play().text


@pytest.mark.parametrize(
    ("flags", "tab"),
    [
        ("--players Ann", "Solo"),
        ("--players you,perfect", "Versus"),
        ("--players Ann,Bob,Cy", "Versus"),
        ("--players Ann,Bob --dice real", "Real dice"),
    ],
)
def test_any_yahtzee_table_resumes_from_the_tab_that_fits_it(play, flags, tab):
    player = play("yahtzee", *flags.split())
    player.press("1" if "real" in flags else "r")
    run, player = player.run.id, play()
    assert f"[{tab}]" in player.text
    player.press("enter")
    assert player.run.id == run


def test_a_demonstration_leaves_the_tab_as_it_was(play):
    player = play()
    player.choose("Yahtzee")
    player.press("d", "esc")
    player.click("Back to the menu")
    assert "[Solo]" in player.text

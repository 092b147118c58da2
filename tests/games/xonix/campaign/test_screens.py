"""The campaign as a player meets it: the map, a level, its results, and the end."""

import random

import pytest

from arcade.games.xonix import progress
from arcade.games.xonix.campaign.finale import Finale
from arcade.games.xonix.campaign.map_screen import MapScreen
from arcade.games.xonix.progress import LEVELS, SKIPS, WINS, CampaignProgress, Standing
from arcade.games.xonix.rules import level_file
from arcade.games.xonix.rules.state import Phase
from tests.drivers.contract import check_save, random_event
from tests.games.xonix.fields import changed

EASY = "goal: 1%\npar: 2\npace: 10\n" + "\n".join(
    ["##@" + "#" * 37, *["#" + "." * 38 + "#"] * 17, "#" + "." * 36 + "o.#", "#" * 40]
)
PLAIN = {"unicode": False, "colours": 0}
TO_THE_TAB = ["right", "right"]


@pytest.fixture
def easy(monkeypatch):
    """Every built-in level is won by one press of Down."""
    monkeypatch.setattr(level_file, "read_level", lambda level: level_file.read(EASY, "easy.txt"))


def win(player, after=0):
    player.tap("space" if not after else "right", 0)
    if after:
        player.tap("space", after)
    player.tap("down", 3.5)
    assert "Cleared in" in player.text


def lose(player):
    player.place(changed(player.state, lives=1))
    for key in ("down", "right", "up", "left"):
        player.tap(key, 0.3 if key == "down" else 0.15)
    player.wait(0.3)
    assert player.state.phase is Phase.OVER


def progress_of(player):
    return CampaignProgress(player.store.memories.of("xonix"))


def having_cleared(play, count):
    player, standing = play(), {"cleared": True, "tenths": 612}
    player.store.memories.of("xonix").add(WINS.fact(name, standing) for name in LEVELS[:count])
    player.quit()


def test_the_menus_tab_leads_by_the_map_to_the_first_level(play):
    player = play()
    player.press(*TO_THE_TAB)
    assert "[Campaign]" in player.text and "Sunny Harbour 1, 0 of 72 stars" in player.text
    player.press("enter", "right", "enter")
    assert "Locked. Clear level 1" in player.text
    player.press("left", "enter")
    assert "1. First Light" in player.text and "Steer out to sea" in player.text


def test_a_win_gives_stars_a_best_time_a_replay_and_the_next_level(play, easy):
    player = play("xonix", "--level", 1)
    win(player)
    assert progress_of(player).standing(1) == Standing(True, True, True, 19)
    player.press("enter")
    assert player.state.level == 2 and not player.state.setup.practice
    player.press("esc", "m", "left")
    assert "★★★" in player.text and "Record 0:01.9" in player.text and "3 of 72" in player.text
    player.press("r")
    assert player.stage.top.title == "Xonix replay"
    player.wait(5)
    assert player.stage.top.replay.scene.state.phase is Phase.WON


def test_stars_add_up_over_tries_and_the_quickest_ranks_first(play, easy):
    player = play("xonix", "--level", 1)
    win(player, after=1)
    assert progress_of(player).standing(1).stars == (True, False, True)
    player.press("r")
    player.place(changed(player.state, crashes=1))
    win(player)
    assert "A new best time" in player.text
    player.press("r")
    win(player, after=2)
    assert progress_of(player).standing(1) == Standing(True, True, True, 19)
    times = [result.reached for result in player.store.scores.top("xonix", "level=1 mode=campaign")]
    assert times == sorted(times) and len(times) == 3


@pytest.mark.parametrize(("wait", "key"), [(0, "r"), (3, "r"), (3, "enter")])
def test_one_key_retries_a_lost_level(play, easy, wait, key):
    having_cleared(play, 2)
    player = play("xonix", "--level", 3)
    lose(player)
    player.wait(wait)
    assert ("Out of lives" in player.text) == bool(wait)
    player.press(key)
    assert (player.state.level, player.state.marker.lives, player.state.phase) == (
        3,
        3,
        Phase.READY,
    )
    assert len(player.stage.scenes) == 2 and progress_of(player).stars == 2


def test_a_locked_level_is_practice(play, easy):
    player = play("xonix", "--level", 5)
    win(player)
    assert player.store.scores.recent("xonix", "level=5 mode=campaign", 1)[0].mark == "practice"
    assert progress_of(player).stars == 0 and "next level" not in player.text


def test_one_level_can_be_skipped_until_it_is_cleared(play, easy):
    player = play("xonix", "--mode", "campaign")
    player.press("x", "x")
    assert "Clear level 1 first" in player.text and progress_of(player).frontier == 2
    player.press("left", "enter")
    win(player)
    player.press("esc", "right", "x")
    assert (progress_of(player).skipped, progress_of(player).frontier) == (2, 3)


def test_progress_is_the_players_own_and_outlives_nonsense(play):
    having_cleared(play, 7)
    player = play()
    player.store.memories.of("xonix").add([WINS.fact("first-light", [1]), SKIPS.fact("5", 5)])
    assert (progress_of(player).stars, progress_of(player).frontier) == (7, 8)
    player.session.switch(player.store.players.add("Ann"))
    assert progress_of(player).frontier == 1


def test_a_level_in_progress_is_resumed_even_after_its_file_has_changed(play, tmp_path):
    (path := tmp_path / "mine.txt").write_text(EASY)
    player = play("xonix", "--level", path)
    player.tap("down", 0.5)
    state = player.state
    player.quit()
    path.write_text("name: Edited\n" + EASY)
    player = play("xonix", "--mode", "campaign")
    assert player.state == state
    player.press("r")
    assert player.state.plan.name == "Edited"
    win(player)
    assert progress_of(player).stars == 0


@pytest.mark.parametrize("screen", [{}, PLAIN])
def test_the_last_boss_leads_to_the_ending(play, easy, screen):
    having_cleared(play, 23)
    player = play("xonix", "--level", 24, **screen)
    win(player)
    player.stage.preferences = player.stage.preferences._replace(animations=True)
    player.press("enter")
    for words in ("Old Pincer", "The Ironclad", "The Serpent", "The Kraken", "you are home"):
        assert words in player.text
        player.tick(3)
        player.press("enter")
    assert isinstance(player.stage.top, MapScreen)
    player.press("e")
    assert isinstance(player.stage.top, Finale)


@pytest.mark.parametrize(("cleared", "screen"), [(0, {}), (23, PLAIN)])
def test_every_stop_of_the_map_fits(play, cleared, screen):
    having_cleared(play, cleared)
    player = play("xonix", "--mode", "campaign", **screen)
    player.press(*["up"] * 3, *["left"] * 5, *["right"] * 23)
    assert "24. The Kraken" in player.text
    player.press("g")
    assert "allery" in player.text


def test_the_demo_wins_and_keeps_nothing(play):
    player = play("xonix", "--mode", "campaign", "--demo")
    player.wait(40)
    assert "Cleared in" in player.text
    assert progress_of(player).stars == 0 and not player.store.saves.all()
    player.press("enter")
    assert player.state.level == 2 and player.game.game.options.is_demo


@pytest.mark.parametrize(
    ("level", "screen"), [(11, {"size": (200, 50)}), (17, PLAIN), (23, {"colours": 8})]
)
def test_random_keys_leave_a_level_whole(play, level, screen):
    player, rng = play("xonix", "--level", level, **screen), random.Random(level)
    for _ in range(25):
        player.press(random_event(player, rng))
        player.wait(0.3)
        if player.game:
            check_save(player.game.game)


def test_times_are_given_to_the_tenth():
    assert [progress.as_time(n) for n in (5, 612, 6000)] == ["0:00.5", "1:01.2", "10:00.0"]


def test_a_level_of_ones_own_on_a_real_terminal(terminal, tmp_path):
    (path := tmp_path / "mine.txt").write_text(EASY)
    with terminal("xonix", "--level", str(path)) as game:
        game.wait_for("Win 1% of the sea")
        game.press("down")
        game.wait_for("Cleared in")

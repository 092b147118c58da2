"""A household shares one arcade."""

import json
import shutil

import pytest

from tests.drivers.openings import rows
from tests.drivers.progress import standings
from tests.drivers.storage import change, everything, opened, result
from tests.store.make_sample import SAMPLES


def add_player(player, name):
    player.press("p", "n", *name, "enter")


def names(player):
    return [each.name for each in player.store.players.all()]


def test_each_player_has_their_own_saves_options_and_settings(play):
    first = play("hangman")
    first.store.settings.put("theme", "light")
    first.press("e")
    player = play()
    player.choose("Xonix")
    player.press("o", "right", "esc")
    add_player(player, "Bob")
    assert "Bob is playing" in player.text and "resume" not in player.text
    assert (player.stage.preferences.theme, player.store.settings.get("options.xonix", {})) == (
        "dark",
        {},
    )
    assert play("hangman").run.id != first.run.id  # The choice is remembered.
    player.press("p", "down", "enter")
    assert player.stage.preferences.theme == "light"
    assert play("hangman").run.id == first.run.id


@pytest.mark.parametrize("name", ["yahtzee", "freecell", "hangman"])
def test_saying_who_plays_does_not_hide_what_to_do_first(play, name):
    menu = play()
    for person in ("Ada", "Bob"):
        add_player(menu, person)
    player = play(name)
    assert player.session.is_shared
    assert player.game.prompt() and player.game.prompt() in player.text


def test_only_someone_without_one_is_asked_for_a_name(play):
    alone = play("yahtzee")
    alone.press("r", "m")
    alone.game.give_up()
    alone.press(*"Ada", "enter", "esc")
    add_player(alone, "Bob")
    bob = play("yahtzee")
    assert "Bob is playing" in bob.text
    bob.press("r", "m")
    bob.game.give_up()
    assert "play again" in bob.text and names(bob) == ["Ada", "Bob"]
    assert {each.name for each in bob.store.scores.top("yahtzee", "standard")} == {"Ada", "Bob"}


def test_a_name_must_be_given_and_free(play):
    player = play()
    add_player(player, "Ada")
    add_player(player, "  ")
    assert "cannot be empty" in player.text
    player.press(*"ADA", "enter")
    assert "Ada is another player" in player.text
    player.press("ctrl-u", *"Bob", "enter")
    player.click("Settings")
    player.press("enter", *"ada", "enter")
    assert "Ada is another player" in player.text and names(player) == ["Ada", "Bob"]


def test_a_player_is_renamed_and_deleted_after_a_question(play):
    player = play()
    add_player(player, "Ada")
    add_player(player, "Bob")
    player.store.scores.record(result("run", name="Bob"), {})
    player.press("p", "r", *"Robert", "enter", "x")
    assert "Delete Robert?" in player.text and "1 score and 0 saved games" in player.text
    player.press("enter")
    assert player.store.scores.find("run").name == "Robert"
    player.press("x", "y")
    assert (names(player), player.session.name) == (["Ada"], "Ada")
    assert player.store.scores.find("run") is None


def test_statistics_are_ones_own_until_everyones_are_asked_for(play):
    player = play()
    for name, score in (("Ada", 900), ("Bob", 40)):
        add_player(player, name)
        player.store.scores.record(result(name, score, "hangman"), {})
    player.click("Statistics")
    assert "Best 40" in player.text
    player.press("tab")
    assert "Best 900" in player.text


def test_settings_show_where_the_data_lives(play):
    player = play()
    player.click("Settings")
    assert "home/arcade.db" in player.text


@pytest.fixture
def household(home):
    with opened(home) as store:
        for name in ("Ada", "Bob"):
            store.players.switch(store.players.add(name))
            store.scores.record(result(name, name=name), {})


def test_the_flag_stands_before_or_after_the_name(command, household):
    def scorers(*words):
        return [row["name"] for row in json.loads(command(*words, "--json").stdout)]

    assert scorers("scores") == ["Ada", "Bob"]
    assert scorers("--player", "bob", "scores") == scorers("scores", "--player=Bob") == ["Bob"]
    assert json.loads(command("stats", "--player", "Ada", "--json").stdout)[0]["games"] == 1


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        *(([name, "--player", "Cy"], 'no player "Cy"') for name in ("scores", "stats", "replay")),
        (["--player", "Ada", "roll", "d6"], "--player"),
        (["--player", " "], "empty"),
        (["--player", "x" * 15], "too long"),
    ],
)
def test_a_player_that_cannot_be_meant_is_one_line(command, household, words, complaint):
    done = command(*words)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert complaint in done.stderr


def test_a_game_adds_its_player_and_only_a_household_is_asked(terminal, command):
    with terminal("--player", "Ada", "hangman") as game:
        game.wait_for("Esc pause")
    with terminal() as menu:
        menu.wait_for("Ada is playing")
    with terminal("yahtzee", "--player", "Bob") as game:
        game.wait_for("Bob is playing")
        game.press("r", "m", "esc")
        game.click("Give up")
        game.press("y")
        game.wait_for("Game over")
    with terminal() as menu:
        menu.wait_for(r"(?s)Who is playing\?.*▸ Ada +0 scores, 0 saved games.*Bob +1 score")
    assert "no replay" in command("replay", "--player", "Ada").stderr
    with terminal("--player", "Bob", "replay") as replay:
        replay.wait_for("Yahtzee +replay")


def test_a_name_is_one_however_its_accents_are_composed(play, command):
    player = play()
    add_player(player, "Zoe\u0308")
    add_player(player, "ZOË")
    assert names(player) == ["Zoë"] and "Zoë is another player" in player.text
    assert command("scores", "--player", "zoe\u0308").returncode == 0


def test_released_twins_become_one_player_with_all_that_both_had(home):
    home.mkdir()
    shutil.copy(SAMPLES / "version-2-progress.db", home / "arcade.db")
    counts = "SELECT count(*) FROM results UNION ALL SELECT count(*) FROM saves"
    (scores,), (saves,) = rows(home, counts)
    change(home, "UPDATE players SET name = iif(id = 'bob', 'Zoe\u0308', 'Zoë')")
    with opened(home) as store:
        (zoe,) = store.players.all()
        assert store.players.holdings(zoe) == (scores, saves) and standings(store)
        own = store.scores.of(zoe.id)
        assert own.totals("yahtzee", "standard") == store.scores.totals("yahtzee", "standard")


@pytest.mark.parametrize(("words", "key"), [(["yahtzee"], "r"), (["quiz", "--study"], "k")])
def test_a_player_who_is_deleted_while_playing_stays_deleted(play, home, words, key):
    menu = play()
    for name in ("Ada", "Bob"):
        add_player(menu, name)
    bob = play(*words)
    menu.press("p", "x", "y")
    before = everything(home)
    bob.press(key)
    assert "Bob was deleted in another terminal. Ada is playing now." in bob.text
    bob.quit()
    assert everything(home) == before and names(menu) == ["Ada"]

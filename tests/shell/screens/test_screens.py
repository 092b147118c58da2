"""The menu, and the screens that it leads to."""

import pytest

from arcade.catalog import GAMES, TOOLS
from arcade.engine.keys import Paste
from arcade.store.scores import Result
from tests.drivers.openings import begun


def record(store, game, score, name="Ada", variant="standard", **tallies):
    run = f"{game} {variant} {store.scores.spread(game, variant).games}"
    when = "2027-01-01T12:00:00+00:00"
    store.scores.record(Result(run, game, variant, name, score, when, 1, "", ""), tallies)


@pytest.mark.parametrize("unicode", [True, False])
def test_every_row_of_every_list_can_be_shown(play, unicode):
    player = play(unicode=unicode)
    for entry in GAMES:
        player.choose(entry.title)
        assert entry.pitch[:20] in player.text
        player.press("o")
        for _ in entry.about().options.declared:
            player.press("right", "down")
        player.press("?", "esc", "esc", "s", "?", "esc", "esc")
    for row in player.stage.top.rows[len(GAMES) + 1 :]:
        player.choose(row.title)
        player.press("enter", *["down"] * 9, "?", "esc", "esc")
    player.click("Toolbox")
    for tool in TOOLS:
        player.press("enter")
        assert player.text.startswith(f" {tool.title}")
        player.press("esc", "down")


def test_variants_stand_in_the_order_of_their_numbers(play):
    player = play()
    for level in (10, 2):
        record(player.store, "xonix", 5, variant=f"level={level} mode=campaign")
    player.press("s")
    rows = "\n".join(line[:25] for line in player.text.split("\n"))
    assert rows.index("level 2") < rows.index("level 10")


def test_the_menu_shows_the_best_score_and_the_saved_game(play):
    player = play()
    record(player.store, "xonix", 18_420)
    player.press("enter", "left", "esc")
    player.click("Back to the menu")
    assert "18,420  Ada" in player.text
    assert "level 1, 0%" in player.text


def test_a_new_game_from_the_menu_asks_first(play):
    run = begun(play("xonix")).run.id
    player = play()
    player.press("n", "enter", "enter")
    assert player.run.id == run
    player = play()
    player.press("n", "down", "enter")
    assert player.run.id != run


def test_options_are_kept_and_a_bad_value_is_refused(play):
    player = play()
    player.press("o", "right", "down", "enter", *"12", "enter")
    assert "whole number from 1 to 9" in player.text
    player.press("backspace", "enter")
    assert "arcade xonix --mode arcade --speed 1" in player.text
    player = play()
    player.press("enter")
    assert player.run.variant == "mode=arcade speed=1"


def test_a_missing_file_on_the_options_screen_is_a_note(play, tmp_path):
    player = play()
    player.choose("Hangman")
    player.press("o")
    player.click("Word list")
    (path := tmp_path / "nowhere.txt").write_text("apple\n")
    player.press(Paste(str(path)), "enter", "enter")
    path.unlink()
    player.press("p")
    assert player.game is None
    assert "nowhere.txt" in "".join(player.text.split("\n")[-5:]).replace(" ", "")


def test_settings_apply_at_once_and_are_stored(play):
    player = play()
    player.click("Settings")
    player.press("enter", *"Ada", "enter", "down", "right", "down", "right")
    assert player.text.isascii()
    player.press("down", "down", "right", "down", "right", "down", "right")
    again = play("xonix")
    assert again.stage.preferences == player.stage.preferences
    assert (again.session.name, again.stage.preferences.theme) == ("Ada", "light")
    again.tap("q", 0.06)
    assert again.state.marker.cell == (39, 0)


@pytest.mark.parametrize(
    ("name", "value"), [("theme", "plaid"), ("bell", "loud"), ("options.xonix", {"speed": 0})]
)
def test_a_setting_that_makes_no_sense_is_passed_over(play, name, value):
    usual = play()
    usual.store.settings.put(name, value)
    player = play()
    player.press("enter")
    assert player.stage.preferences == usual.stage.preferences
    assert player.run.variant == "standard"


@pytest.mark.parametrize(
    ("stored", "cues"),
    [
        ({}, ["", ""]),
        ({"bell": True}, ["refusal", ""]),
        ({"bell": True, "sound": "off"}, ["", ""]),
        ({"sound": "effects"}, ["refusal", "dice"]),
        ({"sound": "loud"}, ["", ""]),
    ],
)
def test_sound_is_off_unless_asked_for_and_an_old_bell_still_rings(play, stored, cues):
    for setting in stored.items():
        play().store.settings.put(*setting)
    player = play("yahtzee")
    for key, cue in zip("ar", cues, strict=True):
        player.stage.cue = ""
        player.press(key)
        assert player.stage.cue == cue


def test_a_saved_game_is_deleted_after_a_question(play):
    play("xonix")
    player = play()
    player.click("Saved games")
    player.press("x", "enter")
    assert len(player.store.saves.all()) == 1
    player.press("x", "down", "enter")
    assert "No game is in progress" in player.text


def test_one_games_scores_are_deleted_after_a_question(play):
    player = play()
    for game, variant in (("xonix", "standard"), ("xonix", "speed=9"), ("quiz", "standard")):
        record(player.store, game, 5, variant=variant, level=1)
    player.press("s", "x", "down", "enter")
    scores = player.store.scores
    assert (scores.variants("xonix"), scores.totals("xonix", "standard")) == ([], {})
    assert scores.variants("quiz") == ["standard"]


def test_the_table_has_ten_rows_and_lines_up_wide_names(play):
    player = play()
    for score in range(12):
        record(player.store, "xonix", 1000 + score, "日本" * score or "Ada")
    player.press("s")
    assert "1,002" in player.text
    assert "1,001" not in player.text
    assert player.text.count("…") == 8


def test_statistics(play):
    player = play()
    for score, level in ((100, 1), (250, 4), (700, 2)):
        record(player.store, "xonix", score, level=level)
    player.click("Statistics")
    for figure in ("Games 3", "Best 700", "Mean 350.0", "▁▃█"):
        assert figure in player.text
    assert (
        next(line for line in player.text.split("\n") if "Highest level" in line).split()[-2] == "4"
    )


def test_footer_keys_can_be_clicked(play):
    player = play()
    player.click("options")
    assert "Land enemies" in player.text


def test_the_menu_comes_back_on_the_game_that_was_left(play):
    player = play("yahtzee")
    player.press("esc")
    player.click("Back to the menu")
    assert "▸ Yahtzee" in player.text


def test_options_just_chosen_are_not_swallowed_by_an_older_save(play):
    play("xonix")
    player = play()
    player.press("o", "right", "esc", "enter")
    assert player.run.variant == "mode=arcade"
    assert len(player.store.saves.all()) == 2


def test_a_list_that_scrolls_says_where_there_is_more(play):
    for seed in range(20):
        play("acey-deucey", "--seed", seed).press("enter")
    player = play()
    player.choose("Saved games")
    player.press("enter")
    assert ("▲" in player.text, "▼" in player.text) == (False, True)
    player.press("end")
    assert ("▲" in player.text, "▼" in player.text) == (True, False)

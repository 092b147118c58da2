"""The daily round, from the menu."""

import pytest

from arcade.catalog import GAMES, find
from arcade.shell.daily import today
from tests.drivers.openings import begun


def named(play):
    player = play()
    player.store.players.rename(player.store.players.current, "Ada")
    return player


def solve(player):
    player.press(*"fuzzy", "enter", *player.state.word, "enter")
    player.settle()


def test_the_menu_opens_on_the_game_that_each_player_played_last(play):
    assert "▸ Xonix" in named(play).text
    play("hangman").press("e")
    player = play()
    assert "▸ Hangman" in player.text
    player.press("p", "n", *"Bob", "enter")
    assert "▸ Xonix" in player.text


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_a_game_that_was_only_looked_at_is_not_called_saved_nor_dealt_again(play, name):
    first = play(name, *["--daily"] * find(name).about().opens_on_daily)
    run = first.run.id
    first.quit()
    menu = play()
    assert "resume" not in menu.text and "saved" not in menu.text
    menu.press("enter")
    assert menu.run.id == run


def test_today_goes_from_one_daily_to_the_next_and_then_to_the_cards(play, clock, deck):
    study = play("quiz", "--study", deck(1))
    study.press(*"Wort 0", "enter", "enter", *"Wort 0", "enter")
    study.quit()
    clock.day += 30
    player, games = named(play), []
    player.press("home")
    assert "0/3, 1 due" in player.text
    for _ in range(3):
        player.press("enter")
        games.append((player.run.game, player.run.daily))
        player.game.give_up()
    assert games == [(name, today()) for name in ("deduce", "yahtzee", "freecell")]
    player.press("enter")
    assert player.game.game.options.study and len(player.stage.scenes) == 2


def test_a_finished_daily_reopens_on_its_result_and_can_be_played_again(play):
    player = named(play)
    player.choose("Deduce")
    assert "[Daily]" in player.text
    player.press("enter")
    solve(player)
    assert "Well played" in player.text and "Game over" not in player.text
    for way in (["enter"], ["c", "up", "down", "enter"]):
        player = play()
        player.press(*way[:-1])
        player.choose("★ Deduce" if way[0] == "c" else "Deduce")
        player.press("enter")
        assert not player.game and "Found in 2 of 6" in player.text
    player.press("a")
    assert player.run.daily == today() and "not your first try" in player.text


def test_c_copies_the_result_and_the_squares_stay_off_the_screen(play):
    named(play)
    solve(player := play("deduce", "--daily"))
    player.press("c", "c")
    assert player.stage.to_copy.startswith(f"Deduce {today()} 2/6\n")
    assert "🟩" * 5 in player.stage.to_copy and "🟩" not in player.text
    assert player.session.parting_words == [player.stage.to_copy]


@pytest.mark.parametrize("command", ["quiz", "hangman --words"])
def test_text_for_a_friend_names_no_folder(play, deck, command):
    named(play)
    path = deck(
        20 if command == "quiz" else "apple\nlemon\nmelon\nmango\npeach\n", "private/mine.txt"
    )
    player = play(*command.split(), path)
    seed = player.run.seed
    player.game.give_up()
    assert "--seed" not in player.text
    player.press("c")
    assert player.stage.to_copy.endswith(f"arcade {command} mine.txt --seed {seed}")
    assert "private" not in player.stage.to_copy


@pytest.mark.parametrize("size", [(160, 48), (200, 50)])
def test_a_large_window_is_filled_and_has_no_empty_box(play, size):
    begun(play("yahtzee"))
    player = play(size=size)
    for _ in player.stage.top.rows:
        assert max(map(len, player.text.split("\n"))) > size[0] - 8
        assert "Top ten" not in player.text and "Scores" not in player.text
        player.press("down")
    player.choose("Yahtzee")
    assert "Keep 6 6 6, and expect 265" in player.text

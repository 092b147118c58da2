"""Playing Deduce."""

import json

import pytest

from arcade.kit.errors import BadInput
from arcade.shell.daily import today

WINCH = ("deduce", "--seed", 2027)
MISSES = ("crate", "solid", "jumpy", "vodka", "queue", "fuzzy")


def guess(player, *words):
    for word in words:
        player.press("delete", *word, "enter")
    return player


def test_marks_differ_by_shape_without_colour(play):
    text = guess(play(*WINCH, unicode=False, colours=0), "chink").text
    assert "< C >--< H >--< I >--< N >--  K  " in text
    assert "[ I ]" in guess(play(*WINCH), "pinch").text


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("crate", "CRATE is already tried"),
        ("xxxxx", "XXXXX is not in the dictionary"),
        ("cat", "A guess has five letters"),
        ("solid", "CRATE showed that the word has at least one C"),
    ],
)
def test_a_refused_guess_costs_nothing_and_says_why(play, word, why):
    player = guess(play(*WINCH, "--hard"), "crate", word)
    assert why in player.text
    assert (len(player.state.clues), player.state.typed) == (1, word)


def test_typing(play):
    player = play(*WINCH)
    player.press(*"É7latex", "backspace")
    assert player.state.typed == "elat"
    player.click(" Z ")
    player.quit()
    assert play(*WINCH).state.typed == "elatz"


def test_the_words_left_are_an_option(play):
    assert " 36 " not in guess(play(*WINCH), "crate").text
    assert " 36 " in play(*WINCH, "--show-left").text


def test_a_digit_types_the_coachs_word(play):
    player = play(*WINCH)
    player.press("tab", "1", "enter")
    assert player.state.clues[0].guess == "raise" and player.run.coached


def test_a_correction_stays_while_the_next_word_is_typed(play):
    player = guess(play(*WINCH, "--coach", "after"), "fuzzy")
    player.type("cr")
    assert "Better: RAISE" in player.text


def test_the_review(play):
    player = guess(play(*WINCH), "crate", "pinch", "winch")
    player.settle()
    for words in ("Found in 3 of 6", "1,551 → 36", "Best: FUSIL", "The coach finds it in 4"):
        assert words in player.text


@pytest.mark.parametrize(("unicode", "row"), [(True, "🟩🟩🟩🟩🟩"), (False, "# # # # # ")])
def test_the_daily_grid_gives_nothing_away_and_its_command_the_same_word(play, unicode, row):
    player = play("deduce", "--daily", unicode=unicode)
    word = player.state.word
    guess(player, "cakes", word).settle()
    heading, first, last, command = player.session.parting_words[0].split("\n")
    assert last == row and row not in player.text
    assert heading == f"Deduce {today()} 2/6"
    assert word not in f"{heading}{first}{command}".lower()
    assert play(*command.partition("arcade ")[2].split()).state.word == word


def test_the_statistics(play, command):
    for seed, misses in ((1, 0), (2, 6), (3, 1), (4, 1), (2, 0)):  # The last is a second go.
        player = play("deduce", "--seed", seed)
        guess(player, *[*MISSES[:misses], player.state.word][:6])
    (stats,) = json.loads(command("stats", "deduce", "--json").stdout)
    details = stats["details"]
    assert details["found_in"] == {"1": 1, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0}
    assert (details["games_won"], details["wins_in_a_row"]) == (75, 2)
    menu = play()
    menu.click("Statistics")
    assert f"2 {'■' * 26} 2" in menu.text and "Skill" in menu.text
    assert f"{'■' * 30} 2" in command("stats").stdout


def test_giving_up_is_a_loss_and_shows_the_word(play):
    player = guess(play(*WINCH), "crate")
    run = player.run.id
    player.game.give_up()
    assert "The word was WINCH" in player.text and player.store.scores.find(run).score == 0


@pytest.mark.parametrize(
    ("listed", "playable"),
    [("Crème\nzorbo\ncat\nlonger\n", ("creme", "zorbo")), ("книга\nкошка\n", ("книга", "кошка"))],
)
def test_a_list_of_ones_own(play, tmp_path, listed, playable):
    (path := tmp_path / "words.txt").write_text(listed, encoding="utf-8")
    player = play("deduce", "--words", path, "--seed", 1)
    assert player.state.own_words == playable
    path.unlink()
    guess(player, *playable).settle()
    assert "Found in 2 of 6" in player.text


def test_a_list_with_no_word_of_five_letters(play, tmp_path):
    (path := tmp_path / "words.txt").write_text("cat\nlonger\n")
    with pytest.raises(BadInput, match="no word of five letters"):
        play("deduce", "--words", path)


def test_on_a_real_terminal_the_grid_is_printed_on_leaving(terminal):
    with terminal(*WINCH) as game:
        game.wait_for("Guess 1 of 6")
        game.press(*"pinch", "enter", *"winch", "enter")
        game.wait_for("Enter results")
        game.press("ctrl-c")
        game.wait_for(r"Deduce 2/6 \(seed\)\s+⬛🟩🟩🟩🟩\s+🟩🟩🟩🟩🟩")

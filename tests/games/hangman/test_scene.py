import re

import pytest

from arcade.families.words.dictionary import answers


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("château\n", "utf-8")
    return path


def test_a_game_is_five_words_with_a_score_and_a_tally(play):
    player = play("hangman", "--seed", 1)
    lost, *won = [round.word for round in player.state.rounds]
    player.type([letter for letter in "zqxjkvwfbg" if letter not in lost][:6])
    assert f"The word was {lost.upper()}." in player.text
    for word in won:
        player.press("enter", *dict.fromkeys(word))
        assert re.search(rf"✓ {word.upper()} +100", player.text)
    outcome = player.outcome()
    assert (outcome.score, outcome.tallies[f"missed:{lost}"]) == (400, 1)
    player.settle()
    assert "4 of 5 words found" in player.text


@pytest.mark.parametrize(("level", "source"), [("normal", "common"), ("hard", "hard")])
def test_the_level_chooses_the_list(play, level, source):
    rounds = play("hangman", "--level", level).state.rounds
    assert {round.word for round in rounds} <= set(answers(source))


def test_the_alphabet_marks_hits_and_misses_and_can_be_clicked(play, path):
    player = play("hangman", "--words", path, colours=0)
    player.press("A")
    player.click("Q")
    assert re.search(r"A✓ +B +C.*P +Q✗", player.text, re.DOTALL)
    assert "│ Â │" in player.text
    assert "5 steps left" in player.text


@pytest.mark.parametrize(
    ("key", "why"), [("Z", "already tried"), ("4", "digit"), ("ж", "alphabet")]
)
def test_a_slip_costs_nothing_and_says_why(play, path, key, why):
    player = play("hangman", "--words", path)
    player.press("z", key)
    assert why in player.text
    assert "5 steps left" in player.text


def test_the_whole_word_field(play, path):
    player = play("hangman", "--words", path)
    player.press("enter", *"oops", "esc", "enter", "enter")
    assert (player.game.field, player.state.round.misses) == (None, 0)
    player.press("enter", *"plateau", "enter")
    assert "It is not PLATEAU." in player.text
    player.press("enter", *"Chateau", "enter")
    assert "Found, for 140 points." in player.text


def test_a_saved_game_resumes_without_its_list_and_in_another_picture(play, path):
    player = play("hangman", "--words", path)
    player.type("cz")
    player.quit()
    path.unlink()
    player = play("hangman", "--words", path, "--picture", "balloons")
    assert "▄██▄" in player.text
    player.type("hateu")
    assert player.state.score == 90


def test_an_accented_letter_on_a_real_terminal(terminal, path):
    with terminal("hangman", "--words", path) as game:
        game.wait_for("6 steps left")
        game.press("â")
        game.wait_for("A is there twice")
        game.press("chteu")
        game.wait_for("Found, for 100 points|1 of 1 word found")

import re

import pytest

from arcade.engine.keys import Click


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("decimal\n")
    return path


def rows_of_tiles(player):
    return [
        "".join(row) for line in player.text.split("\n") if (row := re.findall("│ (\\w) ", line))
    ]


def test_a_game_is_ten_words_with_tries_counted(play):
    player = play("unscramble", "--seed", 1, animations=True)
    skipped, *solved = player.state.puzzles
    player.press("enter")
    assert f"The word was {skipped.word.upper()}." in player.text
    for puzzle in solved:
        player.press("enter", *puzzle.tiles, "enter")
        assert "is not in the dictionary" in player.text
        player.press(*puzzle.word, "enter")
    outcome = player.outcome()
    assert (outcome.score, outcome.tallies["tries"]) == (630 - 9 * 5, 18)
    player.settle()
    assert "9 of 10 words solved" in player.text


def test_tiles_move_down_as_they_are_typed_and_back_up(play, path):
    player = play("unscramble", "--words", path)
    player.press(*"Med", "space")
    rack, answer = rows_of_tiles(player)
    assert (sorted(rack), answer) == ([*"ACIL"], "MED")
    player.press("backspace")
    assert rows_of_tiles(player)[1] == "ME"
    player.press("delete")
    assert len(rows_of_tiles(player)) == 1


def test_tiles_can_be_clicked_both_ways(play, path):
    player = play("unscramble", "--words", path)
    for letter in "MEDE":
        player.click(f"│ {letter} │")
    assert player.state.puzzle.attempt == "md"
    player.press(Click(0, 3))
    assert player.state.puzzle.attempt == "md"


def test_tab_places_one_more_letter_and_enter_still_skips(play, path):
    player = play("unscramble", "--words", path)
    player.press("tab", "tab")
    assert rows_of_tiles(player)[1] == "DE"
    assert "Worth 40" in player.text
    player.press("enter")
    assert "The word was DECIMAL." in player.text


def test_a_held_enter_skips_one_word_only(play):
    player = play("unscramble")
    for _ in range(60):
        player.now += 0.03
        player.stage.handle("enter")
    assert sum(puzzle.is_over for puzzle in player.state.puzzles) == 1


def test_a_saved_game_takes_its_answers_without_its_list(play, path):
    path.write_text("zorbl\nblorz\n")
    player = play("unscramble", "--words", path)
    (twin,) = player.state.puzzle.twins
    player.type(twin[:2])
    player.quit()
    path.unlink()
    player = play("unscramble", "--words", path)
    player.press(*twin[2:], "enter")
    assert f"{twin.upper()} is right, for 50 points." in player.text


def test_a_twin_is_right_on_a_real_terminal(terminal, path):
    with terminal("unscramble", "--words", path) as game:
        game.wait_for("Worth 70")
        game.press("medical", "enter")
        game.wait_for("MEDICAL is right|1 of 1 word solved")

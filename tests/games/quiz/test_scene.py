import json

import pytest

from arcade.engine.keys import Paste
from tests.drivers.contract import check_contract


@pytest.fixture
def quiz_file(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return path

    return write


def answer(player, text):
    player.press(Paste(text), "enter")


def test_a_whole_game_lists_what_was_missed(play):
    player = play("quiz", "--count", 2, "--seed", 1)
    first, second = player.state.cards
    assert "US state capitals" in player.text
    player.press("enter")
    assert first.answers[0] in player.text and "I was right" not in player.text
    player.press("enter")
    assert first.answers[0] not in player.text
    answer(player, second.answers[0])
    assert "Once more: 1 of 1" in player.text
    answer(player, first.answers[0])
    player.settle()
    assert "Score 120" in player.text
    assert f"✗ {first.question} → {first.answers[0]}" in player.text


def test_a_near_miss_shows_the_spelling(play, quiz_file):
    player = play("quiz", quiz_file("Alaska,Juneau"))
    answer(player, "Juneu")
    assert 'It is spelled "Juneau"' in player.text


def test_a_hint_keeps_what_was_typed(play, quiz_file):
    player = play("quiz", quiz_file("Alaska,Juneau"))
    player.press("J", "u", "tab")
    assert "J _ _ _ _ _" in player.text and "75 points" in player.text
    assert player.game.field.text == "Ju"


def test_i_was_right(play, quiz_file):
    player = play("quiz", quiz_file("groß\tbig"))
    answer(player, "large")
    player.press("enter")
    assert "✗ large" in player.text
    player.click("I was right")
    assert player.state.score == 100


def test_a_choice_can_be_clicked_or_reached_by_arrows(play):
    player = play("quiz", "--choices", "--topic", "elements", "--seed", 1)
    player.click(player.state.card.answers[0])
    card = player.state.card
    player.press(*["down"] * card.choices.index(card.answers[0]), "enter")
    assert player.state.score == 200


@pytest.mark.parametrize("flags", [[], ["--choices"]])
def test_the_first_screen_says_how_the_file_was_read(play, quiz_file, flags):
    path = quiz_file("State;Capital\nOhio;Columbus\nUtah;\nIowa;" + "very " * 20)
    text = play("quiz", path, *flags).text
    assert "line 3 skipped" in text and "semicolon" in text


def test_a_saved_quiz_needs_no_file(play, quiz_file):
    path = quiz_file("Jamaica,Kingston\nSt Vincent,Kingstown")
    player = play("quiz", path)
    player.press("tab")
    other = player.state.cards[1].answers[0]
    player.quit()
    path.unlink()
    player = play("quiz", path)
    answer(player, other)
    assert f"{other} answers another question" in player.text


def test_a_long_question_scrolls_to_its_end(play, quiz_file):
    player = play("quiz", quiz_file("word " * 150 + "finally?\tyes"))
    assert "finally?" not in player.text
    player.press("pgdn", "pgdn")
    assert "finally?" in player.text


@pytest.mark.parametrize("flags", [[], ["--choices"], ["--reverse", "--count", 40]])
def test_long_and_wide_text_fits(play, quiz_file, flags):
    sides = ["長い" * 400, "line\n" * 12, "word " * 300, "x" * 65, "社会"]
    rows = [f'"{q}{n}"\t"{a}"' for q in sides for n, a in enumerate(sides)]
    path = quiz_file("\n".join(rows))
    check_contract(lambda: play("quiz", path, "--seed", 1, *flags), seed=1, presses=80)


def test_check_prints_what_was_understood(command, quiz_file):
    path = quiz_file("Word\tMeaning\r\ncafé\t\x1b[2Jcoffee\r\nthé\r\ncafé\tbar\r\n", "utf-16")
    data = json.loads(command("quiz", path, "--check", "--json").stdout)
    assert data["pairs"] == [{"question": "café", "answers": ["coffee", "bar"]}]
    assert data["skipped"] == [{"line": 3, "reason": '"thé" has no answer.'}]
    assert "café  ->  coffee  |  bar" in command("quiz", path, "--check").stdout


def test_a_doubtful_file_gets_one_line(command, quiz_file):
    result = command("quiz", quiz_file("a,b;c\nd,e;f\n"))
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert "mine.txt" in line and "--separator semicolon" in line


def test_cjk_can_be_typed_on_a_real_terminal(terminal, quiz_file):
    with terminal("quiz", quiz_file("society,社会")) as game:
        game.wait_for("Question 1 of 1")
        game.press("社会", "enter")
        game.wait_for("Score 100")


def test_the_title_bar_names_a_built_in_quiz_once(play):
    title = play("quiz", "--topic", "world", "--count", 5).text.split("\n")[0]
    assert title.startswith(" Quiz  World capitals, count 5 ")

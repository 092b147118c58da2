import json
from itertools import pairwise

import pytest

from arcade.engine.keys import Paste
from arcade.games.quiz.cards import Card
from arcade.games.quiz.rules import Quiz
from tests.drivers.contract import check_contract
from tests.tables.reading import INPUTS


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


def test_a_near_miss_counts_in_a_built_in_quiz_and_shows_the_spelling(play):
    player = play("quiz", "--seed", 2027)
    answer(player, "Colombia")
    assert '"Colombia" is near enough. It is spelled "Columbia"' in player.text


@pytest.mark.library("rapidfuzz")
@pytest.mark.parametrize(("key", "score"), [("s", 100), ("enter", 0)])
def test_a_near_miss_in_an_own_file_counts_only_as_a_slip(play, quiz_file, key, score):
    player = play("quiz", quiz_file("low blood sugar\thypoglycemia"))
    answer(player, "hyperglycemia")
    lines = player.text.split("\n")
    marked = [
        "".join(letter for letter, mark in zip(above, line, strict=False) if mark == "^")
        for above, line in pairwise(lines)
        if "^" in line
    ]
    assert (marked, player.state.score) == (["er", "o"], 0)
    player.press(key)
    assert player.state.score == score


@pytest.mark.parametrize(
    ("right", "typed", "score"),
    [
        ("der Genuss", ["Genuss", "der"], 100),
        ("der Genuss", ["genus", "der Genuss"], 100),
        ("der Genuss", ["Genuss", "die", "der Genuss"], 75),
        ("l'eau", ["eau", "l'"], 100),
    ],
)
def test_a_missing_article_is_asked_for_at_no_cost(play, quiz_file, right, typed, score):
    player = play("quiz", quiz_file(f"something\t{right}"))
    answer(player, typed[0])
    assert f"With which article?  ___ {typed[0]}" in player.text
    for text in typed[1:]:
        answer(player, text)
    assert player.state.score == score


def test_a_strict_game_takes_no_slip_and_has_its_own_top_ten(play, quiz_file):
    player = play("quiz", quiz_file("pupil\télève"), "--strict")
    for text in ("eleve", "élèv"):
        answer(player, text)
        assert "mind the spelling" in player.text
    answer(player, "élève")
    assert (player.state.score, "strict=on" in player.run.variant) == (50, True)


@pytest.mark.parametrize("typed", ["to step", ""])
def test_the_other_columns_are_shown_only_after_the_answer(play, typed):
    player = play("quiz")
    card = Card("踏む", ("to step",), extras=(("reading", "ふむ"), ("", "an example")))
    player.place(Quiz((card, Card("Ohio", ("Columbus",)))))
    player.press("tab")
    assert "ふむ" not in player.text
    answer(player, typed)
    assert "reading: ふむ" in player.text and "an example" in player.text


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
    assert title.startswith(" Quiz  World capitals, 5 questions ")


def test_a_file_takes_the_place_of_the_topic_and_its_flags_need_it(play, quiz_file):
    path = quiz_file("Alaska,Juneau")
    player = play("quiz", path, "--topic", "world")
    assert (player.game.subtitle, "topic" in player.run.variant) == ("mine.txt", False)
    assert play("quiz", "--separator", "tab", "--no-header").run.variant == "standard"


@pytest.mark.parametrize("keys", [["ctrl-p"], ["enter", "p"]])
def test_the_ending_offers_to_practise_what_was_missed(play, keys):
    player = play("quiz", "--count", 3)
    skipped, fumbled, known = player.state.cards
    player.press("enter", "enter")
    for text in ("no idea", *(card.answers[0] for card in (fumbled, known, skipped))):
        answer(player, text)
    player.settle()
    assert "practise the 2 that you missed" in player.text
    player.press(*keys)
    assert player.state.cards == (skipped, fumbled)
    for card in player.state.cards:
        answer(player, card.answers[0])
    player.settle()
    assert "Not ranked: practice" in player.text and "you missed" not in player.text


def test_a_moved_file_has_one_row_of_scores(play, command, tmp_path):
    def play_in(folder, *typed):
        (path := tmp_path / folder / "mine.txt").parent.mkdir()
        path.write_text("Alaska,Juneau")
        player = play("quiz", path)
        for text in typed:
            answer(player, text)
        player.settle()
        return path, player

    play_in("old", "Juneau")[0].unlink()
    _, player = play_in("new", "Nome", "Juneau")
    assert "Place 2 in the table" in player.text
    player.press("esc", "s")
    assert player.text.count("  mine.txt") == 1 and "100" in player.text and "75" in player.text
    assert command("scores", "quiz").stdout.count("mine.txt") == 1
    assert len({row["variant"] for row in json.loads(command("scores", "--json").stdout)}) == 2
    assert "The first score" in play_in("another", "Juneau")[1].text


@pytest.mark.parametrize("word", ["किताबें", "भाषा"])
def test_hindi_shows_whole_as_it_is_typed(play, quiz_file, word):
    player = play("quiz", quiz_file(f"something\t{word}"))
    player.type(word)
    assert word in player.text
    player.press("enter")
    assert player.state.score == 100


@pytest.mark.parametrize(
    ("name", "question", "right", "wrong"),
    [
        ("typed_answers.tsv", "hello", ["ni3 hao3"], ["ni2 hao3"]),
        ("typed_answers.tsv", "friend", ["amigo", "amiga"], ["a"]),
        ("typed_answers.tsv", "door", ["Tuer"], ["Tùr"]),
        ("typed_answers.tsv", "oil", ["Oel"], ["Ól"]),
        ("typed_answers.tsv", "to buy", ["mai"], ["mài"]),
        ("typed_answers.tsv", "where is the Louvre?", ["Paris"], ["France"]),
        ("ruby.tsv", "to eat", ["食べる", "たべる"], ["た", "べる"]),
        ("ruby.tsv", "water", ["水", "みず"], ["ruby"]),
        ("half_space.tsv", "I go", ["میروم", "می\u200cروم"], ["روم"]),
        ("half_space.tsv", "family", ["👨👩👧", "👨\u200d👩\u200d👧"], ["👨"]),
    ],
)
def test_the_verdicts_in_a_players_file(play, name, question, right, wrong):
    def score(text):
        player = play("quiz", INPUTS / name, "--seed", len(scores))
        while player.state.card.question != question:
            player.press("enter", "enter")
        answer(player, text)
        return player.state.score

    scores = {}
    for text in right + wrong:
        scores[text] = score(text)
    assert scores == dict.fromkeys(right, 100) | dict.fromkeys(wrong, 0)


def test_only_one_choice_is_right_in_reverse(play):
    player = play("quiz", INPUTS / "two_right_choices.tsv", "--choices", "--reverse", "--seed", 1)
    (card,) = (card for card in player.state.cards if card.question == "grande")
    assert {*card.choices} == {"large", "small", "red"}

import re
from collections import Counter

import pytest

from arcade.catalog import find
from arcade.families.drills.rules import QUESTIONS, TRIES, drawn, need
from arcade.games.blackjack.chart import LETTERS
from arcade.kit.chance import Chance
from arcade.kit.memory import Memory
from tests.drivers.contract import check_contract
from tests.games.blackjack.stacked import stacked

GAMES = ["blackjack", "video-poker"]


def answer(player, *, right):
    question = player.state.question
    if player.run.game == "blackjack":
        wrong = "stand" if question.right == ("hit",) else "hit"
        word = question.right[0] if right else wrong
        player.press(LETTERS[word].lower())
        return
    held = question.right[0].split()
    places = [n for n, card in enumerate(question.cards, 1) if (card in held) == right]
    player.press(*map(str, places), "enter")


def finish(player, mistakes):
    for number in range(QUESTIONS):
        answer(player, right=number >= mistakes)
        if number < mistakes:
            player.press("enter")
    player.press("enter")


@pytest.mark.parametrize("name", GAMES)
def test_a_drill_keeps_the_contract(play, name):
    check_contract(lambda: play(name, "--drill", "--seed", 1), seed=1, presses=40)


@pytest.mark.parametrize("name", GAMES)
def test_a_right_answer_goes_on_and_a_wrong_one_stays_even_over_a_quit(play, name):
    player = play(name, "--drill", "--seed", 1)
    answer(player, right=True)
    assert all(words in player.text for words in ("Hand 2 of 20  Right 1", "✓ Good"))
    answer(player, right=False)
    player.quit()
    player = play(name, "--drill", "--seed", 1)
    assert all(words in player.text for words in ("Hand 2 of 20", "Better:", "Costs"))
    player.press("enter")
    assert "Hand 3 of 20" in player.text
    assert "Better:" not in player.text


def test_drills_rank_by_themselves_and_show_progress(play):
    player = play("video-poker", "--drill")
    finish(player, mistakes=5)
    assert "15 of 20 right" in player.text
    player.quit()
    player = play("video-poker", "--drill")
    assert "Latest 15" in player.text
    finish(player, mistakes=2)
    assert "Latest 15 18" in player.text
    assert re.search(r"The drill before +15 of 20", player.text)
    assert [r.score for r in player.store.scores.top("video-poker", "drill=on")] == [18, 15]
    assert not player.store.scores.top("video-poker", "standard")


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("blackjack", ["--only", "hard"]),
        ("blackjack", ["--decks", 1, "--hit-soft-17", "--no-surrender"]),
        ("video-poker", ["--pay-table", "6/5"]),
    ],
)
def test_what_a_drill_calls_right_costs_nothing(play, name, flags):
    player = play(name, "--drill", "--seed", 2, *flags)
    finish(player, mistakes=0)
    assert "20 of 20 right" in player.text
    assert "No mistakes" in player.text


def topics(name, seed, tries=(), **texts):
    entry = find(name)
    options = entry.about().options({"drill": "on", **texts})

    memory = Memory(read=lambda kind, name=None: dict(tries) if kind is TRIES else {})
    return [q.topic for q in entry.code(options).rules.first_state(options, seed, memory).questions]


@pytest.mark.parametrize("only", ["hard", "soft", "pairs"])
def test_blackjack_can_be_limited(only):
    asked = topics("blackjack", 1, only=only)
    assert {topic[:4] for topic in asked} == {only[:4]}
    assert len(set(asked)) == QUESTIONS


def test_close_calls_come_more_often_than_plain_ones():
    counts = Counter(topic for seed in range(40) for topic in topics("blackjack", seed))
    assert counts["soft 18 v A"] + counts["hard 12 v 3"] > 10
    assert counts["hard 19 v 7"] + counts["pair 8 v 7"] < 2


def test_a_miss_comes_back_until_it_is_learned():
    pool = [(n, str(n), 1.0) for n in range(400)]
    times = [
        sum(7 in drawn(Chance(seed), pool, {"7": tries}) for seed in range(50))
        for tries in ("x", "x...", "")
    ]
    assert times[0] >= 47 > 35 > times[1] > 10 > times[2]
    assert need("..x") == 1


def test_a_missed_line_of_the_poker_list_comes_back():
    assert topics("video-poker", 1, [("Two pair", "xx")]).count("Two pair") >= 3


def test_a_mistake_at_the_table_feeds_the_drill_but_no_seeded_one(play):
    def seeded():
        return play("blackjack", "--drill", "--seed", 1, "--new").state.questions

    before, player = seeded(), play("blackjack")
    for _ in range(4):
        player.place(stacked("t9", "78", "t"))
        player.press("enter", "h")
        player.settle()
    asked = [
        q.topic for _ in range(2) for q in play("blackjack", "--drill", "--new").state.questions
    ]
    assert "hard 19 v 7" in asked
    assert seeded() == before


@pytest.mark.parametrize("title", ["Blackjack", "Video poker"])
def test_the_menu_has_a_tab_for_it(play, title):
    player = play()
    player.choose(title)
    player.press("left", "enter")
    assert "Your drills" in player.text


def test_a_held_key_answers_once(play):
    player = play("blackjack", "--drill", "--seed", 1)
    player.game.coach.stop()
    player.hold("h", 3)
    assert len(player.state.replies) == 1


def test_a_drill_and_its_chart_on_a_real_terminal(terminal):
    with terminal("blackjack", "--drill", "--only", "soft") as game:
        game.wait_for("What is the best move")
        game.press("r")
        game.wait_for("Played: surrender")
        game.press("c", "y")
        game.wait_for("▸.*100%")

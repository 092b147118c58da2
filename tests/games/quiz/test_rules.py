from collections import Counter
from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.quiz.about import TOPICS
from arcade.games.quiz.dealer import deal
from arcade.games.quiz.deck import Deck, Pair, built_in
from arcade.games.quiz.results import outcome
from arcade.games.quiz.rules import Action, Answer, Card, Quiz, Verdict, apply, hint, judge
from arcade.kit.codec import encode
from arcade.kit.errors import BadInput, Refused

ALASKA, OHIO = Card("Alaska", ("Juneau",)), Card("Ohio", ("Columbus",))
CHOICE = Card("Ohio", ("Columbus",), choices=("Dover", "Columbus", "Boise", "Salem"))
MISS = (Action.SKIP, Action.NEXT)


def after(*moves, cards=(ALASKA, OHIO), briefing=""):
    return reduce(apply, moves, Quiz("", cards, briefing=briefing))


def all_cards(deck, **how):
    return {card.question: card for card in deal(deck, 1, len(deck.pairs), **how).cards}


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ([Answer("juneau")], 100),
        ([Answer("Juneu")], 100),
        ([Answer("Nome"), Answer("Juneau")], 75),
        ([Action.HINT, Answer("Nome"), Answer("Juneau")], 50),
        ([*[Action.HINT] * 5, Answer("Juneau")], 25),
        ([*MISS, *MISS, Answer("Juneau")], 20),
    ],
)
def test_points(moves, score):
    assert after(*moves).score == score


def test_a_missed_question_comes_round_once():
    quiz = after(*MISS, Answer("Columbus"))
    assert (quiz.card, quiz.turn.again, quiz.is_over) == (ALASKA, True, False)
    quiz = reduce(apply, MISS, quiz)
    assert quiz.is_over
    assert outcome(quiz).tallies["missed:Alaska"] == 1
    assert outcome(quiz).headline == "1 of 2 right"


def test_the_same_wrong_answer_costs_once():
    with pytest.raises(Refused, match="already"):
        after(Answer("Nome"), Answer("NOME"))


def test_only_in_an_own_quiz_can_the_player_have_been_right():
    moves = (Answer("the capital"), Action.SKIP, Action.CLAIM)
    quiz = after(*moves, briefing="2 questions read.")
    assert (quiz.score, quiz.missed) == (100, [])
    with pytest.raises(Refused):
        after(*moves)


@pytest.mark.parametrize(
    ("answer", "hints"),
    [
        ("Juneau", ["J_____", "Ju____", "Jun___"]),
        ("Salt Lake City", ["S___ ____ ____", "Salt ____ ____", "Salt Lak_ ____"]),
        ("to step (on), to tread", ["to s___", "to st__", "to ste_"]),
        ("Fe", ["F_"]),
    ],
)
def test_hints_grow(answer, hints):
    assert [hint(Card("?", (answer,)), n + 1) for n in range(len(hints))] == hints


def test_no_hint_gives_the_whole_answer():
    with pytest.raises(Refused, match="give it all away"):
        after(Action.HINT, Action.HINT, cards=(Card("Iron", ("Fe",)),))


def test_the_last_choice_left_earns_nothing():
    quiz = after(Action.HINT, Answer("Dover"), Answer("Salem"), cards=(CHOICE,))
    assert quiz.turn.verdict is Verdict.SHOWN


@given(
    st.sampled_from([(ALASKA, OHIO), (CHOICE,)]),
    st.lists(st.sampled_from([*Action, *map(Answer, ["Juneau", "Columbus", "Dover", "Salem"])])),
)
def test_any_game_is_bounded(cards, moves):
    quiz = Quiz("", cards, briefing="mine")
    for move in moves:
        before = quiz.score
        with suppress(Refused):
            quiz = apply(quiz, move)
        assert before <= quiz.score <= 100 * len(cards)
        assert len(quiz.turns) <= 2 * len(cards)


@pytest.mark.parametrize(("topic", "size"), [("states", 50), ("world", 191), ("elements", 118)])
def test_built_in_decks_are_whole(topic, size):
    assert len(built_in(topic).pairs) == size


@pytest.mark.parametrize(
    ("topic", "reverse", "question", "typed", "verdict"),
    [
        ("states", False, "Minnesota", "St. Paul", Verdict.RIGHT),
        ("states", False, "Alaska", "Juneu", Verdict.NEAR),
        ("states", False, "Ohio", "Columbia", Verdict.OPEN),
        ("states", True, "Pierre", "North Dakota", Verdict.OPEN),
        ("world", False, "Kazakhstan", "Astana", Verdict.RIGHT),
        ("world", False, "Palau", "Ngerulmud", Verdict.RIGHT),
        ("world", False, "South Africa", "Cape Town", Verdict.RIGHT),
        ("world", False, "Jamaica", "Kingstown", Verdict.OPEN),
        ("world", True, "Amsterdam", "Netherlands", Verdict.RIGHT),
        ("world", True, "Lusaka", "Gambia", Verdict.OPEN),
        ("world", True, "Reykjavík", "Ireland", Verdict.OPEN),
        ("elements", False, "Al", "aluminium", Verdict.RIGHT),
        ("elements", False, "Ra", "radon", Verdict.OPEN),
        ("elements", True, "Gold", "Ag", Verdict.OPEN),
    ],
)
def test_built_in_answers(topic, reverse, question, typed, verdict):
    deck = built_in(topic).reversed() if reverse else built_in(topic)
    assert judge(all_cards(deck)[question], typed) is verdict


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("topic", TOPICS)
def test_no_other_answer_of_a_deck_ever_counts(topic, reverse):
    deck = built_in(topic).reversed() if reverse else built_in(topic)
    everything = {answer for pair in deck.pairs for answer in pair.answers}
    for card in all_cards(deck).values():
        alike = (a for a in everything if len(set(a) ^ set(card.answers[0])) <= 4)
        assert {a for a in alike if judge(card, a) is not Verdict.OPEN} <= set(card.answers)


def test_the_right_choice_is_in_any_place_and_the_only_right_one():
    deck = built_in("world")
    cards = all_cards(deck, choices=True)
    for question, answers in deck.pairs:
        assert len(set(cards[question].choices) - set(answers)) == 3
    places = Counter(card.choices.index(card.answers[0]) for card in cards.values())
    assert len(places) == 4 and min(places.values()) > 30


def test_choices_need_two_different_answers():
    pairs = [Pair(f"noun {n}", ["der"]) for n in range(1000)]
    with pytest.raises(BadInput, match="--choices"):
        deal(Deck("", pairs), 1, 5, choices=True)
    quiz = deal(Deck("", [*pairs, Pair("Katze", ["die"])]), 1, 5, choices=True)
    assert {frozenset(card.choices) for card in quiz.cards} == {frozenset({"der", "die"})}


def test_a_crowd_of_lookalikes_leaves_the_save_small_and_fair():
    letters = "abcdefghijklmnopqrstuvwxyz"
    deck = Deck("", [Pair(a + b, [f"lookalike{a}{b}"]) for a in letters for b in letters])
    quiz = deal(deck, 1, 10)
    assert len(str(encode(quiz))) < 3000
    right = [pair for pair in deck.pairs if judge(quiz.card, pair.answers[0]) is not Verdict.OPEN]
    assert [pair.question for pair in right] == [quiz.card.question]

from collections import Counter
from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.quiz import answers as answers_module
from arcade.games.quiz.answers import hint
from arcade.games.quiz.cards import Card
from arcade.games.quiz.deck import Deck, Pair, built_in
from arcade.games.quiz.options import TOPICS
from arcade.games.quiz.rules import (
    RULES,
    Answer,
    Claim,
    Hint,
    Next,
    Quiz,
    Skip,
    Verdict,
    apply,
    deal,
    judge,
    next_hint,
    outcome,
)
from arcade.kit.codec import decode, encode
from arcade.kit.errors import BadInput, Refused

ALASKA, OHIO = Card("Alaska", ("Juneau",)), Card("Ohio", ("Columbus",))
CHOICE = Card("Ohio", ("Columbus",), choices=("Dover", "Columbus", "Boise", "Salem"))
MISS = (Skip(), Next())


def play(quiz, move):
    """A text is judged, and a hint worked out, as the scene does it."""
    if isinstance(move, str):
        move = judge(quiz.card, move, quiz.turn.ruled_out)
    return apply(quiz, next_hint(quiz.card, quiz.turn.hints) if move == Hint() else move)


def counts(card, text):
    return judge(card, text).verdict in ("right", "near")


def after(*moves, cards=(ALASKA, OHIO), briefing=""):
    return reduce(play, moves, Quiz(cards, briefing=briefing))


def all_cards(deck, **how):
    return {card.question: card for card in deal(deck, 1, len(deck.pairs), **how).cards}


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        (["juneau"], 100),
        (["Juneu"], 100),
        (["Nome", "Juneau"], 75),
        ([Hint(), "Nome", "Juneau"], 50),
        ([*[Hint()] * 5, "Juneau"], 25),
        ([*MISS, *MISS, "Juneau"], 20),
    ],
)
def test_points(moves, score):
    assert after(*moves).score == score


def test_a_missed_question_comes_round_once():
    quiz = after(*MISS, "Columbus")
    assert (quiz.card, quiz.turn.again, quiz.is_over) == (ALASKA, True, False)
    quiz = reduce(play, MISS, quiz)
    assert quiz.is_over
    assert outcome(quiz).tallies["missed:Alaska"] == 1
    assert outcome(quiz).headline == "1 of 2 right"


def test_the_same_wrong_answer_costs_once():
    with pytest.raises(Refused, match="already"):
        after("Nome", "NOME")


def test_only_in_an_own_quiz_can_the_player_have_been_right():
    moves = ("the capital", Skip(), Claim())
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
        ("der Hund", ["___ H___", "___ Hu__"]),
    ],
)
def test_hints_grow(answer, hints):
    assert [hint(answer, n + 1) for n in range(len(hints))] == hints


def test_no_hint_gives_the_whole_answer():
    with pytest.raises(Refused, match="give it all away"):
        after(Hint(), Hint(), cards=(Card("Iron", ("Fe",)),))


def test_the_last_choice_left_earns_nothing():
    quiz = after(Hint(), "Dover", "Salem", cards=(CHOICE,))
    assert quiz.turn.verdict is Verdict.SHOWN


@given(
    st.sampled_from([(ALASKA, OHIO), (CHOICE,)]),
    st.lists(
        st.sampled_from([Hint(), Skip(), Claim(), Next(), "Juneau", "Columbus", "Dover", "Salem"])
    ),
)
def test_any_game_is_bounded(cards, moves):
    quiz = Quiz(cards, briefing="mine")
    for move in moves:
        before = quiz.score
        with suppress(Refused):
            quiz = play(quiz, move)
        assert before <= quiz.score <= 100 * len(cards)
        assert len(quiz.turns) <= 2 * len(cards)


@pytest.mark.parametrize(("topic", "size"), [("states", 50), ("world", 191), ("elements", 118)])
def test_built_in_decks_are_whole(topic, size):
    assert len(built_in(topic).pairs) == size


@pytest.mark.parametrize(
    ("topic", "reverse", "question", "typed", "verdict"),
    [
        ("states", False, "Minnesota", "St. Paul", "right"),
        ("states", False, "Alaska", "Juneu", "near"),
        ("states", False, "Ohio", "Columbia", "wrong"),
        ("states", True, "Pierre", "North Dakota", "wrong"),
        ("world", False, "Kazakhstan", "Astana", "right"),
        ("world", False, "Palau", "Ngerulmud", "right"),
        ("world", False, "South Africa", "Cape Town", "right"),
        ("world", False, "Jamaica", "Kingstown", "rival"),
        ("world", True, "Amsterdam", "Netherlands", "right"),
        ("world", True, "Lusaka", "Gambia", "rival"),
        ("world", True, "Reykjavík", "Ireland", "rival"),
        ("elements", False, "Al", "aluminium", "right"),
        ("elements", False, "Ra", "radon", "wrong"),
        ("elements", True, "Gold", "Ag", "wrong"),
    ],
)
def test_built_in_answers(topic, reverse, question, typed, verdict):
    deck = built_in(topic).reversed() if reverse else built_in(topic)
    assert judge(all_cards(deck)[question], typed).verdict == verdict


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("topic", TOPICS)
def test_no_other_answer_of_a_deck_ever_counts(topic, reverse):
    deck = built_in(topic).reversed() if reverse else built_in(topic)
    everything = {answer for pair in deck.pairs for answer in pair.answers}
    for card in all_cards(deck).values():
        alike = (a for a in everything if len(set(a) ^ set(card.answers[0])) <= 4)
        assert {a for a in alike if counts(card, a)} <= set(card.answers)


def test_the_right_choice_is_in_any_place_and_the_only_right_one():
    deck = built_in("world")
    cards = all_cards(deck, choices=True)
    for question, answers, *_ in deck.pairs:
        assert len(set(cards[question].choices) - set(answers)) == 3
    places = Counter(card.choices.index(card.answers[0]) for card in cards.values())
    assert len(places) == 4 and min(places.values()) > 30


@pytest.mark.parametrize("seed", range(5))
def test_the_answer_of_a_question_with_the_same_meaning_is_no_wrong_choice(seed):
    sides = {"big": ["grande, enorme", "gordo"], "large": ["grande"], "red": ["rojo"]}
    deck = Deck("", [Pair(*side) for side in sides.items()]).reversed()
    choices = {card.question: {*card.choices} for card in deal(deck, seed, 9, choices=True).cards}
    assert (choices["grande"], choices["grande, enorme"]) == ({"large", "red"}, {"big", "red"})


def test_remarks_keep_two_questions_apart():
    deck = Deck("", [Pair("être (je)", ["suis"]), Pair("être (tu)", ["es"])])
    assert {*all_cards(deck, choices=True)["être (je)"].choices} == {"suis", "es"}


@pytest.mark.parametrize(
    ("wrong", "right"), [("mài", "mǎi"), ("mai4", "mǎi"), ("$5", "5%"), ("élevè", "élève")]
)
def test_another_accent_or_unit_costs_a_try(wrong, right):
    quiz = after(wrong, right, cards=(Card("?", (right,), exact=True),))
    assert quiz.score == 75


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
    assert len(str(encode(quiz))) < 10_000
    right = [pair for pair in deck.pairs if counts(quiz.card, pair.answers[0])]
    assert [pair.question for pair in right] == [quiz.card.question]


def test_a_recorded_move_is_not_judged_again():
    moves = [Answer("Juneau", "wrong"), Answer("JUNEAU", "wrong"), Hint("__n___")]
    quiz = reduce(apply, moves, Quiz((ALASKA,)))
    assert (quiz.turn.tries, quiz.turn.letters) == (2, "__n___")
    assert apply(quiz, Answer("Nome", "right")).score == 25


def test_a_released_state_gets_the_letters_of_its_hints():
    migrate = RULES.migrations[0]
    state = migrate({"title": "", "cards": [encode(ALASKA)], "turns": [{"card": 0, "hints": 2}]})
    assert state["turns"][0]["letters"] == "Ju____"


def test_codes_that_differ_in_their_figures_are_no_rivals_and_are_never_compared(monkeypatch):
    compared = []
    monkeypatch.setattr(answers_module, "_is_slip", lambda *keys: compared.append(keys))
    pairs = [Pair(f"part {n}", [f"SERIAL-{n:05}"]) for n in range(2000)]
    cards = deal(Deck("", pairs), 1, 10).cards
    assert not compared and not any(card.rivals for card in cards)


@pytest.mark.parametrize("typed", ["Lome", "Lomè", "Lomé$"])
def test_a_built_in_name_is_right_with_any_accent(typed):
    assert judge(Card("Togo", ("Lomé",)), typed).verdict == "right"


@pytest.mark.parametrize(("briefing", "verdict"), [("", "near"), ("1 question read.", "close")])
def test_a_save_of_version_2_is_judged_as_a_new_game_is(briefing, verdict):
    card = encode(Card("low sugar", ("hypoglycemia",)))
    state = RULES.migrations[1]({"cards": [card], "briefing": briefing})
    assert judge(decode(Card, state["cards"][0]), "hyperglycemia").verdict == verdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.hangman import rules
from arcade.games.hangman.options import HangmanOptions
from arcade.games.hangman.rules import Hangman, Hint, Letter, Round, Word, apply, judge, start
from arcade.kit.errors import Refused
from arcade.kit.letters import key_of, keys_of


def game_of(word, steps=6, seed=1):
    return Hangman(seed, (Round(word, keys_of(word), steps),))


def played(word, moves, steps=6):
    """Moves with spaces between: a letter, a whole word, or ? for a hint."""
    game = game_of(word, steps)
    for text in moves.split():
        guess = judge(game.round, text) if text[1:] else Letter(key_of(text))
        game = apply(game, Hint() if text == "?" else guess)
    return game


@pytest.mark.parametrize(
    ("word", "moves", "steps_left", "points"),
    [
        ("level", "l e v", 6, 100),
        ("level", "L x E y V", 4, 80),
        ("level", "lever l e v", 5, 90),
        ("level", "LEVEL", 6, 120),
        ("level", "l e level", 6, 100),
        ("level", "? ? ?", 6, 25),
        ("planet", "? ? ? ? ? ?", 6, 0),
        ("été", "e t", 6, 100),
        ("ete", "É t", 6, 100),
        ("straße", "s t r a Strasse", 6, 100),
        ("ice-cream", "i c e r a icecream", 6, 100),
        ("мир", "М и р", 6, 100),
    ],
)
def test_words_won(word, moves, steps_left, points):
    game = played(word, moves)
    assert (game.found, game.round.steps_left, game.score) == (1, steps_left, points)


@pytest.mark.parametrize("steps", [1, 6, 12])
def test_the_word_is_lost_at_the_last_step_and_no_sooner(steps):
    wrong = "abcdfghijkmn"[:steps]
    assert not played("level", " ".join(wrong[:-1]), steps).is_over
    game = played("level", " ".join(wrong), steps)
    assert (game.is_over, game.found, game.score) == (True, 0, 0)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("e e", "E is already in the word"),
        ("x X", "X is already tried"),
        ("e é", "E is already in the word"),
        ("7", "a digit"),
        ("%", "not a letter"),
        ("ж", "not in this word's alphabet"),
        ("lever LEVER", "already tried"),
        ("l3v3l", "only letters"),
        ("level! x", "over"),
    ],
)
def test_a_slip_is_refused_with_its_reason(moves, why):
    with pytest.raises(Refused, match=why):
        played("level", moves)


@given(st.text("abcdé", min_size=2, max_size=9), st.integers(0, 999))
def test_each_hint_shows_one_new_letter_and_costs_no_step(word, seed):
    game = game_of(word, seed=seed)
    for hidden in reversed(range(len(game.round.hidden))):
        game = apply(game, Hint())
        assert (len(game.round.hidden), game.round.misses) == (hidden, 0)


@given(st.integers(0, 10**9))
def test_no_word_repeats(seed):
    game = start(HangmanOptions({"min-length": "14"}), seed)
    assert len({round.word for round in game.rounds}) == 5


def test_a_record_does_not_depend_on_which_letters_count_as_the_same(monkeypatch):
    game = game_of("año")
    monkeypatch.delattr(rules, "keys_of")
    assert apply(game, Letter("n")).round.hidden == ["a", "o"]
    assert apply(game, Word("ano", "ano", is_right=True)).round.is_won


def test_a_released_state_gets_its_keys():
    (migrate,) = rules.RULES.migrations
    assert migrate({"rounds": [{"word": "l'été"}]})["rounds"][0]["keys"] == "lete"

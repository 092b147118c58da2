from dataclasses import replace
from fractions import Fraction
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.go_fish.opponents import SPANS, choose, leads, next_ask
from arcade.games.go_fish.rules import (
    Ask,
    Asked,
    Deal,
    Fished,
    View,
    apply,
    legal_asks,
    new_table,
    of_rank,
)
from arcade.kit.chance import Chance

games = st.builds(new_table, st.integers(0, 10**9), st.integers(1, 3), st.sampled_from([*SPANS]))
HAND = ("2c", "2d", "2h", "7c", "7d", "kc", "kd")


def positions(game, decide=next_ask):
    game = apply(game, Deal())
    while not game.is_over:
        yield game
        game = apply(game, decide(game))


def chance_of(ask, log, span=None):
    fished = [sum(e == Fished(seat, None) for e in log) for seat in range(3)]
    view = View(0, HAND, tuple(7 + n for n in fished), 31 - sum(fished), tuple(log))
    return next(lead.chance for lead in leads(view, span) if lead.ask == ask)


def miss(seat, target, rank):
    return [Asked(seat, target, rank, 0), Fished(seat, None)]


@pytest.mark.parametrize(
    ("ask", "log", "chance"),
    [
        (Ask(1, "2"), [], Fraction(7, 45)),
        (Ask(1, "2"), miss(1, 2, "2"), 1),
        (Ask(2, "2"), miss(1, 2, "2"), 0),
        (Ask(2, "7"), miss(1, 2, "7"), 0),
        # The last seven is the card Fox drew since his denial, or is with Cat or in the pond.
        (Ask(2, "7"), miss(1, 2, "7") + miss(2, 1, "9"), Fraction(1, 1 + 7 + 29)),
    ],
)
def test_what_the_log_tells(ask, log, chance):
    assert chance_of(ask, log) == chance


@pytest.mark.parametrize(("log", "rank"), [([], "2"), (miss(1, 2, "k"), "k")])
def test_a_sure_thing_comes_first_and_then_a_rank_near_its_book(log, rank):
    hand = ("2c", "2d", "kc", "3c", "4c", "5c", "6c")
    view = View(0, hand, (7, 7 + bool(log), 7), 31 - bool(log), tuple(log))
    assert leads(view)[0].ask == Ask(1, rank)


@pytest.mark.parametrize(("level", "since"), [("easy", 0), ("normal", 5)])
def test_a_level_remembers_so_many_asks_and_hard_remembers_all(level, since):
    log = miss(1, 2, "7") + miss(2, 1, "9") * since
    assert chance_of(Ask(1, "7"), log, SPANS[level]) == 1
    log += miss(2, 1, "9")
    assert chance_of(Ask(1, "7"), log, SPANS[level]) < 1
    assert chance_of(Ask(1, "7"), log, SPANS["hard"]) == 1


@settings(max_examples=20)
@given(games)
def test_whatever_memory_is_sure_of_is_true(game):
    for now in positions(game):
        for ask, chance, _ in leads(now.view(now.turn), SPANS[game.level]):
            assert chance > 0 if of_rank(now.hands[ask.target], ask.rank) else chance < 1


@settings(max_examples=15)
@given(games)
def test_changing_the_hidden_cards_changes_no_decision(game):
    for now in islice(positions(game), 0, None, 5):
        others = [hand for seat, hand in enumerate(now.hands) if seat != now.turn]
        hidden = iter(Chance(len(now.log)).shuffled(sum(others, now.pond)))
        hands = tuple(
            hand if seat == now.turn else tuple(islice(hidden, len(hand)))
            for seat, hand in enumerate(now.hands)
        )
        changed = replace(now, hands=hands, pond=tuple(hidden))
        assert next_ask(changed) == next_ask(now)
        assert leads(changed.view(now.turn)) == leads(now.view(now.turn))


@settings(max_examples=15)
@given(games)
def test_a_game_ends_even_if_the_player_asks_in_vain_on_purpose(game):
    def decide(now):
        if now.turn:
            return next_ask(now)
        return min(legal_asks(now.view(0)), key=lambda a: len(of_rank(now.hands[a.target], a.rank)))

    assert len([*islice(positions(game, decide), 400)]) < 400


@pytest.mark.soak
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_a_longer_memory_makes_more_books(better, worse):
    books, rounds = 0, 300
    for seed in range(rounds):
        game, seat = apply(new_table(seed, 2, worse), Deal()), seed % 3
        while not game.is_over:
            span = SPANS[better if game.turn == seat else worse]
            game = apply(game, choose(game.view(game.turn), span, Chance(seed, len(game.log))))
        books += len(game.books(seat))
    assert books / rounds > 13 / 3 + 0.2

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.video_poker import review
from arcade.games.video_poker.rules import Deal, Poker, apply
from arcade.kit.cards import DECK, Shoe
from arcade.kit.errors import Refused

seeds = st.integers(0, 10**9)


def hand_played(hand, held, coming="", poker=None):
    deal = Deal(tuple(hand.split()), Shoe(tuple(coming.split())))
    poker = poker or Poker(1)
    poker = replace(poker, coins=poker.coins - 5, deal=deal)
    return apply(apply(poker, tuple(held.split())), "draw")


def test_new_cards_take_the_places_of_the_old_and_five_coins_are_paid_on():
    poker = hand_played("2c jh 7d js 9c", "jh js", "3c 3d 8h")
    assert poker.played[0].final == ("3c", "jh", "3d", "js", "8h")
    assert poker.coins == 200 - 5 + 10


def test_a_royal_flush_pays_4000():
    assert hand_played("th jh qh kh 2c", "th jh qh kh", "ah").coins == 195 + 4000


@settings(max_examples=10)
@given(seeds, st.lists(st.sets(st.integers(0, 4)), min_size=1, max_size=4))
def test_no_card_or_coin_appears_or_vanishes(seed, holds):
    poker = Poker(seed)
    for places in holds:
        poker = apply(poker, "deal")
        dealt, shoe = poker.deal.cards, poker.deal.shoe
        rest = shoe.deal(shoe.left)[0]
        assert sorted(dealt + rest) == sorted(DECK)
        poker = apply(apply(poker, tuple(dealt[place] for place in places)), "draw")
        final = poker.played[-1].final
        assert {place for place in range(5) if final[place] == dealt[place]} == places
        assert set(final) - set(dealt) == set(rest[: 5 - len(places)])
    assert poker.coins == 200 - 5 * len(holds) + sum(hand.won for hand in poker.played)


def test_a_hold_does_not_change_the_next_deal():
    first = apply(Poker(5), "deal")
    draws = [apply(apply(first, held), "draw") for held in ((), first.deal.cards)]
    assert apply(draws[0], "deal").deal == apply(draws[1], "deal").deal != first.deal


@pytest.mark.parametrize("moves", [["draw"], [("ah",)], ["deal", "deal"]])
def test_moves_out_of_turn_are_refused(moves):
    poker = Poker(1)
    for move in moves[:-1]:
        poker = apply(poker, move)
    with pytest.raises(Refused):
        apply(poker, moves[-1])


def test_a_hold_as_good_as_the_best_is_no_mistake():
    assert hand_played("9c 9d 9h 9s 2c", "9c 9d 9h 9s", "3c").played[0].cost == 0


def test_the_outcome_has_the_accuracy_and_what_mistakes_cost():
    poker = hand_played("jh js 2d 7h 5c", "jh js", "3c 4c 9d")
    poker = hand_played("ah qs jd 7h 5c", "ah qs jd 7h 5c", poker=poker)
    outcome = review.outcome(poker)
    assert (outcome.score, outcome.headline) == (195, "Down 5 coins")
    assert dict(outcome.facts)["Accuracy"] == "50% (1 of 2)"
    assert dict(outcome.facts)["Mistakes cost"] == "2.50 coins"
    assert outcome.tallies["cost"] == pytest.approx(5 * 8095 / 16215)
    assert outcome.tallies["made:Jacks or better"] == 1
    lines = ["".join(text for text, _ in line) for line in review.review(poker)]
    assert lines[-3:] == [
        "Hand 2    A♥ Q♠ J♦ 7♥ 5♣",
        "You held  all five  -2.50",
        "Best was  Q♠ J♦",
    ]

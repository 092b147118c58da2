from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.video_poker.coach import review
from arcade.games.video_poker.rules import RULES, Deal, Draw, Hold, OpenHand, Poker, apply
from arcade.kit.cards import DECK, Shoe
from arcade.kit.errors import Refused
from arcade.play.record import Record

seeds = st.integers(0, 10**9)


def record_of(hand, held, coming="", poker=None):
    """A record that begins with this hand dealt, and ends with its draw."""
    hand, poker = OpenHand(tuple(hand.split()), Shoe(tuple(coming.split()))), poker or Poker(1)
    record = Record.starting_at(RULES, replace(poker, coins=poker.coins - 5, hand=hand))
    record.add(Hold(tuple(held.split())))
    record.add(Draw())
    return record


def hand_played(*cards):
    return record_of(*cards).state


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
        poker = apply(poker, Deal())
        dealt, shoe = poker.hand.cards, poker.hand.shoe
        rest = shoe.deal(shoe.left)[0]
        assert sorted(dealt + rest) == sorted(DECK)
        poker = apply(apply(poker, Hold(tuple(dealt[place] for place in places))), Draw())
        final = poker.played[-1].final
        assert {place for place in range(5) if final[place] == dealt[place]} == places
        assert set(final) - set(dealt) == set(rest[: 5 - len(places)])
    assert poker.coins == 200 - 5 * len(holds) + sum(hand.won("9/6") for hand in poker.played)


def test_a_hold_does_not_change_the_next_deal():
    first = apply(Poker(5), Deal())
    draws = [apply(apply(first, Hold(held)), Draw()) for held in ((), first.hand.cards)]
    assert apply(draws[0], Deal()).hand == apply(draws[1], Deal()).hand != first.hand


@pytest.mark.parametrize("moves", [[Draw()], [Hold(("ah",))], [Deal(), Deal()]])
def test_moves_out_of_turn_are_refused(moves):
    poker = Poker(1)
    for move in moves[:-1]:
        poker = apply(poker, move)
    with pytest.raises(Refused):
        apply(poker, moves[-1])


def test_a_hold_as_good_as_the_best_is_no_mistake():
    assert review(record_of("9c 9d 9h 9s 2c", "9c 9d 9h 9s", "3c")).decisions[0].cost == 0


def test_the_outcome_has_the_accuracy_and_what_mistakes_cost():
    poker = hand_played("jh js 2d 7h 5c", "jh js", "3c 4c 9d")
    record = record_of("ah qs jd 7h 5c", "ah qs jd 7h 5c", poker=poker)
    outcome = review(record).added_to(RULES.outcome(record.state))
    assert (outcome.score, outcome.headline) == (195, "Down 5 coins")
    assert dict(outcome.facts)["Best moves"] == "1 of 2 (50%)"
    assert dict(outcome.facts)["Mistakes cost"] == "2.50 coins"
    assert outcome.tallies["cost"] == pytest.approx(5 * 8095 / 16215)
    assert outcome.tallies["made:Jacks or better"] == 1
    earlier, mistake = review(record).decisions
    assert mistake[:4] == ("Hand 2", "A♥ Q♠ J♦ 7♥ 5♣", "all five", "Q♠ J♦")
    assert (earlier.at, record.moves[mistake.at]) == (None, Draw())

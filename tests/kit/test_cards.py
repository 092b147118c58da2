from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.cards import DECK, Shoe, full_name, label, parse_cards, rank_number
from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput

seeds = st.integers(0, 2**63 - 1)


@pytest.mark.parametrize(
    ("card", "name", "short", "number"),
    [
        ("ah", "ace of hearts", "A♥", 1),
        ("2c", "two of clubs", "2♣", 2),
        ("td", "ten of diamonds", "10♦", 10),
        ("ks", "king of spades", "K♠", 13),
    ],
)
def test_a_card_has_its_names(card, name, short, number):
    assert (full_name(card), label(card), rank_number(card)) == (name, short, number)


def test_the_deck_has_52_cards_with_52_names():
    assert len(DECK) == len(set(map(full_name, DECK))) == 52


def test_codes_are_read_as_people_type_them():
    assert parse_cards(["AH", "10d", "Tc"]) == ("ah", "td", "tc")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["1h"], '"1h" is no card'),
        ([""], '"" is no card'),
        (["x" * 500], '"x{19}…" is no card'),
        (["td", "10D"], "the ten of diamonds is there twice"),
    ],
)
def test_a_bad_code_is_named(words, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse_cards(words)


@given(seeds, st.integers(1, 8))
def test_a_shoe_holds_each_card_once_for_each_deck(seed, decks):
    assert Counter(Shoe.shuffled(Chance(seed), decks).cards) == Counter(DECK * decks)


def test_dealing_starts_at_the_cut_and_wraps_round():
    first, shoe = Shoe(DECK, cut=50).deal(3)
    assert (first, shoe.deal()[0], shoe.left) == (("qs", "ks", "ac"), ("2c",), 49)


@given(st.integers(0, 52), st.integers(0, 52))
def test_no_card_appears_or_vanishes_in_dealing(cut, count):
    first, shoe = Shoe(DECK, cut).deal(count)
    rest, shoe = shoe.deal(shoe.left)
    assert first + rest == DECK[cut:] + DECK[:cut]
    with pytest.raises(ValueError, match="cannot deal 1 cards of 0"):
        shoe.deal()


def excess(decks):
    """How far from even the cards' places, and their neighbours, are: Pearson's chi-squared for
    each, in standard deviations above what fair shuffles give."""
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    neighbours = Counter(pair for deck in decks for pair in pairwise(deck))
    expected = len(decks) / 52
    found = []
    for counts, cells in ((places, 52 * 52), (neighbours, 52 * 51)):
        squares = sum(count**2 for count in counts.values()) / expected - cells * expected
        found.append((squares - cells * 51 / 52) / sqrt(2 * cells))
    return found


def test_any_card_is_as_likely_in_any_place_and_after_any_other():
    decks = [Shoe.shuffled(Chance(seed)).cards for seed in range(5200)]
    assert all(abs(deviations) < 4 for deviations in excess(decks))


def test_that_measure_catches_the_usual_biased_shuffle():
    def swapped_with_any(chance):
        deck = list(DECK)
        for place in range(52):
            other = chance.below(52)
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    assert excess([swapped_with_any(Chance(seed)) for seed in range(5200)])[0] > 8

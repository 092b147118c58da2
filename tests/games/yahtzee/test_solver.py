from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import example, given, settings

from arcade.games.yahtzee import solver
from arcade.games.yahtzee.scorecard import BOXES, Box, Scoring
from arcade.games.yahtzee.solver import Position, expected_total, given_away, ranked
from tests.games.yahtzee.tables import card, cards, dice, rolls

# How often each sorted handful comes up among all the ways that so many dice can fall.
FALLS = [Counter(tuple(sorted(f)) for f in product(range(1, 7), repeat=n)) for n in range(6)]


def one_turn_ahead(card):
    """The worth of a keep, straight from the rules. It shares no code with either solver."""

    @cache
    def of_roll(roll, rolls_left):
        worth = [expected_total(card.scored(box, roll)) for box in card.offers(roll)]
        keeps = {keep for size in range(5) for keep in combinations(roll, size)}
        return max(worth + [of_keep(keep, rolls_left) for keep in keeps if rolls_left])

    @cache
    def of_keep(keep, rolls_left):
        falls = FALLS[5 - len(keep)]
        rolls = ((tuple(sorted(keep + fall)), ways) for fall, ways in falls.items())
        return sum(ways * of_roll(roll, rolls_left - 1) for roll, ways in rolls) / falls.total()

    return of_keep


def only_open(box):
    return card(",".join(f"{b.slug}={5 if b is Box.CHANCE else 0}" for b in BOXES if b is not box))


@given(cards())
@example(card())
@example(card(rules="simple"))
@example(card("yahtzee=50,sixes=30,fives=25,ones=5"))
@example(card("yahtzee=0,sixes=30,fives=25,fours=20"))
@example(only_open(Box.LARGE_STRAIGHT))
@settings(max_examples=25)
def test_the_shipped_table_agrees_with_the_rules_one_turn_ahead(card):
    assert expected_total(card) == pytest.approx(one_turn_ahead(card)((), 3), abs=1e-4)


@pytest.mark.soak
@given(cards())
@settings(max_examples=1000)
def test_the_shipped_table_agrees_with_the_rules_on_many_cards(card):
    assert expected_total(card) == pytest.approx(one_turn_ahead(card)((), 3), abs=1e-4)


@given(cards(), rolls)
@settings(max_examples=10)
def test_every_keep_is_worth_what_the_rules_say(card, roll):
    of_keep = one_turn_ahead(card)
    for rolls_left in (1, 2):
        moves = ranked(Position(card, roll, rolls_left))
        keeps = {keep: worth for keep, worth in moves.items() if not isinstance(keep, Box)}
        legal = {keep for size in range(5) for keep in combinations(roll, size)}
        assert keeps == pytest.approx({keep: of_keep(keep, rolls_left) for keep in legal})


@pytest.mark.parametrize(("rules", "known"), [("official", 254.5877), ("simple", 245.8708)])
def test_a_whole_game_has_its_known_value(rules, known):
    assert expected_total(card(rules=rules)) == pytest.approx(known, abs=1e-4)


@pytest.mark.parametrize(
    ("faces", "rolls_left", "known"),
    [
        ("11666", 2, {dice("666"): 265.113, Box.FULL_HOUSE: 253.909}),
        ("11346", 1, {dice("34"): 245.163, dice("11"): 245.141}),
        ("11236", 2, {dice("6"): 249.828}),
    ],
)
def test_openings_have_their_known_values(faces, rolls_left, known):
    moves = ranked(Position(card(), dice(faces), rolls_left))
    assert next(iter(moves)) == next(iter(known))
    assert {choice: moves[choice] for choice in known} == pytest.approx(known, abs=6e-4)


def test_the_last_box_can_be_worked_out_by_hand():
    # One die with three rolls is worth 14/3: keep 5 or 6 at first, then 4 or more.
    assert expected_total(only_open(Box.CHANCE)) == pytest.approx(5 * 14 / 3, abs=1e-4)


def test_a_sure_score_is_taken_rather_than_rolled_for():
    moves = ranked(Position(only_open(Box.SMALL_STRAIGHT), dice("12346"), 2))
    assert list(moves)[:2] == [Box.SMALL_STRAIGHT, dice("1234")]
    assert given_away(moves, dice("1234")) == 0 < given_away(moves, dice("123"))


def test_the_tables_hold_every_state_in_three_megabytes():
    sizes = {rules: solver.path_of(rules).stat().st_size for rules in Scoring}
    assert sizes == {Scoring.OFFICIAL: 3 * 536_448, Scoring.SIMPLE: 3 * 357_632}
    assert sum(sizes.values()) <= 3_000_000

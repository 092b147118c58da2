import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.yahtzee.coach import aim, goals, percent, reason
from arcade.games.yahtzee.scorecard import BOXES, FACES, Box
from arcade.games.yahtzee.solver import Position, endings, expected_total, keeps_from, ranked
from tests.games.yahtzee.tables import card, cards, dice, game_with, rolls


def only_open(*boxes):
    filled = (box for box in BOXES if box not in boxes)
    return card(",".join(f"{box.slug}={5 if box is Box.CHANCE else 0}" for box in filled))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (Position(only_open(Box.LARGE_STRAIGHT), dice("23455"), 2), "a large straight (55.6%)."),
        (Position(card(), dice("23455"), 1), "Keeping 2 3 4 5 goes for a large straight (33.3%)."),
        (Position(only_open(Box.YAHTZEE), dice("16666"), 2), "a Yahtzee (30.6%)."),
        (Position(only_open(Box.SIXES), dice("12666"), 2), "four or more 6s (51.8%)."),
        (Position(only_open(Box.CHANCE), dice("12666"), 2), "points in Chance (100%)."),
        (Position(card(), dice("12345"), 2), "Take the 40: if you roll on"),
        (Position(card(), dice("11246"), 0), "Chance pays 14 now, but the game then ends"),
        (Position(only_open(Box.ONES), dice("12345"), 0), "No other box can take"),
    ],
)
def test_reasons_that_can_be_worked_out_by_hand(position, words):
    assert words in reason(position)


@given(cards(), rolls, st.integers(1, 2), st.data())
@settings(max_examples=25)
def test_the_endings_of_a_keep_average_its_exact_worth(card, roll, rolls_left, data):
    position, keep = Position(card, roll, rolls_left), data.draw(st.sampled_from(keeps_from(roll)))
    ends = endings(position, keep)
    mean = sum(end.chance * expected_total(card.scored(end.box, d)) for d, end in ends.items())
    assert sum(end.chance for end in ends.values()) == pytest.approx(1)
    assert mean == pytest.approx(ranked(position)[keep], abs=1e-6)


@given(cards(), rolls, st.data())
@settings(max_examples=15)
def test_the_chance_on_the_last_roll_is_a_count_of_the_ways(card, roll, data):
    position, keep = Position(card, roll, 1), data.draw(st.sampled_from(keeps_from(roll)))
    ways = Counter(tuple(sorted(keep + new)) for new in product(FACES, repeat=5 - len(keep)))
    for goal, chance in goals(position, keep).items():
        hits = sum(count for five, count in ways.items() if goal.is_met_by(five))
        assert 0 < chance == pytest.approx(hits / ways.total())
        assert goal.box in card.open_boxes or (goal.box is Box.YAHTZEE and card.earns_bonuses)
        assert f"{goal.words} ({percent(chance)})" in aim(position, keep, len(BOXES))


@given(cards(), rolls, st.integers(0, 2))
@settings(max_examples=60)
def test_the_words_never_contradict_the_figures(card, roll, rolls_left):
    position = Position(card, roll, rolls_left)
    words, moves, offers = reason(position), ranked(position), card.offers(roll)
    best = next(iter(moves))
    if not isinstance(best, Box):
        assert tuple(map(int, re.findall(r"\d", words.partition(" goes for ")[0]))) == best
    elif words.startswith("No other box"):
        assert all(offers[box] < offers[best] for box in offers if box != best)
    else:
        named = [box for box in offers if words.startswith(box.label)]
        assert all(f"pays {offers[box]}" in words for box in named)
        rivals = named or [move for move in moves if not isinstance(move, Box)]
        gap = moves[best] - max(moves[move] for move in rivals)
        said = re.search(r"([\d.]+) lower", words)
        assert float(said[1] if said else 0) == pytest.approx(gap, abs=0.01)


def test_the_coach_waits_for_the_move_and_then_corrects_it(play):
    player = play("yahtzee", "--coach", "after")
    player.place(game_with("23455"))
    player.press("4", "5")
    assert "Better" not in player.text
    player.press("r")
    for words in ("Played: Keep 55", "Better: Keep 2345", "Costs", "large straight", "55.6%"):
        assert words in player.text
    assert player.run.coached

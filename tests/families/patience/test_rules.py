from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.families.patience.position import CELLS, STOCK, WASTE, home_of
from arcade.families.patience.rules import Draw, Place, Redo, Table, Undo, apply, outcome, play_of
from arcade.games.freecell.rules import LAWS, deal
from arcade.games.klondike.rules import shuffle
from arcade.kit.cards import DECK
from arcade.kit.errors import Refused
from tests.families.patience.tables import DRAW_ONE, DRAW_THREE, legal_steps, written

NOTHING_HOME = (0, 0, 0, 0)


@st.composite
def games(draw):
    """The tables of a game played at random."""
    rng = draw(st.randoms(use_true_random=True))
    seed = rng.randint(1, 10**6)
    tables = [Table(rng.choice([deal(seed), shuffle(seed, 1), shuffle(seed, 3)]))]
    while len(tables) < 20 and (steps := [*legal_steps(tables[-1].position)]):
        tables.append(apply(tables[-1], play_of(tables[-1].position, (rng.choice(steps),))))
    return tables


@given(games())
def test_no_card_appears_or_vanishes(tables):
    assert all(sorted(chain(*table.position.piles)) == sorted(DECK) for table in tables)


@given(games(), st.data())
def test_undo_restores_and_redo_repeats_and_the_moves_still_count(tables, data):
    turns = data.draw(st.integers(1, len(tables) - 1))
    table = apply(tables[-1], Undo(turns))
    assert (table.position, table.moves) == (tables[-1 - turns].position, tables[-1].moves)
    for _ in range(turns):
        table = apply(table, Redo())
    assert table.line() == tuple(earlier.position for earlier in tables)


def test_a_new_move_leaves_nothing_to_redo():
    table = apply(apply(apply(Table(shuffle(1, 1)), Draw()), Undo()), Draw())
    with pytest.raises(Refused, match="nothing to redo"):
        apply(table, Redo())


@pytest.mark.parametrize(
    ("laws", "card", "to", "why"),
    [
        (DRAW_ONE, "8h", 2, "Only a king"),
        (DRAW_ONE, "8h", 1, "The 9♦ takes a black eight"),
        (DRAW_ONE, "2c", 1, "not free"),
        (DRAW_ONE, "8h", home_of("8h"), "The A♥ goes home first"),
        (DRAW_ONE, "8h", CELLS[0], "No card can be put there"),
        (LAWS, "9s", CELLS[0], "more than one card"),
        (LAWS, "ac", 2, "stays there"),
    ],
)
def test_a_refused_move_says_why(laws, card, to, why):
    position = written(laws, "2c 9s 8h", "9d", home=(1, 0, 0, 0))
    with pytest.raises(Refused, match=why):
        apply(Table(position), Place(card, to))


@pytest.mark.parametrize(
    ("cells", "empty_columns", "to_a_card", "to_a_space"),
    [("", 1, 10, 5), ("2c 3c 4c", 1, 4, 2), ("2c 3c 4c 5c", 2, 4, 2), ("2c 3c 4c 5c", 3, 8, 4)],
)
def test_how_long_a_run_moves_in_freecell(cells, empty_columns, to_a_card, to_a_space):
    run = ["qh", "js", "th", "9s", "8h", "7s", "6h", "5s", "4h", "3s", "2h"]
    for size, is_allowed in ((0, True), (1, False)):
        for count, to in ((to_a_card + size, 1), (to_a_space + size, 7)):
            under = ("kc", "qd", "jc", "td", "9c", "8d", "7c", "6d", "5c", "4d", "3c")[-count]
            others = ["kd", "kh", "ks", "qc", "qs"][: 6 - empty_columns]
            position = written(LAWS, " ".join(run), under, *others, cells=cells, home=NOTHING_HOME)
            assert is_allowed == any(step[:3] == (0, to, count) for step in legal_steps(position))


def test_draw_three_turns_three_and_the_waste_comes_back_in_order():
    table = first = Table(written(DRAW_THREE, "2c | 9s", stock="5h 6h 7h 8h", home=NOTHING_HOME))
    tops = [(table := apply(table, Draw())).position.piles[WASTE][-1:] for _ in range(3)]
    assert tops == [("7h",), ("8h",), ()]
    assert table.position.piles[STOCK] == first.position.piles[STOCK]


@pytest.mark.parametrize(("auto", "home"), [(True, 2), (False, 0)])
def test_safe_cards_go_home_and_others_wait(auto, home):
    position = written(DRAW_ONE, "3h 2h | ah", stock="9c", home=NOTHING_HOME)
    assert apply(Table(position), Draw(auto)).position.cards_home == home


def test_a_safe_card_costs_no_move_by_hand_either():
    table = Table(written(DRAW_ONE, "9c | ah", home=NOTHING_HOME))
    assert apply(table, Place("ah", home_of("ah"), auto=False)).moves == 0


def test_a_card_fetched_from_home_stays_down():
    table = Table(written(DRAW_ONE, "9c | 3s", home=(0, 0, 2, 0)))
    assert apply(table, Place("2h", 0)).position.piles[0][-1] == "2h"


def test_a_won_position_finishes_itself_and_is_scored():
    table = Table(written(DRAW_ONE, "ks qh", "kh", stock="js qs ts"), moves=99)
    assert outcome(table).score == 460
    won = outcome(apply(table, Draw(auto=False)))
    assert (won.score, won.tallies["won"]) == (520 + 500 + 800, 1)

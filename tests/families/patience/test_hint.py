from dataclasses import replace

import pytest

from arcade.families.patience.hint import hints
from arcade.families.patience.position import STOCK
from arcade.families.patience.rules import Table, apply
from arcade.games.freecell.rules import LAWS, deal
from arcade.games.klondike.rules import shuffle
from tests.families.patience.tables import DRAW_ONE, written

NOTHING_HOME = (0, 0, 0, 0)


def words(laws, *columns, **piles):
    return [
        hint.words for hint in hints(Table(written(laws, *columns, home=NOTHING_HOME, **piles)))
    ]


def test_turning_up_a_card_comes_before_the_waste_and_drawing_last():
    assert words(DRAW_ONE, "2c | 5h", "6s", "9c", waste="8d", stock="3s") == [
        "Try the 5♥ to column 2: it turns up a card.",
        "Try the 8♦ to column 3.",
        "Try drawing from the stock.",
    ]


def test_a_card_is_not_shuffled_between_two_that_take_it():
    assert words(DRAW_ONE, "6c 5h", "6s") == []


def test_a_cell_is_used_to_dig():
    assert words(LAWS, "as 9h", "kd", "kh", "kc", "ks", "3d", "3h", "3c") == [
        "Try the 9♥ to cell A: it digs for a card that can go home."
    ]


@pytest.mark.parametrize("seed", range(1, 5))
def test_it_does_not_see_hidden_cards(seed):
    table = Table(shuffle(seed, 1))
    for _ in range(40):
        position = table.position
        piles = [*position.piles]
        piles[STOCK] = piles[STOCK][::-1]
        for column, hidden in enumerate(position.hidden):
            piles[column] = piles[column][:hidden][::-1] + piles[column][hidden:]
        other = replace(table, position=position._replace(piles=tuple(piles)), done=())
        assert hints(other) == hints(replace(table, done=()))
        table = apply(table, hints(table)[0].play)


@pytest.mark.parametrize("number", range(1, 5))
def test_hint_after_hint_is_legal_and_never_circles(number):
    table = Table(deal(number))
    while found := hints(table):
        table = apply(table, found[0].play)
        assert table.moves < 200


def test_it_is_free_and_goes_round_the_moves(play):
    player = play("freecell")
    for hint in hints(player.state) * 2:
        player.press("n")
        assert hint.words in player.text
    assert player.game.game.can_rank and not player.record.moves

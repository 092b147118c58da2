import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.kit.cards import DECK
from arcade.widgets.cards import (
    LARGE,
    SMALL,
    draw_card,
    draw_hand,
    draw_stacked,
    spread,
    with_red_cards,
)
from tests.drivers.headless import text_of


def drawn(draw, *details, unicode=True, **settings):
    frame = Frame(Size(40, 7), unicode)
    draw(frame.canvas(), 0, 0, *details, **settings)
    assert not frame.cut_off
    return text_of(frame).rstrip()


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("unicode", [True, False])
def test_three_columns_tell_every_card_apart_without_colour(size, unicode):
    pictures = [drawn(draw_card, card, size, unicode=unicode) for card in (*DECK, None)]
    assert len({tuple(row[:3] for row in picture.split("\n")) for picture in pictures}) == 53
    assert unicode or not any("?" in picture or not picture.isascii() for picture in pictures)


def test_a_long_hand_overlaps():
    assert drawn(draw_hand, ["ah", "td", "ks"], 13, unicode=False).split("\n") == [
        "+--+--+-----+",
        "|A |10|K    |",
        "|h |d |s   s|",
        "|  |  |    K|",
        "+--+--+-----+",
    ]


@given(st.integers(1, 21), st.integers(27, 76))
def test_a_hand_stays_in_its_room_with_every_card_in_a_place_of_its_own(count, room):
    starts = spread(count, room)
    assert len(set(starts)) == count
    assert starts[-1] + SMALL.columns <= room


@pytest.mark.parametrize(
    ("progress", "faces", "sliding"),
    [(0, "A", False), (0.3, "A", True), (0.5, "AK", False), (0.9, "AK", True), (1, "AKQ", False)],
)
def test_new_cards_slide_in_face_down_one_after_another(progress, faces, sliding):
    picture = drawn(draw_hand, ["ah", "ks", "qd"], 30, settled=1, progress=progress)
    assert "".join(rank for rank in "AKQ" if rank in picture) == faces
    assert ("▒" in picture) == sliding


def test_written_cards_are_red_where_the_suit_is():
    assert with_red_cards("Q♠ 10♦") == [("Q♠ ", "text"), ("10♦", "danger")]


@pytest.mark.parametrize(("four_colours", "inks"), [(False, 2), (True, 4)])
def test_the_four_colour_deck_gives_each_suit_its_own_ink(four_colours, inks):
    frame = Frame(Size(40, 7))
    frame.four_colours = four_colours
    draw_hand(frame.canvas(), 0, 0, ["kc", "kd", "kh", "ks"], 40)
    assert len({style for _, text, style in frame.rows[1] if text == "K"}) == inks


@pytest.mark.parametrize("size", [Size(6, 4), Size(9, 5), Size(13, 9)])
@pytest.mark.parametrize("unicode", [True, False])
def test_one_row_of_a_stacked_card_tells_which_it_is(size, unicode):
    rows = {drawn(draw_stacked, card, size, 1, unicode=unicode) for card in (*DECK, None)}
    assert len(rows) == 53
    assert {len(row) for row in rows} == {size.columns}


def test_without_colour_a_red_stacked_card_has_a_double_edge():
    frame = Frame(Size(7, 2), unicode=False, colours=0)
    for y, card in enumerate(["9s", "8h"]):
        draw_stacked(frame.canvas(), 0, y, card, SMALL, 1)
    assert text_of(frame) == "+9s---+\n+8h===+"

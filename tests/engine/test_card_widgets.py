import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.engine.widgets.cards import LARGE, SMALL, draw_card, draw_hand, spread, written
from arcade.kit.cards import DECK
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
    assert written(["qs", "td"]) == [("Q♠", "text"), (" ", "text"), ("10♦", "danger")]

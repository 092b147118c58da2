import pytest

from arcade.games.yahtzee.card_view import next_box
from arcade.games.yahtzee.scorecard import BOXES, UPPER, Box

FEW = [Box.TWOS, Box.SIXES, Box.LARGE_STRAIGHT]


@pytest.mark.parametrize(
    ("start", "arrow", "allowed", "end"),
    [
        (Box.SIXES, "down", BOXES, Box.THREE_OF_A_KIND),
        (Box.ONES, "up", BOXES, Box.CHANCE),
        (Box.THREES, "right", BOXES, Box.FULL_HOUSE),
        (Box.CHANCE, "left", BOXES, Box.SIXES),
        (Box.TWOS, "down", FEW, Box.SIXES),
        (Box.TWOS, "up", FEW, Box.LARGE_STRAIGHT),
        (Box.TWOS, "right", FEW, Box.LARGE_STRAIGHT),
        (Box.TWOS, "right", UPPER, Box.TWOS),
        (Box.TWOS, "down", [Box.TWOS], Box.TWOS),
    ],
)
def test_arrows_lead_only_to_boxes_that_can_be_scored(start, arrow, allowed, end):
    assert next_box(start, arrow, allowed) is end

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.yahtzee.scorecard import LOWER, UPPER, Box
from tests.games.yahtzee.tables import card, cards, dice, rolls

ALL_LOWER = (
    "three-of-a-kind=0,four-of-a-kind=0,full-house=0,small-straight=0,large-straight=0,chance=5"
)


@pytest.mark.parametrize(
    ("faces", "box", "points"),
    [
        ("11346", Box.ONES, 2),
        ("11346", Box.FIVES, 0),
        ("66166", Box.SIXES, 24),
        ("33345", Box.THREE_OF_A_KIND, 18),
        ("33335", Box.THREE_OF_A_KIND, 17),
        ("33445", Box.THREE_OF_A_KIND, 0),
        ("33345", Box.FOUR_OF_A_KIND, 0),
        ("22222", Box.FOUR_OF_A_KIND, 10),
        ("25252", Box.FULL_HOUSE, 25),
        ("22225", Box.FULL_HOUSE, 0),
        ("22222", Box.FULL_HOUSE, 0),
        ("12334", Box.SMALL_STRAIGHT, 30),
        ("13456", Box.SMALL_STRAIGHT, 30),
        ("23456", Box.SMALL_STRAIGHT, 30),
        ("12356", Box.SMALL_STRAIGHT, 0),
        ("54321", Box.LARGE_STRAIGHT, 40),
        ("13456", Box.LARGE_STRAIGHT, 0),
        ("11111", Box.YAHTZEE, 50),
        ("11112", Box.YAHTZEE, 0),
        ("12466", Box.CHANCE, 19),
    ],
)
def test_what_dice_score(faces, box, points):
    assert card().offers(dice(faces))[box] == points


@given(cards(), rolls, st.data())
def test_any_dice_have_a_box_whatever_their_order(card, roll, data):
    assert card.offers(roll)
    assert card.offers(tuple(data.draw(st.permutations(roll)))) == card.offers(roll)


@pytest.mark.parametrize(("ones", "bonus", "total"), [(2, 0, 62), (3, 35, 98)])
def test_the_upper_bonus_comes_at_63(ones, bonus, total):
    filled = card(f"ones={ones},twos=8,fours=12,fives=10,sixes=30")
    assert (filled.upper_bonus, filled.total) == (bonus, total)


def test_the_goal_is_out_of_reach_when_five_of_every_open_face_fall_short():
    assert not card("sixes=0,fives=0").can_reach_goal
    assert card("sixes=18,fives=0,ones=0").can_reach_goal


@pytest.mark.parametrize(("held", "bonus"), [(50, 100), (0, 0)])
class TestJoker:
    def test_it_must_go_in_its_upper_box(self, held, bonus):
        before = card(f"yahtzee={held}")
        assert before.offers(dice("44444")) == {Box.FOURS: 20}
        assert before.scored(Box.FOURS, dice("44444")).total == held + 20 + bonus

    def test_else_it_takes_any_lower_box_at_full_value(self, held, bonus):
        before = card(f"yahtzee={held},fours=8")
        boxes = [box for box in LOWER if box is not Box.YAHTZEE]
        assert before.offers(dice("44444")) == dict(
            zip(boxes, (20, 20, 25, 30, 40, 20), strict=True)
        )
        assert before.scored(Box.FULL_HOUSE, dice("44444")).yahtzee_bonus == bonus

    def test_else_it_is_a_zero_in_an_upper_box(self, held, bonus):
        before = card(f"yahtzee={held},fours=8,{ALL_LOWER}")
        assert before.offers(dice("44444")) == {box: 0 for box in UPPER if box is not Box.FOURS}
        assert before.scored(Box.ONES, dice("44444")).total == before.total + bonus


def test_the_first_yahtzee_is_no_joker_and_earns_no_bonus():
    offers = card("fours=8").offers(dice("44444"))
    assert (offers[Box.ONES], offers[Box.LARGE_STRAIGHT]) == (0, 0)
    assert card().scored(Box.YAHTZEE, dice("44444")).total == 50


def test_simple_rules_have_neither_bonus_nor_joker():
    before = card("yahtzee=50", "simple")
    assert tuple(before.offers(dice("44444"))) == before.open_boxes
    assert before.scored(Box.FULL_HOUSE, dice("44444")).total == 50

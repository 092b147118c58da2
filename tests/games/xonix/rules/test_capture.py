from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.xonix.field import SEA, at
from arcade.games.xonix.rules.capture import capture, label
from tests.games.xonix.fields import field_of, flood_fill


@st.composite
def fields(draw):
    """Rows often repeat, as they do in play."""
    width = draw(st.integers(1, 14))
    row = st.text("..#", min_size=width, max_size=width)
    bands = draw(st.lists(st.tuples(row, st.integers(1, 3)), min_size=1, max_size=12))
    return tuple(text.encode() for text, times in bands for _ in range(times))


def cells(pond):
    return frozenset(
        (x, y)
        for left, top, right, bottom in pond
        for x in range(left, right)
        for y in range(top, bottom)
    )


@settings(max_examples=300)
@given(fields())
def test_labelling_equals_a_flood_fill(field):
    assert sorted(map(cells, label(field)), key=min) == sorted(flood_fill(field), key=min)


@given(fields(), st.lists(st.tuples(st.integers(0, 13), st.integers(0, 20)), max_size=6))
def test_just_the_ponds_with_a_ball_stay_sea(field, balls):
    balls = [ball for ball in balls if at(field, ball) == SEA]
    kept = {pond for pond in flood_fill(field) if pond.intersection(balls)}
    assert set(flood_fill(capture(field, balls))) == kept


def test_the_trail_becomes_land_and_corners_do_not_connect():
    before = field_of("..+.. ..+.. ++...")
    assert capture(before, [(4, 0)]) == field_of("###.. ###.. ##...")


def test_a_tiny_pocket_is_won_ball_and_all():
    before = field_of("..+....")
    assert capture(before, [(0, 0), (6, 0)], pocket=2) == field_of("###....")

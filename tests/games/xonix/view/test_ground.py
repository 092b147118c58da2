"""Land shows its picture, and a shore where it touches the sea."""

from hypothesis import given
from hypothesis import strategies as st

from arcade.games.xonix.field import DRY, ROCK, WET, around
from arcade.games.xonix.view.ground import Ground
from arcade.games.xonix.view.looks import SHORE

PICTURE = tuple(bytes(range(128 + 7 * y, 135 + 7 * y)) for y in range(6))
rows = st.lists(st.sampled_from(b"####@@.+= "), min_size=7, max_size=7).map(bytes)
fields = st.lists(rows, min_size=6, max_size=6).map(tuple)


def shown_at(field, x, y, bare_rock):
    ground = field[y][x]
    if ground not in DRY:
        return ground
    if set(around(field, (x, y))) & set(WET):
        return SHORE
    return ROCK if bare_rock and ground == ROCK else PICTURE[y][x]


@given(st.lists(fields, min_size=1, max_size=3), st.booleans())
def test_just_the_land_that_touches_water_is_shore(one_after_another, bare_rock):
    ground = Ground(PICTURE, bare_rock=bare_rock)
    for field in one_after_another:
        expected = [bytes(shown_at(field, x, y, bare_rock) for x in range(7)) for y in range(6)]
        assert [*ground.of(field)] == expected

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.xonix.field import DIAGONALS, DOWN_RIGHT, NEIGHBOURS, STILL, STRAIGHTS, toward
from arcade.games.xonix.rules.bounce import TABLE, bounce
from arcade.games.xonix.rules.enemies import SHORE
from tests.games.xonix.fields import field_of, flood_fill


def every_entry():
    for heading, case in itertools.product(DIAGONALS, range(256)):
        walls = {side for bit, side in enumerate(NEIGHBOURS) if case & 128 >> bit}
        yield heading, walls, TABLE[heading][case]


def flight(field, cell, heading, moves):
    for _ in range(moves):
        step, heading = bounce(field, cell, heading, SHORE)
        yield (cell := toward(cell, step))


def test_no_entry_enters_land_or_slips_between_corners():
    for _, walls, ((dx, dy), heading) in every_entry():
        assert (dx, dy) not in walls
        assert not {(dx, 0), (0, dy)} <= walls
        assert heading in DIAGONALS


def test_a_ball_stands_still_only_when_it_is_walled_in():
    for _, walls, (step, _) in every_entry():
        assert (step == STILL) == (set(STRAIGHTS) <= walls)


def test_a_free_way_ahead_is_always_taken():
    for (dx, dy), walls, result in every_entry():
        if (dx, dy) not in walls and not {(dx, 0), (0, dy)} <= walls:
            assert result == ((dx, dy), (dx, dy))


@pytest.mark.parametrize(
    ("picture", "step", "heading"),
    [
        ("... ... ###", (1, -1), (1, -1)),
        ("..# ..# ..#", (-1, 1), (-1, 1)),
        ("..# ..# ###", (-1, -1), (-1, -1)),
        ("... ... ..#", (-1, -1), (-1, -1)),
        ("... ..# .#.", (-1, -1), (-1, -1)),
        ("### ... ###", (1, 0), (1, -1)),
        ("#.# #.# #.#", (0, 1), (-1, 1)),
    ],
    ids=["floor", "wall", "inner corner", "outer corner", "touching corners", "corridor", "shaft"],
)
def test_bounces(picture, step, heading):
    assert bounce(field_of(picture), (1, 1), DOWN_RIGHT, SHORE) == (step, heading)


@pytest.mark.parametrize("heading", DIAGONALS)
@pytest.mark.parametrize("picture", ["####### #.....# #######", "### #.# #.# #.# #.# ###"])
def test_a_corridor_one_cell_wide_is_travelled_from_end_to_end(picture, heading):
    field = field_of(picture)
    assert set(flight(field, (1, 1), heading, 12)) == flood_fill(field)[0]


@given(st.lists(st.text("..#", min_size=9, max_size=9), min_size=2, max_size=9), st.data())
def test_a_ball_never_leaves_its_pond(rows, data):
    field = field_of(" ".join(["." + rows[0][1:], *rows[1:]]))
    pond = data.draw(st.sampled_from(sorted(flood_fill(field), key=min)))
    start = data.draw(st.sampled_from(sorted(pond)))
    assert set(flight(field, start, data.draw(st.sampled_from(DIAGONALS)), 60)) <= pond

from functools import reduce
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.xonix.duel import rules
from arcade.games.xonix.duel.rules import FIELDS, Press, Round, apply, opposite
from arcade.games.xonix.field import (
    DOWN,
    DOWN_RIGHT,
    LAND,
    LEFT,
    OWNERS,
    RIGHT,
    ROCK,
    SEA,
    STILL,
    STRAIGHTS,
    TRAIL,
    UP,
    at,
    count,
    reversed_heading,
)
from arcade.games.xonix.rules.state import Advance, Enemy, Nudge, Phase, Steer, Stop
from tests.games.xonix.duel.matches import after, arranged, match, started

MIDDLE = 40, 20


def why_benched(duel):
    return [side.marker.crash and side.marker.crash.why for side in duel.sides]


def won(duel):
    return [side.won for side in duel.sides]


def test_a_cut_wins_its_trail_and_the_pond_without_a_ball():
    duel = after(arranged((5, 1), (70, 1), MIDDLE), 37, DOWN)
    assert won(duel) == [4 * 36, 0]
    assert (at(duel.owners, (2, 9)), at(duel.field, (2, 9))) == (OWNERS[0], LAND)


def test_whoever_finishes_the_other_s_wall_takes_the_prize():
    duel = after(arranged((10, 1), (11, 38), MIDDLE), 30, DOWN)
    duel = after(after(duel, 1, RIGHT), 30, UP)
    assert won(duel) == [60, 0]
    assert won(after(duel, 7, None, UP)) == [60, 6 + 6 + 8 * 36]


def test_crossing_a_trail_wipes_it_and_benches_its_owner_for_two_seconds():
    duel = after(arranged((5, 1), (1, 3), MIDDLE), 4, DOWN, RIGHT)
    assert (why_benched(duel), duel.sides[1].wipes) == (["crossed", None], 1)
    assert (duel.sides[0].marker.cell, at(duel.field, (5, 2))) == ((5, 1), SEA)
    assert at(duel.field, (5, 3)) == TRAIL
    duel = after(after(duel, 12), 12, LEFT)
    assert duel.sides[0].marker.cell == (5, 1)
    assert after(duel, 1).sides[0].marker.cell == (4, 1)


def test_a_key_just_after_a_crash_came_too_late_and_does_not_set_sail_again():
    duel = after(arranged((5, 1), (1, 3), MIDDLE), 4, DOWN, RIGHT)
    assert after(after(duel, 3), 30, DOWN).sides[0].marker.cell == (5, 1)


def test_the_last_key_of_the_countdown_counts():
    duel = after(after(started(1), 5, UP), 32, DOWN)
    (x, y), moved = started(1).sides[0].marker.cell, duel.sides[0].marker
    assert (moved.cell, moved.heading) == ((x, y + 1), DOWN)


@pytest.mark.parametrize("second", [(78, 9), (79, 9)], ids=["side by side", "in one cell"])
def test_head_on_both_are_benched(second):
    duel = after(arranged((1, 9), second, MIDDLE), 39, RIGHT, LEFT)
    assert (why_benched(duel), count(duel.field, TRAIL)) == (["head-on"] * 2, 0)


def test_a_rival_shut_in_at_sea_is_benched_and_its_trail_is_won_too():
    duel = after(arranged((9, 1), (4, 1), MIDDLE), 30, DOWN)
    duel = after(duel, 7, None, DOWN)
    assert (why_benched(duel), won(duel)) == ([None, "enclosed"], [8 * 36, 0])
    assert duel.sides[1].marker.cell == (4, 1)


def test_a_pond_that_both_close_in_one_step_goes_to_neither():
    duel = after(arranged((30, 1), (50, 1), (9, 9), (70, 9)), 37, DOWN, DOWN)
    assert (won(duel), at(duel.owners, MIDDLE), at(duel.field, MIDDLE)) == ([36, 36], ROCK, LAND)


def test_a_ball_and_one_s_own_trail_bench_too():
    duel = arranged((9, 1), (60, 1))._replace(balls=(Enemy("ball", (4, 2), DOWN_RIGHT),))
    duel = after(duel, 3, DOWN, DOWN)
    for way in (LEFT, UP, RIGHT):
        duel = after(duel, 1, None, way)
    assert why_benched(duel) == ["ball", "own trail"]


def test_a_round_ends_at_once_when_it_cannot_be_caught_up():
    near = after(arranged((39, 1), (70, 1), (60, 9)), 37, DOWN)
    past = after(arranged((40, 1), (70, 1), (60, 9)), 37, DOWN)
    assert (near.phase, past.phase, past.wins) == (Phase.PLAYING, Phase.CLEARED, [1, 0])


@pytest.mark.parametrize(("speed", "steps"), [(1, 360), (5, 720), (9, 1080)])
def test_a_round_lasts_a_minute_at_any_speed(speed, steps):
    duel = after(arranged((5, 1), (70, 1), speed=str(speed)), steps - 1)
    assert (duel.rounds, after(duel, 1).rounds[0].winner) == ((), None)


@pytest.mark.parametrize(
    ("before", "is_over", "headline", "score"),
    [
        ([(600, 0)], True, "You win 2–0", 2000 + 560),
        ([(0, 600)], False, "Given up in round 2", 260),
        ([(0, 600), (0, 0)], True, "A draw, 1–1", 173),
    ],
)
def test_a_match_is_the_best_of_three(before, is_over, headline, score):
    duel = arranged((40, 1), (70, 1), (60, 9))._replace(first_sea=2700)
    duel = after(duel._replace(rounds=tuple(Round(cells, 1000) for cells in before)), 37, DOWN)
    outcome = rules.outcome(duel)
    assert (duel.is_over, outcome.headline, outcome.score) == (is_over, headline, score)


def test_every_field_with_its_starts_and_balls_is_the_same_half_a_turn_away():
    duels = {duel.plan.name: duel for duel in map(started, range(40))}
    assert len(duels) == len(FIELDS)
    for duel in duels.values():
        assert turned_over(duel.field) == duel.field
        assert {ball[1:3] for ball in duel.balls} == {
            (opposite(duel.field, ball.cell), reversed_heading(ball.heading)) for ball in duel.balls
        }
        assert opposite(duel.field, duel.sides[0].port) == duel.sides[1].port


# Laws.


def turned_over(field):
    return tuple(row[::-1] for row in field[::-1])


def mirrored(move):
    if not isinstance(move, Press):
        return move
    inner = move.move
    turned = inner if inner == Stop() else type(inner)(reversed_heading(inner.heading))
    return Press(1 - move.seat, turned)


KEYS = st.sampled_from([Stop(), *map(Steer, STRAIGHTS), *map(Nudge, STRAIGHTS)])
FUMBLES = st.dictionaries(st.integers(0, 500), st.builds(Press, st.integers(0, 1), KEYS))


def moves_of(seed, fumbles):
    """Two bots' moves, which win land and clash as random keys seldom do, with some keys among."""
    for index, (move, _) in enumerate(islice(match(seed, "normal", "hard"), 600)):
        yield from [move, fumbles[index]] if index in fumbles else [move]


@settings(max_examples=15)
@given(st.integers(0, 10**6), FUMBLES)
def test_shares_and_sea_add_up(seed, fumbles):
    duel = started(seed)
    for move in moves_of(seed, fumbles):
        duel = apply(duel, move)
        neither = count(duel.owners, ROCK) - count(duel.field, ROCK)
        assert won(duel) == [count(duel.owners, owner) for owner in OWNERS]
        assert count(duel.field, LAND) == sum(won(duel)) + neither
        assert count(duel.field, TRAIL) == sum(len(side.marker.trail) for side in duel.sides)
        assert sum(count(duel.field, ground) for ground in (LAND, SEA, TRAIL)) == duel.first_sea


@settings(max_examples=15)
@given(st.integers(0, 10**6), FUMBLES)
def test_swapping_the_seats_mirrors_the_match(seed, fumbles):
    duel = twin = started(seed)
    for move in moves_of(seed, fumbles):
        duel, twin = apply(duel, move), apply(twin, mirrored(move))
        assert (won(duel), why_benched(duel)) == (won(twin)[::-1], why_benched(twin)[::-1])
        assert duel.field == turned_over(twin.field)


@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_a_record_replays_to_the_same_end_without_the_bots(seed):
    moves, states = zip(*match(seed, "easy", "hard"), strict=True)
    assert reduce(apply, moves, started(seed)) == states[-1]
    assert states[-1].is_over
    assert apply(states[-1], Advance()) == apply(states[-1], Press(0, Steer(STILL))) == states[-1]

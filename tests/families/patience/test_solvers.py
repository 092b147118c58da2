import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.families.patience.oracle import Oracle, plan
from arcade.families.patience.rules import Place, Table, apply
from arcade.families.patience.search import Budget, is_dead_end, safe_cards, search
from arcade.games.freecell.rules import deal
from arcade.games.klondike.rules import shuffle
from arcade.kit.job import Cancelled, Job
from tests.families.patience.tables import (
    ALL_LAWS,
    DRAW_ONE,
    DRAW_THREE,
    KNIFE_EDGE,
    can_be_won,
    endgames,
    legal_steps,
    puzzle_for,
    written,
)

QUICK = Budget(positions=3000)
deals = st.builds(deal, st.integers(1, 2**31 - 1)) | st.builds(
    shuffle, st.integers(0, 10**9), st.sampled_from([1, 3])
)


def verdict_on(position):
    return search(puzzle_for(position), Budget()).verdict


@pytest.mark.parametrize("laws", ALL_LAWS)
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data())
def test_on_small_endgames_the_verdict_is_that_of_trying_everything(laws, data):
    position = data.draw(endgames(ALL_LAWS[laws]))
    assert verdict_on(position) == ("winnable" if can_be_won(position) else "impossible")


@settings(max_examples=settings().max_examples // 2)
@given(deals, st.randoms(use_true_random=True), st.integers(0, 12))
def test_every_solution_wins_through_the_real_rules(position, rng, steps_made):
    for _ in range(steps_made):
        if steps := [*legal_steps(position)]:
            position = position.after(rng.choice(steps))
    if not (hops := search(puzzle_for(position), QUICK).hops):
        return
    for auto in (True, False):
        table, plays = Table(position), plan(position, hops, auto)
        while plays and not table.is_over:
            table = apply(table, plays.pop(table.position))
        assert table.is_over


def test_a_win_that_needs_a_card_back_from_home():
    position = written(DRAW_ONE, "js ks | qs")  # The queen needs a red king to lie on.
    hops = search(puzzle_for(position), Budget()).hops
    assert can_be_won(position)
    assert plan(position, hops, auto=False)[position].card in ("kd", "kh")


def test_in_draw_three_a_card_can_be_out_of_reach():
    assert verdict_on(written(DRAW_ONE, stock="ts js qs ks")._replace(hidden=())) == "winnable"
    assert verdict_on(written(DRAW_THREE, stock="ts js qs ks")._replace(hidden=())) == "impossible"


def test_a_search_that_runs_out_of_budget_does_not_say_no():
    for budget in (Budget(positions=500), Budget(seconds=0)):
        assert search(puzzle_for(deal(11982)), budget).verdict == "unknown"


@pytest.mark.parametrize(("positions", "keeps_caches"), [(500, True), (25_000, False)])
def test_only_a_long_search_empties_the_caches(positions, keeps_caches):
    assert search(puzzle_for(shuffle(8, 3)), Budget(positions=positions)).verdict == "unknown"
    assert bool(safe_cards.cache_info().currsize) == keeps_caches


def test_deal_1941_the_best_known_hard_one_is_won_in_a_short_search():
    assert search(puzzle_for(deal(1941)), QUICK).verdict == "winnable"


@pytest.mark.soak
def test_deal_11982_cannot_be_won():
    assert verdict_on(deal(11982)) == "impossible"


def test_a_cancelled_search_stops():
    cancelled = threading.Event()
    job = Job(lambda: cancelled.wait() and verdict_on(deal(11982)))
    job.cancel()
    cancelled.set()
    with pytest.raises(Cancelled):
        job.result()


def test_the_oracle_finds_where_a_line_was_lost():
    table = Table(KNIFE_EDGE)
    line = apply(table, Place("kc", 8)).line()
    assert [can_be_won(position) for position in line] == [True, False]
    oracle = Oracle(type(puzzle_for(table.position)), auto=False)
    assert oracle.bounds([line[0]] * 5 + [line[1]] * 3) == (4, 5)


@pytest.mark.parametrize(
    ("position", "is_stuck"),
    [
        (written(DRAW_THREE, stock="ts js qs ks")._replace(hidden=()), True),
        (written(DRAW_ONE, stock="ts js qs ks"), False),
        (written(DRAW_ONE, "js ks | qs")._replace(hidden=(2,)), True),
        (written(DRAW_ONE, "js qs | ks"), False),
        (deal(11982), False),
    ],
)
def test_a_dead_end(position, is_stuck):
    assert is_dead_end(type(puzzle_for(position)), position) == is_stuck

"""Weeks of study on a fake clock."""

import json
import random
from collections import defaultdict
from itertools import pairwise
from statistics import mean

import fsrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.study.course import count_due, report
from arcade.games.quiz.study.rules import MOST_DUE, RULES
from arcade.games.quiz.study.scheduler import ANSWERS, Grade, read_progress, schedule
from tests.drivers.storage import change, opened
from tests.games.quiz.learner import sit

pytestmark = pytest.mark.library("fsrs")


@pytest.fixture
def memory(home):
    with opened(home) as store:
        yield store.memories.of("quiz")


def studying(path, **texts):
    return QuizOptions({"study": "on", "file": str(path), **texts})


def test_every_allowed_fsrs_has_the_same_weights():
    """Those before 6.2 would give 4, 14 and 45 days."""
    progress, intervals = schedule(None, Grade.GOOD, 740_000), []
    for _ in range(3):
        progress = schedule(progress, Grade.GOOD, progress.due)
        intervals.append(progress.interval)
    assert intervals == [2, 11, 46]


@pytest.mark.parametrize(
    ("cards", "new_cards"), [(120, "2"), pytest.param(600, "10", marks=pytest.mark.soak)]
)
def test_sixty_days(clock, deck, memory, cards, new_cards):
    options, rng = studying(deck(cards), **{"new-cards": new_cards}), random.Random(1)
    days, missed = defaultdict(list), set()
    for _ in range(60):
        waiting = report(options, memory).data["due"]
        assert memory.due().total == waiting
        asked = set()
        for item, move in sit(options, memory, clock.day, lambda item: rng.random() < 0.88):
            assert not item.progress or item.progress.due == clock.day, "neither early nor late"
            if item.key not in asked:
                asked.add(item.key)
                days[item.key].append(clock.day)
                if move.grade is Grade.AGAIN:
                    missed.add((item.key, clock.day))
        assert len(asked) == waiting + int(new_cards)
        assert RULES.first_state(options, 0, memory).is_over, "a second sitting has nothing"
        clock.day += 1
    assert len(days) == cards
    gaps = {True: [], False: []}
    for key, asked_on in days.items():
        for day, following in pairwise(asked_on):
            gaps[(key, day) in missed].append(following - day)
    assert mean(gaps[True]) < mean(gaps[False]) / 2
    figures = report(options, memory).data
    assert figures["new"] == 0 and figures["known"] > cards / 2


@given(st.lists(st.tuples(st.sampled_from(Grade), st.integers(-3, 400)), max_size=12))
def test_a_better_grade_never_brings_a_card_back_sooner(history):
    progress, day = None, 740_000
    for grade, wait in history:
        progress = schedule(progress, grade, day := day + wait)
        assert read_progress([*progress]) == progress
    days = [schedule(progress, grade, day + 2).due for grade in Grade]
    assert day + 2 == days[0] <= days[1] <= days[2] <= days[3]


def test_the_intervals_are_those_of_fsrs_and_draw_on_no_randomness():
    scheduler, card = fsrs.Scheduler(enable_fuzzing=False), fsrs.Card(1)
    progress, state = None, random.getstate()
    now = card.due.replace(hour=9)
    for grade in (3, 3, 3, 1, 3, 2, 3, 4):
        card, _ = scheduler.review_card(card, fsrs.Rating(grade), now)
        progress = schedule(progress, Grade(grade), now.toordinal())
        now = card.due
        assert progress.due == now.toordinal()
    assert progress.is_known and random.getstate() == state


def test_after_a_long_break_the_backlog_comes_in_parts_before_any_new_card(clock, deck, memory):
    path = deck(MOST_DUE + 30)
    memory.add(ANSWERS.fact(f"word {n}\tWort {n}", Grade.EASY) for n in range(MOST_DUE + 5))
    clock.day += 90
    first = [item for item, _ in sit(studying(path), memory, clock.day, lambda item: True)]
    assert len(first) == MOST_DUE and all(item.progress for item in first)
    rest = RULES.first_state(studying(path), 0, memory)
    assert [bool(item.progress) for item in rest.items] == [True] * 5 + [False] * 10


@pytest.mark.parametrize("value", [7, "x", [], [1] * 9, [1, 1, 1, 1, 1, 9, 0, 1.0, 1.0]])
def test_damaged_memory_counts_as_nothing(clock, deck, home, memory, value):
    options = studying(deck(2))
    list(sit(options, memory, clock.day, lambda item: True))
    clock.day += 30
    for table, column in (("facts", "value"), ("decks", "copy")):
        change(home, f"UPDATE {table} SET {column} = ?", (json.dumps(value),))
    change(home, "UPDATE summaries SET until = 0")
    assert count_due(memory).total == 0
    assert len(RULES.first_state(options, 0, memory).items) == 2

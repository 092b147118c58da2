import threading

import pytest

from arcade.kit.job import stop_if_cancelled
from arcade.play.coach import Coach


def test_an_answer_to_an_old_question_is_dropped():
    release = threading.Event()
    coach = Coach(str, lambda asked: asked == "new" or (release.wait() and "stale"), eager=True)
    coach.look_at("old")
    coach.collect()
    assert (coach.thinking, coach.advice) == (True, None)
    coach.look_at("new")
    release.set()
    coach.collect(wait=True)
    assert (coach.thinking, coach.advice) == (False, True)


def test_work_on_an_old_question_stops():
    stopped = threading.Event()

    def think_for_ever(_):
        try:
            while True:
                stop_if_cancelled()
        finally:
            stopped.set()

    coach = Coach(str, think_for_ever, eager=True)
    coach.look_at("endless")
    coach.look_at(None)
    assert stopped.wait(30)


def test_a_hidden_coach_does_not_think():
    coach = Coach(str, str)
    coach.look_at(1)
    assert not coach.thinking


def test_a_bug_in_the_coach_surfaces_on_the_loop():
    coach = Coach(int, lambda question: 1 / question, eager=True)
    coach.look_at(0)
    with pytest.raises(ZeroDivisionError):
        coach.collect(wait=True)

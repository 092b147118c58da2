import threading

import pytest

from arcade.play.coach import Coach


def test_an_answer_to_an_old_question_is_dropped():
    release = threading.Event()
    coach = Coach(lambda question: question == "new" or (release.wait() and "stale"), eager=True)
    coach.ask("old")
    coach.collect()
    assert (coach.thinking, coach.advice) == (True, None)
    coach.ask("new")
    release.set()
    coach.collect(None)
    assert (coach.thinking, coach.advice) == (False, True)


def test_a_hidden_coach_does_not_think():
    coach = Coach(str)
    coach.ask(1)
    assert not coach.thinking


def test_a_bug_in_the_coach_surfaces_on_the_loop():
    coach = Coach(lambda question: 1 / question, eager=True)
    coach.ask(0)
    with pytest.raises(ZeroDivisionError):
        coach.collect(None)

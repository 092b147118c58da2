import pytest

from arcade.engine.canvas import Frame
from arcade.games.hangman.options import MOST_STEPS
from arcade.games.hangman.view import PICTURE, PICTURES
from tests.drivers.headless import text_of


def drawn(name, misses, steps):
    frame = Frame(PICTURE, unicode=False)
    PICTURES[name](frame.canvas(), misses, steps)
    assert not frame.cut_off
    return text_of(frame)


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("steps", range(1, MOST_STEPS + 1))
def test_every_miss_changes_the_picture_even_in_ascii(name, steps):
    assert len({drawn(name, misses, steps) for misses in range(steps + 1)}) == steps + 1


def test_the_gallows_is_whole_at_the_last_step_however_many_there_are():
    assert len({drawn("gallows", steps, steps) for steps in range(1, MOST_STEPS + 1)}) == 1

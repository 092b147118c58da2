"""The loop on a terminal with a script of keys and a clock of its own."""

import pytest

from arcade.engine import loop
from arcade.engine.canvas import Size
from arcade.engine.scene import Scene
from arcade.engine.stage import Stage
from arcade.engine.terminal.link import Lag


class Scripted:
    size, unicode, colours = Size(80, 25), True, 256

    def __init__(self, script, drawing=0.0):
        self.script, self.drawing = sorted(script), drawing
        self.now, self.waits = 0.0, 0

    def apply(self, preferences):
        pass

    def lag(self):
        return Lag.NONE

    def show(self, frame, moving):
        self.now += self.drawing

    def wait(self, seconds):
        self.waits += 1
        when, key = self.script[0]
        if seconds is not None and self.now + seconds < when:
            self.now += seconds
            return []
        self.now = max(self.now, when)
        del self.script[0]
        if key == "freeze":
            self.now += 60
            return []
        return [key]


class Counter(Scene):
    realtime = True
    ticks, paused = 0, False

    def pace(self):
        return None if self.paused else 0.05

    def tick(self, seconds):
        self.ticks += 1

    def interrupted(self):
        self.paused = True


def run(scene, terminal):
    stage = Stage(lambda: terminal.now)
    stage.push(scene)
    loop.run(stage, terminal)
    return scene


@pytest.mark.parametrize(
    ("keys", "drawing"),
    [(0, 0), (900, 0), (0, 0.03), (0, 0.12)],
    ids=["quiet", "held", "slow", "slower"],
)
def test_neither_keys_nor_drawing_change_the_pace(keys, drawing):
    script = [(n / 30, "x") for n in range(keys)] + [(30.01, "ctrl-c")]
    assert run(Counter(), Scripted(script, drawing)).ticks == pytest.approx(600, abs=4)


class Uneven(Counter):
    def pace(self):
        return (0.01, 0.04)[self.ticks % 2]


@pytest.mark.parametrize("drawing", [0, 0.003, 0.03])
def test_ticks_of_different_lengths_keep_the_pace_too(drawing):
    script = [(n / 30, "x") for n in range(900)] + [(30.005, "ctrl-c")]
    assert run(Uneven(), Scripted(script, drawing)).ticks == pytest.approx(1200, abs=4)


def test_close_ticks_share_a_frame_where_the_scene_has_slack_and_keep_the_pace():
    scene, terminal = Uneven(), Scripted([(30.02, "ctrl-c")])
    scene.slack = 0.011
    assert (run(scene, terminal).ticks, terminal.waits) == (1201, 602)


def test_after_a_stall_it_pauses_and_does_not_race():
    scene = run(Counter(), Scripted([(1.01, "freeze"), (99, "ctrl-c")]))
    assert (scene.ticks, scene.paused) == (20, True)


def test_a_game_waits_for_a_late_picture_and_does_not_race_afterwards():
    terminal = Scripted([(5.01, "ctrl-c")])
    terminal.lag = lambda: Lag.BEHIND if 1.01 < terminal.now < 3.01 else Lag.BUSY
    scene = run(Counter(), terminal)
    assert (scene.ticks, scene.paused) == (60, False)


def test_an_idle_scene_never_wakes_the_loop():
    run(Scene(), terminal := Scripted([(3600, "ctrl-c")]))
    assert terminal.waits == 1

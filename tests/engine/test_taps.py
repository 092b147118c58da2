"""Timelines of taps and holds, through the real loop."""

from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.engine import loop
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.stage import Stage
from tests.engine.test_loop import Scripted


class Gesture(NamedTuple):
    key: str
    rest: float  # since the last key came
    repeats: int = 0
    delay: float = 0.5
    rate: float = 30


gestures = st.builds(
    Gesture,
    key=st.sampled_from("xy"),
    rest=st.floats(1 / 7, 1),
    repeats=st.sampled_from([0, 0, 0, 1, 2, 3, 12]),
    delay=st.floats(0.25, 0.66),
    rate=st.floats(11, 40),
)


def timeline(gestures):
    """All that the terminal sends, and those of its keys that count as presses."""
    sent, presses, now = [], [], 0
    for key, rest, repeats, delay, rate in gestures:
        times = [now + rest, *(now + rest + delay + n / rate for n in range(repeats))]
        sent += [(time, key) for time in times]
        presses += [(time, key) for time in times[: 2 if repeats == 1 else 1]]
        now = times[-1]
    return sent, presses


class Listener(Scene):
    def __init__(self, repeats=False, ignores=False):
        self.repeats, self.ignores, self.heard = repeats, ignores, []

    def bindings(self):
        for key, seat in zip("xyz", (0, 0, 1), strict=True):
            yield Binding(key, lambda key=key: self.hear(key), repeats=self.repeats, seat=seat)

    def hear(self, key):
        self.heard.append((self.stage.clock(), key))
        if self.ignores:
            self.stage.ignore_held_key()


def heard(scene, sent):
    terminal = Scripted([*sent, (sent[-1][0] + 9, "ctrl-c")], drawing=1e-9)
    stage = Stage(lambda: terminal.now)
    stage.push(scene)
    loop.run(stage, terminal)
    return scene.heard


@settings(max_examples=200)
@given(st.lists(gestures, min_size=1, max_size=12), st.booleans())
def test_every_tap_acts_within_120_ms_and_a_hold_acts_once(gestures, by_ignoring):
    sent, presses = timeline(gestures)
    acts = heard(Listener(repeats=by_ignoring, ignores=by_ignoring), sent)
    assert [key for _, key in acts] == [key for _, key in presses]
    assert all(0 <= act - press <= 0.12 for (act, _), (press, _) in zip(acts, presses, strict=True))


@given(st.lists(gestures, min_size=1, max_size=12))
def test_lists_and_text_get_every_repeat_at_once(gestures):
    sent, _ = timeline(gestures)
    assert heard(Listener(repeats=True), sent) == [(pytest.approx(at), key) for at, key in sent]


@pytest.mark.parametrize(
    "gestures",
    [
        [Gesture("x", 1), Gesture("y", 0.4)],
        [Gesture("x", 1), Gesture("x", 0.16)],
        [Gesture("x", 1), Gesture("x", 0.75)],
        [Gesture("x", 1, repeats=9), Gesture("x", 0.4)],
    ],
    ids=["another key", "too soon for a repeat", "too late", "after a hold"],
)
def test_a_press_that_cannot_be_a_repeat_does_not_wait(gestures):
    sent, _ = timeline(gestures)
    assert heard(Listener(), sent)[-1][0] == pytest.approx(sent[-1][0])


@pytest.mark.parametrize("gap", [0.07, 0.08, 0.1])
def test_a_double_tap_is_two_presses_even_if_the_second_is_held(gap):
    sent, presses = timeline([Gesture("x", 1), Gesture("x", gap, repeats=9, rate=11)])
    assert heard(Listener(), sent) == [(pytest.approx(at), key) for at, key in presses]


@given(st.lists(gestures, min_size=1, max_size=8), st.lists(gestures, min_size=1, max_size=8))
def test_two_players_are_heard_as_each_would_be_alone(ours, theirs):
    streams = timeline(ours)[0], timeline(g._replace(key="z") for g in theirs)[0]
    together = heard(Listener(), sorted(streams[0] + streams[1]))
    for stream, keys in zip(streams, ("xy", "z"), strict=True):
        alone = [(pytest.approx(at), key) for at, key in heard(Listener(), stream)]
        assert [act for act in together if act[1] in keys] == alone


def test_a_waiting_key_acts_before_the_next_one():
    acts = heard(Listener(), [(1, "x"), (1.4, "x"), (1.42, "y")])
    assert acts[1:] == [(pytest.approx(1.42), "x"), (pytest.approx(1.42), "y")]


def test_a_hiccup_in_a_stream_is_no_press():
    times = [1, 1.5, 1.53, 1.56, 1.74, 1.741, 1.77]
    assert len(heard(Listener(), [(time, "x") for time in times])) == 1

"""Sound, heard through stand-ins for the system's player."""

import os
import re
import runpy
import shutil
import sys
import time
import wave
from array import array
from contextlib import closing
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import pytest

from arcade.engine.speaker import NO_PLAYER, Speaker
from arcade.kit.assets import asset

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
SOUNDS, SLEEP = asset("sounds"), shutil.which("sleep")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a player on an otherwise empty PATH. Returns a function that lists what it was given."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(name, then=""):
        (log := tmp_path / f"{name}.log").touch()
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$$ $1" >> "{log}"\n{then}\n')
        (tmp_path / name).chmod(0o755)
        return lambda: [line.split(" ", 1) for line in log.read_text().splitlines()]

    return write


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_files_are_the_recipes_and_are_short_and_do_not_click_or_clip(tmp_path):
    runpy.run_path(str(SOUNDS / "build.py"))["main"](tmp_path)
    made = sorted(tmp_path.glob("*.wav"))
    assert [path.name for path in made] == sorted(path.name for path in SOUNDS.glob("*.wav"))
    for path in made:
        ours = samples(SOUNDS / path.name)
        assert max(abs(a - b) for a, b in zip(ours, samples(path), strict=True)) <= 1
        assert len(ours) < 24_000 and 3_000 < max(ours) < 16_000 and ours[0] == ours[-1] == 0


def test_a_stuck_and_noisy_player_holds_up_nothing_and_is_not_left_behind(terminal, install):
    heard = install("paplay", f"echo no device; echo no device >&2; exec {SLEEP} 60")
    with terminal("--sound", "yahtzee", env={"PATH": os.environ["PATH"]}) as game:
        game.wait_for("roll")
        game.press("r")
        [(process, path)] = game.until(heard)
        game.press("esc")
        game.wait_for("Paused")
        game.press("ctrl-c")
        assert (game.exit_code(), path) == (0, str(SOUNDS / "dice.wav"))
        assert b"no device" not in game.sent and b"\a" not in game.sent
        with pytest.raises(ProcessLookupError):
            os.kill(int(process), 0)


def test_a_player_that_fails_gives_way_to_the_next(install):
    broken, working = install("pw-play", "exit 1"), install("aplay")
    with closing(Speaker()) as speaker:
        speaker.play("win")
        deadline = time.monotonic() + 30
        while not working() and time.monotonic() < deadline:
            time.sleep(0.01)
    assert [path for _, path in broken() + working()] == [str(SOUNDS / "win.wav")] * 2


def test_windows_is_given_a_file_and_does_not_wait(install, monkeypatch):
    calls = []
    winsound = SimpleNamespace(SND_FILENAME=0x20000, SND_ASYNC=1, SND_NODEFAULT=2)
    winsound.PlaySound = lambda *arguments: calls.append(arguments)
    winsound.__spec__ = ModuleSpec("winsound", None)
    monkeypatch.setitem(sys.modules, "winsound", winsound)
    Speaker().play("card")
    assert calls == [(str(SOUNDS / "card.wav"), 0x20003)]


@pytest.mark.parametrize("has_player", [False, True])
def test_the_setting_says_when_there_is_no_player(play, install, has_player):
    if has_player:
        install("afplay")
    player = play()
    player.stage.top.visit("settings")
    player.choose("Sound")
    player.press("right", "right")
    assert re.search("Sound.*effects", player.text)
    assert (NO_PLAYER in player.text) != has_player

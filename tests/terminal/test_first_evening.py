"""The real program, as a new player meets it."""

import json
import re
import subprocess
import sys
import time
from base64 import b64decode

import pytest

from arcade.catalog import GAMES
from tests.drivers.openings import IN_PLAY, altered, give_up, pause
from tests.drivers.pseudo_terminal import ROOT


def steer(game, choose_keys, until):
    """Play by the screen. The same keys are sent again only once they cannot pass for held."""
    sent, sent_at = None, 0.0

    def arrived():
        nonlocal sent, sent_at
        text = game.text
        if re.search(until, text):
            return True
        # A busy machine may stall the game into its pause.
        keys = ["enter"] if "Paused" in text else choose_keys(text.split("\n")[1:23])
        if keys != sent or time.monotonic() > sent_at + 1:
            game.press(*keys)
            sent, sent_at = keys, time.monotonic()
        return False

    game.until(arrived, until)


def cross_the_trail(field):
    """Along the middle, out to the right, and round in a loop."""
    row = next((y for y, line in enumerate(field) if "@" in line), None)
    if row is None or any("+++" in line for line in field):
        return [] if row is None else ["down", "left", "up"]
    return ["down"] if row < 3 else ["up"] if row > 18 else ["right"]


def test_from_the_menu_through_a_capture_to_a_stored_score(terminal, command):
    # With this seed, straight down is safe and wins the left half.
    seeded = altered("import arcade.shell.launcher as s; s.fresh_seed = lambda: 27")
    with terminal("--ascii", command=seeded) as game:
        game.wait_for("> Xonix")
        game.press("enter")
        game.wait_for("Steer out to sea")
        steer(game, lambda _: ["down"], until="51% of 75")
        for lives in ("Lives @@ ", "Lives @ ", "Game over"):
            steer(game, cross_the_trail, until=f"{lives}|Game over")
        game.wait_for("Game over[^$]*save name")
        score = int(game.wait_for(r"Score ([\d,]+)")[1].replace(",", ""))
        game.press("Ada", "enter")
        game.wait_for("play again")
        game.press("q")
        assert game.exit_code() == 0
    (stored,) = json.loads(command("scores", "--json").stdout)
    assert (stored["game"], stored["name"], stored["score"]) == ("xonix", "Ada", score)
    with terminal() as menu:
        menu.wait_for(f"Best +{score:,}  Ada")


def test_the_mouse_clicks_and_scrolls_and_can_be_switched_off(terminal):
    with terminal() as arcade:
        arcade.click("Xonix", button=65)
        arcade.wait_for("▸ Yahtzee")
        arcade.click("Settings")
        arcade.wait_for("Direction keys")
        assert 1000 in arcade.modes
        arcade.click("Theme", times=2)
        arcade.wait_for("◂ contrast ▸")
        arcade.click("Mouse")
        arcade.until(lambda: 1000 not in arcade.modes)


def test_a_daily_result_is_copied_and_printed_again_on_exit(terminal):
    with terminal("yahtzee", "--daily") as game:
        game.wait_for(IN_PLAY)
        pause(game)
        give_up(game)
        game.press("esc")
        game.wait_for("copy the result")
        game.press("c")
        copied = game.until(lambda: re.search(rb"\x1b]52;c;(.*?)\a", game.sent), "OSC 52")
        game.press("ctrl-c")
        assert game.exit_code() == 0
        after = game.sent.rpartition(b"\x1b[?1049l")[2].decode()
        heading, command = b64decode(copied[1]).decode().split("\n")
        assert heading.startswith("Yahtzee daily") and "arcade yahtzee --seed" in command
        assert after.count(heading) == after.count(command) == 1


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked as an installer would."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, folder / "site"], check=True)
    return folder / "site"


def test_the_installed_package_finds_its_data_from_an_empty_folder(terminal, installed, tmp_path):
    env = {"PYTHONPATH": installed}
    shipped = {
        p.relative_to(installed / "arcade")
        for p in installed.glob("arcade/assets/**/*")
        if p.is_file()
    }
    wanted = {
        p.relative_to(ROOT)
        for p in ROOT.glob("assets/**/*")
        if p.is_file() and p.suffix not in (".py", ".pyc")
    }
    assert shipped == wanted

    proven = altered(f"import arcade; assert arcade.__file__.startswith({str(installed)!r})")
    for entry in GAMES:
        with terminal(entry.name, command=proven, env=env, cwd=tmp_path) as game:
            game.wait_for(IN_PLAY)
            game.press("r", "tab", "y", "ctrl-c")
            assert game.exit_code() == 0


def test_a_result_is_printed_on_leaving_line_by_line(terminal):
    with terminal("deduce", "--seed", 1) as game:
        game.wait_for(IN_PLAY)
        game.press("crane", "enter")
        game.wait_for("Guess 2 of 6")
        pause(game)
        give_up(game)
        game.press("ctrl-c")
        game.exit_code()
        assert b"\r\nPlay the same game: arcade deduce --seed 1\r\n" in game.sent

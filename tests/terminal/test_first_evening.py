"""The real program, as a new player meets it."""

import json
import re
import subprocess
import sys

import pytest

from arcade.catalog import GAMES
from tests.drivers.openings import IN_PLAY, altered, give_up, pause
from tests.drivers.pseudo_terminal import ROOT


def steer(game, key, until):
    """Press a key until something shows. A busy machine may stall the game into its pause."""

    def arrived():
        if re.search(until, game.text):
            return True
        game.press("enter" if "Paused" in game.text else key)
        while game.read(0.3) and not re.search(until, game.text):
            pass
        return False

    game.until(arrived, until)


def test_from_the_menu_through_a_capture_to_a_stored_score(terminal, command):

    # The seed is fixed, so that the first straight cut is a safe one.
    seeded = altered("import arcade.shell.session as s; s.fresh_seed = lambda: 10")
    with terminal(command=seeded) as game:
        game.wait_for("▸ Xonix")
        game.press("enter")
        game.wait_for("Steer out to sea")
        steer(game, "down", until=r"Score [1-9]")

        def lose():
            if "Paused" in game.text:
                game.press("enter")
            for key in ("up", "right", "down", "left"):
                game.press(key)
                for _ in range(4):
                    game.read(0.05)
            return "Game over" in game.text

        game.until(lose, "three lives to be lost")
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
        arcade.click("Mouse")
        arcade.until(lambda: 1000 not in arcade.modes)


def test_a_daily_result_is_printed_again_on_exit(terminal):
    with terminal("yahtzee", "--daily") as game:
        game.wait_for(IN_PLAY)
        pause(game)
        give_up(game)
        replay = game.wait_for(r"arcade yahtzee --seed \d+")[0]
        game.press("ctrl-c")
        assert game.exit_code() == 0
        after = game.sent.rpartition(b"\x1b[?1049l")[2].decode()
        assert "Yahtzee daily" in after
        assert replay in after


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
    shipped = {p.relative_to(installed / "arcade") for p in installed.glob("arcade/assets/*/*")}
    wanted = {
        p.relative_to(ROOT) for p in ROOT.glob("assets/*/*") if p.is_file() and p.suffix != ".py"
    }
    assert shipped == wanted

    proven = altered(f"import arcade; assert arcade.__file__.startswith({str(installed)!r})")
    for entry in GAMES:
        with terminal(entry.name, command=proven, env=env, cwd=tmp_path) as game:
            game.wait_for(IN_PLAY)
            game.press("r", "tab", "ctrl-c")
            assert game.exit_code() == 0

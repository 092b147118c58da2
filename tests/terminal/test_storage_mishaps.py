"""Whatever is wrong with the file, every game plays on, and the player is told."""

import csv
import io
import json
import re
from contextlib import ExitStack

import pytest

from arcade.catalog import GAMES
from arcade.kit.text import width
from tests.drivers.openings import (
    IN_PLAY,
    SEEDED,
    begun,
    choose,
    give_up,
    move_and_pause,
    only_save,
    pause,
    rows,
)
from tests.drivers.storage import NO_BYTECODE, change, fill_the_disk, obey_permissions

# No game reaches the store by itself, so the quick run takes one of each kind: in real time, with
# cards, and typed.
_QUICK = ("xonix", "klondike", "deduce")


@pytest.fixture(
    params=[
        pytest.param(entry.name, marks=[] if entry.name in _QUICK else pytest.mark.soak)
        for entry in GAMES
    ]
)
def name(request):
    return request.param


def leave_a_save(play, name):
    player = play(name, *SEEDED)
    player.quit()
    player.store.close()


def play_on(game, name, told):
    """Make a move and quit, and check that the player heard of the trouble just once."""
    game.wait_for(told)
    move_and_pause(game, name)
    assert game.text.count(told) <= 1
    game.press("ctrl-c")
    assert game.exit_code() == 0


def test_a_full_disk(terminal, name):
    with terminal(name, *SEEDED, prepare=fill_the_disk, env=NO_BYTECODE) as game:
        play_on(game, name, "Cannot save")


def test_a_disk_that_fills_during_play_keeps_the_last_save(terminal, name, home):
    with terminal(name, *SEEDED, env=NO_BYTECODE) as game:
        game.wait_for(IN_PLAY)
        before = only_save(home)
        fill_the_disk(game.process.pid)
        pause(game)
        game.press("enter")
        play_on(game, name, "Cannot save")
    assert only_save(home) == before


def test_a_read_only_home_still_resumes(terminal, play, name, home):
    (player := begun(play(name))).quit()
    player.store.close()
    leave_a_save(play, name)
    (home / "arcade.db").chmod(0o444)
    home.chmod(0o555)
    with terminal(prepare=obey_permissions) as menu:
        menu.wait_for("Cannot save")
        menu.wait_for("resume|▸ .* saved ")  # The second, where it opens on a daily tab.
    with terminal(name, "--seed", 2, prepare=obey_permissions) as game:
        play_on(game, name, "Cannot save")
    home.chmod(0o755)


def test_a_missing_home(terminal, name):
    env = {"ARCADE_HOME": None, "XDG_DATA_HOME": None, "HOME": "/dev/null/nobody"}
    with terminal(name, *SEEDED, env=env) as game:
        play_on(game, name, "Cannot save")


@pytest.mark.parametrize("kept", [0, 4096], ids=["all of it", "past its first page"])
def test_a_damaged_file_is_set_aside(terminal, play, name, home, kept):
    leave_a_save(play, name)
    sound = (home / "arcade.db").read_bytes()
    (home / "arcade.db").write_bytes(damaged := sound[:kept].ljust(len(sound), b"\xa5"))
    with terminal(name, *SEEDED) as game:
        game.until(lambda: f"{home}/damaged-" in re.sub(r"\s", "", game.text), "where it went")
        play_on(game, name, "was damaged")
    assert [aside.read_bytes() for aside in home.glob("damaged-*.db")] == [damaged]
    assert only_save(home)["run"]["moved"]


def test_a_damaged_save_is_set_aside(terminal, play, name, home):
    leave_a_save(play, name)
    change(home, "UPDATE saves SET snapshot = replace(snapshot, '1', '7')")
    ((damaged,),) = rows(home, "SELECT snapshot FROM saves")
    with terminal(name, *SEEDED) as game:
        play_on(game, name, "was damaged")
    assert [aside.read_text() for aside in home.glob("damaged-save-*")] == [damaged]


def test_a_file_from_a_newer_version_is_left_untouched(terminal, play, name, home):
    leave_a_save(play, name)
    change(home, "PRAGMA user_version = 99")
    before = (home / "arcade.db").read_bytes()
    with terminal(name, *SEEDED) as game:
        play_on(game, name, "newer arcade")
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"arcade.db": before}


def test_ten_arcades_at_once_score_each_run_once(terminal, name, home):
    """They race to make the file, and then some share a run: whoever came last owns it."""
    with ExitStack() as stack:
        games = [stack.enter_context(terminal(name, "--daily")) for _ in range(10)]
        for game in games:
            game.wait_for("Esc")
            game.wait_until_gone("Not saved yet")
        runs = rows(home, "SELECT run FROM saves ORDER BY run")
        for game in games:
            if not re.search("Paused|another terminal", game.text):
                game.press("esc")
            if game.wait_for("Paused|another terminal")[0] == "Paused":
                choose(game, "Give up")
                choose(game, "Yes, give up")
        for game in games:
            game.wait_for("Game over|another terminal")
            assert "Cannot save" not in game.text
            game.press("ctrl-c")
            assert game.exit_code() == 0
    assert runs == rows(home, "SELECT run FROM results ORDER BY run") != []
    assert rows(home, "SELECT count(*) FROM results WHERE daily != ''") == [(1,)]
    assert rows(home, "SELECT * FROM saves") == []


def test_a_name_stays_text(terminal, command, name):
    with terminal(name, "--daily") as game:
        game.wait_for(IN_PLAY)
        pause(game)
        give_up(game)
        game.paste("='\"日本\x1b[31m;--" + "and far more than fits" * 400)
        game.press("\x1b[Z", "enter")
        game.wait_for("play again")
        if re.search("Tab (top ten|scores)", game.wait_for(r".*\? help")[0]):
            game.press("tab")
        row = game.wait_for(r"▸ .*│")[0]
    kept = "='\"日本[31m;--"
    assert kept in row
    assert width(row) == 45
    assert json.loads(command("scores", "--json").stdout)[0]["name"] == kept
    assert (
        next(csv.DictReader(io.StringIO(command("scores", "--csv").stdout)))["name"] == f"'{kept}"
    )
    assert f"{kept}          0" in command("scores").stdout

"""Second terminals, locks, full disks and damage, on the real program."""

import json
import shutil
import zlib

import pytest

from tests.drivers.openings import IN_PLAY, altered, give_up, only_save, pause, rows
from tests.drivers.storage import (
    NO_BYTECODE,
    change,
    connected,
    fill_the_disk,
    flip_bit,
    free_the_disk,
    locked,
    obey_permissions,
    opened,
    released_file,
    zero_page,
)

BOXES = "mlabcdefghijk"  # Chance first, which always scores.


def play_turns(game, first, last):
    """Of Yahtzee."""
    for turn in range(first, last + 1):
        game.wait_for(f"Turn {turn} ")
        game.press("r", BOXES[turn - 1])
    game.wait_for(f"Turn {last + 1} ")


def finish(game):
    pause(game)
    give_up(game)


def scores(home):
    return rows(home, "SELECT score, mark FROM results WHERE game = 'yahtzee' ORDER BY id")


def shown_score(game):
    return int(game.wait_for(r"Score (\d+)")[1])


def leave(game):
    game.press("ctrl-c")
    assert game.exit_code() == 0


def test_closing_an_older_terminal_winds_no_game_back(terminal, home):
    with terminal("yahtzee") as first:
        play_turns(first, 1, 1)
        with terminal("yahtzee") as second:
            play_turns(second, 2, 4)
        latest = only_save(home)
        first.hang_up()
        first.exit_code()
    assert only_save(home) == latest


def test_the_older_terminal_says_so_and_takes_the_game_back(terminal, home):
    with terminal("yahtzee") as first:
        play_turns(first, 1, 1)
        with terminal("yahtzee") as second:
            play_turns(second, 2, 3)
            second.press("r", "tab", "y")
            second.wait_for("coached")
            latest = only_save(home)
            first.press("r")
            first.wait_for("Open in another terminal")
            assert only_save(home) == latest
            first.press("enter")
            first.wait_for("(?s)coached.*Your saved game goes on")
            assert only_save(home) == latest
            second.press("c")
            second.wait_for("Open in another terminal")
        finish(first)
        assert scores(home) == [(shown_score(first), "coached")]


def test_a_new_game_in_a_second_terminal_costs_the_first_nothing(terminal, home):
    with terminal("yahtzee") as first:
        play_turns(first, 1, 1)
        with terminal("yahtzee", "--new") as second:
            second.wait_for("Turn 1 ")
            assert len(scores(home)) == 1
            first.press("tab")  # The coach would be free if this were let through.
            first.wait_for("Ended in another terminal")
            first.press("enter")
            play_turns(first, 2, 8)
            finish(first)
            assert scores(home) == [(shown_score(first), "")]
            play_turns(second, 1, 1)


@pytest.mark.parametrize("how", ["played", "watched"])
def test_a_game_whose_future_was_seen_elsewhere_comes_back_as_practice(terminal, home, how):
    with terminal("yahtzee") as first:
        play_turns(first, 1, 1)
        with terminal("yahtzee", *["--new"] * (how == "watched")) as second:
            second.wait_for(IN_PLAY)
            if how == "played":
                finish(second)
        if how == "watched":
            with terminal("replay") as replay:
                replay.wait_for("Yahtzee +replay")
        first.press("r")
        first.wait_for("Take it back, as practice")
        first.press("enter")
        play_turns(first, 2, 2)
        finish(first)
    assert [mark for _, mark in scores(home)] == ["", "practice"]


def test_a_zeroed_page_costs_only_its_own_scores(command, home):
    zero_page(path := released_file(home, 2000), path.stat().st_size // 4096 - 8)
    done = command("scores", "--json")
    found = len(json.loads(done.stdout))
    assert 1950 < found <= 2009 and f"Recovered {found:,} scores, 11 saved games" in done.stderr
    assert len(list(home.glob("damaged-*.db"))) == 1


def test_a_slip_in_our_sql_sets_nothing_aside(terminal, home):
    released_file(home)
    slip = "import arcade.store.players as s; s._GET = s._GET.replace('value', 'valeu')"
    with terminal(command=altered(slip)) as menu:
        assert menu.exit_code() == 70
    assert len(rows(home, "SELECT * FROM results")) == 9 and not list(home.glob("damaged-*"))


def test_a_file_made_from_a_dump_is_sound(command, home):
    released_file(home)
    change(home, "PRAGMA user_version = 0")
    done = command("scores", "--json")
    assert (len(json.loads(done.stdout)), done.stderr) == (9, "")


@pytest.mark.parametrize(("text", "bit"), [(b"CREATE TABLE saves", 7), (b"snapshot TEXT", 0)])
def test_a_flipped_bit_in_the_schema_loses_nothing(terminal, home, text, bit):
    flip_bit(path := released_file(home), path.read_bytes().index(text), bit)
    with terminal() as menu:
        menu.wait_for("Recovered 9 scores, 11 saved games")
        leave(menu)


def test_a_disk_that_is_full_for_a_while(terminal, home):
    with terminal("yahtzee", env=NO_BYTECODE) as game:
        play_turns(game, 1, 1)
        fill_the_disk(game.process.pid)
        play_turns(game, 2, 2)
        finish(game)
        game.wait_for("(?s)Not saved yet.*This score is not saved yet")
        free_the_disk(game.process.pid)
        game.wait_until_gone("(?i)not saved yet")
        game.wait_for("The first score in the table")
        assert scores(home) == [(shown_score(game), "")]


def test_a_file_that_is_locked_at_start(terminal, home):
    released_file(home)
    with connected(home) as other:
        other.execute("BEGIN EXCLUSIVE")
        with terminal("yahtzee", "--seed", 5) as game:
            play_turns(game, 1, 1)
            finish(game)
            other.execute("ROLLBACK")
            game.wait_until_gone("(?i)not saved yet")
            assert scores(home)[1:] == [(shown_score(game), "seed")]


def test_a_file_that_was_read_only_once(terminal, home):
    with opened(home):
        pass
    (home / "arcade.db").chmod(0o444)
    with terminal("yahtzee", prepare=obey_permissions) as game:
        play_turns(game, 1, 1)
        game.wait_for("Not saved yet")
    (home / "arcade.db").chmod(0o644)
    with terminal("yahtzee", prepare=obey_permissions) as game:
        play_turns(game, 1, 1)
        assert only_save(home)["run"]["moved"] and "Not saved" not in game.text


def test_a_file_that_becomes_writable_during_play(terminal, home):
    with opened(home):
        pass
    (home / "arcade.db").chmod(0o444)
    with terminal("yahtzee", prepare=obey_permissions) as game:
        play_turns(game, 1, 1)
        game.wait_for("Not saved yet")
        (home / "arcade.db").chmod(0o644)
        game.wait_until_gone("Not saved yet")
        assert only_save(home)["run"]["moved"]


def test_play_goes_on_under_a_lock_and_the_score_follows_with_no_key(terminal, home):
    with terminal("yahtzee") as game:
        play_turns(game, 1, 1)
        with locked(home):
            play_turns(game, 2, 12)
            finish(game)
            game.wait_for("This score is not saved yet")
            assert scores(home) == []
        game.wait_for("The first score in the table")
        assert scores(home) == [(shown_score(game), "")]


def test_leaving_a_read_only_file_loses_nothing(terminal, home):
    with opened(home):
        pass
    (home / "arcade.db").chmod(0o444)
    with terminal("yahtzee", prepare=obey_permissions) as game:
        play_turns(game, 1, 2)
        leave(game)
    (home / "arcade.db").chmod(0o644)
    with terminal("yahtzee", prepare=obey_permissions) as game:
        game.wait_for("Turn 3 ")


def test_leaving_under_a_lock_loses_nothing(terminal, home):
    with terminal("yahtzee") as game:
        play_turns(game, 1, 1)
        with locked(home):
            play_turns(game, 2, 3)
            leave(game)
            assert b"next start" in game.sent
    with terminal("yahtzee") as game:
        game.wait_for("Turn 4 ")


@pytest.mark.parametrize("replaced", [False, True], ids=["folder removed", "file replaced"])
def test_a_file_that_goes_during_play(terminal, home, tmp_path, replaced):
    with terminal("yahtzee") as game:
        play_turns(game, 1, 1)
        if replaced:
            released_file(tmp_path / "other").replace(home / "arcade.db")
        else:
            shutil.rmtree(home)
        play_turns(game, 2, 2)
        game.wait_for(r"removed\s+or\s+replaced")
        finish(game)
        assert scores(home)[replaced:] == [(shown_score(game), "")]


@pytest.mark.parametrize("part", ["run", "state"])
def test_a_save_with_one_more_field_is_left_untouched(terminal, home, part):
    with terminal("yahtzee") as game:
        play_turns(game, 1, 1)
    data = only_save(home)
    data[part]["later"] = 1
    text = json.dumps(data)
    change(home, "UPDATE saves SET snapshot = ?, checksum = ?", (text, zlib.crc32(text.encode())))
    with terminal("yahtzee", "--new") as game:
        game.wait_for("A newer arcade saved this")
    assert (text,) in rows(home, "SELECT snapshot FROM saves")


def test_two_options_screens_undo_nothing(terminal):
    with terminal() as one, terminal() as other:
        for menu in (one, other):
            menu.wait_for("O options")
            menu.press("o")
            menu.wait_for("From the shell")
        one.press("right")
        one.wait_for("--mode arcade")
        other.press("down", "right")
        other.wait_for("--speed 6")
    with terminal() as menu:
        menu.wait_for("O options")
        menu.press("o")
        menu.wait_for("--mode arcade --speed 6")

"""Watching a finished game again, and playing on from a point in it."""

import json
import random
import re

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.catalog import GAMES, find
from arcade.engine.canvas import Size
from arcade.engine.scene import Preferences
from arcade.engine.stage import Stage
from arcade.play.replay.cast import cast_lines
from arcade.play.replay.playback import Replay
from arcade.play.replay.scene import ReplayScene
from arcade.play.review import Review
from tests.drivers.contract import play_to_the_end
from tests.drivers.headless import text_of
from tests.golden.test_golden import FILES, FOLDER, read

COACHED = ["yahtzee", "blackjack", "acey-deucey", "video-poker", "go-fish"]


def watching(play, name, **screen):
    """A player who has just opened the replay of a golden game, and its screen."""
    player = play(**screen)
    player.launcher.watch(read(FOLDER / f"{name}.json")[0])
    return player, player.stage.top.replay


def replay_of(name):
    game, entry, _, _ = read(FOLDER / f"{name}.json")
    return Replay(game, entry.code(game.options).scene, Preferences())


@pytest.mark.parametrize("name", [path.stem for path in FILES])
def test_a_replay_plays_to_the_last_position_and_then_rests(play, name):
    player, replay = watching(play, name)
    player.press(*["up"] * 4)
    player.settle()
    assert replay.scene.state == replay.game.record.state
    assert player.store.saves.all() == player.store.scores.variants(replay.game.run.game) == []


@pytest.mark.parametrize("size", [(80, 23), (80, 25), (160, 48)])
@pytest.mark.parametrize("name", [e.name for e in GAMES if (FOLDER / f"{e.name}.json").exists()])
def test_any_point_of_a_replay_can_be_shown(play, name, size):
    player, replay = watching(play, name, size=size, animations=True)
    player.press("tab")
    for tenth in "0123456789":
        player.press(tenth, "right", "right", "left")
        assert f"{replay.length * int(tenth) // 10 + 1:,}/{replay.length:,}" in player.text


def test_seeking_gives_the_position_that_the_moves_lead_to():
    replay = replay_of("xonix")
    states = [*replay.game.record.states()]

    @given(st.integers(0, replay.length))
    def law(at):
        replay.seek(at)
        assert (replay.at, replay.scene.state) == (at, states[at])

    law()


def test_pause_speed_and_a_click_on_the_timeline(play):
    player, replay = watching(play, "acey-deucey")
    player.tick(60)
    slow = replay.at
    player.press("home", "up", "up")
    player.tick(60)
    assert (slow, replay.at) == (3, 13)
    player.press("space")
    assert player.stage.pace() is None
    player.press("end")
    player.click("━━")
    assert 0 < replay.length - replay.at <= 2


@pytest.mark.parametrize("name", COACHED)
def test_m_visits_each_mistake_as_it_stood_with_the_better_move(play, name):
    player, replay = watching(play, name)
    decisions = find(name).code().review(replay.game.record).decisions
    mistakes = sorted((d for d in decisions if d.cost), key=lambda mistake: mistake.at)
    assert mistakes
    assert "✗" in player.text.split("\n")[-1]
    for mistake in [*mistakes, mistakes[0]]:
        player.press("m")
        assert replay.at == mistake.at
        assert f"Better: {mistake.best}" in player.text
        assert "Coach" in player.text
    assert "coached" not in player.text


def test_the_ending_and_the_score_table_lead_to_the_replay(play):
    player = play("acey-deucey")
    game = play_to_the_end(player, random.Random(1))
    player.settle()
    player.press("ctrl-r", "end")
    assert player.stage.top.replay.scene.state == game.record.state
    player.press("esc", "esc", "esc", "s", "enter", "enter", "end")
    assert player.stage.top.replay.scene.state == game.record.state


def test_playing_on_from_a_daily_is_practice_and_no_second_try(play):
    player = play("acey-deucey", "--daily")
    daily = play_to_the_end(player, random.Random(1))
    first_try = player.store.scores.find(daily.run.id)
    player.settle()
    player.press("ctrl-r", "5", "p")
    assert player.record.moves == daily.record.moves[:20]
    assert "practice" in player.text
    player.press("enter")
    player.quit()

    player = play()
    player.choose("Acey Deucey")
    player.press("enter")
    result = player.store.scores.find(play_to_the_end(player, random.Random(2)).run.id)
    assert (result.mark, result.daily) == ("practice", "")
    assert player.store.scores.find(daily.run.id) == first_try
    assert result not in player.store.scores.top("acey-deucey", "standard")


def test_a_practice_game_is_not_resumed_in_place_of_a_new_one(play):
    player, _ = watching(play, "acey-deucey")
    player.press("5", "p")
    assert not play("acey-deucey").run.practice


def test_nobody_can_play_on_from_the_end(play):
    player, _ = watching(play, "acey-deucey")
    player.press("end", "p")
    assert (player.game, "The game is over here" in player.text) == (None, True)


def shown_by(cast):
    header, *events = map(json.loads, cast)
    screen = pyte.Screen(header["width"], header["height"])
    pyte.Stream(screen).feed("".join(text for _, _, text in events))
    times = [time for time, _, _ in events]
    assert (header["version"], times) == (2, sorted(times))
    return [line.rstrip() for line in screen.display]


@pytest.mark.parametrize("name", ["acey-deucey", "hangman", "xonix"])
def test_a_cast_ends_on_the_last_position(name):
    lines = shown_by(cast_lines(replay := replay_of(name), Preferences()))
    (stage := Stage()).push(ReplayScene(replay, Review(), None))
    assert replay.scene.state == replay.game.record.state
    assert lines[:23] == text_of(stage.render(Size(80, 25), True, 256)).split("\n")[:23]
    assert len(lines) == 25


def test_the_command_shows_or_writes_the_latest_or_the_best(play, terminal, command, tmp_path):
    best = play("yahtzee")
    best.press("r", "m")
    best.game.give_up()
    latest = play("hangman")
    latest.press("q")
    latest.game.give_up()  # It has no score, but it has a replay.
    with terminal("replay") as replay:
        replay.wait_for("(?s)Hangman +replay.*1/1")
    for words, title in (([], "Hangman"), (["yahtzee"], "Yahtzee"), (["--best"], "Yahtzee")):
        assert command("replay", *words, "--cast", tmp_path / "a.cast").returncode == 0
        assert title in shown_by((tmp_path / "a.cast").read_text("utf-8").splitlines())[0]
    refused = command("replay", "--cast", tmp_path / "no folder" / "a.cast")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "cannot write" in refused.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [([], "no replay"), (["xonix", "--best"], "of Xonix"), (["xonics"], "Did you mean xonix")],
)
def test_with_no_replay_there_is_one_line_and_no_file(command, tmp_path, words, cause):
    done = command("replay", *words, "--cast", tmp_path / "a.cast")
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)
    assert not (tmp_path / "a.cast").exists()


@pytest.mark.parametrize("name", [path.stem for path in FILES])
def test_a_replayed_game_tells_the_watcher_of_no_keys(play, name):
    player, replay = watching(play, name)
    asks = re.compile(r"\b(Enter|Tab|[Pp]ress|Type|Your move|[A-Z] (Hit|rolls|undoes))\b")
    for _ in range(min(replay.length, 30)):
        *game, _timeline = player.text.split("\n")
        assert [line for line in game if asks.search(line)] == []
        player.press("right")

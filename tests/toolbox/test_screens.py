import queue
import random
import re
import threading

import pytest

from arcade.catalog import TOOLS
from arcade.engine.keys import Paste
from arcade.kit.job import Cancelled, Job, stop_if_cancelled
from arcade.toolbox.dice.odds import odds_of
from arcade.toolbox.dice.rolls import parse
from arcade.toolbox.primes.primality import cheap_factor, is_prime, is_strong_lucas_probable_prime
from arcade.toolbox.tool_scene import Worker
from tests.drivers.contract import random_event

LOOKS = {"rich": {"animations": True}, "plain": {"unicode": False, "colours": 0}}
AWKWARD = {
    "dice": [
        *("d1", "6d6kl1", "7d6", "45d6", "46d6", "2d1000000kh1", "10000d1000000", "d6-1000000"),
        *("d100000+1000000", "500d60kh1", "3d6 " * 15, "9" * 60, "日本語" * 9, ""),
    ],
    "primes": ["0", "-7", "9" * 19, "-" + "9" * 19, "9999999967", "8" * 1000, "8" * 2000, "é", ""],
    "ciphers": ["", "x" * 300, "a " + "long" * 19 + " b" * 40, "a" + "語" * 99, "\x1b[2J"],
    "palindromes": ["", "12", "ab" * 12, "ab" * 13, "abc" * 200, "語" * 200, "ﬃ" * 300, "ǰßŉ"],
}


@pytest.fixture
def tool(play):
    def start(name, text=None, **look):
        player = play(**look)
        player.stage.push(
            next(entry for entry in TOOLS if entry.name == name).module("scene").SCENE()
        )
        if text is not None:
            player.press("ctrl-u", Paste(text))
        player.settle()
        return player

    return start


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_text_fits_the_screen(tool, name, look):
    player = tool(name, **LOOKS[look])
    for text in AWKWARD[name]:
        player.press("ctrl-u", Paste(text), "enter")
        player.settle()
        assert player.stage.top.title in player.text


@pytest.mark.parametrize("name", AWKWARD)
def test_random_keys_and_clicks_break_nothing(tool, name):
    rng, player = random.Random(name), tool(name, animations=True)
    scene, seen = player.stage.top, set()
    for _ in range(120):
        player.press(rng.choice([random_event(player, rng), rng.choice("2d6"), "backspace"]))
        player.tick()
        seen.add(scene.field.text)
        if scene not in player.stage.scenes:  # Esc and F1 can be clicked.
            player.stage.push(scene)
        elif player.stage.top is not scene:
            player.press("esc")
    assert len(seen) > 10


@pytest.mark.parametrize("entry", TOOLS, ids=lambda entry: entry.name)
def test_each_tool_is_in_the_toolbox_and_has_help(play, entry):
    player = play()
    player.click("Toolbox")
    player.press(*["down"] * TOOLS.index(entry), "enter", "f1")
    assert (
        "How it works" in player.text and entry.module("scene").SCENE.help.split()[0] in player.text
    )


def test_the_odds_follow_the_typing(tool):
    player = tool("dice")
    for keys, shown in [("2", "1 to 2, mean 1.5"), ("d", "is not dice"), ("8", "2 to 16, mean 9")]:
        player.type(keys)
        player.settle()
        assert shown in player.text


def test_a_roll_is_marked_over_its_own_bar(tool):
    player = tool("dice", "4d6kh3")
    player.press("enter")
    total, lines = player.stage.top.throw.total, player.text.split("\n")
    column = next(line.index("▼") for line in lines if "▼" in line)
    assert lines[19][column:].split()[0] == str(total)
    assert "dropped" in player.text and f"of rolls make {total}," in player.text


def test_the_history_brings_back_a_roll(tool):
    player = tool("dice", "d1+4")
    player.press("enter", *"3d1", "enter", "down")
    assert re.search(r"  3d1 +3 .*\n.*▸ d1\+4 +5 ", player.text)
    player.click("3d1")
    assert player.stage.top.field.text == "3d1" and player.stage.top.throw.total == 3


def test_a_tumble_hides_the_total_until_any_key(tool):
    player = tool("dice", "d1+76", animations=True)
    player.press("enter")
    assert "make 77" not in player.text
    player.press("left")
    player.settle(2)
    assert "make 77" in player.text


@pytest.mark.parametrize(("dice", "shown"), [("9-d1", " minus "), ("19-11d1", " -1 ")])
def test_dice_that_are_taken_away_say_so(tool, dice, shown):
    player = tool("dice", dice)
    player.press("enter")
    player.settle()
    assert shown in player.text and "make 8," in player.text


@pytest.mark.parametrize("name", [entry.name for entry in TOOLS])
def test_the_arrows_move_the_cursor_in_every_tool(tool, name):
    player = tool(name, "13")
    player.press("left", "2")
    assert player.stage.top.field.text == "123"


def test_dice_too_many_to_count_still_roll(tool):
    player = tool("dice", "10000d6")
    player.press("enter")
    assert "Too many to count" in player.text and re.search(r"and 9,9\d\d more", player.text)


def test_the_verdict_follows_the_typing(tool):
    player = tool("primes")
    for key, shown in [("7", "✓ PRIME"), ("7", "7 × 11"), ("1", "3 × 257"), (".", "not a whole")]:
        player.type(key)
        player.settle()
        assert shown in player.text


def test_arrows_and_clicks_walk_among_the_primes(tool):
    player = tool("primes", "701")
    for key, number in zip(
        ["enter", "ctrl-p", "ctrl-p", "down", "up"], [709, 701, 691, 692, 691], strict=True
    ):
        player.press(key)
        assert player.stage.top.number == number
    player.settle()
    player.click("673")
    assert player.stage.top.number == 673
    player.press("2", "ctrl-p")
    assert "No prime is smaller" in player.text


def test_a_secret_is_made_swapped_and_cracked(tool):
    player = tool("ciphers", "Hello, world")
    assert "Uryyb, jbeyq" in player.text
    player.press("enter", "down")
    assert "Vszzc, kcfzr" in player.text
    player.press("pgup", "up", "up")
    assert "Hello" not in player.text
    player.press("enter")
    assert "Hello, world" in player.text and "shifted by 14" in player.text


def test_a_text_becomes_a_palindrome(tool):
    player = tool("palindromes", "Race c")
    assert "NOT A PALINDROME" in player.text and "add AR" in player.text
    player.press("enter")
    assert "✓ A PALINDROME" in player.text


def test_a_worker_cancels_earlier_questions_and_never_shows_an_old_answer():
    release, jobs, finished = threading.Event(), queue.Queue(), []

    def think(question):
        jobs.put(threading.current_thread())
        release.wait()
        stop_if_cancelled()
        finished.append(question)
        return -question

    worker = Worker(think)
    for question in (1, 2, 3):
        worker.ask(question)
    assert worker.thinking and worker.advice is None
    release.set()
    for _ in range(3):
        jobs.get().join()
    worker.collect()
    assert (finished, worker.advice) == ([3], -3)


@pytest.mark.parametrize(
    ("work", "question"),
    [
        (odds_of, parse("200d6")),
        (odds_of, parse("500d60kh1")),
        (is_prime, 2**1279 - 1),
        (is_strong_lucas_probable_prime, 2**1279 - 1),
        (cheap_factor, (2**61 - 1) * (2**89 - 1)),
    ],
    ids=["sum", "keep", "prime", "lucas", "factor"],
)
def test_slow_work_stops_when_it_is_cancelled(work, question):
    cancelled = threading.Event()
    job = Job(lambda: cancelled.wait() and work(question))
    job.cancel()
    cancelled.set()
    with pytest.raises(Cancelled):
        job.result()


def test_a_long_number_can_be_pasted_into_the_real_program(terminal):
    with terminal() as program:
        program.click("Toolbox")
        program.wait_for("Dice roller")
        program.press("down", "enter")
        program.wait_for("Trial division")
        program.paste(str(2**1279 - 1))
        program.wait_for("PROBABLY PRIME")
        program.press("0")
        program.wait_for("NOT PRIME")

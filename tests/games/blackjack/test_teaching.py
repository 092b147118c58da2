import json
import re

import pytest

from arcade.games.blackjack import rules
from arcade.games.blackjack.hands import Action
from arcade.games.blackjack.rules import Act, Deal
from arcade.kit.errors import Refused
from tests.games.blackjack.stacked import stacked


def after(game, *moves):
    for move in moves:
        game = rules.apply(game, move)
    return game


@pytest.mark.parametrize(("pays", "chips"), [("3:2", 1045), ("6:5", 1036)])
def test_what_a_blackjack_pays(pays, chips):
    game = rules.played_out(after(stacked("ak", "t9", pays=pays), Deal(30)))
    assert (game.chips, game.rounds[0].net) == (chips, chips - 1000)


def test_a_table_without_surrender_refuses_it():
    game = after(stacked("t6", "t9", surrender=False), Deal(10))
    assert Action.SURRENDER not in rules.situation(game).actions
    with pytest.raises(Refused, match="no surrender"):
        after(game, Act(Action.SURRENDER))


def test_without_double_after_split_only_the_first_hand_may_double():
    game = after(stacked("88", "69", "3", double_after_split=False), Deal(10))
    assert Action.DOUBLE in rules.situation(game).actions
    with pytest.raises(Refused, match="no double after a split"):
        after(game, Act(Action.SPLIT), Act(Action.DOUBLE))


def test_the_table_shows_its_rules_and_its_edge(play):
    player = play("blackjack", "--pays", "6:5", "--no-surrender", "--no-double-after-split")
    assert "Blackjack pays 6 to 5" in player.text
    assert "No surrender · No double after split · House edge 1.90%" in player.text
    assert player.run.variant == "no-double-after-split=on no-surrender=on pays=6:5"


def test_standing_on_11_is_corrected(play):
    player = play("blackjack", "--coach", "after")
    player.place(stacked("65", "t9"))
    player.press("enter")
    assert "Coach" not in player.text
    player.press("s")
    player.settle()
    verdict = r"Played: stand.*Better: double.*Costs 7.20 chips.*Double 11 against.*but an ace"
    assert re.search(verdict, player.text, re.S)


def test_the_chart_asks_first_and_has_the_players_error_rate(play):
    player = play("blackjack")
    for key in "sdsd":
        player.place(stacked("65", "t9", "9"))
        player.press("enter", key)
        player.settle()
    player.press("c")
    assert "does not rank" in player.text
    player.press("y")
    assert re.search(r" 11( +D){8} +▸D +50% +H", player.text)
    assert "Double 11 against anything but an ace." in player.text
    player.press("tab", "tab")
    assert "A,A" in player.text
    player.press("c")
    assert player.outcome().mark == "coached"


@pytest.mark.parametrize("size", [(160, 48), (120, 30), (119, 45)])
def test_a_large_window_has_the_chart_beside_the_table(play, size):
    player = play("blackjack", "--seed", 35, size=size)
    player.press("c", "enter")
    assert all(words in player.text for words in ("Basic strategy", "A,A", "P split", "Dealer"))
    assert ("Hard" in player.text) == (size[1] >= 45)
    player.resize(80, 23)
    assert "Basic strategy" not in player.text


@pytest.mark.parametrize("flags", [["--decks", 1, "--hit-soft-17"], ["--rules", "duel"]])
def test_every_page_of_other_charts_fits(play, flags):
    player = play("blackjack", "--seed", 1, *flags, unicode=False, colours=0)
    player.press("c", *["down"] * 32)
    assert "Basic strategy" in player.text


def test_the_chart_from_the_shell(command):
    data = json.loads(command("advise", "blackjack", "--chart", "--json").stdout)
    assert {"kind": "soft", "hand": "18", "dealer": "A", "move": "hit"} in data["cells"]
    assert {"kind": "pair", "hand": "A", "dealer": "10", "move": "split"} in data["cells"]
    text = command("advise", "blackjack", "--chart", "--no-surrender").stdout
    assert "  16  S   S   S   S   S   H   H   H   H   H\n" in text
    assert "0.40%" in text


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("10,6 --dealer 10 --no-surrender", "hit       -0.534676"),
        ("A,K --dealer 5 --pays 6:5", "stand     +1.200000"),
        ("4,4 --dealer 6 --no-double-after-split", "hit "),
    ],
)
def test_advice_follows_the_tables_rules(command, words, best):
    assert best in command("advise", "blackjack", *words.split()).stdout.splitlines()[1]


@pytest.mark.parametrize("words", ["--chart 10,6", "--chart --pays 2:1", "10,6", ""])
def test_bad_requests_get_one_line(command, words):
    done = command("advise", "blackjack", *words.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)

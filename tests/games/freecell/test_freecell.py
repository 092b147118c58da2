import json

import pytest

from arcade.games.freecell import rules
from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput
from tests.families.patience.tables import wins_as_printed


@pytest.mark.parametrize(
    ("number", "column"), [(1, "jd kd 2s 4c 3s 6d 6s"), (617, "7d td th kd 4c 4s jd")]
)
def test_the_standard_deals(number, column):
    assert rules.deal(number).piles[0] == tuple(column.split())


def test_a_seed_never_picks_a_deal_that_cannot_be_won(monkeypatch):
    first = Chance(5, "deal").between(1, 10**6)
    assert rules.number_for(5) == first
    monkeypatch.setattr(rules, "IMPOSSIBLE", {first})
    assert rules.number_for(5) != first


def test_a_chosen_deal_is_like_a_chosen_seed(play):
    play("freecell").press("1", "a")
    player = play("freecell", "--deal", 617)
    assert (player.state.number, player.run.variant) == (617, "standard")
    assert player.outcome().mark == "seed"
    player.press("2", "b")
    player = play("freecell", "--deal", 617)
    assert player.state.moves == 1
    player.game.give_up()
    assert player.stage.top.lines_to_share[-1].endswith("arcade freecell --deal 617")
    player.press("enter", "enter")
    assert player.outcome().mark == ""
    with pytest.raises(BadInput, match="Leave out deal"):
        play("freecell", "--deal", 617, "--daily")


def test_advise_prints_a_solution_that_wins(command):
    advice = json.loads(command("advise", "freecell", "1", "--json").stdout)
    assert list(advice) == ["columns", "verdict", "solution"]
    assert (advice["columns"][0][:2], advice["verdict"]) == (["jd", "kd"], "winnable")
    assert wins_as_printed(rules.deal(1), advice["solution"])


@pytest.mark.parametrize(
    "words",
    [
        "advise freecell 0",
        "advise freecell 2147483648",
        "advise freecell 1 --seconds nan",
        "freecell --deal x",
    ],
)
def test_a_bad_number_gets_one_line(command, words):
    result = command(*words.split())
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "cannot be" in result.stderr


def test_a_click_and_a_drag_on_the_real_screen(terminal):
    with terminal("freecell", "--deal", 1) as game:
        game.wait_for("Esc pause")
        rows = game.text.split("\n")
        y = next(y for y, row in enumerate(rows) if "6♠" in row)
        game.drag(*[(rows[y].index("6♠"), y)] * 2)
        game.wait_for(r"╭6♠──╮ +╭J♦")
        game.drag((rows[y].index("9♣"), y), (5, y))
        game.wait_for(r"╭9♣──╮ +╭6♦")

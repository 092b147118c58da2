"""The game in docs/adding-a-game.md is run as it stands there."""

import re
import sys

import pytest

from arcade import catalog
from tests.drivers.contract import check_contract
from tests.drivers.pseudo_terminal import ROOT


@pytest.fixture
def pig(tmp_path, monkeypatch):
    page = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    (folder := tmp_path / "games/pig").mkdir(parents=True)
    files = re.findall(r"`arcade/games/pig/(\w+\.py)`.*?```python\n(.*?)```", page, re.S)
    for name, code in files:
        (folder / name).write_text(code, encoding="utf-8")
    import arcade.games

    monkeypatch.setattr(arcade.games, "__path__", [*arcade.games.__path__, str(folder.parent)])
    row = eval(re.search(r"^(_game\(.*\)),$", page, re.M)[1], vars(catalog))
    catalog.GAMES.append(row)
    yield row.name
    catalog.GAMES.remove(row)
    for module in [name for name in sys.modules if name.startswith(row.package)]:
        del sys.modules[module]


def test_the_documented_game_keeps_the_contract(play, pig):
    check_contract(lambda: play(pig, "--seed", 1), seed=1)


def test_the_documented_game_ends_with_a_stored_score(play, pig):
    player = play(pig, "--seed", 3, "--turns", 1)
    player.press("b")
    assert "Roll first" in player.text
    player.press("r")
    die = player.state.die
    player.press("b", "enter")
    assert "Game over" in player.text
    assert [result.score for result in player.store.scores.all(pig, "turns=1")] == [die]

import pytest

from arcade.catalog import GAMES
from tests.drivers.contract import check_contract

LOOKS = {"rich": {"animations": True}, "plain": {"unicode": False, "colours": 0}}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_keeps_the_contract(play, name, look):
    check_contract(lambda: play(name, "--seed", 1, **LOOKS[look]), seed=look)

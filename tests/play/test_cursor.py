"""The terminal's cursor follows play, so that a screen magnifier can."""

import pytest

from arcade.catalog import GAMES


def cursor_of(player):
    player.look()
    return player.stage.frame.cursor


@pytest.mark.parametrize("size", [(80, 23), (160, 48)])
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_places_it(play, name, size):
    player = play(name, "--seed", 1, size=size)
    player.press("enter")
    player.wait(1)
    assert cursor_of(player)


def test_it_moves_with_xonixs_marker(play):
    player = play("xonix", "--seed", 1, unicode=False)
    before = cursor_of(player)
    player.press("left")
    player.tick(8)
    x, y, is_caret = cursor_of(player)
    assert x < before.x and not is_caret
    assert player.text.split("\n")[y][x] == "@"


def test_on_the_campaigns_map_it_is_at_the_chosen_level(play):
    player = play("xonix", "--mode", "campaign")
    x, y, _ = cursor_of(player)
    assert player.text.split("\n")[y][x] == "▶"


def test_a_dialog_takes_it_from_the_field_below(play):
    player = play("quiz")
    assert cursor_of(player).is_caret
    player.press("esc")
    x, y, is_caret = cursor_of(player)
    assert not is_caret and player.text.split("\n")[y][x + 1] == "▸"

"""The gallery of won pictures."""

import pytest

from arcade.games.xonix.campaign.gallery import Gallery
from arcade.games.xonix.view.pictures import painting
from tests.drivers.headless import Player

PICTURES = [("Dawn", "sunrise", True), ("Bays", "island", False), ("Point", "lighthouse", True)]


@pytest.fixture
def visit(tmp_path):
    def visit(first=0, **terminal):
        player = Player(tmp_path, **terminal)
        player.stage.push(Gallery(PICTURES, first))
        return player

    return visit


def painted(player, name):
    """How many characters have a colour of this picture as their ink."""
    roles = {paint.role for paint in painting(name).paints.values()}
    spans = (span for row in player.look().rows for span in row)
    return sum(len(text) for _, text, style in spans if style.split()[0] in roles)


@pytest.mark.parametrize(("size", "scale"), [((80, 23), 1), ((159, 50), 1), ((160, 45), 2)])
@pytest.mark.parametrize(("unicode", "colours"), [(True, 256), (True, 8), (False, 0)])
def test_a_won_picture_is_shown_whole_and_as_large_as_fits(visit, size, scale, unicode, colours):
    player = visit(2, size=size, unicode=unicode, colours=colours)
    assert "Point" in player.text and "2 of 3 won" in player.text
    assert painted(player, "lighthouse") == 80 * 20 * scale**2


def test_a_picture_that_is_not_won_stays_hidden(visit):
    player = visit(1)
    assert "Win level 2" in player.text
    assert painted(player, "island") == 0


def test_the_arrows_go_round_and_a_click_goes_straight_there(visit):
    player = visit()
    for key, title in [("left", "Point"), ("right", "Dawn"), ("right", "Bays"), ("end", "Point")]:
        player.press(key)
        assert title in player.text
    player.click(" 1 ")
    assert "Dawn" in player.text
    player.press("esc")
    assert "Gallery" not in player.text

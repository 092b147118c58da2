import pytest

from arcade.games.xonix.duel import rival, rules
from arcade.games.xonix.field import STILL
from arcade.games.xonix.rules.enemies import bounced


@pytest.fixture(autouse=True, scope="module")
def balls_may_lie_still():
    def moved(ball, *ground):
        return ball if ball.heading == STILL else bounced(ball, *ground)

    with pytest.MonkeyPatch.context() as patch:
        for module in (rules, rival):
            patch.setattr(module, "bounced", moved)
        yield

from itertools import pairwise

from arcade.games.xonix.cues import cue_for
from arcade.games.xonix.rules.state import SECOND, Pickup
from arcade.kit.assets import asset
from tests.games.xonix.fields import FAR_RIGHT, changed


def heard(player):
    states = [*player.record.states()]
    cues = [cue for pair in pairwise(states) if (cue := cue_for(*pair))]
    assert all(asset(f"sounds/{cue}.wav").is_file() for cue in cues)
    return cues


def test_a_bigger_cut_sounds_higher_and_the_last_one_wins(play):
    player = play("xonix", "--seed", 1)
    player.place(changed(player.state, enemies=(FAR_RIGHT,), marker=(2, 1)))
    for cells, way in [(0, "down"), (5, "up"), (25, "down"), (32, "up")]:
        for _ in range(cells):
            player.tap("shift-right", 0.15)
        player.tap(way, 2.5)
    assert heard(player) == ["cut-1", "cut-3", "cut-5", "win"]


def test_a_pickup_is_heard_when_taken_but_not_when_it_fades(play):
    player = play("xonix", "--mode", "arcade", "--seed", 1)
    pickups = Pickup("slow", (40, 8), 9 * SECOND), Pickup("slow", (10, 8), SECOND)
    player.place(changed(player.state, enemies=(FAR_RIGHT,), pickups=pickups))
    player.tap("down", 1.5)
    assert (heard(player), player.state.pickups) == (["pickup"], ())

"""What a seed deals. The values come from the first release, and must never change."""

import zlib

import pytest

from arcade.games.xonix.rules import levels, pickups
from arcade.games.xonix.rules.state import SECOND, Setup

CLASSIC, CROWDED, WIDE = (
    Setup(27),
    Setup(5, "arcade", land_enemies=True),
    Setup(9, "arcade", 121, 54),
)

# fmt: off
ENEMIES = [
    (Setup(1), 1, [("ball", 57, 28, 1, 1), ("ball", 30, 21, -1, -1), ("ball", 36, 13, -1, 1)]),
    (CLASSIC, 2, [("ball", 51, 35, -1, 1), ("ball", 10, 37, 1, -1), ("ball", 70, 40, -1, 1),
                  ("ball", 57, 20, 1, -1)]),
    (CROWDED, 8, [("ball", 61, 13, 1, 1), ("ball", 72, 23, 1, 1), ("ball", 48, 24, 1, -1),
                  ("ball", 11, 41, 1, 1), ("ball", 36, 31, 1, 1), ("biter", 68, 38, 1, -1),
                  ("hunter", 32, 12, 1, -1), ("crawler", 40, 42, 1, 0),
                  ("roamer", 29, 43, -1, -1)]),
    (WIDE, 2, [("ball", 77, 21, 1, 1), ("ball", 25, 21, 1, -1), ("ball", 25, 38, -1, -1),
               ("ball", 19, 15, 1, 1), ("ball", 71, 42, -1, -1), ("ball", 75, 26, -1, -1)]),
]
PICKUPS = [
    (CROWDED, 8, [("shield", 40, 5), ("slow", 3, 11), ("speed", 69, 21), ("slow", 6, 34),
                  ("shield", 29, 23), ("shield", 71, 30)]),
    (WIDE, 2, [("freeze", 105, 37), ("speed", 85, 10), ("shield", 6, 46), ("speed", 91, 46),
               ("freeze", 18, 41), ("speed", 73, 47)]),
]
# fmt: on


@pytest.mark.parametrize(("setup", "level", "dealt"), ENEMIES)
def test_the_enemies(setup, level, dealt):
    enemies = levels.new_game(setup, level).enemies
    assert [(enemy.kind, *enemy.cell, *enemy.heading) for enemy in enemies] == dealt


@pytest.mark.parametrize(
    ("setup", "level", "sea", "checksum"),
    [(CLASSIC, 2, 3040, 38746524), (CROWDED, 8, 2880, 1930033715), (WIDE, 2, 5694, 259645267)],
)
def test_the_islands(setup, level, sea, checksum):
    game = levels.new_game(setup, level)
    assert (game.first_sea, zlib.crc32(b"".join(game.field))) == (sea, checksum)


@pytest.mark.parametrize(("setup", "level", "dealt"), PICKUPS)
def test_the_pickups(setup, level, dealt):
    game, seen = levels.new_game(setup, level), []
    for clock in range(SECOND, 43 * SECOND, SECOND):
        game = pickups.age(game._replace(clock=clock), clock - SECOND)
        seen += [pickup for pickup in game.pickups if pickup not in seen]
    assert [(pickup.kind, *pickup.cell) for pickup in seen] == dealt

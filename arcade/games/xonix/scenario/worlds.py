"""The built-in levels, by the names of their files. Progress is stored under these names."""

from typing import NamedTuple

from arcade.kit.assets import asset


class World(NamedTuple):
    name: str
    idea: str
    levels: list[str]


WORLDS = [
    World(
        "Sunny Harbour",
        "keys and gates",
        ["first-light", "three-bays", "beacon-point", "lock-and-key", "the-canal", "old-pincer"],
    ),
    World(
        "Iron Coast",
        "turrets",
        ["watchtower", "crossfire", "divide-and-rule", "the-gauntlet", "citadel", "the-ironclad"],
    ),
    World(
        "Wild Water",
        "currents and tides",
        ["gulf-stream", "rapids", "spring-tide", "maelstrom", "ice-floes", "the-serpent"],
    ),
    World(
        "The Deep",
        "darkness",
        ["nightfall", "lanterns", "the-wreck", "labyrinth", "atlantis", "the-kraken"],
    ),
]
LEVELS = [level for world in WORLDS for level in world.levels]
NUMBERS = range(1, len(LEVELS) + 1)
PICTURES = """
sunrise island lighthouse treasure windmill sandcastle castle galleon bridge train skyline volcano
dolphin waterfall moon wave penguins longship jellyfish anglerfish submarine whale temple fireworks
""".split()  # noqa: SIM905


def path_of(number: int) -> str:
    return str(asset(f"xonix/levels/{LEVELS[number - 1]}.txt"))

"""Xonix's rules: how a run starts, what it comes to, and how older states are read.

`state` has the vocabulary, and `play` says what each move does.
"""

from typing import Any

from arcade.kit.memory import NO_MEMORY, Memory
from arcade.kit.text import shorten
from arcade.play.rules import Outcome, Rules

from .. import progress
from ..options import XonixOptions
from . import goals, level_file, levels, play
from .state import ROWS_OF_WORDS, Move, Setup, Xonix

_FASTEST = 10_000  # The score of a level won in no time. Each tenth of a second takes one off.


def start(options: XonixOptions, seed: int, memory: Memory = NO_MEMORY) -> Xonix:
    deadly_reverse = options.reverse == "deadly"
    if options.mode == "campaign":
        return _start_level(options.level or "1", seed, memory, deadly_reverse)
    columns, rows = options.size
    setup = Setup(
        seed,
        options.mode,
        width=columns,
        height=2 * (rows - ROWS_OF_WORDS),
        speed=options.speed,
        land_enemies=options.land_enemies,
        deadly_reverse=deadly_reverse,
    )
    return levels.new_game(setup)


def _start_level(level: str, seed: int, memory: Memory, deadly_reverse: bool) -> Xonix:
    """`level` is the number of a built-in level, or the path of a file."""
    number = int(level) if level.isdigit() else 0
    game = levels.planned_game(level_file.read_level(level), seed, number)
    setup = game.setup._replace(deadly_reverse=deadly_reverse)
    if number:
        so_far = progress.CampaignProgress(memory)
        setup = setup._replace(practice=number > so_far.frontier, earlier=so_far.standing(number))
    return game._replace(setup=setup)


def summary(game: Xonix) -> str:
    if plan := game.setup.plan:
        return f"{shorten(plan.name, 19)}, {int(100 * goals.progress(game))}% done"
    return f"level {game.level}, {game.percent}%"


def outcome(game: Xonix) -> Outcome:
    if game.setup.plan:
        return _level_outcome(game)
    return Outcome(
        game.score,
        summary(game).capitalize(),
        [("Cuts", f"{game.cuts:,}"), ("Biggest cut", f"{game.biggest_cut}%")],
        {"level": game.level, "cuts": game.cuts, "biggest_cut": game.biggest_cut},
        reached=f"level {game.level}",
        is_open_ended=True,
    )


def _level_outcome(game: Xonix) -> Outcome:
    """The quicker win has the higher score, so a level's top ten is its best times."""
    is_won = goals.achieved(game).cleared
    return Outcome(
        max(_FASTEST - game.tenths, 1) if is_won else 0,
        game.plan.name,
        tallies={"cuts": game.cuts, "biggest_cut": game.biggest_cut, "won": int(is_won)},
        reached=progress.as_time(game.tenths) if is_won else "lost",
        mark="practice" if game.setup.practice else "",
        has_won=is_won,
    )


def _without_charges(data: Any) -> Any:
    """In version 1 each enemy saved up a charge for its next step."""
    for enemy in data["enemies"]:
        enemy.pop("charge", None)
    return data


def _with_marker_gathered(data: Any) -> Any:
    """In version 2 `marker` was only its cell, and the rest of it lay loose in the state."""
    loose = ("heading", "turns", "trail", "burnt", "lives", "crash")
    data["marker"] = {"cell": data["marker"]} | {key: data.pop(key) for key in loose if key in data}
    return data


RULES = Rules(
    Xonix,
    Move,
    start,
    play.apply,
    outcome,
    summary,
    migrations=[_without_charges, _with_marker_gathered],
    remember=goals.remember,
)

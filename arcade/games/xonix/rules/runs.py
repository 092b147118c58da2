"""A level as a run of its own: how it starts for this player, and how it is scored."""

from arcade.kit.memory import Memory
from arcade.kit.text import shorten
from arcade.play.rules import Outcome

from ..scenario import playing
from . import goals, level_file
from .progress import CampaignProgress, achieved, as_time
from .state import Xonix

_FASTEST = 10_000  # The score of a win in no time. Each tenth of a second takes one off.


def start(level: str, seed: int, memory: Memory, deadly_reverse: bool) -> Xonix:
    """`level` is the number of a built-in level, or the path of a file."""
    number = int(level) if level.isdigit() else 0
    game = playing.new_game(level_file.read_level(level), seed, number)
    game.setup = game.setup._replace(deadly_reverse=deadly_reverse)
    if number:
        progress = CampaignProgress(memory)
        is_locked = number > progress.frontier
        game.setup = game.setup._replace(practice=is_locked, earlier=progress.standing(number))
    return game


def summary(game: Xonix) -> str:
    return f"{shorten(game.plan.name, 19)}, {int(100 * goals.progress(game))}% done"


def outcome(game: Xonix) -> Outcome:
    """The quicker win has the higher score, so a level's top ten is its best times."""
    standing = achieved(game)
    return Outcome(
        max(_FASTEST - game.tenths, 1) if standing.cleared else 0,
        game.plan.name,
        tallies={"cuts": game.cuts, "biggest_cut": game.biggest_cut, "won": int(standing.cleared)},
        reached=as_time(game.tenths) if standing.cleared else "lost",
        mark="practice" if game.setup.practice else "",
    )

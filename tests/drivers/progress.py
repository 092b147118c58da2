"""Ways to make progress in study and the campaign, and to read it back."""

from arcade.catalog import find
from arcade.games.quiz.study.scheduler import ANSWERS, CardProgress
from arcade.games.xonix.progress import NUMBERS, CampaignProgress
from arcade.games.xonix.rules.state import Phase, Stop
from arcade.shell.session import Slot


def cards(store):
    """The current player's, by their text."""
    found = store.memories.of("quiz").read(ANSWERS)
    return {name: CardProgress(*progress) for name, progress in found.items()}


def answers_by_card(store):
    return {ANSWERS.prefix + name: card.answers for name, card in cards(store).items()}


def standings(store):
    """Of the levels that the current player has cleared."""
    progress = CampaignProgress(store.memories.of("xonix"))
    return {n: progress.standing(n) for n in NUMBERS if progress.standing(n).cleared}


def open_level(player, number):
    options = find("xonix").about().options({"mode": "campaign", "level": str(number)})
    player.launcher.open(Slot(find("xonix"), options))


def win_level(player, number, seconds, crashes=0):
    """Win the level that is open, or else this one, in so many seconds."""
    if not player.game:
        open_level(player, number)
    clock = round(seconds * player.state.setup.ticks_a_second)
    player.record.state = player.state._replace(phase=Phase.WON, clock=clock, crashes=crashes)
    player.game.perform(Stop())

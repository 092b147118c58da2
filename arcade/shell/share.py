"""A finished game as a few lines of text for a friend."""

from arcade.kit.text import plural
from arcade.play.driver import Finished
from arcade.play.options import STANDARD
from arcade.shell.daily import Daily
from arcade.shell.saving import entry_of
from arcade.shell.session import Slot, without_folders


def share_text(finished: Finished, score: int, mark: str, streak: int) -> list[str]:
    """The result, any grid, and the command that plays the same game. No folder is named."""
    game, outcome, review, _ = finished
    run, entry = game.run, entry_of(game)
    title = Daily(entry, run.variant).title if run.daily and run.variant != STANDARD else game.title
    if review.in_brief:
        words = [title, run.daily, review.in_brief, mark and f"({mark})"]
    else:
        days = f"streak {plural(streak, 'day')}" if run.daily else ""
        aside = ", ".join(filter(None, [outcome.headline, mark, days]))
        name = f"{title} daily {run.daily}" if run.daily else title
        words = [f"{name}: {score:,}", aside and f"({aside})"]
    options = game.options.changed(without_folders(game.options.texts))
    command = Slot(entry, options, run.seed).command()
    return [" ".join(filter(None, words)), *review.grid, f"Play the same game: {command}"]

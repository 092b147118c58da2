"""Today's games."""

from collections.abc import Iterator
from functools import partial

from arcade.catalog import GAMES, Entry
from arcade.engine.canvas import Line
from arcade.kit.text import plural
from arcade.play.options import looks
from arcade.shell.daily import streak, today
from arcade.shell.lobby import Lobby, Row, detail
from arcade.shell.session import Request
from arcade.store.scores import Result


class DailyScreen(Lobby):
    title = "Daily games"
    help = """
Each day, by the UTC date, everyone gets the same deal of each game, with its default options.
No network is needed.

Your first try counts. You may play it again, but that does not rank.

The streak is the number of days in a row on which you finished a daily game.
"""

    def list_rows(self) -> Iterator[Row]:
        self.subtitle = day = today()
        scores = self.session.store.scores
        self._streak, done = streak(scores.daily_days(), day), scores.dailies(day)
        return (self._row(entry, day, done.get(entry.name)) for entry in GAMES)

    def _row(self, entry: Entry, day: str, done: Result | None) -> Row:
        options = looks(entry.about().options, self.session.options(entry))
        request = Request(entry, options, daily=day)
        saved = self.session.store.saves.newest(entry.name, request.slot)
        standing = f"{done.score:,}" if done else saved.summary if saved else "not played yet"
        return Row(
            entry.title,
            entry.group,
            entry.pitch,
            entry.draw_poster,
            partial(self.session.launch, request),
            verb="resume" if saved else "replay" if done else "play",
            note="✓ done" if done else "resume" if saved else "",
            details=lambda: [detail("Today", standing)],
        )

    def status(self) -> Line:
        return [("Streak ", "muted"), (plural(self._streak, "day"), "text")]


SCENE = DailyScreen

"""Game over: the score, the player's name, the review, and another go."""

from collections.abc import Iterator

from arcade.catalog import find
from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.widgets.big_text import big_text
from arcade.engine.widgets.pager import Pager
from arcade.engine.widgets.text_field import TextField
from arcade.kit.text import plural, shorten, wrap
from arcade.play.game_scene import Game
from arcade.play.run import Outcome
from arcade.shell.daily import streak
from arcade.shell.score_table import ScoreTable
from arcade.shell.session import NAME_CELLS, Request, Session
from arcade.store.scores import TOP, Result

_WHY_UNRANKED = {
    "coached": "Not ranked: the coach helped",
    "seed": "Not ranked: a chosen seed",
    "gave up": "Not ranked: not played out",
    "replay": "Not ranked: not the first try",
}


class Ending(Scene):
    help = """
The score was stored the moment the game ended. Type a name for it, or keep the one shown.

Scores rank among games with the same options. A game with a chosen seed or the coach's help is
kept and marked, but does not rank.

The command at the bottom plays this very game again, for you or for a friend.
"""

    def __init__(
        self, session: Session, game: Game, outcome: Outcome, result: Result | None
    ) -> None:
        entry = find(game.run.game)
        assert entry
        self.title, self.subtitle = game.title, game.subtitle
        self._session, self._entry, self._run = session, entry, game.run
        self._outcome, self._result = outcome, result
        self._review = Pager(game.review())
        self._reviewing = bool(self._review.lines)
        self._table = ScoreTable(session.store.scores, entry.name, game.run.variant)
        self._verdict = self._judge(game)
        self._share = self._share_lines()
        if result:
            self.field = TextField(NAME_CELLS, result.name, suggested=True)
        if game.run.daily:
            session.parting_words += self._share

    def _judge(self, game: Game) -> tuple[str, str]:
        if not self._result:
            return (
                "The computer's game is not kept" if game.is_demo() else "No score to keep",
                "muted",
            )
        if mark := self._result.mark:
            return _WHY_UNRANKED.get(mark, f"Not ranked: {mark}"), "muted"
        rank = self._session.store.scores.rank(self._result)
        if rank == 1 and self._result.score > 0:
            return "★ A new best score ★", "gold bold"
        return f"Place {rank:,} in the table", "good" if rank <= TOP else "muted"

    def _share_lines(self) -> list[str]:
        run, outcome = self._run, self._outcome
        command = Request(self._entry, run.options, run.seed).command()
        if not run.daily:
            return [f"Play this game again: {command}"]
        days = streak(self._session.store.scores.daily_days(), run.daily)
        notes = [outcome.headline, self._result.mark if self._result else ""]
        aside = ", ".join(filter(None, [*notes, f"streak {plural(days, 'day')}"]))
        return [
            f"{self._entry.title} daily {run.daily}: {self._score:,} ({aside})",
            f"Play the same game: {command}",
        ]

    @property
    def _score(self) -> int:
        return self._result.score if self._result else self._outcome.score

    def opened(self) -> None:
        self.stage.ignore_held_key()
        self.stage.ring()

    def closing(self) -> None:
        self._sign()

    def keymap(self) -> Iterator[Binding]:
        if self.field:
            yield Binding("enter", self._accept_name, "save name")
        else:
            yield Binding("enter", self._again, "play again")
        if self._review.lines:
            yield Binding("tab", self._flip, "top ten" if self._reviewing else "review")
        if self._reviewing:
            yield from self._review.bindings()
        yield Binding("esc", self.close, "menu")
        if not self.field:
            yield Binding("q", self.stage.quit, "quit")
        yield self.help_binding()

    def _flip(self) -> None:
        self._reviewing = not self._reviewing

    def _accept_name(self) -> None:
        self._sign()
        self.stage.ignore_held_key()

    def _sign(self) -> None:
        store, name = self._session.store, self.field.text.strip() if self.field else ""
        if self._result and name and name != self._result.name:
            self._result = self._result._replace(name=name)
            store.scores.rename(self._result.run, name)
            store.settings.put("name", name)
            self._table = ScoreTable(store.scores, self._run.game, self._run.variant)
        self.field = None

    def _again(self) -> None:
        self._session.launch(Request(self._entry, self._run.options), instead_of=self)

    def draw(self, canvas: Canvas) -> None:
        self._draw_summary(canvas.part(1, 0, 31, 17))
        panel = canvas.part(33, 0, 47, 17)
        if self._reviewing:
            self._review.draw(panel.box("Review"))
        else:
            self._table.draw(panel.box("Top ten"))
        lines = [line for text in self._share for line in wrap(text, canvas.width - 2)][:3]
        canvas.block(1, 20 - max(len(lines), 2), lines, "text" if self._run.daily else "muted")

    def _draw_summary(self, canvas: Canvas) -> None:
        canvas.centre(0, "Game over", "accent bold")
        for y, row in enumerate(big_text(f"{self._score:,}", canvas), 2):
            canvas.centre(y, row, "gold")
        canvas.centre(6, shorten(self._outcome.headline, canvas.width), "text bold")
        canvas.centre(7, *self._verdict)
        for y, (label, value) in enumerate(self._outcome.facts, 9):
            canvas.put(0, y, label, "muted")
            canvas.right(canvas.width - 1, y, value)
        if self._result:
            canvas.put(0, 16, "Your name", "text bold" if self.field else "muted")
            if self.field:
                self.field.draw(canvas, canvas.width - NAME_CELLS - 2, 16, NAME_CELLS + 1)
            else:
                canvas.right(canvas.width - 1, 16, shorten(self._result.name, NAME_CELLS))

    def status(self) -> list[tuple[str, str]]:
        return [("Score ", "muted"), (f"{self._score:,}", "text bold")]

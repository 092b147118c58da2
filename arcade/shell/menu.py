"""The first screen."""

from collections.abc import Iterator
from functools import cache, partial
from importlib import import_module

from arcade.catalog import GAMES, Entry, find
from arcade.engine.canvas import Canvas, Line
from arcade.engine.dialog import confirm
from arcade.engine.keys import Binding
from arcade.kit.text import plural
from arcade.play.about import POSTER
from arcade.play.options import STANDARD, describe, variant_of
from arcade.shell import posters
from arcade.shell.daily import streak, today
from arcade.shell.lobby import Lobby, Row, detail
from arcade.shell.session import Request
from arcade.store.saves import Saved

_LOGO = ("▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀", "█▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄")
_PLAIN_LOGO = ("A R C A D E", "===========")


class Menu(Lobby):
    title = "Arcade"
    help = """
Choose a game and press Enter. If it says "resume", your saved game goes on where you left it.

Every game saves itself as you play, so you can leave at any time, even by closing the terminal.

# In a game
Esc pauses, and ? or F1 shows the rules. In the word games Tab buys a hint. With dice and cards it
calls the coach, who knows the best move.
The bottom line always shows the keys that work now, and they can be clicked.

# Scores
Each set of options has its own top ten. A game with a chosen seed or the coach's help is kept,
but does not rank.
"""

    def uncovered(self) -> None:
        super().uncovered()
        if entry := find(self.session.last_opened):
            self.picker.go(GAMES.index(entry))
        self.session.last_opened = ""

    def list_rows(self) -> Iterator[Row]:
        for entry in GAMES:
            yield self._game_row(entry, self.session.saved_game(entry))
        scores = self.session.store.scores
        done, days = scores.dailies(today()), streak(scores.daily_days(), today())
        yield Row(
            "Daily games",
            "More",
            "The same luck for everyone, new each day. The first try counts.",
            partial(posters.daily, done),
            partial(self._visit, "daily_screen"),
            note=f"{len(done)}/{len(GAMES)}",
            details=lambda: [detail("Streak", plural(days, "day"))],
        )
        for title, pitch, poster, module in (
            ("Toolbox", "Dice, primes, ciphers and palindromes.", posters.tools, "tools_screen"),
            ("Statistics", "How your games have gone.", posters.stats, "stats_screen"),
            ("Saved games", "Every game in progress.", posters.saves, "saves_screen"),
            ("Settings", "Your name, the theme, the mouse.", posters.settings, "settings_screen"),
        ):
            yield Row(title, "More", pitch, poster, partial(self._visit, module))

    def _game_row(self, entry: Entry, saved: Saved | None) -> Row:
        return Row(
            entry.title,
            entry.group,
            entry.pitch,
            entry.draw_poster,
            partial(self._play, entry, saved),
            verb="resume" if saved else "play",
            note="resume" if saved else "",
            details=cache(partial(self._details, entry, saved)),
        )

    def _details(self, entry: Entry, saved: Saved | None) -> list[Line]:
        variant = variant_of(entry.about().options, self.session.options(entry))
        best = self.session.store.scores.top(entry.name, variant, 1)
        lines = [detail("Best", f"{best[0].score:,}  {best[0].name}" if best else "no score yet")]
        if saved:
            slot = "" if saved.slot == STANDARD else f" ({describe(saved.slot)})"
            lines.append(detail("Saved", saved.summary + slot))
        if variant != STANDARD:
            lines.append(detail("Options", describe(variant)))
        return lines

    def keymap(self) -> Iterator[Binding]:
        yield from self.bindings()
        entry = GAMES[self.picker.index] if self.picker.index < len(GAMES) else None
        if entry and self.rows[self.picker.index].note:
            yield Binding("n", partial(self._new, entry), "new")
        if entry:
            yield Binding("o", partial(self._visit, "options_screen", entry), "options")
        yield Binding("s", partial(self._visit, "scores_screen", entry or GAMES[0]), "scores")
        if entry and (demo := entry.about().demo):
            yield Binding("d", partial(self._watch, entry, demo), "demo")
        yield self.help_binding()
        yield Binding("q", self.stage.quit, "quit")

    def _play(self, entry: Entry, saved: Saved | None) -> None:
        if saved:
            self.session.resume(saved)
        if self.stage.top is self:  # There was no save, or none that could be read.
            self.session.launch(Request(entry, self.session.options(entry)))

    def _new(self, entry: Entry) -> None:
        request = Request(entry, self.session.options(entry))
        start = partial(self.session.launch, request, new=True)
        if saved := self.session.store.saves.newest(entry.name, request.slot):
            warning = f"Your saved game ({saved.summary}) ends with its score so far."
            confirm(self, "Start a new game?", warning, "Yes, start afresh", start)
        else:
            start()

    def _watch(self, entry: Entry, demo: dict[str, str]) -> None:
        self.session.launch(Request(entry, self.session.options(entry) | demo))

    def _visit(self, module: str, *about: Entry) -> None:
        """Screens are loaded on the first visit, to keep the start quick."""
        self.stage.push(import_module(f"arcade.shell.{module}").SCENE(self.session, *about))

    def render(self, screen: Canvas) -> None:
        page = screen.part(0, 0, screen.width, screen.height - 1).middle(80, 22)
        page.block(8, 0, _LOGO if screen.frame.unicode else _PLAIN_LOGO, "accent")
        self.draw_list(page.part(1, 3, 32, 19))
        self.draw_panel(page.part(34, 2, POSTER.columns + 4, 20))

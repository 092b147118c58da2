"""The first screen."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from arcade.catalog import GAMES, Entry, find
from arcade.engine.canvas import Canvas, Line, Size, line_width
from arcade.engine.controls.dialog import confirm
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN
from arcade.kit.memory import Due
from arcade.kit.text import plural, shorten
from arcade.play.about import Kept, Mode
from arcade.play.file_options import FileOptions
from arcade.play.options import STANDARD, pairs_of, spell
from arcade.play.players import NAME_CELLS
from arcade.shell.daily import Daily, dailies_of, picks, streak, tally, today
from arcade.shell.score_table import ScoreTable
from arcade.shell.screens.showcase import LIST_WIDTH, PREVIEW_WIDTH, Row, Showcase, detail
from arcade.shell.session import Slot
from arcade.store.players import NO_NAME
from arcade.store.saves import Saved
from arcade.store.scores import Result
from arcade.widgets.charts import columns
from arcade.widgets.dice import draw_die

if TYPE_CHECKING:
    from arcade.shell.launcher import Launcher


_LOGO = ("▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀", "█▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄")
_LOGO_HEIGHT, _TOP_TEN_WIDTH = 3, 47
_PLAIN_LOGO = ("A R C A D E", "===========")


def _daily_poster(
    picked: Sequence[Daily], done: Mapping[tuple[str, str], Result], canvas: Canvas
) -> None:
    """The player's picks; with none picked, what is on offer, the finished ones first."""
    offered = [daily for entry in GAMES for daily in dailies_of(entry)]
    offered.sort(key=lambda daily: (daily.key not in done, daily.variant != STANDARD))
    games = picked or offered
    if len(games) > canvas.height:
        last = canvas.height - 1
        canvas.put(7, last, f"and {len(games) - last} more", "muted")
        games = games[:last]
    for y, game in enumerate(games):
        result = done.get(game.key)
        canvas.put(4, y, *(("✓", "good bold") if result else ("·", "muted")))
        canvas.put(7, y, game.title, "text" if result else "muted")
        if result or picked:
            canvas.right(
                37, y, *((f"{result.score:,}", "gold") if result else ("to play", "muted"))
            )


def _tools_poster(canvas: Canvas) -> None:
    draw_die(canvas, 3, 2, 5)
    for y, (given, found) in enumerate(
        [("4d6kh3", "15"), ("701", "prime"), ("HAL", "IBM"), ("level", "level")]
    ):
        canvas.right(24, 1 + 2 * y, given)
        canvas.line(25, 1 + 2 * y, [("→ ", "muted"), (found, "gold bold")])


def _stats_poster(canvas: Canvas) -> None:
    heights = [h for height in (1, 2, 4, 7, 11, 14, 12, 8, 5, 3, 2, 1) for h in (height, height, 0)]
    canvas.block(3, 1, columns(heights, 7), "accent")
    canvas.put(2, 8, "─" * 37, "line")


def _saves_poster(canvas: Canvas) -> None:
    disk = canvas.middle(20, 9).box(style="accent")
    disk.block(3, 0, ["▒▒▒▒▒▒  ▒▒"] * 2, "muted")
    label = disk.part(1, 3, 14, 4).filled("face")
    label.centre(1, "ARCADE", "ink bold")
    label.centre(2, "──────────", "edge")


def _settings_poster(canvas: Canvas) -> None:
    for y, (knob, role) in enumerate([(8, "accent"), (22, "gold"), (14, "good"), (26, "danger")]):
        canvas.line(5, 1 + 2 * y, [("━" * knob + "●", role), ("─" * (31 - knob), "line")])


def _tabs_in_view(tabs: list[str], chosen: str, cells: int) -> list[str]:
    """As many as fit. They go from the end, or from the start to keep the chosen one in view."""
    while sum(len(tab) + 3 for tab in tabs) > cells:
        tabs = tabs[1:] if tabs[-1] == chosen else tabs[:-1]
    return tabs


class Menu(Showcase):
    title = "Arcade"
    help = """
Choose a game and press Enter. If it says "resume", your saved game goes on where you left it.
Left and right choose among a game's modes. "Saved" means that another mode, or other options,
have a saved game.

F chooses a file of your own for the quiz, a word game or Xonix's campaign.

Every game saves itself as you play, so you can leave at any time, even by closing the terminal.

# Players
P asks who is playing. Each player has their own saved games, settings and statistics.

# In a game
Esc pauses, and ? or F1 shows the rules. Tab calls the coach, who knows the best move. In Hangman,
Unscramble and the quiz it buys a hint.
The bottom line always shows the keys that work now, and they can be clicked.

# Scores
Each set of options has its own top ten. A game with a chosen seed or the coach's help is kept,
but does not rank.
"""

    def uncovered(self) -> None:
        self.session.still_has_player()
        super().uncovered()
        if entry := find(self.session.last_opened):
            self.picker.go([row.title for row in self.rows].index(entry.title))
        self.session.last_opened = ""

    @cached_property
    def _launcher(self) -> "Launcher":
        from arcade.shell.launcher import Launcher  # It would slow the first picture.

        return Launcher(self.session)

    @property
    def _entry(self) -> Entry | None:
        """The chosen game, if the chosen row is one."""
        return next((entry for entry in GAMES if entry.title == self.row.title), None)

    @property
    def pitch(self) -> str:
        entry = self._entry
        return (entry and self.session.mode(entry).pitch) or self.row.pitch

    def list_rows(self) -> Iterator[Row]:
        for entry in GAMES:
            yield self._game_row(entry, self.session.saved_game(entry))
        store = self.session.store
        picked, done = picks(store.settings), store.dailies.results(today())
        days = streak(store.dailies.days(), today())
        yield Row(
            "Daily games",
            "More",
            "The same luck for everyone, new each day. The first try counts.",
            partial(_daily_poster, picked, done),
            partial(self.visit, "daily"),
            note=tally(picked, done),
            details=lambda: [detail("Streak", plural(days, "day"))],
        )
        for title, pitch, poster, name in (
            ("Toolbox", "Dice, primes, ciphers and palindromes.", _tools_poster, "tools"),
            ("Statistics", "How your games have gone.", _stats_poster, "stats"),
            ("Saved games", "Every game in progress.", _saves_poster, "saves"),
            ("Settings", "Your name, the theme, the mouse.", _settings_poster, "settings"),
        ):
            yield Row(title, "More", pitch, poster, partial(self.visit, name))

    def _game_row(self, entry: Entry, saved: Saved | None) -> Row:
        due = self._due(entry).total
        note = "resume" if saved else "saved" if self.session.saved_by_mode(entry) else ""
        return Row(
            entry.title,
            entry.group,
            entry.pitch,
            lambda canvas: (self.session.mode(entry).poster or entry.about().poster)(canvas),
            partial(self._play, entry, saved),
            verb="resume" if saved else "play",
            note=f"{due:,} due" if due else note,
            details=cache(partial(self._details, entry, saved)),
        )

    def _due(self, entry: Entry) -> Due:
        memory = self.session.store.memories.of(entry.name)
        if due := memory.due():
            return due
        about = entry.about()
        count = about.study and entry.code(about.options(about.study.options)).count_due
        return count(memory) if count else Due(0, {})

    def _details(self, entry: Entry, saved: Saved | None) -> list[Line]:
        mode, options = self.session.mode(entry), self.session.options(entry)
        if mode.kept is Kept.PROGRESS:
            due = self._due(entry)
            waiting = {"Due": due.by_deck, "New": mode.new_cards(options, due)}
            lines = [
                detail(label, "; ".join(f"{n:,} in {options.describe(name)}" for name, n in counts))
                for label, decks in waiting.items()
                if (counts := [(name, n) for name, n in decks.items() if n])
            ] or [detail("Due", "nothing")]
        elif mode.so_far and mode.opens_overview(options):
            lines = [detail("So far", mode.so_far(self.session.store.memories.of(entry.name)))]
        else:
            best = self.session.store.scores.top(entry.name, self._variant(entry), 1)
            lines = [
                detail("Best", f"{best[0].score:,}  {best[0].name}" if best else "no score yet")
            ]

        def beyond_the_tab(slot: str) -> str:
            pairs = pairs_of(slot).items()
            return options.describe(spell({k: v for k, v in pairs if mode.options.get(k) != v}))

        if saved:
            words = beyond_the_tab(saved.slot)
            lines.append(detail("Saved", f"{saved.summary} ({words})" if words else saved.summary))
        if tabs := [tab for tab in self.session.saved_by_mode(entry) if tab != mode.title]:
            lines.append(detail("Also" if saved else "Saved", f"under {', '.join(tabs)}"))
        if words := beyond_the_tab(Slot(entry, options).name):
            lines.append(detail("Options", words))
        return lines

    def _variant(self, entry: Entry) -> str:
        """That of a new game."""
        return self.session.options(entry).fitted(self.session.stage.frame.size).variant

    def keymap(self) -> Iterator[Binding]:
        entry = self._entry
        if entry and len(modes := entry.about().modes) > 1:
            at = modes.index(self.session.mode(entry))
            for key, mode in (("left", modes[at - 1]), ("right", modes[(at + 1) % len(modes)])):
                yield Binding(key, partial(self._set_mode, entry, mode), "choose")
        yield from self.bindings()
        if entry and self.row.verb == "resume":
            yield Binding("n", partial(self._new, entry), "new")
        if entry:
            yield Binding("o", partial(self.visit, "options", entry), "options")
        studies = entry and self.session.mode(entry).kept is Kept.PROGRESS
        if entry and studies:
            yield Binding("g", partial(self._show_overview, entry), "progress")
        if entry and issubclass(entry.about().options, FileOptions):
            yield Binding("f", lambda: self._launcher.choose_file(entry), "file")
        has_shelf = entry and self.session.mode(entry).file_help
        if entry and has_shelf:
            yield Binding("f", partial(self._choose_for_shelf, entry), "file")
        label = "" if studies else "scores"  # Study does not rank, and the footer is full.
        yield Binding("s", partial(self.visit, "scores", entry or GAMES[0]), label)
        if entry and (demo := entry.about().demo):
            yield Binding(
                "d", partial(self._watch, entry, demo), "" if has_shelf else "demo", help="demo"
            )
        yield Binding("p", partial(self.visit, "players"))  # The footer has no room for it.
        yield self.help_binding()
        yield Binding("q", self.stage.quit, "quit")

    def _set_mode(self, entry: Entry, mode: Mode) -> None:
        self.session.remember(entry, mode.options)
        self.opened()

    def _play(self, entry: Entry, saved: Saved | None) -> None:
        if not (saved and self._launcher.resume(saved)):
            self._launcher.launch(Slot(entry, self.session.options(entry)))

    def _new(self, entry: Entry) -> None:
        slot = Slot(entry, self.session.options(entry))
        start = partial(self._launcher.launch, slot, new=True)
        if saved := self.session.saved_in(slot):
            warning = f"Your saved game ({saved.summary}) ends with its score so far."
            confirm(self, "Start a new game?", warning, "Yes, start afresh", start)
        else:
            start()

    def _choose_for_shelf(self, entry: Entry) -> None:
        self._launcher.choose_for_shelf(Slot(entry, self.session.options(entry)))

    def _show_overview(self, entry: Entry) -> None:
        self._launcher.show_overview(Slot(entry, self.session.options(entry)))

    def _watch(self, entry: Entry, demo: Mapping[str, str]) -> None:
        self._launcher.launch(Slot(entry, self.session.options(entry).changed(demo)))

    def visit(self, name: str, *about: Entry) -> None:
        """Open the screen in a module of this folder, which is loaded only now."""
        self.stage.push(import_module(f"{__package__}.{name}").SCENE(self.session, *about))

    def room(self, terminal: Size) -> Size:
        """Enough for every row with the groups apart, and for a top ten beside the preview."""
        wide = USUAL_SCREEN.columns + _TOP_TEN_WIDTH
        rows = len(self.rows) + len({row.group for row in self.rows}) + _LOGO_HEIGHT + 2
        columns = wide if terminal.columns >= wide else USUAL_SCREEN.columns
        return Size(columns, max(rows, USUAL_SCREEN.rows))

    def render(self, screen: Canvas) -> None:
        page = screen.rows(None, 1)[0].middle(screen.width, max(screen.height - 3, 22))
        _, left, right = page.columns(0, LIST_WIDTH, None, gap=1)
        logo, games = left.rows(_LOGO_HEIGHT, None)
        logo.block(7, 0, _LOGO if screen.frame.unicode else _PLAIN_LOGO, "accent")
        self.draw_list(games)
        preview, aside = right.rows(2, 20)[1].columns(PREVIEW_WIDTH, None)
        self._draw_player(right.part(0, 1, PREVIEW_WIDTH - 1, 1))
        self.draw_preview(inside := preview.box(self.row.title))
        if entry := self._entry:
            self._draw_tabs(inside, entry)
        if aside.width:
            self._draw_top_ten(aside, entry)

    def _draw_player(self, canvas: Canvas) -> None:
        name = shorten(self.session.name, NAME_CELLS)
        words = "who is playing?" if name == NO_NAME else f"{name} is playing"
        line = [("P ", "accent bold"), (words, "muted")]
        x = canvas.width - line_width(line)
        canvas.on_click(x, 0, canvas.line(x, 0, line) - x, 1, "p")

    def _draw_tabs(self, canvas: Canvas, entry: Entry) -> None:
        modes, chosen = {m.title: m for m in entry.about().modes}, self.session.mode(entry).title
        if len(tabs := [*modes]) == 1:
            return
        in_view = _tabs_in_view(tabs, chosen, canvas.width - 6)
        x = canvas.put(0, 0, "◂ " if in_view[0] == tabs[0] else "◂…", "muted")
        canvas.on_click(0, 0, x, 1, "left")
        for tab in in_view:
            look = (f"[{tab}]", "accent bold reverse") if tab == chosen else (f" {tab} ", "muted")
            start, x = x, canvas.put(x, 0, *look) + 1
            canvas.on_click(start, 0, x - start, 1, partial(self._set_mode, entry, modes[tab]))
        more = "▸" if in_view[-1] == tabs[-1] else "… ▸"
        canvas.on_click(x, 0, canvas.put(x, 0, more, "muted") - x + 1, 1, "right")

    def _draw_top_ten(self, canvas: Canvas, entry: Entry | None) -> None:
        scores = self.session.store.scores
        if entry:
            table = ScoreTable(self.session.store, entry.name, self._variant(entry))
            table.draw(canvas.box("Top ten").rows(1, None)[1])
            return
        inside = canvas.box("Best scores")
        for y, game in enumerate(GAMES[: inside.height - 1], 1):
            inside.put(1, y, game.title)
            for best in scores.top(game.name, STANDARD, 1):
                inside.put(17, y, shorten(best.name, NAME_CELLS), "muted")
                inside.right(inside.width - 1, y, f"{best.score:,}", "gold")

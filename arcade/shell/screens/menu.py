"""The first screen."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from arcade.catalog import GAMES, Entry
from arcade.engine.canvas import Canvas, Line, Size, line_width
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN
from arcade.kit.text import plural, shorten
from arcade.play.about import DAILY_TAB, POSTER, Kept, Mode
from arcade.play.options import STANDARD, pairs_of, spell
from arcade.play.players import NAME_CELLS
from arcade.shell.daily import Daily, picks, streak, tally, today
from arcade.shell.score_table import ScoreTable
from arcade.shell.screens.poster import draw_poster, scale_for
from arcade.shell.screens.showcase import LIST_WIDTH, PREVIEW_WIDTH, Row, Showcase, detail, grown
from arcade.shell.session import Slot
from arcade.store.players import NO_NAME
from arcade.store.saves import Saved
from arcade.store.scores import Result

if TYPE_CHECKING:
    from arcade.shell.launcher import Launcher


_LOGO = ("▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀", "█▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄")
_LOGO_HEIGHT, _TOP_TEN_WIDTH = 3, 47
_MARGIN, _TALLEST, _LEAST_SCORES_HEIGHT = 20, 46, 5
_TODAY = "Today"
_PLAIN_LOGO = ("A R C A D E", "===========")


def _today_poster(
    picked: Sequence[Daily], done: Mapping[tuple[str, str], Result], due: int, canvas: Canvas
) -> None:
    """The player's dailies and due cards, with a mark at the next; if tall, its poster too."""
    rows = [(daily.title, done.get(daily.key), "to play") for daily in picked]
    rows += [("Cards to study", None, f"{due:,} due")] * bool(due)
    if not rows:
        canvas.centre(canvas.height // 2, "Star the games for each day.", "muted")
    if canvas.height > POSTER.rows and (
        daily := next((d for d in picked if d.key not in done), None)
    ):
        above, canvas = canvas.rows(None, POSTER.rows)
        draw_poster(above, daily.poster)
    pitch = max(min(canvas.height // (len(rows) + 1), 2), 1)
    place = canvas.middle(min(canvas.width - 6, 48), min(pitch * len(rows), canvas.height))
    if len(rows) > place.height:
        last = place.height - 1
        place.put(3, last, f"and {len(rows) - last} more", "muted")
        rows = rows[:last]
    upcoming = next((row for row in rows if not row[1]), None)
    for n, (title, result, to_do) in enumerate(rows):
        y, is_next = n * pitch, rows[n] is upcoming
        place.put(0, y, *(("✓", "good bold") if result else ("→" if is_next else "·", "accent")))
        place.put(3, y, title, "text bold" if is_next else "text")
        note = (result.reached or f"{result.score:,}", "gold") if result else (to_do, "muted")
        place.right(place.width, y, *note)


def _more_poster(name: str, canvas: Canvas) -> None:
    getattr(import_module(f"{__package__}.more_posters"), name)(canvas)


def _leaders(table: ScoreTable) -> Line:
    if table.standings:
        return detail("Wins", ", ".join(f"{each.name} {each.wins:,}" for each in table.standings))
    best = next((f"{result.score:,}  {result.name}" for result in table.top), "no score yet")
    return detail("Best", best)


def _tabs_in_view(tabs: list[str], chosen: str, cells: int) -> list[str]:
    """As many as fit. They go from the end, or from the start to keep the chosen one in view."""
    if sum(len(tab) + 3 for tab in tabs) > cells:
        cells -= len("… ")
    while sum(len(tab) + 3 for tab in tabs) > cells:
        tabs = tabs[1:] if tabs[-1] == chosen else tabs[:-1]
    return tabs


class Menu(Showcase):
    title = "Arcade"
    help = """
Choose a game and press Enter. If it says "resume", your saved game goes on where you left it.
Left and right choose among a game's modes. "Saved" means that another mode, or other options,
have a saved game.

Today goes through your daily games and the cards that are due. C there opens the calendar, where
you star the games that you want each day.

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

    _player = ""  # the id of the one whose last game has been shown

    def opened(self) -> None:
        super().opened()
        session, player = self.session, self.session.store.players.current.id
        if player != self._player or (session.last_opened and self.row.title != _TODAY):
            self.picker.go([row.title for row in self.rows].index(session.last_game.title))
        self._player, session.last_opened = player, ""

    def uncovered(self) -> None:
        self.session.still_has_player()
        super().uncovered()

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
        dues = {entry: self.session.due(entry).total for entry in GAMES}
        yield self._today_row(sum(dues.values()))
        for entry in GAMES:
            yield self._game_row(entry, self.session.saved_game(entry), dues[entry])
        for title, pitch, name in (
            ("Toolbox", "Dice, primes, ciphers and palindromes.", "tools"),
            ("Statistics", "How your games have gone.", "stats"),
            ("Saved games", "Every game in progress.", "saves"),
            ("Settings", "Your name, the theme, the mouse.", "settings"),
        ):
            yield Row(title, "More", pitch, partial(_more_poster, name), partial(self.visit, name))

    def _today_row(self, due: int) -> Row:
        store = self.session.store
        picked, done = picks(store.settings), store.dailies.results(today())
        is_done = not due and all(daily.key in done for daily in picked)
        return Row(
            _TODAY,
            "",
            "The same luck for everyone, new each day. The first try counts.",
            partial(_today_poster, picked, done, due),
            self._go_on_with_today,
            verb="open" if is_done else "play",
            note=", ".join(filter(None, [tally(picked, done), f"{due:,} due" * bool(due)])),
            details=lambda: [
                detail("Streak", plural(streak(store.dailies.days(), today()), "day"))
            ],
            is_list=True,
        )

    def _go_on_with_today(self) -> None:
        if tasks := self.session.to_do():
            self._launcher.take_up(tasks[0])
        else:
            self.visit("daily")

    def _game_row(self, entry: Entry, saved: Saved | None, due: int) -> Row:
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

    def _details(self, entry: Entry, saved: Saved | None) -> list[Line]:
        mode, options = self.session.mode(entry), self.session.options(entry)
        if mode is DAILY_TAB:
            return [
                detail(
                    "Today",
                    saved.summary
                    if saved
                    else self._daily_result(entry) or "to play; the first try counts",
                )
            ]
        if mode.kept is Kept.PROGRESS:
            due = self.session.due(entry)
            waiting = {"Due": due.by_deck, "New": mode.new_cards(options, due)}
            lines = [
                detail(label, "; ".join(f"{n:,} in {options.describe(name)}" for name, n in counts))
                for label, decks in waiting.items()
                if (counts := [(name, n) for name, n in decks.items() if n])
            ] or [detail("Due", "nothing")]
        elif mode.so_far and mode.opens_overview(options):
            lines = [detail("So far", mode.so_far(self.session.store.memories.of(entry.name)))]
        else:
            lines = [_leaders(self._table(entry, saved))]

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

    def _daily_result(self, entry: Entry) -> str:
        result = self.session.store.dailies.results(today()).get(Daily(entry).key)
        return (
            ", ".join(filter(None, [plural(result.score, "point"), result.reached]))
            if result
            else ""
        )

    def _table(self, entry: Entry, saved: Saved | None) -> ScoreTable:
        """That of the game that Enter opens."""
        options = entry.about().options(pairs_of(saved.slot)) if saved else None
        if not options and self.session.mode(entry) is not DAILY_TAB:
            options = self.session.options(entry).fitted(self.session.stage.frame.size)
        return ScoreTable(self.session.store, entry.name, options.variant if options else STANDARD)

    def keymap(self) -> Iterator[Binding]:
        entry = self._entry
        if entry and len(modes := entry.about().tabs) > 1:
            at = modes.index(self.session.mode(entry))
            for key, mode in (("left", modes[at - 1]), ("right", modes[(at + 1) % len(modes)])):
                yield Binding(key, partial(self._set_mode, entry, mode), "choose")
        is_daily = entry and self.session.mode(entry) is DAILY_TAB
        is_finished = entry and is_daily and self.row.verb == "play" and self._daily_result(entry)
        yield from self.picker.bindings("result" if is_finished else self.row.verb)
        if self.row.title == _TODAY or is_daily:
            yield Binding(
                "c", partial(self.visit, "daily"), "calendar" * (self.row.title == _TODAY)
            )
        elif entry and self.row.verb == "resume":
            yield Binding("n", partial(self._new, entry), "new")
        if entry:
            yield Binding("o", partial(self.visit, "options", entry), "options")
        studies = entry and self.session.mode(entry).kept is Kept.PROGRESS
        if entry and studies:
            yield Binding("g", partial(self._show_overview, entry), "progress")
        if entry and entry.about().options.file_option:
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
        self.session.choose_tab(entry, mode)
        self.opened()

    def _play(self, entry: Entry, saved: Saved | None) -> None:
        if self.session.mode(entry) is DAILY_TAB:
            self._launcher.open_daily(Daily(entry), today())
        elif not (saved and self._launcher.resume(saved)):
            self._launcher.launch(Slot(entry, self.session.options(entry)))

    def _new(self, entry: Entry) -> None:
        from arcade.engine.controls.dialog import confirm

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
        """A large window has a larger poster, and the scores under the list. A wide one, beside."""
        wide = USUAL_SCREEN.columns + _TOP_TEN_WIDTH
        usual = Size(_TOP_TEN_WIDTH + 2 + PREVIEW_WIDTH, USUAL_SCREEN.rows)
        if (large := grown(usual, terminal)) != usual:
            return Size(min(terminal.columns, large.columns + _MARGIN), max(large.rows, _TALLEST))
        columns = wide if terminal.columns >= wide else USUAL_SCREEN.columns
        return Size(columns, self._list_height + _LOGO_HEIGHT + 3)

    @property
    def _list_height(self) -> int:
        """With the groups apart."""
        return len(self.rows) + len({row.group for row in self.rows}) - 1

    def render(self, screen: Canvas) -> None:
        page = screen.rows(None, 1)[0].middle(screen.width, max(screen.height - 3, 22))
        is_large = page.width > USUAL_SCREEN.columns + _TOP_TEN_WIDTH
        _, left, right = page.columns(0, _TOP_TEN_WIDTH if is_large else LIST_WIDTH, None, gap=1)
        logo, games = left.rows(_LOGO_HEIGHT, None)
        logo.block(7, 0, _LOGO if screen.frame.unicode else _PLAIN_LOGO, "accent")
        self.draw_list(games)
        preview = right.rows(2, None if is_large else 20)[1]
        entry = self._entry
        if is_large:
            self._draw_scores(games.rows(self._list_height + 1, None)[1], entry)
        elif entry and preview.width > PREVIEW_WIDTH:
            narrow, aside = preview.columns(PREVIEW_WIDTH, None)
            preview = narrow if self._draw_scores(aside, entry) else preview
        self._draw_player(right.part(0, 1, preview.width - 1, 1))
        inside = preview.box(self.row.title)
        if is_large:  # What the poster cannot use is shared around it.
            scale = scale_for(inside.width, inside.height - 10)
            inside = inside.middle(POSTER.columns * scale, POSTER.rows * scale + 10)
        self.draw_preview(inside.rows(int(is_large), None)[1])
        if entry:
            self._draw_tabs(inside, entry)

    def _draw_player(self, canvas: Canvas) -> None:
        name = shorten(self.session.name, NAME_CELLS)
        words = "who is playing?" if name == NO_NAME else f"{name} is playing"
        line = [("P ", "accent bold"), (words, "muted")]
        x = canvas.width - line_width(line)
        canvas.on_click(x, 0, canvas.line(x, 0, line) - x, 1, "p")

    def _draw_tabs(self, canvas: Canvas, entry: Entry) -> None:
        modes, chosen = {m.title: m for m in entry.about().tabs}, self.session.mode(entry).title
        if len(tabs := [*modes]) == 1:
            return
        in_view = _tabs_in_view(tabs, chosen, canvas.width - 4)
        x = canvas.put(0, 0, "◂ " if in_view[0] == tabs[0] else "◂…", "muted")
        canvas.on_click(0, 0, x, 1, "left")
        for tab in in_view:
            look = (f"[{tab}]", "accent bold reverse") if tab == chosen else (f" {tab} ", "muted")
            start, x = x, canvas.put(x, 0, *look) + 1
            canvas.on_click(start, 0, x - start, 1, partial(self._set_mode, entry, modes[tab]))
        more = "▸" if in_view[-1] == tabs[-1] else "… ▸"
        canvas.on_click(x, 0, canvas.put(x, 0, more, "muted") - x + 1, 1, "right")

    def _draw_scores(self, canvas: Canvas, entry: Entry | None) -> bool:
        """Say whether there are any, and room for them."""
        if not entry or canvas.height < _LEAST_SCORES_HEIGHT:
            return False
        table = self._table(entry, self.session.saved_game(entry))
        if table.results:
            table.draw(canvas.rows(table.height + 2)[0].box(table.title))
        return bool(table.results)

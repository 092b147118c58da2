"""A day's games and their results, beside a calendar."""

from collections.abc import Callable, Container, Iterator
from datetime import date, timedelta
from functools import partial

from arcade.catalog import GAMES
from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.kit.text import plural, shorten, wrap
from arcade.play.about import POSTER
from arcade.shell.daily import (
    Daily,
    best_streak,
    dailies_of,
    picks,
    set_picked,
    streak,
    tally,
    today,
)
from arcade.shell.launcher import Launcher
from arcade.shell.screens.poster import draw_poster, scale_for
from arcade.shell.session import Session
from arcade.store.saves import Saved

WIDTH, HEIGHT = 35, 8
_DAY_WIDTH = WIDTH // 7


def month_before(day: date) -> date:
    """The last day of the month before."""
    return day.replace(day=1) - timedelta(1)


def month_after(day: date) -> date:
    """The first day of the month after."""
    return (day.replace(day=1) + timedelta(31)).replace(day=1)


def draw_calendar(
    canvas: Canvas, chosen: date, today: date, played: Container[str], go: Callable[[date], None]
) -> None:
    """The chosen day's month, with a tick for each day that has a finished game."""
    canvas.centre(0, f"{chosen:%B %Y}", "text bold")
    for x, arrow, day in ((2, "◂", month_before(chosen)), (WIDTH - 3, "▸", month_after(chosen))):
        if day <= today:
            canvas.put(x, 0, arrow, "muted")
            canvas.on_click(x - 1, 0, 3, 1, partial(go, day))
    for column, name in enumerate(("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")):
        canvas.put(column * _DAY_WIDTH + 1, 1, name, "muted")
    day = first = chosen.replace(day=1)
    while day.month == chosen.month:
        week, column = divmod(first.weekday() + day.day - 1, 7)
        cell = canvas.part(column * _DAY_WIDTH, 2 + week, _DAY_WIDTH, 1)
        if day == chosen:
            cell = cell.chosen()
            cell.put(0, 0, "[   ]", "text bold")
        style = "line" if day > today else "text bold underline" if day == today else "text"
        cell.right(3, 0, str(day.day), style)
        if day.isoformat() in played:
            cell.put(3, 0, "✓", "good bold")
        if day <= today:
            cell.on_click(0, 0, _DAY_WIDTH, 1, partial(go, day))
        day += timedelta(1)


_LIST_WIDTH, _TITLE_WIDTH, _MONTH_HEIGHT = 40, 23, 12


class DailyScreen(Scene):
    title = "Daily games"
    help = """
On each date, by your own calendar, everyone gets the same deal of each game. No network is needed.

Your first try counts, even if you give it up or delete it. A finished game opens on its result. You
may play it again from there, but that does not rank. A past day can be played as practice.

The streak is the number of days in a row on which you finished any daily game.

# Your picks
Space stars the games that you want to play each day. Today, in the menu, goes from one of them to
the next.
"""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dailies = [daily for entry in GAMES for daily in dailies_of(entry)]
        self._picker = Picker(len(self._dailies), self._play)
        self._day = self._today = date.fromisoformat(today())

    def opened(self) -> None:
        self.refresh()
        to_play = (daily for daily in self._picks if daily.key not in self._done)
        self._picker.go(self._dailies.index(next(to_play, self._dailies[0])))

    def uncovered(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        on_today, self._today = self._day == self._today, date.fromisoformat(today())
        self._go(self._today if on_today else self._day)

    def _go(self, day: date) -> None:
        self._day = min(day, self._today)
        store, self.subtitle = self._session.store, self._day.isoformat()
        self._picks, self._days = picks(store.settings), store.dailies.days()
        self._done = store.dailies.results(self.subtitle)
        self._tried = store.dailies.begun(self.subtitle)
        begun, day_text = self._session.in_progress(), self.subtitle
        slots = {daily.key: self._session.daily_slot(daily, day_text) for daily in self._dailies}
        saves = {key: self._session.saved_in(slot) for key, slot in slots.items()}
        self._saved = {key: saved if saved in begun else None for key, saved in saves.items()}
        self._tried -= {key for key, saved in saves.items() if saved}

    def _play(self, index: int) -> None:
        self.refresh()
        Launcher(self._session).open_daily(self._dailies[index], self._day.isoformat())

    def _toggle_pick(self, daily: Daily) -> None:
        set_picked(self._session.store.settings, daily, daily not in self._picks)
        self.refresh()

    def bindings(self) -> Iterator[Binding]:
        daily, day = self._dailies[self._picker.index], self._day
        yield Binding("pgup", partial(self._go, month_before(day)))
        yield Binding("pgdn", partial(self._go, month_after(day)))
        yield from self._picker.moves()
        yield Binding("left", partial(self._go, day - timedelta(1)), "day")
        yield Binding("right", partial(self._go, day + timedelta(1)), "day")
        verb = "result" if daily.key in self._done else "play" if day == self._today else "practise"
        verb = "resume" if self._saved[daily.key] else verb
        yield Binding("enter", partial(self._play, self._picker.index), verb)
        yield Binding("space", partial(self._toggle_pick, daily), "star")
        if day != self._today:
            yield Binding("t", partial(self._go, self._today), "today")

    def room(self, terminal: Size) -> Size:
        """With the chosen game's poster, if that fits at twice its size."""
        scale = scale_for(terminal.columns - _LIST_WIDTH - 5, terminal.rows - _MONTH_HEIGHT - 8)
        if scale == 1:
            return USUAL_SCREEN
        return Size(
            _LIST_WIDTH + 5 + scale * POSTER.columns, _MONTH_HEIGHT + 8 + scale * POSTER.rows
        )

    def draw(self, canvas: Canvas) -> None:
        daily = self._dailies[self._picker.index]
        left, right = canvas.part(0, 1, canvas.width, canvas.height - 1).columns(_LIST_WIDTH, None)
        right = right.columns(1, None)[1]
        month, details = right.rows(_MONTH_HEIGHT, None)
        if canvas.width > USUAL_SCREEN.columns:
            poster, below = right.rows(None, _MONTH_HEIGHT)
            draw_poster(poster.box(), daily.poster)
            month, details = below.columns(WIDTH + 4, None, gap=1)
        name = (
            "Today"
            if self._day == self._today
            else f"{self._day:%A} {self._day.day} {self._day:%B}"
        )
        inside = left.box(name)
        for index, row in self._picker.rows(inside):
            self._draw_row(row, self._dailies[index])
        self._draw_month(month.box("Calendar"))
        inside = details.box(shorten(daily.title, details.width - 6))
        about = self._standing(daily, self._saved[daily.key])
        pitch = daily.mode.pitch or daily.entry.pitch
        inside.block(0, 0, wrap(pitch, inside.width)[:2], "muted")
        inside.block(0, 3, wrap(about, inside.width)[:2])

    def _draw_row(self, row: Canvas, daily: Daily) -> None:
        row.put(0, 0, *(("★", "gold") if daily in self._picks else (" ", "text")))
        row.on_click(0, 0, 2, 1, partial(self._toggle_pick, daily))
        row.put(2, 0, shorten(daily.title, _TITLE_WIDTH))
        if result := self._done.get(daily.key):
            row.right(row.width, 0, f"✓ {result.score:,}", "good")
        elif self._saved[daily.key]:
            row.right(row.width, 0, "resume", "gold")
        elif daily.key in self._tried:
            row.right(row.width, 0, "tried", "muted")

    def _draw_month(self, canvas: Canvas) -> None:
        month = canvas.part(0, 0, WIDTH, HEIGHT)
        draw_calendar(month, self._day, self._today, self._days, self._go)
        now, best = streak(self._days, self._today.isoformat()), best_streak(self._days)
        for x, label, days in ((1, "Streak ", now), (19, "Best ", best)):
            figure = (plural(days, "day"), "gold bold")
            canvas.line(x, canvas.height - 1, [(label, "muted"), figure])

    def _standing(self, daily: Daily, saved: Saved | None) -> str:
        if saved:
            return f"In progress: {saved.summary}."
        if result := self._done.get(daily.key):
            notes = ", ".join(filter(None, [f"{result.score:,}", result.reached, result.mark]))
            return f"First try: {notes}. Another does not rank."
        if daily.key in self._tried:
            return "The first try is used up. Another does not rank."
        if self._day == self._today:
            return "Not played yet. The first try counts."
        return "Not played that day. It can be played as practice."

    def status(self) -> Line:
        label = "Starred " if self._picks else ""
        return [(label, "muted"), (tally(self._picks, self._done), "text bold")]


SCENE = DailyScreen

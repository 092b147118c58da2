"""One sitting at the arcade: the stage, the store, and what the player has chosen."""

import os
import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from arcade.catalog import GAMES, Entry, find
from arcade.engine.scene import SOUNDS, Preferences, default_preferences
from arcade.engine.stage import Stage
from arcade.engine.themes import THEMES
from arcade.kit import memory
from arcade.kit.errors import BadInput
from arcade.kit.memory import Due
from arcade.kit.text import clean, folded
from arcade.play.about import DAILY_TAB, Mode
from arcade.play.options import Options, pairs_of, seated_in, spell
from arcade.shell.daily import Daily, end_of, picks, today
from arcade.store.file.database import Database
from arcade.store.players import NO_NAME, Player
from arcade.store.saves import Saved
from arcade.store.store import Store

_FIRST_RETRY, _SLOWEST_RETRY = 0.1, 2.0  # seconds
_LAST_GAME = "last game"  # a setting


class RetrySaving:
    """Tries queued changes again, ever less often, and keeps a warning up until they are in."""

    def __init__(self, stage: Stage, database: Database) -> None:
        self._stage, self._database = stage, database
        self._pause = _FIRST_RETRY
        self._due: float | None = None

    def timeout(self) -> float | None:
        if not self._database.unsaved:
            return None
        return 0 if self._due is None else max(self._due - self._stage.clock(), 0)

    def run(self) -> None:
        now = self._stage.clock()
        if self._database.unsaved and self._due is not None and now >= self._due:
            self._database.retry()
            self._due, self._pause = None, min(2 * self._pause, _SLOWEST_RETRY)
        if not self._database.unsaved:
            self._due, self._pause = None, _FIRST_RETRY
        elif self._due is None:
            self._due = now + self._pause

    def warning(self) -> str:
        return "Not saved yet" if self._database.unsaved else ""


@lru_cache(maxsize=1)  # The loop asks before every frame.
def _next_turn(day: str, study_day: int) -> float:
    return min(end_of(day), memory.end_of(study_day))


class TurnOfTheDay:
    """Moves the screen on to the new day at midnight, and to study's new day later."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._days = stage, (today(), memory.today())

    def timeout(self) -> float | None:
        return max(_next_turn(*self._days) - time.time(), 0)

    def run(self) -> None:
        if self._days != (days := (today(), memory.today())):  # also when the clock is set back
            self._days = days
            for scene in self._stage.scenes:
                scene.refresh()

    def warning(self) -> str:
        return ""


def with_earlier_places(variant: str, played: Callable[[], Sequence[str]]) -> list[str]:
    """The variants that show as one with this one. The first stands for them all.

    A file that has gone is taken for the one of the same name that is still there, if just one is.
    """
    if not _paths(variant):
        return [variant]
    name = without_folders(pairs_of(variant))
    others = (other for other in played() if without_folders(pairs_of(other)) == name)
    alike = sorted({variant, *others})
    present = [other for other in alike if all(map(os.path.exists, _paths(other)))]
    gone = [other for other in alike if other not in present]
    if len(present) <= 1:
        return present + gone
    return [variant] if variant in present else gone


def _paths(variant: str) -> list[str]:
    return [text for text in pairs_of(variant).values() if _is_path(text)]


def without_folders(texts: Mapping[str, str]) -> dict[str, str]:
    return {name: os.path.basename(t) if _is_path(t) else t for name, t in texts.items()}


def _is_path(text: str) -> bool:
    return os.path.isabs(text) and bool(os.path.basename(text))


class Slot(NamedTuple):
    """A game as a player asks for it. Each slot has its own save."""

    entry: Entry
    options: Options
    seed: int | None = None
    daily: str = ""  # a date
    practice: bool = False  # whether that date is past
    rerun: int | None = None  # the seed of an earlier game; it was dealt, and not chosen

    @property
    def name(self) -> str:
        """As it is stored."""
        pairs = pairs_of(self.options.variant) | self.options.seating | self.options.picks
        if self.daily:
            pairs["daily"] = self.daily
        elif self.seed is not None:
            pairs["seed"] = str(self.seed)
        return spell(pairs | ({"practice": ""} if self.practice else {}))

    def is_named(self, name: str) -> bool:
        """Whether a stored name is this slot's. It may have an option of no effect."""
        pairs = pairs_of(name)
        options = type(self.options)(pairs)
        others = {key: text for key, text in pairs.items() if key not in options.texts}
        return pairs_of(options.variant) | options.picks | others == pairs_of(self.name)

    def command(self) -> str:
        """What to type for this game."""
        words = ["arcade", self.entry.name]
        for option, text in self.options.changed_rules:
            words += option.arguments(text)
        if self.seed is not None and not self.options.picks:
            words += ["--seed", str(self.seed)]
        return shlex.join(words)


class Session:
    def __init__(self, stage: Stage, store: Store, looks: Mapping[str, Any] = {}) -> None:
        """`looks` are preferences for this run only, whoever plays."""
        self.stage, self.store, self._looks = stage, store, looks
        store.scores = store.scores.joined(with_earlier_places)
        self.parting_words: list[str] = []  # printed once the terminal is given back
        self.last_opened = ""  # the name of a game
        self.options_changed: set[str] = set()  # games, since they were last played
        self.off_daily_tab: set[str] = set()  # games for which another tab has been chosen
        stage.chores += [RetrySaving(stage, store.database), TurnOfTheDay(stage)]
        self._apply_preferences()

    @property
    def name(self) -> str:
        return clean(self.store.players.current.name)

    @property
    def is_shared(self) -> bool:
        """Whether several people play here."""
        return len(self.store.players.all()) > 1

    def still_has_player(self) -> bool:
        """If another terminal has deleted them: say so, and go to the menu as someone else."""
        players, name = self.store.players, self.name
        if players.current_is_here():
            return True
        self.stage.clear_to_bottom()  # Still as them, so that nothing of theirs is saved.
        self.switch(players.last_chosen())
        self.stage.notify(f"{name} was deleted in another terminal. {self.name} is playing now.")
        self.stage.top.refresh()
        return False

    def switch(self, player: Player, *, remember: bool = False) -> None:
        """Let another player play; with `remember`, also from the next start on."""
        self.store.players.switch(player, remember=remember)
        self.options_changed.clear()
        self.off_daily_tab.clear()
        self._apply_preferences()

    def sit_down(self, names: Sequence[str], entry: Entry, mode: Mode) -> None:
        """Make players of a table's people, whose menus then open on it.

        A current player without a name gives way to the first of them.
        """
        players = self.store.players
        if self.name == NO_NAME and folded(NO_NAME) not in map(folded, names):
            if not any(players.holdings(players.current)) and not players.find(names[0]):
                players.rename(players.current, names[0])
            else:
                chosen = self.options(entry).texts
                self.switch(players.add(names[0]))
                self.remember(entry, chosen)
        host = players.current
        for name in names:
            players.switch(players.add(name))
            self.last_game = entry
            self.choose_tab(entry, mode)
        players.switch(host)

    @property
    def last_game(self) -> Entry:
        """The one that the player opened last."""
        return find(self.store.settings.get(_LAST_GAME, "")) or GAMES[0]

    @last_game.setter
    def last_game(self, entry: Entry) -> None:
        self.last_opened = entry.name
        if entry != self.last_game:
            self.store.settings.put(_LAST_GAME, entry.name)

    def _apply_preferences(self) -> None:
        defaults = default_preferences()._asdict()
        if self.store.settings.get("bell", False):  # as version 2 stored it
            defaults["sound"] = "bell"
        stored = {k: self.store.settings.get(k, v) for k, v in defaults.items()}
        preferences = Preferences(**stored)
        if preferences.theme not in THEMES or len(preferences.direction_keys) % 4:
            preferences = preferences._replace(theme=THEMES[0], direction_keys="")
        if preferences.sound not in SOUNDS:
            preferences = preferences._replace(sound=SOUNDS[0])
        self.stage.preferences = preferences._replace(**self._looks)

    def options(self, entry: Entry) -> Options:
        """What the game's options screen was last set to, less any value that makes no sense."""
        stored: dict[str, object] = self.store.settings.get(f"options.{entry.name}", {})
        kind, texts = entry.about().options, {}
        for option in kind.declared:
            with suppress(BadInput):
                texts[option.name] = option.read(str(stored.get(option.name, option.default)))
        return kind({name: texts[name] for name in texts.keys() - entry.about().set_in_overviews})

    def remember(self, entry: Entry, texts: Mapping[str, str]) -> None:
        """Change some of the options that the game has when it is started from the menu."""
        self.store.settings.update(f"options.{entry.name}", texts)

    def shelf(self, entry: Entry, mode: Mode) -> list[str]:
        """The player's files for a mode, by name, less any that have gone."""
        settings, scores = self.store.settings, self.store.scores.of(self.store.players.current.id)
        # Before there was a shelf, files were only in the scores and the options.
        earlier: list[Mapping[str, object]] = [*map(pairs_of, scores.variants(entry.name))]
        earlier.append(settings.get(f"options.{entry.name}", {}))
        paths = {str(texts.get(mode.overview_sets)): True for texts in earlier}
        paths |= settings.get(f"shelf.{entry.name}", {})
        present = (
            path for path in paths if paths[path] and _is_path(path) and os.path.isfile(path)
        )
        return sorted(present, key=lambda path: (os.path.basename(path).casefold(), path))

    def shelve(self, entry: Entry, path: str, is_on: bool) -> None:
        self.store.settings.update(f"shelf.{entry.name}", {path: is_on})

    def mode(self, entry: Entry) -> Mode:
        """The game's chosen tab."""
        about = entry.about()
        if about.opens_on_daily and entry.name not in self.off_daily_tab | self.options_changed:
            return DAILY_TAB
        return about.mode_of(self.options(entry))

    def choose_tab(self, entry: Entry, tab: Mode) -> None:
        if tab is DAILY_TAB:
            self.off_daily_tab.discard(entry.name)
            self.options_changed.discard(entry.name)
            return
        self.off_daily_tab.add(entry.name)
        if tab != self.mode(entry):
            self.remember(entry, tab.options)

    def daily_slot(self, daily: Daily, day: str) -> Slot:
        options = daily.entry.about().options(self.options(daily.entry).looks)
        slot = Slot(daily.entry, options.changed(pairs_of(daily.variant)), daily=day)
        # A try that was begun on its day may be finished after midnight.
        return slot._replace(practice=day != today() and not self.saved_in(slot))

    def due(self, entry: Entry) -> Due:
        memory = self.store.memories.of(entry.name)
        if due := memory.due():
            return due
        about = entry.about()
        count = about.study and entry.code(about.options(about.study.options)).count_due
        return count(memory) if count else Due(0, {})

    def to_do(self) -> list[Daily | Entry]:
        """What is left for today: the player's dailies, then each game with cards that are due."""
        done = self.store.dailies.results(today())
        dailies = (daily for daily in picks(self.store.settings) if daily.key not in done)
        return [*dailies, *(entry for entry in GAMES if self.due(entry).total)]

    def in_progress(self, entry: Entry | None = None, player: Player | None = None) -> list[Saved]:
        """A player's saves and their tables', newest first, less those only looked at."""
        saves = self._saves(entry, player)
        return [saved for saved in saves if not self.store.saves.is_untouched(saved.run)]

    def saved_game(self, entry: Entry) -> Saved | None:
        """The one to offer: the latest of the chosen mode, or of options that were just chosen."""
        if not (begun := self.in_progress(entry)):
            return None  # The menu then need not load this game to start.
        if entry.name in self.options_changed:
            slot = Slot(entry, self.options(entry))
            return next((saved for saved in begun if slot.is_named(saved.slot)), None)
        return self.saved_by_mode(entry).get(self.mode(entry).title)

    def saved_by_mode(self, entry: Entry) -> dict[str, Saved]:
        """The latest of each tab that has one, by its title."""

        def tab_of(slot: str) -> Mode:
            about = entry.about()
            if about.opens_on_daily and slot == spell({"daily": today()}):
                return DAILY_TAB
            return about.mode_of(about.options(pairs_of(slot)))

        return {tab_of(saved.slot).title: saved for saved in reversed(self.in_progress(entry))}

    def saved_in(self, slot: Slot) -> Saved | None:
        """Also one that was only looked at, so that looking again deals no other."""
        return next((s for s in self._saves(slot.entry) if slot.is_named(s.slot)), None)

    def _saves(self, entry: Entry | None, player: Player | None = None) -> list[Saved]:
        name = folded(player.name if player else self.name)
        saves = self.store.saves.all(player, lambda slot: name in map(folded, seated_in(slot)))
        return [saved for saved in saves if not entry or saved.game == entry.name]

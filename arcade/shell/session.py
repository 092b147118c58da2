"""One sitting at the arcade: the stage, the store, and what the player has chosen."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from arcade.catalog import Entry
from arcade.engine.preferences import Preferences, default_preferences
from arcade.engine.stage import Stage
from arcade.engine.themes import THEMES
from arcade.kit.errors import BadInput
from arcade.kit.text import clean
from arcade.play.options import Options, pairs_of
from arcade.shell.chores import RetrySaving, TurnOfTheDay
from arcade.shell.moved_files import with_earlier_places
from arcade.shell.request import Request
from arcade.store.players import Player
from arcade.store.saves import Saved
from arcade.store.store import Store


class Session:
    def __init__(self, stage: Stage, store: Store, looks: Mapping[str, Any] = {}) -> None:
        """`looks` are preferences for this run only, whoever plays."""
        self.stage, self.store, self._looks = stage, store, looks
        store.scores = store.scores.joined(with_earlier_places)
        self.parting_words: list[str] = []  # printed once the terminal is given back
        self.last_opened = ""  # the name of a game
        self.options_changed: set[str] = set()  # games, since they were last played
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
        while len(self.stage.scenes) > 1:  # Still as them, so that nothing of theirs is saved.
            self.stage.scenes.pop().closing()
        self.switch(players.last_chosen())
        self.stage.notify(f"{name} was deleted in another terminal. {self.name} is playing now.")
        self.stage.top.refresh()
        return False

    def switch(self, player: Player, *, remember: bool = False) -> None:
        """Let another player play; with `remember`, also from the next start on."""
        self.store.players.switch(player, remember=remember)
        self.options_changed.clear()
        self._apply_preferences()

    def _apply_preferences(self) -> None:
        defaults = default_preferences()._asdict()
        stored = {k: self.store.settings.get(k, v) for k, v in defaults.items()}
        preferences = Preferences(**stored)
        if preferences.theme not in THEMES or len(preferences.direction_keys) % 4:
            preferences = preferences._replace(theme=THEMES[0], direction_keys="")
        self.stage.preferences = preferences._replace(**self._looks)

    def options(self, entry: Entry) -> Options:
        """What the game's options screen was last set to, less any value that makes no sense."""
        stored: dict[str, object] = self.store.settings.get(f"options.{entry.name}", {})
        kind, texts = entry.about().options, {}
        for option in kind.declared:
            with suppress(BadInput):
                texts[option.name] = option.read(str(stored.get(option.name, option.default)))
        return kind(texts)

    def remember(self, entry: Entry, texts: Mapping[str, str]) -> None:
        """Change some of the options that the game has when it is started from the menu."""
        self.store.settings.update(f"options.{entry.name}", texts)

    def saved_game(self, entry: Entry) -> Saved | None:
        """The one to offer: the latest of the chosen mode, or of options that were just chosen."""
        if not self._saves_of(entry):
            return None  # The menu then need not load this game to start.
        if entry.name in self.options_changed:
            return self.saved_for(Request(entry, self.options(entry)))
        return self.saved_in_mode(entry, self.options(entry))

    def saved_in_mode(self, entry: Entry, options: Options) -> Saved | None:
        """The latest under the same tab as these options."""
        return self.saved_by_mode(entry).get(entry.about().mode_of(options))

    def saved_by_mode(self, entry: Entry) -> dict[str, Saved]:
        """The latest under each tab that has one."""
        return {
            entry.about().mode_of(entry.about().options(pairs_of(saved.slot))): saved
            for saved in reversed(self._saves_of(entry))
        }

    def saved_for(self, request: Request) -> Saved | None:
        """The game that this request would resume."""
        return next((s for s in self._saves_of(request.entry) if request.is_for(s.slot)), None)

    def _saves_of(self, entry: Entry) -> list[Saved]:
        return [saved for saved in self.store.saves.all() if saved.game == entry.name]

"""The files that a player has used, each with its own choices of how to read it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from arcade.kit.errors import BadInput
from arcade.play.file_options import FileOptions
from arcade.store.players import Settings

Some = TypeVar("Some", bound=FileOptions)

_KEPT = 100


class RecentFiles:
    """One list for all games, so that a file's encoding or sheet is chosen once."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def all(self) -> dict[str, Mapping[str, str]]:
        """Each path with its choices, the latest first."""
        stored: dict[str, object] = self._settings.get("files", {})
        return {path: texts for path, texts in stored.items() if isinstance(texts, dict)}

    def keep(self, options: FileOptions, *, choices: bool = True) -> None:
        """Put the options' file first; with `choices`, also note how they read it."""
        files = self.all()
        texts = {**files.pop(options.path, {}), **(options.file_choices if choices else {})}
        self._settings.put("files", dict([(options.path, texts), *files.items()][:_KEPT]))

    def options_for(self, path: str, options: Some) -> Some:
        """The same options with another file, to be read as it last was."""
        if path == options.path:
            return options
        stored, texts = self.all().get(path, {}), {options.file_option: path}
        for option in options.declared:
            if option.name in options.file_choices:
                texts[option.name] = option.default
                with suppress(BadInput):
                    texts[option.name] = option.read(str(stored.get(option.name, option.default)))
        return options.changed(texts)

"""A game's options, from the same declarations as its flags."""

from collections.abc import Callable, Iterator
from typing import Any

from arcade.catalog import Entry, screen
from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.kit.text import shorten
from arcade.play.file_options import FileOptions
from arcade.play.options import Option
from arcade.shell.launcher import GameHost
from arcade.shell.request import Request
from arcade.shell.screens.options import Form
from arcade.shell.session import Session
from arcade.store.players import NO_NAME


class OptionsScreen(Form):
    subtitle = "options"
    help = """
These options hold for the games that you start from the menu, until you change them.

Each set of rules has its own top ten and its own saved game, so trying another loses nothing.

Every option is also a flag: the command at the bottom starts the same kind of game.
"""

    def __init__(self, session: Session, entry: Entry) -> None:
        people = [each.name for each in session.store.players.all() if each.name != NO_NAME]
        super().__init__(session.options(entry), people)
        self.title, self._session, self._entry = entry.title, session, entry

    def offers(self, option: Option[Any]) -> bool:
        """How a file is read is chosen in its preview."""
        return not (
            isinstance(self.values, FileOptions) and option.name in self.values.file_choices
        )

    def opener(self, option: Option[Any]) -> Callable[[], None] | None:
        if not (isinstance(self.values, FileOptions) and option.name == self.values.file_option):
            return None
        return lambda: self.stage.push(screen("files")(self._session, self._entry, plays=False))

    def uncovered(self) -> None:
        self.values = self._session.options(self._entry)

    def changed(self, option: Option[Any]) -> None:
        self._session.remember(self._entry, {option.name: self.values.texts[option.name]})
        self._session.options_changed.add(self._entry.name)

    def bindings(self) -> Iterator[Binding]:
        yield Binding("p" if self.options else "enter p", self._play, "play")
        if self.values.texts != type(self.values)().texts:
            yield Binding("r", self._reset, "reset")

    def _reset(self) -> None:
        for option in self.values.declared:
            self.set(option, option.default)

    def _play(self) -> None:
        GameHost(self._session).launch(Request(self._entry, self.values), instead_of=self)

    def draw(self, canvas: Canvas) -> None:
        height = min(max(len(self.options), 3) + 8, 18)
        page = canvas.middle(66, height + 2)
        self.draw_form(page.part(0, 0, page.width, height), self.title)
        command = Request(self._entry, self.values).command()
        page.centre(height + 1, shorten(f"From the shell: {command}", page.width), "muted")


SCENE = OptionsScreen

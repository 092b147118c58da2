"""A game's options, from the same declarations as its flags."""

from collections.abc import Iterator

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.kit.text import shorten
from arcade.play.options import Option
from arcade.shell.form import Form
from arcade.shell.session import Request, Session


class OptionsScreen(Form):
    subtitle = "options"
    help = """
These options hold for the games that you start from the menu, until you change them.

Each set of rules has its own top ten and its own saved game, so trying another loses nothing.

Every option is also a flag: the command at the bottom starts the same kind of game.
"""

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(entry.about().options, session.options(entry))
        self.title, self._session, self._entry = entry.title, session, entry

    def changed(self, option: Option) -> None:
        self._session.remember(self._entry, self.values)
        self._session.set_anew.add(self._entry.name)

    def bindings(self) -> Iterator[Binding]:
        yield Binding("p" if self.options else "enter p", self._play, "play")
        if any(self.values[option.name] != option.default for option in self.options):
            yield Binding("r", self._reset, "reset")

    def _reset(self) -> None:
        for option in self.options:
            self.set(option, option.default)

    def _play(self) -> None:
        self._session.launch(Request(self._entry, self.values), instead_of=self)

    def draw(self, canvas: Canvas) -> None:
        height = min(max(len(self.options), 3) + 8, 18)
        page = canvas.middle(66, height + 2)
        self.draw_form(page.part(0, 0, page.width, height), self.title)
        command = Request(self._entry, self.values).command()
        page.centre(height + 1, shorten(f"From the shell: {command}", page.width), "muted")


SCENE = OptionsScreen

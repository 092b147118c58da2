"""A game's options, from the same declarations as its flags, in a form that the settings share."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.kit.text import clean, shorten, tail, width, wrap
from arcade.play.file_options import FileOptions
from arcade.play.options import Option, Options
from arcade.shell.files.browser import Browser
from arcade.shell.launcher import Launcher
from arcade.shell.session import Session, Slot
from arcade.store.players import NO_NAME

_VALUE_X = 18
_LONGEST_VALUE = 1000


class Form(Scene):
    def __init__(self, values: Options, people: Sequence[str] = ()) -> None:
        self.values = values
        self.options = [row for o in values.declared if self.offers(o) for row in o.rows(people)]
        self._picker = Picker(len(self.options), self._pick)
        self._editing: Option[Any] | None = None

    def offers(self, option: Option[Any]) -> bool:
        """Whether an option has a row."""
        return True

    def opener(self, option: Option[Any]) -> Callable[[], None] | None:
        """What opens the screen on which an option is chosen, if it has one."""
        return None

    def changed(self, option: Option[Any]) -> None:
        """A value is new. It holds from now on; there is nothing to confirm."""

    @property
    def _option(self) -> Option[Any]:
        return self._editing or self.options[self._picker.index]

    def keymap(self) -> Iterator[Binding]:
        if self.field:
            yield Binding("enter", self._accept, "accept")
            yield Binding("ctrl-u", partial(self._edit, ""), "clear")
            yield Binding("esc", self._stop_editing, "cancel")
            yield self.help_binding()
            return
        if self.options:
            yield from self._picker.moves()
            if self._option.has_effect(self.values):
                yield from self._changing_keys()
            else:
                yield Binding("enter space left right", partial(self._pick, self._picker.index))
        yield from super().keymap()

    def _changing_keys(self) -> Iterator[Binding]:
        if self._option.choices:
            yield Binding("left", partial(self._step, -1), "change")
            yield Binding("right", partial(self._step, 1), "change")
        label = "browse" if self.opener(self._option) else "type" if self._option.parse else ""
        yield Binding("enter space", partial(self._pick, self._picker.index), label)

    def _pick(self, _index: int) -> None:
        if not self._option.has_effect(self.values):
            self.refuse(f"This has an effect only {self._option.condition}.")
        elif open_screen := self.opener(self._option):
            open_screen()
        elif self._option.parse:
            self._edit(self._option.text_in(self.values))
        else:
            self._step(1)

    def _step(self, by: int) -> None:
        choices, text = self._option.choices_in(self.values), self._option.text_in(self.values)
        index = (choices.index(text) + by) % len(choices) if text in choices else 0
        self.set(self._option, choices[index])

    def _accept(self) -> None:
        assert self.field
        try:
            self.set(
                self._option, self._option.read(self.field.text.strip() or self._option.default)
            )
        except BadInput as problem:
            self.refuse(str(problem))
        else:
            self._stop_editing()

    def _edit(self, text: str) -> None:
        self._editing, self.field = self._option, TextField(_LONGEST_VALUE, text, suggested=True)

    def _stop_editing(self) -> None:
        self.field = self._editing = None

    def set(self, option: Option[Any], text: str) -> None:
        self.values = self.values.changed({option.name: option.written(self.values, text)})
        self.changed(option)

    def draw_form(self, canvas: Canvas, title: str) -> None:
        inside = canvas.box(title)
        if not self.options:
            inside.block(1, 1, wrap("This game has no options.", inside.width), "muted")
            return
        rows = inside.part(0, 1, inside.width, inside.height - 6)
        for index, row in self._picker.rows(rows):
            self._draw_row(row, self.options[index])
        if self.field:
            canvas.on_click(0, 0, canvas.width, canvas.height, "enter")
        inside.put(0, inside.height - 5, "─" * inside.width, "line")
        inside.block(1, inside.height - 4, wrap(self._option.help, inside.width - 2)[:4], "muted")

    def _draw_row(self, row: Canvas, option: Option[Any]) -> None:
        chosen, room = option is self._option, row.width - _VALUE_X - 2
        if not option.has_effect(self.values):
            row.put(0, 0, option.label, "muted" if chosen else "line")
            row.put(
                _VALUE_X,
                0,
                shorten(f"only {option.condition}", room),
                "muted" if chosen else "line",
            )
            return
        row.put(0, 0, option.label, "text bold" if chosen else "text")
        if chosen and self.field:
            self.field.draw(row, _VALUE_X, 0, room + 2)
            return
        text = option.text_in(self.values)
        shown = clean(option.show(text)) or "none"
        if width(shown) > room:
            shown = "…" + tail(shown, room - 1)
        usual = "text" if chosen else "muted"
        end = row.put(_VALUE_X, 0, shown, usual if text == option.default else "gold bold")
        if chosen and option.choices:
            for x, arrow, key in ((_VALUE_X - 2, "◂", "left"), (end + 1, "▸", "right")):
                row.put(x, 0, arrow)
                row.on_click(x - 1, 0, 3, 1, key)


class OptionsScreen(Form):
    subtitle = "options"
    help = """
These options hold for the games that you start from the menu, until you change them.

Each set of rules has its own top ten and its own saved game, so trying another loses nothing.

Every option is also a flag: the command at the bottom starts the same kind of game.
"""

    def __init__(self, session: Session, entry: Entry) -> None:
        people = [each.name for each in session.store.players.all() if each.name != NO_NAME]
        self.title, self._session, self._entry = entry.title, session, entry
        super().__init__(session.options(entry), people)

    def offers(self, option: Option[Any]) -> bool:
        """How a file is read is chosen in its preview, and a level on its map."""
        return option.name not in self._entry.about().set_in_overviews and not (
            isinstance(self.values, FileOptions) and option.name in self.values.file_choices
        )

    def opener(self, option: Option[Any]) -> Callable[[], None] | None:
        if not (isinstance(self.values, FileOptions) and option.name == self.values.file_option):
            return None
        return partial(Launcher(self._session).choose_file, self._entry, plays=False)

    def uncovered(self) -> None:
        self.values = self._session.options(self._entry)

    def changed(self, option: Option[Any]) -> None:
        self._session.remember(self._entry, {option.name: self.values.texts[option.name]})
        self._session.options_changed.add(self._entry.name)

    def bindings(self) -> Iterator[Binding]:
        if self.options and (option := self._option).metavar == "FILE" and not self.opener(option):
            yield Binding("f", self._browse, "browse", when=option.has_effect(self.values))
        yield Binding("p" if self.options else "enter p", self._play, "play")
        if self.values.texts != type(self.values)().texts:
            yield Binding("r", self._reset, "reset")

    def _browse(self) -> None:
        def choose(path: str) -> None:
            self.set(self._option, self._option.read(path))
            browser.close()

        self.stage.push(browser := Browser(self.title, self._option.help, choose))

    def _reset(self) -> None:
        for option in self.values.declared:
            self.set(option, option.default)

    def _play(self) -> None:
        Launcher(self._session).launch(Slot(self._entry, self.values), instead_of=self)

    def draw(self, canvas: Canvas) -> None:
        height = min(max(len(self.options), 3) + 8, 18)
        page = canvas.middle(66, height + 2)
        self.draw_form(page.part(0, 0, page.width, height), self.title)
        command = Slot(self._entry, self.values).command()
        page.centre(height + 1, shorten(f"From the shell: {command}", page.width), "muted")


SCENE = OptionsScreen

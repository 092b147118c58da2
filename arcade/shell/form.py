"""A list of options to change, for a game's options and for the settings."""

from collections.abc import Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.widgets.picker import Picker
from arcade.engine.widgets.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.kit.text import clean, tail, width, wrap
from arcade.play.options import Option

_VALUE_X = 18
_LONGEST_VALUE = 1000


class Form(Scene):
    def __init__(self, options: Sequence[Option], values: dict[str, str]) -> None:
        self.options, self.values = options, values
        self._picker = Picker(len(options), self._pick)
        self._editing: Option | None = None

    def changed(self, option: Option) -> None:
        """A value is new. It holds from now on; there is nothing to confirm."""

    @property
    def _option(self) -> Option:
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
            if self._option.choices:
                yield Binding("left", partial(self._step, -1), "change")
                yield Binding("right", partial(self._step, 1), "change")
            label = "type" if self._option.parse else ""
            yield Binding("enter space", partial(self._pick, self._picker.index), label)
        yield from super().keymap()

    def _pick(self, _index: int) -> None:
        if self._option.parse:
            self._edit(self.values[self._option.name])
        else:
            self._step(1)

    def _step(self, by: int) -> None:
        choices, value = self._option.choices, self.values[self._option.name]
        self.set(
            self._option,
            choices[(choices.index(value) + by) % len(choices) if value in choices else 0],
        )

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

    def set(self, option: Option, value: str) -> None:
        self.values[option.name] = value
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

    def _draw_row(self, row: Canvas, option: Option) -> None:
        label = option.label or option.name.replace("-", " ").capitalize()
        chosen, room = option is self._option, row.width - _VALUE_X - 2
        row.put(0, 0, label, "text bold" if chosen else "text")
        if chosen and self.field:
            self.field.draw(row, _VALUE_X, 0, room + 2)
            return
        value = self.values[option.name]
        shown = clean(value) or "none"
        if width(shown) > room:
            shown = "…" + tail(shown, room - 1)
        usual = "text" if chosen else "muted"
        end = row.put(_VALUE_X, 0, shown, usual if value == option.default else "gold bold")
        if chosen and option.choices:
            for x, arrow, key in ((_VALUE_X - 2, "◂", "left"), (end + 1, "▸", "right")):
                row.put(x, 0, arrow)
                row.on_click(x - 1, 0, 3, 1, key)

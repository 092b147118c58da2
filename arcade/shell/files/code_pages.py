"""Asks which old encoding reads a file rightly."""

from collections.abc import Callable, Iterator, Mapping

from arcade.engine.canvas import Canvas
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.kit.text import shorten
from arcade.tables.layout import CODE_PAGES

_NAME_CELLS = 32


class CodePageChoice(Scene):
    help = """
Older programs saved text in an encoding for each part of the world, and the file does not say
which. Each row shows some of its words as one encoding reads them; the likelier ones come first.

If none is right, open the file in the program that wrote it, and save it as UTF-8.
"""

    def __init__(
        self, over: Scene, samples: Mapping[str, str], chosen: Callable[[str], None]
    ) -> None:
        self.title, self.subtitle = over.title, over.subtitle
        self._samples, self._chosen = [*samples.items()], chosen
        self._picker = Picker(len(samples), self._pick)

    def bindings(self) -> Iterator[Binding]:
        yield from self._picker.bindings("select")

    def _pick(self, index: int) -> None:
        self.close()
        self._chosen(self._samples[index][0])

    def prompt(self) -> str:
        return "The file does not say how its letters were saved. Your choice is remembered."

    def draw(self, canvas: Canvas) -> None:
        page = canvas.middle(canvas.width - 4, min(len(self._samples) + 4, canvas.height - 1))
        inside = page.box("Which of these reads rightly?")
        for index, row in self._picker.rows(inside.rows(1, None, 1)[1]):
            name, sample = self._samples[index]
            chosen = index == self._picker.index
            row.put(
                0, 0, shorten(sample, row.width - _NAME_CELLS), "text bold" if chosen else "text"
            )
            label = f"{CODE_PAGES.get(name, 'Unicode')} ({name})"
            row.right(row.width, 0, label, "text" if chosen else "muted")

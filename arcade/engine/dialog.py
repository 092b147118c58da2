"""A question in a box, over the scene below."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.widgets.picker import Picker
from arcade.kit.text import wrap


class Answer(NamedTuple):
    label: str
    action: Callable[[], None] | None = None
    key: str = ""


class Dialog(Scene):
    overlay = True

    def __init__(self, title: str, answers: Sequence[Answer], text: str = "") -> None:
        self.title = title
        self._answers = answers
        self._width = 50 if text else 30
        self._text = [*wrap(text, self._width - 6), ""] if text else []
        self._picker = Picker(len(answers), self._answer)

    def keymap(self) -> Iterator[Binding]:
        yield from self._picker.bindings("select")
        for index, answer in enumerate(self._answers):
            if answer.key:
                yield Binding(answer.key, partial(self._answer, index))
        yield Binding("esc", self.close, "back")
        yield Binding("? f1", self.stage.scenes[self.stage.scenes.index(self) - 1].show_help)

    def _answer(self, index: int) -> None:
        self.close()
        if action := self._answers[index].action:
            action()

    def render(self, screen: Canvas) -> None:
        height = len(self._text) + len(self._answers) + 4
        inside = screen.middle(self._width, height).filled("panel").box(self.title, "accent")
        inside.block(1, 1, self._text)
        rows = inside.part(0, 1 + len(self._text), inside.width, len(self._answers))
        for index, row in self._picker.rows(rows):
            row.put(0, 0, self._answers[index].label)


def confirm(scene: Scene, title: str, text: str, yes: str, action: Callable[[], None]) -> None:
    """Ask before something that cannot be undone. The safe answer comes first."""
    scene.stage.push(
        Dialog(title, [Answer("No, keep it", key="n"), Answer(yes, action, "y")], text)
    )

"""A question in a box, over the scene below."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.kit.text import wrap

_CLEARANCE = 9  # columns


class Answer(NamedTuple):
    label: str
    action: Callable[[], None] | None = None
    key: str = ""


class Dialog(Scene):
    overlay = True

    def __init__(
        self,
        title: str,
        answers: Sequence[Answer],
        text: str = "",
        keep_clear: Callable[[Canvas], tuple[int, int]] | None = None,
    ) -> None:
        """`keep_clear` gives the column and row of a place that the box must stay away from."""
        self.title = title
        self._keep_clear = keep_clear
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
        yield Binding("? f1", self.stage.show_help)

    def _answer(self, index: int) -> None:
        self.close()
        if action := self._answers[index].action:
            action()

    def shows_footer(self, screen: Canvas) -> bool:
        return not self._keep_clear or self._keep_clear(screen)[1] < screen.height - 1

    def _place(self, screen: Canvas, height: int) -> Canvas:
        """The middle of the screen, or as near to it sideways as `keep_clear` allows."""
        left, top = (screen.width - self._width) // 2, (screen.height - height) // 2
        if self._keep_clear:
            column, row = self._keep_clear(screen)
            if top - 1 <= row <= top + height:
                rightward = max(left, column + 1 + _CLEARANCE)
                leftward = min(left, column - _CLEARANCE - self._width)
                left = rightward if column < screen.width // 2 else leftward
        return screen.part(left, top, self._width, height)

    def render(self, screen: Canvas) -> None:
        height = len(self._text) + len(self._answers) + 4
        inside = self._place(screen, height).filled("panel").box(self.title, "accent")
        inside.block(1, 1, self._text)
        rows = inside.part(0, 1 + len(self._text), inside.width, len(self._answers))
        for index, row in self._picker.rows(rows):
            row.put(0, 0, self._answers[index].label)


def confirm(scene: Scene, title: str, text: str, yes: str, action: Callable[[], None]) -> None:
    """Ask before something that cannot be undone. The safe answer comes first."""
    scene.stage.push(
        Dialog(title, [Answer("No, keep it", key="n"), Answer(yes, action, "y")], text)
    )

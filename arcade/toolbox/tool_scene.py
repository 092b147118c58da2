"""What the tools' screens share: one line of typing, examples, and work beside the loop."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import FRAME_SECONDS, Scene
from arcade.engine.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.kit.text import wrap
from arcade.play.coach import Coach

Question = TypeVar("Question")
Answer = TypeVar("Answer")

_QUICK_SECONDS = 0.015  # An answer this quick is drawn with its key, so nothing flickers.


class Worker(Coach[Question | None, Question, Answer]):
    """Answers the latest question beside the loop, and cancels the work on any earlier one."""

    def __init__(self, think: Callable[[Question], Answer]) -> None:
        super().__init__(lambda question: question, think, eager=True)

    def ask(self, question: Question | None) -> None:
        self.look_at(question)
        if self._job:
            self._job.join(_QUICK_SECONDS)
        self.collect()


class ToolScene(Scene):
    """A tool opens on its first example, which the first thing typed replaces."""

    field: TextField
    examples: ClassVar[Sequence[str]]
    limit: ClassVar[int]  # of the field, in cells
    workers: Sequence[Worker[Any, Any]] = ()
    _example = -1

    def opened(self) -> None:
        self.next_example()

    def closing(self) -> None:
        for worker in self.workers:
            worker.ask(None)

    def offer(self, text: str, *, suggested: bool = True) -> None:
        """Put text in the field, as if it had been typed."""
        self.field = TextField(self.limit, text, suggested=suggested)
        self.edited()

    def next_example(self) -> None:
        self._example = (self._example + 1) % len(self.examples)
        self.offer(self.examples[self._example])

    def keymap(self) -> Iterator[Binding]:
        yield from (binding for binding in self.bindings() if binding.when)
        yield Binding("tab", self.next_example, "example")
        yield Binding("ctrl-u", lambda: self.offer(""), "clear")
        yield Binding("esc", self.close, "back")
        yield self.help_binding()

    def pace(self) -> float | None:
        return FRAME_SECONDS if any(worker.thinking for worker in self.workers) else None

    def tick(self, seconds: float) -> None:
        for worker in self.workers:
            worker.collect()

    def draw_field(self, canvas: Canvas, title: str) -> None:
        """The field in a box, on the top three rows."""
        inside = canvas.part(0, 0, canvas.width, 3).box(title)
        self.field.draw(inside, 0, 0, inside.width)


def draw_note(canvas: Canvas, text: str, style: str = "muted") -> None:
    """A few words in the middle of a place that has nothing else to show."""
    lines = wrap(text, canvas.width - 2)
    for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(y, line, style)


def as_sentence(problem: BadInput) -> str:
    """The message with a capital letter, which the command line's "arcade: " does without."""
    text = str(problem)
    return text[0].upper() + text[1:]

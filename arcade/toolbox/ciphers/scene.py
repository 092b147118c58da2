"""The screen that shifts a text as it is typed."""

from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_uppercase

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.kit.text import head, wrap
from arcade.toolbox.ciphers.caesar import LETTERS, ROT13, shift_text
from arcade.toolbox.tool_scene import ToolScene
from arcade.widgets.charts import columns

from .caesar import SHARES, crack

_PITCH = 3  # columns for each letter of the alphabet


def _draw_bars(canvas: Canvas, y: int, values: Sequence[float], style: str) -> None:
    rows = columns(values, 3)
    canvas.block(1, y, (" ".join(bar * 2 for bar in row) for row in rows), style)


class CiphersScene(ToolScene):
    title = "Ciphers"
    examples = (
        "Meet me by the old oak tree at seven, and tell no one.",
        shift_text("Well done: you have cracked the secret message.", 7),
        shift_text("The treasure is under the third stone from the gate.", 19),
    )
    limit = 140
    help = """
Caesar's cipher moves each letter along the alphabet: with a shift of 1, HAL becomes IBM. A shift
of 13 is ROT13, which undoes itself. Only A to Z move.

# Cracking
English has many an E and T, and hardly a Q or Z. Shift a secret text until the bars of its
letters look like those of English, and it can be read.

Enter does that for you, and weighs pairs of letters too. It needs a few words to be sure. Tab
brings up secrets to try it on.

In a shell: arcade rot13, or arcade caesar with --shift N or --crack
"""

    def __init__(self) -> None:
        self.shift = ROT13

    @property
    def result(self) -> str:
        return shift_text(self.field.text, self.shift)

    def bindings(self) -> Iterator[Binding]:
        yield Binding("up wheel-up", partial(self._set, self.shift - 1), "shift")
        yield Binding("down wheel-down", partial(self._set, self.shift + 1), "shift")
        yield Binding("pgup pgdn", self._swap, "swap")
        yield Binding("enter", self._crack, "crack")

    def _set(self, shift: int) -> None:
        self.shift = shift % LETTERS

    def _swap(self) -> None:
        """The result becomes the text, and the shift the one that undoes it."""
        self.offer(self.result)
        self._set(-self.shift)

    def _crack(self) -> None:
        places = crack(self.field.text.encode())
        if places is None:
            self.refuse("Type some letters to crack.")
            return
        if places:
            self._set(-places)
            self.say(f"Most likely it was shifted by {places}. Another {self.shift} undoes that.")
        else:
            self.say("There is nothing to crack: the text looks like plain English.")

    def status(self) -> Line:
        name = [("ROT13  ", "gold")] if self.shift == ROT13 else []
        return [*name, ("Shift ", "muted"), (str(self.shift), "text bold")]

    def prompt(self) -> str:
        return "Type a message to hide it, or a secret to crack it."

    def draw(self, canvas: Canvas) -> None:
        self.draw_field(canvas, "Text")
        self._draw_alphabets(canvas.part(0, 3, 80, 3))
        result = canvas.part(0, 7, 80, 4).box(f"Shifted by {self.shift}")
        lines = wrap(self.result, result.width)
        if len(lines) > result.height:  # Long words have left gaps: break them instead.
            first = head(self.result, result.width)
            lines = [first, self.result[len(first) :]]
        result.block(0, 0, lines, "gold bold")
        self._draw_frequencies(canvas.part(0, 11, 80, 9))

    def _draw_alphabets(self, canvas: Canvas) -> None:
        """Each letter over the one it becomes; an arrow joins those that the text has."""
        used = set(self.field.text.upper())
        for place, letter in enumerate(ascii_uppercase):
            x = 2 + _PITCH * place
            styles = ("text bold", "gold bold") if letter in used else ("muted", "muted")
            canvas.put(x, 0, letter, styles[0])
            canvas.put(x, 1, "↓" if letter in used else "", "muted")
            canvas.put(x, 2, shift_text(letter, self.shift), styles[1])
            # A click on a letter makes it the one that A becomes.
            canvas.on_click(x - 1, 0, _PITCH, 2, partial(self._set, place))
            canvas.on_click(x - 1, 2, _PITCH, 1, partial(self._set, place + self.shift))

    def _draw_frequencies(self, canvas: Canvas) -> None:
        canvas.box("Letters of the result")
        canvas.put(2, 8, " Letters of English ", "accent bold")
        chart, result = canvas.part(1, 1, 78, 7), self.result.upper()
        _draw_bars(chart, 0, [result.count(letter) for letter in ascii_uppercase], "gold")
        chart.put(1, 3, "  ".join(ascii_uppercase))
        _draw_bars(chart, 4, SHARES, "accent")


SCENE = CiphersScene

"""The screen that mirrors a text as it is typed."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.engine.controls.lists import Pager
from arcade.engine.keys import Binding
from arcade.kit.letters import capitals
from arcade.kit.text import plural, shorten, width
from arcade.toolbox.palindromes.mirror import (
    completion,
    is_palindrome,
    letters_of,
    longest_palindrome,
)
from arcade.toolbox.palindromes.tiles import draw_tiles, small_rows, tiles_fit
from arcade.toolbox.tool_scene import ToolScene, draw_note

_ROW_WIDTH = 74


class PalindromesScene(ToolScene):
    title = "Palindromes"
    examples = (
        "Never odd or even",
        "Was it a car or a cat?",
        "A man, a plan, a canal: Panama!",
        "Ésope reste ici et se repose",
    )
    limit = 300
    help = """
A palindrome reads the same from both ends. Only letters count: not spaces, digits or
punctuation, and not case or accents.

The upper row is your text and the lower row is your text backwards. A cross stands wherever they
differ.

# Making one
Enter adds the fewest letters that turn the text into a palindrome. Finding words in them is up
to you.

In a shell: arcade palindrome Never odd or even
"""

    def __init__(self) -> None:
        self.letters = ""
        self._inside = self._missing = ""
        self._rows = Pager([])

    def edited(self) -> None:
        self.letters = letters_of(self.field.text)
        self._inside, self._missing = longest_palindrome(self.letters), completion(self.letters)
        self._rows = Pager(small_rows(self.letters, _ROW_WIDTH))

    def bindings(self) -> Iterator[Binding]:
        yield from self._rows.bindings()
        if self._missing:
            yield Binding("enter", self._complete, "complete")

    def _complete(self) -> None:
        text = f"{self.field.text.rstrip()} {self._missing}"
        if width(text) > self.limit:
            self.refuse(f"That would be longer than the {self.limit} characters that fit.")
        else:
            self.offer(text, suggested=False)

    def status(self) -> Line:
        return [(plural(len(self.letters), "letter"), "muted")]

    def prompt(self) -> str:
        return "Type anything. Only letters count, and case and accents do not."

    def draw(self, canvas: Canvas) -> None:
        self.draw_field(canvas, "Text")
        mirror = canvas.part(0, 3, 80, 13).box("Forwards and backwards")
        if self.letters:
            self._draw_mirror(mirror)
            self._draw_verdict(canvas.part(1, 16, 78, 4))
        else:
            draw_note(mirror, "No letters yet")

    def _draw_mirror(self, canvas: Canvas) -> None:
        lines = self._rows.lines
        if tiles_fit(self.letters, canvas.width):
            draw_tiles(canvas, self.letters)
        elif len(lines) > canvas.height:
            self._rows.draw(canvas)
        else:
            self._rows.draw(canvas.middle(line_width(lines[0]), len(lines)))

    def _draw_verdict(self, canvas: Canvas) -> None:
        if is_palindrome(self.letters):
            canvas.centre(1, "✓ A PALINDROME", "good bold")
            return
        canvas.centre(0, "✗ NOT A PALINDROME", "danger bold")
        facts = [("To make it one, add ", self._missing)]
        if len(self._inside) > 2:
            facts.append(("The longest inside it is ", self._inside))
        for y, (label, letters) in enumerate(facts, 1):
            canvas.centre_line(y, [(label, "muted"), (shorten(capitals(letters), 50), "gold bold")])


SCENE = PalindromesScene

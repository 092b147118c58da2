"""The screen that tests a number as it is typed."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.controls.lists import Pager
from arcade.engine.keys import Binding
from arcade.kit.errors import BadInput
from arcade.kit.text import plural, wrap
from arcade.toolbox.primes.primality import is_prime, nearest_prime
from arcade.toolbox.tool_scene import ToolScene, Worker, as_sentence, draw_note
from arcade.widgets.charts import big_text

from .primality import MOST_DIGITS, Verdict, abridged, judge, parse, trial_divisions, trial_ending

_BIG_DIGITS = 19  # as many as the big figures have room for
_MOST_SEARCHED_DIGITS = 100  # past this the next prime can take seconds to find
_ACROSS, _DOWN = 10, 7
_TRACE_WIDTH = 30


def _primes_in(numbers: range) -> frozenset[int]:
    return frozenset(filter(is_prime, numbers))


def _neighbours(number: int) -> range:
    """Whole tens, with the number's own in the middle."""
    first = max(number // _ACROSS - _DOWN // 2, 0) * _ACROSS
    return range(first, first + _ACROSS * _DOWN)


def _trace(number: int) -> list[Line]:
    lines: list[Line] = []
    for divisor, quotient, remainder in trial_divisions(number):
        left = (f" leaves {remainder}", "muted") if remainder else (" exactly", "gold bold")
        result = f" = {quotient:>{len(str(number // 2))}}" if number < 10**10 else ""
        lines.append([(f"÷ {divisor:>3}", "text bold"), (result, "text"), left])
    return [*([(row, "accent")] for row in wrap(trial_ending(number), _TRACE_WIDTH)), *lines]


def _reason(verdict: Verdict) -> str:
    if verdict.factor:
        return f"{abridged(verdict.factor, 30)} × {abridged(verdict.number // verdict.factor, 30)}"
    if verdict.number < 2:
        return "The primes start at 2."
    if not verdict.prime:
        return "That is certain, though no factor is cheap to find."
    if verdict.proven:
        return "Only 1 and itself divide it."
    return "It passes the Baillie-PSW test, which no number is known to fool."


class PrimesScene(ToolScene):
    title = "Primes"
    examples = tuple(map(str, (701, 561, 2**32 + 1, 2**61 - 1, 2**127 - 1, 10**999 + 7)))
    limit = MOST_DIGITS + 1  # with a sign, or the digit that shows the limit
    help = """
A prime is a whole number above 1 that only 1 and itself divide. Type or paste any number of up
to 1,000 digits. Enter goes on to the next prime, and Ctrl-P back to the one before.

# How sure is it?
"Not prime" is always certain. Up to 24 digits so is "prime", by the Miller-Rabin test. Longer
numbers get the Baillie-PSW test and are called "probably prime": nobody has found one that
fools it.

# Trial division
The way to do it by hand: divide by each prime up to the square root. The first hundred are
shown; PgUp, PgDn and the wheel scroll them.

In a shell: arcade isprime 701 --trace
"""

    def __init__(self) -> None:
        self.number: int | None = None
        self._problem = ""
        self._divisions = Pager([])
        self._verdict, self._primes = Worker(judge), Worker(_primes_in)
        self.workers = [self._verdict, self._primes]

    def edited(self) -> None:
        try:
            self.number = parse(self.field.text)
        except BadInput as problem:
            self.number = None
            self._problem = as_sentence(problem) if self.field.text else "Type a whole number."
        self._verdict.ask(self.number)
        self._primes.ask(None if self.number is None else _neighbours(self.number))
        self._divisions = Pager([] if self.number is None else _trace(self.number))

    def bindings(self) -> Iterator[Binding]:
        if self.number is None:
            return
        yield Binding("up", partial(self._go, self.number - 1), "by one")
        yield Binding("down", partial(self._go, self.number + 1), "by one")
        yield Binding("enter ctrl-n", partial(self._seek, self.number, 1), "next prime")
        yield Binding("ctrl-p", partial(self._seek, self.number, -1))
        for scroll in self._divisions.bindings():  # The arrows are taken.
            yield Binding(scroll.keys.split()[-1], scroll.action)

    def _go(self, number: int) -> None:
        if abs(number) < 10**MOST_DIGITS:
            self.offer(str(number))

    def _seek(self, number: int, step: int) -> None:
        if number >= 10**_MOST_SEARCHED_DIGITS:
            self.refuse(f"Past {_MOST_SEARCHED_DIGITS} digits that search would take too long.")
        elif prime := nearest_prime(number, step):
            self._go(prime)
        else:
            self.refuse("No prime is smaller than 2.")

    def status(self) -> Line:
        if self.number is None:
            return []
        return [(plural(len(str(abs(self.number))), "digit"), "muted")]

    def prompt(self) -> str:
        return f"Type or paste a number of up to {MOST_DIGITS:,} digits."

    def draw(self, canvas: Canvas) -> None:
        self.draw_field(canvas, "Number")
        answer = canvas.part(1, 4, 78, 6)
        self._divisions.draw(canvas.part(0, 11, _TRACE_WIDTH + 6, 9).box("Trial division"))
        neighbours = canvas.part(36, 11, 44, 9).box("Primes nearby")
        if self.number is None:
            draw_note(answer, self._problem, "text")
        else:
            self._draw_answer(answer, self.number)
            self._draw_neighbours(neighbours, self.number)

    def _draw_answer(self, canvas: Canvas, number: int) -> None:
        digits = abridged(number, canvas.width - 6)
        rows = big_text(digits, canvas) if len(digits) <= _BIG_DIGITS else ["", digits]
        for y, row in enumerate(rows):
            canvas.centre(y, row, "gold bold")
        if verdict := self._verdict.advice:
            mark, style = ("✓", "good bold") if verdict.prime else ("✗", "danger bold")
            canvas.centre(4, f"{mark} {verdict.words.upper()}", style)
            canvas.centre(5, _reason(verdict))
        else:
            canvas.centre(4, "Testing…", "muted")

    def _draw_neighbours(self, canvas: Canvas, number: int) -> None:
        """Primes are underlined. Long numbers show only their last digits."""
        if (primes := self._primes.advice) is None:
            draw_note(canvas, "Testing…")
            return
        for place, neighbour in enumerate(_neighbours(number)):
            y, column = divmod(place, _ACROSS)
            digits = str(neighbour) if neighbour < 1000 else f"…{neighbour % 100:02}"
            style = "good bold underline" if neighbour in primes else "muted"
            if neighbour == number:
                style = f"text bold{' underline' if neighbour in primes else ''} on select"
            canvas.right(4 * column + 3, y, digits, style)
            canvas.on_click(4 * column, y, 4, 1, partial(self._go, neighbour))


SCENE = PrimesScene

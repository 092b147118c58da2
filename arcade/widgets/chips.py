"""What a betting table has besides cards: the bet, the chips and the choices."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Size
from arcade.engine.keys import Binding
from arcade.kit.chips import BETS, affordable
from arcade.widgets.charts import big_text

SIDE = Size(24, 7)  # of the deck, and of the score under it

_MARKS = {1: ("✓", "good bold"), 0: ("=", "text"), -1: ("✗", "danger bold")}


class BetPicker:
    """The next bet. It stays as it was set, but is never more than the chips can cover."""

    def __init__(self, bet: int) -> None:
        self.wanted = bet or BETS[0]

    def bet(self, chips: int) -> int:
        return max(affordable(min(chips, self.wanted)), default=BETS[0])

    def bindings(self, chips: int, label: str, *, when: bool) -> Iterator[Binding]:
        bet = self.bet(chips)
        yield Binding("left down wheel-down", partial(self._set, bet - BETS.step), label, when=when)
        yield Binding("right up wheel-up", partial(self._set, bet + BETS.step), label, when=when)
        by_digit = f"{label} {BETS[0]}-{BETS[-1]}"
        for digit, amount in zip("1234567890", BETS, strict=True):
            yield Binding(digit, partial(self._set, amount), when=when, help=by_digit)

    def follow(self, bet: int, chips: int) -> None:
        """Show a bet that was placed from so many chips, even if not through this picker."""
        if bet and bet != self.bet(chips):
            self._set(bet)

    def _set(self, bet: int) -> None:
        self.wanted = max(min(bet, BETS[-1]), BETS[0])

    def draw(self, canvas: Canvas, x: int, y: int, chips: int) -> None:
        x = canvas.put(x, y, "Bet ", "muted")
        for bet in affordable(chips):
            if bet == self.bet(chips):
                canvas.focus(x, y)
                end = canvas.put(x, y, f"[{bet}]", "gold bold reverse")
            else:
                end = canvas.put(x, y, f" {bet} ")
            canvas.on_click(x, y, end - x, 1, partial(self._set, bet))
            x = end


def draw_buttons(canvas: Canvas, y: int, bindings: Iterable[Binding]) -> None:
    """A row of the choices that there are now, in the middle, to read or to click."""
    choices = [binding for binding in bindings if binding.when and binding.label]
    keys = [choice.keys.split()[0] for choice in choices]
    labels = [choice.label.capitalize() for choice in choices]
    cells = len("".join(keys + labels)) + 3 * len(keys)
    gap = min(2, (canvas.width - cells) // max(len(keys) - 1, 1))
    x = (canvas.width - cells - gap * (len(keys) - 1)) // 2
    for key, label in zip(keys, labels, strict=True):
        pieces = [(f" {key.title()} ", "accent bold on panel"), (f"{label} ", "text on panel")]
        end = canvas.line(x, y, pieces)
        canvas.on_click(x, y, end - x, 1, key)
        x = end + gap


def draw_score(
    canvas: Canvas, label: str, score: int, outcomes: Sequence[int], rounds: int
) -> None:
    """A large number, over a mark for each round: won, level or lost by the sign of its outcome."""
    canvas.centre(0, label, "muted")
    for y, row in enumerate(big_text(f"{score:,}", canvas), 1):
        canvas.centre(y, row, "gold")
    marks = [_MARKS[(outcome > 0) - (outcome < 0)] for outcome in outcomes]
    marks += [("·", "muted")] * (rounds - len(marks))
    across = -(-rounds // 2)
    gap = 1 + (2 * across <= canvas.width)
    left = (canvas.width - gap * (across - 1) - 1) // 2
    for index, mark in enumerate(marks):
        canvas.put(left + gap * (index % across), 5 + index // across, *mark)


def gain_style(gain: float) -> str:
    return "good bold" if gain > 0 else "danger bold" if gain < 0 else "text bold"

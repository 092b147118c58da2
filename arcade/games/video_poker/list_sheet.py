"""The short list on the screen, with the player's own error rate on each line."""

from arcade.engine.canvas import Canvas, Size
from arcade.families.drills.rules import TRIES, TRIES_KEPT, History
from arcade.families.drills.sheet import Sheet, error_mark, weak_spots_in
from arcade.kit.cards import Cards, labels
from arcade.kit.memory import Memory
from arcade.kit.text import wrap
from arcade.play.game_scene import WeakSpots
from arcade.widgets.cards import with_red_cards

from .holds import LIST, listed_hold, measured, title_of
from .options import VideoPokerOptions

_EXAMPLE_X, _EXAMPLE_WIDTH = 35, 16


class ListSheet(Sheet):
    title, subtitle = "Video poker", "holds"
    help = f"""
Go down the list, and hold the first thing that your cards make. The mark is at the line for the
hand on the table.

# The words
High cards are J, Q, K and A, and a high pair is two of one of them. An open straight is four in a
row that a card at either end completes. Of three or more high cards, none two of a suit, keep the
lowest two, which make more straights.

# Your record
At the right is how often you missed each line in your last {TRIES_KEPT} tries, at the table and in
drills; ✓ if never. Daily and seeded games do not count.

# What it gives away
The figures compare the list with the exact best hold, over all 2,598,960 deals. Where your cards
are one of the exceptions, the coach says so.
"""

    def __init__(self, table: str, history: History, dealt: Cards) -> None:
        self._table, self._history = table, history
        self._marked = title_of(listed_hold(dealt)) if dealt else ""

    def _words(self, width: int) -> list[str]:
        return wrap(measured(self._table).in_words(), width - 4)

    def height_for(self, most: Size) -> int:
        return min(len(LIST) + len(self._words(most.columns)) + 2, most.rows)

    def prompt(self) -> str:
        return "High cards are J, Q, K and A. An open straight can be filled at either end."

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.box(f"Hold the first you have, at {self._table}")
        has_examples = inside.width >= _EXAMPLE_X + _EXAMPLE_WIDTH + 5
        canvas.right(canvas.width - 2, canvas.height - 1, " your misses ", "muted")
        for y, (title, example, _) in enumerate(LIST):
            row = inside.part(0, y, inside.width, 1)
            if title == self._marked:
                row = row.chosen()
                row.put(0, 0, "▸", "text bold")
            row.right(3, 0, str(y + 1), "muted")
            row.put(4, 0, title)
            if has_examples:
                row.line(_EXAMPLE_X, 0, with_red_cards(labels(example.split()), "muted"))
            row.right(row.width, 0, *error_mark(self._history.get(title, "")))
        words = self._words(canvas.width)[: inside.height - len(LIST)]
        inside.block(0, len(LIST), words, "gold")


def weak_spots(options: VideoPokerOptions, memory: Memory) -> WeakSpots:
    history = memory.read(TRIES)
    return weak_spots_in(history, ListSheet(options.pay_table, history, ()))

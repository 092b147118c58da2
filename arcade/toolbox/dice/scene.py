"""The dice roller's screen."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.scene import FRAME_SECONDS
from arcade.kit.chance import Chance, fresh_seed
from arcade.kit.errors import BadInput
from arcade.kit.text import plural, shorten
from arcade.toolbox.dice.notation import Groups, parse
from arcade.toolbox.dice.odds import decimal, is_countable, odds_of, percent
from arcade.toolbox.dice.pictures import Shown, draw_chart, draw_dice
from arcade.toolbox.dice.rolls import Roll, grand_total, roll
from arcade.toolbox.tool_scene import ToolScene, Worker, as_sentence, draw_note
from arcade.widgets.cards import draw_table
from arcade.widgets.charts import big_text

_TUMBLE_SECONDS = 0.3
_REMEMBERED = 200
_MOST_SHOWN = 60  # more than the table has room for


class Throw(NamedTuple):
    typed: str
    rolls: tuple[Roll, ...]
    total: int


class DiceScene(ToolScene):
    title = "Dice roller"
    examples = ("3d6", "4d6kh3", "d20", "2d20kh1", "2d6+3", "d%", "2d18 1d37 1d3", "20d6")
    limit = 60
    help = """
Type some dice and press Enter. The chart shows the exact odds of every total, and marks yours.

# Writing dice
  3d8        three eight-sided dice
  d6 or 6    one die; d% has a hundred sides
  2d6+3      add to the total, or take with -
  4d6kh3     keep the highest three
  2d20kl1    keep the lowest one
  4d6dl1     drop the lowest; dh, the highest
  1d20-1d4   take dice from the total
  2d18 1d3   several kinds, with a grand total

# History
Up and down bring back earlier rolls, and Enter throws the same dice again.

In a shell: arcade roll 4d6kh3 --odds
"""

    def __init__(self) -> None:
        self.groups: Groups = ()
        self.history: deque[Throw] = deque(maxlen=_REMEMBERED)  # the newest first
        self.chosen: int | None = None  # which throw lies on the table
        self._problem = ""
        self._seed, self._throws = fresh_seed(), 0
        self._tumbling = 0.0  # seconds to go
        self._odds = Worker(odds_of)
        self.workers = [self._odds]

    @property
    def throw(self) -> Throw | None:
        """The throw on the table, once it has come to rest."""
        return None if self.chosen is None or self._tumbling else self.history[self.chosen]

    def edited(self) -> None:
        self.chosen, self._tumbling = None, 0.0
        try:
            self.groups = parse(self.field.text)
        except BadInput as problem:
            self.groups, self._problem = (), as_sentence(problem)
        self._odds.ask(self.groups if self.groups and is_countable(self.groups) else None)

    def bindings(self) -> Iterator[Binding]:
        yield Binding("enter", self._roll, "roll")
        if self.history:
            place = -1 if self.chosen is None else self.chosen
            yield Binding("up wheel-up", partial(self._recall, place - 1), "history")
            yield Binding("down wheel-down", partial(self._recall, place + 1), "history")

    def _roll(self) -> None:
        if not self.groups:
            self.refuse("Type some dice first, such as 2d6.")
            return
        self._throws += 1
        rolls = roll(self.groups, Chance(self._seed, "roll", self._throws))
        self.history.appendleft(Throw(self.field.text, rolls, grand_total(rolls)))
        self._recall(0)
        self._tumbling = _TUMBLE_SECONDS if self.stage.preferences.animations else 0.0

    def _recall(self, place: int) -> None:
        place = max(min(place, len(self.history) - 1), 0)
        self.offer(self.history[place].typed)
        self.chosen = place

    def before_input(self) -> None:
        super().before_input()
        self._tumbling = 0.0

    def pace(self) -> float | None:
        return FRAME_SECONDS if self._tumbling else super().pace()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._tumbling = max(self._tumbling - seconds, 0.0)

    def status(self) -> Line:
        return [(plural(self._throws, "roll"), "muted")] if self._throws else []

    def prompt(self) -> str:
        if (throw := self.throw) and (odds := self._odds.advice):
            exactly = percent(odds.exactly(throw.total))
            more = percent(odds.at_least(throw.total))
            return f"{exactly} of rolls make {throw.total}, and {more} make at least that."
        return "Type any dice, such as 2d8+1, and press Enter." if self.chosen is None else ""

    def draw(self, canvas: Canvas) -> None:
        self.draw_field(canvas, "Dice")
        self._draw_table(draw_table(canvas.part(0, 3, 80, 7)))
        self._draw_odds(canvas.part(0, 10, 56, 10))
        self._draw_history(canvas.part(56, 10, 24, 10).box("History"))

    def _draw_table(self, table: Canvas) -> None:
        if not self.groups:
            draw_note(table, self._problem, "text")
            return
        table.on_click(0, 0, table.width, table.height, "enter")
        dice = [*islice(self._dice(), _MOST_SHOWN)]
        draw_dice(table.part(0, 0, 59, 5), dice, sum(group.dice for group in self.groups))
        total = table.part(60, 0, 16, 5)
        if self.throw:
            for y, row in enumerate(big_text(str(self.throw.total), total), 1):
                total.centre(y, row, "gold bold")
            if modifier := sum(group.modifier for group in self.groups):
                total.centre(4, f"with {modifier:+}", "muted")
        elif not self._tumbling:
            total.centre_line(2, [("Enter", "gold bold"), (" rolls", "text")])

    def _dice(self) -> Iterator[Shown]:
        if self.throw:
            for rolled in self.throw.rolls:
                sides, sign = rolled.group.sides, rolled.group.sign
                yield from (Shown(sides, face, kept, sign) for face, kept in rolled.dice)
            return
        blur = Chance(self._seed, "tumble", self._throws, round(self._tumbling * 15))
        for group in self.groups:
            for _ in range(group.dice):
                face = blur.between(1, group.sides) if self._tumbling else None
                yield Shown(group.sides, face, sign=group.sign)

    def _draw_odds(self, canvas: Canvas) -> None:
        odds = self._odds.advice
        inside = canvas.box("Odds")
        if odds:
            facts = f" {odds.least} to {odds.totals[-1]}, mean {decimal(odds.mean)} "
            canvas.right(canvas.width - 2, 0, shorten(facts, canvas.width - 12), "muted")
            draw_chart(inside, odds, self.throw.total if self.throw else None)
        elif self.groups:
            countable = is_countable(self.groups)
            draw_note(inside, "Counting…" if countable else "Too many to count, but not to roll.")

    def _draw_history(self, canvas: Canvas) -> None:
        throws = [*enumerate(self.history)][1 if self._tumbling else 0 :]
        if not throws:
            draw_note(canvas, "No rolls yet")
        first = max((self.chosen or 0) + 1 - canvas.height, 0)
        for y, (place, throw) in enumerate(throws[first : first + canvas.height]):
            total, is_chosen = str(throw.total), place == self.chosen
            canvas.put(0, y, "▸" if is_chosen else "", "gold bold")
            canvas.put(2, y, shorten(throw.typed, canvas.width - 3 - len(total)), "muted")
            canvas.right(canvas.width, y, total, "gold bold" if is_chosen else "text")
            canvas.on_click(0, y, canvas.width, 1, partial(self._recall, place))


SCENE = DiceScene

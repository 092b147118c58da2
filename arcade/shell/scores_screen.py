"""The top ten of every game and variant."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas
from arcade.engine.dialog import confirm
from arcade.engine.keys import Binding
from arcade.shell.by_variant import ByVariant
from arcade.shell.score_table import ScoreTable


class ScoresScreen(ByVariant):
    title = "Scores"
    help = """
Each set of options has its own top ten. The newest entry is marked.

A game with a chosen seed or the coach's help is kept, and shown below the ten with the reason why
it does not rank.

The command arcade scores prints them, also as JSON or CSV.
"""

    def panel(self, entry: Entry, variant: str) -> Callable[[Canvas], None]:
        table = ScoreTable(self.scores, entry.name, variant)
        return lambda canvas: table.draw(canvas.part(1, 1, canvas.width - 2, canvas.height - 1))

    def bindings(self) -> Iterator[Binding]:
        yield from super().bindings()
        if self.variants[self.entry]:
            warning = f"All scores and statistics of {self.entry.title}, in every variant, go."
            ask = partial(confirm, self, "Delete scores?", warning, "Yes, delete", self._delete)
            yield Binding("x delete", ask, "delete")

    def _delete(self) -> None:
        self.scores.delete(self.entry.name)
        self.reload()


SCENE = ScoresScreen

"""Game over for several players: the winner, the table's wins, and a name for each guest."""

from collections import Counter

from arcade.engine.canvas import Canvas
from arcade.kit.errors import BadInput
from arcade.kit.text import folded, shorten
from arcade.play.names import NAME_CELLS
from arcade.play.rules import Seat
from arcade.shell.ending import Ending
from arcade.shell.seating import own_seat, wins_at_table
from arcade.store.scores import Result

_POINTS_END, _WINS_END = 22, 30


class TableEnding(Ending):
    help = """
Each person's score is stored the moment the game ends, under their own name. Someone who sat down
without one can type it here; Esc keeps the one shown.

Wins are counted over all the games that these same players have finished with these options, in
any order of the people's seats. A tie is a win for nobody.

R watches the game again; while you type a name, Ctrl-R does.
"""

    def _start_asking(self) -> None:
        people = [seat for seat in self._outcome.seats if seat.is_person]
        self._numbers = {seat.label: number for number, seat in enumerate(people)}
        self._labels = [seat.label for seat in people]
        self._read_table()
        unnamed = [n for n, seat in enumerate(people) if self._results and not seat.is_named]
        own = own_seat(self._store, people)
        self._host = next((number for number in unnamed if people[number] is own), None)
        self._to_ask = [n for n in unnamed if n != self._host or self._may_ask_own_name()]
        self._ask_next()

    @property
    def _score(self) -> int:
        return max(seat.score for seat in self._outcome.seats)

    def _read_table(self) -> None:
        found = (self._store.scores.find(self._run.id, number) for number in self._numbers.values())
        self._results: list[Result] = [*filter(None, found)] if self._result else []
        self._wins = wins_at_table(self._store, self._results) if self._results else Counter()

    def _ask_next(self) -> None:
        if self._to_ask:
            self._asked = self._to_ask.pop(0)
            label = self._labels[self._asked]
            question = "Your name" if label == "You" else f"{label} is"
            self._ask_name(self._results[self._asked].name, question)

    def _stop_asking(self) -> None:
        super()._stop_asking()
        self._ask_next()

    def _take_name(self, name: str) -> None:
        result, players = self._results[self._asked], self._store.players
        if name == result.name:
            return
        if any(folded(r.name) == folded(name) for r in self._results if r is not result):
            raise BadInput(f"{name} has another seat. Give each person a name of their own.")
        if self._asked == self._host and not players.find(name):
            players.rename(players.current, name)
        self._store.scores.hand_over(result, players.add(name))
        headline = self._outcome.headline.replace(
            f"{self._labels[self._asked]} wins", f"{name} wins"
        )
        self._outcome = self._outcome._replace(headline=headline)
        self._read_table()
        self._read_scores()

    def _name_of(self, seat: Seat) -> str:
        return self._results[self._numbers[seat.label]].name if seat.is_person else seat.label

    def _draw_facts(self, canvas: Canvas) -> None:
        canvas.right(_POINTS_END, 0, "points", "muted")
        if self._results:
            canvas.right(_WINS_END, 0, "wins", "muted")
        for y, seat in enumerate(sorted(self._outcome.seats, key=lambda seat: -seat.score), 1):
            style = "gold bold" if seat.has_won else "text"
            name = self._name_of(seat) if self._results else seat.label
            canvas.put(0, y, "★" if seat.has_won else " ", style)
            canvas.put(2, y, shorten(name, NAME_CELLS), style)
            canvas.right(_POINTS_END, y, f"{seat.score:,}", style)
            if self._results:
                canvas.right(_WINS_END, y, f"{self._wins[name]:,}", style)

    def _draw_name(self, row: Canvas) -> None:
        if self.field:
            super()._draw_name(row)

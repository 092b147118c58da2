"""Game over for several players: the winner, the table's wins, and a name for each guest."""

from collections import Counter

from arcade.engine.canvas import Canvas
from arcade.kit.errors import BadInput
from arcade.kit.text import shorten
from arcade.play.names import NAME_CELLS
from arcade.play.rules import Seat
from arcade.shell.ending import Ending
from arcade.shell.seating import own_seat, wins_at_table
from arcade.store.players import NAMELESS
from arcade.store.scores import Result

_POINTS_END, _WINS_END = 22, 30


class TableEnding(Ending):
    help = """
Each person's score is stored the moment the game ends, under their own name. Someone who sat down
without one can type it here; Enter alone keeps the one shown.

Wins are counted over all the games that these same players have finished with these options, in
any order of the people's seats. A tie is a win for nobody.

R watches the game again; while you type a name, Ctrl-R does.
"""

    def opened(self) -> None:
        super().opened()
        people = [seat for seat in self._outcome.seats if seat.is_person]
        self._numbers = {seat.label: number for number, seat in enumerate(people)}
        unnamed = [number for number, seat in enumerate(people) if not seat.is_named]
        own = own_seat(self._store, people)
        self._host = next((number for number in unnamed if people[number] is own), None)
        self._guests = [number for number in unnamed if number != self._host]
        # The current player is asked only if unknown.
        is_unknown = self.field or self._store.players.current == NAMELESS
        self._asked = self._host if is_unknown else None
        self._labels = [seat.label for seat in people]
        self._read_table()
        self._ask()

    @property
    def _score(self) -> int:
        return max(seat.score for seat in self._outcome.seats)

    def _read_table(self) -> None:
        found = (self._store.scores.find(self._run.id, number) for number in self._numbers.values())
        self._results: list[Result] = [*filter(None, found)] if self._result else []
        self._wins = wins_at_table(self._store, self._results) if self._results else Counter()

    def _ask(self) -> None:
        self.field = None
        if self._asked is None and self._guests:
            self._asked = self._guests.pop(0)
        if self._asked is not None and self._results:
            label = self._labels[self._asked]
            question = "Your name" if label == "You" else f"{label} is"
            self._ask_name(self._results[self._asked].name, question)

    def _accept_name(self) -> None:
        try:
            self._name_seat()
        except BadInput as problem:
            self.refuse(str(problem))
        else:
            self._asked = None
            self._ask()
            self.stage.ignore_held_key()

    def _sign(self) -> None:
        if self.field:
            self._accept_name()

    def _name_seat(self) -> None:
        assert self.field
        assert self._asked is not None
        result, name, players = self._results[self._asked], self._typed_name, self._store.players
        if name in ("", result.name):
            return
        if any(r.name.casefold() == name.casefold() for r in self._results if r is not result):
            raise BadInput(f"{name} has another seat. Give each person a name of their own.")
        if self._asked == self._host and not players.find(name):
            players.rename(players.current, name, scores_too=False)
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

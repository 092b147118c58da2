"""Whose score is whose, when several play one game; and who has won how often."""

from collections import Counter
from collections.abc import Sequence

from arcade.kit.text import clean, folded
from arcade.play.rules import Outcome, Seat
from arcade.store.scores import Result, Tallies
from arcade.store.store import Store

_WON, _COMPUTER_WON = "won", "won by:"


def own_seat(store: Store, people: Sequence[Seat]) -> Seat | None:
    """The current player's: the one in their name, or else the first without a name."""
    name = folded(store.players.current.name)
    named = (seat for seat in people if seat.is_named and folded(seat.label) == name)
    return next(named, None) or next((seat for seat in people if not seat.is_named), None)


def results_by_seat(store: Store, result: Result, outcome: Outcome) -> list[tuple[Result, Tallies]]:
    """A copy of the current player's result for each person, with their tallies.

    The score of a guest without a name is the current player's too, but under the seat's label,
    until the ending is told a name.
    """
    people = [seat for seat in outcome.seats if seat.is_person]
    host = own_seat(store, people)
    computers = {
        _COMPUTER_WON + seat.label: 1
        for seat in outcome.seats
        if seat.has_won and not seat.is_person
    }
    rows: list[tuple[Result, Tallies]] = []
    for number, seat in enumerate(people):
        own = result._replace(seat=number, score=seat.score)
        if seat.is_named:
            player = store.players.add(seat.label)
            own = own._replace(player=player.id, name=clean(player.name))
        elif seat is not host:
            own = own._replace(name=seat.label)
        won = {} if seat.has_won is None else {_WON: int(seat.has_won)}
        rows.append((own, {**seat.tallies, **won, **({} if number else computers)}))
    return rows or [(result, outcome.tallies)]


def wins_at_table(store: Store, results: Sequence[Result]) -> Counter[str]:
    """By name, over the games of this variant that just these people have played together."""
    wins: Counter[str] = Counter()
    for game in store.scores.games_with(results[0]):
        if sorted(each.name for each, _ in game) == sorted(each.name for each in results):
            for each, tallies in game:
                wins[each.name] += bool(tallies.get(_WON))
                wins.update(t.removeprefix(_COMPUTER_WON) for t in tallies if _COMPUTER_WON in t)
    return wins

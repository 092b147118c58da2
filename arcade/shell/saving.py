"""Between a game and the store: loading it, saving it, and recording how it ended."""

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from arcade.catalog import Entry, find
from arcade.kit.codec import WrongShape
from arcade.kit.text import clean, folded
from arcade.play import snapshot
from arcade.play.game import AnyGame
from arcade.play.review import Review
from arcade.play.rules import Outcome, Seat
from arcade.shell.games import entry_of, replay_of, stored_game
from arcade.store.runs import reach_of
from arcade.store.saves import Saved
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


class Finished(NamedTuple):
    entry: Entry
    game: AnyGame
    outcome: Outcome
    review: Review
    result: Result | None  # as it is stored, if it is


class Keeper:
    def __init__(self, store: Store, tell: Callable[[str], None]) -> None:
        self._store, self._tell = store, tell

    def load(self, saved: Saved, looks: Mapping[str, str] = {}) -> AnyGame | None:
        """None if it has gone or cannot be played; the player is then told why."""
        entry, text = find(saved.game), self._store.saves.snapshot(saved.run)
        if not entry or text is None:
            return None
        try:
            game = stored_game(entry, text, looks)
            game.run.id = saved.run  # A copy that has parted from another has a new one.
            return game
        except snapshot.Newer:
            self._tell(f"A newer arcade saved this {entry.title} game. It is left untouched.")
        except WrongShape:
            self._store.saves.set_aside(saved.run)
        return None

    def save(self, game: AnyGame) -> None:
        if game.options.is_course:
            if facts := game.take_facts():
                self._store.memories.of(game.run.game).add(facts)
        elif not game.options.is_demo:
            text = snapshot.write(game.run, game.record)
            self._store.saves.put(saved_as(game), text, game.take_facts())

    def end(self, game: AnyGame, *, played: bool = True) -> Finished:
        """End a game as it stands. One that is given up from its save was not `played`."""
        entry = entry_of(game)
        review = entry.review(game.record, game.options)
        outcome = review.added_to(game.outcome())
        if game.options.is_course or game.options.is_demo:
            self.save(game)
            return Finished(entry, game, outcome, review, None)
        result = self._record(game, outcome, played)
        return Finished(entry, game, outcome, review, result)

    def _record(self, game: AnyGame, outcome: Outcome, played: bool) -> Result | None:
        store, run, is_over = self._store, game.run, game.record.state.is_over
        daily, facts = "" if run.practice else run.daily, game.take_facts()
        text = snapshot.write(run, game.record)
        trace, replay = reach_of(text).trace, replay_of(text) if run.moved else None
        # A daily counts even with nothing scored: its first try is used up.
        has_points = outcome.score or any(s.score for s in outcome.seats if s.is_person)
        if not (is_over or daily or (run.moved and (has_points or outcome.always_kept))):
            store.saves.end(run.id, run.game, trace, replay, facts)
            return None
        result = Result(
            run=run.id,
            game=run.game,
            variant=run.variant,
            name=clean(store.players.current.name),
            score=outcome.score if run.moved or is_over else 0,
            played_at=datetime.fromtimestamp(time.time(), UTC).isoformat(timespec="seconds"),
            seed=run.seed,
            daily=daily,
            mark=outcome.mark,
            reached=outcome.reached,
        )
        (result, tallies), *others = results_by_seat(store, result, outcome)
        store.scores.record(result, tallies, replay, facts, others, trace=trace, played=played)
        stored = store.scores.find(run.id)
        # Another arcade may have ended this run in the same instant. Its score is not this game's.
        return stored if stored and stored.score == result.score else None


def saved_as(game: AnyGame) -> Saved:
    return Saved(game.run.id, game.run.game, game.run.slot, game.summary())

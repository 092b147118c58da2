"""Between a game and the store: loading it, saving it, and recording how it ended."""

import json
import time
import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from arcade.catalog import Entry, find
from arcade.kit.codec import WrongShape
from arcade.kit.errors import BadInput
from arcade.kit.text import clean, folded
from arcade.play import snapshot
from arcade.play.about import Kept
from arcade.play.driver import Finished, Storage
from arcade.play.game import AnyGame, Game
from arcade.play.rules import Outcome, Seat
from arcade.shell.tallies import stored_tallies
from arcade.store.runs import reach_of
from arcade.store.saves import Saved, Standing
from arcade.store.scores import Result, Tallies
from arcade.store.store import Store

_WON, _COMPUTER_WON = "won", "won by:"  # tallies


def entry_of(game: AnyGame) -> Entry:
    entry = find(game.run.game)
    assert entry
    return entry


def saved_as(game: AnyGame) -> Saved:
    return Saved(game.run.id, game.run.game, game.run.slot, game.summary())


def stored_game(entry: Entry, text: str, looks: Mapping[str, str] = {}) -> AnyGame:
    """The game in a snapshot, perhaps with other looks. Raises snapshot.Newer or WrongShape."""
    options = entry.about().options({**snapshot.options_of(text), **looks})
    run, record = snapshot.read(entry.code(options).rules, text)
    return Game(entry.title, options, replace(run, options=options.texts), record)


def replayed_game(replay: bytes) -> AnyGame:
    """The game in a stored replay, which is its snapshot compressed. Raises BadInput."""
    try:
        text = zlib.decompress(replay).decode()
        if entry := find(json.loads(text)["run"]["game"]):
            return stored_game(entry, text)
    except snapshot.Newer:
        pass
    except (zlib.error, WrongShape):
        raise BadInput("that replay is damaged. Its score is not harmed.") from None
    raise BadInput("that replay is from a newer arcade. Upgrade to watch it.")


def _keeps_scores(game: AnyGame) -> bool:
    mode = entry_of(game).about().mode_of(game.options)
    return mode.kept is Kept.SCORES and not game.options.is_demo


class Saving(Storage):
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

    def is_ours(self, game: AnyGame) -> bool:
        store = self._store
        return (
            store.players.current_is_here() and store.saves.standing(game.run.id) is Standing.OURS
        )

    def save(self, game: AnyGame) -> None:
        if _keeps_scores(game):
            text = snapshot.write(game.run, game.record)
            self._store.saves.put(saved_as(game), text, game.take_facts())
        elif facts := game.take_facts():
            self._store.memories.of(game.run.game).add(facts)

    def end(self, game: AnyGame, *, played: bool = True) -> Finished:
        """End a game as it stands. One that is given up from its save was not `played`."""
        review = entry_of(game).code(game.options).review(game.record)
        outcome = review.added_to(game.outcome())
        if _keeps_scores(game):
            return Finished(game, outcome, review, self._record(game, outcome, played))
        self.save(game)
        return Finished(game, outcome, review)

    def scores_to_beat(self, game: AnyGame) -> list[tuple[str, int]]:
        return [(r.name, r.score) for r in self._store.scores.top(game.run.game, game.run.variant)]

    def _record(self, game: AnyGame, outcome: Outcome, played: bool) -> int | None:
        """Returns the score, if there is one to keep."""
        store, run, is_over = self._store, game.run, game.record.state.is_over
        daily, facts = "" if run.practice else run.daily, game.take_facts()
        text = snapshot.write(run, game.record)
        trace, replay = reach_of(text).trace, zlib.compress(text.encode()) if run.moved else None
        # A daily counts even with nothing scored: its first try is used up.
        has_points = outcome.score or any(s.score for s in outcome.seats if s.is_person)
        if not (is_over or daily or (run.moved and (has_points or outcome.always_kept))):
            store.saves.end(run.id, run.game, trace, replay, facts)
            return None
        owner, entry = store.saves.owner(run.id), entry_of(game)
        result = Result(
            run=run.id,
            game=run.game,
            variant=run.variant,
            name=clean(owner.name),
            score=outcome.score if run.moved or is_over else 0,
            played_at=datetime.fromtimestamp(time.time(), UTC).isoformat(timespec="seconds"),
            seed=outcome.deal or run.seed,
            daily=daily,
            mark=outcome.mark,
            reached=outcome.reached,
            player=owner.id,
        )
        stats, review = entry.about().stats_for(game.options), entry.code(game.options).review
        stored = stored_tallies(game, outcome, stats, review)
        (result, tallies), *others = results_by_seat(store, result, outcome.seats, stored)
        store.scores.record(result, tallies, replay, facts, others, trace=trace, played=played)
        return result.score


# Whose score is whose, when several play one game; and who has won how often.


def own_seat(name: str, people: Sequence[Seat]) -> Seat | None:
    """A player's: the one in their name, or else the first without a name."""
    named = (seat for seat in people if seat.is_named and folded(seat.label) == folded(name))
    return next(named, None) or next((seat for seat in people if not seat.is_named), None)


def results_by_seat(
    store: Store, result: Result, seats: Sequence[Seat], tallies: Sequence[Tallies]
) -> list[tuple[Result, Tallies]]:
    """A copy of the owner's result for each person, with their seat's tallies.

    The score of a guest without a name is the owner's too, but under the seat's label,
    until the ending is told a name.
    """
    host = own_seat(result.name, [seat for seat in seats if seat.is_person])
    computers = {_COMPUTER_WON + s.label: 1 for s in seats if s.has_won and not s.is_person}
    people = (pair for pair in zip(seats, tallies, strict=False) if pair[0].is_person)
    rows: list[tuple[Result, Tallies]] = []
    for number, (seat, its_tallies) in enumerate(people):
        own = result._replace(seat=number, score=seat.score)
        if seat.is_named:
            player = store.players.add(seat.label)
            own = own._replace(player=player.id, name=clean(player.name))
        elif seat is not host:
            own = own._replace(name=seat.label)
        won = {_WON: int(bool(seat.has_won))} if len(seats) > 1 else {}
        rows.append((own, {**its_tallies, **won, **({} if number else computers)}))
    return rows or [(result, tallies[0])]


def wins_at_table(store: Store, results: Sequence[Result]) -> Counter[str]:
    """By name, over the games of this variant that just these people have played together."""
    wins: Counter[str] = Counter()
    for game in store.scores.games_with(results[0]):
        if sorted(each.name for each, _ in game) == sorted(each.name for each in results):
            for each, tallies in game:
                wins[each.name] += bool(tallies.get(_WON))
                wins.update(t.removeprefix(_COMPUTER_WON) for t in tallies if _COMPUTER_WON in t)
    return wins

"""Between a game and the store: loading it, saving it, and recording how it ended."""

import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from arcade.catalog import find
from arcade.kit.codec import WrongShape
from arcade.kit.text import clean
from arcade.play import snapshot
from arcade.play.game import AnyGame
from arcade.play.rules import Outcome
from arcade.shell.ending import Finished
from arcade.shell.games import entry_of, replay_of, stored_game
from arcade.shell.seating import results_by_seat
from arcade.store.runs import reach_of
from arcade.store.saves import Saved
from arcade.store.scores import Result
from arcade.store.store import Store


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

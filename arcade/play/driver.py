"""A game in play, with no screen: it makes each move, stores it, asks the coach, and ends it."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from arcade.kit.codec import WrongShape
from arcade.play.coach import Coach
from arcade.play.game import AnyGame, Game
from arcade.play.options import CoachOptions
from arcade.play.review import Review
from arcade.play.rules import Move, Outcome, State

_AUTOSAVE_SECONDS = 2


class Finished(NamedTuple):
    game: AnyGame
    outcome: Outcome
    review: Review
    score_kept: int | None = None  # that of the first seat, if one was stored


class Storage:
    """Where games are kept. This one keeps nothing, as for a replay; the shell's has the store."""

    def is_ours(self, game: AnyGame) -> bool:
        """False once another terminal has opened or ended it."""
        return True

    def save(self, game: AnyGame) -> None:
        """Store the game as it stands, with its new facts."""

    def end(self, game: AnyGame) -> Finished:
        """Store its outcome, and drop its save."""
        return Finished(game, game.outcome(), Review())

    def scores_to_beat(self, game: AnyGame) -> Sequence[tuple[str, int]]:
        """The names and scores of its variant's top ten."""
        return ()


class Driver(Generic[State, Move]):
    """A move is stored before anything is shown, and only while the game is still ours."""

    def __init__(
        self,
        game: Game[State, Move],
        storage: Storage,
        *,
        realtime: bool = False,
        on_lost: Callable[[], None] = lambda: None,
        on_end: Callable[[Finished], None] = lambda finished: None,
    ) -> None:
        """A `realtime` game has too many moves to store each: it is saved every few seconds."""
        self.game, self.storage = game, storage
        self.coach: Coach[State, Any, Any] | None = None
        self.finished: Finished | None = None
        self._realtime, self._on_lost, self._on_end = realtime, on_lost, on_end
        self._unsaved_for = 0.0
        self.seconds = game.run.seconds  # A timed game's scene adds to them.

    def is_ours(self) -> bool:
        """If not, `on_lost` has been called."""
        if self.finished or self.storage.is_ours(self.game):
            return True
        self._on_lost()
        return False

    def make(self, move: Move, *, by_player: bool = False) -> bool:
        """Make a move and store it. False if the game is no longer ours. Raises Refused."""
        game, saving = self.game, not self._realtime or self._unsaved_for >= _AUTOSAVE_SECONDS
        if (saving or by_player) and not self.is_ours():
            return False
        before = game.record.state
        game.add(move)
        game.run.moved |= by_player
        if by_player and self.coach and self.corrects and self.coach.judges(move):
            game.run.coached = True
            self.coach.judge(before, move)
        if game.record.state.is_over:
            return self.end()
        if saving or game.new_facts:
            self.save()
        return True

    def pass_time(self, seconds: float) -> None:
        self._unsaved_for += seconds

    def save(self) -> None:
        self._unsaved_for = 0.0
        if not self.finished:
            self.game.run.seconds = self.seconds
            self.storage.save(self.game)

    def end(self) -> bool:
        """End the game as it stands, unless it has ended. False if it is no longer ours."""
        if not self.finished and self.is_ours():
            self.game.run.seconds = self.seconds
            self.finished = self.storage.end(self.game)
            self._on_end(self.finished)
        return self.finished is not None

    # What the player has set up without making a move. It holds only until the next one.

    def note_selection(self, selection: Sequence[Any]) -> None:
        if selection:
            self.game.run.cursors = json.dumps([len(self.game.record.moves), selection])

    def restore_selection(self, restore: Callable[[Sequence[Any]], None]) -> None:
        """One that is stale or unreadable is passed over."""
        with suppress(LookupError, TypeError, ValueError, WrongShape):
            moves, saved = json.loads(self.game.run.cursors)
            if moves == len(self.game.record.moves):
                restore([*saved.values()] if isinstance(saved, dict) else saved)  # as in format 2

    # The coach.

    @property
    def can_correct(self) -> bool:
        return bool(self.coach and self.coach.can_correct) and not self.game.is_watched

    @property
    def corrects(self) -> bool:
        """Whether the coach gives its verdict after each of the player's moves."""
        options = self.game.options
        return isinstance(options, CoachOptions) and options.coach == "after" and self.can_correct

    def start_correcting(self) -> None:
        self.game.options = self.game.options.changed({"coach": "after"})
        self.game.run.options = self.game.options.texts

    def consult_coach(self) -> None:
        """Let it start on the present position."""
        if self.coach:
            state = self.game.record.state
            self.coach.look_at(None if state.is_over else state)
            if self.coach.shown and self.coach.question is not None:
                self.note_advice()

    def note_advice(self) -> None:
        """The best move is on view, so the next choice is not the player's own."""
        run, now = self.game.run, len(self.game.record.moves)
        if now not in run.advised[-1:] and not self.game.is_watched:
            run.advised += (now,)
            self.save()

    def mark_as_coached(self) -> bool:
        """Say whether it was not so before."""
        if is_news := not (self.game.run.coached or self.game.is_watched):
            self.game.run.coached = True
            self.game.run.coached_at = len(self.game.record.moves) * self.game.run.moved
            self.save()
        return is_news

"""A finished game on its own screen, at any point of its record."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from arcade.engine.scene import Preferences
from arcade.engine.stage import Stage
from arcade.play.driver import Storage
from arcade.play.game import AnyGame
from arcade.play.game_scene import AnyGameScene, Host
from arcade.play.record import Record

_MOVES_A_KEYFRAME = 200


class _Scores(Storage):
    """It keeps nothing, but has the scores that the game's screen shows."""

    def __init__(self, scores: Sequence[tuple[str, int]]) -> None:
        self._scores = scores

    def scores_to_beat(self, game: AnyGame) -> Sequence[tuple[str, int]]:
        return self._scores


class Replay:
    """`scene` shows the game after `at` of its `length` moves."""

    scene: AnyGameScene

    def __init__(
        self,
        game: AnyGame,
        scene_class: type[AnyGameScene],
        preferences: Preferences,
        scores: Sequence[tuple[str, int]] = (),
    ) -> None:
        self.game, self.length = game, len(game.record.moves)
        self._scene_class, self._host = scene_class, Host()
        self._host.storage = _Scores(scores)
        self._keyframes = [*islice(game.record.states(), 0, None, _MOVES_A_KEYFRAME)]
        self._coach_shown = False
        self._seconds = self._waited = 0.0
        # A stage of its own, so that nothing that the game's scene does reaches the real one.
        self._stage = Stage(lambda: self._seconds)
        self._stage.preferences = preferences
        self.seek(0)

    @property
    def at(self) -> int:
        return len(self.scene.game.record.moves)

    @property
    def is_at_end(self) -> bool:
        return self.at == self.length

    def seek(self, at: int) -> None:
        record = self.record_up_to(max(min(at, self.length), 0))
        game = replace(self.game, run=replace(self.game.run), record=record, is_replay=True)
        self._stage.quit()
        self.scene, self._waited = self._scene_class(game, self._host), 0.0
        self._stage.push(self.scene)
        self.scene.show_coach(self._coach_shown)

    def record_up_to(self, at: int) -> Record[Any, Any]:
        """A record of its own with just the first so many moves."""
        whole, keyframe = self.game.record, at // _MOVES_A_KEYFRAME
        start = keyframe * _MOVES_A_KEYFRAME
        record = replace(whole, moves=whole.moves[:start], state=self._keyframes[keyframe])
        for move in whole.moves[start:at]:
            record.add(move)
        return record

    def step(self) -> None:
        """Make the next move, with its animation."""
        if not self.is_at_end:
            self.scene.before_input()
            self.scene.perform(self.game.record.moves[self.at])

    def animate(self, seconds: float) -> None:
        """Let time pass without making a move."""
        self._seconds += seconds
        self.scene.animate(seconds)

    def play_for(self, seconds: float) -> None:
        """Let time pass, and make each move that falls due."""
        self._waited += 0 if self.scene.motion else seconds
        self.animate(seconds)
        while not (self.is_at_end or self.scene.motion):
            due = self.scene.seconds_before(self.game.record.moves[self.at])
            if self._waited < due:
                return
            self._waited -= due
            self.step()

    def show_coach(self, shown: bool) -> None:
        self._coach_shown = shown
        self.scene.show_coach(shown)

    def close(self) -> None:
        self._stage.quit()

"""From key presses to turns. A terminal reports a held key as presses, and never its release."""

from collections import deque

from arcade.engine.keys import REPEAT_DELAY, REPEAT_GAP

from .field import Heading


class Steering:
    def __init__(self) -> None:
        self._turns: deque[Heading] = deque()
        self._key: Heading | None = None
        self._repeats_until = 0.0

    def press(self, key: Heading, now: float) -> bool:
        """Queue a turn, and say so, unless the key is only being held."""
        held = key == self._key and now < self._repeats_until
        self._key = key
        self._repeats_until = now + (REPEAT_GAP if held else REPEAT_DELAY)
        if held or len(self._turns) == 3:
            return False
        self._turns.append(key)
        return True

    def overhear(self, key: Heading, now: float) -> None:
        """A key that cannot act now. It acts later only if it is pressed anew."""
        self._key, self._repeats_until = key, now + REPEAT_GAP

    def next_turn(self) -> Heading | None:
        return self._turns.popleft() if self._turns else None

    def drop_turns(self) -> None:
        self._turns.clear()

"""Ticks on the monotonic clock."""

_STALL_SECONDS = 0.4


class Scheduler:
    """Each deadline follows from the last one, so keys and slow drawing never change the pace."""

    def __init__(self) -> None:
        self._owner: object = None
        self._pace: float | None = None
        self._deadline = 0.0

    def follow(self, owner: object, pace: float | None, now: float, *, steady: bool) -> None:
        """Keep the beat if the same owner wants the same pace; else start a new one.

        A `steady` owner's ticks may differ in length: each still counts from the tick before.
        """
        if owner is self._owner and pace == self._pace:
            return
        start = now
        if steady and owner is self._owner and self._pace is not None:
            last_tick = self._deadline - self._pace
            start = last_tick if now - last_tick < _STALL_SECONDS else now
        self._owner, self._pace, self._deadline = owner, pace, start + (pace or 0)

    def timeout(self, now: float) -> float | None:
        """How long the loop may sleep; None is for ever."""
        return None if self._pace is None else max(self._deadline - now, 0)

    def postpone(self, now: float) -> None:
        """Let the time since the last tick count for nothing."""
        self._deadline = now + (self._pace or 0)

    def stalled(self, now: float) -> bool:
        """Whether so much time was lost that catching up would be a race. It is then let go."""
        late = self._pace is not None and now - self._deadline > _STALL_SECONDS
        if late:
            self._deadline = now
        return late

    def take_tick(self, now: float) -> float | None:
        """The length of a tick that is due, if one is."""
        if self._pace is None or now < self._deadline:
            return None
        self._deadline += self._pace
        return self._pace

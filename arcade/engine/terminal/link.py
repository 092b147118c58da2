"""How far the picture is behind, on a slow connection.

Writes succeed long before their bytes are shown, since every hop has a buffer. So the terminal is
asked for its status after a frame: it answers once it has shown all that came before.
"""

from collections import deque
from enum import IntEnum

# All in seconds.
_LONGEST_ROUND_TRIP = 0.5  # any more counts as lag, whatever its cause
_BUSY_AFTER, _BEHIND_AFTER, _TOO_SLOW_AFTER = 0.1, 0.5, 4.0
_FADING = 0.95  # of a lag, with each answer: one small frame does not show that the link is quick
_MOST_LATE_FRAMES = 3  # in a row. One is no fault: a whole new picture is large.


class Lag(IntEnum):
    NONE = 0
    BUSY = 1  # frames are left out
    BEHIND = 2  # and the game waits
    TOO_SLOW = 3  # and it pauses


class Link:
    def __init__(self) -> None:
        self.asked_at: deque[float] = deque()  # for each query that is still unanswered
        self._answers = False  # whether the terminal is known to answer
        self._round_trip = _LONGEST_ROUND_TRIP
        self._recent_lag = 0.0
        self._late_frames = 0

    def ask(self, now: float) -> bool:
        """Whether to send a query. A terminal that may never answer is asked only once."""
        if self.asked_at and not self._answers:
            return False
        self.asked_at.append(now)
        return True

    def answered(self, now: float) -> None:
        self._answers = True
        if not self.asked_at:
            return
        seconds = now - self.asked_at.popleft()
        self._round_trip = min(self._round_trip, seconds)
        lag = seconds - self._round_trip
        self._recent_lag = max(lag, _FADING * self._recent_lag)
        if lag <= _BEHIND_AFTER:
            self._late_frames = 0
        elif not self.asked_at:  # Frames that shared a queue count as one.
            self._late_frames += 1

    def lag(self, now: float) -> Lag:
        if self._late_frames >= _MOST_LATE_FRAMES:
            return Lag.TOO_SLOW
        if not (self._answers and self.asked_at):
            return Lag.NONE
        overdue = now - self.asked_at[0] - self._round_trip
        if overdue > _BEHIND_AFTER:
            return Lag.TOO_SLOW if overdue > _TOO_SLOW_AFTER else Lag.BEHIND
        # After late frames, only one at a time is under way.
        return Lag.BUSY if max(overdue, self._recent_lag) > _BUSY_AFTER else Lag.NONE

    def start_over(self) -> None:
        """Expect none of the answers that are due. One that was lost would be lag for ever."""
        self.asked_at.clear()
        self._answers, self._late_frames = False, 0

"""Tells taps from held keys. A terminal reports a held key as more presses, and no release.

A held key first repeats after 250 to 660 ms, and then 11 to 40 times a second. Fingers tap at most
seven times a second. So a first repeat looks like a second tap until a stream does or does not
follow it.
"""

from enum import Enum, auto

# Between the slowest repeats, 91 ms apart, and the quickest taps, 143 ms apart.
STREAM_GAP = 0.115
_FIRST_REPEAT_FROM, _FIRST_REPEAT_TO = 0.22, 0.7  # with room for a busy machine or a slow link


class Stroke(Enum):
    PRESS = auto()
    REPEAT = auto()
    UNSURE = auto()  # a press, unless the same key comes again within STREAM_GAP


class Taps:
    def __init__(self) -> None:
        self._key = ""
        self._at = 0.0
        self._streaming = False

    def classify(self, key: str, now: float) -> Stroke:
        """What kind of stroke a key is. Every key must be passed in, as it arrives."""
        gap = now - self._at if key == self._key else float("inf")
        was_streaming = self._streaming
        self._key, self._at, self._streaming = key, now, gap < STREAM_GAP
        if self._streaming:
            return Stroke.REPEAT
        if was_streaming:  # Soon after a stream, this may be a repeat that was held up.
            return Stroke.UNSURE if gap < _FIRST_REPEAT_FROM else Stroke.PRESS
        return Stroke.UNSURE if _FIRST_REPEAT_FROM <= gap <= _FIRST_REPEAT_TO else Stroke.PRESS

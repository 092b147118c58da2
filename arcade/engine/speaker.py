"""Sound effects, through the system's own player."""

import shutil
import time
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from subprocess import DEVNULL, Popen
from threading import Event, Thread

from arcade.kit.assets import asset

_PLAYERS = ("pw-play", "paplay", "aplay", "afplay")
_MOST_AT_ONCE = 4
_LONGEST = 3  # seconds; a player that takes longer is stuck
NO_PLAYER = "Effects are silent: there is no pw-play, paplay, aplay or afplay."


class Speaker:
    def __init__(self) -> None:
        self._winsound = import_module("winsound") if find_spec("winsound") else None
        self._players = [*filter(None, map(shutil.which, _PLAYERS))]
        self._playing: list[Thread] = []
        self._closed = Event()

    @property
    def has_player(self) -> bool:
        return bool(self._winsound or self._players)

    def play(self, cue: str) -> None:
        """Start an effect, and return at once."""
        path = str(asset(f"sounds/{cue}.wav"))
        self._playing = [thread for thread in self._playing if thread.is_alive()]
        if windows := self._winsound:
            with suppress(RuntimeError):
                flags = windows.SND_FILENAME | windows.SND_ASYNC | windows.SND_NODEFAULT
                windows.PlaySound(path, flags)
        elif len(self._playing) < _MOST_AT_ONCE:
            self._playing.append(thread := Thread(target=self._try_players, args=[path]))
            thread.start()

    def _try_players(self, path: str) -> None:
        """One may be installed without its sound server. The one that works moves to the front."""
        for player in self._players:
            if not self._closed.is_set() and self._run(player, path):
                self._players = sorted(self._players, key=lambda other: other != player)
                return

    def _run(self, player: str, path: str) -> bool:
        """False if it failed. One that has to be stopped may have been heard, so it has not."""
        deadline = time.monotonic() + _LONGEST
        with (
            suppress(OSError),
            Popen([player, path], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as process,
        ):
            while process.poll() is None:
                if self._closed.wait(0.05) or time.monotonic() > deadline:
                    process.kill()
                    return True
            return process.returncode == 0
        return False

    def close(self) -> None:
        """Stop all that is playing."""
        self._closed.set()
        for thread in self._playing:
            thread.join()

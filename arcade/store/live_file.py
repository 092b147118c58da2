"""The open `arcade.db`, which others may remove, replace or overwrite while it is in use."""

import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from arcade.store.errors import ERRORS, Unusable, is_obstacle
from arcade.store.file.files import LOG_ENDINGS, connect, copy_to_memory, identity
from arcade.store.file.versions import is_sound, upgrade


class LiveFile:
    def __init__(self, path: Path, patience: float) -> None:
        """Open the file, making or upgrading it if need be."""
        self._path = path
        self._logs = [f"{path}{ending}" for ending in LOG_ENDINGS]
        path.parent.mkdir(parents=True, exist_ok=True)
        self._make_logs_writable()
        self.connection = connect(path)
        try:
            self.wait_for_locks(patience)
            self._upgrade()
            # With a write-ahead log, readers never wait and a commit survives kill -9 unflushed.
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not flush.
            self.connection.execute("PRAGMA cache_size = -32000")  # kB; a large restore needs them
            if self.connection.execute("SELECT 1 FROM identity WHERE made_in != ''").fetchall():
                self.connection.execute("UPDATE identity SET made_in = ''")  # A backup no longer.
            self._seen = self._signs_of_writing()
        except BaseException:
            self.connection.close()
            raise
        self._identities = {name: identity(name) for name in (str(path), *self._logs)}

    def wait_for_locks(self, seconds: float) -> None:
        self.connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def is_gone(self) -> bool:
        """Whether the file or its log was removed or replaced. Writing would seem to succeed."""
        return any(identity(name) != was for name, was in self._identities.items())

    def was_overwritten(self) -> bool:
        """Whether the file has changed since `note_writing`, though no connection wrote to it."""
        (modified, commits), (modified_then, commits_then) = self._signs_of_writing(), self._seen
        return modified != modified_then and commits == commits_then

    def note_writing(self) -> None:
        with suppress(*ERRORS):
            self._seen = self._signs_of_writing()

    def abandon(self) -> sqlite3.Connection | None:
        """Close a file that has gone, and return a copy of what it held, if that is sound."""
        rescued = None
        with suppress(*ERRORS):
            copy = copy_to_memory(self.connection)
            rescued = copy if is_sound(copy) else None
        for log in self._logs:  # SQLite would apply them to the file that took this one's place.
            with suppress(OSError):
                if identity(log) == self._identities[log]:
                    os.unlink(log)
        self.connection.close()
        return rescued

    def _signs_of_writing(self) -> tuple[int, int]:
        modified = self._path.stat().st_mtime_ns
        return modified, self.connection.execute("PRAGMA data_version").fetchone()[0]

    def _upgrade(self) -> None:
        try:
            upgrade(self.connection)
        except ERRORS as error:
            if is_obstacle(error) or not is_sound(self.connection):
                raise
            raise Unusable(f"could not be upgraded ({error})") from error

    def _make_logs_writable(self) -> None:
        """Logs that were made while the file was read-only keep that mode after it has changed."""
        for log in self._logs:
            with suppress(OSError):
                if self._path.stat().st_mode & ~(mode := os.stat(log).st_mode) & stat.S_IWUSR:
                    os.chmod(log, mode | stat.S_IWUSR)

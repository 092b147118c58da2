"""Reads and writes that go on whatever happens to the file.

Every write is a change that joins a queue, and the queue is committed at once. If the file cannot
take it, the changes stay queued for the next try, and reads are answered by a stand-in: a copy of
the file in memory, with the queue applied to it.

Merging and salvage are seldom needed, so they load late.
"""

import os
import sqlite3
import stat
import time
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from arcade.store.file import files
from arcade.store.file.files import (
    ERRORS,
    LOG_ENDINGS,
    Damaged,
    Unusable,
    code,
    connect,
    copy_to_memory,
    explain,
    identity,
    is_lock,
    is_obstacle,
)
from arcade.store.file.place import STORE_NAME, AnyPath, is_local
from arcade.store.file.versions import empty, is_sound, upgrade


class LiveFile:
    def __init__(self, path: str, patience: float) -> None:
        """Open the file, making or upgrading it if need be."""
        self._path = path
        self._logs = [f"{path}{ending}" for ending in LOG_ENDINGS]
        os.makedirs(os.path.dirname(path), exist_ok=True)
        self._make_logs_writable()
        self.connection = connect(path)
        try:
            self.wait_for_locks(patience)
            self._upgrade()
            # With a write-ahead log, readers never wait and a commit survives kill -9 unflushed.
            # But its index is shared memory, which two machines cannot have.
            journal = "WAL" if is_local(path) else "DELETE"
            self.connection.execute(f"PRAGMA journal_mode = {journal}")
            self.connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not flush.
            self.connection.execute("PRAGMA cache_size = -32000")  # kB; a large restore needs them
            if self.connection.execute("SELECT 1 FROM identity WHERE made_in != ''").fetchall():
                self.connection.execute("UPDATE identity SET made_in = ''")  # A backup no longer.
            self._seen = self._signs_of_writing()
        except BaseException:
            self.connection.close()
            raise
        self._identities = {name: identity(name) for name in (path, *self._logs)}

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
        modified = os.stat(self._path).st_mtime_ns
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
                if os.stat(self._path).st_mode & ~(mode := os.stat(log).st_mode) & stat.S_IWUSR:
                    os.chmod(log, mode | stat.S_IWUSR)


T = TypeVar("T")
# It may be applied more than once, and late, so it decides from what it finds in the database.
Change: TypeAlias = Callable[[sqlite3.Connection], object]

_MOMENT = 0.03  # seconds to wait for another arcade's commit, which takes about a thousandth
_ON_LEAVING = 1.0  # seconds to wait for a lock when no key can be kept waiting
_SLOW = 0.1  # A try that fails after so many seconds is not repeated with every move.


class _Queued(NamedTuple):
    change: Change
    durable: bool


class Database:
    def __init__(self, folder: AnyPath, tell: Callable[[str], None]) -> None:
        files.require_sqlite()
        self.folder = folder
        self.path = os.path.join(folder, STORE_NAME)
        self.tell = tell
        self.obstacle: Exception | None = None  # why the last try failed
        self.is_unreachable = False  # whether the stand-in has nothing of the file
        self._file: LiveFile | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._queue: dict[Hashable, _Queued] = {}
        self._taken_in: list[str] = []  # unsaved files whose rows are in the queue
        self._told = False
        self._rest_until = 0.0
        self.flush(_MOMENT)
        self._take_in_unsaved()

    @property
    def unsaved(self) -> bool:
        """Whether changes are queued. Call `retry` now and then until they are not."""
        return bool(self._queue)

    def read(
        self, types: Iterable[Any], query: str, values: Sequence[object] | Mapping[str, object] = ()
    ) -> list[Any]:
        """The rows of a query. A cell that lacks its column's type is a sign of damage."""
        kinds = tuple(types)

        def fetch() -> list[Any]:
            rows = self._reader().execute(query, values).fetchall()
            if not all(all(map(isinstance, row, kinds)) for row in rows):
                raise Damaged(f"a cell of the wrong type in {query}")
            return rows

        return self._look(fetch)

    def copy(self) -> sqlite3.Connection:
        """Everything as it stands, checked and in memory."""

        def fetch() -> sqlite3.Connection:
            if not is_sound(copy := files.copy_to_memory(self._reader())):
                raise Damaged("the integrity check failed")
            return copy

        return self._look(fetch)

    def write(
        self,
        change: Change,
        *,
        durable: bool = False,
        key: Hashable = None,
        patience: float = _MOMENT,
    ) -> None:
        """Make a change in one transaction: at once if the file allows, or else later.

        A `durable` one is flushed to the disk. One with a `key` replaces its queued forerunner.
        """
        key = object() if key is None else key
        patience = 0 if self._queue else patience
        self._queue.pop(key, None)
        self._queue[key] = _Queued(change, durable)
        try:
            if self._stand_in:
                try:
                    _apply([change], self._stand_in)
                except ERRORS:
                    self._drop_stand_in()  # It has the file's damage, which a flush deals with.
            self.retry(patience)
        except Exception:
            self._queue.pop(key, None)  # A bug in one change must not hold up the others.
            raise

    def retry(self, patience: float = 0) -> None:
        """`flush`, unless the last try was so slow that play needs a rest from it."""
        if not self._stand_in or time.monotonic() >= self._rest_until:
            self.flush(patience)

    def flush(self, patience: float = 0) -> bool:
        """Try to commit the queue, waiting at most `patience` seconds for a lock."""
        started = time.monotonic()
        try:
            self._despite_damage(partial(self._commit, patience))
        except ERRORS as error:
            if not is_obstacle(error):
                raise
            if (spent := time.monotonic() - started) > _SLOW and not is_lock(error):
                self._rest_until = started + 20 * spent
            self._hold(error)
            return False
        if self._told:
            self.tell("Saving works again, and nothing was lost.")
        self._drop_stand_in()
        self.obstacle, self._told, self._rest_until = None, False, 0
        return True

    def discard(self) -> None:
        """Give up on the queued changes."""
        self._queue.clear()
        self._taken_in.clear()

    def close(self) -> None:
        if self._queue or self._file:
            self.flush(_ON_LEAVING)
        if self._queue:
            self._leave_unsaved()
        self.discard()
        self._drop_stand_in()
        self._close_file()

    def _commit(self, patience: float) -> None:
        self._follow_file()
        if self._file and self._file.was_overwritten():
            raise Damaged("the file was overwritten, and must be checked")
        self._file = file = self._file or LiveFile(self.path, patience)
        if self._queue:
            durable = any(queued.durable for queued in self._queue.values())
            file.connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            file.wait_for_locks(patience)
            try:
                _apply(self._changes(), file.connection)
            finally:
                file.note_writing()
            self._queue.clear()
            self._remove_taken_in()

    def _follow_file(self) -> None:
        """Let go of a file that is no longer the one at the path, and keep what it held."""
        if self._file and self._file.is_gone():
            rescued, self._file = self._file.abandon(), None
            self._drop_stand_in()
            if rescued:
                keep = _Queued(partial(_merge_own, rescued), durable=True)
                self._queue = {object(): keep, **self._queue}
                self.tell(f"{self.path} was removed or replaced. What it held is put back.")

    def _reader(self) -> sqlite3.Connection:
        if not (self._stand_in or self._file):
            self.flush()
        if self._stand_in:
            return self._stand_in
        assert self._file, "a flush leaves the file open, or a stand-in"
        return self._file.connection

    def _look(self, fetch: Callable[[], T]) -> T:
        try:
            return self._despite_damage(fetch)
        except ERRORS as error:
            if not is_obstacle(error):
                raise
            self._hold(error)
        return fetch()

    def _despite_damage(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except ERRORS as error:
            if is_obstacle(error):
                raise
        # A second failure, on a file that is sound, is a bug of ours and is raised.
        self._follow_file()
        self._close_file()
        self._repair()
        return work()

    def _repair(self) -> None:
        """If the file is damaged, set it aside and put its readable rows in a new one."""
        from arcade.store.file.merge import count_all
        from arcade.store.file.salvage import is_damaged, replace_damaged, salvage

        examined = files.identity(self.path)
        if not examined or not is_damaged(self.path):
            return
        self._drop_stand_in()
        sound = salvage(self.path)
        try:
            if files.identity(self.path) == examined:  # Or another arcade was quicker.
                counts, aside = count_all(sound), replace_damaged(self.path, sound)
                self.tell(f"The score file was damaged. Recovered {counts}. The old one is {aside}")
        except ERRORS:
            self._use_stand_in(sound)
            raise
        sound.close()

    def _hold(self, obstacle: Exception) -> None:
        """Go on without the file, and say why."""
        # Two arcades can meet at the lock for a moment. That is not worth a note.
        worth_telling = self.obstacle or not is_lock(obstacle)
        self.obstacle = obstacle
        if not self._stand_in:
            self._stand_in_for_file()
        if code(obstacle) == sqlite3.SQLITE_READONLY:
            self._close_file()  # A connection that was opened read-only stays so.
        if worth_telling and not self._told:
            self._told = True
            hope = "Nothing is saved." if isinstance(obstacle, Unusable) else "It is tried again."
            self.tell(f"{explain(obstacle, self.path)} {hope}")

    def _stand_in_for_file(self) -> None:
        """Stand in with as much of the file as can be had."""

        def salvaged() -> sqlite3.Connection:
            from arcade.store.file.salvage import salvage

            self._close_file()
            return salvage(self.path)

        sources: list[Callable[[], sqlite3.Connection]] = [
            partial(files.read_into_memory, self.path),
            salvaged,
        ]
        if self._file:
            sources.insert(0, partial(files.copy_to_memory, self._file.connection))
        for source in [] if isinstance(self.obstacle, Unusable) else sources:
            with suppress(*ERRORS):
                self._use_stand_in(source())
                return
        self._use_stand_in(empty())
        self.is_unreachable = True

    def _use_stand_in(self, copy: sqlite3.Connection) -> None:
        upgrade(copy)
        _apply(self._changes(), copy)
        self._drop_stand_in()
        self._stand_in = copy

    def _leave_unsaved(self) -> None:
        """Leave the stand-in beside the file, if that can be done, for the next start."""
        assert self._stand_in and self.obstacle
        outcome = "What was played since is not kept."
        if not isinstance(self.obstacle, Unusable):
            with suppress(*ERRORS):
                files.write_whole(self._stand_in, files.unused_path(self.folder, "unsaved", ".db"))
                self._remove_taken_in()
                outcome = "What was played is kept beside it, and goes in at the next start."
        self.tell(f"{explain(self.obstacle, self.path)} {outcome}")

    def _unsaved_files(self) -> list[str]:
        names = (name for name in sorted(os.listdir(self.folder)) if name.startswith("unsaved-"))
        return [os.path.join(self.folder, name) for name in names if name.endswith(".db")]

    def _take_in_unsaved(self) -> None:
        with suppress(OSError):
            for path in self._unsaved_files():
                with suppress(*ERRORS):
                    if is_sound(left := files.read_into_memory(path)):
                        upgrade(left)
                        self._taken_in.append(path)
                        self.write(partial(_merge_own, left), durable=True)

    def _remove_taken_in(self) -> None:
        while self._taken_in:
            with suppress(OSError):
                os.unlink(self._taken_in.pop())

    def _changes(self) -> list[Change]:
        return [queued.change for queued in self._queue.values()]

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in, self.is_unreachable = None, False

    def _close_file(self) -> None:
        if self._file:
            self._file.connection.close()
        self._file = None


def _merge_own(copy: sqlite3.Connection, connection: sqlite3.Connection) -> None:
    from arcade.store.file.merge import merge

    merge(copy, connection, own=True)


def _apply(changes: Iterable[Change], connection: sqlite3.Connection) -> None:
    with files.transaction(connection):
        for change in changes:
            change(connection)

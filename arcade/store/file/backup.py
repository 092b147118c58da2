"""Everything in one file that can be carried away, and the way back in."""

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from arcade.kit.errors import BadInput
from arcade.store.file import files
from arcade.store.file.database import Database
from arcade.store.file.files import ERRORS, Unusable, explain, is_obstacle, reason
from arcade.store.file.merge import Counts, Merged, count_all, merge
from arcade.store.file.place import STORE_NAME
from arcade.store.file.versions import is_sound, upgrade, version_of

_PATIENCE = 5.0  # seconds to wait for a lock
_FIRST_WITH_IDENTITY = 3  # of the formats


def back_up(database: Database, path: Path) -> tuple[Counts, Path | None]:
    """Write a consistent copy. Say what it holds, and where any file in its way is kept.

    Raises BadInput.
    """
    try:
        path, home = path.resolve(), ascii(str(Path(database.folder).resolve()))
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file, such as {path / 'backup.db'}.")
        if not path.parent.is_dir():
            raise BadInput(f"there is no folder {path.parent}. Make it first.")
        own = Path(database.path).resolve()
        if path == own or files.is_log(path) or Path(f"{path}-wal").exists():
            raise BadInput(f"{path} is in use. Name a new file.")
        with closing(database.copy()) as copy:
            if database.obstacle and database.is_unreachable:
                raise BadInput(f"{explain(database.obstacle, database.path)} No backup was made.")
            (store,) = copy.execute("SELECT max(store) FROM identity").fetchone()
            copy.execute("UPDATE identity SET made_in = ?", (home,))
            aside = None if _may_replace(path, store, home) else _dated(path)
            with files.written(copy, path):
                if aside:
                    path.rename(aside)
            return count_all(copy), aside
    except (*ERRORS, RuntimeError) as error:  # The last is a loop of links.
        raise BadInput(f"cannot write {path}: {reason(error)}. Name another place.") from error


def restore(database: Database, path: Path) -> Merged:
    """Merge in a backup, or the `arcade.db` of any version up to this. Raises BadInput."""
    done: list[Merged] = []
    with closing(_open_backup(path)) as source:
        if database.flush(_PATIENCE):
            database.write(
                lambda db: done.append(merge(source, db, own=False)),
                durable=True,
                patience=_PATIENCE,
            )
        if database.obstacle:
            database.discard()
            raise BadInput(f"{explain(database.obstacle, database.path)} Nothing was restored.")
    return done[-1]


def _may_replace(path: Path, store: int, home: str) -> bool:
    """False for a backup that may be this store's, but need not be. Raises BadInput for the rest.

    Such a one is from before backups named their store, or from a home that was copied or moved.
    """
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return True
    problem = "exists and is not a backup"
    with suppress(*ERRORS):
        match _identity(path) if path.is_file() else None:
            case (None, _) if path.name != STORE_NAME:
                return False
            case (_, ""):
                problem = "is an arcade's own store, not a backup"
            case (named, made_in) if named == store:
                return bool(made_in == home)
            case (_, _):
                problem = "is the backup of another arcade"
    raise BadInput(f"{path} {problem}. Name a new file.")


def _identity(path: Path) -> tuple[int | None, str] | None:
    """The store that an arcade's file names, and the home that wrote it if it is a backup."""
    with closing(files.connect(path, "mode=ro&immutable=1")) as file:
        if (version := version_of(file)) < _FIRST_WITH_IDENTITY:
            return (None, "") if version else None
        return next(file.execute("SELECT store, made_in FROM identity"), None)


def _dated(path: Path) -> Path:
    """A free name beside a file, with the day when that was written."""
    day = time.strftime("%Y-%m-%d", time.localtime(path.stat().st_mtime))
    names = (f"{path.stem}-{day}{f'-{n}' * (n > 1)}" for n in count(1))
    return next(free for name in names if not (free := path.with_stem(name)).exists())


def _open_backup(path: Path) -> sqlite3.Connection:
    problem = "is not an arcade backup, or is damaged. Give a file that arcade backup wrote"
    try:
        path.stat()
        if path.is_file() and is_sound(source := files.read_into_memory(path), indexes=False):
            if version_of(source):
                upgrade(source)
                return source
            source.close()
    except Unusable as error:
        problem = f"{error}. Upgrade this one first"
    except ERRORS as error:
        if is_obstacle(error):
            problem = f"cannot be read: {reason(error)}. Check the name"
    raise BadInput(f"{path} {problem}.")

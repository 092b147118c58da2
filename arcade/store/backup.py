"""Everything in one file that can be carried away, and the way back in."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from arcade.kit.errors import BadInput
from arcade.store import files
from arcade.store.database import Database
from arcade.store.errors import ERRORS, Unusable, explain, is_obstacle, reason
from arcade.store.merge import Counts, count_all, merge
from arcade.store.versions import is_sound, upgrade, version_of

_PATIENCE = 5.0  # seconds to wait for a lock


def back_up(database: Database, path: Path) -> Counts:
    """Write a consistent copy, over nothing but an earlier backup. Raises BadInput."""
    try:
        path = path.resolve()
        if path == database.path.resolve() or Path(f"{path}-wal").exists():
            raise BadInput(f"{path} is in use. Name a new file.")
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file, such as {path / 'backup.db'}.")
        if path.exists() and not (path.is_file() and _may_overwrite(path)):
            raise BadInput(f"{path} exists and is not a backup. Name a new file.")
        if not path.parent.is_dir():
            raise BadInput(f"there is no folder {path.parent}. Make it first.")
        if isinstance(database.obstacle, Unusable):
            raise BadInput(f"{explain(database.obstacle, database.path)} No backup was made.")
        with closing(database.copy()) as copy:
            files.write_whole(copy, path)
            return count_all(copy)
    except (*ERRORS, RuntimeError) as error:  # The last is a loop of links.
        raise BadInput(f"cannot write {path}: {reason(error)}. Name another place.") from error


def restore(database: Database, path: Path) -> Counts:
    """Merge in a backup, or the `arcade.db` of any version up to this. Raises BadInput."""
    added: list[Counts] = []
    with closing(_open_backup(path)) as source:
        if database.flush(_PATIENCE):
            database.write(
                lambda db: added.append(merge(source, db, own=False)),
                durable=True,
                patience=_PATIENCE,
            )
        if database.obstacle:
            database.discard()
            raise BadInput(f"{explain(database.obstacle, database.path)} Nothing was restored.")
    return added[-1]


def _may_overwrite(path: Path) -> bool:
    with suppress(*ERRORS), closing(files.connect(path, "mode=ro&immutable=1")) as file:
        return not path.stat().st_size or version_of(file) > 0
    return False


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

"""What the file browser lists, and what a typed path means."""

import os
from typing import NamedTuple

_USUAL_ENDINGS = (
    *(".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".html"),
    *(".xlsx", ".xlsm", ".apkg", ".colpkg"),
)


class Item(NamedTuple):
    name: str
    path: str
    is_folder: bool = False
    is_recent: bool = False

    @property
    def is_usual(self) -> bool:
        """Whether it is likely to lead to something that can be read."""
        return self.is_folder or self.is_recent or self.name.lower().endswith(_USUAL_ENDINGS)


def list_folder(folder: str) -> list[Item]:
    """Its likely files, then its folders, then its other files. Raises OSError."""
    items = [
        Item(name, path := os.path.join(folder, name), os.path.isdir(path))
        for name in os.listdir(folder)
    ]
    return sorted(items, key=lambda item: (not item.is_usual, item.is_folder, item.name.casefold()))


def matching(items: list[Item], typed: str) -> list[Item]:
    """Those whose names start with the text, then those that hold it. A dot finds hidden ones."""
    part = typed.casefold()
    shown = (item for item in items if part.startswith(".") or not item.name.startswith("."))
    found = [item for item in shown if part in item.name.casefold()]
    return sorted(
        found, key=lambda item: (item.name != typed, not item.name.casefold().startswith(part))
    )


def split_typed(folder: str, typed: str) -> tuple[str, str]:
    """The folder that a typed path leads to from this one, and the start of a name in it."""
    if typed[:1] in ("'", '"'):  # A terminal quotes the path of a file that is dropped on it.
        typed = typed.strip().strip(typed[0])
    elif os.sep == "/":
        typed = typed.replace("\\ ", " ")
    place, name = os.path.split(os.path.join(folder, os.path.expanduser(typed)))
    return os.path.normpath(place), name.rstrip()


def short_path(path: str) -> str:
    """With ~ for the player's home."""
    home = os.path.expanduser("~")
    return f"~{path[len(home) :]}" if (path + os.sep).startswith(home + os.sep) else path


def size_of(path: str) -> str:
    try:
        size = os.path.getsize(path)
    except OSError:
        return ""
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} kB"

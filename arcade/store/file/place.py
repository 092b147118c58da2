"""Where the store lives, and whether that is on this machine.

What the menu loads uses `os.path`: to import pathlib would add a twentieth to the start.
"""

import os
import sys
from contextlib import suppress
from typing import TypeAlias

AnyPath: TypeAlias = str | os.PathLike[str]

STORE_NAME = "arcade.db"

# For each system: a variable that may name the folder of all programs' data, and its usual place.
_DATA_HOMES = {
    "linux": ("XDG_DATA_HOME", "~/.local/share"),
    "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    "win32": ("LOCALAPPDATA", "~/AppData/Local"),
}
_MOUNTS = "/proc/self/mounts"
_ESCAPES = {code: f"\\{code:03o}" for code in b" \t\n\\"}  # as that list spells a path
_LOCAL_KINDS = "bcachefs btrfs ecryptfs ext2 ext3 ext4 f2fs jfs overlay tmpfs xfs zfs"


def data_folder() -> str:
    if home := os.environ.get("ARCADE_HOME"):
        return home if os.path.isabs(home) else os.path.join(os.getcwd(), home)
    variable, usual = _DATA_HOMES.get(sys.platform, _DATA_HOMES["linux"])
    homes = (os.environ.get(variable, ""), os.path.normpath(os.path.expanduser(usual)))
    folders = [os.path.join(home, "arcade") for home in homes if os.path.isabs(home)]
    if sys.platform == "darwin":  # Earlier releases used either, by the version of a library.
        folders = [f for f in folders if os.path.exists(f"{f}/{STORE_NAME}")] or folders[::-1]
    return folders[0] if folders else os.path.join(os.devnull, "no home folder")


def is_local(path: AnyPath) -> bool:
    """Whether a file is known to be on a disk that no other machine shares."""
    place = os.path.realpath(path)
    if sys.platform == "win32":
        return not place.startswith("\\\\")  # A mapped drive has resolved to its share.
    with suppress(OSError):
        return _kind_of_mount(place) in _LOCAL_KINDS.split()
    with suppress(OSError):  # Only Linux lists its mounts so. But the system's own disk is local.
        return os.stat(os.path.dirname(place)).st_dev == os.stat("/var").st_dev
    return False


def _kind_of_mount(place: str) -> str:
    with open(_MOUNTS, "rb") as lines:
        mounts = (os.fsdecode(line).split(" ") for line in lines)
        kinds = {point.rstrip("/") + "/": kind for _, point, kind, *_ in mounts}
    above = filter(f"{place}/".translate(_ESCAPES).startswith, kinds)
    return kinds.get(max(above, key=len, default=""), "")

"""Where the store lives, and whether that is on this machine."""

import os
import sys
from contextlib import suppress
from pathlib import Path

STORE_NAME = "arcade.db"

# For each system: a variable that may name the folder of all programs' data, and its usual place.
_DATA_HOMES = {
    "linux": ("XDG_DATA_HOME", "~/.local/share"),
    "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    "win32": ("LOCALAPPDATA", "~/AppData/Local"),
}
_MOUNTS = Path("/proc/self/mounts")
_ESCAPES = {code: f"\\{code:03o}" for code in b" \t\n\\"}  # as that list spells a path
_LOCAL_KINDS = "bcachefs btrfs ecryptfs ext2 ext3 ext4 f2fs jfs overlay tmpfs xfs zfs"


def data_folder() -> Path:
    if home := os.environ.get("ARCADE_HOME"):
        return Path(home).absolute()
    variable, usual = _DATA_HOMES.get(sys.platform, _DATA_HOMES["linux"])
    homes = (os.environ.get(variable, ""), os.path.expanduser(usual))
    folders = [Path(home, "arcade") for home in homes if os.path.isabs(home)]
    if sys.platform == "darwin":  # Earlier releases used either, by the version of a library.
        folders = [f for f in folders if os.path.exists(f / STORE_NAME)] or folders[::-1]
    return folders[0] if folders else Path(os.devnull, "no home folder").absolute()


def is_local(path: Path) -> bool:
    """Whether a file is known to be on a disk that no other machine shares."""
    place = Path(os.path.realpath(path))
    if sys.platform == "win32":
        return not place.drive.startswith("\\\\")  # A mapped drive has resolved to its share.
    with suppress(OSError):
        return _kind_of_mount(place) in _LOCAL_KINDS.split()
    with suppress(OSError):  # Only Linux lists its mounts so. But the system's own disk is local.
        return place.parent.stat().st_dev == os.stat("/var").st_dev
    return False


def _kind_of_mount(place: Path) -> str:
    mounts = (os.fsdecode(line).split(" ") for line in _MOUNTS.read_bytes().splitlines())
    kinds = {point: kind for _, point, kind, *_ in mounts}
    points = (str(up).translate(_ESCAPES) for up in (place, *place.parents))
    return next((kinds[point] for point in points if point in kinds), "")

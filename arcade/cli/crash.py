"""A bug of ours: the details go to a file, and the player gets one line."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress

from arcade import __version__
from arcade.store.file.files import data_folder


def report(error: Exception) -> str:
    """Write the log, and return the line to show."""
    heading = f"{time.ctime()}  arcade {__version__}  Python {sys.version}  {sys.platform}\n"
    details = heading + "".join(traceback.format_exception(error))
    for folder in (data_folder(), None):
        with suppress(OSError):
            handle, path = tempfile.mkstemp(".log", "crash-", folder)
            with open(handle, "w", encoding="utf-8", errors="replace") as log:
                log.write(details)
            return f"sorry, that was a bug of ours. Saved games are kept; the details are in {path}"
    return f"sorry, that was a bug of ours, and no log could be written: {error!r}"

"""Runs what is asked for, and turns every failure into one line and an exit code."""

import errno
import gc
import io
import os
import sys
import time
from contextlib import suppress

from arcade import __version__
from arcade.cli.output import complain, silence
from arcade.engine.terminal.platforms import PLATFORM
from arcade.kit.errors import BadInput

BAD_INPUT, BUG = 2, 70
_ELSEWHERE = "Send it to a terminal, a pipe or a file."
_MORE_ROOM = "Make room, or send it elsewhere."
_OUTPUT_CURES = {
    errno.EBADF: f"it is not open for writing. {_ELSEWHERE}",
    errno.EIO: f"its device has failed or gone. {_ELSEWHERE}",
    errno.EAGAIN: "it is full, and set not to block. Send it through cat, or to a file.",
    errno.ENOSPC: f"no space is left on its device. {_MORE_ROOM}",
    errno.EDQUOT: f"your disk quota is used up. {_MORE_ROOM}",
    errno.EFBIG: "the file is too large. Send it elsewhere.",
}


def run_guarded(arguments: list[str] | None) -> int:
    try:
        _prepare_output()
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except BadInput as problem:
        complain(str(problem))
        return BAD_INPUT
    except Exception as error:
        if isinstance(error, ImportError) and error.name in ("sqlite3", "_sqlite3"):
            complain("this Python has no sqlite3 module. Use one that was built with it.")
            return BAD_INPUT
        if isinstance(error, OSError) and (code := _explain(error)) is not None:
            return code
        complain(_log_bug(error))
        return BUG


def _run(words: list[str]) -> int:
    """The menu needs no parser, and a command no menu: each starts sooner without."""
    if words:
        from arcade.cli.dispatch import run
    else:
        from arcade.cli.launch import open_menu
    gc.freeze()
    gc.enable()
    return run(words) if words else open_menu()


def _prepare_output() -> None:
    if sys.stdout is None:
        raise BadInput(f"standard output is closed. {_ELSEWHERE}")
    is_the_real_one = sys.stdout is sys.__stdout__
    if is_the_real_one and isinstance(sys.stdout.buffer, io.FileIO):
        # Unbuffered, Python drops in silence what a non-blocking file does not take.
        buffered = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffered, sys.stdout.encoding, line_buffering=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _explain(error: OSError) -> int | None:
    """If the error is the surroundings' fault and not ours, say so and return the exit code."""
    if error.errno == errno.ENOENT and not _has_working_folder():
        complain("the working folder has been deleted. Change to another with cd.")
        return BAD_INPUT
    if error.filename is not None:  # Standard output has no name.
        return None
    if error.errno in PLATFORM.closed_pipe:
        silence(sys.stdout)
        return 0  # The reader has had enough.
    if error.errno in _OUTPUT_CURES:
        silence(sys.stdout)
        complain(f"cannot write the output: {_OUTPUT_CURES[error.errno]}")
        return BAD_INPUT
    return None


def _has_working_folder() -> bool:
    try:
        os.getcwd()
    except OSError:
        return False
    return True


def _log_bug(error: Exception) -> str:
    """Write the details of a bug of ours to a file, and return the one line to show."""
    # A run that goes well need not wait for these.
    import tempfile
    import traceback

    from arcade.store.file.place import data_folder

    heading = f"{time.ctime()}  arcade {__version__}  Python {sys.version}  {sys.platform}\n"
    details = heading + "".join(traceback.format_exception(error))
    for folder in (data_folder(), None):
        with suppress(OSError):
            handle, path = tempfile.mkstemp(".log", "crash-", folder)
            with open(handle, "w", encoding="utf-8", errors="replace") as log:
                log.write(details)
            return f"sorry, that was a bug of ours. Saved games are kept; the details are in {path}"
    return f"sorry, that was a bug of ours, and no log could be written: {error!r}"

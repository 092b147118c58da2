"""Printing for the commands: text that is safe for any terminal, JSON, and complaints."""

import json
import os
import sys
from typing import TextIO

from arcade.engine.terminal.platforms import printable
from arcade.kit.text import Report


def print_text(text: str) -> None:
    print("\n".join(map(printable, text.split("\n"))), flush=True)


def print_json(data: object) -> None:
    print(json.dumps(data))


def print_report(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        print_text(report.text)


def complain(text: str) -> None:
    print_aside(f"arcade: {text}")


def print_aside(text: str) -> None:
    """Write one line to standard error, if there is one that takes it."""
    if sys.stderr is None:  # `print` would use standard output.
        return
    try:
        print(printable(text), file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Give up on a stream, which Python would else try to flush at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

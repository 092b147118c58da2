"""Input and output for the commands that work as filters, in bytes and in constant memory."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator

from arcade.cli.output import print_aside
from arcade.engine.terminal.platforms import PLATFORM
from arcade.kit.errors import BadInput
from arcade.kit.text import clean
from arcade.toolbox.ciphers.caesar import shift_bytes

_CHUNK = 1 << 16  # what a pipe holds
_CURE = "Give the text as arguments, or pipe it in."


def add_text(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="without any, standard input")


def read(words: list[str]) -> Iterator[bytes]:
    """The arguments as one line, or else standard input, each piece as soon as it comes."""
    if words:
        text = " ".join(words)
        if sys.stdout.isatty():
            text = "\n".join(map(clean, text.split("\n")))
        return iter([os.fsencode(text) + b"\n"])
    if sys.stdin is None:
        raise BadInput(f"standard input is closed. {_CURE}")
    if sys.stdin.isatty():
        print_aside(f"Type the text, and end with {PLATFORM.end_of_input}.")
    return iter(_read_chunk, b"")


def _read_chunk() -> bytes:
    try:
        return os.read(sys.stdin.fileno(), _CHUNK)
    except OSError as error:
        raise BadInput(f"cannot read standard input: {error.strerror}. {_CURE}") from None


def write_shifted(chunks: Iterable[bytes], places: int) -> None:
    for chunk in chunks:
        sys.stdout.buffer.write(shift_bytes(chunk, places))
        sys.stdout.buffer.flush()

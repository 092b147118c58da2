"""`arcade rot13` and `arcade caesar`: filters, which work in bytes and in constant memory."""

import argparse
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from arcade.cli.output import print_aside
from arcade.engine.terminal.platforms import PLATFORM
from arcade.kit.errors import BadInput
from arcade.kit.text import clean, shorten
from arcade.toolbox.ciphers.caesar import ROT13, crack, shift_bytes

_SAMPLE = 1 << 16  # bytes; far more than cracking needs
_CHUNK = 1 << 16  # what a pipe holds
_CURE = "Give the text as arguments, or pipe it in."


def configure_rot13(parser: argparse.ArgumentParser) -> None:
    parser.description = "Move each letter 13 places along the alphabet. Twice undoes it."
    _add_text(parser)


def run_rot13(args: argparse.Namespace) -> int:
    _write_shifted(_read(args.text), ROT13)
    return 0


def configure_caesar(parser: argparse.ArgumentParser) -> None:
    parser.description = "Move each letter along the alphabet, or find out how far it was moved."
    _add_text(parser)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--shift", type=_places, metavar="N", help="so many places; -N goes back")
    help = "print the English behind the text, and its shift on standard error"
    task.add_argument("--crack", action="store_true", help=help)


def run_caesar(args: argparse.Namespace) -> int:
    chunks = _read(args.text)
    if not args.crack:
        _write_shifted(chunks, args.shift)
        return 0
    sample = _take_sample(chunks)
    if (places := crack(sample[:_SAMPLE])) is None:
        raise BadInput("there are no letters to crack. Give some text with letters from A to Z.")
    print_aside(f"shift {places}")
    _write_shifted(chain([sample], chunks), -places)
    return 0


def _places(text: str) -> int:
    if not re.fullmatch("[+-]?[0-9]{1,1000}", text):
        raise argparse.ArgumentTypeError(f'"{shorten(text, 20)}" is not a whole number such as 3')
    return int(text)


def _take_sample(chunks: Iterator[bytes]) -> bytes:
    """The start of the text. A long stretch with no letters is passed on: no shift changes it."""
    sample = bytearray()
    for chunk in chunks:
        sample += chunk
        if len(sample) >= _SAMPLE:
            letter = re.search(b"[A-Za-z]", sample)
            start = letter.start() if letter else len(sample)
            _write_shifted([bytes(sample[:start])], 0)
            del sample[:start]
        if len(sample) >= _SAMPLE:
            break
    return bytes(sample)


def _add_text(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="without any, standard input")


def _read(words: list[str]) -> Iterator[bytes]:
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


def _write_shifted(chunks: Iterable[bytes], places: int) -> None:
    for chunk in chunks:
        sys.stdout.buffer.write(shift_bytes(chunk, places))
        sys.stdout.buffer.flush()

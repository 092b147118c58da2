"""`arcade caesar --shift 1 HAL`, and `arcade caesar --crack`."""

import argparse
import re
from collections.abc import Iterator
from itertools import chain

from arcade.cli.filters import add_text, read, write_shifted
from arcade.cli.output import print_aside
from arcade.kit.errors import BadInput
from arcade.kit.text import shorten
from arcade.toolbox.ciphers.crack import crack

_SAMPLE = 1 << 16  # bytes; far more than cracking needs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Move each letter along the alphabet, or find out how far it was moved."
    add_text(parser)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--shift", type=_places, metavar="N", help="so many places; -N goes back")
    help = "print the English behind the text, and its shift on standard error"
    task.add_argument("--crack", action="store_true", help=help)


def run(args: argparse.Namespace) -> int:
    chunks = read(args.text)
    if not args.crack:
        write_shifted(chunks, args.shift)
        return 0
    sample = _take_sample(chunks)
    if (places := crack(sample[:_SAMPLE])) is None:
        raise BadInput("there are no letters to crack. Give some text with letters from A to Z.")
    print_aside(f"shift {places}")
    write_shifted(chain([sample], chunks), -places)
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
            write_shifted([bytes(sample[:start])], 0)
            del sample[:start]
        if len(sample) >= _SAMPLE:
            break
    return bytes(sample)

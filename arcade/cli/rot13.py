"""`arcade rot13 Hello`."""

import argparse

from arcade.cli.filters import add_text, read, write_shifted
from arcade.toolbox.ciphers.caesar import ROT13


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Move each letter 13 places along the alphabet. Twice undoes it."
    add_text(parser)


def run(args: argparse.Namespace) -> int:
    write_shifted(read(args.text), ROT13)
    return 0

"""`arcade palindrome Never odd or even`."""

import argparse

from arcade.kit.text import shorten
from arcade.toolbox.palindromes.mirror import is_palindrome, letters_of


def configure_palindrome(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Say whether a text reads the same from both ends, and exit 0 if it does, else 1.\n"
        "Only letters count; case and accents do not."
    )
    parser.add_argument("text", nargs="+", metavar="TEXT")


def run_palindrome(args: argparse.Namespace) -> int:
    text = " ".join(args.text)
    letters = letters_of(text)
    found = is_palindrome(letters)
    why = "" if letters else ": it has no letters"
    print(f'"{shorten(text, 200)}" is {"a" if found else "not a"} palindrome{why}')
    return 0 if found else 1

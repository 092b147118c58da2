"""The `arcade` command: find what is asked for, and turn every failure into one line."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from arcade.kit.errors import BadInput

BAD_INPUT, BUG, INTERRUPTED = 2, 70, 130
_NO_MORE_OUTPUT = (errno.EPIPE, errno.ENOSPC, errno.EFBIG)


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        complain("standard output is closed. Give it a terminal, a pipe or a file.")
        return BAD_INPUT
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except BadInput as problem:
        complain(str(problem))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _NO_MORE_OUTPUT:
            return _stop_printing(error)
        from arcade.cli.crash import report

        complain(report(error))
        return BUG


def _stop_printing(error: OSError) -> int:
    # Or Python would fail again as it flushes at exit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno == errno.EPIPE:
        return 0  # The reader has had enough.
    complain(f"cannot write the output: {error.strerror}.")
    return BAD_INPUT


def complain(text: str) -> None:
    from arcade.engine.probe import printable

    with suppress(OSError):  # The terminal may have been closed.
        print(printable(f"arcade: {text}"), file=sys.stderr, flush=True)


def _run(words: list[str]) -> int:
    if not words:
        from arcade.cli.launch import open_menu

        return open_menu()
    from arcade.catalog import find
    from arcade.cli import tree
    from arcade.cli.parser import Parser

    if words[0] == "help":
        words = [*words[1:], "--help"]
    root = tree.root_parser()
    split = next(
        (i for i, w in enumerate(words) if w[:1] != "-" and words[i - 1 : i] != ["--theme"]),
        len(words),
    )
    if {"-h", "--help"} & set(words[:split]):
        root.epilog = tree.overview()
    args = root.parse_args(words[:split])
    if split == len(words):
        from arcade.cli.launch import open_menu

        return open_menu(args.theme, args.ascii)
    name, *rest = words[split:]
    parser = Parser(f"arcade {name}")
    tree.configure(parser, name)
    parser.parse_words(rest, args)
    if entry := find(name):
        from arcade.cli.launch import open_game

        return open_game(entry, args)
    return int(import_module(f"arcade.cli.{name}").run(args))

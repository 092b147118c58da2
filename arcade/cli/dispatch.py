"""From the words of a command line to the game or command that they name."""

import argparse

from arcade.catalog import find
from arcade.cli import table, tree
from arcade.cli.parser import Parser

_TAKE_A_VALUE = {"--player", "--theme"}  # of the flags that may stand before the name


def run(words: list[str]) -> int:
    if words[0] == "help":
        words = [*words[1:], "--help"]
    split = _place_of_name(words)
    root, args = tree.root_parser(), argparse.Namespace()
    if {"-h", "--help"} & set(words[:split]):
        root.epilog = tree.overview()
    root.parse_words(words[:split], args)
    if split == len(words):
        return int(table.load("launch").open_menu(args.theme, args.ascii, player=args.player))
    name, *rest = words[split:]
    tree.configure(parser := Parser(f"arcade {name}"), name)
    if args.player is not None:  # Let the command's own parser take it, or refuse it.
        rest.insert(0, f"--player={args.player}")
    parser.parse_words(rest, args)
    if entry := find(name):
        return int(table.load("game").open_game(entry, args))
    return int(table.load(name).run(args))


def _place_of_name(words: list[str]) -> int:
    """The index of the game or command among the words; their number if there is none."""
    for place, word in enumerate(words):
        if not word.startswith("-") and not _TAKE_A_VALUE & {*words[place - 1 : place]}:
            return place
    return len(words)

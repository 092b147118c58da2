"""`arcade scores`."""

import argparse
import csv
import io
import sys

from arcade.cli.output import print_json, print_text
from arcade.cli.parser import Parser, add_json, add_player
from arcade.cli.records import add_game, played
from arcade.kit.text import clean, pad
from arcade.play.players import NAME_CELLS
from arcade.shell.score_table import day_of
from arcade.shell.screens.by_variant import heading
from arcade.store.scores import Result

_FIELDS = ("game", "variant", "name", "score", "played_at", "mark")


def configure(parser: Parser) -> None:
    parser.description = "The top ten of each variant; as JSON or CSV, every finished game."
    add_game(parser)
    add_player(parser, "only this player's games")
    shape = parser.add_mutually_exclusive_group()
    add_json(shape)
    shape.add_argument("--csv", action="store_true", help="print CSV")


def run(args: argparse.Namespace) -> int:
    if not (args.json or args.csv):
        print_text("\n\n".join(_tables(args.game, args.player)) or "No scores yet.")
        return 0
    rows = [
        {field: getattr(result, field) for field in _FIELDS}
        for scores, entry, variant in played(args.game, args.player, as_stored=True)
        for result in scores.all(entry.name, variant)
    ]
    if args.json:
        print_json(rows)
        return 0
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_FIELDS)
    writer.writerows(map(_inert, row.values()) for row in rows)
    return 0


def _inert(value: str | int) -> str | int:
    """A cell that no spreadsheet takes for a formula."""
    if isinstance(value, int):
        return value
    text = clean(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _tables(game: str | None, player: str | None) -> list[str]:
    return [
        "\n".join(
            [
                clean(heading(entry, variant)),
                *(_line(str(n), r) for n, r in enumerate(scores.top(entry.name, variant), 1)),
                *(_line("-", result) for result in scores.unranked(entry.name, variant, 3)),
            ]
        )
        for scores, entry, variant in played(game, player)
    ]


def _line(place: str, result: Result) -> str:
    why = f"  not ranked: {clean(result.mark)}" if result.mark else ""
    return f"{place:>4}  {pad(result.name, NAME_CELLS)} {result.score:>10,}  {day_of(result)}{why}"

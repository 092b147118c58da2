"""`arcade scores` and `arcade stats`: reports of the finished games."""

import argparse
import csv
import io
import sys
from collections.abc import Iterator

from arcade.catalog import Entry
from arcade.cli.output import print_json, print_text
from arcade.cli.parser import Parser, add_json, add_player
from arcade.cli.records import add_game, games_named, open_store, player_id
from arcade.engine.glyphs import to_ascii
from arcade.kit.text import clean, pad
from arcade.play.players import NAME_CELLS
from arcade.shell.score_table import day_of
from arcade.shell.screens.by_variant import by_number, heading
from arcade.shell.session import with_earlier_places
from arcade.shell.statistics import Statistics, statistics
from arcade.store.scores import Result, Scores
from arcade.widgets.charts import sparkline

_FIELDS = ("game", "variant", "name", "score", "played_at", "mark")
_BAR_CELLS = 30


def _played(
    name: str | None, player: str | None, *, as_stored: bool = False
) -> Iterator[tuple[Scores, Entry, str]]:
    """Each variant that has a finished game, of one game or of all, for one player or for all.

    Unless they are wanted `as_stored`, the variants of a file that has moved come as one, and
    levels are in order.
    """
    entries = games_named(name)
    with open_store() as store:
        scores = store.scores.of(player_id(store, player))
        scores = scores if as_stored else scores.joined(with_earlier_places)
        for entry in entries:
            variants = scores.variants(entry.name)
            for variant in variants if as_stored else sorted(variants, key=by_number):
                yield scores, entry, variant


def configure_scores(parser: Parser) -> None:
    parser.description = "The top ten of each variant; as JSON or CSV, every finished game."
    add_game(parser)
    add_player(parser, "only this player's games")
    shape = parser.add_mutually_exclusive_group()
    add_json(shape)
    shape.add_argument("--csv", action="store_true", help="print CSV")


def run_scores(args: argparse.Namespace) -> int:
    if not (args.json or args.csv):
        print_text("\n\n".join(_tables(args.game, args.player)) or "No scores yet.")
        return 0
    rows = [
        {field: getattr(result, field) for field in _FIELDS}
        for scores, entry, variant in _played(args.game, args.player, as_stored=True)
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
        for scores, entry, variant in _played(game, player)
    ]


def _line(place: str, result: Result) -> str:
    why = f"  not ranked: {clean(result.mark)}" if result.mark else ""
    notes = "  ".join(filter(None, [day_of(result), clean(result.reached)]))
    return f"{place:>4}  {pad(result.name, NAME_CELLS)} {result.score:>10,}  {notes}{why}"


def configure_stats(parser: Parser) -> None:
    parser.description = "Figures and charts of the finished games, for each variant."
    add_game(parser)
    add_player(parser, "only this player's games")
    add_json(parser)


def run_stats(args: argparse.Namespace) -> int:
    found = [
        (entry, variant, stats)
        for scores, entry, variant in _played(args.game, args.player, as_stored=args.json)
        if (stats := statistics(scores, entry, variant))
    ]
    if args.json:
        print_json([_stats_data(*each) for each in found])
        return 0
    text = "\n\n".join(_stats_text(*each) for each in found) or "No finished games yet."
    print_text(to_ascii(text) if args.ascii else text)
    return 0


def _stats_data(entry: Entry, variant: str, stats: Statistics) -> dict[str, object]:
    return {
        "game": entry.name,
        "variant": variant,
        **stats._asdict(),
        "histogram": [bin._asdict() for bin in stats.histogram],
        "details": {d.stat.label.lower().replace(" ", "_"): d.value for d in stats.details},
    }


def _stats_text(entry: Entry, variant: str, stats: Statistics) -> str:
    figures = [
        *stats.figures.items(),
        *(line for detail in stats.details for line in detail.lines()),
    ]
    for label, values in (("Latest", stats.recent), ("Accuracy over time", stats.accuracy)):
        if len(values) > 1:
            figures.append((label, sparkline(values)))
    counts = {
        f"{low:,} to {high:,}" if low < high else f"{low:,}": games
        for low, high, games in stats.bins_to_draw
    }
    if stats.spread:
        label, counts = stats.spread
        figures.append((label, ""))
    for name, games in counts.items():
        bar = "■" * -(-games * _BAR_CELLS // max(1, *counts.values()))
        figures.append((f"  {name}", f"{bar} {games:,}".strip()))
    lines = [f"  {pad(label, 32)} {value}".rstrip() for label, value in figures]
    return "\n".join([clean(heading(entry, variant)), *lines])

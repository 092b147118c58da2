"""`arcade stats`."""

import argparse

from arcade.catalog import Entry
from arcade.cli.output import print_json, print_text
from arcade.cli.parser import Parser, add_json, add_player
from arcade.cli.records import add_game, played
from arcade.engine.glyphs import to_ascii
from arcade.kit.text import clean, pad
from arcade.shell.screens.by_variant import heading
from arcade.shell.statistics import Statistics, statistics
from arcade.widgets.charts import sparkline

_BAR_CELLS = 30


def configure(parser: Parser) -> None:
    parser.description = "Figures and charts of the finished games, for each variant."
    add_game(parser)
    add_player(parser, "only this player's games")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    found = [
        (entry, variant, stats)
        for scores, entry, variant in played(args.game, args.player, as_stored=args.json)
        if (stats := statistics(scores, entry, variant))
    ]
    if args.json:
        print_json([_data(*each) for each in found])
        return 0
    text = "\n\n".join(_text(*each) for each in found) or "No finished games yet."
    print_text(to_ascii(text) if args.ascii else text)
    return 0


def _data(entry: Entry, variant: str, stats: Statistics) -> dict[str, object]:
    return {
        "game": entry.name,
        "variant": variant,
        **stats._asdict(),
        "histogram": [bin._asdict() for bin in stats.histogram],
        "details": {d.stat.label.lower().replace(" ", "_"): d.value for d in stats.details},
    }


def _text(entry: Entry, variant: str, stats: Statistics) -> str:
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

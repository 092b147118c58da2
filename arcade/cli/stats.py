"""`arcade stats`."""

import argparse

from arcade.catalog import Entry
from arcade.cli.parser import add_json, print_json, print_text
from arcade.cli.records import add_game, played
from arcade.engine.glyphs import to_ascii
from arcade.engine.widgets.charts import sparkline
from arcade.kit.text import clean, pad
from arcade.shell.by_variant import heading
from arcade.shell.statistics import Statistics, statistics

_BAR_CELLS = 30


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Figures and charts of the finished games, for each variant."
    add_game(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    found = [
        (entry, variant, stats)
        for scores, entry, variant in played(args.game)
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
        ("Games", f"{stats.games:,}"),
        ("Best", f"{stats.best:,}"),
        ("Mean", f"{stats.mean:,.1f}"),
        *(line for detail in stats.details for line in detail.lines()),
        ("Latest", sparkline(stats.recent)),
    ]
    most = max(bin.games for bin in stats.histogram)
    for low, high, games in stats.histogram:
        bar = "■" * -(-games * _BAR_CELLS // most)
        figures.append(
            (f"  {low:,} to {high:,}" if low < high else f"  {low:,}", f"{bar} {games:,}".strip())
        )
    lines = [f"  {pad(label, 32)} {value}".rstrip() for label, value in figures]
    return "\n".join([clean(heading(entry, variant)), *lines])

"""`arcade roll 4d6kh3`: roll dice, or show their odds."""

import argparse
from collections.abc import Iterator

from arcade.cli.output import print_json
from arcade.cli.parser import add_json, add_seed
from arcade.engine.terminal.platforms import speaks_unicode
from arcade.kit.chance import Chance, fresh_seed
from arcade.toolbox.dice.odds import Odds, decimal, odds_of, percent
from arcade.toolbox.dice.rolls import (
    MOST_DICE,
    MOST_SIDES,
    Groups,
    Roll,
    grand_total,
    parse,
    roll,
    spelled,
)

_MOST_ROWS = 100  # so that d% has a row for each face
_LONGEST_BAR = 40

_DESCRIPTION = f"""\
Roll up to {MOST_DICE:,} dice with up to {MOST_SIDES:,} sides.

  3d8       three eight-sided dice
  d6, 20    one die; d% has a hundred sides
  2d6+3     add to the total, or take from it with -
  4d6kh3    keep the highest three; kl keeps the lowest
  4d6dl1    drop the lowest one; dh drops the highest
  1d20-1d4  take dice from the total
  2d18 1d3  several at once, with a grand total"""


def configure_roll(parser: argparse.ArgumentParser) -> None:
    parser.description = _DESCRIPTION
    parser.add_argument("dice", nargs="+", metavar="DICE")
    parser.add_argument("--odds", action="store_true", help="chart the odds instead of rolling")
    add_seed(parser)
    add_json(parser)


def run_roll(args: argparse.Namespace) -> int:
    groups = parse(" ".join(args.dice))
    if args.odds:
        _show_odds(groups, args)
    else:
        _show_roll(groups, args)
    return 0


def _show_roll(groups: Groups, args: argparse.Namespace) -> None:
    seed = fresh_seed() if args.seed is None else args.seed
    rolls = roll(groups, Chance(seed, "roll"))
    if args.json:
        print_json({"rolls": [*map(_data, rolls)], "total": grand_total(rolls), "seed": seed})
        return
    print(*rolls, sep="\n")
    if len(rolls) > 1:
        print(f"Total: {grand_total(rolls)}")


def _data(rolled: Roll) -> dict[str, object]:
    return {
        "notation": str(rolled.group),
        "dice": [die.face for die in rolled.dice],
        "kept": [die.face for die in rolled.dice if die.kept],
        "dropped": [die.face for die in rolled.dice if not die.kept],
        "modifier": rolled.group.modifier,
        "sign": rolled.group.sign,
        "total": rolled.total,
    }


def _show_odds(groups: Groups, args: argparse.Namespace) -> None:
    odds = odds_of(groups)
    if args.json:
        # Counts are strings, since most readers of JSON would round such long numbers.
        rows = [
            {"total": total, "ways": str(ways), "probability": ways / odds.outcomes}
            for total, ways in zip(odds.totals, odds.ways, strict=True)
        ]
        facts = {"mean": float(odds.mean), "outcomes": str(odds.outcomes)}
        print_json({"notation": spelled(groups), **facts, "distribution": rows})
        return
    has_blocks = speaks_unicode() and not args.ascii
    print(f"{spelled(groups)}: {odds.least} to {odds.totals[-1]}, mean {decimal(odds.mean)}")
    print(*_chart(odds, "■" if has_blocks else "#"), sep="\n")


def _chart(odds: Odds, block: str) -> Iterator[str]:
    bands = odds.bands(_MOST_ROWS)
    labels = [str(low) if low == high else f"{low} to {high}" for low, high, _ in bands]
    room = max(map(len, ["total", *labels]))
    tallest = max(band.chance for band in bands)
    yield f"{'total':>{room}}  {'chance':>7}  at least"
    for label, (low, _, chance) in zip(labels, bands, strict=True):
        bar = block * round(_LONGEST_BAR * chance / tallest)
        figures = f"{percent(chance):>7}  {percent(odds.at_least(low)):>8}"
        yield f"{label:>{room}}  {figures}  {bar}".rstrip()

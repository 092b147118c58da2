"""`arcade isprime 701 771`."""

import argparse
from collections.abc import Iterator

from arcade.cli.output import print_json
from arcade.cli.parser import add_json
from arcade.toolbox.primes.primality import (
    MOST_DIGITS,
    MOST_DIVISIONS,
    Verdict,
    abridged,
    judge,
    parse,
    trial_divisions,
    trial_ending,
)

_TRACED_DIGITS = 25


def configure_isprime(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        f"Test whole numbers of up to {MOST_DIGITS:,} digits. Exits 0 only if all are prime."
    )
    parser.add_argument("numbers", nargs="+", metavar="N")
    help = f"show the trial divisions, at most {MOST_DIVISIONS} for each number"
    parser.add_argument("--trace", action="store_true", help=help)
    add_json(parser)


def run_isprime(args: argparse.Namespace) -> int:
    numbers = [parse(word) for word in args.numbers]  # A bad one is refused before any work.
    verdicts = []
    for verdict in map(judge, numbers):
        verdicts.append(verdict)
        if not args.json:
            print(_sentence(verdict), *(_trace(verdict.number) if args.trace else ()), sep="\n")
    if args.json:
        print_json([_data(verdict, args.trace) for verdict in verdicts])
    return 0 if all(verdict.prime for verdict in verdicts) else 1


def _sentence(verdict: Verdict) -> str:
    number, factor = verdict.number, verdict.factor
    product = f": {factor} x {number // factor}" if factor else ""
    return f"{number} is {verdict.words}{product}"


def _trace(number: int) -> Iterator[str]:
    shown = abridged(number, _TRACED_DIGITS)
    for divisor, quotient, remainder in trial_divisions(number):
        left = f" remainder {remainder}" if remainder else ""
        yield f"  {shown} / {divisor} = {abridged(quotient, _TRACED_DIGITS)}{left}"
    yield f"  {trial_ending(number)}"


def _data(verdict: Verdict, traced: bool) -> dict[str, object]:
    # Numbers are strings, since most readers of JSON would round long ones.
    data = {"number": str(verdict.number), "prime": verdict.prime, "proven": verdict.proven}
    if traced:
        data["factor"] = str(verdict.factor) if verdict.factor else None
        data["trace"] = [
            {"divisor": division.divisor, "remainder": division.remainder}
            for division in trial_divisions(verdict.number)
        ]
    return data

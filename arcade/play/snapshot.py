"""A game as versioned JSON: the form of both saves and replays."""

import json
from itertools import groupby
from typing import Any

from arcade.kit.codec import (
    UnknownName,
    WrongShape,
    decode,
    decode_tagged,
    encode,
    encode_tagged,
)
from arcade.kit.fingerprint import fingerprint
from arcade.play.game import Run
from arcade.play.record import Record
from arcade.play.rules import Rules


class Newer(Exception):
    """A snapshot that a later version of its game wrote."""


def write(run: Run, record: Record[Any, Any]) -> str:
    data = {
        "version": record.rules.version,
        "run": encode(run),
        "first": encode(record.first),
        # Each move with how many times in a row it was made: a clock makes the same one often.
        "moves": [(encode_tagged(move), len([*same])) for move, same in groupby(record.moves)],
        "state": encode(record.state),
    }
    return json.dumps(data, separators=(",", ":"))


def options_of(text: str) -> dict[str, str]:
    """The run's options, which say whose rules can read the rest. Empty if they cannot be found."""
    try:
        return decode(dict[str, str], json.loads(text)["run"]["options"])
    except (KeyError, TypeError, ValueError, WrongShape):
        return {}


def read(rules: Rules[Any, Any], text: str) -> tuple[Run, Record[Any, Any]]:
    """The run and the record, brought up to date. Raises Newer or WrongShape."""
    try:
        return _read(rules, **json.loads(text))
    except UnknownName as error:
        raise Newer from error
    except (KeyError, TypeError, ValueError) as error:
        raise WrongShape(str(error)) from error


def _read(
    rules: Rules[Any, Any],
    version: int,
    run: Any,
    state: Any,
    first: Any = None,  # The first release kept no record: then one begins at `state`.
    moves: Any = (),
    **unknown: Any,
) -> tuple[Run, Record[Any, Any]]:
    if unknown or version > rules.version:
        raise Newer

    run = {**run, "start": dict(run).get("start") or fingerprint(first or state)}

    def current(data: Any) -> Any:
        for migrate in rules.migrations[version - 1 :]:
            data = migrate(data)
        return decode(rules.state, data)

    made = [move for data, times in moves for move in [decode_tagged(rules.move, data)] * times]
    last = current(state)
    return decode(Run, run), Record(rules, current(first) if first else last, made, last)

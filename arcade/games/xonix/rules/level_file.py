"""Reads a level file: lines of settings, and then the map."""

import codecs
import os
import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from arcade.kit.errors import BadInput
from arcade.kit.text import clean, is_number_within, shorten, width

from ..plan import ROCKS, Plan
from ..scenario.faults import Fault, Place, first_fault
from ..scenario.worlds import PICTURES, path_of
from .bosses import BOSSES
from .goals import MEASURES
from .signs import GROUNDS

MOST_COLUMNS, MOST_ROWS = 100, 60  # of signs
_SCREEN_COLUMNS, _SCREEN_ROWS = 40, 20  # A smaller map is put in the middle of so many.
_MOST_BYTES = 1 << 20  # No level is near it, so what is cut off has a fault before it.
_SETTING = re.compile(r"\s*+(\w++(?:[ -]\w++)*+)\s*+:\s*+(.*)")


def _text(cells: int, value: str) -> str:
    if not 0 < width(value := clean(value)) <= cells:
        raise ValueError(f"Give from 1 to {cells} characters.")
    return value


def _number(low: int, high: int, value: str) -> int:
    if not is_number_within(value, low, high, digits=9):
        raise ValueError(f"Give a whole number from {low} to {high}.")
    return int(value)


def _word(words: Collection[str], value: str) -> str:
    if value.lower() not in words:
        raise ValueError(f"Choose {', '.join(words)}.")
    return value.lower()


def _goals(value: str) -> dict[str, Any]:
    named = [name for name in MEASURES if name != "percent"]
    goals, found = [], {}
    for word in re.findall(r"[^\s,]+(?:\s+%)?", value.lower()) or [""]:
        if word in named:
            goals.append(word)
        elif is_number_within(digits := word.removesuffix("%").strip(), 1, 100, digits=9):
            goals.append("percent")
            found["percent"] = int(digits)
        else:
            raise ValueError(f"Give a share from 1% to 100%, or any of {', '.join(named)}.")
    return found | {"goals": tuple(dict.fromkeys(goals))}


_SETTINGS: dict[str, Callable[[str], Any]] = {
    "name": partial(_text, 22),
    "hint": partial(_text, 76),
    "goal": _goals,
    "picture": partial(_word, PICTURES),
    "rock": partial(_word, ROCKS),
    "par": partial(_number, 1, 3599),
    "lives": partial(_number, 1, 5),
    "speed": partial(_number, 1, 9),
    "pace": partial(_number, 10, 150),
    "pickups": lambda value: _word(("on", "off"), value) == "on",
    "reload": partial(_number, 2, 60),
    "tide": partial(_number, 5, 600),
    "sight": partial(_number, 4, 60),
    "boss": partial(_word, BOSSES),
}


def read_level(level: str) -> Plan:
    """A built-in level by its number, or a file by its path."""
    return read_file(path_of(int(level)) if level.isdigit() else level)


def read_file(path: str) -> Plan:
    """Raises BadInput, with the line and the column of the first fault."""
    source = shorten(clean(os.path.basename(path)), 60)
    if not os.path.isfile(path):
        raise BadInput(
            f"there is no file {source}. Give a level's file, or its number from 1 to 24."
        )
    try:
        with open(path, "rb") as file:
            data = file.read(_MOST_BYTES)
    except OSError as error:
        raise BadInput(
            f"{source} cannot be read: {error.strerror}. Check its permissions."
        ) from None
    return read(_decoded(data), source)


def _decoded(data: bytes) -> str:
    """Signs are ASCII, so a wrong guess can garble only a name or a hint."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read(text: str, source: str) -> Plan:
    """`source` is the file's name, for messages and for a level that gives itself none."""
    try:
        return _plan(text, shorten(clean(source.rsplit(".", 1)[0]), 22) or "Level")
    except Fault as fault:
        line, column = fault.place
        raise BadInput(f"{source} line {line}, column {column}: {fault.words}") from None


def _plan(text: str, name: str) -> Plan:
    lines = [line.rstrip() for line in re.split(r"\r\n|\r|\n", text)]
    values: dict[str, Any] = {"name": name}
    settings: dict[str, Place] = {}
    drawn: dict[int, str] = {}
    for number, line in enumerate(lines, 1):
        if match := _SETTING.fullmatch(line):
            values |= _setting(match, number, settings)
        elif line and not line.lstrip().startswith(";"):
            drawn[number] = line
    if not drawn:
        raise Fault((len(lines), 1), "there is no map. Draw one with # for land and . for sea.")
    indent = min(len(line) - len(line.lstrip(" ")) for line in drawn.values())
    rows = [_row(line[indent:], number, indent) for number, line in drawn.items()]
    numbers, columns = [*drawn], max(map(len, rows))
    if len(rows) > MOST_ROWS:
        raise Fault((numbers[MOST_ROWS], 1), f"the map is too tall. Keep it to {MOST_ROWS} rows.")
    if "boss" in values:
        values.setdefault("goals", ("boss",))
    plan = Plan(rows=tuple(row.ljust(columns) for row in rows), **values)
    if fault := first_fault(plan, settings, lambda x, y: (numbers[y], indent + x + 1)):
        raise fault
    return plan._replace(rows=_centred(plan.rows))


def _setting(match: re.Match[str], line: int, seen: dict[str, Place]) -> dict[str, Any]:
    key, value = match[1].lower(), match[2]
    if key not in _SETTINGS:
        words = f'"{_quoted(match[1])}" is not a setting. Use {", ".join(_SETTINGS)}.'
        raise Fault((line, match.start(1) + 1), words)
    if key in seen:
        raise Fault((line, match.start(1) + 1), f"{key} is set in line {seen[key][0]}. Keep one.")
    seen[key] = line, match.start(2) + 1
    try:
        found = _SETTINGS[key](value)
    except ValueError as cure:
        raise Fault(seen[key], f'{key} cannot be "{_quoted(value)}". {cure}') from None
    return found if isinstance(found, dict) else {key: found}


def _row(line: str, number: int, indent: int) -> str:
    """A blank between signs is sea; one before them is outside the map."""
    for x, sign in enumerate(line):
        place = number, indent + x + 1
        if sign not in GROUNDS:
            shown = f'"{sign}"' if sign.isprintable() else f"the character U+{ord(sign):04X}"
            raise Fault(place, f"{shown} is not a sign. Use one of {' '.join(GROUNDS).strip()}")
        if x == MOST_COLUMNS:
            raise Fault(place, f"the map is too wide. Keep it to {MOST_COLUMNS} columns.")
    return line.lstrip().replace(" ", ".").rjust(len(line))


def _centred(rows: tuple[str, ...]) -> tuple[str, ...]:
    spare = max(_SCREEN_ROWS - len(rows), 0)
    padded = (*[""] * (spare // 2), *rows, *[""] * (spare - spare // 2))
    return tuple(row.center(max(len(rows[0]), _SCREEN_COLUMNS)) for row in padded)


def _quoted(text: str) -> str:
    return shorten(clean(text), 30)

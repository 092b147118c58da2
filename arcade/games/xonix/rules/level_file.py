"""Reads a level's file, which is lines of settings and then a map, and finds its first fault."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Any, TypeAlias

from arcade.kit.errors import BadInput
from arcade.kit.text import clean, is_number_within, shorten, width
from arcade.tables.encoding import WESTERN, decode
from arcade.tables.layout import naming

from ..field import DRY, OUTSIDE, SEA, WALL, Cell, grounds_in
from ..progress import PICTURES, path_of
from .bosses import BOSSES
from .goals import MEASURES
from .signs import AFLOAT, BEACON, BOSS, GATES, GROUNDS, KEYS, START, TURRETS, first_field, start_of
from .state import ROCKS, SIGN, Plan

MOST_COLUMNS, MOST_ROWS = 100, 60  # of signs
_SCREEN_COLUMNS, _SCREEN_ROWS = 40, 20  # A smaller map is put in the middle of so many.
_MOST_BYTES = 1 << 20  # No level is near it, so what is cut off has a fault before it.
_SETTING = re.compile(r"\s*+(\w++(?:[ -]\w++)*+)\s*+:\s*+(.*)")


Place: TypeAlias = tuple[int, int]  # a line and a column of the file


class _Fault(Exception):
    def __init__(self, place: Place, words: str) -> None:
        self.place, self.words = place, words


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


def _picture(value: str) -> str:
    """A painting's name, or a file's, which is read once the level's folder is known."""
    if value.lower() in PICTURES:
        return value.lower()
    if "." not in value:
        raise ValueError(f"Name a PNG or JPEG beside the level, or choose {', '.join(PICTURES)}.")
    return value


def _own_picture(path: str, place: Place) -> str:
    from .. import picture_file  # Pillow is slow to load.

    try:
        picture_file.read(path)
    except BadInput as problem:
        raise _Fault(place, str(problem)) from None
    return os.path.abspath(path)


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
    "picture": _picture,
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
    if not level.isdigit():
        return read_file(level)
    with open(path := path_of(int(level)), encoding="utf-8") as file:
        return read(file.read(), os.path.basename(path))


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
    with naming(path):
        text, _, doubt = decode(data)
    # Signs are ASCII, so a wrong code page can garble only a name or a hint.
    return read(decode(data, WESTERN).text if doubt else text, source, os.path.dirname(path))


def read(text: str, source: str, folder: str = "") -> Plan:
    """`source` is the file's name, for messages and for a level that gives itself none."""
    try:
        return _plan(text, shorten(clean(source.rsplit(".", 1)[0]), 22) or "Level", folder)
    except _Fault as fault:
        line, column = fault.place
        raise BadInput(f"{source} line {line}, column {column}: {fault.words}") from None


def _plan(text: str, name: str, folder: str) -> Plan:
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
        raise _Fault((len(lines), 1), "there is no map. Draw one with # for land and . for sea.")
    indent = min(len(line) - len(line.lstrip(" ")) for line in drawn.values())
    rows = [_row(line[indent:], number, indent) for number, line in drawn.items()]
    numbers, columns = [*drawn], max(map(len, rows))
    if len(rows) > MOST_ROWS:
        raise _Fault((numbers[MOST_ROWS], 1), f"the map is too tall. Keep it to {MOST_ROWS} rows.")
    if "boss" in values:
        values.setdefault("goals", ("boss",))
    plan = Plan(rows=tuple(row.ljust(columns) for row in rows), **values)
    if fault := _first_fault(plan, settings, lambda x, y: (numbers[y], indent + x + 1)):
        raise fault
    if plan.picture not in PICTURES:
        own = _own_picture(os.path.join(folder, plan.picture), settings["picture"])
        plan = plan._replace(picture=own)
    return plan._replace(rows=_centred(plan.rows))


def _setting(match: re.Match[str], line: int, seen: dict[str, Place]) -> dict[str, Any]:
    key, value = match[1].lower(), match[2]
    if key not in _SETTINGS:
        words = f'"{_quoted(match[1])}" is not a setting. Use {", ".join(_SETTINGS)}.'
        raise _Fault((line, match.start(1) + 1), words)
    if key in seen:
        raise _Fault((line, match.start(1) + 1), f"{key} is set in line {seen[key][0]}. Keep one.")
    seen[key] = line, match.start(2) + 1
    try:
        found = _SETTINGS[key](value)
    except ValueError as cure:
        raise _Fault(seen[key], f'{key} cannot be "{_quoted(value)}". {cure}') from None
    return found if isinstance(found, dict) else {key: found}


def _row(line: str, number: int, indent: int) -> str:
    """A blank between signs is sea; one before them is outside the map."""
    for x, sign in enumerate(line):
        place = number, indent + x + 1
        if sign not in GROUNDS:
            shown = f'"{sign}"' if sign.isprintable() else f"the character U+{ord(sign):04X}"
            raise _Fault(place, f"{shown} is not a sign. Use one of {' '.join(GROUNDS).strip()}")
        if x == MOST_COLUMNS:
            raise _Fault(place, f"the map is too wide. Keep it to {MOST_COLUMNS} columns.")
    return line.lstrip().replace(" ", ".").rjust(len(line))


def _centred(rows: tuple[str, ...]) -> tuple[str, ...]:
    spare = max(_SCREEN_ROWS - len(rows), 0)
    padded = (*[""] * (spare // 2), *rows, *[""] * (spare - spare // 2))
    return tuple(row.center(max(len(rows[0]), _SCREEN_COLUMNS)) for row in padded)


def _quoted(text: str) -> str:
    return shorten(clean(text), 30)


# What can be wrong with a map whose signs are all known.

_Map: TypeAlias = dict[Cell, str]  # each sign by its column and row
_Found: TypeAlias = Iterator[tuple[Cell | str, str]]  # a sign or a setting, and what is wrong

_MOST_MOVERS = 60
# The signs that each goal is about, how many it needs, and that in words.
_NEEDS = {
    "beacons": (BEACON, 1, "a beacon (*)"),
    "turrets": ("".join(TURRETS), 1, "a turret (N, E, S, W or T)"),
    "split": ("".join(AFLOAT), 2, "two balls (o)"),
    "boss": (BOSS, 1, "a boss ($)"),
}


def _first_fault(
    plan: Plan, settings: Mapping[str, Place], place_of: Callable[[int, int], Place]
) -> _Fault | None:
    signs = {
        (x, y): sign for y, row in enumerate(plan.rows) for x, sign in enumerate(row) if sign != " "
    }
    for check in (_balls, _border, _counts, _boss, _gates, _reach):
        for where, words in check(plan, signs):
            if isinstance(where, str):
                return _Fault(settings.get(where) or place_of(0, 0), words)
            return _Fault(place_of(*where), words)
    return None


def _sides(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def _find(signs: _Map, wanted: str) -> list[Cell]:
    return [cell for cell, sign in signs.items() if sign in wanted]


def _balls(plan: Plan, signs: _Map) -> _Found:
    for cell in _find(signs, "".join(AFLOAT)):
        grounds = [GROUNDS[signs.get(side, " ")] for side in _sides(cell)]
        if OUTSIDE in grounds or SEA not in grounds:
            yield cell, f"this {AFLOAT[signs[cell]]} is on land. Move it into the sea."


def _border(plan: Plan, signs: _Map) -> _Found:
    for cell, sign in signs.items():
        if GROUNDS[sign] not in (*DRY, WALL) and any(side not in signs for side in _sides(cell)):
            yield cell, "the border has a gap here. Close it with #."


def _counts(plan: Plan, signs: _Map) -> _Found:
    if not any(GROUNDS[sign] == SEA for sign in signs.values()):
        yield "", "the map has no sea. Draw some with dots, inside a border of #."
    for sign, what in ((START, "start"), (BOSS, "boss")):
        for cell in _find(signs, sign)[1:]:
            yield cell, f"this is a second {what}. Keep one {sign}."
    if not _find(signs, START + "#"):
        yield "", "the map has no land to start on. Put @ in the border."
    for cell in _find(signs, "".join([*AFLOAT, *TURRETS, "x&"]))[_MOST_MOVERS:]:
        yield cell, f"there are too many enemies. Keep to {_MOST_MOVERS}."


def _boss(plan: Plan, signs: _Map) -> _Found:
    if plan.boss and not _find(signs, BOSS):
        yield "boss", "the map has no place for the boss. Put $ in open sea."
    for x, y in _find(signs, BOSS):
        if not plan.boss:
            yield (x, y), f'no boss is named. Add a line such as "boss: {next(iter(BOSSES))}".'
            return
        monster = BOSSES[plan.boss]
        if grounds_in(first_field(plan), monster.appear((x * SIGN, y * SIGN)).box) != {SEA}:
            across, down = (side // SIGN + 1 for side in monster.size)
            yield (x, y), f"the boss does not fit. Give it {across} by {down} signs of open sea."


def _gates(plan: Plan, signs: _Map) -> _Found:
    for cell in _find(signs, GATES):
        if (key := signs[cell].lower()) not in signs.values():
            yield cell, f"this gate has no key. Put {key} in the sea."


def _reach(plan: Plan, signs: _Map) -> _Found:
    reached, cure = _reachable(plan, signs), "Open a way through the walls and gates."
    for goal in filter(_NEEDS.__contains__, plan.goals):
        wanted, fewest, words = _NEEDS[goal]
        if len(cells := _find(signs, wanted)) < fewest:
            yield "goal", f"this goal is out of reach without {words}. Draw that in the map."
        for cell in cells:
            if reached.isdisjoint(_sides(cell) if goal == "turrets" else [cell]):
                yield cell, f"the goal needs this, but it is out of reach. {cure}"
    sea = [cell for cell, sign in signs.items() if GROUNDS[sign] == SEA or sign in GATES]
    share = 100 * len(reached.intersection(sea)) // len(sea)
    if "percent" in plan.goals and share < plan.percent:
        yield "goal", f"{plan.percent}% is out of reach, as only {share}% can be won. {cure}"


def _reachable(plan: Plan, signs: _Map) -> set[Cell]:
    """From the start, through each gate whose keys are all within reach."""
    x, y = start_of(plan)
    shut, reached = {"=", *TURRETS, *GATES}, {(x // SIGN, y // SIGN)}
    for _ in range(len(KEYS) + 1):
        for cell in (frontier := [*reached]):
            new = {side for side in _sides(cell) if signs.get(side, "=") not in shut} - reached
            reached |= new
            frontier += new
        shut -= {key.upper() for key in KEYS if reached.issuperset(_find(signs, key))}
    return reached

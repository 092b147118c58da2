"""Attacks. Each shows where it will fall before it does, and hurts only at sea."""

from .. import harm
from ..field import LAND, STILL, WET, Box, Field, Heading, grounds_in
from ..scenario.water import drown
from . import pickups
from .state import Strike, Xonix

WARNING = 22  # steps
_PACE = 2  # cells a step, of one that travels
_OPEN = {*WET, LAND}


def shifted(box: Box, heading: Heading, cells: int = 1) -> Box:
    dx, dy = heading[0] * cells, heading[1] * cells
    return Box(box.left + dx, box.top + dy, box.right + dx, box.bottom + dy)


def is_open(field: Field, box: Box) -> bool:
    """Whether it holds nothing but sea and won land."""
    return grounds_in(field, box) <= _OPEN


def section(box: Box, heading: Heading, start: int, end: int) -> Box:
    """A stretch of a box, or of its continuation, in cells from the side where `heading` enters."""
    left, top, right, bottom = box
    match heading:
        case (1, 0):
            return Box(left + start, top, left + end, bottom)
        case (-1, 0):
            return Box(right - end, top, right - start, bottom)
        case (0, 1):
            return Box(left, top + start, right, top + end)
        case _:
            return Box(left, bottom - end, right, bottom - start)


def length_of(box: Box, heading: Heading) -> int:
    return box.right - box.left if heading[0] else box.bottom - box.top


def lane(field: Field, source: Box, heading: Heading, longest: int = 1000) -> Box:
    """From one side of `source` over sea and won land, to the first rock or wall."""
    start = end = length_of(source, heading)
    while end - start < longest and is_open(field, section(source, heading, end, end + 1)):
        end += 1
    return section(source, heading, start, end)


def flight(strike: Strike) -> int:
    """The steps that it takes to reach its far end."""
    return 0 if strike.heading == STILL else length_of(strike.box, strike.heading) // _PACE


def burning(strike: Strike, steps: int) -> Box | None:
    """The part of it that hurts at this time."""
    age = steps - strike.starts
    if age < 0 or not strike.lasts:
        return None
    if strike.heading == STILL:
        return strike.box
    length = length_of(strike.box, strike.heading)
    tail, front = max((age + 1 - strike.lasts) * _PACE, 0), min((age + 1) * _PACE, length)
    return section(strike.box, strike.heading, min(tail, front), front)


def step(game: Xonix) -> None:
    game.strikes = tuple([s for s in game.strikes if game.steps < s.starts + flight(s) + s.lasts])
    for strike in game.strikes:
        if box := burning(strike, game.steps):
            touch(game, box, strike.what)
            if strike.digs and game.steps <= strike.starts + flight(strike):
                drown(game, [box])


def touch(game: Xonix, box: Box, what: str) -> None:
    """Something fills this box. It hits the marker, or lights the trail where that is worst."""
    left, top, right, bottom = box
    for x, y in reversed(game.trail):
        if left <= x < right and top <= y < bottom:
            if not pickups.at_work(game).shields:
                harm.hit(game, (x, y), what, fuse=True)
            return

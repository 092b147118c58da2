"""Draws a scene: lines of shapes in xterm colours. pictures/README.md has the language."""

import re
from itertools import pairwise
from math import cos, sin, tau
from random import Random

import numpy as np
from PIL import Image, ImageDraw

WIDTH, HEIGHT = 80, 40
_STATEMENT = re.compile(r"(\w+) +([\d,]+) +(.*?)(?: +on +([\d,]+))?(?: +at +(.*))?")


def _smooth(points):
    """A Catmull-Rom spline through all the points but the first and the last."""
    points = np.array(points)
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False):
        for t in np.linspace(0, 1, max(int(abs(c - b).max() / 1.5), 1) + 1):
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
            yield tuple(map(round, b + ((c - a) * t + bend) / 2))


def _open_curve(points):
    return [*_smooth([points[0], *points, points[-1]])]


def box(pen, *corners):
    pen.rectangle(corners, 1)


def oval(pen, centre, radii):
    (x, y), across, down = centre, radii[0], radii[-1]
    pen.ellipse((x - across, y - down, x + across, y + down), 1)


def poly(pen, *points):
    pen.polygon(points, 1)


def blob(pen, *points):
    pen.polygon([*_smooth([points[-1], *points, *points[:2]])], 1)


def hill(pen, *points):
    pen.polygon([*_open_curve(points), (points[-1][0], HEIGHT), (points[0][0], HEIGHT)], 1)


def line(pen, *points):
    pen.line(points, 1)


def curve(pen, *points):
    pen.line(_open_curve(points), 1)


def dots(pen, *points):
    pen.point(points, 1)


def scatter(pen, first, last, dashes):
    count, length = dashes
    chance = Random(str((first, last, dashes)))
    for _ in range(count):
        x, y = (chance.randint(*ends) for ends in zip(first, last, strict=True))
        pen.line((x - length // 2, y, x + (length - 1) // 2, y), 1)


def rays(pen, centre, radii, count):
    for angle in np.linspace(0, tau, *count, endpoint=False):
        ends = [centre + radius * np.array([sin(angle), -cos(angle)]) for radius in radii]
        pen.line([tuple(map(round, end)) for end in ends], 1)


SHAPES = {
    shape.__name__: shape
    for shape in (box, oval, poly, blob, hill, line, curve, dots, scatter, rays)
}


def _numbers(words):
    return [tuple(map(int, word.split(","))) for word in words.split()]


def _bands(picture, colours, top, bottom):
    """Stripes from one row to another, each with a few streaks of the next."""
    edges = np.linspace(top, bottom + 1, len(colours) + 1).round().astype(int)
    for colour, (start, end) in zip(colours, pairwise(edges), strict=True):
        picture[start:end] = colour
        if start > top:
            streaks = np.sin(np.arange(WIDTH) / 4 + start * start) > 0.2
            picture[start - 1, streaks] = colour


def draw(scene):
    """The picture, as an array of xterm colours, and the colours of its backdrop."""
    picture, backdrop = np.full((HEIGHT, WIDTH), 16), []
    for text in scene.splitlines():
        if not (text := text.partition("#")[0].strip()):
            continue
        if text.startswith("backdrop "):
            [backdrop] = _numbers(text.removeprefix("backdrop "))
            continue
        shape, *parts = _STATEMENT.fullmatch(text).groups("")
        [colours], points, only_on, shifts = map(_numbers, parts)
        if shape == "bands":
            _bands(picture, colours, *points[0])
            continue
        for shift in [(0, 0), *shifts]:
            mask = Image.new("1", (3 * WIDTH, 3 * HEIGHT))
            SHAPES[shape](ImageDraw.Draw(mask), *points)
            covered = np.array(
                mask.crop((-shift[0], -shift[1], WIDTH - shift[0], HEIGHT - shift[1]))
            )
            picture[covered & np.isin(picture, only_on or picture)] = colours[0]
    return picture, backdrop

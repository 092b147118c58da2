"""Compiles each scene in pictures/scenes/ to the grid and the palette that the game reads.

Usage: python assets/xonix/build.py [NAME...]
"""

import sys
from functools import partial
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from palettes import SHADES, THEMES, stand_ins
from shapes import draw

FOLDER = Path(__file__).parent / "pictures"
HEADING = "    dark   light  contr. blind  phos.  plain shades"


def _table(choose):
    columns = [choose(palette) for theme in THEMES for palette in theme]
    glyphs = zip(*map(choose, SHADES), strict=True)
    lines = [HEADING]
    for letter, shade, *row in zip(ascii_lowercase, glyphs, *columns, strict=False):
        looks = "  ".join(f"{row[n]:3} {row[n + 1]}" for n in range(0, len(row), 2))
        lines.append(f"{letter}   {looks}  -     {' '.join(shade)}")
    return "\n".join(lines)


def compiled(scene):
    """The text of a picture's file."""
    picture, backdrop = draw(scene)
    choose = partial(stand_ins, picture, backdrop)
    indices = np.searchsorted(np.unique(picture), picture)
    grid = "\n".join("".join(ascii_lowercase[index] for index in row) for row in indices)
    return f"{grid}\n\n{_table(choose)}\n"


if __name__ == "__main__":
    for path in sorted(FOLDER.glob("scenes/*.txt")):
        if path.stem in sys.argv[1:] or not sys.argv[1:]:
            (FOLDER / path.name).write_text(compiled(path.read_text()), "utf-8", newline="\n")

"""How near two colours look, and what stands for a picture's colours where there are few."""

from typing import TypeAlias

Colour: TypeAlias = tuple[float, ...]

# The xterm colour that each of eight is like. Cyan is left to the shore.
EIGHT = dict(zip("krgybmw", (233, 124, 34, 178, 19, 164, 254), strict=True))
# These run from dark to light. None is the sea's, the shore's or a trail's.
PHOSPHOR, PHOSPHOR_OF_EIGHT = (233, 22, 28, 34, 46, 120, 157), "kgw"
BLOCKS, PLAIN = "░▒▓", ".:;%&"

_TO_CONES = ((0.412, 0.536, 0.052), (0.212, 0.681, 0.107), (0.088, 0.282, 0.630))
_TO_OKLAB = ((0.210, 0.794, -0.004), (1.978, -2.429, 0.451), (0.026, 0.783, -0.809))


def oklab(rgb: Colour) -> Colour:
    """Lightness from 0 to 100, green to red, and blue to yellow."""
    cones = _times(_TO_CONES, tuple((part / 255) ** 2.2 for part in rgb))
    return _times(_TO_OKLAB, tuple(100 * cone ** (1 / 3) for cone in cones))


def _times(matrix: tuple[Colour, ...], vector: Colour) -> Colour:
    return tuple(sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix)

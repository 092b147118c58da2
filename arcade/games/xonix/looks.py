"""What each thing on the field looks like. Each has a shape and a colour of its own."""

from arcade.widgets.pixels import Paint, Sprite

from .field import LAND, ROCK, SEA, TRAIL
from .view.looks import PALETTES, ROLES

# Grounds that exist only in the picture: land being won, a lit and a burnt trail, shades of land.
FRESH, FUSE, ASH = b"*!~"
SHADES = b"123"
_SOLID = "bold reverse"  # for the marker, and for what can kill it

MARKER = Sprite(ROLES["marker"], "◆", ("◀▶",), _SOLID)
GLOW = Sprite(ROLES["glow"])  # four arms, which make the marker a cross
SHIELD = Sprite(ROLES["shield"])  # a ring in their place
SHIELDED_MARKER = Sprite(ROLES["marker"], "0", ("[]",), _SOLID)  # where there is no ring
BALL = Sprite(ROLES["ball"], "●", ("()",), "bold")
TAIL = Sprite(ROLES["tail"], "·", ("··",))
FLAME = Sprite(ROLES["flame"], "✦", ("✦✦",), _SOLID)
EMBER = Sprite(ROLES["ember"], "'", ("''",))
SPARK = Sprite(ROLES["hunter"], "✗", ("><",), "bold")
CRASH = Sprite(ROLES["hunter"], "✗", ("><",), _SOLID)
POP = Sprite(ROLES["ball"], "✦", effects="bold")

ENEMIES = {
    "ball": BALL,
    "biter": Sprite(ROLES["biter"], "C", ("▼▼", "▲▲"), _SOLID),
    "hunter": Sprite(ROLES["hunter"], "▼", ("••", "╲╱"), _SOLID),
    "roamer": Sprite(ROLES["roamer"], "X", ("╲╱", "╱╲"), _SOLID),
    "crawler": Sprite(ROLES["crawler"], "}{", ("╲••╱", "╱╱╲╲"), _SOLID),
}
FLASHING_HUNTER = Sprite(ROLES["ball"], "!", ("••", "!!"), _SOLID)
# Three cells wide, like the reach within which the marker takes one.
PICKUPS = {
    "slow": Sprite(ROLES["slow"], "(S)", ("(slow)",)),
    "speed": Sprite(ROLES["speed"], "»»»", ("»speed",)),
    "freeze": Sprite(ROLES["freeze"], "*F*", ("freeze",)),
    "shield": Sprite(ROLES["shield"], "[D]", ("shield",)),
    "life": Sprite(ROLES["life"], "+1+", ("+life+",)),
}


def paints(level: int) -> dict[int, Paint]:
    palette = PALETTES[(level - 1) % len(PALETTES)]
    shades = [
        Paint(ROLES[f"{palette}{chr(shade)}"], f"{glyph}▀▄", 1)
        for shade, glyph in zip(SHADES, "█▓▒", strict=True)
    ]
    return {
        SEA: Paint(ROLES["sea"]),
        ROCK: shades[0],
        LAND: shades[1],
        FRESH: Paint(ROLES["sweep"], "░▀▄", 1),
        TRAIL: Paint(ROLES["trail"], "+++", 2),
        ASH: Paint(ROLES["ash"], ":::", 3),
        FUSE: Paint(ROLES["fuse"], "!!!", 4),
        **dict(zip(SHADES, shades, strict=True)),
    }

"""What each thing on the field looks like. Each has a shape and a colour of its own."""

from typing import TypeAlias

from arcade.engine.themes import read_roles
from arcade.widgets.pixels import Paint, Sprite

from ..field import (
    DIAGONALS,
    DOWN,
    DRY,
    LEFT,
    NEIGHBOURS,
    OUTSIDE,
    RIGHT,
    SEA,
    STRAIGHTS,
    TRAIL,
    UP,
    Cell,
    Field,
    at,
)

Sprites: TypeAlias = dict[Cell, Sprite]

# Xonix's own roles, in the form of the engine's table in themes.py.
ROLES = read_roles("""
role      dark    light   contrast  colorblind  phosphor  plain
sea       233 k   231 w    16 k     233 k        16 k     -
shore     180 c   136 c   180 c     180 c       108 c     -
sweep     123 w   159 y   159 w     153 w        83 w     -
outline    16 k   231 w    16 k      16 k        16 k     -
marker    226 Y    18 b   226 Y     226 Y       231 W     bold
glow      220 y    21 b   220 y     220 y       194 w     -
trail     205 m   162 m   201 m     175 m        40 y     -
ghost     245 w   246 g   248 w     245 w        71 g     -
wake       60 b   189 y    61 b      60 b        22 g     -
fuse      208 R   202 r   208 R     208 R       157 W     bold
flame     230 Y   160 r   230 Y     230 Y       231 W     bold
ember     196 r   214 y   196 r     166 r       118 G     bold
ash       240 b   250 y   242 b     240 b        22 g     -
ball      231 W    16 k   231 W     231 W       157 W     bold
tail      241 b   249 g   243 b     241 b        22 g     -
biter     214 Y   166 r   214 Y     214 Y       154 Y     bold
hunter    196 R   160 m   203 R     202 R       193 Y     bold
crawler   118 W    53 k   118 W     159 W       194 W     bold
roamer    225 M    88 r   219 M     224 M       191 Y     bold
slow       75 B    26 b    75 B      75 B        77 g     -
speed     186 y    94 k   186 y     186 y       113 g     -
freeze    159 w    30 k   159 w     195 w       121 g     -
shield    141 m    91 m   141 m     141 m        78 g     -
life       84 g    28 g    84 g      79 g        83 g     -
""")

# Grounds that exist only in the picture: the shore, land being won, a lit and a burnt trail.
SHORE, FRESH, FUSE, ASH = b"_*!~"
# The ranks of paints. Nothing that is only for show may cover one of rank VITAL or above.
INLAND, COAST, VITAL = 1, 2, 3
PAINTS = {
    SEA: Paint(ROLES["sea"]),
    FRESH: Paint(ROLES["sweep"], "░▀▄", INLAND),
    SHORE: Paint(ROLES["shore"], "█▀▄", COAST),
    TRAIL: Paint(ROLES["trail"], "+++", VITAL + 1),
    ASH: Paint(ROLES["ash"], ":::", VITAL + 2),
    FUSE: Paint(ROLES["fuse"], "!!!", VITAL + 3),
}

_SOLID = "bold reverse"  # for the marker, and for what can kill it

MARKER = Sprite(ROLES["marker"], "◆", ("◀▶",), _SOLID)
SHIELDED_MARKER = Sprite(ROLES["marker"], "0", ("[]",), _SOLID)  # where there is no ring
BALL = Sprite(ROLES["ball"], "●", ("()",), "bold")
GHOST, GHOST_TRAIL = Sprite(ROLES["ghost"], "&", ("&&",)), Sprite(ROLES["wake"], ",", (",,",))
TAIL = Sprite(ROLES["tail"], "·", ("··",))
FLAME = Sprite(ROLES["flame"], "✦", ("✦✦",), _SOLID)
EMBER = Sprite(ROLES["ember"], "'", ("''",))
SPARK = Sprite(ROLES["hunter"], "✗", ("><",), "bold")
CRASH = Sprite(ROLES["hunter"], "✗", ("><",), _SOLID)
POP = Sprite(ROLES["ball"], "✦", effects="bold")
ROCKETS = [Sprite(role, "✦") for role in (ROLES["flame"], ROLES["fuse"], ROLES["ember"])]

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

# What lies round a thing, by the way from its cell. On land it is half bright and half dark, so
# that one half stands out on any picture.
OUTLINE = Sprite(ROLES["outline"])


def cross(role: str) -> Sprites:
    """Four arms, for a marker."""
    arms = dict.fromkeys((UP, DOWN), Sprite(role))
    arms |= dict.fromkeys((LEFT, RIGHT), Sprite(role, "─", ("──",), "bold"))
    return dict.fromkeys(DIAGONALS, OUTLINE) | arms


ARMS = cross(ROLES["glow"])
_SHIELD = Sprite(ROLES["shield"])
RING = dict.fromkeys(NEIGHBOURS, _SHIELD)
CORNERS = dict.fromkeys(STRAIGHTS, OUTLINE) | dict.fromkeys(DIAGONALS, _SHIELD)


def halo(field: Field, cell: Cell, shape: Sprites) -> Sprites:
    """A shape laid round a cell. It covers no trail, and its outline only land."""
    (x, y), found = cell, {}
    for (dx, dy), sprite in shape.items():
        ground = at(field, side := (x + dx, y + dy))
        if ground in DRY or not (sprite is OUTLINE or ground in (OUTSIDE, TRAIL)):
            found[side] = sprite
    return found

"""What each thing on the field looks like. Each has a shape and a colour of its own."""

from arcade.engine.themes import read_roles
from arcade.widgets.pixels import Paint, Sprite

from ..field import LAND, ROCK, SEA, TRAIL

# Xonix's own roles, in the form of the engine's table in themes.py.
ROLES = read_roles("""
role      dark    light   contrast  colorblind  phosphor  plain
sea       233 k   231 w    16 k     233 k        16 k     -
sweep     123 c   159 b   159 c     153 c        83 w     -
marker    226 Y    18 b   226 Y     226 Y       231 W     bold
glow      178 y    27 b   178 y     178 y       120 w     -
trail     205 m   162 m   201 m     175 m        40 y     -
fuse      208 R   202 r   208 R     208 R       157 W     bold
flame     230 Y   160 r   230 Y     230 Y       231 W     bold
ember     196 r   214 y   196 r     166 r       118 G     bold
ash       240 b   250 c   242 b     240 b        22 g     -
ball      231 W    16 k   231 W     231 W       157 W     bold
tail      241 b   249 c   243 b     241 b        22 g     -
biter     214 Y   166 r   214 Y     214 Y       154 Y     bold
hunter    196 R   160 m   203 R     202 R       193 Y     bold
crawler   118 W    53 k   118 W     159 W       194 W     bold
roamer    225 M    88 r   219 M     224 M       191 Y     bold
slow       75 c    26 b    75 c      75 c        77 g     -
speed     186 y    94 k   186 y     186 y       113 g     -
freeze    159 w    30 k   159 w     195 w       121 g     -
shield    141 m    91 m   141 m     141 m        78 g     -
life       84 g    28 g    84 g      79 g        83 g     -
teal1      23 b    73 c    23 b      25 b        22 g     -
teal2      30 b   116 c    30 b      31 b        28 g     -
teal3      37 c    80 g    31 c      67 c        29 g     -
violet1    55 b   140 c    55 b      60 b        22 g     -
violet2    61 b   146 c    93 b      61 b        29 g     -
violet3    98 g   147 g    98 g      67 c        28 g     -
moss1      22 g    71 g    22 g      24 b        28 g     -
moss2      28 g   108 g    28 g      25 b        22 g     -
moss3      70 b   114 c    64 b      32 c        29 g     -
rust1      94 r   173 y    94 r      59 b        22 g     -
rust2     130 r   179 y   130 r      60 b        28 g     -
rust3     166 b   215 c   166 b      66 c        29 g     -
ocean1     25 b    68 c    25 b      26 b        29 g     -
ocean2     26 c    74 g    26 c      32 c        28 g     -
ocean3     33 b   111 c    33 b      33 b        22 g     -
plum1      89 b   139 y    89 b      60 b        28 g     -
plum2      96 r   175 c    96 r      25 b        29 g     -
plum3     132 b   181 y   132 b      68 c        22 g     -
""")
PALETTES = ("teal", "violet", "moss", "rust", "ocean", "plum")  # of three shades each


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

"""What the things and the bosses of a level from a file look like."""

from arcade.engine.themes import read_roles
from arcade.widgets.pixels import Paint, Sprite

from ..field import DOWN, LEFT, OUTSIDE, RIGHT, ROCK, UP, WALL, Cell
from ..rules.bosses import is_reeling
from ..rules.signs import BEACON
from ..rules.state import STEP, Boss, Plan, Thing, Xonix
from . import boss_art, looks
from .boss_art import COILS, POSES, Art, poses
from .looks import VITAL

ROLES = read_roles("""
role      dark    light   contrast  colorblind  phosphor  plain
sand      101 y   187 y   101 y     101 y        29 g     -
rust      131 y   181 y   131 y     131 y        29 g     -
ice       102 y   188 y   102 y     102 y        29 g     -
slate     242 y   249 y   242 y     242 y        29 g     -
grain     239 k   246 k   239 k     239 k        22 k     -
harbour   215 Y   130 y   215 Y     222 Y       120 G     bold
coast     174 R   124 r   210 R     214 R       120 G     bold
water     111 C    26 b   117 C     117 C       120 G     bold
deep       79 G    29 g    86 G     183 M       120 G     bold
wall      237 k   251 w   237 k     237 k       233 k     -
hatch     248 w   240 k   252 w     248 w        71 g     -
current    17 k   195 w    17 k      17 k       233 k     -
arrow      39 c    32 b    39 c      33 c        29 g     -
dark       16 k   253 w    16 k      16 k        16 k     -
gloom     238 b   245 b   240 b     238 b        22 g     -
lit       235 k   231 w   235 k     235 k       235 k     -
warning    88 r   217 r   124 r      94 r        40 r     -
alarm     210 W   124 k   217 W     222 W        16 k     bold
blast     229 W   202 y   229 W     229 W       157 W     bold
ebb       152 w   153 b   159 w     152 w        65 w     -
ripple     25 b    25 w    19 b      25 b        16 k     -
fire      208 Y   214 Y   208 Y     214 Y        83 G     bold
smoke     160 r   124 r   160 r     130 r        28 g     -
stave     130 r   130 r   130 r     130 r        34 g     -
hoop      250 w   238 k   252 w     250 w       120 w     -
a         220 Y   130 y   226 Y     220 Y       154 Y     bold
b          48 G    28 g    46 G      75 C       121 G     bold
c         213 M   127 m   213 M     218 M       194 W     bold
beacon     51 C    30 b    51 C      51 C       123 C     bold
turret    209 R   160 r   209 R     214 R       191 Y     bold
""")

# Grounds that exist only in the picture.
DARK, LIT, WARNING, BLAST, EBB, CURRENT = range(1, 7)
ARROWS = {UP: 8, RIGHT: 9, DOWN: 10, LEFT: 11}
STAVE, HOOP, FIRE, SMOKE = b"shfo"

WORLD_ROLES = [ROLES[world] for world in ("harbour", "coast", "water", "deep")]

_GUNS = {"N": "▲▲", "E": "▶▶", "S": "▼▼", "W": "◀◀", "T": "┼┼"}


def _plate(role: str, small: str, large: tuple[str, ...]) -> Sprite:
    """On a ground of its own colour. Without colour it has none, and so is unlike the marker."""
    return Sprite(looks.ROLES["sea"], small, large, f"on {ROLES[role]}")


THINGS = {
    BEACON: _plate("beacon", "✦✦", ("╲╱╲╱", "╱╲╱╲")),
    **{key: _plate(key, f"O─┬{key}", (f"╭╮──┬┬ {key}", "╰╯      ")) for key in "abc"},
    **{sign: _plate("turret", gun, (gun * 2,) * 2) for sign, gun in _GUNS.items()},
}
KEG = Sprite(boss_art.ROLES["eye"], effects=f"bold on {ROLES['stave']}")  # the seconds on its side


def _marked(ground: str, mark: str, ink: str, rank: int = looks.INLAND) -> Paint:
    """Its mark tells it from any colour of a picture."""
    return Paint(ROLES[ground], mark * 3, rank, ink=ROLES[ink])


def paints(plan: Plan) -> dict[int, Paint]:
    """For every ground but the pictures'."""
    return looks.PAINTS | {
        **boss_art.paints(plan.boss or "crab"),
        OUTSIDE: Paint("paper"),
        ROCK: _marked(plan.rock, "#", "grain"),
        WALL: _marked("wall", "╱", "hatch"),
        **{ord(key.upper()): _marked("wall", key.upper(), key) for key in "abc"},
        CURRENT: Paint(ROLES["current"]),
        **{
            ARROWS[way]: _marked("current", a, "arrow")
            for way, a in zip(ARROWS, "↑→↓←", strict=True)
        },
        DARK: _marked("dark", "·", "gloom", 0),
        LIT: Paint(ROLES["lit"]),
        WARNING: _marked("warning", "×", "alarm", VITAL),
        EBB: _marked("ebb", "≈", "ripple", VITAL),
        BLAST: Paint(ROLES["blast"], "✦✦✦", VITAL + 4),
        FIRE: Paint(ROLES["fire"], "×××", VITAL + 3),
        SMOKE: Paint(ROLES["smoke"], "···", VITAL),
        STAVE: Paint(ROLES["stave"], "│││", VITAL),
        HOOP: Paint(ROLES["hoop"], "═══", VITAL + 1),
    }


_FRAME_STEPS = 7
_KEGS = poses("""
    0       1
    ....o.  ....fo
    ...nfo  ...nf.
    ..n...  ..n...
    .ssss.  .ssss.
    hhhhhh  hhhhhh
    ssssss  ssssss
    ssssss  ssssss
    hhhhhh  hhhhhh
    .ssss.  .ssss.
    """)
_HURT = bytes.maketrans(b"mnte", b"eeen")


def boss_parts(game: Xonix, boss: Boss) -> list[tuple[Cell, Art]]:
    """Each picture with its top left cell, from the hindmost."""
    sheet, frame = POSES[game.plan.boss], str(game.beat // STEP // _FRAME_STEPS % 2)
    art = sheet.get("warning" if boss.mood == "charging" else boss.mood) or sheet[frame]
    if boss.heading[0] < 0:
        art = tuple(row[::-1] for row in art)
    if is_reeling(boss, game):
        art = tuple(row.translate(_HURT) for row in art)
    # Coils lie at fixed columns, so that only the two ends of a body change on the screen.
    coils = [((x - 2, y - 2), COILS[x // 2 % 2]) for x, y in boss.body if x % 2 == 0]
    return [*reversed(coils), (boss.box[:2], art)]


def keg_part(keg: Thing, steps: int) -> tuple[Cell, Art]:
    """With its belly on the keg's sign, and its fuse sputtering."""
    x, y = keg.cell
    return (x - 2, y - 5), _KEGS[str(steps // _FRAME_STEPS % 2)]

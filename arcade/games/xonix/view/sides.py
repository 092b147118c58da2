"""What tells the two sides of a duel apart. Each one's land shows the painting in its own hue."""

from typing import NamedTuple

from arcade.engine.themes import read_roles
from arcade.widgets.pixels import Paint, Sprite

from ..field import OWNERS, ROCK, SEA, Field
from . import looks
from .colours import PLAIN
from .ground import Ground
from .looks import COAST, INLAND, SHORE, VITAL, Sprites
from .pictures import FIRST_CODE, Picture

# Blue against orange, which every common kind of colour blindness tells apart.
_ROLES = read_roles("""
role      dark    light   contrast  colorblind  phosphor  plain
rock      240 g   248 g   244 g     240 g       238 b     -
piece     231 W    16 k   231 W     231 W       231 W     bold
dark1      18 b    74 c    19 b      18 b        22 g     -
middle1    25 b   117 c    20 b      25 b        22 g     -
light1     32 b   153 c    27 b      32 b        28 g     -
shore1     39 b    32 c    33 b      39 b        34 g     -
trail1     87 c    20 b    51 c      87 c        46 y     -
dark2      88 r   173 y   124 r      94 r       108 c     -
middle2   130 r   216 y   160 r     130 r       114 c     -
light2    166 r   223 y   166 r     172 r       151 c     -
shore2    208 r   202 y   208 r     214 r       157 c     -
trail2    227 y   124 r   226 y     227 y       194 w     -
""")
_TONES = dict(zip(PLAIN, ("dark", "dark", "middle", "light", "light"), strict=True))
TRAILS = b"ab"


class Look(NamedTuple):
    role: str  # of its trail and its name
    marker: Sprite
    arms: Sprites
    land: Paint  # its shore

    @property
    def words(self) -> str:
        return f"{self.role} bold"


def _look(number: int, block: str, shade: str) -> Look:
    bright = _ROLES[f"trail{number}"]
    marker = Sprite(_ROLES["piece"], f"{number}", (f"P{number}",), "bold reverse")
    shore = Paint(_ROLES[f"shore{number}"], f"{block}▀▄", COAST, shade)
    return Look(bright, marker, looks.cross(bright), shore)


LOOKS = _look(1, "▓", "%"), _look(2, "░", ":")
BENCHED = looks.cross("muted")  # a marker's arms
_LAND = {
    (owner, tone): look.land._replace(
        role=_ROLES[f"{tone}{number}"], rank=COAST if tone == "shore" else INLAND
    )
    for number, (owner, look) in enumerate(zip(OWNERS, LOOKS, strict=True), 1)
    for tone in ("dark", "middle", "light", "shore")
}
_CODES = {key: code for code, key in enumerate(_LAND, FIRST_CODE)}
PAINTS = {
    **looks.PAINTS,
    **{_CODES[key]: paint for key, paint in _LAND.items()},
    ROCK: Paint(_ROLES["rock"], "█▀▄", INLAND),
    TRAILS[0]: Paint(_ROLES["trail1"], "+++", VITAL + 1),
    TRAILS[1]: Paint(_ROLES["trail2"], "xxx", VITAL + 1),
}


class Territory:
    """Turns a field with owners into rows of paints."""

    def __init__(self, picture: Picture) -> None:
        self._ground = Ground(picture.rows, bare_rock=False)
        tones = {code: _TONES[paint.shade] for code, paint in picture.paints.items()}
        self._codes = {
            (ground, code): _CODES.get((ground, tone), ground)
            for code, tone in (tones | {SHORE: "shore"}).items()
            for ground in (*OWNERS, ROCK, SEA)
        }

    def of(self, owners: Field) -> Field:
        rows = map(zip, owners, self._ground.land(owners))
        return tuple([bytes([self._codes[cell] for cell in row]) for row in rows])

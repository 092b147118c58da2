"""What each role looks like: in every theme, with 256 colours, with eight, and with none.

A style is a string of an ink role, any of `bold`, `underline` and `reverse`, and perhaps `on`
and a ground role: "danger", "accent bold", "ink on face". A game brings more with `read_roles`.
"""

from typing import NamedTuple

THEMES = ("dark", "light", "contrast", "colorblind", "phosphor")

# Under each theme: the xterm colour, then the nearest of eight by its initial (k is black,
# a capital adds bold). The last column is what stands in for colour where there is none.
_TABLE = """
role      dark    light   contrast  colorblind  phosphor  plain
paper     233 k   231 w    16 k     233 k        16 k     -
panel     235 k   254 w    16 k     235 k       233 k     -
felt       22 k   151 w    16 k      17 k       233 k     -
select     24 b   153 c    19 b      24 b        22 k     reverse
text      253 w   235 k   231 W     253 w        83 g     -
muted     248 w   241 k   252 w     248 w        71 g     -
line      241 b   247 k   250 w     241 b        28 g     -
accent     81 C    25 b    51 C     117 C       120 G     bold
gold      221 Y    94 m   226 Y     227 Y       157 G     bold
good      114 G    22 b    46 G      81 C        46 G     bold
danger    210 R   124 r   217 R     214 Y       194 G     bold
face      255 w   231 w   231 w     255 w       120 g     -
edge      246 k   243 k    16 k     246 k        28 k     -
ink        16 k    16 k    16 k      16 k        16 k     -
red       160 r   160 r   124 r      94 r        22 k     -
diamonds  166 m   166 m   130 m     166 m        28 k     -
clubs      26 b    26 b    20 b      26 b       235 k     -
back       25 b    25 b    19 b      25 b        22 k     -
"""
_EFFECTS = frozenset({"bold", "underline", "reverse"})


def read_roles(table: str) -> dict[str, str]:
    """Roles of a game's own, by name, from a table with the heading and columns of the one above.

    Each goes into a style as any role does: f"{roles['ball']} bold on {roles['sea']}". It spells
    out its own colours, so nothing is registered, and two games may use one name.
    """
    rows = map(str.split, table.strip().splitlines()[1:])
    return {row[0]: ",".join(row) for row in rows}


_ROLES = read_roles(_TABLE)


def _columns(role: str) -> list[str]:
    return (role if "," in role else _ROLES[role]).split(",")[1:]


class Appearance(NamedTuple):
    """A style as one terminal can show it. A colour is an xterm number, an initial or None."""

    ink: int | str | None
    ground: int | str | None
    effects: frozenset[str]


def resolve(style: str, theme: str, colours: int) -> Appearance:
    """How a style looks in a theme, on a terminal with so many colours."""
    front, _, behind = style.partition(" on ")
    role, *named = front.split()
    if not _EFFECTS.issuperset(named):
        raise KeyError(style)
    ink, ground = _columns(role), _columns(behind or "paper")
    effects, column = frozenset(named), 2 * THEMES.index(theme)
    if colours >= 256:
        return Appearance(int(ink[column]), int(ground[column]), effects)
    stand_ins = {ink[-1], ground[-1]} - {"-"}
    if colours < 8:
        return Appearance(None, None, effects | stand_ins)
    initial, ground_initial = ink[column + 1], ground[column + 1].lower()
    if initial.isupper():
        effects |= {"bold"}
    if behind and ground_initial == _columns("paper")[column + 1]:
        effects |= stand_ins & {"reverse"}  # Eight colours have no shade for this ground.
    return Appearance(initial.lower(), ground_initial, effects)


def rgb_of(colour: int) -> tuple[int, int, int]:
    """An xterm colour from 16 up: a cube of six steps a side, and then 24 greys."""
    if colour >= 232:
        return (8 + 10 * (colour - 232),) * 3
    steps, place = (0, 95, 135, 175, 215, 255), colour - 16
    return steps[place // 36], steps[place // 6 % 6], steps[place % 6]

"""What each role looks like: in every theme, with 256 colours, with eight, and with none.

A style is a string of an ink role, any of `bold`, `underline` and `reverse`, and perhaps `on`
and a ground role: "danger", "accent bold", "ink on face".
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
back       25 b    25 b    19 b      25 b        22 k     -
sea       233 k   231 w    16 k     233 k        16 k     -
land       30 b    73 c    27 b      25 b        28 g     -
sweep     123 c   159 b   159 c     153 c        83 w     -
trail     205 m   162 m   201 m     208 m        40 y     -
marker    226 y    18 b   226 y     226 y       231 w     bold
ball      231 w    16 k   231 w     231 w       157 w     bold
enemy     203 r   124 r   214 r     220 r       193 y     bold
teal1      23 b    73 c    23 b      25 b        22 g     -
teal2      30 b   116 c    30 b      31 b        28 g     -
teal3      37 c    80 g    31 c      67 c        29 g     -
violet1    55 b   140 c    55 b      60 b        22 g     -
violet2    61 b   146 c    93 b      61 b        29 g     -
violet3    98 g   147 g    98 g      67 c        28 g     -
moss1      22 g    71 g    22 g      24 b        28 g     -
moss2      28 g   108 g    28 g      25 b        22 g     -
moss3      70 b   114 c    64 b      32 c        29 g     -
ember1     94 r   173 y    94 r      59 b        22 g     -
ember2    130 r   179 y   130 r      60 b        28 g     -
ember3    166 b   215 c   166 b      66 c        29 g     -
ocean1     25 b    68 c    25 b      26 b        29 g     -
ocean2     26 c    74 g    26 c      32 c        28 g     -
ocean3     33 b   111 c    33 b      33 b        22 g     -
plum1      89 b   139 y    89 b      60 b        28 g     -
plum2      96 r   175 c    96 r      25 b        29 g     -
plum3     132 b   181 y   132 b      68 c        22 g     -
"""
_ROLES = {role: cells for role, *cells in map(str.split, _TABLE.strip().splitlines()[1:])}
_EFFECTS = frozenset({"bold", "underline", "reverse"})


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
    ink, ground = _ROLES[role], _ROLES[behind or "paper"]
    effects, column = frozenset(named), 2 * THEMES.index(theme)
    if colours >= 256:
        return Appearance(int(ink[column]), int(ground[column]), effects)
    stand_ins = {ink[-1], ground[-1]} - {"-"}
    if colours < 8:
        return Appearance(None, None, effects | stand_ins)
    initial, ground_initial = ink[column + 1], ground[column + 1].lower()
    if initial.isupper():
        effects |= {"bold"}
    if behind and ground_initial == _ROLES["paper"][column + 1]:
        effects |= stand_ins & {"reverse"}  # Eight colours have no shade for this ground.
    return Appearance(initial.lower(), ground_initial, effects)

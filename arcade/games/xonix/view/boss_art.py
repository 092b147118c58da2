"""The bosses, cell by cell: m body, n shade, t trim, e eye. They face right.

It needs no rules, so that the menu can show one.
"""

from functools import lru_cache
from typing import TypeAlias

from arcade.engine.themes import read_roles
from arcade.widgets.pixels import Paint

from ..field import Cell
from .looks import VITAL

ROLES = read_roles("""
role      dark    light   contrast  colorblind  phosphor  plain
crab      203 R   160 r   203 R     208 R        83 G     bold
ironclad  250 W   239 k   252 W     250 W        83 G     bold
serpent    77 G    28 g    46 G      80 G        83 G     bold
kraken    171 M    91 m   171 M     177 M        83 G     bold
shade      95 b   138 b   138 b      95 b        34 g     -
trim      215 Y   208 y   215 Y     222 Y       120 Y     bold
eye       231 W    16 k   231 W     231 W       231 W     bold
""")
BODY, SHADE, TRIM, EYE = b"mnte"


def paints(boss: str) -> dict[int, Paint]:
    return {
        SHADE: Paint(ROLES["shade"], "H'n", VITAL + 5),
        BODY: Paint(ROLES[boss], 'M"m', VITAL + 6),
        TRIM: Paint(ROLES["trim"], 'W"w', VITAL + 6),
        EYE: Paint(ROLES["eye"], "OOO", VITAL + 7),
    }


Art: TypeAlias = tuple[bytes, ...]

CLEAR = ord(".")


def poses(sheet: str, *, halves: bool = False) -> dict[str, Art]:
    """Pictures side by side, under their names. Of `halves` only the left is drawn."""
    names, *rows = map(str.split, sheet.strip().splitlines())
    return {
        name: tuple((row[index] + row[index][::-1] * halves).encode() for row in rows)
        for index, name in enumerate(names)
    }


POSES = {
    "crab": poses(
        """
        0          1          warning
        .........  .........  t..t.....
        .t.t..e..  ..tt..e..  t..t..e..
        tt.tt.m..  .tttt.m..  tttt..e..
        .ttt.mmmm  .ttt.mmmm  .tt..mmmm
        ..mmmmmmm  ..mmmmmmm  .mmmmmmnn
        ...mmmmnn  ...mmmmnn  ...mmmmnn
        .mmmmmmmm  mmmmmmmmm  mmmmmmmmm
        m..mmmmmm  ...mmmmmm  ...mmmmmm
        ..m..m...  .mm.m....  .mm.m....
        .m...m...  m...m....  m..m.....
        """,
        halves=True,
    ),
    "ironclad": poses("""
        0                           1                           warning
        ....nn...nn...............  ..nn...nn.................  ....nn...nn.........e.....
        ......nn...nn.............  .....nn...nn..............  .e....nn...nn......eee....
        ........tt..tt..m.........  ........tt..tt..m.........  eee.....tt..tt..m...m.....
        ........tt..tt.mmm........  ........tt..tt.mmm........  ..m.....tt..tt.mmm..m.....
        .mmmnn.mmmmmmmmmem.nnmmm..  .mmmnn.mmmmmmmmmem.nnmmm..  ...mnn.mmmmmmmmmem.nn.....
        ...nnn.mmmmmmmmmmm.nnn....  ...nnn.mmmmmmmmmmm.nnn....  ...nnn.mmmmmmmmmmm.nnn....
        mmmmmmmmmmmmmmmmmmmmmmmmmm  mmmmmmmmmmmmmmmmmmmmmmmmmm  mmmmmmmmmmmmmmmmmmmmmmmmmm
        mmmtmmmtmmmtmmmtmmmtmmmmm.  mmmtmmmtmmmtmmmtmmmtmmmmm.  mmmtmmmtmmmtmmmtmmmtmmmmm.
        .mmmmmmmmmmmmmmmmmmmmmmm..  .mmmmmmmmmmmmmmmmmmmmmmm.e  .mmmmmmmmmmmmmmmmmmmmmmm..
        e.nnnnnnnnnnnnnnnnnnnnnee.  .ennnnnnnnnnnnnnnnnnnnne..  e.nnnnnnnnnnnnnnnnnnnnnee.
        """),
    "serpent": poses("""
        0             1             warning
        t..t........  .t..t.......  t..t..mmmmm.
        .ttmmmm.....  .ttmmmm.....  .ttmmeemmmmm
        .mmmmeemmm..  .mmmmeemmm..  tmmmmeem.e.e
        tmmmmenmmmmm  tmmmmenmmmmm  .mmmmmn.....
        .mmmmmmmmmmm  .mmmmmmmmmmm  tmmmmmnttt..
        tmmmmnnenen.  tmmmmnnnnttt  .mmmmmn.....
        .mmmmmmmmmm.  .mmmmmmmmmm.  tmmmmmmm.e.e
        ..mmmm......  ..mmmm......  ..mmmmmmmmmm
        """),
    "kraken": poses(
        """
        0          1          warning    asleep
        ......mmm  ......mmm  t.....mmm  .........
        ....mmmmm  ....mmmmm  m...mmmmm  ......mmm
        ...mmnmmm  ...mmnmmm  m..mmnmmm  ....mmmmm
        ...mmmmmm  ...mmmmmm  m..mmmmmm  ...mmnmmm
        ...mmmmmm  ...mmmmmm  m..mtttmm  ...mmmmmm
        ...meeemm  t..meeemm  m..mttttm  ...mmmmmm
        t..menemm  m..meenmm  m..mtnttm  ...mmmmmm
        m...mmmmm  m...mmmmm  mm..mmmmm  ...mnnnmm
        mm.mmmmmm  .mmmmmmmm  .mmmmmmnn  ....mmmmm
        .mmm.mm.m  ...m.mm.m  ...m.mmnn  ..mmmmmmm
        ....mm..m  ..m..m..m  t.m..m..m  .mm.mm.mm
        ..mmm..mm  .m..mm.m.  mm..m...m  .m..m..m.
        .m....m..  .t..m..m.  ...m...m.  .m..m..m.
        .t...tm..  ....t..t.  ..t...t..  .n..n..n.
        """,
        halves=True,
    ),
}
COILS = tuple(
    tuple(row.encode() for row in rows.split())
    for rows in (".mm. mmmm mmmm .mm.", ".tt. mmmm mnnm .mm.")
)


def stamp(rows: list[bytes], cell: Cell, art: Art) -> None:
    """Lay a picture over the rows, which must hold all of it."""
    left, top = cell
    for y, line in enumerate(art, top):
        rows[y] = _stamped(rows[y], left, line)


@lru_cache(maxsize=512)
def _stamped(row: bytes, left: int, line: bytes) -> bytes:
    under = zip(line, row[left:], strict=False)
    over = bytes([ground if code == CLEAR else code for code, ground in under])
    return row[:left] + over + row[left + len(over) :]

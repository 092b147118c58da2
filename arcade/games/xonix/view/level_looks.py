"""The bosses, cell by cell: m body, n shade, t trim, e eye. They face right."""

from typing import TypeAlias

from ..field import Cell
from ..rules.bosses import is_reeling
from ..rules.state import STEP, Boss, Xonix

Art: TypeAlias = tuple[bytes, ...]

CLEAR = ord(".")
_FRAME_STEPS = 7


def _poses(sheet: str, *, halves: bool = False) -> dict[str, Art]:
    """Pictures side by side, under their names. Of `halves` only the left is drawn."""
    names, *rows = map(str.split, sheet.strip().splitlines())
    return {
        name: tuple((row[index] + row[index][::-1] * halves).encode() for row in rows)
        for index, name in enumerate(names)
    }


POSES = {
    "crab": _poses(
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
    "ironclad": _poses("""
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
    "serpent": _poses("""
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
    "kraken": _poses(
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
_COILS = tuple(
    tuple(row.encode() for row in rows.split())
    for rows in (".mm. mmmm mmmm .mm.", ".tt. mmmm mnnm .mm.")
)
_HURT = bytes.maketrans(b"mnte", b"eeen")


def parts(game: Xonix, boss: Boss) -> list[tuple[Cell, Art]]:
    """Each picture with its top left cell, from the hindmost."""
    poses, frame = POSES[game.plan.boss], str(game.beat // STEP // _FRAME_STEPS % 2)
    art = poses.get("warning" if boss.mood == "charging" else boss.mood) or poses[frame]
    if boss.heading[0] < 0:
        art = tuple(row[::-1] for row in art)
    if is_reeling(boss, game):
        art = tuple(row.translate(_HURT) for row in art)
    # Coils lie at fixed columns, so that only the two ends of a body change on the screen.
    coils = [((x - 2, y - 2), _COILS[x // 2 % 2]) for x, y in boss.body if x % 2 == 0]
    return [*reversed(coils), (boss.box[:2], art)]

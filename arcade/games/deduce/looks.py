"""How each mark looks: a shape of its own, and a colour."""

from typing import NamedTuple

from arcade.engine.canvas import Line
from arcade.engine.themes import read_roles
from arcade.kit.letters import capitals

from .clues import ABSENT, ELSEWHERE, IN_PLACE, Clue

_ROLES = read_roles("""
role       dark    light   contrast  colorblind  phosphor  plain
in_place    75 c    25 b    51 c     117 c       120 g     -
elsewhere  218 M    89 m   219 M     215 R       157 G     bold
tint        53 k   225 w    53 k      52 k        22 k     -
""")
FOUND, _TINT = _ROLES["in_place"], _ROLES["tint"]


class Look(NamedTuple):
    left: str
    right: str
    style: str
    sign: str  # in the grid to share, which has no letters
    meaning: str
    ground: str = "paper"  # the colour that the style puts behind the letter


LOOKS = {
    IN_PLACE: Look("[", "]", f"{FOUND} bold reverse", "🟩", "in place", FOUND),
    ELSEWHERE: Look("‹", "›", f"{_ROLES['elsewhere']} bold on {_TINT}", "🟨", "elsewhere", _TINT),
    ABSENT: Look(" ", " ", "muted", "⬛", "absent"),
}


def bead(letter: str, mark: str, gap: str = "") -> tuple[str, str]:
    """A marked letter, as text and style."""
    look = LOOKS[mark]
    return f"{look.left}{gap}{capitals(letter)}{gap}{look.right}", look.style


def beads(clue: Clue) -> Line:
    return [bead(letter, mark) for letter, mark in zip(*clue, strict=True)]

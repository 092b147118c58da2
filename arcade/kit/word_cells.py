"""The cells of a word list: the word in each, and what is only written around it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_BULLET = re.compile(
    r"^([-*]\s+\[[ xX]\]|[-*–]\s|[•·▪◦☐☑✓]|\(?\d+[.):]|\d+\s+(-\s)?|\(?[a-zA-Z](\)|\.(?=\s)))\s*"
)
_WRAPPING = " \"'“”‘’„«»[]*_.!?¡¿,;"
_OPTIONAL = re.compile(r"^\([^()]*\)|\([^()]*\)(?=\w)")  # (to) run, colo(u)r
GLOSS = re.compile(r"\s[-–]|[-–]\s|[—:=(]|\s#|\s(?:n|v|adj|adv)\.?$")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    is_underlined: bool = False

    def filled(self) -> list[str]:
        return [cell for cell in map(str.strip, self.cells) if cell]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


def most(votes: Iterable[object]) -> bool:
    cast = [*map(bool, votes)]
    return 2 * sum(cast) > len(cast)


def bare(cell: str) -> str:
    """'apple' from '3. "apple",'."""
    return _BULLET.sub("", cell.strip()).strip(_WRAPPING)


def word_and_note(cell: str) -> tuple[str, bool]:
    """'apple' from 'apple - a fruit' or 'apple (noun)', and whether there was such a note."""
    if cell.isalpha():
        return cell, False
    whole = bare(cell)
    word = GLOSS.split(_OPTIONAL.sub("", whole), maxsplit=1)[0].strip(_WRAPPING)
    return (word, word != whole) if word else (cell, False)


def is_one_word(cell: str) -> bool:
    return bare(cell).replace("-", "").replace("'", "").isalpha()

"""Tells the top of a word list from its words: titles, and the names of columns."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from arcade.kit.word_cells import Row, bare, most

_PREAMBLE = 5  # rows that may hold a title and the column names
_NEARBY = 25  # rows that they are compared with

_GROUP = r"(week|unit|lesson|list|group|set|level|day|term|chapter) ?\d+"
TITLE = re.compile(rf"\b(words?|list|spellings?|vocab\w*|{_GROUP})\b", re.IGNORECASE)
FORM_FIELD = re.compile(r"\s*+(Name|Date|Class|Teacher|Score|NAME|DATE)\s*+:?\s*+__")

# Names of the column that holds the words, the surest first.
_WORD = re.compile(
    r"((spelling|vocab|vocabulary|key|target|sight|new|english) ?)?(words?|terms?)( list)?"
    r"|spellings?|headword|expression|vocab(ulary)?|wort|mot|palabra"
)
_WORD_COLUMNS = (_WORD, re.compile("answers?|solution"), re.compile("name"))
_ANY_COLUMN = re.compile(
    "|".join(name.pattern for name in _WORD_COLUMNS)
    + rf"|{_GROUP}|id|no|number|front|back|question|clue|hint|definition|meaning|translation"
    r"|notes?|(example )?sentence|example|part of speech|type|category|topic|week|unit|level"
    r"|count|frequency|english|french|german|spanish|italian|state|country|capital( city)?"
    r"|element|symbol"
)


class Header(NamedTuple):
    at: int  # which row it is
    kind: Literal["fields", "groups", "topics"]  # Word, Clue; Week 1, Week 2; Fruit, Animals
    column: int | None = None  # where it says that the words are


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row that names the columns. Known names outweigh a row that only looks the part."""
    by_looks = None
    for at, row in enumerate(rows[: min(_PREAMBLE, len(rows) - 1)]):
        names, filled = [bare(cell).lower() for cell in row.cells], row.filled()
        known = [_ANY_COLUMN.fullmatch(name) for name in names if name]
        if len(known) > 1 and all(re.fullmatch(_GROUP, name) for name in names if name):
            return Header(at, "groups")
        if (len(known) > 1 and most(known)) or _names_the_words(names, rows[at + 1]):
            return Header(at, "fields", _word_column(names))
        if len(filled) > 1 and (row.is_underlined or _stands_out(rows[at:_NEARBY])):
            by_looks = Header(at, "fields" if any(known) else "topics")
        elif len(filled) == len(rows[-1].filled()) and bare(filled[0]).isalpha():
            break  # The words have begun.
    return by_looks


def count_titles(rows: Sequence[Row], *, several: bool) -> int:
    """How many rows at the top are a title. `several` is whether others have several cells."""
    top = range(min(_PREAMBLE, len(rows) - 1))
    return next((at for at in top if not _is_title(rows[at:_NEARBY], several)), len(top))


def _is_title(rows: Sequence[Row], several: bool) -> bool:
    """Whether the first row speaks of the list, or is set apart from it."""
    first, *rest = rows[0].filled()
    is_phrase = " " in bare(first)
    if rest or len(rows) < 3:
        is_the_only_one = not TITLE.search(rows[-1].filled()[0])
        return is_phrase and is_the_only_one and bool(TITLE.search(first))
    set_apart = rows[1].line - rows[0].line > rows[2].line - rows[1].line
    if is_phrase:
        return several or set_apart or bool(TITLE.search(first))
    return (several or set_apart) and _stands_out(rows)


def _names_the_words(names: Sequence[str], below: Row) -> bool:
    """One name is enough, unless it is a title over a wider table."""
    return any(map(_WORD.fullmatch, names)) and (
        sum(map(bool, names)) > 1 or len(below.filled()) == 1
    )


def _word_column(names: Sequence[str]) -> int | None:
    columns = (
        at for kind in _WORD_COLUMNS for at, name in enumerate(names) if kind.fullmatch(name)
    )
    return next(columns, None)


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row has capitals throughout, and the next few have none."""
    below = [bare(cell)[:1] for row in rows[1:] for cell in row.filled()]
    capitals = all(bare(cell)[:1].isupper() for cell in rows[0].filled())
    return len(rows) > 2 and capitals and "".join(below).islower()

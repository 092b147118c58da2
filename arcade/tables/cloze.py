"""What is special about Anki's text export: its opening lines, and cloze notes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from arcade.tables.layout import AUTO, parse_separator

MOST_CLOZES = 50
CLOZE = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*+)::")
PICTURE_NOTE = "::image-occlusion:"

_DIRECTIVE = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column)"
    r":(.*)\n|\"?(sep)=(.)\"?[,;\t]*\n",  # The second is Excel's.
    re.IGNORECASE,
)
_OTHER_PREAMBLE = re.compile(r"(#.*|```.*| *)\n")
_CLOZE_EDGE = re.compile(rf"{CLOZE.pattern}|\}}\}}")


class Directives(NamedTuple):
    separator: str = AUTO
    html: bool | None = None
    names: str = ""  # of the columns, with the separator between
    taken: frozenset[int] = frozenset()  # columns that are no fields of the note, counted from 0
    is_anki: bool = False


def split_directives(text: str) -> tuple[Directives, str]:
    """What the opening lines declare, and the text with those lines left blank."""
    said: dict[str, str] = {}
    kept, start = [], 0
    while line := _DIRECTIVE.match(text, start) or _OTHER_PREAMBLE.match(text, start):
        if line.re is _DIRECTIVE:
            said[(line[1] or line[3]).lower()] = line[4] or line[2]
        kept.append("\n" if line.re is _DIRECTIVE else line[0])
        start = line.end()
    separator = said.get("separator") or said.get("sep") or AUTO
    numbers = [re.match(r" *(\d{1,4})", said[key]) for key in said if key.endswith(" column")]
    directives = Directives(
        # A spreadsheet pads these lines with its own separator.
        separator=parse_separator(separator.strip(" \t,;") or separator[0]),
        html=said["html"].strip().lower().startswith("true") if "html" in said else None,
        names=said.get("columns", ""),
        taken=frozenset(int(number[1]) - 1 for number in numbers if number),
        is_anki=bool(said.keys() - {"sep"}),
    )
    return directives, "".join(kept) + text[start:]


def cloze_numbers(text: str) -> list[int]:
    return sorted({int(number) for found in CLOZE.findall(text) for number in found.split(",")})


def cloze_cards(text: str) -> Iterator[tuple[str, str]]:
    """A question and its answer for each cloze number. Clozes may lie inside one another."""
    for asked in cloze_numbers(text):
        hidden: list[str] = []
        unclosed, start = [(False, "")], 0  # whether each is asked, and its text so far
        for edge in _CLOZE_EDGE.finditer(text):
            is_asked, inside = unclosed.pop()
            inside, start = inside + text[start : edge.start()], edge.end()
            if edge[1]:
                unclosed += [(is_asked, inside), (asked in cloze_numbers(edge[0]), "")]
            elif not unclosed:
                unclosed.append((is_asked, inside + edge[0]))
            else:
                answer, _, hint = inside.partition("::")
                hidden += [answer.strip()] * is_asked
                outer, before = unclosed.pop()
                shown = f"[{hint.strip() or '...'}]" if is_asked else answer
                unclosed.append((outer, before + shown))
        question = "".join(inside for _, inside in unclosed) + text[start:]
        yield question, " … ".join(dict.fromkeys(filter(None, hidden)))

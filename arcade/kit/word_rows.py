"""Cuts the text of a word list into rows of cells."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcade.kit.word_cells import GLOSS, Row, bare, is_one_word, most
from arcade.kit.word_headings import FORM_FIELD, TITLE
from arcade.kit.word_letters import LONGEST_WORD

SAMPLE = 200  # rows that are enough to tell the layout

_COMMENT = re.compile(r"\s*+(#|//)")
_NO_TEXT = re.compile(r"\s*+(```|sep=.$|[\W_]*$)")
_UNDERLINE = re.compile(r"[\s|:]*+[-=~]{3}[-=~\s|:]*")
_LINE_BREAK = re.compile(r"<br ?/?>|</div><div>")
_MARKUP = re.compile(
    r"</?([abipu]|em|strong|span|font|div|img|li|[ou]l)\b[^<>\n]*>|\[sound:[^\[\]\n]*\]"
)
_ENTITY = re.compile(r"&#?\w{2,8};")

_DELIMITERS = "\t;|,"
_NUMBERED = re.compile(r"\s*+\d+[.)]")
_NEXT_NUMBER = re.compile(r"(?<=[^\s\d.)])\s++(?=\d+[.)]\s*[^\W\d])")
_LABEL = re.compile(r"^([^:,;\t|]+:)\s*+(?=\S)")
_BEFORE_MEANING = re.compile(r'^([^:=,;\t|"(]*?[^\W_])(\s++[-–—]\s|\s*+[:=])\s*+(?=\S)')
# Columns that are set apart with spaces: lined up, or a word and its count.
_COLUMN_GAP = re.compile(r"(?<=\S)( {2,}(?=\S)| (?=[\d.]+\s*$))")
_LINKING_WORD = re.compile(r"\b(an?|the|and|of|in|on|to|for|de|la|le|el|der|die|das)\b", re.I)
_LONGEST_PHRASE = 8  # words


class Sheet(NamedTuple):
    rows: list[Row]
    is_run: bool  # whether the way of cutting shows that every cell is a word
    comments: list[int]  # their lines
    form_fields: list[Row]


def read_sheet(text: str, *, one_column: bool, every_word: bool) -> Sheet:
    """A player who asks for `one_column`, or for `every_word`, settles what a space means."""
    written = _without_markup(text).split("\n")
    comments = [at for at, line in enumerate(written, 1) if _COMMENT.match(line)]
    fields = [Row(at, [line]) for at, line in enumerate(written, 1) if FORM_FIELD.match(line)]
    lines = ["" if _is_aside(line) else _without_borders(line) for line in written]
    sample = [*filter(None, lines)][:SAMPLE]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in sample))

    is_run = False
    if _is_numbered_across(sample):
        delimiter, is_run = "\t", True
        lines = [_NEXT_NUMBER.sub("\t", line.replace("\t", " ")) for line in lines]
    elif not one_column and _is_labelled(sample, delimiter):
        lines, is_run = [_LABEL.sub(rf"\1{delimiter}", line) for line in lines], True
    elif most(map(_BEFORE_MEANING.match, sample)):
        lines = [_BEFORE_MEANING.sub(rf"\1{delimiter}", line) for line in lines]
    elif most(delimiter in line for line in sample):
        pass
    elif most(map(_COLUMN_GAP.search, sample)):
        lines = [_COLUMN_GAP.sub(delimiter, line) for line in lines]
    elif every_word or (not one_column and _is_prose(sample)):
        lines, is_run = [_part_words(line, delimiter) for line in lines], True

    rows = [Row(at, cells, _is_underlined(written, at)) for at, cells in _cut(lines, delimiter)]
    return Sheet(rows, is_run, comments, fields)


def _without_markup(text: str) -> str:
    """What follows a break in HTML becomes a note on the word."""
    text = _MARKUP.sub("", _LINE_BREAK.sub(" - ", text))
    return _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\n", " "), text)


def _is_aside(line: str) -> bool:
    return bool(_COMMENT.match(line) or _NO_TEXT.match(line) or FORM_FIELD.match(line))


def _without_borders(line: str) -> str:
    """Markdown's first bar starts no column."""
    return line[1:] if line.startswith("|") and line.rstrip().endswith("|") else line


def _is_underlined(lines: Sequence[str], number: int) -> bool:
    """Whether the line stands alone over a rule. Otherwise the rule just ends a group."""
    if number >= len(lines) or not _UNDERLINE.fullmatch(lines[number]):
        return False
    return number == 1 or not lines[number - 2].strip()


def _is_numbered_across(lines: Sequence[str]) -> bool:
    """'1. apple   6. grape'"""
    across = [line for line in lines if _NUMBERED.match(line) and _NEXT_NUMBER.search(line)]
    return 3 * len(across) >= len(lines) > 0


def _is_labelled(lines: Sequence[str], delimiter: str) -> bool:
    """'Fruit: apple, pear', as against 'apple: red, round'."""

    def is_group(line: str) -> bool:
        label, _, rest = line.partition(":")
        items = rest.split(delimiter)
        stands_out = label.istitle() and rest.islower()
        several = len(items) >= (2 if stands_out else 3) and most(map(is_one_word, items))
        return several or bool(TITLE.search(label) and " " in bare(label))

    return 2 * sum(map(is_group, filter(_LABEL.match, lines))) >= len(lines) > 0


def _is_prose(lines: Sequence[str]) -> bool:
    """Whether spaces part the words, rather than join them into phrases."""
    texts = [bare(line) for line in lines if not _is_title(line)]
    counts = [len(text.split()) for text in texts]
    if not texts or any(map(GLOSS.search, texts)):
        return False
    if (len(texts) == 1 and counts[0] > 2) or most(count > _LONGEST_PHRASE for count in counts):
        return True
    if 2 * sum(bool(_LINKING_WORD.search(text)) for text in texts) >= len(texts):
        return False
    are_names = most(text.istitle() for text in texts)
    return most(len(text) > LONGEST_WORD for text in texts) or (min(counts) > 2 and not are_names)


def _is_title(line: str) -> bool:
    return line.rstrip().endswith(":") or bool(TITLE.search(line) and len(line.split()) < 5)


def _part_words(line: str, delimiter: str) -> str:
    return line if _is_title(line) else delimiter.join(line.split())


def _cut(lines: Sequence[str], delimiter: str) -> list[tuple[int, list[str]]]:
    try:
        return [*_read_csv(lines, delimiter)]
    except csv.Error:  # A stray quote is not to swallow the lines after it.
        return [(number, line.split(delimiter)) for number, line in enumerate(lines, 1) if line]


def _read_csv(lines: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    for cells in reader:
        if "".join(cells).strip():
            yield line, cells
        line = reader.line_num + 1

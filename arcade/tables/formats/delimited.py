"""Text with a row on each line and a sign between its cells.

The csv module would not do: it takes no separator such as ` - `, and it drops the quotation marks
from `"Hello" in French`. Here a field is quoted only if the quotes enclose all of it.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from arcade.tables import markup
from arcade.tables.formats import anki
from arcade.tables.guess import separators
from arcade.tables.guess.column_names import are_names
from arcade.tables.guess.heading import split_heading
from arcade.tables.guess.repairs import repair
from arcade.tables.guess.separators import COMMA, REMARK, SCRIPT, SEMICOLON, SPACE, Separator
from arcade.tables.layout import AUTO
from arcade.tables.table import (
    MOST_CELLS,
    Row,
    Skip,
    Table,
    Wanted,
    check_cuts,
    check_words,
    collect,
    lines_named,
    most,
    numbered,
    quote,
)

_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
_WORD = re.compile(r"[^\W\d_]\S*+")
_RULE = re.compile(r"[\s|:+]*+[-=_*~]{3}[-=_*~\s|:+]*+$|\s*+```\w*+\s*+$")
_MARKED = re.compile(r"\s*+(?!#(\d|[0-9a-f]{3}\b|[0-9a-f]{6}\b| of ))(#+|//+)", re.IGNORECASE)
_COMMENT = re.compile(r"\s*+(#++|//++)(\s|$)")
_BULLETS = "-–*+•◦▪▫‣·●○■□◆►▶▸→➢➤☐☑✓✔\uf0a7\uf0b7"  # The last two are Word's, in its own font.
# What may start most lines of a list, and is no part of them.
_LIST_MARKS = {
    "Line numbers": r"[^\S\n]*+\(?(\d{1,6})[.)](?:[^\S\n]++(?=\S)|(?=[^\W\d_]{2}))",
    "Bullets": rf"[^\S\n]*+(?:[{_BULLETS}][^\S\n]++|[a-z]\)[^\S\n]++|•)(?=\S)",
    "Table edges": r" *+\|(?=.*\|)",
}
_ANY_SEPARATOR = r"[\t,;:|=–—→]| - |--|->| / |  "


def read_delimited(text: str, wanted: Wanted) -> Table:
    layout = wanted.layout
    directives, text = anki.split_directives(text)
    table = Table(taken=directives.taken, is_html=bool(directives.html))
    name = directives.separator if layout.separator == AUTO else layout.separator
    unmarked = set[int]()
    if not directives.is_anki:
        text = markup.without_markdown_bold(text)
        if mark := _list_mark(text, name):
            table.assumed.append(f"{mark} are dropped.")
            unmarked = _unmarked_lines(text, mark)
            text = re.sub(f"(?m)^{_LIST_MARKS[mark]}", "", text)
    separator, doubt = (
        separators.detect(text, wanted) if name == AUTO else (separators.named(name), None)
    )
    table.doubts += filter(None, [doubt])
    table.separator, table.is_anki = separator.name, directives.is_anki
    two_words = "Two words a line, with dashes for spaces."
    table.assumed.append(two_words if separator is SPACE else f"Separator: {separator.name}.")

    if not (wanted.pairs or separators.parts_columns(separator, text)):
        check_words(_WORD.finditer(text))
    check_cuts(text, f"\n|{separator.pattern}")
    table.rows = collect(_split_rows(text, separator, table), text.count("\n"))
    if directives.is_export:  # Anki wrote it, so every row is a note.
        table.names = re.split(separator.pattern, directives.names) if directives.names else []
        table.rows = table.rows[layout.header == "yes" :]
    else:
        if not directives.is_anki:
            _drop_commented_out(table)
        _drop_headings(table, unmarked, layout.header)
        split_heading(table, separator, wanted)
        if wanted.pairs and table.rows and not directives.is_anki:
            repair(table, separator)
    if directives.html is None and markup.looks_like_html(text):
        table.is_html = True
        table.assumed.append("HTML is reduced to text; a first line of #html:false keeps it.")
    return table


def _list_mark(text: str, separator: str) -> str:
    """Which of the list marks most lines start with, if any."""
    lines = [line[0][:2000] for line in islice(_FILLED_LINE.finditer(text), 2000)]
    sign = _ANY_SEPARATOR if separator == AUTO else separators.named(separator).pattern
    for what, mark in _LIST_MARKS.items():
        marks = [found for line in lines if (found := re.match(mark, line))]
        titles = min(lines.index(marks[0].string), 3) if marks else 0
        # A list may have lost an item or start again, but "1. Mai" and "3. Oktober" are dates.
        numbers = [int(found[1]) for found in marks if found.lastindex]
        jumps = most(after not in (number + 1, 1) for number, after in pairwise(numbers))
        # With a tab after them and then only an answer, the marks are the questions.
        asked = most(
            "\t" in found[0].lstrip() and not re.search(sign, found.string[found.end() :].rstrip())
            for found in marks
        )
        if len(marks) >= max(0.6 * (len(lines) - titles), 2) and not jumps and not asked:
            return what
    return ""


def _unmarked_lines(text: str, mark: str) -> set[int]:
    """Those without the mark of the others. An indented line, or `10 pear`, has only lost it."""
    lost = {"Bullets": r"\s", "Line numbers": r"[\s\d]"}.get(mark, "")
    bare = re.compile(f"^(?!{_LIST_MARKS[mark]}|{lost}).", re.MULTILINE)
    return {line for line, _ in numbered(bare, text)}


def _drop_headings(table: Table, lines: set[int], header: str) -> None:
    """The first of them may be the header instead."""
    bare = [row for row in table.rows if row.line in lines]
    if bare and bare[0] is table.rows[0] and (header == "yes" or are_names(bare[0].cells)):
        del bare[0]
    if headings := {row.line: row for row in bare}:
        table.aside += [(row, "heading") for row in headings.values()]
        table.assumed.append(f"Headings are left out: {lines_named([*headings])}.")
        table.rows = [row for row in table.rows if row.line not in headings]


def _split_rows(text: str, separator: Separator, table: Table) -> Iterator[Row]:
    """Every row with something in it. Comments are set aside. The text ends with a line end."""
    cut, most_cuts = re.compile(separator.pattern).split, 1 if separator is SCRIPT else MOST_CELLS
    start, line, after_gap, last = 0, 1, False, None
    while found := _FILLED_LINE.search(text, start):
        source, end, blank = found[0], found.end(), text.count("\n", start, found.start())
        line, after_gap = line + blank, after_gap or blank > 0
        if "  # " in source:
            source = REMARK.sub("", source)
        row = Row(line, cut(source, most_cuts), source, after_gap)
        if _RULE.match(source):
            after_gap = True
            if last and last.line == line - 1:
                last.underlined = True
        elif _COMMENT.match(source) and (
            separator is SPACE or len(row.filled) < 2 or (_is_marked(row) and not table.is_anki)
        ):
            table.aside.append((row, "comment"))
        else:
            if '"' in source and separator is not SCRIPT:
                row.cells, end = _cut_quoted(text, found.start(), separator)
                line += text.count("\n", found.start(), end)
            after_gap = not "".join(row.cells).strip()
            if not after_gap:
                yield (last := row)
        start, line = end + 1, line + 1


def _cut_quoted(text: str, start: int, separator: Separator) -> tuple[list[str], int]:
    """The cells of the row that starts here, and where its last line ends."""
    field_end = re.compile(f"\n|{separator.pattern}")
    in_quotes = re.compile(f'( *+)"((?:[^"]++|"")*+)" *?(?=\n|{separator.pattern})')
    cells = []
    while True:
        quoted = in_quotes.match(text, start)
        if quoted and "\n" in quoted[2] and _swallows_rows(quoted[2], separator):
            quoted = None
        stop = field_end.search(text, quoted.end() if quoted else start)
        assert stop
        cells.append(
            quoted[1] + quoted[2].replace('""', '"') if quoted else text[start : stop.start()]
        )
        if "\n" in stop[0]:
            return cells, text.index("\n", stop.start())
        start = stop.end()


def _swallows_rows(field: str, separator: Separator) -> bool:
    """Whether these are two stray quotation marks, with whole rows between them."""
    first, *lines = field.split("\n")
    if separator in (COMMA, SEMICOLON):
        is_row = [re.search(separator.telling, line) for line in lines]
        return len(lines) > 1 and all(is_row) and not first.rstrip().endswith(separator.pattern)
    return all(re.search(separator.pattern, line.strip()) for line in lines)


def _drop_commented_out(table: Table) -> None:
    """`#Ohio,Columbus` is a row put aside, unless it is the way of the file, as with #include."""
    marked = {row.line: row for row in table.rows if _is_marked(row)}
    if marked and 2 * len(marked) <= len(table.rows):
        table.rows = [row for row in table.rows if row.line not in marked]
        for row in marked.values():
            table.aside.append((row, "comment"))
            if len(row.filled) > 1 and not are_names(row.cells):
                reason = f"{quote(row.text)} is taken for a comment. Quote it to ask it."
                table.skipped.append(Skip(row.line, reason))


def _is_marked(row: Row) -> bool:
    """The sign itself may be the question, and so may #FF0000 or `# of legs`."""
    return bool(_MARKED.match(row.text)) and row.cells[0].strip() not in ("#", "//")

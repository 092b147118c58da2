"""Notes in Markdown: their tables, their folded answers, or their headings over paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator

from arcade.tables.guess.column_names import plain_name
from arcade.tables.guess.columns import joined
from arcade.tables.markup import without_html, without_markdown_bold
from arcade.tables.table import SAMPLE, Row, Table, Wanted, check_cuts, collect, most, numbered

_TABLE = re.compile(
    r"^(?=.*\|)(.*)\n(?=.*\|)[ |:]*+-[- |:]*+\n((?:[^|\n]*+\|.*\n)*+)", re.MULTILINE
)
_SECTION = re.compile(r"^#{1,6} ++(.+)\n((?:(?!#{1,6} ).*\n)*+)", re.MULTILINE)
_LIKE_A_ROW = re.compile(r"[^\t:,;=|]{1,40}(\t|: |[,;]\S| [-–—=] |\|)|[-*] [^.]{1,30}[:,] ")
_FOLD = re.compile(
    r"<details\b[^<>]*+>\s*+(?:<summary\b[^<>]*+>(.{0,2000}?)</summary>)?"
    r"((?:[^<]++|<(?!/?details\b))*+)</details>",
    re.DOTALL | re.IGNORECASE,
)
_HEADING = re.compile(r"^#{1,6} ++", re.MULTILINE)
_DECORATION = re.compile(
    r"^ *+(?:[-*_]{3,}|```\w*+) *+$|^> ?|^#{1,6} |^([*_])(\w.*)\1 *+$|`([^`\n]++)`", re.MULTILINE
)
_FOLD_IN_A_CELL = re.compile(r"^#separator:|^\S[^\t,;\n]*+[\t,;]\S.*<details", re.MULTILINE)
_ROW = re.compile(r"^\||^\S.{0,40}(?:\t|[^\d\s][,;]\S| [-–—=] )", re.MULTILINE)
_ASKING = re.compile(r"\?(\s|$)|(answer|solution|show|reveal)\W*+$", re.IGNORECASE)
_HINT = re.compile(r"^\W*+(show )?(hint|tip|clue)s?[\W\d]*+$", re.IGNORECASE)
_ANSWER_LABEL = re.compile(r"^(?:<p>\s*+)?Answer: *+")


def read_folds(text: str, wanted: Wanted) -> Table | None:
    """Each answer is folded in `<details>`, under its question or with that as its summary."""
    if "</details>" not in text or _FOLD_IN_A_CELL.search(text):
        return None
    rows = collect(_folds(text))
    if not rows or 3 * len(rows) < len(_HEADING.findall(text)):
        return None
    # The cards may be rows, inside the folds or beside them.
    has_rows = len(_ROW.findall(text)) >= 2 * len(rows)
    if has_rows and not most(_ASKING.search(" ".join(row.cells[:2])) for row in rows):
        return None
    uses = Counter(plain_name(row.cells[1]) for row in rows)
    all_headed = all(row.cells[0] for row in rows)
    for row in rows:
        above, summary, answer = row.cells
        is_asking, is_own = summary.endswith("?"), uses[plain_name(summary)] == 1
        if is_own and (is_asking or not all_headed):
            row.cells = [summary, answer]
        else:  # A summary that comes again, as "Show" does, is only a button.
            row.cells = [f"{above}\n{summary}" if is_asking else above, answer]
    is_html = bool(re.search(r"</p>|</code>|</li>|&[a-z]++;", text))
    assumed = ["Each folded part is an answer."]
    return Table(rows, ["Question", "Answer"], is_html=is_html, assumed=assumed)


def _folds(text: str) -> Iterator[Row]:
    """What stands above each, its summary, and its inside. Hints are passed over."""
    start = 0
    for line, fold in numbered(_FOLD, text):
        if not _HINT.search(summary := without_html(fold[1] or "")):
            above = _HEADING.split(text[start : fold.start()])[-1]
            cells = _FOLD.sub("", above), summary, _ANSWER_LABEL.sub("", _undecorated(fold[2]))
            yield Row(line - above.count("\n"), [*map(_undecorated, cells)])
            start = fold.end()


def _undecorated(text: str) -> str:
    return _DECORATION.sub(r"\2\3", without_markdown_bold(text)).strip()


def read_tables(text: str, wanted: Wanted) -> Table | None:
    if "|" not in text:
        return None
    check_cuts(text, r"\|(?!\n\|)")
    tables = []
    for line, found in numbered(_TABLE, text):
        lines = enumerate(found[2].split("\n"), line + 2)
        rows = (Row(at, _cells(source), source) for at, source in lines if source.strip(" |"))
        tables.append(Table(collect(rows), _cells(found[1])))
    if not tables:
        return None
    table = joined(tables)
    table.assumed.append(f"Only the Markdown table{'s are' if len(tables) > 1 else ' is'} read.")
    return table


def _cells(line: str) -> list[str]:
    inside = without_markdown_bold(line).strip().removeprefix("|").removesuffix("|")
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inside)]


def read_headings(text: str, wanted: Wanted) -> Table | None:
    """Each heading is a question, unless what stands under it is a list of rows or words."""
    if not text[:1000].lstrip().startswith(("#", "---")):
        return None
    sections = (
        Row(line, [found[1].rstrip(" #"), without_markdown_bold(body)])
        for line, found in numbered(_SECTION, text)
        if (body := found[2].strip().strip("-").strip())
    )
    rows = collect(sections)
    bodies = [row.cells[1] for row in rows[:SAMPLE]]
    asks = most(row.cells[0].endswith("?") for row in rows[:SAMPLE])
    prose = most(body[-1] in ".!" or (wanted.pairs and "\n" not in body) for body in bodies)
    listed = most(_LIKE_A_ROW.match(line) for body in bodies for line in body.split("\n") if line)
    has_tables = text.count("\n|") > 2 * len(rows)
    if len(rows) < 2 or has_tables or not (asks or (prose and not listed)):
        return None
    return Table(rows, ["Heading", "Text"], assumed=["Each heading is a question."])

"""Notes in Markdown: their tables, their folded answers, or their headings over paragraphs."""

import re
from collections import Counter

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
_DECORATION = re.compile(r"^ *+(?:[-*_]{3,}|```\w*+) *+$|^> ?|^([*_])(\w.*)\1$", re.MULTILINE)


def read_folds(text: str, wanted: Wanted) -> Table | None:
    """Each answer is folded in `<details>`, under its question or with that as its summary."""
    if "</details>" not in text:
        return None
    folds, start = [], 0
    for line, fold in numbered(_FOLD, text):
        above = _HEADING.split(text[start : fold.start()])[-1]
        texts = above, without_html(fold[1] or ""), fold[2]
        cells = [_DECORATION.sub(r"\2", without_markdown_bold(each)).strip() for each in texts]
        folds.append(Row(line - above.count("\n"), cells))
        start = fold.end()
    rows = collect(folds)
    has_tables = most("\n|" in row.cells[2] for row in rows)
    if has_tables or 3 * len(rows) < len(_HEADING.findall(text)) or not rows:
        return None
    # A summary that comes again, as "Show" does, is only a button.
    uses = Counter(plain_name(row.cells[1]) for row in rows)
    all_headed = all(row.cells[0] for row in rows)
    for row in rows:
        above, summary, answer = row.cells
        asks = summary.endswith("?") or (uses[plain_name(summary)] == 1 and not all_headed)
        row.cells = [summary if asks or not above else above, answer]
    return Table(rows, ["Question", "Answer"], assumed=["Each folded part is an answer."])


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

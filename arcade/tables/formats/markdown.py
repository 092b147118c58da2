"""Notes in Markdown: their tables, or their headings over paragraphs."""

import re

from arcade.tables.guess.columns import joined
from arcade.tables.markup import without_markdown_bold
from arcade.tables.table import SAMPLE, Row, Table, Wanted, collect, most, numbered

_TABLE = re.compile(
    r"^(?=.*\|)(.*)\n(?=.*\|)[ |:]*+-[- |:]*+\n((?:[^|\n]*+\|.*\n)*+)", re.MULTILINE
)
_SECTION = re.compile(r"^#{1,6} ++(.+)\n((?:(?!#{1,6} ).*\n)*+)", re.MULTILINE)
_LIKE_A_ROW = re.compile(r"[^\t:,;=|]{1,40}(\t|: |[,;]\S| [-–—=] |\|)|[-*] [^.]{1,30}[:,] ")


def read_tables(text: str, wanted: Wanted) -> Table | None:
    if "|" not in text:
        return None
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

"""Text that has a grammar of its own: JSON, and the tables of a web page."""

import json
import re
from contextlib import suppress
from typing import Any

from arcade.kit.errors import BadInput
from arcade.tables.guess.column_names import plain_name
from arcade.tables.guess.heading import split_heading
from arcade.tables.guess.separators import TAB
from arcade.tables.layout import Layout
from arcade.tables.markup import HtmlText
from arcade.tables.table import SAMPLE, Row, Table, Wanted, check_cuts, check_size, collect, most

_START = re.compile(r'(?:\s*+(?:```|//).*+){0,20}+\s*+(?=[\[{]\s*+[\[{"])')  # past a fence
_SURELY_JSON = re.compile(r'\s*+(\[\s*+[\[{]\s*+|\{\s*+)"')
_WEB_PAGE = re.compile(r"\s*+<(\?xml|!doctype|html|table[^<>]*+>\s*+<)", re.IGNORECASE)
_ROW_TAGS, _CELL_TAGS = {"tr", "dt"}, {"td", "th", "dt", "dd"}
_CHOICES = re.compile("(incorrect|wrong)( answers?)?|distractors|options|choices")
_ANSWER = re.compile("answer|correct( answer| index| option)?|answer index")


def read_json(text: str, wanted: Wanted) -> Table | None:
    """A list of objects, of pairs or of words, or one object of pairs; perhaps under a name."""
    if not (start := _START.match(text)):
        return None
    text = "\n" * start[0].count("\n") + text[start.end() :].rstrip("`\n")
    check_size(max(text.count("},"), text.count("],")))
    check_size(check_cuts(text, ",") // (text.count("{") + text.count("[")))  # one long list
    try:
        data = _parsed(text)
    except (ValueError, RecursionError) as error:
        if not _SURELY_JSON.match(text):
            return None
        raise BadInput(f"line {getattr(error, 'lineno', 1)} is not valid JSON. Mend it.") from None
    items = _items(data, wanted)
    check_size(len(items))
    keys = dict.fromkeys(key for item in items[:SAMPLE] if isinstance(item, dict) for key in item)
    choices = [key for key in keys if _CHOICES.fullmatch(plain_name(key))]
    names = [key for key in keys if key not in choices][:SAMPLE]
    answers = [key for key in names if _ANSWER.fullmatch(plain_name(key))]

    def row(number: int, item: Any) -> Row:
        if not isinstance(item, dict):
            return Row(number, [*map(_text, item if isinstance(item, list) else [item])])
        offered: Any = next((item[key] for key in choices if item.get(key)), [])
        if isinstance(offered, dict | list):  # The answer may be a choice's letter or place.
            offered = offered if isinstance(offered, dict) else dict(enumerate(offered))
            for key in answers:
                if type(place := item.get(key)) in (int, str) and place not in offered.values():
                    item[key] = offered.get(place, place)
        wrong = [*map(_text, offered.values())] if isinstance(offered, dict) else []
        return Row(number, [_text(item.get(key)) for key in names], wrong=wrong)

    rows = collect((row(number, item) for number, item in enumerate(items, 1)), len(items))
    escaped = bool(re.search(r"&(quot|amp|#039|\w+acute);", text))  # as quiz services send it
    assumed = ["This is JSON; lines count its items."]
    return Table([row for row in rows if row.filled], names, is_html=escaped, assumed=assumed)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError:
        with suppress(ValueError):  # JSON Lines; or else perhaps a comma after the last item
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        return json.loads(re.sub(r",(?=[ \t]*+\n\s*+[\]}])", "", text), strict=False)


def _items(data: Any, wanted: Wanted) -> list[Any]:
    """The rows in a JSON value, without what is wrapped round them."""
    if isinstance(data, list):
        if len(data) and all(_holds_rows(item) for item in data):
            return [row for group in data for row in _items(group, wanted)]
        return data
    nested = [value for value in data.values() if value and isinstance(value, list | dict)]
    tables = [
        value
        for value in nested
        if isinstance(value, list) and (not wanted.pairs or _is_rows(value))
    ]
    if tables and (len(nested) < len(data) or len(data) == 1 or all(map(_is_rows, tables))):
        return [row for table in tables for row in _items(table, wanted)]
    if len(nested) == 1 and isinstance(nested[0], dict) and len(nested[0]) >= len(data):
        return _items(nested[0], wanted)
    if most(isinstance(value, dict) for value in data.values()):
        return [{"key": key} | value for key, value in data.items() if isinstance(value, dict)]
    return [[key, value] for key, value in data.items()]


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and most(
        isinstance(item, dict | list) for item in value[:SAMPLE]
    )


def _holds_rows(item: Any) -> bool:
    """Whether an item is a group, such as a chapter with its cards, rather than a card."""
    if not isinstance(item, dict):
        return False
    return any(
        _is_rows(value) and plain_name(key) in ("cards", "questions", "words")
        for key, value in item.items()
    )


def _text(value: Any, depth: int = 0) -> str:
    """A value as a cell. A list is a list of meanings."""
    if isinstance(value, dict | list):
        parts = (value.values() if isinstance(value, dict) else value) if depth < 3 else ()
        return "; ".join(filter(None, (_text(part, depth + 1) for part in parts)))
    return "" if value is None else str(value)


def read_web_page(text: str, wanted: Wanted) -> Table | None:
    if not _WEB_PAGE.match(text):
        return None
    tags = text.encode(errors="ignore").lower()
    check_size(tags.count(b"<tr") + tags.count(b"<dt"), tags.count(b"<td"))
    page = _Page()
    page.read(text)
    rows = [row for row in collect(page.rows) if row.filled]
    if not rows:
        raise BadInput("this is XML, or a web page without a table. Export it as CSV or as text.")
    table = Table(rows, assumed=["This is a web page; only its tables are read."])
    for row in rows:
        row.text = "\t".join(row.cells)
    # --header is applied afterwards, by `read_text`.
    split_heading(table, TAB, wanted._replace(layout=Layout()))
    return table


class _Page(HtmlText):
    """Gathers the rows of a page's tables and definition lists."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _ROW_TAGS | _CELL_TAGS:
            self._end_cell()
            if tag in _ROW_TAGS or not self.rows:
                self.rows.append(Row(self.getpos()[0], []))
            self._in_cell = tag in _CELL_TAGS
            self.rows[-1].underlined = tag == "th"
        super().handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        super().handle_endtag(tag)
        if tag in ("table", "dl", *_CELL_TAGS):
            self._end_cell()

    def _end_cell(self) -> None:
        if self._in_cell:
            self.rows[-1].cells.append("".join(self.pieces).strip())
        self.pieces.clear()
        self._in_cell = False

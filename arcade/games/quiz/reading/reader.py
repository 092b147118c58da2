"""The steps from a file to its questions, in order."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text_file import UnknownEncoding, file_name, read_text

from . import anki, markup, repairs, separators
from .columns import choose_columns
from .findings import Findings, Skip, quote
from .heading import split_heading, without_captions
from .layout import AUTO, Layout
from .list_marks import without_list_marks
from .rows import Row, split_rows, without_commented_out

LONGEST_SIDE = 2000  # characters

_LONGEST_CELL = 10 * LONGEST_SIDE  # with its markup
_OTHER_FORMAT = re.compile(r'\s*(\[\s*[\[{]\s*"|\{\s*"|<\?xml|<!doctype|<html)', re.IGNORECASE)
_SIDE_LABEL = re.compile(r"(q|a|question|answer|front|back) ?\d*", re.IGNORECASE)


class Reading(NamedTuple):
    pairs: dict[str, list[str]]  # each question with its answers, in file order
    skipped: list[Skip]
    assumed: list[str]


def read_file(path: str, layout: Layout) -> Reading:
    """Raises BadInput, with the flag that would settle the matter if there is one."""
    try:
        text, encoding = read_text(path, "" if layout.encoding == AUTO else layout.encoding)
    except UnknownEncoding as problem:
        cure = "or name its encoding, as in --encoding cp1251."
        raise BadInput(f"{str(problem).removesuffix('.')}, {cure}") from None
    try:
        reading = read_quiz(text, layout)
    except BadInput as problem:
        raise BadInput(f"{file_name(path)}: {problem}") from None
    if encoding != "UTF-8":
        reading.assumed.append(f"The encoding is {encoding}.")
    return reading


def read_quiz(text: str, layout: Layout) -> Reading:
    """The same for text that is at hand, with "\\n" at the end of each line."""
    findings = Findings()
    if layout.separator == AUTO and _OTHER_FORMAT.match(text):
        raise BadInput("this is JSON, XML or a web page. Export it as CSV or as text.")
    directives, text = anki.split_directives(text)
    name = directives.separator if layout.separator == AUTO else layout.separator
    if not directives.is_anki:
        text = without_list_marks(markup.without_markdown_bold(text), name, findings)
    separator = separators.detect(text) if name == AUTO else separators.named(name)
    findings.assume(_separated_by(separator))

    rows = list(split_rows(text, separator))
    if directives.taken or directives.names:  # Anki wrote it, so every row is a note.
        names = separator.split(directives.names) if directives.names else []
        rows = rows[layout.header == "yes" :]
    else:
        repairs.drop_table_edges(rows, separator)
        rows = without_commented_out(rows, findings)
        if not directives.is_anki:
            rows = without_captions(rows, findings)
        names, rows = split_heading(rows, separator, layout.header, findings)
        if rows and not directives.is_anki:
            rows = repairs.repaired(rows, names, separator, findings)
            if layout.columns == AUTO:
                repairs.refuse_cut_numbers(rows, names, separator)
    if not rows:
        raise BadInput("there are no questions. Write one on each line, a tab, and its answer.")

    columns = choose_columns(layout.columns, names, rows, directives.taken, findings)
    is_html = directives.html
    if is_html is None and (is_html := markup.looks_like_html(text)):
        findings.assume("HTML is reduced to text; a first line of #html:false keeps it.")
    pairs = _gather(rows, columns, bool(is_html), findings)
    findings.skipped.sort()
    _check_sense(pairs, findings.skipped)
    return Reading(pairs, findings.skipped, findings.assumed)


def _separated_by(separator: separators.Separator) -> str:
    if separator is separators.SPACE:
        return "Two words a line, with dashes for spaces."
    return f"Separator: {separator.name}."


def _gather(
    rows: Sequence[Row], columns: tuple[int, int], is_html: bool, findings: Findings
) -> dict[str, list[str]]:
    answers: dict[str, dict[str, None]] = {}
    for row in rows:
        for question, answer in _sides(row, columns, is_html):
            if fault := _fault(question, answer):
                findings.skip(row.line, fault)
            else:
                answers.setdefault(question, {})[answer] = None
    return {question: list(accepted) for question, accepted in answers.items()}


def _sides(row: Row, columns: tuple[int, int], is_html: bool) -> Iterator[tuple[str, str]]:
    question, answer = (row.cells[i][:_LONGEST_CELL] if i < len(row.cells) else "" for i in columns)
    if is_html:
        question, answer = markup.without_html(question), markup.without_html(answer)
    if anki.CLOZE.search(answer) and not anki.CLOZE.search(question):
        question = f"{question}\n{answer}"  # The first field is the title of a cloze note.
    if "{{c" in question and 0 < len(anki.cloze_numbers(question)) <= anki.MOST_CLOZES:
        for gapped, hidden in anki.cloze_cards(question):
            yield markup.plain(gapped), markup.plain(hidden)
    else:
        yield markup.plain(question), markup.plain(answer)


def _fault(question: str, answer: str) -> str:
    if not question:
        return f"{quote(answer)} has no question." if answer else "The row has no question."
    if not answer:
        return f"{quote(question)} has no answer."
    if max(len(question), len(answer)) > LONGEST_SIDE:
        return f"{quote(question)} has more than {LONGEST_SIDE:,} characters on one side."
    return ""


def _check_sense(pairs: dict[str, list[str]], skipped: Sequence[Skip]) -> None:
    if not pairs:
        line, reason = skipped[0]
        cure = "Check --separator and --columns."
        raise BadInput(f"no row has both a question and an answer. Line {line}: {reason} {cure}")
    if all(map(_SIDE_LABEL.fullmatch, pairs)) and sum(map(len, pairs.values())) > 2:
        raise BadInput(
            "questions and answers are on lines of their own. "
            "Put each answer on its question's line, after a tab."
        )

"""The word games' view of a table: where its words are, and why some cannot be played."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import merge
from typing import NamedTuple

from arcade.kit.job import tracked
from arcade.kit.letters import ALPHABETS, JOINERS, LONGEST_WORD, keys_of, letters_of, script_of
from arcade.kit.text import clean, plural, shorten, width
from arcade.tables.guess.column_names import GROUP, WORD_COLUMN, is_name, plain_name
from arcade.tables.guess.columns import is_category
from arcade.tables.guess.heading import LIST_TITLE
from arcade.tables.layout import AUTO, Doubt, Layout, naming, without_flags
from arcade.tables.markup import without_html
from arcade.tables.read import read_table
from arcade.tables.table import MOST_ROWS, NO_RESULT, SAMPLE, Row, Table, Wanted, check_words, most

_ALL = "all"  # what --column may be, besides a number
_COMMON_WORDS = 20_000  # Prose is mostly repeats, which are worked out once.

_BULLET = re.compile(
    r"^(([-*]\s+)?\[[ xX]\]|[-*–]\s|[•·▪◦☐☑✓]|\(?\d+[.):]|\d+\s+(-\s)?|\(?[a-zA-Z](\)|\.\s))\s*"
)
_WRAPPING = " \"'“”‘’„«»[]*_.!?¡¿,;"
_OPTIONAL = re.compile(r"^\([^()]*\)|\([^()]*\)(?=\w)")  # (to) run, colo(u)r
_NOTE = re.compile(r"\s[-–#\[]|[-–]\s|[—:=(\n]|\s(?:n|v|adj|adv)\.?$")
_WORD_COLUMNS = (WORD_COLUMN, re.compile("(correct )?answers?|solution"), re.compile("name"))
_CLUE = re.compile(r"(an?|it|you|something|someone) \S+ ")
_TOTAL = re.compile(r"\s*+total\W+\d", re.IGNORECASE)
_NEXT_NUMBER = re.compile(r"(?<=[^\s\d.)])\s++\d++[.)]\s*+(?=[^\W\d])")  # 1. apple  6. grape
_AFTER_LABEL = re.compile(r"(?<=:)|[,;\t|]")  # Fruit: apple, pear
_LINKING_WORD = re.compile(r"\b(an?|the|and|of|in|on|to|for|de|la|le|el|der|die|das)\b", re.I)
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = str.maketrans("’‘ʼ`´‐‑–İ", "'''''---i")


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


class WordList(NamedTuple):
    words: list[str]  # in small letters, in the file's order
    skipped: list[Skipped]
    layout: str  # what was assumed
    remarks: list[str]  # what else was not played, and the flag that changes it
    encoding: str

    @property
    def counts(self) -> str:
        """'20 words, 2 left out'."""
        left_out = f", {len(self.skipped):,} left out" if self.skipped else ""
        return plural(len(self.words), "word") + left_out


class Entry(NamedTuple):
    """A piece of the file that stands where a word would."""

    line: int
    text: str
    passed_over: str = ""  # why it is not one of the words
    had_note: bool = False


class Entries(NamedTuple):
    entries: Iterator[Entry]
    column: int | None  # None if every cell is a word
    layout: str
    remark: str = ""  # what is in no entry, and how to have the file read otherwise


def read_words(path: str, layout: Layout, min_length: int, column: str) -> WordList:
    """Raises BadInput if the file has no word to play."""
    with naming(path):
        table = read_table(path, Wanted(layout, pairs=False))
        for doubt in table.doubts:
            if doubt.option == "encoding":  # For words, the likelier layout is good enough.
                raise doubt
        found = pick_words(table, min_length, column)
        if not found.words:
            why = "".join(f' (line {s.line}: "{s.text}": {s.reason})' for s in found.skipped[-1:])
            cure = "Put one word on each line, or choose with --column N or --column all."
            raise Doubt(f"it has no word to play{without_flags(why)}.", cure, "column")
    return found


def pick_words(table: Table, min_length: int, column: str = AUTO) -> WordList:
    entries, _, layout, remark = find_entries(table, column)
    comments = sorted(row.line for row, kind in table.aside if kind == "comment")
    aside = sorted(
        Entry(row.line, ", ".join(row.filled), f"taken for a {kind}")
        for row, kind in table.aside
        if kind != "comment"
    )
    words, skipped, noted = [], [], []
    first_seen: dict[str, int] = {}  # by spelling without accents, but año is not ano
    for line, entry, reason, had_note in merge(aside, entries, key=lambda entry: entry.line):
        if had_note:
            noted.append(line)
        word, keys, fault = _judged(entry, min_length)
        reason = reason or fault
        if not reason and keys in first_seen:
            reason = f"repeats line {first_seen[keys]}"
        if reason:
            skipped.append(Skipped(line, _excerpt(entry), reason))
        else:
            first_seen[keys] = line
            words.append(word)
    remarks = [remark] if remark else []
    for lines, what, where in ((comments, "comment", ""), (noted, "note", " beside a word")):
        if lines:
            remarks.append(f"Not played: {plural(len(lines), what)}{where}, from line {lines[0]}.")
    return WordList(words, skipped, layout, remarks, table.encoding)


@lru_cache(maxsize=_COMMON_WORDS)
def _judged(entry: str, min_length: int) -> tuple[str, str, str]:
    """The word, its spelling without accents, and why it cannot be played if so."""
    if entry == NO_RESULT:
        return "", "", "is a formula without a value; open, recalculate and save the workbook"
    word = _tidy(entry[:1000])
    fault = "has a control character" if _CONTROL.search(entry) else _fault(word, min_length)
    return word, "ñ".join(map(keys_of, word.split("ñ"))), fault


@lru_cache(maxsize=_COMMON_WORDS)
def _excerpt(entry: str) -> str:
    return shorten(entry[:200], 40)


def _tidy(entry: str) -> str:
    if not (entry.isascii() and entry.isalpha()):
        entry = unicodedata.normalize("NFKC", clean(entry).translate(_PLAIN_SIGNS))
        entry = " ".join(entry.split())
    return entry.lower()


def _fault(word: str, min_length: int) -> str:
    """Why the word cannot be played; empty if it can."""
    letters = letters_of(word)
    if len(word) > LONGEST_WORD:
        return f"longer than {LONGEST_WORD} characters"
    if not letters.isascii() and (fault := _script_fault(letters)):
        return fault
    if letters != word and (odd := [c for c in word if not c.isalpha() and c not in JOINERS]):
        return "has a digit" if odd[0].isdigit() else f'has "{odd[0]}", which is not a letter'
    if len(letters) < min_length:
        return f"shorter than {min_length} letters (see --min-length)"
    if len(set(keys_of(letters))) < 2:
        return "is one letter over and over"
    return ""


def _script_fault(letters: str) -> str:
    scripts = set(map(script_of, keys_of(letters)))
    if not scripts <= ALPHABETS.keys() or width(letters) != len(letters):
        return "is not in the Latin, Greek or Cyrillic alphabet"
    return "mixes alphabets" if len(scripts) > 1 else ""


def find_entries(table: Table, choice: str) -> Entries:
    """The words are in one column, in every cell, or run together. `choice` is --column."""
    rows = tracked(table.rows, "Picking words", len(table.rows))
    named = int(choice) - 1 if choice.isdigit() else _named_column(table)
    is_table = most(len(row.filled) > 1 for row in table.sample)
    cut = (
        None
        if choice.isdigit() or table.names[1:]
        else _run_together(table, choice == _ALL, is_table)
    )
    if cut or choice == _ALL or (named is None and _is_all_words(table)):
        check_words(cell for row in table.rows for cell in _cells(row, cut) if cell)
        cells = ((row, cell) for row in rows for cell in _cells(row, cut))
        entries = (_entry(row, cell) for row, cell in cells if cell.isalpha() or _bare(cell))
        remark = "--column N plays just one column; --column 1 keeps a phrase whole."
        return Entries(entries, None, "several words to a line", remark)
    if is_table or named or choice.isdigit():
        column = _likeliest_column(table) if named is None else named
        layout = f"a table, with the words in column {column + 1}"
        entries = (_in_column(table, row, column) for row in rows)
        return Entries(entries, column, layout, _other_columns(table, column))
    has_phrases = most(" " in _bare(row.filled[0]) for row in table.sample)
    remark = "--column all plays each word of a phrase by itself." * has_phrases
    entries = (entry for row in rows for entry in _first_and_notes(row))
    return Entries(entries, 0, "one word or phrase to a line", remark)


def _bare(cell: str) -> str:
    """'apple' from '3. "apple",'."""
    return _BULLET.sub("", cell[:1000].strip()).strip(_WRAPPING)


def _entry(row: Row, cell: str) -> Entry:
    cell = cell.strip()
    underlined = row.underlined and (row.after_gap or row.line == 1) and len(row.filled) == 1
    if (
        cell.endswith(":")
        or underlined
        or (row.text.rstrip().endswith(":") and len(row.filled) == 1)
    ):
        return Entry(row.line, cell, "taken for a heading")
    if cell.isalpha():
        return Entry(row.line, cell)
    whole = _bare(without_html(cell[:1000].replace("\n", " ")))
    word = _NOTE.split(_OPTIONAL.sub("", whole), maxsplit=1)[0].strip(_WRAPPING)
    return Entry(row.line, word or cell, had_note=word not in (whole, ""))


def _in_column(table: Table, row: Row, column: int) -> Entry:
    if row is table.rows[-1] and _TOTAL.match(" ".join(row.cells)):
        return Entry(row.line, ", ".join(row.filled), "taken for a total")
    if row.cell(column).strip():
        return _entry(row, row.cells[column])
    return Entry(row.line, ", ".join(row.filled), f"nothing in column {column + 1}")


def _first_and_notes(row: Row) -> Iterator[Entry]:
    first, *rest = [cell for cell in row.filled if any(map(str.isalpha, cell))] or row.filled
    yield _entry(row, first)
    if rest:
        yield Entry(row.line, ", ".join(rest), "taken for a note (see --column all)")


def _other_columns(table: Table, column: int) -> str:
    examples = {
        at: cell for row in table.rows[::-1] for at, cell in enumerate(row.cells) if cell.strip()
    }
    others = [
        f'column {at + 1} ("{shorten(cell[:200].strip(), 20)}")'
        for at, cell in sorted(examples.items())
        if at != column
    ]
    listed = ", ".join(others[:5]) + f", and {len(others) - 5:,} more" * (len(others) > 5)
    return listed and f"Not played: {listed}. Choose with --column N or --column all."


def _named_column(table: Table) -> int | None:
    names = [plain_name(name) for name in table.names[:SAMPLE] if not GROUP.fullmatch(name)]
    named = (at for kind in _WORD_COLUMNS for at, name in enumerate(names) if kind.fullmatch(name))
    first_field = min(set(range(len(table.taken) + 1)) - table.taken)
    return next(named, first_field if table.is_anki and not table.names else None)


def _likeliest_column(table: Table) -> int:
    """The first that has text, and is neither categories nor sentences if that can be helped."""

    def merits(column: int) -> tuple[bool, ...]:
        cells = table.column(column)
        words = [_entry(Row(0, []), cell).text.lower() for cell in cells]
        return (
            2 * len(cells) >= len(table.sample),
            most(word[:1].isalpha() and not word[-1].isdigit() for word in words),
            not is_category(cells),
            not most(len(word) > LONGEST_WORD or _CLUE.match(word) for word in words),
        )

    return max(range(min(table.width, SAMPLE)), key=merits)


def _is_all_words(table: Table) -> bool:
    """Whether every cell is a word to play. Two full columns are words and their meanings."""
    names = [name for name in table.names[:SAMPLE] if name]
    if len(names) > 1 and all(map(GROUP.fullmatch, names)):
        return True
    several = [row.filled for row in table.sample if len(row.filled) > 1]
    if any(map(is_name, names)) or not several or len(table.rows) == 1:
        return bool(several) and not names
    columns = map(table.column, range(min(table.width, SAMPLE)))
    if most(len(row.filled) == 2 for row in table.sample) or any(map(is_category, columns)):
        return False
    cells = [_bare(cell) for row in several for cell in row]
    return len(set(filter(_is_one_word, cells))) >= 0.8 * len(cells)


def _is_one_word(cell: str) -> bool:
    return _bare(cell).replace("-", "").replace("'", "").isalpha()


def _run_together(table: Table, every_word: bool, is_table: bool) -> re.Pattern[str] | None:
    """What parts the words, if lines have several that are not in columns."""
    lines = [row.text[:10_000] for row in table.sample if row.text and not table.is_anki]
    if lines and 3 * sum(bool(_NEXT_NUMBER.search(line)) for line in lines) >= len(lines):
        return _NEXT_NUMBER
    if lines and 2 * sum(map(_is_labelled_group, lines)) >= len(lines):
        return _AFTER_LABEL
    phrases = [_bare(line) for line in lines if not line.rstrip().endswith(":")]
    if phrases and not is_table and (every_word or _is_prose(phrases)):
        return re.compile(r"[\s,;|]+")
    return None


def _cells(row: Row, cut: re.Pattern[str] | None) -> Sequence[str]:
    is_heading = row.text.rstrip().endswith(":")
    return cut.split(row.text, MOST_ROWS + 1) if cut and not is_heading else row.cells


def _is_labelled_group(line: str) -> bool:
    """'Fruit: apple, pear', as against 'apple: red, round'."""
    label, *items = _AFTER_LABEL.split(line.strip())
    stands_out = label.istitle() and "".join(items).islower()
    several = len(items) >= 3 - stands_out and most(map(_is_one_word, items))
    is_group = several or (LIST_TITLE.search(label) and " " in label and any(items))
    return label.endswith(":") and bool(is_group)


def _is_prose(lines: Sequence[str]) -> bool:
    """Whether spaces part the words, rather than join them into phrases."""
    counts = [len(line.split()) for line in lines]
    if any(map(_NOTE.search, lines)):
        return False
    if (len(lines) == 1 and counts[0] > 2) or most(count > 8 for count in counts):
        return True
    if 2 * sum(bool(_LINKING_WORD.search(line)) for line in lines) >= len(lines):
        return False
    are_names = most(line.istitle() for line in lines)
    return most(len(line) > LONGEST_WORD for line in lines) or (min(counts) > 2 and not are_names)

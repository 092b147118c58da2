"""The word games' view of a table: what can be played, and why the rest cannot."""

import re
import unicodedata
from heapq import merge
from typing import NamedTuple

from arcade.kit.letters import ALPHABETS, JOINERS, LONGEST_WORD, keys_of, letters_of, script_of
from arcade.kit.text import clean, plural, shorten, width
from arcade.tables.layout import AUTO, Doubt, Layout, naming, without_flags
from arcade.tables.read import read_table
from arcade.tables.table import Table
from arcade.tables.word_list import Entry, find_entries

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


def read_words(path: str, layout: Layout, min_length: int, column: str) -> WordList:
    """Raises BadInput if the file has no word to play."""
    with naming(path):
        found = pick_words(read_table(path, layout, pairs=False), min_length, column)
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
        word = _tidy(entry)
        if _CONTROL.search(entry):
            reason = "has a control character"
        reason = reason or _fault(word, min_length)
        if not reason and (keys := "ñ".join(map(keys_of, word.split("ñ")))) in first_seen:
            reason = f"repeats line {first_seen[keys]}"
        if reason:
            skipped.append(Skipped(line, shorten(entry[:200], 40), reason))
        else:
            first_seen[keys] = line
            words.append(word)
    remarks = [remark] if remark else []
    for lines, what, where in ((comments, "comment", ""), (noted, "note", " beside a word")):
        if lines:
            remarks.append(f"Not played: {plural(len(lines), what)}{where}, from line {lines[0]}.")
    return WordList(words, skipped, layout, remarks, table.encoding)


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

"""A player's own word list: what can be played, and why the rest cannot."""

import re
import unicodedata
from typing import NamedTuple

from arcade.kit.text import clean, plural, shorten, width
from arcade.kit.word_layout import AUTO, lay_out
from arcade.kit.word_letters import ALPHABETS, JOINERS, LONGEST_WORD, keys_of, letters_of, script_of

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


def parse_words(text: str, min_length: int, column: str = AUTO) -> WordList:
    layout = lay_out(text, column)
    words, skipped, noted = [], [], []
    first_seen: dict[str, int] = {}
    for line, entry, reason, had_note in layout.entries:
        if had_note:
            noted.append(line)
        word = _tidy(entry)
        if _CONTROL.search(entry):
            reason = "has a control character"
        reason = reason or _fault(word, min_length)
        if not reason and (keys := keys_of(word)) in first_seen:
            reason = f"repeats line {first_seen[keys]}"
        if reason:
            skipped.append(Skipped(line, shorten(entry[:200], 40), reason))
        else:
            first_seen[keys] = line
            words.append(word)
    if noted:
        notes = plural(len(noted), "note")
        layout.remarks.append(f"Not played: {notes} beside a word, from line {noted[0]}.")
    return WordList(words, skipped, layout.assumed, layout.remarks)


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

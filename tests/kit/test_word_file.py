import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.text import clean, width
from arcade.kit.word_file import parse_words
from arcade.kit.word_letters import LONGEST_WORD, alphabet_for, keys_of

FRUIT = ["apple", "café", "melon"]
FORMS = {
    "one to a line": "apple\ncafé\nmelon",
    "capitals and stray spaces": "  APPLE \n\tCafé\u00a0\n\n\nMe\u200blon.\n",
    "decomposed accents": "apple\ncafe\u0301\nmelon",
    "comments": "# fruit, mostly\napple\n// more\ncafé # French\nmelon",
    "commas": "apple, café, melon",
    "commas over lines": "apple, café,\nmelon",
    "semicolons": "apple;café;melon",
    "spaces": "apple café melon",
    "JSON": '["apple", "café", "melon"]',
    "JSON over lines": '[\n  "apple",\n  "café",\n  "melon"\n]',
    "numbers": "1. apple\n2) café\n10 melon",
    "bullets": "- apple\n* café\n•melon",
    "a fence": "```text\napple\ncafé\nmelon\n```",
    "a title": "Spelling words\napple\ncafé\nmelon",
    "a title set apart": "Things to eat\n=============\napple\ncafé\nmelon",
    "headings": "Monday:\napple\ncafé\nTuesday:\nmelon",
    "a column name": "Word\napple\ncafé\nmelon",
    "meanings": "apple - a fruit, red\ncafé: a place\nmelon (noun)",
    "translations": "apple\tApfel\ncafé\tKaffee\nmelon\tMelone",
    "counts": "apple 120\ncafé 31\nmelon 7",
    "lined-up columns": "apple  a fruit\ncafé   a place\nmelon  a gourd",
    "a named column": 'id,clue,word\n1,"red, round",apple\n2,"two\nlines",café\n3,,melon',
    "a spreadsheet": "sep=;\nMy fruit;;\n;;\nFront;Back;\napple;Apfel;\ncafé;Café;\nmelon;Melone;",
    "a total": "apple,2\ncafé,3\nmelon,1\nTotal,6",
    "a numbered table": "1,apple\n2,café\n3,melon",
    "Markdown": "| Word | Clue |\n|---|---|\n| apple | red |\n| café | hot |\n| melon | big |",
    "Anki": "#separator:tab\n#deck column:1\nFood\tapple\ta\nFood\tcafé\tb\nFood\tmelon\tc",
    "a stray quote": '"apple\ncafé\nmelon',
}


@pytest.mark.parametrize("form", FORMS)
def test_every_ordinary_form_gives_the_same_words(form):
    assert parse_words(FORMS[form], 3).words == FRUIT


@pytest.mark.parametrize(
    "words",
    [
        ["ice cream", "mother-in-law", "o'clock", "cat"],
        ["the lion king", "toy story", "finding nemo"],
        ["wood", "word", "work", "total"],
        ["name", "answer", "english"],
        ["привет", "λόγος", "straße"],
    ],
    ids=str,
)
def test_real_entries_are_not_taken_for_layout(words):
    assert parse_words("\n".join(words), 3)[:2] == (words, [])


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("go", "shorter than 3 letters (see --min-length)"),
        ("a" + "b" * LONGEST_WORD, "longer than 24 characters"),
        ("r2d2", "has a digit"),
        ("and/or", 'has "/", which is not a letter'),
        ("\x1b[31mred\x1b[0m", "has a control character"),
        ("日本語", "is not in the Latin, Greek or Cyrillic alphabet"),
        ("pаris", "mixes alphabets"),
        ("zzz", "is one letter over and over"),
        ("APPLE", "repeats line 1"),
        ("Week two:", "taken for a heading"),
    ],
)
def test_what_is_left_out_is_reported_by_line(entry, reason):
    words, skipped, _ = parse_words(f"apple\ncafé\n\n{entry}\nmelon\n", 3)
    assert words == FRUIT
    assert skipped == [(4, clean(entry), reason)]


@given(st.text() | st.text("ab é,;\t\n\"'-:#1.()word\x1b", max_size=60))
def test_any_text_gives_only_words_that_can_be_played(text):
    words, skipped, _ = parse_words(text, 2)
    assert len(set(map(keys_of, words))) == len(words)
    for word in words:
        assert width(word) == len(word) <= LONGEST_WORD
        assert set(keys_of(word)) <= set(alphabet_for(word))
    assert all(shown.isprintable() for entry in skipped for shown in entry[1:])

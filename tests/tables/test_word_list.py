import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.letters import LONGEST_WORD, alphabet_for, keys_of
from arcade.kit.text import clean, width
from tests.tables.reading import parse_words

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
    "a column name under a comment": "# fruit\nword\napple\ncafé\nmelon",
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
    "JSON under a name": '{\n"words": [\n"apple",\n"café",\n"melon"\n]\n}',
    "letters": "a) apple\nb. café\n(c) melon",
    "boxes to tick": "- [ ] apple\n- [x] café\n☐ melon",
    "Spanish marks": "¿apple?\n¡café!\nmelon",
    "optional parts": "(an) apple\ncaf(f)é\nmelon(s)",
    "parts of speech": "apple n.\ncafé (n.)\nmelon- noun",
    "HTML": "#separator:tab\n<b>apple</b>\ta\ncaf&eacute;&nbsp;\tb\nmelon<br>big[sound:m.mp3]\tc",
    "Anki with tags": "#separator:tab\napple\tApfel\tx\ncafé\tKaffee\ty\nmelon\tMelone\tz",
    "labelled groups": "Fruit: apple, café\nGourds: melon",
    "labelled weeks": "Week 1: apple\nWeek 2: café, melon",
    "numbers across": "1. apple    3. café\n2. melon",
    "numbers across, with tabs": "1.\tapple\t2.\tcafé\t3.\tmelon",
    "a column to a week": "Week 1,Week 2\napple,café\nmelon,",
    "a column to a topic": "Trees,Places,Gourds\napple,café,melon\napple,,",
    "clues and answers": "Clue,Answer\nred,apple\nhot,café\nbig,melon",
    "clues without a heading": "a red fruit,apple\na small bar,café\na big gourd,melon",
    "weeks and words": "Week,Spelling word\nOne,apple\nOne,café\nTwo,melon",
    "kinds first": "food,apple\nfood,café\nfood,melon\nfood,melon",
    "a column of kinds": "apple,Apfel,noun\ncafé,Kaffee,noun\nmelon,Melone,verb",
    "words and sentences": "Spelling Word,Sentence\napple,Eat it\ncafé,Go in\nmelon,Cut it",
    "known column names": "State,Capital\nApple,Columbus\nCafé,Austin\nMelon,Salem",
    "unknown column names": "Snack,Price\napple,low\ncafé,high\nmelon,fair",
    "two rows of names": "Food,,Shop\nword,meaning,count\napple,a,1\ncafé,b,2\nmelon,c,3",
    "a one-word title": "Spellings\napple\ncafé\nmelon",
    "a one-word title set apart": "Food\n\napple\ncafé\nmelon",
    "underlined headings": "Fruit\n=====\nApple\nCafé\n\nGourds\n------\nMelon",
    "a rule between groups": "apple\ncafé\n-----\nmelon",
    "a worksheet": "Name: ______\nDate ____\n\napple ____\ncafé ____\nmelon ____",
    "a title over a line of words": "Spelling words\napple café melon",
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
        ["the lion king", "beauty and the beast", "toy story two"],
        ["break a leg", "piece of cake", "under the weather"],
        ["ice cream"],
        ["wood", "word", "work", "total"],
        ["name", "answer", "english"],
        ["привет", "λόγος", "straße"],
    ],
    ids=str,
)
def test_real_entries_are_not_taken_for_layout(words):
    assert parse_words("\n".join(words), 3)[:2] == (words, [])


def test_names_of_three_words_stay_whole():
    names = ["New York City", "Salt Lake City", "Rio de Janeiro"]
    assert parse_words("\n".join(names), 3).words == [name.lower() for name in names]


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("perro,dog\ngato,cat", "2", ["dog", "cat"]),
        ("perro,dog\ngato,cat", "all", ["perro", "dog", "gato", "cat"]),
        ("perro - dog\ngato - cat", "2", ["dog", "cat"]),
        ("perro,dog,chien\ngato,cat,chat", "1", ["perro", "gato"]),
        ("big: large, huge, vast\nwet: damp, moist, soggy", "1", ["big", "wet"]),
        ("| Word | Clue |\n|---|---|\n| apple | red |", "2", ["red"]),
        ("cat dog\npig hen", "all", ["cat", "dog", "pig", "hen"]),
        ("hot air balloon\nice cream cone", "1", ["hot air balloon", "ice cream cone"]),
        ("perro,dog\ngato,cat", "3", []),
    ],
)
def test_the_player_can_overrule_a_guess(text, column, words):
    assert parse_words(text, 3, column).words == words


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (
            "perro,dog,noun\ncomer,eat,verb",
            'Not played: column 2 ("dog"), column 3 ("noun"). '
            "Choose with --column N or --column all.",
        ),
        ("apple\npear (green)\nplum", "Not played: 1 note beside a word, from line 2."),
        ("apple\n# pear\n# plum", "Not played: 2 comments, from line 2."),
        ("cat dog\npig hen", "--column all plays each word of a phrase by itself."),
    ],
)
def test_what_is_no_entry_is_remarked_on(text, remark):
    assert parse_words(text, 3).remarks == [remark]


@given(
    st.lists(
        st.sampled_from(["\n", "\n", "\n\n", ",", "\t", " ", "  ", ": ", " - ", " 2. ", "\n#"])
    ),
    st.sampled_from(["auto", "all", "1", "2"]),
)
def test_no_word_vanishes_without_a_mention(gaps, column):
    written = [f"q{letter}z" for letter in "abcdefg"[: len(gaps)]]
    text = "".join(word + gap for word, gap in zip(written, gaps, strict=False))
    words, skipped, _, remarks, _ = parse_words(text, 3, column)
    shown = " ".join([*words, *(entry.text for entry in skipped)])
    if not any(remark.startswith("Not played") for remark in remarks):
        assert [word for word in written if word not in shown] == []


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
    words, skipped, *_ = parse_words(f"apple\ncafé\n\n{entry}\nmelon\n", 3)
    assert words == FRUIT
    assert skipped == [(4, clean(entry), reason)]


@given(
    st.text() | st.text("ab é,;\t\n\"'-:#1.()word\x1b", max_size=60),
    st.sampled_from(["auto", "all", "2"]),
)
def test_any_text_gives_only_words_that_can_be_played(text, column):
    words, skipped, _, remarks, _ = parse_words(text, 2, column)
    assert all(map(str.isprintable, remarks))
    assert len(set(map(keys_of, words))) == len(words)
    for word in words:
        assert width(word) == len(word) <= LONGEST_WORD
        assert set(keys_of(word)) <= set(alphabet_for(keys_of(word)))
    assert all(shown.isprintable() for entry in skipped for shown in entry[1:])

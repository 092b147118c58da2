"""Each format, and each kind of file that was met in use. Samples are in inputs/."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.rules import RULES
from arcade.kit.errors import BadInput
from arcade.tables import read as reader
from arcade.tables import table
from arcade.tables.cards import read_cards
from arcade.tables.formats import delimited
from arcade.tables.formats.anki_templates import Template
from arcade.tables.layout import Layout
from arcade.tables.markup import without_html
from arcade.tables.word_list import read_words
from tests.tables.reading import INPUTS, cards_of, parse_words, read, read_file, spelled

OWLS = "owl>búho|fox>zorro|bee>abeja|ant>hormiga"


@pytest.mark.parametrize(
    ("name", "count", "some"),
    [
        ("number_columns.tsv", 4, "sun>日|moon>月"),
        ("week_column.csv", 4, "gato>cat"),
        ("week_column_turkish.csv", 4, "kedi>cat"),
        ("two_tables.md", 6, "pain>bread|Which river runs through Paris?>Seine"),
        ("heading_cards.md", 3, "Fog>Cloud that lies on the ground."),
        ("term_def_lines.txt", 3, "noun>A word that names a thing."),
        ("choice_blocks.txt", 2, "Which planet is nearest the sun?>Mercury|"),
        ("quizlet_semicolon_rows.txt", 4, OWLS),
        ("quizlet_comma_semicolon_rows.txt", 4, OWLS),
        ("quizlet_multiline.txt", 4, "States of water>ice\nliquid\nsteam|"),
        ("quoted_lines.csv", 2, "colours>red,\ngreen,blue\nblack,white|sky>blue"),
        ("english_chinese.txt", 5, "river>n.河,江"),
        ("same_both_sides.csv", 3, "ガソリン>petrol"),
        ("cards.json", 2, "Which planet is red?>Mars"),
        ("articles.csv", 4, "dog>der Hund"),
        ("sparse_second_column.csv", 8, "fenêtre>Fenster|aller>gehen"),
        ("headings_over_bullets.txt", 6, "das Pferd>kůň|rot>červený"),
        ("tilde.txt", 4, "der Baum>strom"),
        ("folded_answers.md", 3, "Fog\nWhat is it?>Cloud that lies on the ground.|"),
        ("half_space.tsv", 3, "I go>می\u200cروم|books>کتاب\u200cها|family>👨\u200d👩\u200d👧"),
        ("ruby.tsv", 3, "to eat>食（た）べる|water>水（みず）|to drink>飲（の）む"),
        ("hidden_column.xlsx", 4, "sun>Sonne"),
        ("index_sheet.xlsx", 4, "dog>cane"),
        ("part_of_speech.apkg", 3, "abate>to lessen|"),
        ("media_fields.apkg", 3, "Hund>dog|"),
        ("both_ways.apkg", 6, "word>mot|mot>word"),
    ],
)
def test_a_sample_gives_its_cards(name, count, some):
    pairs, skipped, _ = read_file(INPUTS / name)
    assert (len(pairs), skipped) == (count, []) and some in spelled(pairs)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("week_column_turkish.csv", "kedi köpek elma ekmek"),
        ("cards.json", "mars saturn"),
        ("words.json", "apple cherry lemon"),
        ("square_brackets.tsv", "donner voir manger parler"),
        ("enye_words.txt", "año ano peña pena niño"),
        ("articles.csv", "dog cat horse pleasure"),
    ],
)
def test_a_sample_gives_its_words(name, words):
    assert read_words(str(INPUTS / name), Layout(), 3, "auto").words == words.split()


def test_alternating_lines_are_read_only_on_request():
    with pytest.raises(BadInput, match="--separator line"):
        read_file(INPUTS / "alternating_lines.txt")
    pairs = read_file(INPUTS / "alternating_lines.txt", separator="line").pairs
    assert spelled(pairs) == "house>Haus|tree>Baum|bread>Brot"
    assert spelled(read("a\nb\nc\n\nd\ne", separator="line").pairs) == "a>b\nc|d>e"


def test_anki_clozes_may_share_a_gap_and_a_picture_note_is_reported():
    pairs, [skip], _ = read_file(INPUTS / "anki_cloze_and_occlusion.txt")
    assert spelled(pairs) == (
        "[...] lies on the Seine>Paris|[...] lies on the [...]>Paris … Seine"
        "|// in Python>floor division"
    )
    assert skip.line == 4 and "picture" in skip.reason


def test_a_word_game_asks_only_about_an_encoding_that_is_in_doubt(command):
    flags = ["hangman", "--check", "--column", "all", "--words"]
    assert "собака" in command(*flags, INPUTS / "russian_cp1251.txt").stdout
    turkish = INPUTS / "turkish_cp1254.csv"
    assert '"ışık" (cp1254)' in command(*flags, turkish).stderr
    assert "ışık" in command(*flags, turkish, "--encoding", "cp1254").stdout


@pytest.mark.parametrize(
    "text",
    [
        '[["owl", "búho"], ["fox", "zorro"]]',
        '{"owl": "búho", "fox": "zorro"}',
        '```json\n// by Kim\n{"owl": "búho",\n"fox": "zorro",\n}\n```',
        '{"owl": ["búho"], "fox": ["zorro"]}',
        '{"title": "Zoo", "cards": {"owl": "búho", "fox": "zorro"}}',
        '{"owl": {"es": "búho"}, "fox": {"es": "zorro"}}',
        '{"tags": ["zoo"], "cards": [{"id": 7, "en": "owl", "es": "búho"},'
        ' {"es": "zorro", "en": "fox", "id": 9}]}',
        '{"front": "owl", "back": "búho"}\n{"front": "fox", "back": "zorro"}',
        '[{"question": "owl", "options": ["x", "búho"], "answer": 1},'
        ' {"question": "fox", "answer": "zorro"}]',
        "Q: owl\nA: búho\nQ: fox\nA: zorro",
        "# Zoo\n\n**Q1:** owl\n\n**A1:** búho\n\n---\n\n**Q2:**\nfox\n\n**A2:**\nzorro",
        "Frage: owl\nAntwort: búho\n\nFrage: fox\nAntwort: zorro",
        "Question: owl\nA) gato\nB) búho\nAnswer: B\n\nQuestion: fox\nA) zorro\nB) oso\nAnswer: A",
        "## owl\nbúho\n## fox\nzorro",
        "Some notes, first.\n\n| English | Spanish |\n|-|-|\n| owl | búho |\n"
        "\nMore.\n\nSpanish | English\n--|--\nzorro | fox",
        "<table><tr><th>Beast<th>Bicho<tr><td><b>owl</b><td>b&uacute;ho<tr><td>fox<td>zorro</table>",
        "<!doctype html><dl><dt>owl</dt><dd>búho</dd><dt>fox</dt><dd>zorro</dd></dl>",
        '#html:true\n<a id="a">owl</a><!-- x --><style>p{}</style>\tb&#250;ho\nfox\t<p>zorro',
    ],
)
def test_every_format_gives_the_same_cards(text):
    assert spelled(read(text).pairs) == "owl>búho|fox>zorro"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1066,Hastings,England\n1815,Waterloo,Belgium\n1916,Somme,France", "1066>Hastings"),
        ("Number,Symbol,Name\n1,H,Hydrogen\n2,He,Helium", "1>H"),
        ("Number,Word,Meaning\n1,gato,cat\n2,pan,bread", "gato>cat"),
        ("1,one\n2,two\n3,three", "1>one"),
        ("pets,gato,cat\npets,perro,dog\nfood,pan,bread\nfood,sal,salt", "gato>cat"),
        ("verb: action word\nnoun: naming word\nverb: doing word", "verb>action word/doing word"),
        ("# Pets\ncat,gato\n# Food\nbread,pan", "cat>gato"),
    ],
)
def test_a_column_is_passed_over_only_if_it_numbers_or_sorts_the_rows(text, first):
    assert spelled(read(text).pairs).split("|")[0] == first


def test_a_meaning_in_chinese_starts_with_its_sound_or_its_word_class():
    lines = ["ice cream [aɪs] n.冰淇淋，雪糕", "ray[reɪ] n.&v.X 射线", "go 去"]
    assert [*read("\n".join(lines * 2 + ["zoo n.动物园"])).pairs] == [
        "ice cream",
        "ray",
        "go",
        "zoo",
    ]


def test_libraries_load_only_for_the_files_that_need_them():
    code = (
        "import sys; from arcade.cli.main import main; main(['quiz', sys.argv[1], '--check']);"
        "print({'backports.zstd', 'compression.zstd'} & {*sys.modules})"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, INPUTS / "week_column.csv"],
        capture_output=True,
        cwd=INPUTS.parents[2],
    )
    assert b"gato" in done.stdout and done.stdout.split()[-1] == b"set()"


def test_answers_that_equal_their_questions_are_mentioned():
    assert "Most answers equal their questions." in read("taxi,taxi\nbus,bus\ndog,perro").assumed


def test_a_card_of_an_unknown_kind_is_reported_and_joins_no_answer():
    pairs, [skip], _ = read("Q: owl\nA: búho\n\nC: A [fox] is sly.\n\nQ: bee\nA: abeja")
    assert (spelled(pairs), skip.line) == ("owl>búho|bee>abeja", 4)


def test_the_word_games_take_the_flags_of_the_quiz():
    text = "snack/price\napple/low"
    assert parse_words(text, 3, separator="/").words == ["snack", "apple"]
    assert parse_words(text, 3, separator="/", header="yes").words == ["apple"]
    assert parse_words("word\napple", 3, header="no").words == ["word", "apple"]


def test_other_columns_come_with_a_card_unless_they_keep_the_books():
    text = "id,word,meaning,reading,week,tags\nx1,猫,cat,ねこ,1,n5\nx2,パン,bread,パン,2,n5"
    assert [card.extras for card in cards_of(text).cards] == [(("reading", "ねこ"),), ()]


def test_a_json_files_own_wrong_choices_are_dealt(tmp_path):
    results = [
        {"question": "&quot;Red&quot;?", "correct_answer": "Mars", "incorrect_answers": [*"xyz"]},
        {"question": "Flat?", "correct_answer": False, "incorrect_answers": [True]},
    ]
    (path := tmp_path / "trivia.json").write_text(json.dumps({"code": 0, "results": results}))
    quiz = RULES.first_state(QuizOptions({"file": str(path), "choices": "on"}), 1)
    dealt = {card.question: sorted(card.choices) for card in quiz.cards}
    assert dealt == {'"Red"?': ["Mars", *"xyz"], "Flat?": ["False", "True"]}


@pytest.mark.library("backports.zstd")
@pytest.mark.parametrize("name", ["newest.apkg", "legacy.apkg"])
def test_a_package_that_anki_exported(name):
    """Both hold the same six notes of four types, beside the decoy. Anki 26.9 wrote them."""
    cards, [skip], _ = read_cards(str(INPUTS / name), Layout())
    assert spelled({card.question: card.answers for card in cards}) == (
        "der Hund>dog|H₂O>water|die Katze>cat|[...] is in Alaska>Juneau|Juneau is in [...]>Alaska"
        "|das Pferd>horse"
    )
    assert cards[0].extras == (("Example", "Der Hund bellt."),) and "picture" in skip.reason


class WithoutDeserialize(sqlite3.Connection):
    deserialize = property()  # Reading it raises AttributeError.


@pytest.mark.parametrize("name", ["newest.apkg", "legacy.apkg"])
def test_a_package_needs_no_optional_part_of_sqlite(name, monkeypatch):
    expected = read_cards(str(INPUTS / name), Layout())
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=WithoutDeserialize))
    assert read_cards(str(INPUTS / name), Layout()) == expected


def test_media_does_not_count_but_the_unpacked_collection_does(tmp_path, monkeypatch):
    path = shutil.copy(INPUTS / "newest.apkg", tmp_path)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package:
        package.writestr("1", bytes(2**21))
    monkeypatch.setattr(table, "MOST_UNPACKED_BYTES", 2**20)
    assert len(read_file(path).pairs) == 6
    monkeypatch.setattr(table, "MOST_UNPACKED_BYTES", 50_000)  # more than it is while packed
    with pytest.raises(BadInput, match="unpacks to more than"):
        read_file(path)


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ("collection.anki21b", "damaged"),
        ("collection.anki2", "damaged"),
        ("xl/workbook.xml", "damaged"),
        ("word/document.xml", "no .xlsx spreadsheet or Anki package"),
    ],
)
def test_any_other_zip_gets_one_line(tmp_path, member, cause):
    with zipfile.ZipFile(path := tmp_path / "deck.apkg", "w") as package:
        package.writestr(member, "not what it says" * 20)
    with pytest.raises(BadInput, match=cause):
        read_file(path)


def test_too_many_lines_are_refused_before_any_is_cut(monkeypatch):
    monkeypatch.setattr(reader, "read_delimited", None)
    with pytest.raises(BadInput, match="more than 1,000,000 rows"):
        read("a,b\n" * (table.MOST_ROWS + 2))


@pytest.mark.parametrize("sign", ["~", " ~ ", "#", " @ ", "/", " ⇒ ", "•", " <> ", " :- ", "…"])
def test_any_sign_that_stands_once_on_a_line_separates(sign):
    text = "Slová\n\nder Baum~strom\ndas Gras~tráva, lúka\nl'eau~voda\ne-mail~pošta"
    pairs = read(text.replace("~", sign)).pairs
    assert spelled(pairs) == "der Baum>strom|das Gras>tráva, lúka|l'eau>voda|e-mail>pošta"


@pytest.mark.parametrize(
    "text",
    [
        "five $5\nsix $6",
        "go می\u200cروم\nbooks کتاب\u200cها",
        "name नाम\nwork काम",
        "a e\u0301t\nb e\u0301l",
    ],
)
def test_what_belongs_to_a_word_does_not_separate(text):
    assert [*read(text).pairs] == [line.split()[0] for line in text.split("\n")]


@pytest.mark.parametrize("bullet", ["- ", "  * ", "•", "➢ ", "\uf0b7\t", "1. "])
def test_rows_without_the_bullet_are_headings(bullet):
    text = "Zoo - big\n@owl - búho\n@fox - zorro\nZoo - small\n@bee - abeja\n@ant - hormiga"
    pairs, _, assumed = read(text := text.replace("@", bullet))
    assert spelled(pairs) == OWLS and "Headings are left out: lines 1, 4." in assumed
    assert parse_words(text, 3).words == ["owl", "fox", "bee", "ant"]


@pytest.mark.parametrize("blank", ["", " ", "-", "[sound:a.mp3]", "<img src=a.png>"])
def test_a_mostly_empty_column_is_not_the_answer(blank):
    text = "owl;@;búho\nfox;m.;zorro\nbee;@;abeja\nant;@;hormiga".replace("@", blank)
    assert spelled(read(text).pairs) == OWLS


@pytest.mark.parametrize(
    "card",
    [
        "## {}\n<details>\n<summary>Show</summary>\n\n*{}* \n\n</details>\n",
        "### {}\n<details><summary>Hint</summary>a beast</details>\n<details>`{}`</details>\n",
        "## {}\n<details><summary><b>Answer</b></summary>\n<p>\n\n## Answer: {}\n</p></details>\n",
        "<details><summary>{}</summary>{}</details>\n",
        "{}\t{}<details hidden>more</details><b> </b>\n",
        "| English | Spanish |\n|-|-|\n| {} | {} |\n\n<details>A source</details>\n\n",
    ],
)
def test_folded_answers(card):
    text = "".join(card.format(*pair.split(">")) for pair in OWLS.split("|"))
    assert spelled(read(text).pairs) == OWLS


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("私[わたし]は 学生[がくせい]", "私（わたし）は学生（がくせい）"),
        ("食べる[たべる]", "食べる（たべる）"),
        ('<ruby lang="ja">水<rp>(</rp><rt>みず</rt><rp>)</rp></ruby>', "水（みず）"),
        ("<ruby>汉<rt>hàn</ruby>", "汉（hàn）"),
        ("items[i]", "items[i]"),
        ("ക്\u200d", "ക്\u200d"),
        ("\U0001fae8", "\U0001fae8"),
        ("Auf\u200clage", "Auflage"),
        ("[anki:tts lang=en]hush[/anki:tts][latex]x^2[/latex]", "x^2"),
    ],
)
def test_readings_and_joiners_stay_and_tags_go(written, shown):
    assert read(f"#separator:tab\nq\t{written}").pairs == {"q": [shown]}


def test_prose_with_too_many_words_is_refused_before_it_is_cut(monkeypatch):
    monkeypatch.setattr(table, "MOST_ROWS", 20)
    assert len(parse_words("owl\ta bird that flies by night\n" * 19, 3).skipped) == 18
    monkeypatch.setattr(delimited, "collect", None)
    with pytest.raises(BadInput, match="more than 20 words"):
        parse_words("It was late, and so we all went home.\n" * 3, 3)


def test_a_lack_of_memory_gets_one_line(monkeypatch):
    monkeypatch.setattr(reader, "read_text", lambda *_: bytes(2**62))
    with pytest.raises(BadInput, match=r"tilde\.txt: this is too large for the memory"):
        read_file(INPUTS / "tilde.txt")


@pytest.mark.library("backports.zstd")
@pytest.mark.parametrize("name", ["templates.apkg", "templates_legacy.apkg"])
def test_a_card_asks_what_anki_shows(name):
    """make_templates_package.py wrote both, and Anki's own rendering of their cards."""
    pairs, skipped, _ = read_file(INPUTS / name)
    assert spelled(pairs) == (
        "Front>Back|taxi>taxi|Hund>dog|a^2 < b>c^2|one>uno|uno>one|two>dos|three>tres"
        "|[...] is in Alaska>Juneau|Juneau is in [state]>Alaska|What is the capital of Peru?>Lima"
        "|日本語>日本（にほん）語（ご）\nJapanese|水>水（みず）\nwater\n水をください"
        "|a marathon>42 km"
    )
    assert [line for line, reason in skipped if "picture" in reason] == [3, 4, 11]

    def seen(html):
        return " ".join(re.sub(r"\[\[?(anki:play|type):.*?\]\]?", "", without_html(html)).split())

    rendered = json.loads((INPUTS / "templates.json").read_text("utf-8"))
    rendered = [[*map(seen, sides)] for sides in rendered]
    assert len(rendered) == len(pairs) + len(skipped)
    del pairs["a^2 < b"], pairs["three"]  # Anki draws the one, and puts a box in the other.
    for question, [answer] in pairs.items():
        [back] = [back for front, back in rendered if front.removesuffix(" Hint") == question]
        assert all(line in back for line in answer.split("\n"))


def test_the_fields_of_a_package_can_still_be_chosen():
    assert read_file(INPUTS / "part_of_speech.apkg", "word,pos").pairs["abate"] == ["verb"]


@pytest.mark.parametrize(
    ("back", "answer"),
    [
        ("{{FrontSide}}<hr><i>{{POS}}</i> {{Meaning}}", "to lessen"),
        ('{{Word}} means "{{Meaning}}".', "to lessen"),
        ("<table><tr><td>{{Meaning}}</td><td>{{Noun}}</td></tr></table>", "to lessen\nabatement"),
        ("{{Word}}: {{POS}}", "verb"),
    ],
)
def test_the_answer_is_what_the_back_adds(back, answer):
    fields = {"Word": "abate", "POS": "verb", "Meaning": "to lessen", "Noun": "abatement"}
    template = Template("{{Word}}<a href='/{{Word}}'>Look it up</a>", back)
    assert template.sides(fields) == ("abate", answer)


def test_clozes_that_differ_only_by_a_picture_are_reported():
    notes = "<img src=a.png> is an {{c1::owl}}\n<img src=b.png> is an {{c1::ant}}\nfox\tzorro"
    pairs, skipped, _ = read("#separator:tab\n" + notes)
    assert [*pairs] == ["fox"] and [line for line, _ in skipped] == [2, 3]

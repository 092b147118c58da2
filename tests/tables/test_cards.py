"""Files as people save them. Each gives the right quiz, or says which flag settles it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.errors import BadInput
from arcade.tables.cards import LONGEST_SIDE
from arcade.tables.layout import SEPARATOR_NAMES, parse_separator
from tests.tables.reading import read, read_file

CAPITALS = {
    "Alaska": ["Juneau"],
    "New Hampshire": ["Concord"],
    "Ohio": ["Columbus"],
    "Utah": ["Salt Lake City"],
}
SIGNS = [
    *["\t", ",", ", ", " , ", ";", "; ", ":", ": ", " : ", "|", " | ", " - ", " – ", "—", " = "],
    *[
        "---",
        " --- ",
        "--",
        "::",
        "===",
        " ... ",
        "***",
        "~~",
        " -> ",
        " => ",
        " / ",
        "    ",
        ":\t",
        "，",
    ],
]


def rows(template):
    return "".join(template.format(q, a, n=n) for n, (q, [a]) in enumerate(CAPITALS.items(), 1))


@pytest.mark.parametrize("sign", SIGNS)
@pytest.mark.parametrize(
    "top",
    [
        "",
        "State{}Capital city\n",
        "Things to learn by Friday\n",
        "Geography\n\nSTATE{}CAPITAL\n",
        "Geography\n=========\n",
        "# For Monday, or else: Tuesday\n// by Kim; checked\n\n",
        "```\n",
    ],
)
def test_any_separator_under_any_heading(sign, top):
    reading = read(top.format(sign) + rows(f"{{}}{sign}{{}}\n"))
    assert (reading.pairs, reading.skipped) == (CAPITALS, [])


@pytest.mark.parametrize(
    "text",
    [
        rows('"{}","{}"\n'),
        rows('"{}"; "{}"\n'),
        rows('"{}" "{}"\n'),
        rows("  {}  \t  {}  \n\n"),
        rows("{},{},,\n") + ",,,\n",
        rows(",{},{}\n"),
        rows("{},{},{n}\n"),
        rows("{}\t{}\tsee p. {n}, top: left\n"),
        rows("{};{};large, cold\n"),
        rows("{n}. {} - {}\n"),
        rows("- {}: {}\n"),
        rows("{n}.\t{} - {}\n"),
        rows("{n}.\t{}\t{}\n"),
        rows("{n}.{} - {}\n"),
        rows("•\t{} – {}\n"),
        rows("{n}. {} - {}\n").replace("4.", "5.").replace("3.", "4."),
        "Geography\n\nFor Friday\n\n" + rows("{n}. {} - {}\n"),
        rows("- **{}**: {}\n"),
        rows("**{}:** {}\n"),
        rows("{};<b>{}</b>\n"),
        "Keyword,Definition\n" + rows("{},{}\n"),
        "Word,Opposite\n" + rows("{},{}\n"),
        "Abbreviation,Stands for\n" + rows("{},{}\n"),
        "Swahili\tEnglish\n" + rows("{}\t{}\n"),
        "Country/Territory,Capital (official)\n" + rows("{},{}\n"),
        "S.No,Word,Meaning\n" + rows("{n},{},{}\n"),
        "Timestamp,Term,Definition\n" + rows("2024/01/02 10:0{n},{},{}\n"),
        "Capitals, Mrs Smith\n" + rows("{},{}\n"),
        "Name: ________\nDate: ________\n\n" + rows("{}: {}\n"),
        "Unit 1: North\n" + rows("{}: {}\n").replace("Ohio", "\nUnit 2: West\nOhio"),
        rows("{}, {}   # checked\n"),
        rows("\x1b[31m{}\x1b[0m\t\x1b]0;title\a{}\n"),
        "sep=;\n" + rows("{};{}\n"),
        "#State,Capital\n" + rows("{},{}\n"),
        "Geography,,\n,,\nState,Capital,Notes\n" + rows("{},{},\n"),
        "Capitals, part 1\n\n" + rows("{}, {}\n"),
        "Week 3: capitals\n" + rows("{}:{}\n"),
        "States and capitals, for Friday\n\n" + rows("{},{}\n"),
        "Geography - America\n-------\n" + rows("{} - {}\n"),
        ",state_name,capitalCity\n" + rows("{n},{},{}\n"),
        "ID,State,Capital\n" + rows("{n},{},{}\n"),
        "Topic,Answer,Question\n" + rows("US,{1},{0}\n"),
        "Frage;Antwort\n" + rows("{};{}\n"),
        "Question:\tAnswer:\n" + rows("{}\t{}\n"),
        2 * ("State,Capital\n" + rows("{},{}\n")),
        "| State | Capital |\n|:---|---|\n" + rows("| {} | {} |\n"),
        "Alaska\t\tJuneau\nNew Hampshire\tConcord\nOhio\t\t\tColumbus\nUtah\t\tSalt Lake City",
        "Alaska Juneau\nNew-Hampshire Concord\nOhio Columbus\nUtah Salt-Lake-City",
        "State Capital\nAlaska Juneau\nNew-Hampshire  Concord\nOhio Columbus\nUtah Salt-Lake-City",
        "My own list\nAlaska Juneau\nNew-Hampshire Concord\nOhio Columbus\nUtah Salt-Lake-City",
        "Alaska,Juneau\nNew Hampshire, Concord\nOhio ,Columbus,1816\nUtah,Salt Lake City",
    ],
)
def test_untidy_files_give_the_clean_quiz(text):
    reading = read(text)
    assert list(reading.pairs.items()) == list(CAPITALS.items())
    assert reading.skipped == []


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        ("der Hund, die Hunde\tpes\ndie Katze, die Katzen\tkočka", "der Hund, die Hunde", "pes"),
        ("der Hund, die Hunde;pes\ndie Katze, die Katzen;kočka", "der Hund, die Hunde", "pes"),
        ("gehen - to go, to walk\nsehen - to see, to look", "gehen", "to go, to walk"),
        ("gehen,to go, to walk\nsehen,to see, to look\nsein,to be", "gehen", "to go, to walk"),
        ("gehen,to go; to walk\nsehen,to see; to look", "gehen", "to go; to walk"),
        (
            "cell: a unit of life, mostly small\natom: a particle",
            "cell",
            "a unit of life, mostly small",
        ),
        ("ratio: this: that\natom: a particle\nion: a charged atom", "ratio", "this: that"),
        ("https://a.org,A\nhttps://b.org,B", "https://a.org", "A"),
        ("noon: 12:00\nmidnight: 0:00", "noon", "12:00"),
        ("10:30,half past ten\n9:15,quarter past nine", "10:30", "half past ten"),
        ("pi;3,14\ne;2,72", "pi", "3,14"),
        ("2+2,4\n3*3,9", "2+2", "4"),
        ("5 - 3 = 2\n9 - 4 = 5", "5 - 3", "2"),
        ("1914 - 1918: First World War\n1939 - 1945: Second", "1914 - 1918", "First World War"),
        ("Washington, D.C.,USA\nParis,France\nRome,Italy", "Washington, D.C.", "USA"),
        (
            "In 1492, who sailed?, Columbus\nWho flew?, Icarus\nWho fell?, Adam",
            "In 1492, who sailed?",
            "Columbus",
        ),
        ('"a;b","c;d"\n"e;f","g;h"', "a;b", "c;d"),
        ('"Hello" in French\tbonjour\n"Bye" in French\tsalut', '"Hello" in French', "bonjour"),
        ('"Stray\tmark\nfoot\t12"\ninch\t1', '"Stray', "mark"),
        ('"Two\n# lines",yes\nOne,no', "Two\n# lines", "yes"),
        ("#FF0000,red\nnavy,blue\nlime,green", "#FF0000", "red"),
        ("# of legs on a spider,8\nLegs on a dog,4\nLegs on a hen,2", "# of legs on a spider", "8"),
        ("#include\tadds a file\n#define\tnames a macro", "#include", "adds a file"),
        ("#\thash\n&\tampersand\n@\tat", "#", "hash"),
        ("<br>\tline break\n<p>\tparagraph", "<br>", "line break"),
        ("<b>dog</b>\tHund&nbsp;(m)\ncat\tKatze", "dog", "Hund (m)"),
        ("O\t---\nS\t...\nE\t.", "O", "---"),
        ("The cat ___ down.,sat\nWe ___ home.,went", "The cat ___ down.", "sat"),
        ("猫\u3000cat\n犬\u3000big dog", "猫", "cat"),
        ("cafe\u0301,coffee", "café", "coffee"),
        ("x-ray\tRöntgen-Bild", "x-ray", "Röntgen-Bild"),
        ("cold -5\nwar 1914-1918", "cold", "-5"),
        ("The cat ___ on the mat, sat\nI ___ a student, am", "The cat ___ on the mat", "sat"),
        ("dog___Hund\ncat___Katze", "dog", "Hund"),
        ("gehen = to go, to walk\nsehen = to see, to look", "gehen", "to go, to walk"),
        ("2**3**2,512\n2**2,4", "2**3**2", "512"),
        ("1.\tfirst\n2.\tsecond\n3.\tthird", "1.", "first"),
        ("-\tminus\n*\ttimes", "-", "minus"),
        ("1. Mai - May Day\n3. Oktober - Unity Day", "1. Mai", "May Day"),
        ("Name,Number,Value\nK2,2,8611\nLhotse,4,8516", "K2", "2"),
        ('Everest,"8,849"\nK2,"8,611"', "Everest", "8,849"),
        ("Term,Definition\nnoun,naming word\nverb,action word", "noun", "naming word"),
        # These only look like headers and titles.
        (
            "What is the state capital?,Capital city\nWho?,Me",
            "What is the state capital?",
            "Capital city",
        ),
        ("Capital of Georgia,Atlanta\nCapital of Ohio,Columbus", "Capital of Georgia", "Atlanta"),
        ("Opposite of question,Answer\nOpposite of up,Down", "Opposite of question", "Answer"),
        ("verb - action word\nnoun - naming word", "verb", "action word"),
        ("Noun - person or animal\nComma - a pause", "Noun", "person or animal"),
        ("la question - question\nla ville - city", "la question", "question"),
        ("France,French\nSpain,Spanish", "France", "French"),
        ("question,Frage\nanswer,Antwort", "question", "Frage"),
        ("Question 1,Answer 1\nQuestion 2,Answer 2", "Question 1", "Answer 1"),
        ("English,anglais\nFrench,français", "English", "anglais"),
        ("capital,capital\ndog,perro", "capital", "capital"),
        ("Mexico,Mexico City\nPeru,Lima", "Mexico", "Mexico City"),
        ("big,large\n\nauthor,writer\n\nsmall,tiny", "big", "large"),
        ("Chapter 1: Loomings\nChapter 2: The Bag\nChapter 3: The Inn", "Chapter 1", "Loomings"),
    ],
)
def test_signs_inside_a_side_are_text(text, question, answer):
    reading = read(text)
    assert next(iter(reading.pairs.items())) == (question, [answer])
    assert reading.skipped == []


@pytest.mark.parametrize(
    ("text", "flags", "first"),
    [
        ("a,b;c\nd,e;f", {"separator": "semicolon"}, "a,b"),
        ("Alien: Covenant, 2017\nTron: Legacy, 2010", {"separator": "comma"}, "Alien: Covenant"),
        ("5 - 3,2\n9 - 4,5", {"separator": "comma"}, "5 - 3"),
        ("a big dog/he/she\nthe red cat/it/she", {"separator": "/"}, "a big dog"),
        ("Battle,Fought\nHastings,1066\nWaterloo,1815\nSomme,1916", {"header": "yes"}, "Hastings"),
        ("Battle,Fought\nHastings,1066\nWaterloo,1815\nSomme,1916", {"header": "no"}, "Battle"),
        ("Geography - America\n\n" + rows("{} - {}\n"), {"header": "yes"}, "Alaska"),
        ("States and capitals, for Friday\n" + rows("{},{}\n"), {"header": "yes"}, "Alaska"),
        ("Capitals quiz: America\n" + rows("{}: {}\n"), {"header": "yes"}, "Alaska"),
        ("x + 2 = 5, 3\n2x = 8, 4\nx - 1 = 6, 7", {"separator": "comma"}, "x + 2 = 5"),
        ("Everest,8,849\nK2,8,611\nBen Nevis,1,345", {"columns": "1,2"}, "Everest"),
        ("pi,3,14\ne,2,72", {"columns": "1,2"}, "pi"),
        ("English,Klingon\nShip,Duj\nSuccess,Qapla", {"header": "yes"}, "Ship"),
        ("Bone,Location\nFemur,Leg\nUlna,Arm", {"header": "yes"}, "Femur"),
        ("Geography - Year 5\n" + rows("{} - {}\n"), {"header": "yes"}, "Alaska"),
        ("Ohio Columbus\nIowa Ames\n\nUtah SLC\nIdaho Boise", {"separator": "space"}, "Ohio"),
    ],
)
def test_doubt_names_the_flag_that_settles_it(text, flags, first):
    with pytest.raises(BadInput, match=f"--{next(iter(flags))}"):
        read(text)
    assert next(iter(read(text, **flags).pairs)) == first


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("apple\npear\nplum", "nothing separates"),
        ("State,Capital", "no questions"),
        ("# to do", "nothing separates"),
        ("State,Capital\nOhio,\nUtah,", 'Line 2: "Ohio" has no answer'),
        ("el perro\nthe dog\n\nel gato\nthe cat", "only a question or only an answer"),
        ("der Hund\ndie Katze\ndas Haus", "only a question or only an answer"),
        ('[{"q": "Ohio", "a": "Columbus"},\n{"q": "Utah" "a": "SLC"}]', "line 2 is not valid JSON"),
        ("<?xml version='1.0'?>\n<cards><card>a,b</card></cards>", "XML"),
    ],
)
def test_what_is_no_quiz_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Texas,", '"Texas" has no answer'),
        ("Texas", '"Texas" has no answer'),
        (",Austin", '"Austin" has no question'),
        ("#Texas,Austin", "comment"),
        ("Metres in a km,1,000", "part of a number"),
        ("Long," + "x" * (LONGEST_SIDE + 1), "2,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_reported_by_its_line(row, cause):
    reading = read('# note\n\nState,Capital\n"Two\nlines",x\n' + row + "\n" + rows("{},{}\n"))
    [(line, reason)] = reading.skipped
    assert line == 6 and cause in reason
    assert reading.pairs == {"Two\nlines": ["x"], **CAPITALS}


def test_a_note_does_not_stand_in_for_a_missing_answer():
    reading = read("State\tCapital\tNotes\nTexas\t\tlook this up\n" + rows("{}\t{}\n"))
    assert (reading.pairs, reading.skipped) == (CAPITALS, [(2, '"Texas" has no answer.')])


def test_pairs_above_the_header_are_reported():
    reading = read("Teacher,Kim\nSaved,2024-05-01\n\nState,Capital\n" + rows("{},{}\n"))
    assert reading.pairs == CAPITALS
    assert [line for line, _ in reading.skipped] == [1, 2]


def test_a_row_wider_than_the_rest_is_mentioned():
    reading = read("gehen, to go, to walk\nsehen, to see\nsein, to be")
    assert reading.pairs["gehen"] == ["to go"]
    assert "Extra columns on line 1 are ignored." in reading.assumed


@pytest.mark.parametrize("row", ['Texas, Austin,"large, hot"', '"Texas",Austin, large'])
def test_a_quoted_field_is_never_joined_to_its_neighbour(row):
    reading = read(f"{row}\n" + rows("{}, {}\n"))
    assert reading.pairs == {"Texas": ["Austin"], **CAPITALS}
    assert "Extra columns on line 1 are ignored." in reading.assumed


@pytest.mark.parametrize("units", ["(number),(text),(text)", "[no.],,", "#,name,city"])
def test_a_row_of_units_belongs_to_the_header(units):
    reading = read(f"Week,State,Capital\n{units}\n" + rows("{n},{},{}\n"))
    assert (reading.pairs, reading.skipped) == (CAPITALS, [])
    assert f'Line 2, "{units}", is a header too.' in reading.assumed


def test_a_first_row_that_only_lacks_its_number_is_a_question():
    reading = read("Week,State,Capital\nextra,Texas,Austin\n" + rows("{n},{},{}\n"))
    assert reading.pairs == {"Texas": ["Austin"], **CAPITALS}


def test_a_line_of_three_words_is_not_guessed_at():
    reading = read("New York Albany\nOhio Columbus\nNew Mexico Santa-Fe\nIowa Des-Moines\nUtah SLC")
    assert [line for line, _ in reading.skipped] == [1, 3]


def test_a_repeated_question_gathers_its_answers():
    pairs = read("big,groß\nsmall,klein\nbig,riesig\nbig,groß").pairs
    assert list(pairs.items()) == [("big", ["groß", "riesig"]), ("small", ["klein"])]


def test_columns_are_chosen_by_number_or_name():
    text = "word,reading,meaning\n猫,ねこ,cat"
    assert read(text).pairs == {"猫": ["ねこ"]}
    assert read(text, columns="3,1").pairs == read(text, columns="Meaning,word").pairs
    assert read(text, columns="3,1").pairs == {"cat": ["猫"]}
    with pytest.raises(BadInput, match="from 1 to 3"):
        read(text, columns="1,4")


def test_what_was_assumed_is_said():
    assert read("Geography\nState;Capital;Notes\n" + rows("{};{};x\n")).assumed == [
        "Separator: semicolon.",
        'Line 1, "Geography", is a title.',
        "Line 2 is a header.",
        'Questions are column 1 "State" and answers column 2 "Capital"; see --columns.',
    ]


def test_an_anki_export():
    reading = read(
        "#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"a#1"\tUS\t<b>Front</b>\t"<div class=""x"">Back</div>[sound:b.mp3]"\ttag\n'
        'b,2\tUS\t"Two\nlines<br>or three"\tfish &amp; chips &lt;3\t\n'
        'c;3\tUS\t"<img src=""map.png"">"\tOhio\t\n'
        "d:4\tUS\t{{c1::Juneau}} is in {{c2::Alaska::state}}\textra\ttag\n"
    )
    assert reading.pairs == {
        "Front": ["Back"],
        "Two\nlines\nor three": ["fish & chips <3"],
        "[...] is in Alaska": ["Juneau"],
        "Juneau is in [state]": ["Alaska"],
    }
    assert [line for line, _ in reading.skipped] == [9]


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("```\n#guid column:1\nx1\tdog\tHund\n```", {"dog": ["Hund"]}),
        ("#html:true\nx<sup>2</sup>\t10<sup>-3</sup>", {"x²": ["10⁻³"]}),
        ("#html:true\nH<sub>2</sub>O, 1<sup>st</sup>\t2<sup>n+1</sup>", {"H₂O, 1st": ["2^(n+1)"]}),
        ("#html:true\nUS\t{{c1::Juneau}} is cold", {"US\n[...] is cold": ["Juneau"]}),
        ("#html:false\n<b>x</b>\tbold", {"<b>x</b>": ["bold"]}),
        ("#separator:Comma\n#columns:Tags,Front,Back\nt,a;b,c;d", {"a;b": ["c;d"]}),
        ("{{c1::Red}}, {{c1::white}} and blue", {"[...], [...] and blue": ["Red … white"]}),
        ("{{c1::New {{c2::York}}}} City", {"[...] City": ["New York"], "New [...] City": ["York"]}),
        (
            "Rome, {{c1::Italy}}\nOslo, {{c1::Norway}}",
            {"Rome, [...]": ["Italy"], "Oslo, [...]": ["Norway"]},
        ),
        (
            "Rome is in {{c1::Italy}},x\nOslo,Norway",
            {"Rome is in [...]": ["Italy"], "Oslo": ["Norway"]},
        ),
    ],
)
def test_more_of_anki(text, pairs):
    assert read(text).pairs == pairs


def test_a_wrong_encoding_names_its_line_and_its_flag(tmp_path):
    path = tmp_path / "russian.txt"
    path.write_bytes("dog\tсобака\r\n".encode("cp1251"))
    with pytest.raises(BadInput, match=r"russian\.txt: line 1 .* --encoding"):
        read_file(path, encoding="utf-8")
    assert read_file(path).pairs == {"dog": ["собака"]}


PIECES = [
    *SIGNS,
    *'\n\n\n""# ab1?(',
    "State",
    "Capital",
    "{{c1::",
    "}}",
    "<b>",
    "<sup>",
    "</sup>",
    "**",
    "1.",
    "•",
    "Unit 1",
    "&#",
    "\x1b[",
    "猫",
]
DIRECTIVES = ["", "", "#separator:", "#html:true\n", "#guid column:1\n", "#columns:", "sep="]
LAYOUTS = st.builds(
    dict,
    separator=st.just("auto") | st.sampled_from([*SEPARATOR_NAMES, "/", "a", "\\", "(("]),
    columns=st.sampled_from(["auto", "auto", "2,1", "1,3", "State,2"]),
    header=st.sampled_from(["auto", "yes", "no"]),
)


@given(
    st.sampled_from(DIRECTIVES), st.lists(st.sampled_from(PIECES) | st.text(max_size=3)), LAYOUTS
)
def test_any_text_gives_a_quiz_or_our_own_error(top, pieces, layout):
    text = top + "".join(pieces) + "\n"
    try:
        pairs, skipped, assumed = read(text, **layout)
    except BadInput as error:
        assert str(error).isprintable()
        return
    sides = [side for question, answers in pairs.items() for side in (question, *answers)]
    assert sides and all(side and side.replace("\n", "").isprintable() for side in sides)
    assert all(1 <= line <= text.count("\n") and reason.isprintable() for line, reason in skipped)
    assert all(sentence.isprintable() for sentence in assumed)


SIDES = st.lists(st.text('abé猫1,;:|"-', min_size=1), min_size=1, max_size=3).map(" ".join)


@given(
    st.dictionaries(SIDES.map("x{}".format), SIDES, min_size=1),
    st.sampled_from("\t,;|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_spreadsheet_writes_is_read_back(pairs, sign, quoting):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=sign, quoting=quoting, lineterminator="\n")
    writer.writerows([("Question", "Answer"), *pairs.items()])
    expected = {question: [answer] for question, answer in pairs.items()}
    assert read(file.getvalue()).pairs == expected
    assert read(file.getvalue(), separator=parse_separator(sign)).pairs == expected

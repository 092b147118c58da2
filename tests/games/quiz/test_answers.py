import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.quiz.answers import Lookalikes, accepted, is_near, is_right
from arcade.games.quiz.spelling import key

pytestmark = pytest.mark.library("rapidfuzz")

RIGHT = [
    ("saint  PAUL", "Saint Paul"),
    ("saintpaul", "Saint Paul"),
    ("st johns", "St. John's"),
    ("sao tome", "São Tomé"),
    ("lodz", "Łódź"),
    ("strasse", "Straße"),
    ("ＴＯＫＹＯ", "Tokyo"),
    ("ｶﾞｿﾘﾝ", "ガソリン"),
    ("to tread on", "to step on, to tread on"),
    ("step on", "to step on, to tread on"),
    ("to tread on, to step on", "to step on, to tread on"),
    ("to rob", "to steal; to rob"),
    ("ward", "~ district, ~ ward"),
    ("to ring", "to sound, to ring (v.i.)"),
    ("singer", "musician/singer"),
    ("やっぱり", "やはり; やっぱり"),
    ("second", "first\nsecond"),
    ("-5", "−5"),
    ("1000", "1,000"),
    ("3.14", "3,14"),
    ("1914 - 1918", "1914–1918"),
    ("apollo 11", "Apollo-11"),
    ("h2o", "H₂O"),
    ("?", "?"),
    ("2,3,5", "2, 3, 5"),
    ("2, 3, 5", "2,3,5"),
    ("(3,4)", "(3, 4)"),
    ("(3, 4)", "(3,4)"),
    ("1 / 2", "1/2"),
    ("july 4,1776", "July 4, 1776"),
    ("x - y", "x-y"),
    ("x/y", "x ÷ y"),
    ("3*4", "3 × 4"),
    ("3x4", "3 × 4"),
    ("10^3", "10³"),
    ("x^2 - 1", "x²−1"),
    ("m2", "m²"),
    ("cl-", "Cl⁻"),
    ("anti", "anti-"),
    ("xray", "x-ray"),
    ("b52", "B-52"),
    ("house", "a house"),
    ("a minor", "A minor"),
    ("Trinidad & Tobago", "Trinidad and Tobago"),
    ("rock and roll", "rock & roll"),
    ("att", "AT&T"),
    ("Republic of Congo", "the Republic of the Congo"),
    ("apple", "an apple"),
    ("νερο", "νερό"),
    ("ΛΟΓΟΣ", "λόγος"),
    ("вода", "вода́"),
    ("еж", "ёж"),
    ("كتاب", "كِتَاب"),
    ("اكل", "أَكَلَ"),
    ("כלב", "כֶּלֶב"),
    ("lay", "to put/lay/(formal) ask"),
    ("ask", "to put/lay/(formal) ask"),
    ("take", "1) take, 2) seize, 3) grasp"),
    ("seize", "1. take 2. seize"),
    ("grab", "(1) take, grab; (2) seize"),
    ("取る", "①持つ ②取る"),
    ("河", "n.河,江"),
    ("der hund", "Hund, der"),
    ("das Pferd", "Pferd (das)"),
    ("el artista", "el/la artista"),
    ("l eau", "l’eau"),
    ("die", "to perish, die"),
    ("Paris", "Paris, France"),
    ("paris france", "Paris, France"),
    ("Lyon, France", "Paris, France; Lyon, France"),
    ("Springfield", "Springfield, Illinois, USA"),
    ("Auto", "Wagen, Auto"),
    ("china", "porcelain, china"),
    ("Myanmar", "Burma, Myanmar"),
    ("mai", "mǎi"),
    ("éleve", "élève"),
    ("ni3 hao3", "nǐ hǎo"),
    ("ni3hao", "nǐ hǎo"),
    ("nǐ hǎo", "ni3 hao3"),
    ("xie4xie5", "xièxie"),
    ("lv4 se4", "lǜsè"),
    ("liu4 gui4 zhong1guo2 xiao3", "liù guì Zhōngguó xiǎo"),
    ("Tuer", "Tür"),
    ("Oel", "Öl"),
    ("Müller", "Mueller"),
    ("Aarhus", "Århus"),
    ("œuf", "oeuf"),
    ("şi", "și"),
    ("İzmir", "Izmir"),
    ("ёж", "еж"),
    ("amigo", "amigo/a"),
    ("amiga", "amigo/a"),
    ("amigo/a", "amigo/a"),
    ("la amiga", "el/la amigo/a"),
    ("buena", "bueno, -a"),
    ("profesora", "profesor/a"),
    ("heureuse", "heureux/se"),
    ("une amie", "un(e) ami(e)"),
    ("Lehrerin", "Lehrer/in"),
    ("میروم", "می\u200cروم"),
    ("می\u200cروم", "میروم"),
    ("👨👩👧", "👨\u200d👩\u200d👧"),
    ("食べる", "食（た）べる"),
    ("たべる", "食（た）べる"),
    ("しかる", "𠮟（しか）る"),
    ("tabemono", "食（た）べ物（もの）"),
    ("みず", "水（みず）"),
    ("hanzi", "汉（hàn）字（zì）"),
    ("25", "25%"),
    ("5 €", "€5"),
    ("y+x", "x+y"),
    ("y = -1 + 2x", "y = 2x - 1"),
    ("r2d2", "R2-D2"),
    ("na", "N/A"),
    ("Washington", "Washington, D.C."),
    ("ni hao", "ni3 hao3"),
    ("li ming", "Li3 Ming2"),
    ("nv", "nǚ"),
    ("amiga", "amigo / a"),
    ("inglesa", "inglés, -esa"),
    ("dobrá", "dobrý/á"),
    ("Lehrerin", "Lehrer*in"),
    ("-ung", "-heit, -ung"),
    ("\u0643تابها", "\u06a9تاب\u200cها"),
    ("たべる", "食べる（たべる）"),
    ("食べる", "食べる[たべる]"),
    ("taberu", "食べる[たべる]"),
    ("おちゃ", "お茶（おちゃ）"),
    ("おちゃ", "お茶（ちゃ）"),
    ("わたしははな", "私（わたし）は花（はな）"),
    ("みず", "水 (みず)"),
    ("ni3 hao3", "你好 (nǐ hǎo)"),
    ("ni hao ma", "你（nǐ）好（hǎo）吗（ma）"),
]
NEAR = [
    ("Juneu", "Juneau"),
    ("Pheonix", "Phoenix"),
    ("Talahasee", "Tallahassee"),
    ("to traed on", "to step on, to tread on"),
    ("Apolo 11", "Apollo 11"),
    ("Henri VIII", "Henry VIII"),
    ("Vitamine C", "Vitamin C"),
    ("7 milion", "7 million"),
    ("fourty", "forty"),
    ("der Genus", "der Genuss"),
    ("de moines", "Des Moines"),
]
WRONG = [
    ("5", "-5"),
    ("-5", "5"),
    ("15", "1.5"),
    ("5", ".5"),
    ("5", "1,5"),
    ("12", "1/2"),
    ("102", "10²"),
    ("123457", "123456"),
    ("1776", "July 4, 1776"),
    ("Apollo 12", "Apollo 11"),
    ("Henry VII", "Henry VIII"),
    ("Ag", "Au"),
    ("C", "C++"),
    ("talk", "walk"),
    ("to set", "to see"),
    ("decrease", "increase"),
    ("Yes", "Yes, I do."),
    ("h", "km/h"),
    ("f", "f(x)"),
    ("Luna", "moon (Luna; ours)"),
    ("cat, dog", "cat, feline"),
    ("かき", "かぎ"),
    ("ありがとお", "ありがとう"),
    ("мои", "мой"),
    ("!", "?"),
    ("...", "Juneau"),
    ("x*y", "x-y"),
    ("x/y", "x*y"),
    ("x-y", "x/y"),
    ("xy", "x-y"),
    ("x", "x / y"),
    ("2", "√2"),
    ("3 ÷ 4", "3 × 4"),
    ("2/x", "2x"),
    ("x", "-x"),
    ("2x+1", "2(x+1)"),
    ("12", "12(x+1)"),
    ("Cl", "Cl-"),
    ("-.", ".-"),
    ("7 billion", "7 million"),
    ("sixth", "sixty"),
    ("Vitamin D", "Vitamin C"),
    ("Vitamin", "Vitamin C"),
    ("E minor", "A minor"),
    ("minor", "A minor"),
    ("die Genuss", "der Genuss"),
    ("Genuss", "der Genuss"),
    ("die genuss", "Der Genuss"),
    ("d Genuss", "der Genuss"),
    ("le bibliothèque", "la bibliothèque"),
    ("a caderno", "o caderno"),
    ("o janela", "a janela"),
    ("der", "Hund, der"),
    ("el", "el/la artista"),
    ("กน", "กิน"),
    ("कतब", "किताब"),
    ("іжа", "їжа"),
    ("2", "1) take, 2) seize"),
    ("France", "Paris, France"),
    ("Paris, Texas", "Paris, France"),
    ("Illinois", "Springfield, Illinois, USA"),
    ("Netherlands", "Delft, the Netherlands"),
    ("mai4", "mǎi"),
    ("ma5", "mǎ"),
    ("co", "CO₂"),
    ("as", "amigos/as"),
    ("た", "食（た）べる"),
    ("formal", "河（formal）"),
    ("$5", "5%"),
    ("€5", "$5"),
    ("A∩B", "A∪B"),
    ("y-x", "x-y"),
    ("2-1", "1-2"),
    ("france", "paris, france"),
    ("TX", "Austin, TX"),
    ("England", "London, England"),
    ("ni2 hao3", "ni3 hao3"),
    ("co", "co2"),
    ("Li", "Li2"),
    ("a", "a4"),
    ("er", "das Kind, -er"),
    ("な", "綺麗（な）"),
    ("する", "勉強（する）"),
    ("name", "本 (name)"),
]
ROMAJI = {
    "すし": "sushi susi SUSHI",
    "ちず": "chizu tizu",
    "つづく": "tsuzuku tuduku tsudzuku",
    "ふじ": "fuji huzi",
    "きって": "kitte",
    "まっちゃ": "matcha maccha mattya",
    "ざっし": "zasshi zassi",
    "しんぶん": "shinbun shimbun sinnbunn",
    "おんな": "onna onnna",
    "きんようび": "kin'youbi kinyōbi",
    "とうきょう": "toukyou tōkyō tookyoo",
    "じゅう": "juu jū zyuu jyuu",
    "こんにちは": "konnichiwa konnichiha",
    "ほんをよむ": "honwoyomu hon-o-yomu",
    "おちゃ": "ocha o-cha",
    "コーヒー": "koohii kōhī ko-hi-",
    "フォーク": "fooku fōku",
    "パーティー": "paatii",
    "チェック": "chekku",
    "ウィスキー": "wisukii",
    "バッグ": "baggu",
    "バッジ": "bajji",
    "やはり; やっぱり": "yappari",
    "～かい": "kai",
}
NOT_ROMAJI = {
    "おばあさん": "obasan",
    "きって": "kite",
    "かぎ": "kaki",
    "びょういん": "biyouin",
    "はな": "wana",
    "おんな": "ona",
    "社会": "shakai",
}


OTHER_ACCENTS = {"mài": "mǎi", "élevè": "élève", "schön": "schon", "πότε": "ποτέ", "łaska": "laska"}


@pytest.mark.parametrize(("typed", "answer"), OTHER_ACCENTS.items())
def test_another_accent_is_wrong(typed, answer):
    assert not is_right(typed, [answer])


def verdict(typed, answer):
    return "right" if is_right(typed, [answer]) else "near" if is_near(typed, [answer]) else "wrong"


@pytest.mark.parametrize(
    ("typed", "answer", "expected"),
    [(*case, "right") for case in RIGHT]
    + [(*case, "near") for case in NEAR]
    + [(*case, "wrong") for case in WRONG],
)
def test_what_counts(typed, answer, expected):
    assert verdict(typed, answer) == expected


@pytest.mark.parametrize(("table", "expected"), [(ROMAJI, "right"), (NOT_ROMAJI, "wrong")])
def test_kana_may_be_typed_as_romaji(table, expected):
    cases = [(typed, kana) for kana, spellings in table.items() for typed in spellings.split()]
    assert [case for case in cases if verdict(*case) != expected] == []


@given(st.text(st.characters(min_codepoint=0x3041, max_codepoint=0x30FF), min_size=1))
def test_no_kana_spells_a_stray_letter(kana):
    assert verdict("q", kana) == "wrong"


@pytest.mark.parametrize(
    ("typed", "answer", "counts"),
    [
        ("SÃO TOMÉ", "São Tomé", True),
        ("cafe\u0301", "café", True),
        ("st johns", "St. John's", True),
        ("rob", "to steal, to rob", True),
        ("ΛΌΓΟΣ", "λόγος", True),
        ("sushi", "すし", True),
        ("sao tome", "São Tomé", False),
        ("cafè", "café", False),
        ("strasse", "Straße", False),
        ("lodz", "Łódź", False),
        ("νερο", "νερό", False),
        ("еж", "ёж", False),
    ],
)
def test_strict_demands_every_accent(typed, answer, counts):
    assert is_right(typed, [answer], strict=True) == counts


@given(st.text(min_size=1))
def test_an_answer_is_right_for_itself(answer):
    assert is_right(answer, [answer])


@given(st.text("abcéñü .'", min_size=1).map("x{}".format))
def test_case_and_spacing_do_not_matter(text):
    assert key(text) == key(text.upper()) == key(" ".join(text))


@given(st.decimals(-(10**6), 10**6, places=1), st.integers(-(10**7), 10**7))
def test_another_number_is_never_near(number, other):
    assert verdict(f"about {other} metres", f"about {number} metres") == "wrong"


@st.composite
def slipped(draw, word):
    """The word after up to three slips."""
    for _ in range(draw(st.integers(0, 3))):
        at, letter = draw(st.integers(0, len(word) - 1)), draw(st.sampled_from("abz"))
        here = word[at : at + 2]
        edits = [letter + here, here[1:], letter + here[1:], here[::-1]]
        word = word[:at] + draw(st.sampled_from(edits)) + word[at + 2 :]
    return word


@given(st.text("abcdefgh", min_size=5, max_size=12), st.data())
def test_lookalikes_are_what_a_plain_search_finds(answer, data):
    others = data.draw(st.lists(slipped(answer), min_size=5))
    near = accepted(other for other in others if is_near(other, [answer]))
    assert Lookalikes(others).of([answer], 1000) == sorted(near - {answer})

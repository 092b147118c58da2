"""The words that people put at the top of a column."""

import re
from collections.abc import Sequence

from arcade.kit.text import without_accents

# These head a column more often than they are asked about.
_HEADINGS = """
    question answer front back term definition word meaning translation prompt response clue
    keyword phrase vocabulary vocab pronunciation example category topic description explanation
    abbreviation acronym symbol synonym antonym opposite state capital country location
"""
_ENGLISH = f"""
    {_HEADINGS} q a solution expression reading sentence note comment hint tag subject level
    difficulty deck card side id guid index number timestamp serial no nr # column col field key
    value item text name title type source target language foreign native original correct right
    wrong option choice extra info capitol city nation province territory county region continent
    population currency flag area code abbr element atomic chemical formula compound unit quantity
    date year event person author writer book work artist composer painter inventor invention
    president film movie director song album animal plant species scientific common planet river
    verb noun adjective infinitive present past simple tense participle singular plural gender
    article concept problem result sum command function shortcut action letter character part
    speech us full short local official def spelling week lesson count frequency rank
"""
_PHRASES = frozenset({"stands for", "short for", "full form", "s no", "sl no", "sr no"})
# A header keeps to one language: "question, Frage" is a line from a vocabulary list.
_OTHER_LANGUAGES = (
    "frage antwort vorderseite ruckseite begriff wort vokabel bedeutung ubersetzung definition"
    " land staat bundesland hauptstadt beispiel losung nr",
    "question reponse recto verso mot terme definition traduction sens pays etat capitale exemple",
    "pregunta respuesta anverso reverso palabra termino definicion significado traduccion pais"
    " estado capital ejemplo",
    "pergunta resposta frente verso palavra termo definicao significado traducao pais estado"
    " capital",
    "domanda risposta fronte retro parola termine definizione significato traduzione paese stato"
    " capitale",
    "vraag antwoord woord betekenis vertaling land hoofdstad",
    "otazka odpoved slovo preklad vyznam",
    "pytanie odpowiedz słowo tłumaczenie znaczenie",
    "вопрос ответ слово перевод значение термин определение страна столица",
    "問題 質問 答え 解答 回答 単語 意味 読み 表面 裏面",
    "问题 答案 单词 词语 意思 释义 翻译 正面 背面",
    "질문 문제 답 정답 단어 뜻 의미",
)
_LANGUAGE_NAMES = """
    english spanish french german italian portuguese dutch russian polish czech swedish norwegian
    danish finnish greek latin turkish arabic hebrew hindi chinese mandarin japanese korean
    vietnamese thai ukrainian hungarian romanian irish welsh tagalog filipino swahili indonesian
    malay persian farsi urdu bengali punjabi tamil telugu cantonese catalan croatian serbian slovak
    slovenian bulgarian lithuanian latvian estonian icelandic afrikaans zulu maori esperanto
    deutsch englisch franzosisch spanisch latein francais anglais allemand espagnol espanol ingles
    frances aleman italiano inglese portugues nederlands engels cesky anglicky nemecky polski
    angielski русский английский 日本語 英語 中文 英文 汉字 漢字 한국어 영어
    kanji kana hiragana katakana romaji hanzi pinyin en de fr es
"""
_VOCABULARIES = [
    frozenset(f"{words} {_LANGUAGE_NAMES}".split()) for words in (_ENGLISH, *_OTHER_LANGUAGES)
]
_TELLING = frozenset(" ".join([_HEADINGS, _LANGUAGE_NAMES, *_OTHER_LANGUAGES]).split())
# The name of the column that a word game plays.
WORD_COLUMN = re.compile(
    r"((spelling|vocab|vocabulary|key|target|sight|new|english) ?)?(words?|terms?)( list)?"
    r"|spellings?|headword|expression|vocab(ulary)?|wort|mot|palabra"
)
GROUP = re.compile(r"(?i:week|unit|lesson|list|group|set|level|day|term|chapter) ?\d+")
_LONGEST = 3  # words in a name
_REMARK = re.compile(r"(?<=\w) \([^()]*\)")  # Capital (official)
_BEFORE_OF = ("name", "part", "capital")
# Too short to be a name when beside any but each other: "a, en" is vocabulary.
_INITIALS = frozenset({"q", "a", "en", "de", "fr", "es", "no", "us", "#"})
_INITIAL_PAIRS = re.compile("q a|(en|de|fr|es) (en|de|fr|es)")


def _words_of(cell: str) -> list[str]:
    """'capitalCity_2' is capital and city."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", without_accents(cell[:80]))
    return re.findall(r"[^\W\d_]+|^#$", spaced.strip().lower().replace("(s)", ""))


def plain_name(cell: str) -> str:
    return " ".join(_words_of(cell))


def is_name(cell: str) -> bool:
    return any(_is_in(vocabulary, cell) for vocabulary in _VOCABULARIES)


def is_telling(cell: str) -> bool:
    """Whether it is a word that suggests a header by itself, as Definition does and River not."""
    word = cell.strip(" :").lower()
    return len(word) > 2 and not _TELLING.isdisjoint({without_accents(word), _singular(word)})


def are_languages(cells: Sequence[str]) -> bool:
    return all(plain_name(cell) in _LANGUAGE_NAMES.split() for cell in cells[:2])


def are_names(cells: Sequence[str]) -> bool:
    """Whether a row names its columns: its first two cells do, or most of a wider row."""
    filled = [cell for cell in cells[:50] if cell.strip()]
    if len(filled) < 2 or filled[0].strip().lower() == filled[1].strip().lower():
        return False
    numbers = [re.findall(r"\d+", cell) for cell in filled[:2]]
    if numbers[0] and numbers[0] == numbers[1]:
        return False  # "Question 1, Answer 1"
    first_two = [*map(plain_name, filled[:2])]
    if len(filled) == 2 and _INITIALS.intersection(first_two):
        return bool(_INITIAL_PAIRS.fullmatch(" ".join(first_two)))
    for vocabulary in _VOCABULARIES:
        known = [_is_in(vocabulary, cell) for cell in filled]
        if all(known[:2]) or (sum(known) >= 3 and 2 * sum(known) > len(known)):
            return True
    return False


def _is_in(vocabulary: frozenset[str], cell: str) -> bool:
    # "Name of state" is a name, but "Plural of person" is a question.
    words = _words_of(_REMARK.sub("", cell[:80]))
    if " ".join(words) in _PHRASES:
        return True
    joints = ("in", "or", "of") if words[:1] and words[0] in _BEFORE_OF else ("in", "or")
    words = [word for word in words if word not in joints]
    return (
        0 < len(words) <= _LONGEST
        and "?" not in cell
        and all(word in vocabulary or _singular(word) in vocabulary for word in words)
    )


def _singular(word: str) -> str:
    return re.sub("ies$", "y", word).removesuffix("s") if len(word) > 3 else word

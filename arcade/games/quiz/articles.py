"""Articles that are part of an answer, because they tell a noun's gender: der Hund, l'eau."""

import re

_BY_LANGUAGE = {
    "German": "der die das den dem des ein eine",
    "French": "le la les un une",
    "Spanish": "el la los las un una unos unas",
    "Italian": "il lo la gli le un uno una",
    "Portuguese": "o os as um uma",  # Its "a" cannot be told from the English one.
    "Dutch": "de het een",
    "Scandinavian": "en ett et ei",
    "Greek": "ο η το οι τα",
}
_ANY = "|".join(" ".join(_BY_LANGUAGE.values()).split())
# Only a small "i" is Italian.
_LEADING = re.compile(rf"\s*(?:({_ANY}|(?-i:i)) +|(l|un)['’] *)(?=[^\W\d]{{2}})", re.IGNORECASE)
_ALONE = re.compile(rf"{_ANY}|a|i|l['’]?|un['’]", re.IGNORECASE)
_NAME = re.compile(r"(?!D(er|ie|as) )[A-Z]\w+ [A-Z]")  # La Paz and Des Moines have no article.
_BEHIND = re.compile(r"([A-ZÄÖÜ]\w+)(?:, *(der|die|das)| *\((der|die|das)\))")
_EITHER = re.compile(rf"\b({_ANY}) ?/ ?({_ANY}) +([^\W\d]+)")


def split_article(text: str) -> tuple[str, str]:
    """The leading article in small letters, which may be empty, and the rest."""
    if found := _LEADING.match(text):
        return (found[1] or found[2]).lower(), text[found.end() :]
    return "", text


def noun_of(answer: str) -> str:
    """The answer without its article."""
    return answer if _NAME.match(answer) else split_article(answer)[1]


def has_other_article(typed: str, answer: str) -> bool:
    return split_article(typed)[0] != split_article(answer)[0] and not _NAME.match(answer)


def is_article(text: str) -> bool:
    return bool(_ALONE.fullmatch(text))


def with_articles_first(answer: str) -> str:
    """'Hund, der' as 'der Hund', and 'el/la artista' as 'el artista; la artista'."""
    if found := _BEHIND.fullmatch(answer):
        return f"{found[2] or found[3]} {found[1]}"
    return _EITHER.sub(r"\1 \3; \2 \3", answer) if "/" in answer else answer

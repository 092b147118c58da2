"""Letters as the word games see them: É is played with the E key, and a hyphen is not played."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

ALPHABETS = {
    "LATIN": "abcdefghijklmnopqrstuvwxyz",
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}
LONGEST_WORD = 24  # as many tiles as fit across the screen
JOINERS = " -'"  # what may stand between the letters of an entry such as "jack-o'-lantern"

# Letters that Unicode does not take apart, and two that it should not.
_KEYS = dict(zip("ßæœøłđðþıħςйї", "saoolddtihσйї", strict=True))


@lru_cache(maxsize=512)
def key_of(letter: str) -> str:
    """The small letter without an accent that plays this one."""
    small = letter.lower()[0]
    return _KEYS.get(small) or unicodedata.normalize("NFD", small)[0]


def letters_of(word: str) -> str:
    return word if word.isalpha() else "".join(filter(str.isalpha, word))


def keys_of(word: str) -> str:
    """What to type for the word: 'cremebrulee' for 'Crème brûlée'."""
    letters = letters_of(unicodedata.normalize("NFC", word))
    return letters.lower() if letters.isascii() else "".join(map(key_of, letters))


def capitals(word: str) -> str:
    """The word in capitals, letter for letter: ß stays, as SS would need a second tile."""
    return "".join(big if len(big := letter.upper()) == 1 else letter for letter in word)


@lru_cache(maxsize=512)
def script_of(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def alphabet_for(keys: str, others: Iterable[str] = ()) -> str:
    """The alphabet to offer for a word with these keys, in order.

    Rare keys of the other words are there too, so that one's presence gives little away.
    """
    script = script_of(keys[0])
    used = {key for each in (keys, *others) for key in each if script_of(key) == script}
    return "".join(sorted(used.union(ALPHABETS[script])))

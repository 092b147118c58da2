"""Which letters a text has, and whether they read the same from both ends."""

import unicodedata

# Letters whose stroke or ligature Unicode does not take apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i", "æ": "ae", "œ": "oe"}
)


def letters_of(text: str) -> str:
    """The letters, of any script, in lower case and without accents."""
    # Signs go first, or ™ would come apart into letters.
    apart = unicodedata.normalize("NFKD", "".join(filter(_is_letter, text)))
    bare = "".join(filter(_is_letter, apart)).casefold().translate(_PLAIN)
    return unicodedata.normalize("NFC", bare)  # Korean syllables are whole again.


def is_palindrome(letters: str) -> bool:
    return bool(letters) and letters == letters[::-1]


def completion(letters: str) -> str:
    """The fewest letters that make a palindrome when added to the end."""
    start = next((n for n in range(len(letters)) if is_palindrome(letters[n:])), 0)
    return letters[:start][::-1]


def longest_palindrome(letters: str) -> str:
    """The first of the longest runs of letters that are palindromes."""
    best = ""
    for stop in range(1, len(letters) + 1):
        # One more letter can beat the best so far by one or by two, never by more.
        runs = (letters[max(stop - len(best) - gain, 0) : stop] for gain in (2, 1))
        best = max([best, *filter(is_palindrome, runs)], key=len)
    return best


def _is_letter(character: str) -> bool:
    """Unicode calls the apostrophes and accents of its modifier block letters; readers do not."""
    return character.isalpha() and not "\u02b9" <= character <= "\u02ff"

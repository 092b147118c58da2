"""Caesar's shift. It works on bytes, so that all but ASCII letters pass through as they are."""

from functools import cache
from string import ascii_lowercase, ascii_uppercase

LETTERS = 26
ROT13 = 13


def shift_bytes(data: bytes, places: int) -> bytes:
    return data.translate(_table(places % LETTERS))


def shift_text(text: str, places: int) -> str:
    return shift_bytes(text.encode(), places).decode()


@cache
def _table(places: int) -> bytes:
    cases = (ascii_lowercase, ascii_uppercase)
    moved = "".join(alphabet[places:] + alphabet[:places] for alphabet in cases)
    return bytes.maketrans("".join(cases).encode(), moved.encode())

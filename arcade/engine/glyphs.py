"""ASCII stand-ins for everything else, cell for cell, so that layouts hold."""

import re

from arcade.kit.text import width, without_accents

_STAND_INS = {
    "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛": "+",
    "─━–—−╌┄": "-",
    "═": "=",
    "│┃║▏▕▌▐╎": "|",
    "█▓■▇▆": "#",
    "▅▒": "%",
    "░": ":",
    "▀“”„": '"',
    "▄▃": "o",
    "▂▁": "_",
    "●○◯": "O",
    "◆◇": "@",
    "•★☆✦✧": "*",
    "·…": ".",
    "▸▶►→›»≥": ">",
    "◂◀◄←‹«≤": "<",
    "▲▴↑": "^",
    "▼▾↓": "v",
    "╱÷": "/",
    "╲": "\\",
    "×✗╳": "x",
    "✓±": "+",
    "≈": "~",
    "‘’": "'",
    "♣": "c",
    "♦": "d",
    "♥": "h",
    "♠": "s",
}
_SQUARES = {"🟩": "# ", "🟨": "o ", "⬛": ". "}  # of a result to share; never on the screen
_ASCII = _SQUARES | {glyph: plain for glyphs, plain in _STAND_INS.items() for glyph in glyphs}
_DOT_BETWEEN_WORDS = re.compile(r"(?<=\w) · (?=\w)")  # As "." it would read as a stray full stop.


def to_ascii(text: str) -> str:
    """The text in ASCII, just as wide."""
    if text.isascii():
        return text
    return "".join(map(_stand_in, _DOT_BETWEEN_WORDS.sub(" - ", text)))


def _stand_in(character: str) -> str:
    plain = _ASCII.get(character) or without_accents(character)
    return plain if plain.isascii() else "?" * width(character)

"""ASCII stand-ins for everything else, cell for cell, so that layouts hold."""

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
_ASCII = {glyph: plain for glyphs, plain in _STAND_INS.items() for glyph in glyphs}


def to_ascii(text: str) -> str:
    """The text in ASCII, just as wide."""
    return text if text.isascii() else "".join(map(_stand_in, text))


def _stand_in(character: str) -> str:
    plain = _ASCII.get(character) or without_accents(character)
    return plain if plain.isascii() else "?" * width(character)

"""A cell reduced to the text that a player should see."""

import html
import re
import unicodedata

from arcade.kit.text import clean

# Whole sequences go, or their tails would be left behind as "[31m".
_TERMINAL_CODE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]|\x1b[\]PX^_][^\a\x1b\n]*+(?:\a|\x1b\\)|\x1b[ -/]*+[0-~]"
)
_SURELY_HTML = re.compile(
    r"<(b|i|u|em|strong|div|span|font|p)\b[^<>]*+>[^<]++</\1>|[^\s>]<br ?/?>\S|\w&nbsp;|<img src="
)
_UNSEEN = re.compile(r"<(style|script|rt|rp)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>", re.IGNORECASE)
_BREAK = re.compile(r"</?(br|div|p|li|tr|hr|h\d)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]", re.IGNORECASE)


def looks_like_html(text: str) -> bool:
    """Whether tags are used here, and not just asked about."""
    return bool(_SURELY_HTML.search(text))


def without_html(text: str) -> str:
    text = _TAG.sub("", _BREAK.sub("\n", _UNSEEN.sub("", text)))
    return html.unescape(re.sub(r"&#\d{9,}", "", text))


def plain(text: str) -> str:
    """Safe to show, with single spaces and no empty line."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    lines = (" ".join(clean(line).split()) for line in _TERMINAL_CODE.sub("", text).split("\n"))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))

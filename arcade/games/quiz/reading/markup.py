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
    r"<(b|i|u|em|strong|div|span|font|p|sup|sub)\b[^<>]*+>[^<]++</\1>"
    r"|[^\s>]<br ?/?>\S|\w&nbsp;|<img src="
)
_UNSEEN = re.compile(r"<(style|script|rt|rp)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>", re.IGNORECASE)
_BREAK = re.compile(r"</?(br|div|p|li|tr|hr|h\d)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]", re.IGNORECASE)
_SHIFTED = re.compile(r"<(sup|sub)\b[^<>]*+>([^<>]*+)</\1>", re.IGNORECASE)
_HAS_SMALL_FORM = "0123456789+-−"
_SMALL_FORMS = {
    "sup": str.maketrans(_HAS_SMALL_FORM, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans(_HAS_SMALL_FORM, "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_ORDINAL_ENDINGS = {"st", "nd", "rd", "th", "e", "er", "re", "ème", "o"}
_MARKDOWN_BOLD = re.compile(r"(?<![\w*])(\*{2,3})(\w[^*\n\t]*+)(?<=\S)\1(?![\w*])")


def looks_like_html(text: str) -> bool:
    """Whether tags are used here, and not just asked about."""
    return bool(_SURELY_HTML.search(text))


def without_html(text: str) -> str:
    text = _TAG.sub("", _BREAK.sub("\n", _SHIFTED.sub(_shifted, _UNSEEN.sub("", text))))
    return html.unescape(re.sub(r"&#\d{9,}", "", text))


def _shifted(element: re.Match[str]) -> str:
    """Raised or lowered text must not run into its neighbour: 10³ is not 103."""
    tag, text = element[1].lower(), html.unescape(element[2][:100]).strip()
    if not text.strip(_HAS_SMALL_FORM):
        return text.translate(_SMALL_FORMS[tag])
    if tag == "sub" or text in _ORDINAL_ENDINGS:
        return element[2]
    return f"^{element[2]}" if len(text) == 1 else f"^({element[2]})"


def without_markdown_bold(text: str) -> str:
    return _MARKDOWN_BOLD.sub(r"\2", text) if "**" in text else text


def plain(text: str) -> str:
    """Safe to show, with single spaces and no empty line."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    lines = (" ".join(clean(line).split()) for line in _TERMINAL_CODE.sub("", text).split("\n"))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))

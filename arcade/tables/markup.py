"""A cell reduced to the text that a player should see."""

import re
import unicodedata
from collections import defaultdict
from html.parser import HTMLParser

from arcade.kit.text import clean

_SOUND = r"\[sound:[^\[\]]*+\]|\[anki:tts[^\[\]]*+\][^\[]*+\[/anki:tts\]"
MEDIA = re.compile(rf"<img\b[^<>]*+>|{_SOUND}", re.IGNORECASE)

# Whole sequences go, or their tails would be left behind as "[31m".
_TERMINAL_CODE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]|\x1b[\]PX^_][^\a\x1b\n]*+(?:\a|\x1b\\)|\x1b[ -/]*+[0-~]"
)
_SURELY_HTML = re.compile(
    r"<(b|i|u|em|strong|div|span|font|p|sup|sub)\b[^<>]*+>[^<]++</\1>"
    r"|[^\s>]<br ?/?>\S|\w&nbsp;|<img src=|[^\s>]</r[bpt]>|\w<rt>"
)
# The parser would take the rest of "a<b" for a tag, and is slow to give up on one.
_NO_TAG = re.compile(r"<(?!/?[a-z][^<>]*+>|!--[^<>]*+>)", re.IGNORECASE)
_NO_TEXT = re.compile(r"&#\d{9,}")
# Anki draws what is inside the second.
_ANKI_TAG = re.compile(
    rf"{_SOUND}|\[(latex|\$\$?)\](.{{0,2000}}?)\[/\1\]", re.IGNORECASE | re.DOTALL
)
_KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff々〆ヶ"
# A reading is in kana, hangul, or pinyin with its tones. A space before its word marks the start.
_FURIGANA = re.compile(
    rf"(?:(?<=[\u3000-\u9fff\]]) )?(?<![{_KANJI}])([{_KANJI}]++[ぁ-ゖ]*+)"
    r"\[([\u3040-\u312f가-힣]++|(?=[a-z ]*+[1-4à-ǜ])[a-zà-ǜ1-5 ]++)\]"
)
_UNSEEN = {"style", "script", "rp"}
_HIDING_STYLE = re.compile(r"display: *none|visibility: *hidden", re.IGNORECASE)
_BREAKS = {"br", "div", "p", "li", "tr", "td", "th", "dt", "dd", "hr", "pre", "summary"}
_BREAKS |= {"blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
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


class HtmlText(HTMLParser):
    """Gathers the text that a browser would show, in `pieces`."""

    def read(self, html: str) -> str:
        self.pieces: list[str] = []
        # For each tag, where in the pieces its open elements began, and whether they are hidden.
        self._open: defaultdict[str, list[tuple[int, bool]]] = defaultdict(list)
        self.feed(_NO_TAG.sub("&lt;", _NO_TEXT.sub("", without_anki_tags(html))))
        self.close()
        return "".join(self.pieces)

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.pieces.append("\n" * (tag in _BREAKS))
        is_hidden = tag in _UNSEEN or any(
            name == "hidden" or (name == "style" and _HIDING_STYLE.search(value or ""))
            for name, value in attrs
        )
        self._open[tag].append((len(self.pieces), is_hidden))

    def handle_endtag(self, tag: str) -> None:
        tag = "rt" if tag == "ruby" else tag  # A reading needs no end tag of its own.
        start, is_hidden = self._open[tag].pop() if self._open[tag] else (len(self.pieces), False)
        if is_hidden:
            del self.pieces[start:]
        elif tag in _SMALL_FORMS:
            self.pieces[start:] = [shifted(tag, "".join(self.pieces[start:]))]
        elif tag == "rt" and (reading := "".join(self.pieces[start:]).strip()):
            self.pieces[start:] = [f"（{reading}）"]
        self.pieces.append("\n" * (tag in _BREAKS))


def without_html(text: str) -> str:
    return HtmlText().read(text) if re.search(r"[<&\[]", text) else text


def without_anki_tags(text: str) -> str:
    return _ANKI_TAG.sub(r"\2", text) if "[" in text else text


def with_readings(text: str) -> str:
    """`食[た]べる` as `食（た）べる`, which is also how `<ruby>` is shown."""
    return _FURIGANA.sub(r"\1（\2）", text) if "[" in text else text


def shifted(tag: str, text: str) -> str:
    """Raised or lowered text must not run into its neighbour: 10³ is not 103."""
    if not text.strip().strip(_HAS_SMALL_FORM):
        return text.strip().translate(_SMALL_FORMS[tag])
    if tag == "sub" or text.strip() in _ORDINAL_ENDINGS:
        return text
    return f"^{text}" if len(text.strip()) == 1 else f"^({text})"


def without_markdown_bold(text: str) -> str:
    return _MARKDOWN_BOLD.sub(r"\2", text) if "**" in text else text


def plain(text: str) -> str:
    """Safe to show, with single spaces and no empty line."""
    if text.isalpha() or (text.isascii() and text.isprintable()):
        return unicodedata.normalize("NFC", " ".join(text.split()))
    lines = (" ".join(clean(line).split()) for line in _TERMINAL_CODE.sub("", text).split("\n"))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))

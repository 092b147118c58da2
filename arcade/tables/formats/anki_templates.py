"""What an Anki card asks and answers: a note's fields, put through a template of its type."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from arcade.tables.cloze import PICTURE_NOTE
from arcade.tables.markup import without_html

_TAG = re.compile(r"\{\{\s*+([^{}]*?)\s*+\}\}")
_BLANK = re.compile(r"(?:\s|</?(?:br|div) ?/?>)*+", re.IGNORECASE)  # as Anki's conditions see it
_OPENS_WITH_TEXT = re.compile(r"(?:<(?:b|i|u|div)>)*+\w")  # which spares the slow parser
_LINK = re.compile(r"<a\b[^<>]*+>[^<{]*+</a>")  # with only the template's own words in it
_WORD_CLASS = re.compile(r"pos|part.?of.?speech|word.?(class|type)|wortart", re.IGNORECASE)
_FURIGANA = re.compile(r" ?(?<![^ >\]])([^ >\[]++)\[(?!sound:)([^\[\]]++)\]")
_FURIGANA_AS = {"furigana": r"<ruby>\1<rt>\2</rt></ruby>", "kanji": r"\1", "kana": r"\2"}
# On the back, new fields are put between these two signs, and the third stands for any other.
_START, _END, _KNOWN = "\1\2\3"
# New fields on one line, with what joins them, a sign before and a unit or a bracket after.
_ADDED = re.compile(
    rf"[(\[$€£]?{_START}(?:[^{_END}]*+{_END}[^\n{_START}{_KNOWN}]*+{_START})*+[^{_END}]*+{_END}"
    rf"(?: ?(?![.”»]|&quot;)[^\s{_START}{_KNOWN}]++ *+$)?",
    re.MULTILINE,
)


class _Piece(NamedTuple):
    field: str  # empty for the template's own text
    html: str


class Template:
    def __init__(self, front: str, back: str) -> None:
        back = _TAG.sub(lambda tag: front if tag[1] == "FrontSide" else tag[0], back)
        self._front, self._back = _parts(front), _parts(back)

    def sides(self, fields: Mapping[str, str]) -> tuple[str, str]:
        """The text that the front shows, and the fields that the back adds; both as HTML."""
        if masks := [value for value in fields.values() if PICTURE_NOTE in value]:
            return masks[0], ""
        front = [*_pieces(self._front, fields, unseen=("tts", "type", "hint"))]
        known = {piece for piece in front if piece.field}
        # The template's own words ask nothing without a field's.
        has_text = any(_has_text(piece.html) for piece in known)
        question = "".join(piece.html for piece in front if has_text or piece.field)
        back = [*_pieces(self._back, fields, unseen=("tts",))]
        added = {piece for piece in {*back} - known if piece.field and _has_text(piece.html)}
        # "verb" beside a meaning is a remark on the answer.
        added = {piece for piece in added if not _WORD_CLASS.fullmatch(piece.field)} or added
        marked = ""
        for piece in back:
            if not piece.field:
                marked += piece.html
            elif piece in added:
                marked += f"{_START}{piece.html}{_END}"
                added.remove(piece)
            else:
                marked += _KNOWN
        return question, re.sub(f"[{_START}{_END}]", "", "\n".join(_ADDED.findall(marked)))


def _has_text(field: str) -> bool:
    return bool(_OPENS_WITH_TEXT.match(field) or without_html(field).strip())


def _parts(template: str) -> list[str]:
    """Its text and its tags by turns, without scripts, styles and whatever else is not seen."""
    parts = _TAG.split(without_html(_LINK.sub("", " ".join(template.split()))))
    parts[::2] = map(html.escape, parts[::2])
    return parts


def _pieces(
    parts: list[str], fields: Mapping[str, str], unseen: tuple[str, ...]
) -> Iterator[_Piece]:
    """`unseen` are the filters that show nothing of their field on this side."""
    conditions: list[bool] = []
    for text, tag in zip(parts[::2], [*parts[1::2], "/"], strict=True):
        if all(conditions):
            yield _Piece("", text)
        if tag.startswith(("#", "^")):
            is_blank = bool(_BLANK.fullmatch(fields.get(tag[1:].strip(), "")))
            conditions.append(is_blank == tag.startswith("^"))
        elif tag.startswith("/"):
            del conditions[-1:]
        elif all(conditions):
            *filters, name = tag.split(":")
            value = fields.get(name, "")  # Tags, the deck's name and such are no part of a card.
            for kind in filter(_FURIGANA_AS.__contains__, filters):
                value = _FURIGANA.sub(_FURIGANA_AS[kind], value.replace("&nbsp;", " "))
            if value and not any(kind.startswith(unseen) for kind in filters):
                yield _Piece(name, value)

"""Anki's cloze notes, in any format: `{{c1::Juneau}} is in Alaska` asks for Juneau."""

import re
from collections.abc import Iterator

MOST_CLOZES = 50
CLOZE = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*+)::")
PICTURE_NOTE = "::image-occlusion:"

_CLOZE_EDGE = re.compile(rf"{CLOZE.pattern}|\}}\}}")


def cloze_numbers(text: str) -> list[int]:
    return sorted({int(number) for found in CLOZE.findall(text) for number in found.split(",")})


def cloze_cards(text: str) -> Iterator[tuple[str, str]]:
    """A question and its answer for each cloze number. Clozes may lie inside one another."""
    for asked in cloze_numbers(text):
        hidden: list[str] = []
        unclosed, start = [(False, "")], 0  # whether each is asked, and its text so far
        for edge in _CLOZE_EDGE.finditer(text):
            is_asked, inside = unclosed.pop()
            inside, start = inside + text[start : edge.start()], edge.end()
            if edge[1]:
                unclosed += [(is_asked, inside), (asked in cloze_numbers(edge[0]), "")]
            elif not unclosed:
                unclosed.append((is_asked, inside + edge[0]))
            else:
                answer, _, hint = inside.partition("::")
                hidden += [answer.strip()] * is_asked
                outer, before = unclosed.pop()
                shown = f"[{hint.strip() or '...'}]" if is_asked else answer
                unclosed.append((outer, before + shown))
        question = "".join(inside for _, inside in unclosed) + text[start:]
        yield question, " … ".join(dict.fromkeys(filter(None, hidden)))

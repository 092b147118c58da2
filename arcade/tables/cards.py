"""The quiz's view of a table: two columns as questions and answers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.job import tracked
from arcade.kit.text import plural
from arcade.tables import cloze
from arcade.tables.guess.column_names import plain_name
from arcade.tables.guess.columns import (
    BOOKKEEPING,
    find_column,
    is_copy,
    is_numbers,
    likeliest_pair,
)
from arcade.tables.layout import AUTO, Doubt, Layout, naming
from arcade.tables.markup import MEDIA, plain, with_readings, without_anki_tags, without_html
from arcade.tables.read import read_table
from arcade.tables.table import NO_RESULT, SAMPLE, Row, Skip, Table, Wanted, lines_named, quote

LONGEST_SIDE = 2000  # characters

_LONGEST_EXTRA = 200
_MOST_EXTRAS, _MOST_WRONG = 4, 10
_NO_EXTRA = re.compile(
    r"tags?|deck|type|difficulty|.*\b(option|choice|wrong|incorrect)s?\b.*|[a-e]"
)
_NEEDS_MEDIA = "The card asks about a picture or a sound, which a terminal cannot give."
_NEEDS_RESULT = "A formula has an error or no stored value. Open the file, recalculate and save."


class Card(NamedTuple):
    question: str
    answers: list[str]
    wrong: Sequence[str] = ()  # the file's own wrong choices
    extras: Sequence[tuple[str, str]] = ()  # the row's other columns, each with its name


class Reading(NamedTuple):
    cards: list[Card]  # in the file's order
    skipped: list[Skip]
    assumed: list[str]

    @property
    def counts(self) -> str:
        """'20 questions read; lines 4, 7 skipped'."""
        lines = [skip.line for skip in self.skipped]
        skipped = f"; {lines_named(lines)} skipped" if lines else ""
        return f"{plural(len(self.cards), 'question')} read{skipped}"


def read_cards(path: str, layout: Layout, columns: str = AUTO) -> Reading:
    with naming(path):
        return pick_cards(read_table(path, Wanted(layout, pairs=True)), columns)


def choose_pair(table: Table, columns: str = AUTO) -> tuple[int, int]:
    """The question's column and the answer's, counted from 0. `columns` is the player's choice."""
    if columns == AUTO:
        return likeliest_pair(table)
    question, answer = (find_column(table, name, "columns") for name in columns.split(","))
    if question == answer:
        cause = "question and answer are the same column."
        raise Doubt(cause, "Give --columns two, as in 1,3.", "columns")
    return question, answer


def pick_cards(table: Table, columns: str = AUTO) -> Reading:
    """Raises BadInput; that is a Doubt where a choice of the player's would settle it."""
    for doubt in table.doubts:
        if doubt.option != "columns" or columns == AUTO:
            raise doubt
    if not table.rows:
        raise BadInput("there are no questions. Write one on each line, a tab, and its answer.")
    pair = choose_pair(table, columns)
    others = [
        at for at in range(min(table.width, SAMPLE)) if at not in pair and _is_extra(table, at)
    ]
    cards: dict[str, Card] = {}
    answers: dict[str, dict[str, None]] = {}  # only of the questions that come again
    skipped = [*table.skipped]
    need_media = _needing_media(table, pair)
    for row in tracked(table.rows, "Making cards", len(table.rows)):
        for question, answer in _sides(table, row, pair):
            if NO_RESULT in (row.cell(pair[0]), row.cell(pair[1])):
                skipped.append(Skip(row.line, _NEEDS_RESULT))
            elif row.cell(pair[0]) in need_media:
                skipped.append(Skip(row.line, _NEEDS_MEDIA))
            elif fault := _fault(question, answer):
                skipped.append(Skip(row.line, fault))
            elif card := cards.get(question):
                answers.setdefault(question, {card.answers[0]: None})[answer] = None
            else:
                wrong = row.wrong and _wrong(table, row, answer)
                extras = _extras(table, row, others, pair, (question, answer)) if others else ()
                cards[question] = Card(question, [answer], wrong, extras)
    for question, accepted in answers.items():
        cards[question].answers[:] = accepted
    skipped = sorted(set(skipped))
    if not cards:
        cause = "no row has both a question and an answer. Line {}: {}".format(*skipped[0])
        has_cure = skipped[0].reason in (_NEEDS_RESULT, _NEEDS_MEDIA)
        raise Doubt(cause, "" if has_cure else "Check --separator and --columns.", "columns")
    return Reading([*cards.values()], skipped, [*table.assumed, *_remarks(table, pair)])


def _needing_media(table: Table, pair: tuple[int, int]) -> set[str]:
    """The questions' cells that say nothing, or the same as another, but for a picture or sound."""
    alike = defaultdict(list)
    for row in tracked(table.rows, "Looking for pictures", len(table.rows)):
        if MEDIA.search(cell := row.cell(pair[0])) and cloze.PICTURE_NOTE not in cell:
            for question, answer in _sides(table, row, pair):
                alike[question].append((cell, answer))
    return {
        cell
        for text, sides in alike.items()
        if not text or all(len({*side}) > 1 for side in zip(*sides, strict=True))
        for cell, _ in sides
    }


def _remarks(table: Table, pair: tuple[int, int]) -> Iterator[str]:
    if pair == table.pair:
        yield "Questions and answers are as on its cards; see --columns."
    elif pair != (0, 1) or any(len(row.filled) > 2 for row in table.rows[:SAMPLE]):
        sides = [f"column {at + 1} {quote(table.name(at))}".removesuffix(' ""') for at in pair]
        yield f"Questions are {sides[0]} and answers {sides[1]}; see --columns."
    if is_copy(table, *pair):
        yield "Most answers equal their questions."
    if table.encoding != "UTF-8":
        yield f"The encoding is {table.encoding}."


def cell_text(table: Table, cell: str) -> str:
    """A cell as a player sees it."""
    cell = cell[: 10 * LONGEST_SIDE]  # Its markup may be most of it.
    return with_readings(plain(without_html(cell) if table.is_html else without_anki_tags(cell)))


def _sides(table: Table, row: Row, pair: tuple[int, int]) -> Iterator[tuple[str, str]]:
    question, answer = cell_text(table, row.cell(pair[0])), cell_text(table, row.cell(pair[1]))
    if "{{c" in answer and cloze.CLOZE.search(answer) and not cloze.CLOZE.search(question):
        question = f"{question}\n{answer}"  # The first field is the title of a cloze note.
    is_cloze = "{{c" in question and cloze.PICTURE_NOTE not in question
    if is_cloze and 0 < len(cloze.cloze_numbers(question)) <= cloze.MOST_CLOZES:
        yield from (
            (plain(gapped), plain(hidden)) for gapped, hidden in cloze.cloze_cards(question)
        )
    else:
        yield question, answer


def _fault(question: str, answer: str) -> str:
    if cloze.PICTURE_NOTE in question:
        return "The note hides parts of a picture, which a terminal cannot show."
    if not question:
        return f"{quote(answer)} has no question." if answer else "The row has no question."
    if not answer:
        return f"{quote(question)} has no answer."
    if max(len(question), len(answer)) > LONGEST_SIDE:
        return f"{quote(question)} has more than {LONGEST_SIDE:,} characters on one side."
    return ""


def _is_extra(table: Table, column: int) -> bool:
    """Whether a column is worth showing with the answer, as an example is and an id is not."""
    name = plain_name(table.name(column))
    if name and (BOOKKEEPING.fullmatch(name) or _NO_EXTRA.fullmatch(name)):
        return False
    is_free = column not in (*table.taken, *(table.pair or ()))
    return is_free and not is_numbers(table.column(column))


def _extras(
    table: Table, row: Row, columns: Sequence[int], pair: tuple[int, int], sides: tuple[str, str]
) -> tuple[tuple[str, str], ...]:
    used = "", *map(row.cell, pair)
    texts = ((at, cell_text(table, row.cells[at])) for at in columns if row.cell(at) not in used)
    # An Anki card's side may hold several fields.
    said = "\n".join(sides) if table.pair else sides
    shown = ((at, text) for at, text in texts if text and text not in said and "{{c" not in text)
    extras = ((plain(table.name(at)[:40]), text[:_LONGEST_EXTRA]) for at, text in shown)
    return tuple(islice(extras, _MOST_EXTRAS))


def _wrong(table: Table, row: Row, answer: str) -> tuple[str, ...]:
    texts = (cell_text(table, choice)[:LONGEST_SIDE] for choice in row.wrong[:_MOST_WRONG])
    return tuple(text for text in dict.fromkeys(texts) if text not in ("", answer))

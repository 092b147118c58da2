"""The reader's steps joined up, for text that is at hand."""

from pathlib import Path
from typing import NamedTuple

from arcade.tables.cards import pick_cards, read_cards
from arcade.tables.layout import Layout
from arcade.tables.read import read_text
from arcade.tables.table import Wanted
from arcade.tables.word_list import pick_words

INPUTS = Path(__file__).parent / "inputs"


class Quiz(NamedTuple):
    pairs: dict
    skipped: list
    assumed: list


def _as_quiz(reading):
    return Quiz({card.question: card.answers for card in reading.cards}, *reading[1:])


def spelled(pairs):
    return "|".join(f"{question}>{'/'.join(answers)}" for question, answers in pairs.items())


def cards_of(text, columns="auto", **flags):
    table = read_text(text.removesuffix("\n") + "\n", Wanted(Layout(**flags), pairs=True))
    return pick_cards(table, columns)


def read(text, **flags):
    return _as_quiz(cards_of(text, **flags))


def read_file(path, columns="auto", **flags):
    return _as_quiz(read_cards(str(path), Layout(**flags), columns))


def parse_words(text, min_length, column="auto", **flags):
    table = read_text(text.removesuffix("\n") + "\n", Wanted(Layout(**flags), pairs=False))
    return pick_words(table, min_length, column)

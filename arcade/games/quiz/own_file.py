"""A player's own file: as a deck, and as --check reports it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from arcade.kit.errors import BadInput
from arcade.kit.text import plural, width
from arcade.tables.layout import without_flags

from .deck import Deck, Pair
from .options import QuizOptions

if TYPE_CHECKING:
    from arcade.tables.cards import Reading

_QUESTION_CELLS = 40


def own_deck(options: QuizOptions) -> Deck:
    """Raises BadInput."""
    reading = _read(options)
    # What was left out comes first, since the first screen may not have room for it all.
    briefing = " ".join([f"{reading.counts}.", *map(without_flags, reading.assumed)])
    return Deck("", [Pair(*card) for card in reading.cards], briefing=briefing)


def check_file(options: QuizOptions) -> tuple[str, object]:
    """What was understood, in words and for JSON."""
    if not options.file:
        raise BadInput("--check reads a file of yours. Name one: arcade quiz FILE --check.")
    reading = _read(options)
    data = {
        "pairs": [{"question": card.question, "answers": card.answers} for card in reading.cards],
        "skipped": [skip._asdict() for skip in reading.skipped],
        "assumed": reading.assumed,
    }
    return "\n".join(_lines(reading)), data


def _read(options: QuizOptions) -> "Reading":
    from arcade.tables.cards import read_cards  # too heavy for the menu

    return read_cards(options.file, options.layout, options.columns)


def _lines(reading: "Reading") -> Iterator[str]:
    cells = min(max(width(card.question) for card in reading.cards), _QUESTION_CELLS)
    for question, answers, _, _ in reading.cards:
        left = question + " " * (cells - width(question))
        yield f"{left}  ->  {'  |  '.join(answers)}".replace("\n", " / ")
    yield ""
    yield f"{plural(len(reading.cards), 'question')}, {len(reading.skipped):,} skipped."
    yield from reading.assumed
    yield from (f"Skipped line {line}: {reason}" for line, reason in reading.skipped)

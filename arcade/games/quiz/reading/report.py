"""What was understood, in words and as JSON."""

from collections.abc import Iterator

from arcade.kit.text import plural, width

from .findings import lines_named
from .reader import Reading

_QUESTION_CELLS = 40


def brief(reading: Reading) -> str:
    """For the first screen of the quiz. What was left out comes first."""
    lines = [skip.line for skip in reading.skipped]
    skipped = f"; {lines_named(lines)} skipped (--check says why)" if lines else ""
    return " ".join([f"{plural(len(reading.pairs), 'question')} read{skipped}.", *reading.assumed])


def as_text(reading: Reading) -> str:
    return "\n".join(_lines(reading))


def as_data(reading: Reading) -> dict[str, object]:
    pairs = reading.pairs.items()
    return {
        "pairs": [{"question": question, "answers": answers} for question, answers in pairs],
        "skipped": [skip._asdict() for skip in reading.skipped],
        "assumed": reading.assumed,
    }


def _lines(reading: Reading) -> Iterator[str]:
    cells = min(max(map(width, reading.pairs)), _QUESTION_CELLS)
    for question, answers in reading.pairs.items():
        left = question + " " * (cells - width(question))
        yield f"{left}  ->  {'  |  '.join(answers)}".replace("\n", " / ")
    yield ""
    yield f"{plural(len(reading.pairs), 'question')}, {len(reading.skipped):,} skipped."
    yield from reading.assumed
    yield from (f"Skipped line {line}: {reason}" for line, reason in reading.skipped)

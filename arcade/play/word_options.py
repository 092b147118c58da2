"""What the word games share: their options, the words that those give, and --check."""

from typing import TYPE_CHECKING, NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, plural, shorten, wrap
from arcade.play.about import Report
from arcade.play.options import Option, Options, file_path, number

if TYPE_CHECKING:
    from arcade.kit.word_file import WordList

MIN_LENGTH = number("min-length", "The fewest letters that a word may have.", 3, 2, 14)
WORDS = Option(
    "words",
    "A text file of your own words, in place of the built-in ones.",
    "",
    parse=file_path,
    metavar="FILE",
    remembered=True,
)


def _parse_column(text: str) -> str:
    if text.lower() in ("auto", "all"):
        return text.lower()
    if not is_number_within(text, 1, 999, digits=3):
        raise BadInput(f'column cannot be "{shorten(text, 30)}". Give a number from 1, or all.')
    return str(int(text))


COLUMN = Option(
    "column",
    "Which column of your own file has the words: its number, or all.",
    "auto",
    ("auto", "1", "2", "3", "4", "all"),
    _parse_column,
    "N|all",
    remembered=True,
)


class Pool(NamedTuple):
    words: list[str]
    note: str = ""  # what was made of a player's file, to show as the game opens


def word_pool(options: Options, shortest_built_in: int = 0) -> Pool:
    """The words that a game may set. Raises BadInput."""
    from arcade.kit.words import answers

    if options["words"]:
        found, _ = _read(options)
        return Pool(found.words, f"Your list has {_counts(found)}. --check shows how it was read.")
    shortest = max(int(options["min-length"]), shortest_built_in)
    built_in = answers("hard" if options["level"] == "hard" else "common")
    return Pool([word for word in built_in if len(word) >= shortest])


def check_words(options: Options) -> Report:
    from arcade.kit.text_file import file_name

    if not options["words"]:
        raise BadInput("--check reads a word list of your own. Name it with --words FILE.")
    found, encoding = _read(options)
    words, skipped, layout, remarks = found
    lines = [
        f"{file_name(options['words'])}: {_counts(found)}",
        f"Read as {encoding}, {layout}.",
        *(line for remark in remarks for line in wrap(remark, 78)),
        "",
        *wrap(", ".join(words), 78),
        *(["", "Left out:"] if skipped else []),
        *(f'  line {line}: "{text}": {reason}' for line, text, reason in skipped),
    ]
    data = {
        "words": words,
        "skipped": [entry._asdict() for entry in skipped],
        "encoding": encoding,
        "layout": layout,
        "remarks": remarks,
    }
    return Report("\n".join(lines), data)


def _counts(found: "WordList") -> str:
    left_out = f", {len(found.skipped):,} left out" if found.skipped else ""
    return plural(len(found.words), "word") + left_out


def _read(options: Options) -> tuple["WordList", str]:
    """The player's list, which has a word to play, and its encoding."""
    from arcade.kit.text_file import file_name, read_text
    from arcade.kit.word_file import parse_words

    text, encoding = read_text(options["words"])
    found = parse_words(text, int(options["min-length"]), options["column"])
    if not found.words:
        why = "".join(f' (line {s.line}: "{s.text}": {s.reason})' for s in found.skipped[-1:])
        name = file_name(options["words"])
        cure = "Put one word on each line, or choose with --column N or --column all."
        raise BadInput(f"{name} has no word to play{why}. {cure}")
    return found, encoding

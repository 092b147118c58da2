"""What the word games share: --words and --min-length, the words they give, and --check."""

from typing import TYPE_CHECKING, NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import plural, wrap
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
    words, skipped, layout = found
    lines = [
        f"{file_name(options['words'])}: {_counts(found)}",
        f"Read as {encoding}, {layout}.",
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
    found = parse_words(text, int(options["min-length"]))
    if not found.words:
        why = "".join(f' (line {s.line}: "{s.text}": {s.reason})' for s in found.skipped[-1:])
        name = file_name(options["words"])
        raise BadInput(f"{name} has no word to play{why}. Put one word on each line.")
    return found, encoding

"""The options that the word games share, and the words that those options give."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, shorten
from arcade.play.file_options import WITH_A_FILE, FileOptions
from arcade.play.options import Option, file, number

from .dictionary import answers

if TYPE_CHECKING:
    from arcade.tables.words import WordList


def _parse_column(text: str) -> str:
    if text.lower() in ("auto", "all"):
        return text.lower()
    if not is_number_within(text, 1, 999, digits=3):
        raise BadInput(f'column cannot be "{shorten(text, 30)}". Give a number from 1, or all.')
    return str(int(text))


class WordOptions(FileOptions):
    file_option, columns_option = "words", "column"

    min_length = number(
        "The fewest letters that a word may have.",
        3,
        2,
        14,
        label="Fewest letters",
        phrase="{} letters or more".format,
    )
    words = file("A file of your own words, in place of the built-in ones.", label="Word list")
    column = Option(
        "Which column of your own file has the words: its number, or all.",
        "auto",
        str,
        ("auto", "1", "2", "3", "4", "all"),
        _parse_column,
        metavar="N|all",
        phrase=lambda column: "all columns" if column == "all" else f"column {column}",
        remembered=True,
        needs=WITH_A_FILE,
    )

    def playable(self, found: "WordList") -> "WordList":
        """The part of a player's list that this game can use. Raises BadInput."""
        return found


class Pool(NamedTuple):
    words: list[str]
    note: str = ""  # what was made of a player's file, to show as the game opens
    topics: Mapping[str, str] = {}  # of the words that have one


def word_pool(options: WordOptions, *, rare: bool, shortest_built_in: int) -> Pool:
    """The player's own words, or else the common or rare built-in ones. Raises BadInput."""
    if options.words:
        found = read_list(options)
        return Pool(found.words, f"Your list has {found.counts}.")
    shortest = max(options.min_length, shortest_built_in)
    return Pool([word for word in answers("hard" if rare else "common") if len(word) >= shortest])


def read_list(options: WordOptions) -> "WordList":
    """The player's list. Raises BadInput if it has no word to play."""
    from arcade.tables.words import read_words  # too heavy for the menu

    found = read_words(options.words, options.layout, options.min_length, options.column)
    return options.playable(found)

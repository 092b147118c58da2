"""The options that the word games share: the words that they give, and what --check prints."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Self

from arcade.kit.assets import asset
from arcade.kit.errors import BadInput
from arcade.kit.text import Report, is_number_within, shorten, wrap
from arcade.play.file_options import WITH_A_FILE, FileOptions
from arcade.play.options import Option, choice, file, number, switch
from arcade.tables.layout import file_name

from .dictionary import answers

if TYPE_CHECKING:
    from arcade.tables.word_list import WordList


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
    from arcade.tables.word_list import read_words  # too heavy for the menu

    found = read_words(options.words, options.layout, options.min_length, options.column)
    return options.playable(found)


TOPICS = ("animals", "fantasy", "food", "home", "jobs", "nature", "ocean", "space", "sport")
_LEAST_WORDS = 20
_SHORTEST_ON_A_TOPIC, _LONGEST_FOR_KIDS = 4, 5  # letters
# Short, but few children know them, or would think of them under their topic.
_NOT_KIDS_WORDS = """
    attic axis bagel baton birch bison buoy cargo cedar clerk cove curry dune dusk fable final
    flare gecko gulf hatch heron hyena joust kayak kelp ladle lance lemur lunar marsh mast
    miner moat myth navy oasis ogre orca phase pier port prawn probe quilt radar relay rink rover
    solar yacht yeti
"""
NOT_FOR_KIDS = (lambda options: not options.is_for_kids, "unless it is for kids")


class TopicOptions(WordOptions):
    topic = choice(
        "Words for all ages, with their topic as the clue. Mixed draws on every topic.",
        "none",
        "mixed",
        *TOPICS,
        metavar="NAME",
        phrase=lambda topic: "mixed topics" if topic == "mixed" else topic,
        needs=(lambda options: not options.words, "without a word list"),
    )
    kids = switch(
        "Short, easy words from the topics, with the topic as the clue, and balloons.",
        label="For kids",
        needs=(lambda options: not options.words, "without a word list"),
    )

    @property
    def is_for_kids(self) -> bool:
        return self.kids and not self.words

    @property
    def has_topic(self) -> bool:
        return (self.topic != "none" or self.kids) and not self.words

    @property
    def shortest_standard(self) -> int:
        """The fewest letters that the game deals from the standard lists."""
        raise NotImplementedError

    def in_effect(self) -> Self:
        """A minimum length that the built-in words meet anyway has no effect either."""
        shortest = _SHORTEST_ON_A_TOPIC if self.has_topic else self.shortest_standard
        if self.words or self.min_length > shortest:
            return super().in_effect()
        return super().in_effect().changed({"min-length": WordOptions.min_length.default})


def words_on(topic: str) -> list[str]:
    return asset(f"words/topics/{topic}.txt").read_text("ascii").split()


def pool_for(options: TopicOptions, *, rare: bool) -> Pool:
    """The words of the chosen topic, or with none, what `word_pool` gives."""
    if not options.has_topic:
        return word_pool(options, rare=rare, shortest_built_in=options.shortest_standard)
    chosen = TOPICS if options.topic in ("mixed", "none") else [options.topic]
    topics = {word: topic for topic in chosen for word in words_on(topic)}
    if options.kids:
        easy = {word for word in topics if len(word) <= _LONGEST_FOR_KIDS}
        easy -= {*_NOT_KIDS_WORDS.split()}
        topics = {word: topic for word, topic in topics.items() if word in easy}
    shortest = min(options.min_length, sorted(map(len, topics))[-_LEAST_WORDS:][0])
    note = f"Too few of these words are so long. They have {shortest} letters or more."
    words = [word for word in topics if len(word) >= shortest]
    return Pool(words, note if shortest < options.min_length else "", topics)


def check_words(options: WordOptions) -> Report:
    if not options.words:
        raise BadInput("--check reads a word list of your own. Name it with --words FILE.")
    found = read_list(options)
    words, skipped, layout, remarks, encoding = found
    lines = [
        f"{file_name(options.words)}: {found.counts}",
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

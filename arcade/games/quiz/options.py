"""The quiz's options."""

from typing import Self

from arcade.kit.text import plural
from arcade.play.file_options import WITH_A_FILE, FileOptions
from arcade.play.options import Option, choice, file, number, pairs_of, spell, switch
from arcade.tables.layout import AUTO, parse_columns

from .deck import built_in

TOPICS = ("states", "world", "elements")

_HABITS = ("study", "count", "choices", "strict")  # They change how cards are asked, not which.
_IN_A_QUIZ = (lambda options: not options.study, "in a quiz, not in study")


def _title(topic: str) -> str:
    return built_in(topic).title if topic in TOPICS else topic


class QuizOptions(FileOptions):
    file_option, columns_option = "file", "columns"

    study = switch("Learn the whole deck: each day, what is due and a few new cards.")
    topic = choice(
        "The built-in quiz to play when no file is named.",
        *TOPICS,
        show=_title,
        phrase=_title,
        needs=(lambda options: not options.file, "without a file"),
    )
    count = number(
        "How many questions a game has, at most.",
        10,
        1,
        500,
        label="Questions",
        phrase=lambda count: plural(count, "question"),
        needs=_IN_A_QUIZ,
    )
    new_cards = number(
        "How many new cards study brings in a day, at most.",
        10,
        0,
        500,
        is_rule=False,
        needs=(lambda options: options.study, "in study"),
    )
    choices = switch(
        "Choose from four answers instead of typing.", label="Multiple choice", needs=_IN_A_QUIZ
    )
    strict = switch(
        "Demand exact spelling and accents.",
        needs=(lambda options: options.study or not options.choices, "when answers are typed"),
    )
    reverse = switch("Show the answer and ask for the question.", label="Reversed")
    file = file(
        "Your own quiz: text, CSV, Markdown, JSON, a workbook or an Anki package.",
        positional=True,
    )
    columns = Option(
        "The file's question and answer columns, by number or by name, as in 1,3.",
        AUTO,
        str,
        (AUTO, "1,2", "1,3", "2,3", "1,4", "2,4", "3,4"),
        parse_columns,
        metavar="Q,A",
        phrase=lambda columns: f"columns {columns.replace(',', ' and ')}",
        remembered=True,
        needs=WITH_A_FILE,
    )

    def deck_name(self, reverse: bool) -> str:
        """The variant that names just the cards and their direction."""
        habits = {o.name: o.default for o in self.declared if o.name in _HABITS}
        return self.changed(habits | {"reverse": "on" if reverse else "off"}).variant

    @classmethod
    def of_deck(cls, name: str) -> Self:
        return cls(pairs_of(name))

    @classmethod
    def describe(cls, variant: str) -> str:
        """A built-in quiz is always named, even the default one."""
        texts = pairs_of(variant)
        if "file" not in texts:
            texts.setdefault("topic", cls.topic.default)
        return super().describe(spell(texts))

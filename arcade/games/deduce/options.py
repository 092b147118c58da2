"""Deduce's options."""

from typing import TYPE_CHECKING

from arcade.families.words.options import WordOptions
from arcade.kit.errors import BadInput
from arcade.kit.letters import keys_of
from arcade.kit.text import plural
from arcade.play.options import CoachOptions, switch

from .clues import LETTERS

if TYPE_CHECKING:
    from arcade.tables.word_list import WordList


class DeduceOptions(CoachOptions, WordOptions):
    hard = switch("Each guess must agree with all the clues so far.")
    show_left = switch(
        "Show how many words still fit after each guess.", label="Show words left", is_rule=False
    )
    min_length = 0  # not an option here: `playable` sees to the length

    def playable(self, found: "WordList") -> "WordList":
        words = [word for word in found.words if word.isalpha() and len(keys_of(word)) == LETTERS]
        if not words:
            raise BadInput("that list has no word of five letters. Add some, or choose another.")
        others = len(found.words) - len(words)
        remarks = [f"Not played: {plural(others, 'word')} not of five letters."] if others else []
        return found._replace(words=words, remarks=[*found.remarks, *remarks])

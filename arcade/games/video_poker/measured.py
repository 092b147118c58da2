"""What a pass over every deal found for each pay table. assets/video_poker/ has the recipe."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from arcade.kit.assets import asset

PATH = asset("video_poker/tables.json")


class Measured(NamedTuple):
    exact_return: float  # for a coin, with perfect play
    list_return: float  # with the short list
    list_is_best: float  # the share of deals in which the list's hold is as good as any
    # For the drill: by the title of a line, deals in which it is the best hold by little.
    close_calls: Mapping[str, Sequence[str]]

    def in_words(self) -> str:
        return (
            f"Perfect play returns {self.exact_return:.2%}, and this list {self.list_return:.2%}: "
            f"it gives away {self.exact_return - self.list_return:.2%} of all that is bet. "
            f"Its hold is the best in {self.list_is_best:.1%} of deals."
        )


@cache
def measured(table: str) -> Measured:
    return Measured(**json.loads(PATH.read_text(encoding="utf-8"))[table])

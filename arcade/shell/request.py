"""The game that a player asks for."""

import shlex
from typing import NamedTuple

from arcade.catalog import Entry
from arcade.play.options import Options, pairs_of, spell


class Request(NamedTuple):
    entry: Entry
    options: Options
    seed: int | None = None
    daily: str = ""  # a date
    practice: bool = False  # whether that date is past

    @property
    def slot(self) -> str:
        """Where its game is saved."""
        pairs = pairs_of(self.options.variant) | self.options.seating | self.options.picks
        if self.daily:
            pairs["daily"] = self.daily
        elif self.seed is not None:
            pairs["seed"] = str(self.seed)
        return spell(pairs | ({"practice": ""} if self.practice else {}))

    def is_for(self, slot: str) -> bool:
        """Whether a game in this slot is the one asked for. It may name an option of no effect."""
        pairs = pairs_of(slot)
        options = type(self.options)(pairs)
        others = {name: text for name, text in pairs.items() if name not in options.texts}
        return pairs_of(options.variant) | options.picks | others == pairs_of(self.slot)

    def command(self) -> str:
        """What to type for this game."""
        words = ["arcade", self.entry.name]
        for option, text in self.options.changed_rules:
            words += option.arguments(text)
        if self.seed is not None and not self.options.picks:
            words += ["--seed", str(self.seed)]
        return shlex.join(words)

"""All the questions that a quiz can ask."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from arcade.kit.assets import asset


class Pair(NamedTuple):
    question: str
    answers: Sequence[str]
    wrong: Sequence[str] = ()  # the file's own wrong choices
    extras: Sequence[tuple[str, str]] = ()  # the row's other columns, each with its name


@dataclass(frozen=True)
class Deck:
    title: str
    pairs: Sequence[Pair]
    leads: tuple[str, str] = ("", "")  # the words before a question, and before a reversed one
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)  # accepted, never shown
    briefing: str = ""  # how a player's file was read; built-in decks have none

    @property
    def is_own(self) -> bool:
        """Whether it is from a player's file."""
        return not self.title

    def reversed(self) -> "Deck":
        questions: dict[str, list[str]] = {}
        for question, answers, _, _ in self.pairs:
            for answer in answers:
                questions.setdefault(answer, []).append(question)
        extras = {a: pair.extras for pair in self.pairs[::-1] if pair.extras for a in pair.answers}
        pairs = [Pair(side, others, (), extras.get(side, ())) for side, others in questions.items()]
        return replace(self, pairs=pairs, leads=(self.leads[1], self.leads[0]))

    def other_names(self, answers: Sequence[str]) -> list[str]:
        return [name for answer in answers for name in self.aliases.get(answer, ())]


@cache
def built_in(topic: str) -> Deck:
    data = json.loads(asset(f"quizzes/{topic}.json").read_text(encoding="utf-8"))
    pairs = [Pair(*item) for item in data["pairs"].items()]
    return Deck(data["title"], pairs, tuple(data["leads"]), data["aliases"])

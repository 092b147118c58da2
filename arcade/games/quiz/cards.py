"""A card: one of a deck's questions, with all that is needed to judge its answer."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput
from arcade.kit.job import tracked

from . import answers
from .deck import Deck, Pair

CHOICES = 4

# A card is saved at every move, so these keep it small whatever the file.
_MOST_ANSWERS = 100
_MOST_RIVALS = 40
_CANDIDATES = 200  # pairs to look through for wrong choices


@dataclass(frozen=True)
class Card:
    question: str
    answers: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # keys of other questions' answers that look like these
    exact: bool = False  # A near miss may be another word, so only the player can let it count.
    choices: tuple[str, ...] = ()
    extras: tuple[tuple[str, str], ...] = ()  # the other columns of its row, each with its name

    @property
    def answer_line(self) -> str:
        """All of its answers, on one line."""
        return " or ".join(self.answers).replace("\n", " / ")

    @property
    def named_extras(self) -> list[str]:
        return [f"{name}: {text}" if name else text for name, text in self.extras]

    @property
    def extras_line(self) -> str:
        return " · ".join(self.named_extras)


def to_type(deck: Deck, pairs: list[Pair]) -> list[Card]:
    """Cards whose answers are typed."""
    everything = [answer for pair in deck.pairs for answer in pair.answers]
    lookalikes = answers.Lookalikes(everything + deck.other_names(everything))
    return [_to_type(deck, pair, lookalikes) for pair in tracked(pairs, "Dealing", len(pairs))]


def _to_type(deck: Deck, pair: Pair, lookalikes: answers.Lookalikes) -> Card:
    right = tuple(pair.answers[:_MOST_ANSWERS])
    aliases = tuple(deck.other_names(right))
    rivals = tuple(lookalikes.of(right + aliases, _MOST_RIVALS))
    return Card(pair.question, right, aliases, rivals, deck.is_own, extras=tuple(pair.extras))


def to_choose(deck: Deck, pairs: list[Pair], seed: int) -> list[Card]:
    """Cards for multiple choice. Raises BadInput."""
    others, numbered = _WrongChoices(deck, pairs), enumerate(tracked(pairs, "Dealing", len(pairs)))
    return [_to_choose(pair, Chance(seed, "choices", n), others) for n, pair in numbered]


def _to_choose(pair: Pair, chance: Chance, others: "_WrongChoices") -> Card:
    right = chance.choice(pair.answers)
    if own := [wrong for wrong in pair.wrong if wrong not in pair.answers]:
        choices = [right, *chance.sample(own, CHOICES - 1)]
    else:
        choices = [right, *others.draw(pair, chance)]
    shuffled = tuple(chance.shuffled(choices))
    return Card(pair.question, (right,), choices=shuffled, extras=tuple(pair.extras))


class _WrongChoices:
    """Draws other cards' answers that share no meaning with a right one, or with each other.

    The answer of a question that shares a meaning is right too: if "grande, enorme" is big, then
    big is no wrong choice for "grande". Two different remarks keep two meanings apart.
    """

    def __init__(self, deck: Deck, asked: list[Pair]) -> None:
        self._pairs = deck.pairs
        self._keys_of = cache(lambda answer: answers.accepted([answer]))
        # The keys of the right answers, by meaning and remark. None stands for any remark.
        self._right: defaultdict[tuple[str, str | None], set[str]] = defaultdict(set)
        sharing: dict[str, list[tuple[str, Pair]]] = {
            meaning: [] for pair in asked for meaning, _ in answers.senses(pair.question)
        }
        for pair in tracked(deck.pairs, "Comparing questions", len(deck.pairs)):
            for meaning, remark in answers.senses(pair.question):
                sharing.get(meaning, []).append((remark, pair))
        for meaning, pairs in sharing.items():
            # What many questions share is a label, as in "ser, yo" and "ser, tú".
            for remark, pair in pairs if len(pairs) <= max(CHOICES, len(deck.pairs) // 10) else ():
                for fitting in (remark, None):
                    self._right[meaning, fitting].update(*map(self._keys_of, pair.answers))

    @cached_property
    def _distinct(self) -> list[str]:
        return [*dict.fromkeys(answer for pair in self._pairs for answer in pair.answers)]

    def draw(self, pair: Pair, chance: Chance) -> list[str]:
        """Raises BadInput."""
        nearby = (chance.choice(other.answers) for other in chance.sample(self._pairs, _CANDIDATES))
        # The second is for a deck with one answer nearly all over.
        if choices := self._first_wrong(pair, nearby) or self._first_wrong(pair, self._distinct):
            return choices
        cause = "this quiz has too few different answers for multiple choice."
        raise BadInput(cause, "Leave out --choices.")

    def _first_wrong(self, pair: Pair, candidates: Iterable[str]) -> list[str]:
        taken = [answers.accepted(pair.answers)] + [
            self._right[meaning, fitting]
            for meaning, remark in answers.senses(pair.question)
            for fitting in ((remark, "") if remark else (None,))
        ]
        choices: list[str] = []
        for answer in candidates:
            if all(map((keys := self._keys_of(answer)).isdisjoint, taken)):
                choices.append(answer)
                taken.append(keys)
            if len(choices) == CHOICES - 1:
                break
        return choices

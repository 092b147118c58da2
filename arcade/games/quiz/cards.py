"""A card: one of a deck's questions, with all that is needed to judge its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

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
    exact: bool = False  # there were too many of those to keep, so no near miss counts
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
    rivals = lookalikes.of(right + aliases, _MOST_RIVALS)
    kept, extras = tuple(rivals or ()), tuple(pair.extras)
    return Card(pair.question, right, aliases, kept, exact=rivals is None, extras=extras)


def to_choose(deck: Deck, pairs: list[Pair], seed: int) -> list[Card]:
    """Cards for multiple choice. Raises BadInput."""
    keys_of = cache(lambda answer: answers.accepted([answer]))
    numbered = enumerate(tracked(pairs, "Dealing", len(pairs)))
    return [_to_choose(deck, pair, Chance(seed, "choices", n), keys_of) for n, pair in numbered]


def _to_choose(deck: Deck, pair: Pair, chance: Chance, keys_of: Callable[[str], set[str]]) -> Card:
    right = chance.choice(pair.answers)
    if own := [wrong for wrong in pair.wrong if wrong not in pair.answers]:
        choices = [right, *chance.sample(own, CHOICES - 1)]
    else:
        choices = [right, *_from_other_cards(deck, pair, chance, keys_of)]
    shuffled = tuple(chance.shuffled(choices))
    return Card(pair.question, (right,), choices=shuffled, extras=tuple(pair.extras))


def _from_other_cards(
    deck: Deck, pair: Pair, chance: Chance, keys_of: Callable[[str], set[str]]
) -> list[str]:
    """Wrong choices that share no meaning with the right one, or with each other."""
    choices: list[str] = []
    taken = answers.accepted(pair.answers)
    nearby = chance.sample(deck.pairs, _CANDIDATES)
    for others in (nearby, deck.pairs):  # The second is for a deck with one answer nearly all over.
        for other in others:
            if len(choices) == CHOICES - 1:
                break
            wrong = chance.choice(other.answers)
            if taken.isdisjoint(keys := keys_of(wrong)):
                choices.append(wrong)
                taken |= keys
        if choices:
            return choices
    cause = "this quiz has too few different answers for multiple choice."
    raise BadInput(cause, "Leave out --choices.")

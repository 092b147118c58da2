"""Draws the cards of one game from a deck, each with all that is needed to judge it."""

from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput

from . import answers
from .deck import Deck, Pair
from .rules import Card, Quiz

CHOICES = 4

# A card is saved at every move, so these keep it small whatever the file.
_MOST_ANSWERS = 100
_MOST_RIVALS = 40
_CANDIDATES = 200  # pairs to look through for wrong choices


def deal(deck: Deck, seed: int, count: int, *, choices: bool = False) -> Quiz:
    drawn = Chance(seed, "questions").sample(deck.pairs, count)
    if choices:
        cards = [_to_choose(deck, pair, Chance(seed, "choices", n)) for n, pair in enumerate(drawn)]
    else:
        everything = [answer for pair in deck.pairs for answer in pair.answers]
        lookalikes = answers.Lookalikes(everything + deck.other_names(everything))
        cards = [_to_type(deck, pair, lookalikes) for pair in drawn]
    return Quiz(deck.title, tuple(cards), deck.leads[0], deck.briefing)


def _to_type(deck: Deck, pair: Pair, lookalikes: answers.Lookalikes) -> Card:
    right = tuple(pair.answers[:_MOST_ANSWERS])
    aliases = tuple(deck.other_names(right))
    rivals = lookalikes.of(right + aliases)
    if len(rivals) > _MOST_RIVALS:
        return Card(pair.question, right, aliases, exact=True)
    return Card(pair.question, right, aliases, tuple(rivals))


def _to_choose(deck: Deck, pair: Pair, chance: Chance) -> Card:
    right = chance.choice(pair.answers)
    choices, taken = [right], answers.accepted(pair.answers)
    nearby = chance.sample(deck.pairs, _CANDIDATES)
    for others in (nearby, deck.pairs):  # The second is for a deck with one answer nearly all over.
        for other in others:
            if len(choices) == CHOICES:
                break
            wrong = chance.choice(other.answers)
            if taken.isdisjoint(keys := answers.accepted([wrong])):
                choices.append(wrong)
                taken |= keys
        if len(choices) > 1:
            return Card(pair.question, (right,), choices=tuple(chance.shuffled(choices)))
    raise BadInput("this quiz has too few different answers to choose from. Leave out --choices.")

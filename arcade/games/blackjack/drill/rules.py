"""Which hands Blackjack's drill asks."""

from dataclasses import dataclass, field

from arcade.families.drills.rules import Drill, History, Question, drawn, drill_rules
from arcade.kit.cards import DECK, Cards
from arcade.kit.chance import Chance

from ..chart import Cell, cell_of, chart_of, topic
from ..hands import House, Situation, Values, values
from ..options import BlackjackOptions

_NEAREST = 0.04  # in bets; no call counts as closer than this, or a few would fill every drill


@dataclass(frozen=True)
class BlackjackDrill(Drill):
    """A question's cards are the hand, and then the upcard."""

    house: House = field(kw_only=True)

    @property
    def situation(self) -> Situation:
        hand, (upcard,) = values(self.question.cards[:2]), values(self.question.cards[2:])
        return Situation(self.house, hand, upcard, self.house.openings(hand))


def deal(options: BlackjackOptions, seed: int, history: History) -> BlackjackDrill:
    house, chance = House.of(options), Chance(seed, "drill")
    chart = chart_of(house)
    pool = [
        (cell, topic(house, cell), max(entry.margin, _NEAREST) ** -1.5)
        for cell, entry in chart.cells.items()
        if options.only in ("all", cell.row.kind, f"{cell.row.kind}s") and _hands(house, cell)
    ]
    questions = []
    for cell in drawn(chance, pool, history):
        hand = chance.shuffled(chance.choice(_hands(house, cell)))
        cards = _cards(chance, (*hand, cell.upcard))
        questions.append(Question(topic(house, cell), cards, (chart.action(cell).value,)))
    return BlackjackDrill(tuple(questions), house=house)


def _hands(house: House, cell: Cell) -> list[Values]:
    """The first two cards that are looked up in this cell, and that it is right about."""
    return [
        hand
        for hand in cell.row.hands()
        if (hand, cell.upcard) not in chart_of(house).exceptions
        and cell_of(Situation(house, hand, cell.upcard, house.openings(hand))) == cell
    ]


def _cards(chance: Chance, wanted: Values) -> Cards:
    deck, cards = chance.shuffled(DECK), list[str]()
    for value in wanted:
        cards.append(next(c for c in deck if values([c]) == (value,) and c not in cards))
    return tuple(cards)


RULES = drill_rules(BlackjackDrill, deal)

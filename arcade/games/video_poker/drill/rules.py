"""Which hands video poker's drill asks."""

from dataclasses import dataclass

from arcade.families.drills.rules import Drill, History, Question, drawn, drill_rules
from arcade.kit.cards import SUITS, Cards
from arcade.kit.chance import Chance

from ..hands import FULL_PAY
from ..holds import listed_hold, measured, title_of
from ..odds import best_holds
from ..options import VideoPokerOptions


@dataclass(frozen=True)
class PokerDrill(Drill):
    """A reply is the held cards in the order of the hand, with spaces between."""

    pay_table: str = FULL_PAY

    @property
    def held(self) -> Cards:
        return tuple((self.replies[-1] if self.is_answered else self.draft).split())


def deal(options: VideoPokerOptions, seed: int, history: History) -> PokerDrill:
    table, chance = options.pay_table, Chance(seed, "drill")
    calls = measured(table).close_calls
    pool = [(hand, title, 1.0) for title, hands in calls.items() for hand in hands]
    questions = []
    for hand in drawn(chance, pool, history):
        suits = dict(zip(SUITS, chance.shuffled(SUITS), strict=True))
        cards = tuple(chance.shuffled(card[0] + suits[card[1]] for card in hand.split()))
        right = tuple(map(" ".join, best_holds(cards, table)))
        questions.append(Question(title_of(listed_hold(cards)), cards, right))
    return PokerDrill(tuple(questions), pay_table=table)


RULES = drill_rules(PokerDrill, deal)

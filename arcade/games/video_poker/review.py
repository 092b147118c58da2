"""How well the hands were played, for the ending and the statistics."""

from collections import Counter

from arcade.engine.canvas import Line
from arcade.engine.widgets.cards import written
from arcade.kit.cards import Cards
from arcade.kit.text import plural
from arcade.play.run import Outcome

from .rules import BET, HANDS, STACK, Poker


def outcome(poker: Poker) -> Outcome:
    played, gain = poker.played, poker.coins - STACK
    headline = f"{'Up' if gain > 0 else 'Down'} {abs(gain):,} coins" if gain else "Broke even"
    if not played:
        return Outcome(poker.coins, headline)
    right = sum(not hand.cost for hand in played)
    cost = sum(hand.cost for hand in played)
    best = max(played, key=lambda hand: hand.won)
    made = Counter(f"made:{hand.kind.title}" for hand in played if hand.won)
    facts = [
        ("Hands played", f"{len(played)} of {HANDS}"),
        ("Hands that paid", str(made.total())),
        ("Best hand", best.kind.title),
        ("Accuracy", f"{right / len(played):.0%} ({right} of {len(played)})"),
        ("Mistakes cost", f"{price(cost)} coins"),
    ]
    tallies = {
        "hands": len(played),
        "best holds": right,
        "cost": cost,
        "bet": BET * len(played),
        "won": sum(hand.won for hand in played),
        "biggest win": best.won,
    }
    return Outcome(poker.coins, headline, facts, {**tallies, **made})


def review(poker: Poker) -> list[Line]:
    """Each mistake, the dearest first."""
    if not poker.played:
        return []
    mistakes = [(number, hand) for number, hand in enumerate(poker.played, 1) if hand.cost]
    if not mistakes:
        return [[("Perfect play: every hold was the best.", "good bold")]]
    lines: list[Line] = [
        [(plural(len(mistakes), "mistake"), "text bold"), (", the dearest first.", "text")],
        [("Costs are in coins, on average.", "muted")],
    ]
    for number, hand in sorted(mistakes, key=lambda mistake: -mistake[1].cost):
        lines += [
            [],
            [(f"{f'Hand {number}':<10}", "accent bold"), *written(hand.dealt)],
            [("You held  ", "muted"), *held(hand.held), (f"  -{price(hand.cost)}", "gold")],
            [("Best was  ", "muted"), *held(hand.best)],
        ]
    return lines


def held(cards: Cards) -> Line:
    """A hold in at most 15 cells."""
    words = {0: "nothing", 5: "all five"}.get(len(cards))
    return [(words, "text")] if words else written(cards)


def price(cost: float) -> str:
    """Coins to two places. The smallest mistake still shows as one."""
    return f"{cost and max(cost, 0.01):,.2f}"

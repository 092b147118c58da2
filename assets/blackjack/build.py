"""Writes charts.json: the basic strategy and the house edge of every table, from the solver."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import TypeAlias

from arcade.games.blackjack.chart import LETTERS, PATH, Row, key_of, rows_of
from arcade.games.blackjack.hands import (
    ACE,
    TEN,
    UPCARDS,
    Action,
    House,
    Situation,
    Values,
    is_natural,
    is_pair,
)
from arcade.games.blackjack.odds import Advice, Search

Deals: TypeAlias = Mapping[tuple[Values, int], Advice]  # by the first two cards and the upcard

HANDS = list(combinations_with_replacement(range(ACE, TEN + 1), 2))
PAYS = ("3:2", "6:5")


def families() -> Iterator[list[House]]:
    """Every table, in groups with the same shoe and dealer, which can share a search."""
    for decks in range(1, 9):
        yield [House(decks, duel=True)]
        for hits in (False, True):
            rules = product((True, False), repeat=2)
            yield [House(decks, hits, surrender=s, double_after_split=d) for s, d in rules]


def solve(houses: Sequence[House], upcards: Sequence[int] = UPCARDS) -> dict[House, Deals]:
    deals: dict[House, dict[tuple[Values, int], Advice]] = {house: {} for house in houses}
    for upcard in upcards:
        search = Search(houses[0], upcard)
        for hand, house in product(HANDS, houses):
            situation = Situation(house, hand, upcard, house.openings(hand))
            deals[house][hand, upcard] = search.advise(situation)
    return dict(deals)


def chance(house: House, cards: Values) -> float:
    """Of these cards off the top of the shoe, in this order."""
    result = 1.0
    for dealt, card in enumerate(cards):
        left = house.decks * (16 if card == TEN else 4) - cards[:dealt].count(card)
        result *= left / (52 * house.decks - dealt)
    return result


def chances(house: House, hand: Values, upcard: int) -> tuple[float, float]:
    """Of this deal without a blackjack for the dealer, and with one."""
    orders = 1 if is_pair(hand) else 2
    hole = {ACE: TEN, TEN: ACE}.get(upcard)
    blackjack = orders * chance(house, (*hand, upcard, hole)) if hole else 0.0
    return orders * chance(house, (*hand, upcard)) - blackjack, blackjack


def edge(house: House, deals: Deals) -> float:
    """Insurance is declined, since off the top it always loses."""
    gain = 0.0
    for (hand, upcard), advice in deals.items():
        played, beaten = chances(house, hand, upcard)
        if is_natural(hand):
            gain += played + beaten if house.duel else played * float(house.blackjack_odds)
        else:
            gain += played * max(advice.values()) - beaten
    return round(-gain, 6)


def averaged(house: House, deals: Deals, row: Row, upcard: int) -> list[tuple[Action, float]]:
    """The worth of each action over the hands of a cell, each by its chance. Best first."""
    weights = {hand: chances(house, hand, upcard)[0] for hand in row.hands()}
    actions = [*deals[row.hands()[0], upcard]]
    worth = {
        action: sum(w * deals[hand, upcard][action] for hand, w in weights.items())
        / sum(weights.values())
        for action in actions
        if action is not Action.SPLIT or row.kind == "pair"
    }
    return sorted(worth.items(), key=lambda item: -item[1])


def written(ranked: Sequence[tuple[Action, float]]) -> str:
    """'RH:35'."""
    last = next(i for i, (action, _) in enumerate(ranked) if action in (Action.HIT, Action.STAND))
    letters = "".join(LETTERS[action] for action, _ in ranked[: last + 1])
    return f"{letters}:{round(1000 * (ranked[0][1] - ranked[1][1]))}"


def tabulate(house: House, deals: Deals) -> dict[str, object]:
    data: dict[str, object] = {f"edge {p}": edge(house._replace(pays=p), deals) for p in PAYS}
    exceptions = []
    for row in rows_of(house):
        cells = {upcard: averaged(house, deals, row, upcard) for upcard in UPCARDS}
        data[row.name] = " ".join(map(written, cells.values()))
        for hand, upcard in product(row.hands(), UPCARDS):
            best = next(a for a in deals[hand, upcard] if a in dict(cells[upcard]))
            if best is not cells[upcard][0][0]:
                exceptions.append(f"{hand[0]},{hand[1]},{upcard},{LETTERS[best]}")
    return data | {"exceptions": " ".join(exceptions)}


def main() -> None:
    charts = {
        key_of(house): tabulate(house, deals)
        for family in families()
        for house, deals in solve(family).items()
    }
    PATH.write_text(json.dumps(charts, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

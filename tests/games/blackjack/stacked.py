"""Games whose shoe begins with chosen cards."""

from dataclasses import replace

from arcade.games.blackjack import rules
from arcade.games.blackjack.hands import House
from arcade.kit.cards import Shoe


def stacked(mine, his, then="", *, chips=None, **house):
    """Each argument is ranks, as in "at": the two hands as dealt, and the cards that follow."""
    game = rules.new_table(House(**house), seed=1)
    rest, top = list(game.shoe.cards), []
    for rank in mine[0] + his[0] + mine[1] + his[1] + then:
        top.append(next(card for card in rest if card[0] == rank))
        rest.remove(top[-1])
    return replace(game, shoe=Shoe((*top, *rest)), chips=game.chips if chips is None else chips)

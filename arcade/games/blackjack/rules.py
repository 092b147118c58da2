"""The rules of Blackjack, for chips and as a duel."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from arcade.kit.cards import Cards, Shoe
from arcade.kit.chance import Chance
from arcade.kit.chips import STACK, after_betting
from arcade.kit.errors import Refused

from .hands import (
    ACE,
    MOST_HANDS,
    House,
    Move,
    Situation,
    Values,
    is_bust,
    is_natural,
    is_pair,
    total,
    values,
)
from .state import Blackjack, Decision, Hand, Phase, Result, Round


class Deal(NamedTuple):
    bet: int = 0


class DealerStep(NamedTuple):
    """The dealer turns his card, draws one, or settles one hand."""


Action: TypeAlias = Move | Deal | DealerStep


def start(house: House, seed: int) -> Blackjack:
    shoe = Shoe.shuffled(Chance(seed, "shoe", 0), house.decks)
    return Blackjack(seed, house, shoe, 0 if house.duel else STACK)


def objection(game: Blackjack, move: Move) -> str | None:
    """Why the player may not make this move now, if there is a reason."""
    if move in (Move.INSURE, Move.DECLINE):
        return None if game.phase is Phase.INSURANCE else "Insurance is not on offer."
    if game.phase is not Phase.PLAY or game.active is None:
        return "There is no hand to play now."
    if move in (Move.HIT, Move.STAND):
        return None
    hand = game.hands[game.active]
    if game.house.duel:
        return "A duel has only hit and stand."
    if len(hand.cards) > 2:
        return f"You can {move} only on your first two cards."
    if move is Move.SURRENDER:
        return "You cannot surrender after a split." if len(game.hands) > 1 else None
    if move is Move.SPLIT and not is_pair(hand.values):
        return "You can split only two cards of the same value."
    if move is Move.SPLIT and len(game.hands) == MOST_HANDS:
        return "Four hands are the most that you can have."
    if game.chips < hand.stake:
        return f"To {move} takes {hand.stake} chips, and you have {game.chips}."
    return None


def situation(game: Blackjack) -> Situation | None:
    """The choice that the player faces, if there is one."""
    moves = tuple(move for move in Move if not objection(game, move))
    if not moves:
        return None
    hand = game.hands[game.active or 0]
    return Situation(game.house, hand.values, values(game.dealer)[0], moves, len(game.hands))


def apply(game: Blackjack, action: Action) -> Blackjack:
    if isinstance(action, Deal):
        return _deal(game, action.bet)
    if isinstance(action, DealerStep):
        return _dealer_step(game)
    if reason := objection(game, action):
        raise Refused(reason)
    choice = situation(game)
    assert choice
    decision = Decision(game.round, game.bet, choice, action)
    return _MOVES[action](replace(game, decisions=(*game.decisions, decision)))


def played_out(game: Blackjack) -> Blackjack:
    """The round finished by standing, so that giving up neither loses nor rescues a bet."""
    steps = {Phase.INSURANCE: _peek, Phase.PLAY: _stand}
    while game.phase is not Phase.BET:
        game = steps.get(game.phase, _dealer_step)(game)
    return game


def _deal(game: Blackjack, bet: int) -> Blackjack:
    if game.phase is not Phase.BET or game.is_over:
        raise Refused("There is no hand to deal now.")
    chips, bet = (0, 0) if game.house.duel else (after_betting(game.chips, bet), bet)
    game = replace(game, chips=chips, bet=bet, insurance=0, dealer=(), hands=())
    if 4 * game.shoe.left <= len(game.shoe.cards):
        game = _reshuffled(game)
    cards, shoe = game.shoe.deal(4)
    game = replace(game, shoe=shoe, hands=(Hand(cards[::2], bet),), dealer=cards[1::2])
    if values(game.dealer)[0] == ACE and 0 < bet // 2 <= chips:
        return replace(game, phase=Phase.INSURANCE)
    return _peek(game)


def _reshuffled(game: Blackjack) -> Blackjack:
    """A fresh shoe of every card that is not on the table."""
    table = (*game.dealer, *(card for hand in game.hands for card in hand.cards))
    rest = sorted((Counter(game.shoe.cards) - Counter(table)).elements())
    cards = (*table, *Chance(game.seed, "shoe", game.shuffles).shuffled(rest))
    return replace(game, shoe=Shoe(cards, dealt=len(table)), shuffles=game.shuffles + 1)


def _draw(game: Blackjack) -> tuple[Cards, Blackjack]:
    if not game.shoe.left:  # A quarter of one deck may not last through a round of splits.
        game = _reshuffled(game)
    card, shoe = game.shoe.deal()
    return card, replace(game, shoe=shoe)


def _insure(game: Blackjack) -> Blackjack:
    return _peek(replace(game, chips=game.chips - game.bet // 2, insurance=game.bet // 2))


def _peek(game: Blackjack) -> Blackjack:
    return _stand(game) if is_natural(values(game.dealer)) else _go_on(game)


def _active(game: Blackjack) -> Hand:
    assert game.active is not None
    return game.hands[game.active]


def _become(game: Blackjack, *hands: Hand) -> Blackjack:
    """Put these in the place of the active hand, and play on."""
    index = game.active
    assert index is not None
    return _go_on(replace(game, hands=(*game.hands[:index], *hands, *game.hands[index + 1 :])))


def _go_on(game: Blackjack) -> Blackjack:
    """Do all that needs no choice, up to the player's next one or the dealer's turn."""
    if game.active is None:
        return replace(game, phase=Phase.REVEAL)
    hand = _active(game)
    if len(hand.cards) == 1:
        return _hit(game, last=hand.values == (ACE,))
    return _stand(game) if total(hand.values) >= 21 else replace(game, phase=Phase.PLAY)


def _stand(game: Blackjack) -> Blackjack:
    return _become(game, replace(_active(game), done=True))


def _hit(game: Blackjack, *, last: bool = False, raised_by: int = 0) -> Blackjack:
    card, game = _draw(game)
    hand = _active(game)
    game = replace(game, chips=game.chips - raised_by)
    return _become(game, Hand(hand.cards + card, hand.stake + raised_by, done=last))


def _double(game: Blackjack) -> Blackjack:
    return _hit(game, last=True, raised_by=game.bet)


def _split(game: Blackjack) -> Blackjack:
    halves = (Hand((card,), game.bet) for card in _active(game).cards)
    return _become(replace(game, chips=game.chips - game.bet), *halves)


def _surrender(game: Blackjack) -> Blackjack:
    return _become(game, replace(_active(game), done=True, surrendered=True))


_MOVES: dict[Move, Callable[[Blackjack], Blackjack]] = {
    Move.STAND: _stand,
    Move.HIT: _hit,
    Move.DOUBLE: _double,
    Move.SPLIT: _split,
    Move.SURRENDER: _surrender,
    Move.INSURE: _insure,
    Move.DECLINE: _peek,
}


def _dealer_step(game: Blackjack) -> Blackjack:
    if game.phase is Phase.REVEAL:
        return replace(game, phase=Phase.DEALER)
    if game.phase is not Phase.DEALER:
        raise Refused("It is not the dealer's turn.")
    rivals = [total(hand.values) for hand in game.hands if not _foregone(game, hand)]
    if rivals and game.house.policy(rivals[0]).draws(values(game.dealer)):
        card, game = _draw(game)
        return replace(game, dealer=game.dealer + card)
    return _settle_one(game)


def _foregone(game: Blackjack, hand: Hand) -> Result | None:
    """The result of a hand that no card of the dealer's can change."""
    if hand.surrendered:
        return Result.SURRENDER
    if is_bust(hand.values):
        return Result.BUST
    if game.house.duel and total(hand.values) == 21:
        return Result.WIN
    if game.has_blackjack:
        return Result.PUSH if is_natural(values(game.dealer)) else Result.BLACKJACK
    return None


def _showdown(mine: Values, his: Values) -> Result:
    if is_bust(his) or total(mine) > total(his):
        return Result.WIN
    return Result.PUSH if total(mine) == total(his) else Result.LOSE


def _settle_one(game: Blackjack) -> Blackjack:
    hands = list(game.hands)
    index, hand = next((i, hand) for i, hand in enumerate(hands) if not hand.result)
    result = _foregone(game, hand) or _showdown(hand.values, values(game.dealer))
    hands[index] = replace(hand, result=result)
    game = replace(game, hands=tuple(hands), chips=game.chips + hands[index].returned)
    if index + 1 < len(hands):
        return game
    net = sum(h.returned - h.stake for h in hands) + game.insurance_returned - game.insurance
    settled = Round(net, tuple(hand.result for hand in hands if hand.result))
    chips = game.chips + game.insurance_returned
    return replace(game, phase=Phase.BET, chips=chips, rounds=(*game.rounds, settled))

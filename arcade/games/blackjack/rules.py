"""The rules of Blackjack, for chips and as a duel."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from arcade.families.drills.rules import TRIES
from arcade.kit.cards import Cards, Shoe
from arcade.kit.chance import Chance
from arcade.kit.chips import BETS, STACK, after_betting, standing
from arcade.kit.errors import Refused
from arcade.kit.memory import Fact
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from .chart import cell_of, chart_of, topic
from .hands import (
    ACE,
    MOST_HANDS,
    Action,
    House,
    Situation,
    Values,
    is_bust,
    is_natural,
    is_pair,
    total,
    values,
)
from .odds import advise
from .options import BlackjackOptions

ROUNDS = 25


class Phase(Enum):
    BET = auto()  # the last round's cards are still on the table
    INSURANCE = auto()
    PLAY = auto()
    REVEAL = auto()
    DEALER = auto()  # he draws, then settles the hands one by one


class Result(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    SURRENDER = "surrender"
    LOSE = "lose"
    BUST = "bust"

    @property
    def is_win(self) -> bool:
        return self in (Result.BLACKJACK, Result.WIN)


# What a chip gains. Stakes are in tens, so nothing is ever rounded.
_GAINS = {Result.WIN: 1, Result.PUSH: 0, Result.SURRENDER: -0.5, Result.LOSE: -1, Result.BUST: -1}


@dataclass(frozen=True)
class Hand:
    cards: Cards
    stake: int
    done: bool = False
    surrendered: bool = False
    result: Result | None = None

    @property
    def values(self) -> Values:
        return values(self.cards)

    def gain(self, house: House) -> int:
        """The chips that it has won, once it is settled."""
        assert self.result
        odds = house.blackjack_odds if self.result is Result.BLACKJACK else _GAINS[self.result]
        return int(self.stake * odds)


class Turn(NamedTuple):
    """A choice that the player faced, and the action taken."""

    round: int
    bet: int
    situation: Situation
    action: Action


class Round(NamedTuple):
    net: int  # chips won, insurance included
    results: tuple[Result, ...]


@dataclass(frozen=True)
class Blackjack:
    seed: int
    house: House
    shoe: Shoe
    chips: int  # not counting those on the table
    shuffles: int = 1
    phase: Phase = Phase.BET
    bet: int = 0
    insurance: int = 0
    dealer: Cards = ()  # the upcard first
    hands: tuple[Hand, ...] = ()
    rounds: tuple[Round, ...] = ()  # those that are settled
    turns: tuple[Turn, ...] = ()

    @property
    def round(self) -> int:
        """The number of the round whose cards are on the table."""
        return max(len(self.rounds) + (self.phase is not Phase.BET), 1)

    @property
    def wins(self) -> int:
        return sum(result.is_win for settled in self.rounds for result in settled.results)

    @property
    def turns_this_round(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.round == self.round]

    @property
    def is_dealers_turn(self) -> bool:
        return self.phase in (Phase.REVEAL, Phase.DEALER)

    @property
    def is_broke(self) -> bool:
        return not self.house.duel and self.chips < BETS[0]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.BET and (len(self.rounds) == ROUNDS or self.is_broke)

    @property
    def active(self) -> int | None:
        """Which hand is being played."""
        return next((index for index, hand in enumerate(self.hands) if not hand.done), None)

    @property
    def hole_is_hidden(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAY, Phase.REVEAL)

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and is_natural(self.hands[0].values)

    @property
    def insurance_returned(self) -> int:
        return 3 * self.insurance if is_natural(values(self.dealer)) else 0


@dataclass(frozen=True)
class Deal:
    bet: int = 0  # ignored in a duel


@dataclass(frozen=True)
class Act:
    """The player hits, stands, or takes another action."""

    action: Action


@dataclass(frozen=True)
class DealerStep:
    """The dealer turns his card, draws one, or settles one hand."""


Move: TypeAlias = Deal | Act | DealerStep


def start(options: BlackjackOptions, seed: int) -> Blackjack:
    return new_table(House.of(options), seed)


def new_table(house: House, seed: int) -> Blackjack:
    shoe = Shoe.shuffled(Chance(seed, "shoe", 0), house.decks)
    return Blackjack(seed, house, shoe, 0 if house.duel else STACK)


def objection(game: Blackjack, action: Action) -> str | None:
    """Why the player may not take this action now, if there is a reason."""
    if action in (Action.INSURE, Action.DECLINE):
        return None if game.phase is Phase.INSURANCE else "Insurance is not on offer."
    if game.phase is not Phase.PLAY or game.active is None:
        return "There is no hand to play now."
    if action in (Action.HIT, Action.STAND):
        return None
    hand = game.hands[game.active]
    if game.house.duel:
        return "A duel has only hit and stand."
    if action is Action.SURRENDER and not game.house.surrender:
        return "This table has no surrender."
    if len(hand.cards) > 2:
        return f"You can {action} only on your first two cards."
    if action is Action.SURRENDER:
        return "You cannot surrender after a split." if len(game.hands) > 1 else None
    if action is Action.DOUBLE and len(game.hands) > 1 and not game.house.double_after_split:
        return "This table allows no double after a split."
    if action is Action.SPLIT and not is_pair(hand.values):
        return "You can split only two cards of the same value."
    if action is Action.SPLIT and len(game.hands) == MOST_HANDS:
        return "Four hands are the most that you can have."
    if game.chips < hand.stake:
        return f"To {action} takes {hand.stake} chips, and you have {game.chips}."
    return None


def situation(game: Blackjack) -> Situation | None:
    """The choice that the player faces, if there is one."""
    actions = tuple(action for action in Action if not objection(game, action))
    if not actions:
        return None
    hand = game.hands[game.active or 0]
    return Situation(game.house, hand.values, values(game.dealer)[0], actions, len(game.hands))


def apply(game: Blackjack, move: Move) -> Blackjack:
    match move:
        case Deal(bet):
            return _deal(game, bet)
        case DealerStep():
            return _dealer_step(game)
        case Act(action):
            if reason := objection(game, action):
                raise Refused(reason)
            faced = situation(game)
            assert faced
            turn = Turn(game.round, game.bet, faced, action)
            return _ACTIONS[action](replace(game, turns=(*game.turns, turn)))


def outcome(game: Blackjack) -> Outcome:
    game = played_out(game)
    results = Counter(result for settled in game.rounds for result in settled.results)
    hands, won, tied = results.total(), game.wins, results[Result.PUSH]
    tallies = {"hands": hands, "won": won, "blackjacks": results[Result.BLACKJACK]}
    if game.house.duel:
        headline = f"{won} of {plural(hands, 'duel')} won"
        return Outcome(won, headline, tallies=tallies, has_won=won > hands - won - tied)
    facts = [
        ("Won, tied, lost", f"{won}, {tied}, {hands - won - tied}"),
        ("Blackjacks", str(results[Result.BLACKJACK])),
    ]
    headline = f"{standing(game.chips)} after {plural(len(game.rounds), 'hand')}"
    return Outcome(game.chips, headline, facts, tallies, can_fall=True, has_won=game.chips > STACK)


def summary(game: Blackjack) -> str:
    score = plural(game.wins, "win") if game.house.duel else plural(game.chips, "chip")
    return f"hand {game.round} of {ROUNDS}, {score}"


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
    return _stand(game) if is_natural(values(game.dealer)) else _advance(game)


def _active(game: Blackjack) -> Hand:
    assert game.active is not None
    return game.hands[game.active]


def _replace_active(game: Blackjack, *hands: Hand) -> Blackjack:
    """Put these in the place of the active hand, and play on."""
    index = game.active
    assert index is not None
    return _advance(replace(game, hands=(*game.hands[:index], *hands, *game.hands[index + 1 :])))


def _advance(game: Blackjack) -> Blackjack:
    """Do all that needs no choice, up to the player's next one or the dealer's turn."""
    if game.active is None:
        return replace(game, phase=Phase.REVEAL)
    hand = _active(game)
    if len(hand.cards) == 1:
        return _hit(game, last=hand.values == (ACE,))
    return _stand(game) if total(hand.values) >= 21 else replace(game, phase=Phase.PLAY)


def _stand(game: Blackjack) -> Blackjack:
    return _replace_active(game, replace(_active(game), done=True))


def _hit(game: Blackjack, *, last: bool = False, raised_by: int = 0) -> Blackjack:
    card, game = _draw(game)
    hand = _active(game)
    game = replace(game, chips=game.chips - raised_by)
    return _replace_active(game, Hand(hand.cards + card, hand.stake + raised_by, done=last))


def _double(game: Blackjack) -> Blackjack:
    return _hit(game, last=True, raised_by=game.bet)


def _split(game: Blackjack) -> Blackjack:
    halves = (Hand((card,), game.bet) for card in _active(game).cards)
    return _replace_active(replace(game, chips=game.chips - game.bet), *halves)


def _surrender(game: Blackjack) -> Blackjack:
    return _replace_active(game, replace(_active(game), done=True, surrendered=True))


_ACTIONS: dict[Action, Callable[[Blackjack], Blackjack]] = {
    Action.STAND: _stand,
    Action.HIT: _hit,
    Action.DOUBLE: _double,
    Action.SPLIT: _split,
    Action.SURRENDER: _surrender,
    Action.INSURE: _insure,
    Action.DECLINE: _peek,
}


def _dealer_step(game: Blackjack) -> Blackjack:
    if game.phase is Phase.REVEAL:
        return replace(game, phase=Phase.DEALER)
    if game.phase is not Phase.DEALER:
        raise Refused("It is not the dealer's turn.")
    rivals = [total(hand.values) for hand in game.hands if not _early_result(game, hand)]
    if rivals and game.house.policy(rivals[0]).draws(values(game.dealer)):
        card, game = _draw(game)
        return replace(game, dealer=game.dealer + card)
    return _settle_one(game)


def _early_result(game: Blackjack, hand: Hand) -> Result | None:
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
    result = _early_result(game, hand) or _showdown(hand.values, values(game.dealer))
    hands[index] = replace(hand, result=result)
    returned = hand.stake + hands[index].gain(game.house)
    game = replace(game, hands=tuple(hands), chips=game.chips + returned)
    if index + 1 < len(hands):
        return game
    net = sum(h.gain(game.house) for h in hands) + game.insurance_returned - game.insurance
    settled = Round(net, tuple(hand.result for hand in hands if hand.result))
    chips = game.chips + game.insurance_returned
    return replace(game, phase=Phase.BET, chips=chips, rounds=(*game.rounds, settled))


def grade(before: Blackjack, move: Move, after: Blackjack) -> Iterator[Fact]:
    """To follow the chart is no miss, even where the exact cards call for something else."""
    if isinstance(move, Act) and (cell := cell_of(faced := after.turns[-1].situation)):
        charted = chart_of(after.house).action(cell, faced.actions)
        is_right = move.action is charted or move.action is next(iter(advise(faced)))
        yield TRIES.fact(topic(after.house, cell), is_right)


def _from_version_1(game: dict[str, Any]) -> dict[str, Any]:
    """Version 1 stored each turn as a decision, with the coach's verdict."""
    turns = game["turns"] = game.pop("decisions")
    for turn in turns:
        del turn["best"], turn["loss"]
        turn["action"] = turn.pop("move")
        turn["situation"]["actions"] = turn["situation"].pop("moves")
    return game


RULES = Rules(Blackjack, Move, start, apply, outcome, summary, [_from_version_1], grade=grade)

"""The table: the dealer's cards above, the player's below, the shoe and the score at the right."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line
from arcade.engine.widgets.cards import LARGE, SMALL, draw_card, draw_hand, draw_place
from arcade.engine.widgets.charts import meter
from arcade.engine.widgets.chips import SIDE, draw_coach, draw_coach_remark, draw_score, gain_style
from arcade.kit.cards import rank_label
from arcade.kit.chips import signed

from .hands import Move, Values, is_bust, is_natural, spoken, values
from .odds import Advice
from .review import remark, wins
from .rules import Action, Deal
from .state import ROUNDS, Blackjack, Hand, Phase, Result

PLAY_WIDTH = 52  # the part of the felt that the shoe and the score leave free
_DEALER_Y, _PLAYER_Y, _CARDS_X = 1, 9, 13
_OVERLAP, _GAP = 3, 2


class Arrival(NamedTuple):
    """How many of each hand's cards lie still, and how far the others have come."""

    dealer: int
    hands: Sequence[int]
    progress: float = 1.0

    @classmethod
    def of(cls, game: Blackjack) -> "Arrival":
        return cls(len(game.dealer), [len(hand.cards) for hand in game.hands])

    @classmethod
    def after(cls, before: Blackjack, action: Action, progress: float) -> "Arrival":
        if isinstance(action, Deal):
            return cls(0, [0], progress)
        hands = list(cls.of(before).hands)
        if action is Move.SPLIT and (index := before.active) is not None:
            hands[index : index + 1] = [1, 1]
        return cls(len(before.dealer), hands, progress)


def house_rules(game: Blackjack) -> str:
    if game.house.duel:
        return "21 wins at once · Dealer draws until he beats you or busts"
    soft_17 = "hits" if game.house.hits_soft_17 else "stands on"
    return f"Blackjack pays 3 to 2 · Dealer {soft_17} soft 17 · Insurance pays 2 to 1"


def draw_shoe(felt: Canvas, game: Blackjack) -> None:
    shoe = felt.part(PLAY_WIDTH, _DEALER_Y, *SIDE)
    for x in (5, 7, 9, 11):
        draw_card(shoe, x, 0, None)
    shoe.on_click(5, 0, 13, SMALL.rows, "h" if game.phase is Phase.PLAY else "enter")
    left = game.shoe.left
    bar = [(text, "muted") for text, _ in meter(left / len(game.shoe.cards), 9)]
    shoe.centre_line(6, [*bar, (f" {left}", "text"), (" cards", "muted")])


def draw_purse(felt: Canvas, game: Blackjack) -> None:
    if len(game.hands) > 2:
        return  # They need the whole width.
    score = felt.part(PLAY_WIDTH, _PLAYER_Y, *SIDE)
    if game.house.duel:
        outcomes = [1 if Result.WIN in settled.results else -1 for settled in game.rounds]
        draw_score(score, "Wins", wins(game), outcomes, ROUNDS)
    else:
        draw_score(score, "Chips", game.chips, [settled.net for settled in game.rounds], ROUNDS)


def draw_cards(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    felt.put(1, _DEALER_Y + 1, "Dealer", "muted")
    if len(game.hands) < 2:
        felt.put(1, _PLAYER_Y + 1, "Player", "muted")
    if not game.hands:
        for y in (_DEALER_Y, _PLAYER_Y):
            draw_place(felt, _CARDS_X, y, LARGE)
            draw_place(felt, _CARDS_X + LARGE.columns + 1, y, LARGE)
        return
    _draw_dealer(felt, game, arrival)
    (_draw_only_hand if len(game.hands) == 1 else _draw_split_hands)(felt, game, arrival)


def _draw_dealer(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    cards = (game.dealer[0], None) if game.hole_is_hidden else game.dealer
    if seen := values(card for card in cards[: arrival.dealer] if card):
        shows = [(f"shows {rank_label(game.dealer[0])}", "text")]
        felt.line(1, _DEALER_Y + 2, shows if game.hole_is_hidden else _total(seen, game))
    if game.insurance:
        net = game.insurance_returned - game.insurance
        felt.put(1, _DEALER_Y + 4, "Insurance", "muted")
        felt.put(1, _DEALER_Y + 5, signed(net), gain_style(net))
    room, progress = PLAY_WIDTH - _CARDS_X - 1, arrival.progress
    draw_hand(
        felt, _CARDS_X, _DEALER_Y, cards, room, LARGE, settled=arrival.dealer, progress=progress
    )


def _draw_only_hand(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    hand, settled = game.hands[0], arrival.hands[0]
    if settled:
        felt.line(1, _PLAYER_Y + 2, _total(hand.values[:settled], game))
    for y, piece in enumerate(_standing(hand), _PLAYER_Y + 4):
        felt.put(1, y, *piece)
    room, progress = PLAY_WIDTH - _CARDS_X - 1, arrival.progress
    draw_hand(
        felt, _CARDS_X, _PLAYER_Y, hand.cards, room, LARGE, settled=settled, progress=progress
    )


def _draw_split_hands(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    x = 1
    rooms = _rooms(game.hands, (PLAY_WIDTH if len(game.hands) == 2 else felt.width) - 2)
    for index, (hand, room) in enumerate(zip(game.hands, rooms, strict=True)):
        settled, y = arrival.hands[index], _PLAYER_Y + SMALL.rows
        total = _total(hand.values[:settled], game, split=True)
        if index == game.active:
            total = [(f"▸ {spoken(hand.values[:settled])} ", "gold bold reverse")]
        felt.line(x, y, total)
        felt.line(x, y + 1, [(f"{text} ", style) for text, style in _standing(hand)])
        shown = min(room, SMALL.columns + (_OVERLAP + 1) * (len(hand.cards) - 1))
        draw_hand(felt, x, _PLAYER_Y, hand.cards, shown, settled=settled, progress=arrival.progress)
        x += room + _GAP


def _rooms(hands: Sequence[Hand], width: int) -> list[int]:
    """Equal widths, but a long hand borrows from the short ones to keep its cards readable."""
    width -= _GAP * (len(hands) - 1)
    needs = [SMALL.columns + _OVERLAP * max(len(hand.cards) - 1, 1) for hand in hands]
    if max(needs) <= width // len(hands):
        return [width // len(hands)] * len(hands)
    return [need * width // sum(needs) for need in needs]


def _total(hand: Values, game: Blackjack, *, split: bool = False) -> Line:
    if is_natural(hand) and not (split or game.house.duel):
        return [("Blackjack", "gold bold")]
    return [
        (f"{spoken(hand)} bust", "danger bold") if is_bust(hand) else (spoken(hand), "text bold")
    ]


def _standing(hand: Hand) -> Line:
    """The stake on a hand, or what became of it."""
    if not hand.result:
        return [(f"Bet {hand.stake}", "gold bold")] if hand.stake else []
    won = hand.result.is_win
    if hand.result is Result.PUSH:
        return [("Tie", "text bold")]
    word = "Win" if won else "Surrender" if hand.surrendered else "Lose"
    style = gain_style(1 if won else -1)
    return [(word, style), *([(signed(hand.returned - hand.stake), style)] if hand.stake else [])]


def draw_advice(felt: Canvas, game: Blackjack, advice: Advice | None) -> None:
    box = felt.part(PLAY_WIDTH, _DEALER_Y, *SIDE)
    if advice:
        moves = [(move.capitalize(), f"{expected:+.4f}") for move, expected in advice.items()]
        draw_coach(box, moves, "expected gain" if game.house.duel else "gain per chip")
    else:
        draw_coach_remark(box, remark(game) if game.active is None else "Thinking…")

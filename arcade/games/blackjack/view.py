"""The table: the dealer's cards above, the player's below, the shoe and the score at the right."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.engine.canvas import Area, Canvas, Line, Size
from arcade.engine.keys import Binding
from arcade.engine.scene import is_large
from arcade.kit.cards import Cards, rank_label
from arcade.kit.chips import signed
from arcade.play.game_scene import Motion
from arcade.widgets.cards import (
    LARGE,
    SMALL,
    card_size,
    draw_card,
    draw_hand,
    draw_place,
    draw_table,
)
from arcade.widgets.charts import meter
from arcade.widgets.chips import SIDE, BetPicker, draw_buttons, draw_score, gain_style

from .chart import chart_of
from .hands import ACE, TEN, Action, House, Values, is_bust, is_natural, spoken, values
from .rules import ROUNDS, Act, Blackjack, Deal, Hand, Move, Phase, Result

_DEALER_Y, _CARDS_X = 1, 13
_OVERLAP, _GAP = 3, 2


def _play_width(felt: Canvas) -> int:
    """The part of the felt that the shoe and the score leave free."""
    return felt.width - SIDE.columns


def _player_y(felt: Canvas) -> int:
    return felt.height // 2


def _minor_card(felt: Canvas) -> Size:
    """The size of the cards in the shoe, and in split hands."""
    return LARGE if is_large(felt) else SMALL


class Arrival(NamedTuple):
    """How many of each hand's cards lie still, and how far the others have come."""

    dealer: int
    hands: Sequence[int]
    progress: float = 1.0

    @classmethod
    def of(cls, game: Blackjack) -> "Arrival":
        return cls(len(game.dealer), [len(hand.cards) for hand in game.hands])

    @classmethod
    def after(cls, before: Blackjack, move: Move, progress: float) -> "Arrival":
        if isinstance(move, Deal):
            return cls(0, [0], progress)
        hands = list(cls.of(before).hands)
        if move == Act(Action.SPLIT) and (index := before.active) is not None:
            hands[index : index + 1] = [1, 1]
        return cls(len(before.dealer), hands, progress)


def draw(canvas: Canvas, game: Blackjack, motion: Motion[Blackjack, Move] | None) -> Canvas:
    """Draw the table, and return the felt."""
    felt, arrival = draw_table(canvas), Arrival.of(game)
    if motion:
        arrival = Arrival.after(motion.before, motion.move, motion.progress)
    canvas.centre(0, f" {_house_rules(game)} ", "gold on felt")
    if not game.house.duel:
        canvas.centre(canvas.height - 1, f" {_small_print(game.house)} ", "muted on felt")
    _draw_shoe(felt, game)
    _draw_score(felt, game)
    _draw_cards(felt, game, arrival)
    return felt


def draw_controls(
    felt: Canvas, game: Blackjack, picker: BetPicker, buttons: Sequence[Binding]
) -> None:
    if game.phase is Phase.BET and not game.house.duel:
        picker.draw(felt, 1, felt.height - 1, game.chips)
        felt = felt.part(_play_width(felt), 0, SIDE.columns, felt.height)
    draw_buttons(felt, felt.height - 1, buttons)


def coach_area(game: Blackjack, canvas: Canvas) -> Area:
    """Over the shoe and the score; but three or four hands need the place of the score."""
    return Area(44, 1, 78, 10) if len(game.hands) > 2 else Area(54, 1, 78, canvas.height - 3)


def draw_opening(felt: Canvas, cards: Cards) -> None:
    """Two cards and then the upcard, as a drill asks them."""
    hand, upcard = cards[:2], cards[2]
    for y, who, words, shown in (
        (_DEALER_Y, "Dealer", f"shows {rank_label(upcard)}", (upcard, None)),
        (_player_y(felt), "Player", spoken(values(hand)), hand),
    ):
        felt.put(1, y + 1, who, "muted")
        felt.put(1, y + 2, words, "text bold")
        draw_hand(felt, _CARDS_X, y, shown, felt.width - _CARDS_X, card_size(felt))


def draw_actions_taken(felt: Canvas, game: Blackjack) -> None:
    """In place of the controls, when the computer plays."""
    actions = [turn.action for turn in game.turns_this_round]
    felt.centre(felt.height - 1, ", ".join(actions[-6:]).capitalize(), "gold bold")


def prompt(game: Blackjack) -> str:
    """The line under the table."""
    if game.phase is Phase.INSURANCE:
        return f"Insure for {game.bet // 2}? It pays 2 to 1 if the dealer has blackjack."
    if game.phase is Phase.BET:
        return _last_round(game)
    if game.active is None:
        return "The dealer's turn."
    if len(game.hands) > 1:
        return f"Play the marked hand, {game.active + 1} of {len(game.hands)}."
    peeked = values(game.dealer)[0] in (ACE, TEN)
    return "The dealer has peeked, and has no blackjack." if peeked else "Your move."


def _last_round(game: Blackjack) -> str:
    """How the last round went."""
    if not game.rounds:
        return "Enter deals." if game.house.duel else "Set your bet. Enter deals."
    net, results = game.rounds[-1]
    if game.house.duel:
        return "You win the duel." if Result.WIN in results else "The dealer wins the duel."
    his = "The dealer has blackjack. " if is_natural(values(game.dealer)) else ""
    gain = f"You {'win' if net > 0 else 'lose'} {abs(net)}." if net else "You break even."
    broke = " That leaves too few chips for a bet." if game.is_broke else ""
    return his + gain + broke


def _house_rules(game: Blackjack) -> str:
    if game.house.duel:
        return "21 wins at once · Dealer draws until he beats you or busts"
    soft_17 = "hits" if game.house.hits_soft_17 else "stands on"
    pays = game.house.pays.replace(":", " to ")
    return f"Blackjack pays {pays} · Dealer {soft_17} soft 17 · Insurance pays 2 to 1"


def _small_print(house: House) -> str:
    edge = f"House edge {chart_of(house).edge:.2%} at perfect play"
    return " · ".join([*house.limits(), edge])


def _draw_shoe(felt: Canvas, game: Blackjack) -> None:
    card = _minor_card(felt)
    shoe = felt.part(_play_width(felt), _DEALER_Y, SIDE.columns, card.rows + 2)
    for x in (5, 7, 9, 11):
        draw_card(shoe, x, 0, None, card)
    shoe.on_click(5, 0, card.columns + 6, card.rows, "h" if game.phase is Phase.PLAY else "enter")
    left = game.shoe.left
    bar = [(text, "muted") for text, _ in meter(left / len(game.shoe.cards), 9)]
    shoe.centre_line(card.rows + 1, [*bar, (f" {left}", "text"), (" cards", "muted")])


def _draw_score(felt: Canvas, game: Blackjack) -> None:
    if len(game.hands) > 2:
        return  # They need the whole width.
    score = felt.part(_play_width(felt), _player_y(felt), *SIDE)
    if game.house.duel:
        outcomes = [1 if Result.WIN in settled.results else -1 for settled in game.rounds]
        draw_score(score, "Wins", game.wins, outcomes, ROUNDS)
    else:
        draw_score(score, "Chips", game.chips, [settled.net for settled in game.rounds], ROUNDS)


def _draw_cards(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    felt.focus(_CARDS_X, _player_y(felt))
    felt.put(1, _DEALER_Y + 1, "Dealer", "muted")
    if len(game.hands) < 2:
        felt.put(1, _player_y(felt) + 1, "Player", "muted")
    if not game.hands:
        for y in (_DEALER_Y, _player_y(felt)):
            draw_place(felt, _CARDS_X, y, card_size(felt))
            draw_place(felt, _CARDS_X + card_size(felt).columns + 1, y, card_size(felt))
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
    room, progress = _play_width(felt) - _CARDS_X - 1, arrival.progress
    draw_hand(
        felt,
        _CARDS_X,
        _DEALER_Y,
        cards,
        room,
        card_size(felt),
        settled=arrival.dealer,
        progress=progress,
    )


def _draw_only_hand(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    hand, settled = game.hands[0], arrival.hands[0]
    if settled:
        felt.line(1, _player_y(felt) + 2, _total(hand.values[:settled], game))
    for y, piece in enumerate(_stake_or_result(hand, game), _player_y(felt) + 4):
        felt.put(1, y, *piece)
    room, progress = _play_width(felt) - _CARDS_X - 1, arrival.progress
    draw_hand(
        felt,
        _CARDS_X,
        _player_y(felt),
        hand.cards,
        room,
        card_size(felt),
        settled=settled,
        progress=progress,
    )


def _draw_split_hands(felt: Canvas, game: Blackjack, arrival: Arrival) -> None:
    x, card = 1, _minor_card(felt)
    rooms = _hand_widths(
        game.hands, (_play_width(felt) if len(game.hands) == 2 else felt.width) - 2, card
    )
    for index, (hand, room) in enumerate(zip(game.hands, rooms, strict=True)):
        settled, y = arrival.hands[index], _player_y(felt) + card.rows
        total = _total(hand.values[:settled], game, split=True)
        if index == game.active:
            felt.focus(x, y)
            total = [(f"▸ {spoken(hand.values[:settled])} ", "gold bold reverse")]
        felt.line(x, y, total)
        felt.line(x, y + 1, [(f"{text} ", style) for text, style in _stake_or_result(hand, game)])
        shown = min(room, card.columns + (_OVERLAP + 1) * (len(hand.cards) - 1))
        draw_hand(
            felt,
            x,
            _player_y(felt),
            hand.cards,
            shown,
            card,
            settled=settled,
            progress=arrival.progress,
        )
        x += room + _GAP


def _hand_widths(hands: Sequence[Hand], width: int, card: Size) -> list[int]:
    """Equal widths, but a long hand borrows from the short ones to keep its cards readable."""
    width -= _GAP * (len(hands) - 1)
    needs = [card.columns + _OVERLAP * max(len(hand.cards) - 1, 1) for hand in hands]
    if max(needs) <= width // len(hands):
        return [width // len(hands)] * len(hands)
    return [need * width // sum(needs) for need in needs]


def _total(hand: Values, game: Blackjack, *, split: bool = False) -> Line:
    if is_natural(hand) and not (split or game.house.duel):
        return [("Blackjack", "gold bold")]
    return [
        (f"{spoken(hand)} bust", "danger bold") if is_bust(hand) else (spoken(hand), "text bold")
    ]


def _stake_or_result(hand: Hand, game: Blackjack) -> Line:
    """The stake on a hand, or what became of it."""
    if not hand.result:
        return [(f"Bet {hand.stake}", "gold bold")] if hand.stake else []
    won = hand.result.is_win
    if hand.result is Result.PUSH:
        return [("Tie", "text bold")]
    word = "Win" if won else "Surrender" if hand.surrendered else "Lose"
    style = gain_style(1 if won else -1)
    return [(word, style), *([(signed(hand.gain(game.house)), style)] if hand.stake else [])]

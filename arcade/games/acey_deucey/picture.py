"""The table: three cards over a scale of the ranks, the deck and the score at the right."""

from arcade.engine.canvas import Canvas, Line
from arcade.engine.widgets.cards import LARGE, draw_card, draw_dealt, draw_place
from arcade.engine.widgets.chips import SIDE, draw_coach, draw_score
from arcade.kit.cards import RANKS, rank_label, rank_number
from arcade.kit.chips import affordable

from .odds import UNSEEN, Odds
from .rules import ROUNDS, AceyDeucey, Round

PLAY_WIDTH = 52  # the part of the felt that the deck and the score leave free
_CARDS_Y, _SCALE_Y = 1, 10
_LOW_X, _THIRD_X, _HIGH_X = 6, 21, 36
_RANK_STEP = 4


def draw_side(felt: Canvas, game: AceyDeucey) -> None:
    for x in (7, 8, 9):
        draw_card(felt, PLAY_WIDTH + x, _CARDS_Y, None)
    tally = [
        ("Bets " if game.stakes else "Calls ", "muted"),
        (f"{game.calls}", "text bold"),
        ("   Wins ", "muted"),
        (f"{game.wins}", "text bold"),
    ]
    felt.part(PLAY_WIDTH, 16, SIDE.columns, 2).centre_line(1, tally)
    outcomes = [r.net if game.stakes else (1 if r.is_right else -1) for r in game.called]
    label = "Chips" if game.stakes else "Score"
    draw_score(felt.part(PLAY_WIDTH, 9, *SIDE), label, game.score, outcomes, ROUNDS)


def draw_cards(felt: Canvas, played: Round | None, landed: float) -> None:
    """`landed` counts the cards that have arrived: the low, the high and the third."""
    for x in (_LOW_X, _THIRD_X, _HIGH_X):
        draw_place(felt, x, _CARDS_Y, LARGE)
    felt.put(_THIRD_X + LARGE.columns // 2, _CARDS_Y + 3, "?", "gold bold")
    if played:
        dealt = ((_LOW_X, played.low), (_HIGH_X, played.high), (_THIRD_X, played.third))
        for index, (x, card) in enumerate(dealt):
            draw_dealt(felt, x, _CARDS_Y, card, landed - index, LARGE)


def draw_scale(felt: Canvas, played: Round | None, *, third: bool) -> None:
    """The ranks in order, a bracket from the low card to the high, and where the third fell."""
    low, high = (rank_number(played.low), rank_number(played.high)) if played else (0, 0)
    for number, rank in enumerate(RANKS, 1):
        style = "gold bold" if low < number < high else "text" if number in (low, high) else "muted"
        felt.put(_place(number), _SCALE_Y, rank_label(rank), style)
    if not played:
        return
    felt.put(_place(low), _SCALE_Y + 1, f"╰{'─' * (_RANK_STEP * played.spread - 1)}╯", "gold")
    caption = f"Spread {played.spread}"
    x = (_place(low) + _place(high) - len(caption)) // 2 + 1
    felt.put(max(min(x, PLAY_WIDTH - len(caption)), 0), _SCALE_Y + 2, caption, "text bold")
    if third:
        felt.put(_place(rank_number(played.third)), _SCALE_Y - 1, "▼", "accent bold")


def _place(rank: int) -> int:
    return 1 + _RANK_STEP * (rank - 1)


def draw_advice(felt: Canvas, game: AceyDeucey, odds: Odds | None) -> None:
    rows: list[tuple[Line, Line]] = [
        ([(text, "muted")], []) for text in ("", "Nothing to decide", "just now.")
    ]
    if odds:
        rows = [
            (
                [(place, "text")],
                [(f"{cards}/{UNSEEN}", "text"), (f"{cards / UNSEEN:5.0%}", "muted")],
            )
            for place, cards in zip(("Between", "Match", "Outside"), odds, strict=True)
        ]
        rows += [([], []), *_choices(game, odds)]
    draw_coach(felt.part(PLAY_WIDTH, 0, *SIDE), rows)


def _choices(game: AceyDeucey, odds: Odds) -> list[tuple[Line, Line]]:
    """The two calls, best first: each with its chance, or with the chips that it gains."""
    if game.stakes:
        bet = affordable(game.chips)[-1]
        yes, no = (f"Bet {bet}", f"{bet * odds.edge:+.1f}"), ("Pass", "0.0")
    else:
        chance = odds.between / UNSEEN
        yes, no = ("Yes", f"wins {chance:4.0%}"), ("No", f"wins {1 - chance:4.0%}")
    best, other = (yes, no) if odds.favour_between else (no, yes)
    return [
        ([(f"▸ {best[0]}", "good bold")], [(best[1], "good bold")]),
        ([(f"  {other[0]}", "text")], [(other[1], "text")]),
    ]

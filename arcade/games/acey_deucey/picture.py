"""The table: three cards over a scale of the ranks, the deck and the score at the right."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.cards import LARGE, draw_card, draw_dealt, draw_place
from arcade.engine.widgets.chips import SIDE, draw_coach, draw_coach_remark, draw_score
from arcade.kit.cards import RANKS, rank_label, rank_number
from arcade.kit.chips import affordable
from arcade.kit.text import plural

from .odds import UNSEEN, Odds
from .review import is_sound
from .rules import ROUNDS, AceyDeucey, Round

PLAY_WIDTH = 52  # the part of the felt that the deck and the score leave free
_CARDS_Y, _SCALE_Y = 1, 10
_LOW_X, _THIRD_X, _HIGH_X = 6, 21, 36
_RANK_STEP = 4


def draw_deck(felt: Canvas) -> None:
    for x in (6, 7, 8):
        draw_card(felt, PLAY_WIDTH + x, _CARDS_Y, None, LARGE)
    felt.on_click(PLAY_WIDTH + 6, _CARDS_Y, LARGE.columns + 2, LARGE.rows, "enter")


def draw_tally(felt: Canvas, game: AceyDeucey) -> None:
    tally = [
        ("Bets " if game.stakes else "Calls ", "muted"),
        (f"{game.calls}", "text bold"),
        ("   Wins ", "muted"),
        (f"{game.wins}", "text bold"),
    ]
    felt.part(PLAY_WIDTH, 17, SIDE.columns, 1).centre_line(0, tally)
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
    caption = f"Spread {played.spread}: {plural(played.spread - 1, 'rank')} between"
    x = (_place(low) + _place(high) - len(caption)) // 2 + 1
    felt.put(max(min(x, PLAY_WIDTH - len(caption)), 0), _SCALE_Y + 2, caption, "text bold")
    if third:
        felt.put(_place(rank_number(played.third)), _SCALE_Y - 1, "▼", "accent bold")


def _place(rank: int) -> int:
    return 1 + _RANK_STEP * (rank - 1)


def draw_advice(felt: Canvas, game: AceyDeucey, odds: Odds | None) -> None:
    box = felt.part(PLAY_WIDTH, _CARDS_Y, *SIDE)
    if not odds:
        draw_coach_remark(box, _remark(game))
        return
    if game.stakes:
        bet = affordable(game.chips)[-1]
        choices, unit = [(f"Bet {bet}", f"{bet * odds.edge:+.1f}"), ("Pass", "0.0")], "chips gained"
    else:
        choices = [("Yes", f"{odds.chance:.0%}"), ("No", f"{1 - odds.chance:.0%}")]
        unit = "chance to win"
    rest = draw_coach(box, choices if odds.favour_between else choices[::-1], unit)
    rest.block(0, 1, [f"{odds.between} of the {UNSEEN} cards", "fall between."], "muted")


def _remark(game: AceyDeucey) -> str:
    if game.open:
        return "Thinking…"
    if not game.called:
        return "Nothing to decide just now."
    return f"That call went {'with' if is_sound(game.called[-1]) else 'against'} the odds."

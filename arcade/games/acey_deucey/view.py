"""The table: three cards over a scale of the ranks, the deck and the score at the right."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.kit.cards import RANK_NAMES, RANKS, rank_label, rank_number
from arcade.kit.text import plural
from arcade.play.game_scene import Motion
from arcade.widgets.cards import card_size, draw_card, draw_dealt, draw_place, draw_table
from arcade.widgets.chips import SIDE, BetPicker, draw_buttons, draw_score, gain_style

from .rules import ROUNDS, AceyDeucey, Move, Round


def _play_area(felt: Canvas) -> Canvas:
    """The part of the felt that the deck and the score leave free."""
    return felt.columns(None, SIDE.columns)[0]


def _scale_y(felt: Canvas) -> int:
    return felt.height - 8


def _cards_y(felt: Canvas) -> int:
    return (_scale_y(felt) - 1 - card_size(felt).rows) // 2


def draw(
    canvas: Canvas, game: AceyDeucey, motion: Motion[AceyDeucey, Move] | None, *, hide_spread: bool
) -> Canvas:
    """Draw the table, and return the felt."""
    felt, landed = draw_table(canvas), _landed(game, motion.progress if motion else 1)
    rule = "Between pays even money · A match loses" if game.stakes else "A match is not between"
    canvas.centre(0, f" Ace low, king high · {rule} ", "gold on felt")
    played = game.rounds[-1] if game.rounds else None
    _draw_score(felt, motion.before if motion else game)
    _draw_deck(felt)
    _draw_scale(
        _play_area(felt), played if landed >= 2 and not hide_spread else None, third=landed == 3
    )
    _draw_cards(felt, played, landed)
    if played and landed == 3:
        _play_area(felt).centre(felt.height - 4, *_result(played, game.stakes))
    return felt


def draw_controls(
    felt: Canvas, game: AceyDeucey, picker: BetPicker, buttons: Sequence[Binding]
) -> None:
    if game.open and game.stakes:
        picker.draw(felt, _play_area(felt).width // 2 - 23, felt.height - 3, game.chips)
    draw_buttons(_play_area(felt), felt.height - 1, buttons)


def prompt(game: AceyDeucey) -> str:
    """The line under the table."""
    if not game.rounds:
        return "Aces are low and kings are high. Enter deals."
    played = game.rounds[-1]
    if not game.open:
        return f"The {RANK_NAMES[played.third[0]]} {_fall(played)}."
    low, high = RANK_NAMES[played.low[0]], RANK_NAMES[played.high[0]]
    again = "A pair came first, and was dealt again. " if played.pairs else ""
    return f"{again}Will it fall between {low} and {high}?"


def _fall(played: Round) -> str:
    if played.is_match:
        return "is a match, which is not between"
    return "falls between" if played.is_between else "falls outside"


def _result(played: Round, stakes: bool) -> tuple[str, str]:
    assert played.call
    if not stakes:
        said = f"You said {'yes' if played.call.between else 'no'}"
        return (
            (f"✓ {said}: right", "good bold")
            if played.is_right
            else (f"✗ {said}: wrong", "danger bold")
        )
    words = f"You {'win' if played.net > 0 else 'lose'} {abs(played.net)}"
    return words if played.net else "You passed", gain_style(played.net)


def _landed(game: AceyDeucey, progress: float) -> float:
    """How many of the three cards have arrived."""
    if game.open:
        return 2 * progress
    return 2 + progress if game.rounds else 0


def _draw_deck(felt: Canvas) -> None:
    card = card_size(felt)
    left, y = felt.width - (SIDE.columns + card.columns + 3) // 2, _cards_y(felt)
    for x in range(left, left + 3):
        draw_card(felt, x, y, None, card)
    felt.on_click(left, y, card.columns + 2, card.rows, "enter")


def _draw_score(felt: Canvas, game: AceyDeucey) -> None:
    tally = [
        ("Bets " if game.stakes else "Calls ", "muted"),
        (f"{game.calls}", "text bold"),
        ("   Wins ", "muted"),
        (f"{game.wins}", "text bold"),
    ]
    _, side = felt.columns(None, SIDE.columns)
    side.centre_line(side.height - 1, tally)
    outcomes = [r.net if game.stakes else (1 if r.is_right else -1) for r in game.called]
    label = "Chips" if game.stakes else "Score"
    draw_score(side.part(0, side.height - 9, *SIDE), label, game.score, outcomes, ROUNDS)


def _draw_cards(felt: Canvas, played: Round | None, landed: float) -> None:
    """`landed` counts the cards that have arrived: the low, the high and the third."""
    size, y = card_size(felt), _cards_y(felt)
    third = (_play_area(felt).width - size.columns) // 2
    low, high = third - size.columns * 5 // 3, third + size.columns * 5 // 3
    for x in (low, third, high):
        draw_place(felt, x, y, size)
    felt.put(third + size.columns // 2, y + size.rows // 2, "?", "gold bold")
    felt.focus(third, y)
    if played:
        dealt = ((low, played.low), (high, played.high), (third, played.third))
        for index, (x, card) in enumerate(dealt):
            draw_dealt(felt, x, y, card, landed - index, size)


def _draw_scale(felt: Canvas, played: Round | None, *, third: bool) -> None:
    """The ranks in order, a bracket from the low card to the high, and where the third fell."""
    y, step = _scale_y(felt), felt.width // len(RANKS)
    places = {rank: step // 2 - 1 + step * (rank - 1) for rank in range(1, len(RANKS) + 1)}
    low, high = (rank_number(played.low), rank_number(played.high)) if played else (0, 0)
    for number, rank in enumerate(RANKS, 1):
        style = "gold bold" if low < number < high else "text" if number in (low, high) else "muted"
        felt.put(places[number], y, rank_label(rank), style)
    if not played:
        return
    felt.put(places[low], y + 1, f"╰{'─' * (step * played.spread - 1)}╯", "gold")
    caption = f"Spread {played.spread}: {plural(played.spread - 1, 'rank')} between"
    x = (places[low] + places[high] - len(caption)) // 2 + 1
    felt.put(max(min(x, felt.width - len(caption)), 0), y + 2, caption, "text bold")
    if third:
        felt.put(places[rank_number(played.third)], y - 1, "▼", "accent bold")

"""What stands beside the card and the dice: the moves weighed, the turns so far, the scores."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.big_text import big_text

from .review import review_of
from .rules import ROLLS, ROUNDS, Yahtzee
from .scorecard import DICE
from .solver import Choice, given_away
from .words import cost_in_figures, digits, in_brief, in_full

_MOVES_SHOWN = 6


def draw_moves(
    panel: Canvas,
    moves: dict[Choice, float],
    heading: str,
    pick: Callable[[Choice], None],
    rows: int = _MOVES_SHOWN,
) -> None:
    """The best of the moves, each with its worth."""
    _draw_pair(panel, 0, "Best moves", heading, "muted")
    for y, (choice, worth) in enumerate(islice(moves.items(), rows), 1):
        style = "text" if given_away(moves, choice) else "good bold"
        _draw_pair(panel, y, in_full(choice), f"{worth:.2f}", style)
        panel.on_click(0, y, panel.width, 1, partial(pick, choice))


def draw_costs(panel: Canvas, moves: dict[Choice, float], chosen: Sequence[Choice]) -> None:
    """Under the best moves: what the dice that are held and the box under the cursor give away."""
    top = _MOVES_SHOWN + 2
    _draw_pair(panel, top, "Selected", "gives away", "muted")
    for y, choice in enumerate(chosen, top + 1):
        panel.put(0, y, in_full(choice))
        _draw_cost(panel, y, given_away(moves, choice))


def draw_account(panel: Canvas, game: Yahtzee, seat: int) -> None:
    """The coach between turns: what the last one's choices cost, and how the game stands."""
    review = review_of(game, seat)
    _draw_pair(panel, 0, "Expected score", f"{review.expected[-1]:.2f}", "text bold")
    if not review.decisions:
        panel.block(0, 2, ["Roll, and the best moves", "will be listed here."], "muted")
        return
    _draw_pair(panel, 1, "Lost to choices", f"{review.lost:.2f}", "text")
    _draw_pair(panel, 2, "Luck", f"{review.luck:+.2f}".replace("-", "−"), "text")
    _draw_pair(panel, 4, "Last turn", "gave away", "muted")
    y = 5
    for decision in review.decisions[-review.decisions[-1].roll :]:
        panel.put(0, y, f"{digits(decision.position.dice)} {in_brief(decision.played)}")
        _draw_cost(panel, y, decision.cost)
        if decision.cost:
            y += 1
            panel.line(0, y, [("best: ", "muted"), (in_brief(decision.best), "good")])
        y += 1


def draw_log(canvas: Canvas, game: Yahtzee, seat: int) -> None:
    """The latest turns of one player, each with all that it added to the total."""
    if not game.turns_of(seat):
        canvas.box("How to play").block(0, 0, _HOW_TO_PLAY, "muted")
        return
    panel = canvas.box("Turns so far")
    turns = game.turns_of(seat)
    first = max(len(turns) - panel.height, 0) + 1
    for y, round in enumerate(range(first, first + panel.height)):
        panel.right(2, y, str(round), "muted")
        if round > len(turns):
            panel.put(3, y, "·" * DICE, "line")
            continue
        turn, style = turns[round - 1], "text bold" if round == len(turns) else "text"
        panel.put(3, y, f"{digits(turn.dice)} {in_brief(turn.box)}", style)
        before, after = game.histories[seat][round - 1 : round + 1]
        panel.right(panel.width, y, str(after.total - before.total), style)


_HOW_TO_PLAY = """\
Roll up to three times,
and keep the dice you
like between rolls.

Then score them in an
open box. Each box takes
one turn's dice.

Tab calls a perfect
coach. A coached game
does not rank.""".splitlines()


def draw_scores(canvas: Canvas, game: Yahtzee, show: Callable[[int], None]) -> None:
    """The totals, and how many rolls are left."""
    panel = canvas.box(f"Turn {game.round} of {ROUNDS}")
    if len(game.players) == 1:
        total = big_text(str(game.card.total), panel)
        x = (panel.width - len(total[0]) - len(" points")) // 2
        panel.block(x, 1, total, "gold")
        panel.put(x + len(total[0]), 2, " points", "muted")
    else:
        for seat, card in enumerate(game.cards):
            style = "text bold" if seat == game.seat else "text"
            _draw_pair(panel, seat, f"  {game.name(seat)}", str(card.total), style)
            panel.put(0, seat, "▸" if seat == game.seat and not game.is_over else " ", "gold bold")
            panel.on_click(0, seat, panel.width, 1, partial(show, seat))
    left = 0 if game.is_over else game.rolls_left
    pips = [("● " * left, "gold"), ("· " * (ROLLS - left), "muted")]
    panel.centre_line(panel.height - 1, [("Rolls left  ", "muted"), *pips])
    panel.on_click(0, panel.height - 1, panel.width, 1, "r")


def _draw_cost(panel: Canvas, y: int, cost: float) -> None:
    text, style = (cost_in_figures(cost), "danger") if cost else ("✓ best", "good")
    panel.right(panel.width, y, text, style)


def _draw_pair(panel: Canvas, y: int, left: str, right: str, style: str) -> None:
    panel.put(0, y, left, style)
    panel.right(panel.width, y, right, style)

"""What the ending says about a game: its outcome, and the review."""

from collections.abc import Iterator

from arcade.engine.canvas import Line
from arcade.engine.widgets.charts import columns
from arcade.play.game_scene import REVIEW_WIDTH
from arcade.play.run import Outcome

from .players import Player
from .review import Decision, Review, review_of
from .rules import ROUNDS, Yahtzee
from .scorecard import UPPER_BONUS, YAHTZEE_BONUS, Box, Card
from .words import cost_in_figures, digits, in_brief

_MISTAKES_SHOWN = 3
_CHART_ROWS, _BAR_CELLS, _AXIS_CELLS = 3, 2, 6
_CHART_STEP = 10  # the scale starts and ends on a multiple of this


def _people_first(game: Yahtzee) -> list[int]:
    """The people in the order of play, then the computers from the best down."""
    people = [seat for seat in game.seats if game.players[seat] is Player.YOU]
    return people + [seat for seat in _standings(game) if seat not in people]


def outcome_of(game: Yahtzee) -> Outcome:
    """The score that is kept is that of the first person at the table."""
    seat = _people_first(game)[0]
    card, review = game.cards[seat], review_of(game, seat)
    tallies = _tallies(card, review) if game.is_over else {}
    if len(game.players) > 1:
        totals = [(game.name(seat), str(game.cards[seat].total)) for seat in _standings(game)]
        return Outcome(card.total, _verdict(game), totals, tallies, mark="versus")
    best_choices = len(review.decisions) - len(review.mistakes)
    facts = [
        ("Upper section", str(card.subtotal)),
        ("Upper bonus", str(card.upper_bonus)),
        ("Lower section", str(card.lower_total - card.yahtzee_bonus)),
        *([("Yahtzee bonus", str(card.yahtzee_bonus))] if card.yahtzee_bonus else []),
        ("Best choices", f"{best_choices} of {len(review.decisions)}"),
    ]
    headline = f"Choices cost {review.lost:.1f} points" if review.mistakes else "Perfect play"
    return Outcome(card.total, headline if game.is_over else _given_up(game), facts, tallies)


def _tallies(card: Card, review: Review) -> dict[str, float]:
    return {
        "lost": round(review.lost, 2),
        "luck": round(review.luck, 2),
        "choices": len(review.decisions),
        "best choices": len(review.decisions) - len(review.mistakes),
        "cards": 1,
        "upper bonuses": card.upper_bonus // UPPER_BONUS,
        "yahtzees": bool(card.scores[Box.YAHTZEE]) + card.yahtzee_bonus // YAHTZEE_BONUS,
    }


def _standings(game: Yahtzee) -> list[int]:
    return sorted(game.seats, key=lambda seat: -game.cards[seat].total)


def _given_up(game: Yahtzee) -> str:
    return f"Given up in turn {game.round}"


def _verdict(game: Yahtzee) -> str:
    if not game.is_over:
        return _given_up(game)
    first, second, *_ = _standings(game)
    lead, name = game.cards[first].total - game.cards[second].total, game.name(first)
    return f"{name} {'win' if name == 'You' else 'wins'} by {lead}" if lead else "A tie"


def review_lines(game: Yahtzee) -> list[Line]:
    lines: list[Line] = []
    for seat in _people_first(game):
        if not (review := review_of(game, seat)).decisions:
            continue
        if len(game.players) > 1:
            lines.append([(f"{game.name(seat)} ".ljust(REVIEW_WIDTH, "─"), "accent bold")])
        lines += [*_account(review), [], *_chart(review), [], *_mistakes(review), []]
    return lines[:-1]


def _account(review: Review) -> Iterator[Line]:
    lost, luck = review.lost, review.luck
    for label, figure, style in (
        ("Perfect play averages", f"{review.expected[0]:.1f}", "text"),
        ("Lost to choices", f"−{lost:.1f}" if lost else "0.0", "danger" if lost else "good"),
        ("Won by luck", f"+{luck:.1f}", "good")
        if luck >= 0
        else ("Lost to luck", f"−{-luck:.1f}", "danger"),
    ):
        yield [(label, "text"), (figure.rjust(REVIEW_WIDTH - len(label)), f"{style} bold")]


def _chart(review: Review) -> Iterator[Line]:
    """A bar for the start and for each turn. The scale is cut, so that changes show."""
    low = (int(min(review.expected)) - 1) // _CHART_STEP * _CHART_STEP
    high = (int(max(review.expected)) // _CHART_STEP + 1) * _CHART_STEP
    rows = columns([value - low for value in review.expected], _CHART_ROWS, high - low)
    marks = {0: high, _CHART_ROWS - 1: low}
    last = f" {review.expected[-1]:.0f}"
    last_row = next(y for y, row in enumerate(rows) if row[-1] != " ")
    yield [("Expected score, turn by turn", "gold bold")]
    for y, row in enumerate(rows):
        axis = f"{marks[y]} ┤" if y in marks else "│"
        bars = "".join(bar * _BAR_CELLS for bar in row)
        end = last if y == last_row else ""
        yield [(axis.rjust(_AXIS_CELLS), "muted"), (bars, "accent"), (end, "text bold")]
    turns = "".join(f"{turn:>{2 * _BAR_CELLS}}" for turn in range(1, ROUNDS + 1, 2))
    yield [(f"{'turn':<{_AXIS_CELLS}}{turns}", "muted")]


def _mistakes(review: Review) -> Iterator[Line]:
    if not review.mistakes:
        yield [("★ Every choice was the best there was.", "gold bold")]
        return
    yield [("Costliest choices", "gold bold"), (" (turn/roll)", "muted")]
    yield [(f"{'When':<6}{'Dice':<6}{'Played':<12}{'Better':<12}{'Cost':>5}", "muted")]
    yield from map(_mistake, review.mistakes[:_MISTAKES_SHOWN])


def _mistake(decision: Decision) -> Line:
    return [
        (f"{decision.round:>2}/{decision.roll:<3}", "muted"),
        (f"{digits(decision.position.dice):<6}{in_brief(decision.played):<12}", "text"),
        (f"{in_brief(decision.best):<12}", "good"),
        (f"{cost_in_figures(decision.cost):>5}", "danger"),
    ]

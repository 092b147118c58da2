"""The ending: each player's choices and luck, beside perfect play."""

from collections.abc import Iterator

from arcade.engine.canvas import Line
from arcade.kit.text import pad, plural, width
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Decision, Review
from arcade.widgets.charts import columns

from .card_view import cards_side_by_side
from .coach import Account, Verdict, account_of, in_brief, in_full
from .options import Player
from .rules import ROUNDS, Move, Roll, Score, Yahtzee
from .scorecard import digits

_CHART_ROWS, _BAR_CELLS, _AXIS_CELLS = 3, 2, 6
_CHART_STEP = 10  # the scale starts and ends on a multiple of this


def review(record: Record[Yahtzee, Move]) -> Review:
    game = record.state
    accounts = {seat: account_of(game, seat) for seat in game.people_first}
    first = accounts[game.people_first[0]]
    headline = f"Choices cost {first.lost:.1f} points" if first.mistakes else "Perfect play"
    tallies = {seat: _tallies(account) for seat, account in accounts.items()}
    for leaver in game.leavers:
        tallies[leaver.seat] = _tallies(account_of(game.as_left_by(leaver), leaver.seat))
    return Review(
        lines=_lines(game, accounts),
        decisions=_decisions(record, accounts),
        headline=headline if game.is_solo and game.is_over else "",
        facts=[("Best choices", _best_choices(first))] if game.is_solo else [],
        tallies=tallies.get(game.people_first[0], {}),
        seat_tallies=tallies,
    )


def _tallies(account: Account) -> dict[str, float]:
    if not account.verdicts:
        return {}
    return {
        "lost": round(account.lost, 2),
        "luck": round(account.luck, 2),
        "choices": len(account.verdicts),
        "best choices": len(account.verdicts) - len(account.mistakes),
    }


def _best_choices(account: Account) -> str:
    return f"{len(account.verdicts) - len(account.mistakes)} of {len(account.verdicts)}"


def _decisions(record: Record[Yahtzee, Move], accounts: dict[int, Account]) -> list[Decision]:
    """The people's choices, in the order of play."""
    game = record.state
    # A choice made again after an undo has the same key, and so replaces the first.
    index_of = {
        (before.seat, before.round, len(before.throws)): index
        for index, (before, move) in enumerate(record.steps())
        if isinstance(move, Roll | Score)
    }
    people = [seat for seat in game.seats if game.players[seat] is Player.YOU]
    made = [(seat, verdict) for seat in people for verdict in accounts[seat].verdicts]
    return [
        verdict.decision._replace(
            played=in_full(verdict.played),
            best=in_full(verdict.best),
            at=index_of.get((seat, verdict.round, verdict.roll)),
        )
        for seat, verdict in sorted(made, key=lambda pair: pair[1].round)
    ]


def _lines(game: Yahtzee, accounts: dict[int, Account]) -> list[Line]:
    lines: list[Line] = [] if game.is_solo or not game.turns else [*_comparison(game, accounts), []]
    for seat, account in accounts.items():
        if not account.verdicts:
            continue
        if not game.is_solo:
            lines.append(_heading(game.name(seat)))
        lines += [*_sums(account), [], *_chart(account), [], *_mistakes(account), []]
    if lines and not game.is_solo:
        lines += [_heading("The cards"), *cards_side_by_side(game, REVIEW_WIDTH), []]
    return lines[:-1]


def _heading(text: str) -> Line:
    return [(f"{text} " + "─" * (REVIEW_WIDTH - width(text) - 1), "accent bold")]


def _comparison(game: Yahtzee, accounts: dict[int, Account]) -> Iterator[Line]:
    """Everyone's choices and luck, a line each."""
    yield [(f"{'Best moves':>25}{'Lost':>8}{'Luck':>8}", "muted")]
    for seat in game.standings:
        account = accounts[seat]
        luck = f"{account.luck:+.1f}".replace("-", "−")
        yield [
            (pad(game.name(seat), 15), "text bold"),
            (f"{_best_choices(account):>10}{account.lost:>8.1f}", "text"),
            (f"{luck:>8}", "good" if account.luck >= 0 else "danger"),
        ]


def _sums(account: Account) -> Iterator[Line]:
    lost, luck = account.lost, account.luck
    for label, figure, style in (
        ("Perfect play averages", f"{account.expected[0]:.1f}", "text"),
        ("Lost to choices", f"−{lost:.1f}" if lost else "0.0", "danger" if lost else "good"),
        ("Won by luck", f"+{luck:.1f}", "good")
        if luck >= 0
        else ("Lost to luck", f"−{-luck:.1f}", "danger"),
    ):
        yield [(label, "text"), (figure.rjust(REVIEW_WIDTH - len(label)), f"{style} bold")]


def _chart(account: Account) -> Iterator[Line]:
    """A bar for the start and for each turn. The scale is cut, so that changes show."""
    low = (int(min(account.expected)) - 1) // _CHART_STEP * _CHART_STEP
    high = (int(max(account.expected)) // _CHART_STEP + 1) * _CHART_STEP
    rows = columns([value - low for value in account.expected], _CHART_ROWS, high - low)
    marks = {0: high, _CHART_ROWS - 1: low}
    last = f" {account.expected[-1]:.0f}"
    last_row = next(y for y, row in enumerate(rows) if row[-1] != " ")
    yield [("Expected score, turn by turn", "gold bold")]
    for y, row in enumerate(rows):
        axis = f"{marks[y]} ┤" if y in marks else "│"
        bars = "".join(bar * _BAR_CELLS for bar in row)
        end = last if y == last_row else ""
        yield [(axis.rjust(_AXIS_CELLS), "muted"), (bars, "accent"), (end, "text bold")]
    turns = "".join(f"{turn:>{2 * _BAR_CELLS}}" for turn in range(1, ROUNDS + 1, 2))
    yield [(f"{'turn':<{_AXIS_CELLS}}{turns}", "muted")]


def _mistakes(account: Account) -> Iterator[Line]:
    if not account.mistakes:
        yield [("★ Every choice was the best there was.", "gold bold")]
        return
    heading = plural(len(account.mistakes), "mistake", "mistakes, dearest first")
    yield [(heading, "gold bold"), (" (turn/roll)", "muted")]
    yield [(f"{'When':<6}{'Dice':<6}{'Played':<12}{'Better':<12}{'Cost':>5}", "muted")]
    yield from map(_mistake, account.mistakes)


def _mistake(verdict: Verdict) -> Line:
    return [
        (f"{verdict.round:>2}/{verdict.roll:<3}", "muted"),
        (f"{digits(verdict.position.dice):<6}{in_brief(verdict.played):<12}", "text"),
        (f"{in_brief(verdict.best):<12}", "good"),
        (f"{cost_in_figures(verdict.cost):>5}", "danger"),
    ]


def cost_in_figures(cost: float) -> str:
    """Points given away, in at most five cells, and never rounded to nothing."""
    if cost < 0.01:
        return "<0.01"
    return f"{cost:.{2 if cost < 99.99 else 1}f}"

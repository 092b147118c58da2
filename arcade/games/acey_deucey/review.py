"""How the calls compare with the odds."""

from collections.abc import Sequence

from arcade.engine.canvas import Line, line_width
from arcade.engine.widgets.cards import written
from arcade.engine.widgets.chips import gain_style
from arcade.kit.chips import BETS, signed, standing
from arcade.kit.text import plural
from arcade.play.run import Outcome

from .odds import odds
from .rules import AceyDeucey, Round


def is_sound(played: Round) -> bool:
    """Whether the call went with the odds, however the card fell."""
    return played.call is not None and played.call.between == odds(played.spread).favour_between


def cost(played: Round, stakes: bool) -> float:
    """What a call against the odds gave up on average: wins, or chips. A pass forgoes the limit."""
    if not played.call or is_sound(played):
        return 0
    return abs(odds(played.spread).edge) * ((played.call.bet or BETS[-1]) if stakes else 1)


def outcome(game: AceyDeucey) -> Outcome:
    rounds, sound = len(game.called), sum(map(is_sound, game.called))
    lost = sum(cost(played, game.stakes) for played in game.called)
    facts = [
        ("Bets won" if game.stakes else "Right calls", f"{game.wins} of {game.calls}"),
        ("With the odds", f"{sound} of {rounds}"),
        ("Accuracy", f"{sound / rounds:.0%}" if rounds else "-"),
        ("Mistakes cost", f"{lost:,.1f} chips" if game.stakes else f"{lost:.2f} wins"),
    ]
    tallies = {"rounds": rounds, "sound": sound, "calls": game.calls, "wins": game.wins}
    if game.stakes:
        headline = f"{standing(game.chips)} after {plural(rounds, 'round')}"
    else:
        headline = f"{game.wins} of {plural(rounds, 'call')} right"
    return Outcome(game.score, headline, facts, tallies)


def review(game: AceyDeucey) -> Sequence[Line]:
    if not game.called:
        return ()
    heading = [(f"{'#':>2}  {'Cards':<6}{'Between':>7}  {'Call':<7}{'Third':<7}Result", "muted")]
    rows = [_row(number, played, game.stakes) for number, played in enumerate(game.called, 1)]
    if all(map(is_sound, game.called)):
        return [[("Every call went with the odds.", "good bold")], [], heading, *rows]
    return [[("!", "danger bold"), (" marks a call against the odds.", "text")], [], heading, *rows]


def _row(number: int, played: Round, stakes: bool) -> Line:
    assert played.call
    if stakes:
        call = str(played.call.bet or "pass")
        result = (signed(played.net), gain_style(played.net))
    else:
        call = "yes" if played.call.between else "no"
        result = ("right", "good") if played.is_right else ("wrong", "danger")
    return [
        (f"{number:>2}  ", "muted"),
        *_padded(written([played.low, played.high]), 9),
        (f"{odds(played.spread).chance:>4.0%}  ", "text"),
        (f"{call:<7}", "text") if is_sound(played) else (f"{call + ' !':<7}", "danger bold"),
        *_padded(written([played.third]), 7),
        result,
    ]


def _padded(line: Line, cells: int) -> Line:
    return [*line, (" " * (cells - line_width(line)), "text")]

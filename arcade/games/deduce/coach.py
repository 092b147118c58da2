"""What the coach says: its panel in play, and its verdict on a guess."""

from collections.abc import Sequence

from arcade.kit.letters import capitals
from arcade.kit.text import plural
from arcade.play.review import Decision
from arcade.widgets.coach_panel import THINKING, Choice, Note, Panel

from .rules import Deduce, Guess, Move, Spell
from .solver import Position, Rated, best_guesses, rate, skill

MOST_OFFERED = 5
GOOD_SKILL = 85  # Nobody finds the very best of thousands of words, so a near one is no mistake.


def question(game: Deduce) -> Position:
    return game.position


def offered(position: Position, advice: Sequence[Rated] | None) -> list[Rated]:
    """The few best guesses, without any that would tell nothing."""
    best = (advice or ())[:MOST_OFFERED]
    return [each for each in best if each.may_win or each.expected_left < len(position.left)]


def panel(position: Position, advice: Sequence[Rated] | None) -> Panel:
    if advice is None:
        return THINKING
    choices = [
        Choice(f"{key} {capitals(guess)}{' ★' * may_win}", f"{left:.1f}", Spell(guess))
        for key, (guess, left, may_win) in enumerate(offered(position, advice), 1)
    ]
    note = Note(f"{len(position.left):,} left; ★ may win", "muted")
    return Panel(choices, "words left after", [note])


def judge(game: Deduce, move: Move) -> Decision | None:
    if not isinstance(move, Guess):
        return None
    position = game.position
    played, best = rate(position, move.word), best_guesses(position)[0]
    points = skill(position, move.word)
    if played.lacks_only_a_chance(best):
        reason = "It could not be the word."
    else:
        reason = f"It leaves {played.expected_left:.1f}, the best {best.expected_left:.1f}."
    return Decision(
        f"Guess {len(game.clues) + 1}",
        f"{plural(len(position.left), 'word')} left",
        capitals(move.word),
        capitals(best.guess),
        0 if points >= GOOD_SKILL else 100 - points,
        reason=f"Skill {points}. {reason}",
    )

"""What the coach says: its panel in play, its verdict on a guess, and the review."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from arcade.engine.canvas import Line
from arcade.kit.letters import capitals
from arcade.kit.text import plural
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in
from arcade.widgets.coach_panel import THINKING, Choice, Note, Panel

from .clues import TRIES, Clue
from .looks import LOOKS, beads
from .rules import Deduce, Guess, Move, Spell
from .solver import Position, Rated, best_guesses, luck, played_by_coach, rate, skill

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


_HEADING = f"{'words left':>29}{'skill':>7}{'luck':>5}"


class Turn(NamedTuple):
    before: Position
    clue: Clue
    skill: int
    luck: int


def review(record: Record[Deduce, Move]) -> Review:
    game = record.state
    turns, start = [*_turns(game)], game.position._replace(clues=())
    lines: list[Line] = [[("The word was ", "muted"), (capitals(game.word), "text bold")]]
    if turns:
        lines += [[(_HEADING, "muted")], *(line for turn in turns for line in _lines(turn))]
    lines += [[], *_coach_lines([start, *played_by_coach(start, game.word)])]
    if not turns:
        return Review(lines)
    return Review(
        lines,
        decisions_in(record, judge),
        facts=[
            ("Skill", f"{mean(turn.skill for turn in turns):.0f} of 100"),
            ("Luck", f"{mean(turn.luck for turn in turns):.0f} of 100"),
        ],
        tallies={"skill": sum(turn.skill for turn in turns), "full skill": 100 * len(turns)},
        in_brief=f"{len(turns) if game.is_won else 'X'}/{TRIES}",
        grid=["".join(LOOKS[mark].sign for mark in clue.marks) for clue in game.clues],
    )


def _turns(game: Deduce) -> Iterator[Turn]:
    for number, clue in enumerate(game.clues):
        before = game.position._replace(clues=game.clues[:number])
        yield Turn(before, clue, skill(before, clue.guess), luck(before, clue))


def _narrowing(before: Position, clue: Clue) -> Line:
    """The guess, and the words left before and after it."""
    after = "✓" if clue.is_hit else f"{len(before.after(clue).left):,}"
    return [*beads(clue), (f"{len(before.left):>7,} → {after:<6}", "text")]


def _lines(turn: Turn) -> Iterator[Line]:
    before, clue, points, fortune = turn
    style = "good bold" if points >= GOOD_SKILL else "danger bold"
    yield [*_narrowing(before, clue), (f"{points:>5}", style), (f"{fortune:>5}", "text")]
    played, best = rate(before, clue.guess), best_guesses(before)[0]
    if points == 100:
        yield [(" ★ As good as the best", "muted")]
        return
    why = f" leaves {best.expected_left:,.1f}, yours {played.expected_left:,.1f}"
    if played.lacks_only_a_chance(best):
        why = ", which could have won"
    yield [(" Best: ", "muted"), (capitals(best.guess), "text"), (why, "muted")]


def _coach_lines(positions: Sequence[Position]) -> Iterator[Line]:
    clues = positions[-1].clues
    result = f"finds it in {len(clues)}" if clues[-1].is_hit else "misses it"
    yield [(f"The coach {result}", "accent bold")]
    yield from map(_narrowing, positions, clues)

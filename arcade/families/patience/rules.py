"""A game of patience: its moves, undo and redo, and the score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeAlias

from arcade.kit.cards import Card
from arcade.kit.errors import Refused
from arcade.kit.text import plural
from arcade.play.rules import Outcome

from .position import (
    HOMES,
    STOCK,
    Pile,
    Position,
    Step,
    automatic_steps,
    drawing,
    finishing_steps,
    is_automatic,
    placing,
)

POINTS_A_CARD, POINTS_FOR_A_WIN, BONUS, BONUS_LOST_A_MOVE = 10, 500, 1000, 2

Turn: TypeAlias = tuple[Step, ...]  # the player's step, and those that followed by themselves


@dataclass(frozen=True)
class Table:
    position: Position
    done: tuple[Turn, ...] = ()  # the turns that lead from the deal to the position
    undone: tuple[Turn, ...] = ()  # the next to redo is the first
    moves: int = 0  # undone ones too
    number: int = 0  # of a numbered deal

    @property
    def is_over(self) -> bool:
        return self.position.is_won

    def line(self) -> tuple[Position, ...]:
        """The deal, and the position after each turn that has not been undone."""
        positions = [self.position]
        for turn in reversed(self.done):
            positions.append(_before(positions[-1], turn))
        return tuple(reversed(positions))


@dataclass(frozen=True)
class Place:
    """Move a card, with those on it. With `auto`, safe cards then go home."""

    card: Card
    to: Pile
    auto: bool = True


@dataclass(frozen=True)
class Draw:
    """Draw from the stock, or turn the waste back. With `auto`, safe cards then go home."""

    auto: bool = True


@dataclass(frozen=True)
class Undo:
    turns: int = 1


@dataclass(frozen=True)
class Redo:
    """Make the last turn that was undone again."""


Play: TypeAlias = Place | Draw
Move: TypeAlias = Place | Draw | Undo | Redo


def apply(table: Table, move: Move) -> Table:
    match move:
        case Undo(turns):
            if not 0 < turns <= len(table.done):
                raise Refused("There is nothing to undo.")
            kept, taken = table.done[:-turns], table.done[-turns:]
            position = reduce(_before, reversed(taken), table.position)
            return replace(table, position=position, done=kept, undone=taken + table.undone)
        case Redo():
            if not table.undone:
                raise Refused("There is nothing to redo.")
            return _with_turn(table, table.undone[0], table.undone[1:])
        case _:
            return _with_turn(table, turn_for(table.position, move), ())


def turn_for(position: Position, play: Play) -> Turn:
    """All the steps that a play sets off. Raises Refused."""
    return tuple(_steps(position, play))


def _steps(position: Position, play: Play) -> Iterator[Step]:
    yield (step := first_step(position, play))
    position = position.after(step)
    if step[0] in HOMES:  # The card was fetched for a reason, and must not fly straight back.
        return
    for step in automatic_steps(position) if play.auto else ():
        yield step
        position = position.after(step)
    yield from finishing_steps(position)


def first_step(position: Position, play: Play) -> Step:
    return drawing(position) if isinstance(play, Draw) else placing(position, play.card, play.to)


def play_of(position: Position, turn: Turn) -> Play:
    """The play that began this turn."""
    source, target, count, _ = turn[0]
    return Draw() if STOCK in (source, target) else Place(position.piles[source][-count], target)


def after(position: Position, turn: Turn) -> Position:
    return reduce(Position.after, turn, position)


def _before(position: Position, turn: Turn) -> Position:
    return reduce(Position.before, reversed(turn), position)


def _with_turn(table: Table, turn: Turn, undone: tuple[Turn, ...]) -> Table:
    # A safe card goes home free by hand too, so that the option makes no difference to the score.
    moves = table.moves + (not is_automatic(table.position, turn[0]))
    position, done = after(table.position, turn), (*table.done, turn)
    return replace(table, position=position, done=done, undone=undone, moves=moves)


def bonus(table: Table) -> int:
    return max(BONUS - BONUS_LOST_A_MOVE * table.moves, 0)


def score(table: Table) -> int:
    for_winning = POINTS_FOR_A_WIN + bonus(table) if table.is_over else 0
    return POINTS_A_CARD * table.position.cards_home + for_winning


def outcome(table: Table) -> Outcome:
    home, won = table.position.cards_home, table.is_over
    facts = [("Cards home", f"{home} of 52"), ("Moves", f"{table.moves:,}")]
    turns = zip(table.line(), table.done, strict=False)
    kept = sum(not is_automatic(position, turn[0]) for position, turn in turns)
    tallies = {"won": int(won), "cards home": home, "moves": table.moves, "moves kept": kept}
    return Outcome(
        score(table),
        "You win" if won else f"{plural(home, 'card')} home",
        [("Deal", str(table.number)), *facts] if table.number else facts,
        tallies | {"moves to win": table.moves} if won else tallies,
        reached="won" if won else f"{home} home",
        always_kept=True,
        has_won=won,
        is_open_ended=True,
        deal=table.number,
    )


def summary(table: Table) -> str:
    return f"{table.position.cards_home} home, {plural(table.moves, 'move')}"

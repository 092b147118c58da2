"""One playing of a game, with no screen: what was asked for, and what has happened."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from arcade.kit.memory import Fact
from arcade.kit.text import as_clock
from arcade.play.options import Options
from arcade.play.record import Record
from arcade.play.rules import Move, Outcome, State


@dataclass
class Run:
    """What is stored about a game besides its record."""

    id: str
    game: str  # its name in the catalog
    options: dict[str, str]
    variant: str
    slot: str
    seed: int
    seed_chosen: bool = False
    daily: str = ""  # the date of a daily game
    practice: bool = False
    coached: bool = False
    coached_at: int | None = None  # how many moves there were by then; 0 if none was the player's
    advised: tuple[int, ...] = ()  # after how many moves advice was on view, each time
    graded_at: int = 0  # how many moves there were after the last graded choice
    moved: bool = False  # whether the player has made a move
    cursors: str = ""  # where they stood when the game was last left; see play/cursors.py
    seconds: float | None = None  # of play, in a game that is timed. They are no part of a state.
    # The fingerprint of the first state as it was first stored. No migration changes it.
    start: int = field(default=0, compare=False)

    @property
    def uses_memory(self) -> bool:
        return not (self.daily or self.seed_chosen or self.practice)


@dataclass
class Game(Generic[State, Move]):
    title: str
    options: Options
    run: Run
    record: Record[State, Move]
    is_replay: bool = False
    new_facts: list[Fact] = field(default_factory=list, init=False)  # not stored yet

    def add(self, move: Move) -> None:
        """Make a move. Raises Refused, and then changes nothing."""
        before, rules, run = self.record.state, self.record.rules, self.run
        self.record.add(move)
        if self.is_watched:
            return
        if rules.remember and run.uses_memory:
            self.new_facts.extend(rules.remember(before, move, self.record.state))
        if rules.grade and (grades := [*rules.grade(before, move, self.record.state)]):
            if max(run.advised, default=-1) < run.graded_at:
                self.new_facts.extend(grades)
            run.graded_at = len(self.record.moves)

    def take_facts(self) -> list[Fact]:
        facts, self.new_facts = self.new_facts, []
        return facts

    @property
    def subtitle(self) -> str:
        """What sets this game apart, in words: 'duel, 2 decks', 'daily 2027-01-01'."""
        words = ["replay" if self.is_replay else "", self.options.describe(self.run.slot)]
        return ", ".join(filter(None, words))

    @property
    def is_watched(self) -> bool:
        """Whether nobody plays it: it is a replay, or the computer plays alone."""
        return self.is_replay or self.options.is_demo

    @property
    def can_rank(self) -> bool:
        """Whether nothing so far keeps it from the top ten, if it is played to the end."""
        return not self.is_watched and self.outcome().mark in ("", "gave up")

    def summary(self) -> str:
        return self.record.rules.summary(self.record.state)

    def outcome(self) -> Outcome:
        """How it stands now, with the first reason, if there is one, why it would not rank."""
        outcome, run = self.record.rules.outcome(self.record.state), self.run
        reasons = {
            "practice": run.practice,
            outcome.mark: bool(outcome.mark),
            "coached": run.coached,
            "seed": run.seed_chosen,
            "gave up": outcome.can_fall and not self.record.state.is_over,
        }
        if run.seconds and self.record.state.is_over and not run.coached:
            outcome = outcome._replace(
                facts=[*outcome.facts, ("Time", as_clock(run.seconds))],
                tallies={**outcome.tallies, "seconds": int(run.seconds)},
            )
        return outcome._replace(mark=next((mark for mark, holds in reasons.items() if holds), ""))


AnyGame: TypeAlias = Game[Any, Any]

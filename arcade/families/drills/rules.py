"""The rules of a drill: twenty of a game's decisions, one after another, with nothing at stake."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias, TypeVar

from arcade.kit.cards import Cards
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.memory import Fact, Facts, Kind, Memory
from arcade.play.options import Options
from arcade.play.rules import Outcome, Rules

# For each topic its latest tries, oldest first, as in "..x.".
History: TypeAlias = Mapping[str, str]

TRIES_KEPT = 10
_RIGHT, _WRONG = ".", "x"


def _latest_tries(history: Facts, today: int) -> str:
    """A fact is whether the player got it right."""
    start = max((tries for _, tries in history if type(tries) is str), key=len, default="")
    marks = (_RIGHT if right else _WRONG for _, right in history if type(right) is bool)
    return (start + "".join(marks))[-TRIES_KEPT:]


TRIES = Kind("tries:", _latest_tries)


def error_rate(tries: str) -> float:
    return tries.count(_WRONG) / len(tries)


def need(tries: str) -> float:
    """How much a topic needs practice: 1 for a miss, halved by each try since."""
    return sum(0.5**age for age, mark in enumerate(reversed(tries)) if mark == _WRONG)


T = TypeVar("T")
AnyDrill = TypeVar("AnyDrill", bound="Drill")

QUESTIONS = 20
SCORES_KEPT = 18
# A topic that was just missed weighs this much, where all the close calls together weigh 1.
_WEIGHT_OF_A_MISS = 0.25


class Question(NamedTuple):
    topic: str
    cards: Cards
    right: tuple[str, ...]  # every reply that is as good as the best


@dataclass(frozen=True)
class Drill:
    """Each game has a subclass, which adds the rules of its table."""

    questions: tuple[Question, ...]
    series: str = ""  # the key in the player's memory for the scores of drills like this one
    earlier: tuple[int, ...] = ()  # those scores, oldest first
    at: int = 0  # the question on view
    draft: str = ""
    replies: tuple[str, ...] = ()

    @property
    def question(self) -> Question:
        return self.questions[self.at]

    @property
    def marks(self) -> list[bool]:
        """Whether each reply was right."""
        return [reply in q.right for q, reply in zip(self.questions, self.replies, strict=False)]

    @property
    def is_answered(self) -> bool:
        """Whether the question on view has had its reply. A wrong one stays, to be looked at."""
        return len(self.replies) > self.at

    @property
    def is_over(self) -> bool:
        return len(self.replies) == len(self.questions)


@dataclass(frozen=True)
class Draft:
    """Set up a reply without giving it."""

    text: str


@dataclass(frozen=True)
class Reply:
    text: str


@dataclass(frozen=True)
class Next:
    """Go on after a wrong reply."""


Move: TypeAlias = Draft | Reply | Next


def drawn(chance: Chance, pool: Sequence[tuple[T, str, float]], history: History) -> list[T]:
    """Different items for a drill, from items that each have a topic and a weight."""
    items, topics, closeness = (list(column) for column in zip(*pool, strict=True))
    whole, alike = sum(closeness), Counter(topics)
    weights = [
        close / whole + _WEIGHT_OF_A_MISS * need(history.get(topic, "")) / alike[topic]
        for topic, close in zip(topics, closeness, strict=True)
    ]
    picked = []
    for _ in range(QUESTIONS):
        ends = [*accumulate(round(weight * 10**9) for weight in weights)]
        index = bisect(ends, chance.below(ends[-1]))
        picked.append(items[index])
        weights[index] = 0
    return chance.shuffled(picked)


def apply(drill: AnyDrill, move: Move) -> AnyDrill:
    if drill.is_over:
        raise Refused("The drill is over.")
    match move, drill.is_answered:
        case Draft(text), False:
            return replace(drill, draft=text)
        case Reply(text), False:
            drill = replace(drill, replies=(*drill.replies, text))
            return apply(drill, Next()) if drill.marks[-1] and not drill.is_over else drill
        case Next(), True:
            return replace(drill, at=drill.at + 1, draft="")
        case _:
            raise Refused("Press Enter for the next." if drill.is_answered else "Answer first.")


def outcome(drill: Drill) -> Outcome:
    right = sum(drill.marks)
    facts = [("The drill before", f"{score} of {QUESTIONS}") for score in drill.earlier[-1:]]
    return Outcome(
        right, f"{right} of {len(drill.replies)} right", facts, has_won=right == QUESTIONS
    )


def summary(drill: Drill) -> str:
    return f"drill {drill.at + 1} of {QUESTIONS}, {sum(drill.marks)} right"


def _latest_scores(history: Facts, today: int) -> list[int]:
    start = max((scores for _, scores in history if type(scores) is list), key=len, default=[])
    scores = [*start, *(score for _, score in history)]
    return [score for score in scores if type(score) is int][-SCORES_KEPT:]


SCORES = Kind("scores:", _latest_scores)


def grade(before: Drill, move: Move, after: Drill) -> Iterator[Fact]:
    if isinstance(move, Reply):
        yield TRIES.fact(before.question.topic, after.marks[-1])


def remember(before: Drill, move: Move, after: Drill) -> Iterator[Fact]:
    if after.is_over:
        yield SCORES.fact(after.series.removeprefix(SCORES.prefix), sum(after.marks))


def drill_rules(
    kind: type[AnyDrill], deal: Callable[[Any, int, History], AnyDrill]
) -> Rules[AnyDrill, Move]:
    """The rules of a game's drill, which `deal` makes from its options, a seed and a history."""

    def start(options: Options, seed: int, memory: Memory) -> AnyDrill:
        earlier = memory.read(SCORES, options.variant).get(options.variant, ())
        drill = deal(options, seed, memory.read(TRIES))
        return replace(drill, series=SCORES.prefix + options.variant, earlier=tuple(earlier))

    return Rules(kind, Move, start, apply, outcome, summary, remember=remember, grade=grade)

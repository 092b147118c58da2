"""The coach: what each move is worth and why, and what a player's choices have cost so far."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from arcade.play.review import Decision, price
from arcade.widgets import coach_panel
from arcade.widgets.coach_panel import Note, Panel

from .computer import position_of
from .rules import ROLLS, Accept, Hold, Move, Roll, Score, Turn, Yahtzee
from .scorecard import FACE_OF, PAR_DICE, Box, Card, Dice, digits, fits, is_yahtzee
from .solver import Choice, Position, endings, expected_total, given_away, ranked

Question: TypeAlias = Position | Card
Advice: TypeAlias = dict[Choice, float]  # each move with its worth, best first


class Verdict(NamedTuple):
    """A choice that was made, beside the best one."""

    round: int
    roll: int
    position: Position
    played: Choice
    best: Choice
    cost: float
    luck: float  # by how much the roll before it raised the expected score

    @property
    def decision(self) -> Decision:
        return Decision(
            when=f"Turn {self.round}",
            position=f"{digits(self.position.dice)}, roll {self.roll}",
            played=in_brief(self.played),
            best=in_brief(self.best),
            cost=self.cost,
        )


@dataclass(frozen=True)
class Account:
    """The first expected score, less `lost`, plus `luck`, is the last."""

    expected: list[float]  # the final score to expect, at the start and after each turn
    verdicts: list[Verdict]

    @property
    def lost(self) -> float:
        return sum(verdict.cost for verdict in self.verdicts)

    @property
    def luck(self) -> float:
        return sum(verdict.luck for verdict in self.verdicts)

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        return sorted((d for d in self.verdicts if d.cost), key=lambda verdict: -verdict.cost)


def account_of(game: Yahtzee, seat: int) -> Account:
    """Over the turns that this seat has scored so far."""
    cards = game.histories[seat]
    verdicts = [
        verdict
        for done, turn in enumerate(game.turns_of(seat))
        for verdict in _verdicts(done + 1, cards[done], turn, game.rolls_own_dice(seat))
    ]
    return Account([expected_total(card) for card in cards], verdicts)


def _verdicts(round: int, card: Card, turn: Turn, is_real: bool) -> Iterator[Verdict]:
    expected = expected_total(card)
    for roll, throw in enumerate(turn.throws, 1):
        position = Position(card, throw.dice, _rolls_left(turn, roll, is_real))
        played: Choice = turn.box if roll == len(turn.throws) else throw.kept
        moves = ranked(position)
        best = next(iter(moves))
        luck = moves[best] - expected
        yield Verdict(round, roll, position, played, best, given_away(moves, played), luck)
        expected = moves[played]


def _rolls_left(turn: Turn, roll: int, is_real: bool) -> int:
    """A lone roll of real dice may be the last of three, so it is judged only on its box."""
    return 0 if is_real and len(turn.throws) == 1 else ROLLS - roll


def judge(game: Yahtzee, move: Move) -> Decision | None:
    """The verdict on rolling again or on scoring, with the reason for the best move."""
    is_real, roll = game.rolls_own_dice(game.seat), len(game.throws)
    if not (roll and isinstance(move, (Score, Accept if is_real else Roll))):
        return None
    position = position_of(game)
    played: Choice = game.throws[-1].kept
    if isinstance(move, Score):
        rolls_left = _rolls_left(Turn(game.throws, move.box), roll, is_real)
        position, played = position._replace(rolls_left=rolls_left), move.box
    moves = ranked(position)
    best, cost = next(iter(moves)), given_away(moves, played)
    decision = Verdict(game.round, roll, position, played, best, cost, luck=0).decision
    who = "" if game.is_solo else f"{game.name(game.seat)}: "
    return decision._replace(position=who + decision.position, reason=reason(position))


def question(game: Yahtzee) -> Question:
    """Between turns the coach tells what the last one cost. With undo, that is help too."""
    return position_of(game) if game.throws else game.card


def think(question: Question) -> Advice:
    return ranked(question) if isinstance(question, Position) else {}


def choices(game: Yahtzee, advice: Advice) -> list[coach_panel.Choice]:
    """The rows of a panel. A click on one makes its move."""

    def move(choice: Choice) -> Move:
        return Score(choice) if isinstance(choice, Box) else Hold(game.throws[-1].places_of(choice))

    return [
        coach_panel.Choice(in_full(choice), f"{worth:.2f}", move(choice))
        for choice, worth in advice.items()
    ]


def panel_in_turn(game: Yahtzee, advice: Advice, cursor: Box | None) -> Panel:
    """The best moves, and what the held dice and the box under the cursor give away."""
    costs = [
        _cost_note(in_full(choice), given_away(advice, choice))
        for choice in (game.throws[-1].kept, cursor)
        if choice is not None and choice in advice
    ]
    heading = [Note("Selected", "muted", "against best")] if costs else []
    best = next(iter(advice))
    goal = [] if isinstance(best, Box) else [Note(f"Go for {aim(position_of(game), best, 1)}")]
    return Panel(choices(game, advice), "expected score", goal + heading + costs)


def panel_between_turns(game: Yahtzee, seat: int) -> Panel:
    """How the game stands, and what the last turn's choices cost."""
    account = account_of(game, seat)
    notes = [Note("Expected score", "text bold", f"{account.expected[-1]:.2f}")]
    if not account.verdicts:
        return Panel(notes=[*notes, Note("Roll, and the best moves will be listed here.", "muted")])
    notes += [
        Note("Lost to choices", figure=f"{account.lost:.2f}"),
        Note("Luck", figure=f"{account.luck:+.2f}".replace("-", "−")),
        Note("Last turn", "muted", "against best"),
    ]
    for verdict in account.verdicts[-account.verdicts[-1].roll :]:
        played = f"{digits(verdict.position.dice)} {in_brief(verdict.played)}"
        notes.append(_cost_note(played, verdict.cost))
        if verdict.cost:
            notes.append(Note(f"best: {in_brief(verdict.best)}", "good"))
    return Panel(notes=notes)


def _cost_note(text: str, cost: float) -> Note:
    return Note(text, "danger", f"−{price(cost)}") if cost else Note(text, "good", "✓ best")


def in_full(choice: Choice) -> str:
    """'Keep 6 6 6' or 'I Full house', in at most 17 cells."""
    if isinstance(choice, Box):
        return f"{choice.letter} {choice.label}"
    return f"Keep {' '.join(digits(choice))}" if choice else "Roll all five"


def in_brief(choice: Choice) -> str:
    """'Keep 666' or 'Full house', in at most 11 cells."""
    if isinstance(choice, Box):
        return choice.short_label
    return f"Keep {digits(choice)}" if choice else "Roll all"


# Why a move is best, in words. Each is read off the solver's own figures.

_NUMBERS = {3: "three or more", 4: "four or more", 5: "five"}
_PATTERNS = {
    Box.THREE_OF_A_KIND: "three of a kind",
    Box.FOUR_OF_A_KIND: "four of a kind",
    Box.FULL_HOUSE: "a full house",
    Box.SMALL_STRAIGHT: "a small straight",
    Box.LARGE_STRAIGHT: "a large straight",
    Box.YAHTZEE: "a Yahtzee",
}


class Goal(NamedTuple):
    """What a box asks for, beyond the dice that are kept."""

    box: Box
    keep: Dice

    @property
    def _wanted(self) -> int:
        """For an upper box, how many of its face."""
        return max(self.keep.count(FACE_OF[self.box]) + 1, PAR_DICE)

    def is_met_by(self, dice: Dice) -> bool:
        if self.box in FACE_OF:
            return dice.count(FACE_OF[self.box]) >= self._wanted
        return fits(self.box, dice)

    @property
    def is_in_hand(self) -> bool:
        """Whether the kept dice meet it, whatever is rolled."""
        return self.box is Box.CHANCE or (len(self.keep) > 2 and self.is_met_by(self.keep))

    @property
    def words(self) -> str:
        if self.box in FACE_OF:
            return f"{_NUMBERS[self._wanted]} {FACE_OF[self.box]}s"
        return _PATTERNS[self.box]


def goals(position: Position, keep: Dice) -> dict[Goal, float]:
    """What a keep can lead to, each with the chance that a perfectly played turn ends with it.

    The goal that brings the most points, on average, comes first.
    """
    card, ends = position.card, endings(position, keep)
    points: dict[Goal, float] = defaultdict(float)
    for dice, (box, chance) in ends.items():
        goal = Goal(Box.YAHTZEE if is_yahtzee(dice) and _pays_five(card) else box, keep)
        if goal.is_met_by(dice) and not goal.is_in_hand:
            points[goal] += chance * (card.offers(dice)[box] + card.bonus_for(dice))
    return {
        goal: sum(end.chance for dice, end in ends.items() if goal.is_met_by(dice))
        for goal in sorted(points, key=lambda goal: -points[goal])
    }


def _pays_five(card: Card) -> bool:
    return Box.YAHTZEE in card.open_boxes or card.earns_bonuses


@lru_cache(maxsize=16)
def aim(position: Position, keep: Dice, most: int = 2) -> str:
    """'a large straight (55.6%)', or the likeliest box if there is only a total to raise."""
    if chances := [*goals(position, keep).items()][:most]:
        return " or ".join(f"{goal.words} ({percent(chance)})" for goal, chance in chances)
    boxes: dict[Box, float] = defaultdict(float)
    for box, chance in endings(position, keep).values():
        boxes[box] += chance
    box = max(boxes, key=boxes.__getitem__)
    return f"points in {box.label} ({percent(boxes[box])})"


def percent(chance: float) -> str:
    """Never rounded to nothing."""
    return f"{chance:.{1 if chance >= 0.001 else 2}%}".replace(".0%", "%")


def reason(position: Position) -> str:
    """Why the best move is best."""
    best = next(iter(ranked(position)))
    if isinstance(best, Box):
        return _why_score(position, best)
    doing = f"Keeping {' '.join(map(str, best))}" if best else "Rolling all five"
    return f"{doing} goes for {aim(position, best)}."


def _why_score(position: Position, box: Box) -> str:
    """It is set against the box that pays more now, or else against rolling on."""
    moves, offers = ranked(position), position.card.offers(position.dice)
    richest = max(offers, key=offers.__getitem__)
    keep = next((move for move in moves if not isinstance(move, Box)), None)
    if offers[richest] > offers[box]:
        gap = _gap(given_away(moves, richest))
        return f"{richest.label} pays {offers[richest]} now, but the game then ends {gap}."
    if keep is not None:
        gap = _gap(given_away(moves, keep))
        return f"Take the {offers[box]}: if you roll on, the game ends {gap}."
    if len(offers) == 1:
        return "No other box can take these dice."
    if tied := [other for other in offers if other != box and offers[other] == offers[box]]:
        other = max(tied, key=moves.__getitem__)
        gap = _gap(given_away(moves, other))
        return f"{other.label} also pays {offers[box]}, and the game then ends {gap}."
    return f"No other box pays as much as these {offers[box]}."


def _gap(points: float) -> str:
    return f"{price(points)} lower on average" if points else "no higher on average"

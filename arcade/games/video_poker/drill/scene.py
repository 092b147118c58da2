"""The video poker drill on the screen, and the verdict on each hold."""

from collections.abc import Iterator, Sequence
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.families.drills.rules import Draft, History, Move, Reply
from arcade.families.drills.scene import HELP, DrillScene, with_progress
from arcade.families.drills.sheet import Sheet
from arcade.kit.cards import Cards
from arcade.kit.codec import decode
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of
from arcade.widgets.coach_panel import THINKING, Panel

from .. import coach, view
from ..coach import tallies_of, verdict
from ..list_sheet import ListSheet, weak_spots
from ..odds import Worth, ranked_holds
from ..scene import HoldPicker
from .rules import RULES, PokerDrill


def review(record: Record[PokerDrill, Move]) -> Review:
    decisions = decisions_in(record, judge)
    tallies = tallies_of(decisions) | {"hands": len(decisions)}
    return with_progress(review_of(decisions, "coins", tallies), record.state)


def judge(drill: PokerDrill, move: Move) -> Decision | None:
    if not isinstance(move, Reply):
        return None
    return verdict(drill.at + 1, drill.question.cards, tuple(move.text.split()), drill.pay_table)


_HELP = f"""
Twenty hands of Jacks or Better, with no draw. Hold the cards that you would keep, and press Enter.
Costs are for a bet of five coins.
{HELP}"""


class PokerDrillScene(DrillScene[PokerDrill]):
    help = _HELP
    task = "Which cards would you hold?"
    sheet_name = "list"
    coach: Coach[PokerDrill, Cards, tuple[Worth, ...]]

    def __init__(self, game: Game[PokerDrill, Move], host: Host) -> None:
        super().__init__(game, host)
        self.coach = Coach(
            lambda drill: drill.question.cards,
            lambda cards: ranked_holds(cards, self.state.pay_table),
            judge=judge,
            unit="coins",
        )
        self._picker = HoldPicker(lambda held: self.play(_draft(held)))

    @property
    def selection(self) -> Sequence[Any]:
        return [self._picker.cursor]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        self._picker.cursor = decode(int, saved[0])

    def coach_panel(self) -> Panel:
        drill = self.state
        if not self.coach.advice:
            return THINKING
        return coach.ranking(drill.question.cards, drill.held, drill.pay_table, _draft)

    def sheet(self, history: History) -> Sheet:
        return ListSheet(self.state.pay_table, history, self.state.question.cards)

    def reply_keys(self) -> Iterator[Binding]:
        yield from self._picker.bindings(self.state.question.cards, self.state.held)
        yield Binding("enter", Reply(self.state.draft), "answer")

    def draw_question(self, felt: Canvas) -> None:
        drill, cards = self.state, self.state.question.cards
        cursor = None if drill.is_answered else self._picker.cursor
        view.draw_question(felt, drill.pay_table, cards, drill.held, cursor)
        if drill.is_answered and not drill.marks[-1]:
            view.draw_best_hold(felt, cards, drill.question.right[0].split())


def _draft(held: Cards) -> Draft:
    return Draft(" ".join(held))


CODE = Code(RULES, PokerDrillScene, review, weak_spots=weak_spots)

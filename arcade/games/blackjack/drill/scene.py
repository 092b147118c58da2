"""Blackjack's drill on the screen, and the verdict on each reply."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.families.drills.rules import History, Move, Reply
from arcade.families.drills.scene import HELP, DrillScene, with_progress
from arcade.families.drills.sheet import Sheet
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of
from arcade.widgets.chips import draw_buttons
from arcade.widgets.coach_panel import THINKING, Panel

from .. import coach, view
from ..chart import LETTERS, cell_of
from ..chart_sheet import ChartSheet, weak_spots
from ..coach import tallies_of, verdict
from ..hands import Action, Situation
from ..odds import Advice, advise
from ..rules import Turn
from .rules import RULES, BlackjackDrill

BET = 100  # that costs are given for


def review(record: Record[BlackjackDrill, Move]) -> Review:
    decisions = decisions_in(record, judge)
    return with_progress(review_of(decisions, "chips", tallies_of(decisions)), record.state)


def judge(drill: BlackjackDrill, move: Move) -> Decision | None:
    if not isinstance(move, Reply):
        return None
    return verdict(Turn(drill.at + 1, BET, drill.situation, Action(move.text)))


_HELP = f"""
Twenty hands, and only the first decision of each. The dealer has peeked, and has no blackjack.
Costs are for a bet of {BET}.
{HELP}"""


class BlackjackDrillScene(DrillScene[BlackjackDrill]):
    help = _HELP
    task = "What is the best move?"
    coach: Coach[BlackjackDrill, Situation, Advice]

    def __init__(self, game: Game[BlackjackDrill, Move], host: Host) -> None:
        super().__init__(game, host)
        self.coach = Coach(
            lambda drill: drill.situation, advise, eager=True, judge=judge, unit="chips"
        )

    def coach_panel(self) -> Panel:
        advice = self.coach.advice
        return coach.ranking(self.state.situation, advice) if advice else THINKING

    def sheet(self, history: History) -> Sheet:
        return ChartSheet(self.state.house, history, cell_of(self.state.situation))

    def reply_keys(self) -> Iterator[Binding]:
        allowed = self.state.situation.actions
        for action in sorted(LETTERS, key=lambda action: action is not Action.HIT):
            key = LETTERS[action].lower()
            yield Binding(key, Reply(action.value), action, when=action in allowed)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.centre(0, f" {self.state.house.in_words()} ", "gold on felt")

    def draw_question(self, felt: Canvas) -> None:
        view.draw_opening(felt, self.state.question.cards)
        if not (self.state.is_over or self.game.is_replay):
            draw_buttons(felt, felt.height - 1, self.table_keys())


CODE = Code(RULES, BlackjackDrillScene, review, weak_spots=weak_spots)

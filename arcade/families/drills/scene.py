"""What the screens of all drills share: the verdict, the marks, and the scores of earlier ones."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from arcade.engine.canvas import Area, Canvas, Line
from arcade.engine.keys import Binding
from arcade.kit.text import wrap
from arcade.play.coach import Coach
from arcade.play.review import Review
from arcade.widgets.cards import draw_table
from arcade.widgets.charts import columns
from arcade.widgets.coach_panel import Note, Panel

from .rules import QUESTIONS, SCORES_KEPT, AnyDrill, Drill, Move, Next, Reply
from .sheet import SheetScene

HELP = """
# The drill
Each right answer is a point, and brings the next hand at once. After a wrong one the hand stays,
with the better move and the reason, until you press Enter.

The hands lean toward close calls, and toward what you have lately got wrong, here or at the
table. Drills have a top ten of their own. Looking at the coach's figures or the chart during one
keeps it from ranking.
"""

_FIRST_TIME = (
    "Twenty close calls. What you get wrong comes back in later drills, and your scores will "
    "show here."
)
_SIDE_WIDTH = 26
_MARKS = {True: ("✓ ", "good bold"), False: ("✗ ", "danger bold"), None: ("· ", "muted")}


class DrillScene(SheetScene[AnyDrill, Move]):
    """A subclass gives `coach` a judge of replies, and has `reply_keys` and `draw_question`."""

    coach: Coach[AnyDrill, Any, Any]
    task = ""  # what the line under the table asks for

    def reply_keys(self) -> Iterator[Binding]:
        raise NotImplementedError

    def draw_question(self, felt: Canvas) -> None:
        raise NotImplementedError

    def opened(self) -> None:
        self.coach.can_correct = False  # A drill has its own corrections, which are no help.
        super().opened()
        if self.state.is_answered:
            self.coach.judge(self.state, Reply(self.state.replies[-1]))

    def moved(self, before: AnyDrill, move: Move) -> None:
        if isinstance(move, Reply | Next):
            self.coach.judge(before, move)
            self.stage.ignore_held_key()

    def panel_on_view(self) -> Panel | None:
        panel = super().panel_on_view()
        if panel and not (self.coach.shown or self.state.is_answered):
            return panel._replace(notes=[Note("The hand before", "accent bold"), *panel.notes])
        return panel

    def table_keys(self) -> Iterator[Binding]:
        answered = self.state.is_answered
        yield from (key._replace(when=key.when and not answered) for key in self.reply_keys())
        yield Binding("enter space", Next(), "next", when=answered, help="next hand")

    def figures(self) -> dict[str, str]:
        return {"Hand": f"{self.state.at + 1} of {QUESTIONS}", "Right": str(sum(self.state.marks))}

    def prompt(self) -> str:
        drill = self.state
        if drill.is_over:
            return "That was the last. Enter shows the results."
        if drill.is_answered:
            return "Not the best. Enter brings the next hand."
        return f"✓ Right. {self.task}" if drill.marks[-1:] == [True] else self.task

    def draw(self, canvas: Canvas) -> None:
        question, side = draw_table(canvas).columns(None, _SIDE_WIDTH, gap=1)
        self.coach_area = Area(78 - _SIDE_WIDTH, 1, 78, canvas.height - 1)
        question.focus(question.width // 2, question.height // 2)
        self.draw_question(question)
        marks = [*self.state.marks, *[None] * QUESTIONS][:QUESTIONS]
        row = canvas.part(
            (question.width - 2 * QUESTIONS) // 2 + 2, canvas.height - 1, 2 * QUESTIONS + 1, 1
        ).filled("felt")
        row.line(1, 0, [_MARKS[mark] for mark in marks])
        lines = [*_progress(self.state.earlier, height=8, bar=1)] or [
            [(text, "muted")] for text in wrap(_FIRST_TIME, side.width - 4)
        ]
        inside = side.rows(len(lines) + 4)[0].filled("panel").box("Your drills")
        for y, line in enumerate(lines, 1):
            inside.line(0, y, line)


def _progress(scores: Sequence[int], height: int, bar: int) -> Iterator[Line]:
    """A bar for each score, `bar` cells wide, and the averages."""
    if not scores:
        return
    for y, row in enumerate(columns(scores, height, QUESTIONS)):
        axis = {0: f"{QUESTIONS} ┤", height - 1: "0 ┤"}.get(y, "│")
        yield [(axis.rjust(4), "muted"), ("".join(cell * bar for cell in row), "accent")]
    yield [("Latest ", "muted"), (" ".join(map(str, scores[-5:])), "text bold")]
    if len(scores) > 5:
        yield [("Before those ", "muted"), (f"{fmean(scores[:-5]):.1f}", "text")]


def with_progress(review: Review, drill: Drill) -> Review:
    """A drill's review, with its score after the earlier ones."""
    if not (drill.earlier and drill.is_over):
        return review._replace(facts=())
    scores = [*drill.earlier, sum(drill.marks)][-SCORES_KEPT:]
    lines = [[("Your drills, oldest first", "text bold")], *_progress(scores, height=3, bar=2), []]
    return review._replace(lines=[*lines, *review.lines], facts=())

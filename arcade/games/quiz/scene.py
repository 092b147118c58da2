"""The quiz on the screen: what each key does."""

from collections.abc import Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.widgets.picker import Picker
from arcade.engine.widgets.text_field import TextField
from arcade.kit.text import shorten
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import results, rules, view
from .about import layout_of
from .dealer import deal
from .deck import Deck, Pair, built_in
from .rules import Action, Answer, Move, Quiz, Verdict

_TYPING_CELLS = 400


def _deck(options: Options) -> Deck:
    if not options["file"]:
        return built_in(options["topic"])
    from .reading import reader, report

    reading = reader.read_file(options["file"], layout_of(options))
    return Deck("", [Pair(*item) for item in reading.pairs.items()], briefing=report.brief(reading))


class QuizScene(GameScene[Quiz, Move]):
    state_type = Quiz
    reserved = "rs"
    linger = 2.0
    help = f"""
Answer each question for {rules.FULL_POINTS} points. A wrong try or a hint costs {rules.COST}, down
to {rules.LEAST_POINTS}. Tab gives the first letter, then more.

Enter on an empty answer skips the question and shows it. It comes round once more at the end,
for {rules.SECOND_ROUND_POINTS} points.

# What counts
Case, accents, punctuation and spacing do not matter. Of a list of meanings, one is enough. A
small slip counts too, but never in a number or a short word, and never if it spells another
question's answer.

# Multiple choice
Press a number, or use the arrows and Enter. Tab takes a wrong choice away, and S skips.

# Your own quiz
Name a file in the options, or run

  arcade quiz FILE

with a question and its answer on each line: typed, from a spreadsheet or from Anki. Add --check
to see how it is read. If your answer was as good as the one shown, R says "I was right".
"""

    @classmethod
    def start(cls, options: Options, seed: int) -> Quiz:
        deck = _deck(options)
        if options["reverse"] == "on":
            deck = deck.reversed()
        return deal(deck, seed, int(options["count"]), choices=options["choices"] == "on")

    def setup(self) -> None:
        quiz = self.state
        self._asking = quiz.turn.verdict is Verdict.OPEN
        self.field = TextField(_TYPING_CELLS) if self._asking and not quiz.card.choices else None
        self._picker = Picker(len(quiz.card.choices), self._choose)
        self._question, self._answer = view.question_page(quiz), view.answer_page(quiz)

    def opened(self) -> None:
        super().opened()
        # The title says what "world topic" would, and better.
        others = [part for part in self.subtitle.split(", ") if not part.endswith(" topic")]
        self.subtitle = ", ".join(filter(None, [self.state.title, *others]))

    def apply(self, move: Move) -> Quiz:
        return rules.apply(self.state, move)

    def moved(self, before: Quiz, move: Move) -> None:
        turn = self.state.turns[len(before.turns) - 1]
        if move is not Action.HINT:
            self.setup()
        if turn.verdict is Verdict.OPEN and before.card.choices:
            left = [choice not in turn.ruled_out for choice in before.card.choices]
            self._picker.go(left.index(True))
        if turn.verdict is Verdict.NEAR:
            self.say(f'Near enough. It is spelled "{results.spelled(before.card)}".')
        elif turn.is_won:
            self.say(f"Right! {turn.worth} points.", "good bold")
        elif isinstance(move, Answer) and turn.verdict is Verdict.OPEN:
            rival = rules.is_rival(before.card, move.text)
            why = f"{shorten(move.text, 20)} answers another question." if rival else "Not that."
            self.refuse(f"{why} Try again for {turn.worth} points.")

    def outcome(self) -> Outcome:
        return results.outcome(self.state)

    def review(self) -> Sequence[Line]:
        return results.review(self.state)

    def summary(self) -> str:
        quiz = self.state
        place = "last round" if quiz.turn.again else f"{len(quiz.turns)} of {len(quiz.cards)}"
        return f"{place}, {quiz.score:,} points"

    def bindings(self) -> Iterator[Binding]:
        if not self._asking:
            yield Binding("enter space", self.does(Action.NEXT), "next")
            if self.state.can_claim:
                yield Binding("r", self.does(Action.CLAIM), "I was right")
            yield from self._answer.bindings()
        elif self.field:
            typed = self.field.text.strip()
            move = Answer(typed) if typed else Action.SKIP
            yield Binding("enter", self.does(move), "answer" if typed else "skip")
            yield Binding("tab", self.does(Action.HINT), "hint")
            yield from self._question.bindings()
        else:
            yield from self._choice_bindings()

    def _choice_bindings(self) -> Iterator[Binding]:
        paging = [binding for binding in self._question.bindings() if not binding.label]
        for index in range(self._picker.count):
            yield Binding(str(index + 1), partial(self._choose, index), "answer")
        yield from (binding._replace(label="scroll") for binding in paging)
        for binding in self._picker.bindings("pick"):
            yield binding._replace(label="") if paging else binding  # The footer has no more room.
        yield Binding("s", self.does(Action.SKIP), "skip")
        yield Binding("tab", self.does(Action.HINT), "hint")

    def _choose(self, index: int) -> None:
        self.play(Answer(self.state.card.choices[index]))

    def figures(self) -> dict[str, str]:
        return {"Score": f"{self.state.score:,}"}

    def prompt(self) -> str:
        quiz = self.state
        if quiz.is_over:
            return ""
        if quiz.can_claim:
            return "Did you have it, or something as good? Then press R."
        if not self._asking:
            return (
                "One to look up later." if quiz.turn.again else "It comes round again at the end."
            )
        if quiz.card.choices:
            crowded_out = view.choice_rows(quiz) > 1 and len(quiz.turns) == 1
            return (crowded_out and quiz.briefing) or "Which is it?"
        return "Type the answer. Enter alone skips the question and shows it."

    def draw(self, canvas: Canvas) -> None:
        quiz, column = self.state, canvas.part(view.LEFT, 0, view.WIDTH, canvas.height)
        view.draw_progress(column, quiz)
        view.draw_question(column.part(0, 1, view.WIDTH, 10), quiz, self._question)
        below = column.part(0, 12, view.WIDTH, 8)
        if not self._asking:
            view.draw_answer(below, quiz, self._answer)
        elif self.field:
            view.draw_typing(below, quiz, self.field)
            view.draw_history(below.part(0, 4, view.WIDTH, 3), quiz)
        else:
            view.draw_choices(below, quiz, self._picker)
            if view.choice_rows(quiz) == 1:
                view.draw_history(below.part(0, 5, view.WIDTH, 2), quiz)


SCENE = QuizScene

"""Hangman: keys in, picture out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.widgets.text_field import TextField
from arcade.kit.text import pad, plural, wrap
from arcade.kit.word_letters import LONGEST_WORD, capitals, keys_of
from arcade.play.game_scene import REVIEW_WIDTH, GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome
from arcade.play.word_options import word_pool

from . import rules, view
from .rules import Hangman, Move, Round

_SHORTEST_BUILT_IN = 5  # Shorter words are down to luck: _ILL has a dozen answers.


class HangmanScene(GameScene[Hangman, Move]):
    state_type = Hangman
    help = f"""
Find each of five words before you run out of steps. Type a letter, or click it. If it is in the
word, it shows wherever it stands. If not, you lose a step and the picture grows.

When you know the word, press Enter and type it whole. A wrong word costs a step. A letter that you
have tried costs nothing, and a plain letter finds its accented forms too.

# Points
  A word found                         {rules.FOR_THE_WORD:+}
  Each step to spare                   {rules.FOR_A_SPARE_STEP:+}
  Typed whole: each hidden letter
    but the last                       {rules.FOR_A_LETTER_SKIPPED:+}
  Each letter that Tab reveals         {-rules.HINT_COST:+}
"""

    @classmethod
    def start(cls, options: Options, seed: int) -> Hangman:
        words, note = word_pool(options, _SHORTEST_BUILT_IN)
        return replace(rules.start(words, int(options["steps"]), seed), note=note)

    def setup(self) -> None:
        if self.state.note and not self.run.moved:
            self.say(self.state.note)

    def apply(self, move: Move) -> Hangman:
        return rules.apply(self.state, move)

    def bindings(self) -> Iterator[Binding]:
        if self.state.round.is_over:
            yield Binding("enter space", self.does(Move("next")), "next word")
            return
        for letter in self.state.alphabet:
            yield Binding(letter, self.does(Move("letter", letter)), "guess")
        yield Binding("enter", self._open_field, "whole word")
        yield Binding("tab", self.does(Move("hint")), f"hint (-{rules.HINT_COST})")

    def keymap(self) -> Iterator[Binding]:
        if not self.field:
            yield from super().keymap()
            return
        yield Binding("enter", self._guess_word, "guess")
        yield Binding("esc", self._close_field, "back to letters")
        yield self.help_binding()

    def typed(self, character: str) -> None:
        if not (self.state.is_over or character.isspace()):
            self.play(Move("letter", character))

    def _open_field(self) -> None:
        self.field = TextField(LONGEST_WORD + 4)

    def _close_field(self) -> None:
        self.field = None

    def _guess_word(self) -> None:
        assert self.field
        if typed := self.field.text.strip():
            self.play(Move("word", typed))
        else:
            self._close_field()

    def moved(self, before: Hangman, move: Move) -> None:
        self._close_field()
        round = self.state.round
        if move.kind == "next" or round.is_over:
            return
        if move.kind == "hint":
            self.say(f"The hint is {capitals(round.hinted[-1])}.")
        elif move.kind == "word":
            self.say(f"It is not {capitals(round.wrong_words[-1])}.", "danger")
        elif count := keys_of(round.word).count(round.guessed[-1]):
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            self.say(f"{capitals(round.guessed[-1])} is there {times}.", "good")
        else:
            self.say(f"There is no {capitals(round.guessed[-1])}.", "danger")

    def animation(self, before: Hangman, move: Move) -> float:
        return 0.4 if move.kind == "word" and self.state.round.named else 0.0

    def prompt(self) -> str:
        if self.field:
            return "A wrong word costs a step."
        if self.state.round.is_over:
            return "" if self.state.is_over else "Enter brings the next word."
        length = len(keys_of(self.state.round.word))
        return f"{length} letters. Type one to guess it."

    def figures(self) -> dict[str, str]:
        game = self.state
        return {"Word": f"{game.at + 1} of {len(game.rounds)}", "Score": f"{game.score:,}"}

    def draw(self, canvas: Canvas) -> None:
        game, round = self.state, self.state.round
        view.draw_picture(canvas.part(1, 0, 34, 14), round, self.run.options["picture"])
        view.draw_alphabet(canvas.part(36, 0, 43, 7), game, clickable=not round.is_over)
        view.draw_tally(canvas.part(36, 7, 43, 7), game)
        view.draw_word(canvas.part(1, 15, 78, 3), round, self._blanks())
        below = canvas.part(0, 19, canvas.width, 1)
        if self.field:
            self.field.draw(below, below.put(20, 0, "The word is ", "accent bold"), 0, 29)
        elif round.is_won:
            below.centre(0, f"Found, for {round.points} points.", "good bold")
        elif round.is_over:
            below.centre(0, f"The word was {capitals(round.word)}.", "danger bold")
        else:
            view.draw_stakes(below, round)

    def _blanks(self) -> list[str]:
        """The letters not shown yet. Those of a word typed whole turn up one after another."""
        round = self.state.round
        if not round.named:
            return round.hidden
        in_order = sorted(round.hidden, key=keys_of(round.word).index)
        return in_order[int(len(in_order) * self.motion.progress) :] if self.motion else []

    def summary(self) -> str:
        game = self.state
        return f"word {game.at + 1} of {len(game.rounds)}, {plural(game.score, 'point')}"

    def outcome(self) -> Outcome:
        game, rounds = self.state, self.state.rounds
        guesses = sum(len(r.guessed) + len(r.wrong_words) + r.named for r in rounds)
        misses = sum(round.misses for round in rounds)
        hints = sum(len(round.hinted) for round in rounds)
        best = max(round.points for round in rounds)
        return Outcome(
            game.score,
            f"{game.found} of {plural(len(rounds), 'word')} found",
            [
                ("Right guesses", str(guesses - misses)),
                ("Wrong guesses", str(misses)),
                ("Hints", str(hints)),
                ("Best word", plural(best, "point")),
            ],
            {
                "words": len(game.finished),
                "found": game.found,
                "guesses": guesses,
                "hits": guesses - misses,
                "hints": hints,
                "best word": best,
                **{f"missed:{round.word}": 1 for round in game.finished if not round.is_won},
            },
        )

    def review(self) -> Sequence[Line]:
        played = self.state.rounds[: self.state.at + 1]
        return [line for round in played for line in _review_of(round)][:-1]


def _review_of(round: Round) -> Iterator[Line]:
    mark = ("✓ ", "good bold") if round.is_won else ("✗ ", "danger bold")
    word = pad(capitals(round.word), REVIEW_WIDTH - 6)
    yield [mark, (word, "text bold"), (f"{round.points:>4}", "gold" if round.is_won else "muted")]
    wrong = capitals(" ".join([*round.wrong_letters, *round.wrong_words]))
    notes = [f"Wrong: {wrong}." if wrong else "No wrong guess."]
    if round.hinted:
        notes.append(f"Given {capitals(' '.join(round.hinted))}.")
    for text in wrap(" ".join(notes), REVIEW_WIDTH - 2):
        yield [(f"  {text}", "muted")]
    yield []


SCENE = HangmanScene

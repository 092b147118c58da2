"""Deduce's keys and messages."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Area, Canvas, Size
from arcade.engine.keys import Binding
from arcade.kit.letters import key_of
from arcade.kit.text import plural
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, GameScene, Host
from arcade.widgets.coach_panel import Note, Panel

from . import coach, rules, view
from .clues import TRIES
from .coach import review
from .options import DeduceOptions
from .rules import RULES, Deduce, Guess, Move, Spell
from .solver import Position, Rated, best_guesses

_HELP = f"""
Find a word of five letters in six guesses. Type a word and press Enter; its letters are marked:

  [ A ]  in place
  ‹ A ›  in the word, but elsewhere
    A    not in it, or not so often

The word is a common one, and no plural or past tense. Under each of its places stand the letters
that cannot be there. A guess that is not in the dictionary, or was tried before, costs nothing.

# Hard
Each guess must agree with all the clues so far.

# Points
{rules.FOR_THE_WORD} for the word, and {rules.FOR_A_SPARE_GUESS} for each guess to spare.

# The coach
Tab shows the guesses that leave the fewest words, and a digit types one. It sees only your clues.
After the game it rates each guess: skill is how well you chose, and luck how the marks fell.
"""

_TURNING_SECONDS, _REPLAY_TYPING_SECONDS = 0.6, 0.15


class DeduceScene(GameScene[Deduce, Move]):
    help = _HELP
    spells = True
    large_table = Size(110, 34)
    coach: Coach[Deduce, Position, list[Rated]]
    coach_area = Area(52, 11, 79, 20)

    def __init__(self, game: Game[Deduce, Move], host: Host) -> None:
        super().__init__(game, host)
        # The last verdict stays while the next word is typed.
        self.coach = Coach(
            coach.question,
            best_guesses,
            eager=True,
            judge=coach.judge,
            judges=lambda move: isinstance(move, Guess),
        )

    def opened(self) -> None:
        super().opened()
        if self.state.own_words and not (self.game.run.moved or self.message):
            self.say(f"Your list has {plural(len(self.state.own_words), 'word')} of five letters.")

    def coach_panel(self) -> Panel:
        if self.state.is_over:
            return Panel(notes=[Note("The review comes next.", "muted")])
        return coach.panel(self.state.position, self.coach.advice)

    def bindings(self) -> Iterator[Binding]:
        typed = self.state.typed
        for letter in self.state.alphabet:
            yield Binding(letter, partial(self.typed, letter), "type")
        yield Binding("backspace", Spell(typed[:-1]), "undo", when=bool(typed))
        yield Binding("delete ctrl-u ctrl-w", Spell(""), when=bool(typed), help="clear")
        yield Binding("enter", self._guess, "guess", when=bool(typed))
        offered = coach.offered(self.state.position, self.coach.advice) if self.coach.shown else []
        for index in range(coach.MOST_OFFERED):
            take = Spell(offered[index].guess if index < len(offered) else "")
            yield Binding(str(index + 1), take, "take", when=bool(take.letters), help="take advice")

    def _guess(self) -> None:
        self.play(rules.guess(self.state, self.state.typed))

    def typed(self, character: str) -> None:
        if not (self.state.is_over or character.isspace()):
            self.play(Spell(self.state.typed + key_of(character)))

    def animation(self, before: Deduce, move: Move) -> float:
        return _TURNING_SECONDS if isinstance(move, Guess) else 0.0

    def seconds_before(self, move: Move) -> float:
        return _REPLAY_TYPING_SECONDS if isinstance(move, Spell) else super().seconds_before(move)

    def news(self) -> str:
        return self.prompt() if self.state.is_over else ""

    def prompt(self) -> str:
        return "" if self.motion else view.prompt(self.state)

    def figures(self) -> dict[str, str]:
        return {"Guess": f"{len(self.state.clues) + (not self.state.is_over)} of {TRIES}"}

    def draw(self, canvas: Canvas) -> None:
        progress = self.motion.progress if self.motion else 1
        view.draw(
            canvas, self.state, progress, show_left=DeduceOptions(self.game.run.options).show_left
        )


CODE = Code(RULES, DeduceScene, review)

"""Yahtzee's keys, and the pace of its computer players."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from arcade.engine.canvas import Area, Canvas, Size
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import Action, Binding
from arcade.engine.scene import is_large
from arcade.kit.codec import decode, encode
from arcade.play.coach import Coach
from arcade.play.game import Game
from arcade.play.game_scene import Code, GameScene, Host
from arcade.widgets.coach_panel import THINKING, Panel

from . import coach, computer, view
from .card_view import CARD, LARGE_CARD, draw_all_cards, next_box
from .coach import Advice, Question
from .options import Player
from .review import review
from .rules import RULES, Accept, Erase, Hold, Leave, Move, Roll, Score, TypeFace, Undo, Yahtzee
from .scorecard import BOXES, DICE, FACES, Box

_TUMBLE_SECONDS = 0.45
# Seconds that the computer takes: to begin its turn, over new dice, and from die to die.
_BEFORE_TURN, _AFTER_ROLL, _AFTER_HOLD = 1.8, 1.2, 0.3
_HURRIED = 0.05

_HELP = """
Roll five dice up to three times a turn, keeping those you like, then score them in an open box.
A box that they do not fit takes a 0. Thirteen turns fill the card.

# The boxes
  A-F Ones to Sixes    the dice of that face
  G   Three of a kind  all five dice added up
  H   Four of a kind   all five dice added up
  I   Full house       25: three and two alike
  J   Small straight   30: four faces in a row
  K   Large straight   40: five faces in a row
  L   Yahtzee          50: five alike
  M   Chance           any dice, added up

63 points in the upper section, or three dice of each face, earn a bonus of 35.

# Another Yahtzee
Once box L is filled, five alike are a joker, and earn 100 more if L holds 50. A joker must go in
the upper box of its face. If that is filled, it takes any open lower box at full value; failing
that, an upper box for 0. Simple rules have neither the 100 nor the joker.

# Keys
R rolls, and 1 to 5 move a die between Roll and Keep. A letter scores its box; so do the arrows
and Enter. U takes a score back until the next roll.

With several players, V shows the next card, and then all of them. Enter hurries the computer.
Someone who must go leaves the table from the pause menu, and the others play on.

# Real dice
Type the faces that you rolled, then Enter or a box's letter. To keep score, the last roll of a turn
is enough. To have your keeps judged too, type each roll: mark the kept dice with 1 to 5, press R,
and type the new ones. Backspace mends a face, and U takes back turn after turn.

# The coach
Tab lists the best moves, each with the final score that it leads to on average, and what your
selection gives away. The figures are exact. They aim at the most points, whatever the other
players have. With --coach after, it corrects each move once you have made it. A chance in brackets
is that of ending the turn with those dice, if you play on perfectly. A coached game is kept, but
does not rank.

After every game a review tells your choices from your luck.
"""


class YahtzeeScene(GameScene[Yahtzee, Move]):
    help = _HELP
    large_table = Size(110, 32)
    coach: Coach[Yahtzee, Question, Advice]

    def __init__(self, game: Game[Yahtzee, Move], host: Host) -> None:
        super().__init__(game, host)
        self.coach = Coach(
            coach.question, coach.think, eager=True, judge=coach.judge, unit="points"
        )
        self._chosen_box: Box | None = None  # where the arrows have led since the last roll
        self._chosen_seat: int | None = None  # whose card the player has asked to see
        self._shows_all = False
        self._hurried = False
        if not (self.state.is_solo or game.options.is_demo):
            self.linger = None  # The table will want to look at the cards.

    @property
    def selection(self) -> Sequence[Any]:
        return [encode(self._chosen_box, Box | None)]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        self._chosen_box = None if saved[0] is None else decode(Box, saved[0])

    def play(self, move: Move) -> None:
        if self._computer_moves and not isinstance(move, Undo | Leave):
            self._ask_to_wait()
        else:
            super().play(move)

    def cue(self, before: Yahtzee, move: Move) -> str:
        return "dice" if move == Roll() and not self._hurried else ""

    def animation(self, before: Yahtzee, move: Move) -> float:
        return (
            _TUMBLE_SECONDS if move == Roll() and not (self._hurried or self.state.is_typing) else 0
        )

    def moved(self, before: Yahtzee, move: Move) -> None:
        self.message, self._chosen_seat, self._shows_all = None, None, False
        self._hurried = self._hurried and self._computer_moves
        if not isinstance(move, Hold):
            self._chosen_box = None
        if isinstance(move, Leave) and not self.state.is_over:
            self.say(f"{before.name(move.seat)} has left. The others play on.")

    def delay(self) -> float | None:
        if not self._computer_moves:
            return None
        if self._hurried:
            return _HURRIED
        match self.game.record.moves:
            case [*_, Hold()]:
                return _AFTER_HOLD
        return _AFTER_ROLL if self.state.throws else _BEFORE_TURN

    def timed_move(self) -> Move:
        return computer.next_move(self.state)

    @property
    def _computer_moves(self) -> bool:
        return self.state.player is not Player.YOU and not self.state.is_over

    def bindings(self) -> Iterator[Binding]:
        """A key that cannot act now has no label, so it leaves the footer, but still says why."""
        game = self.state
        yield from self._turn_keys()
        own_dice = game.rolls_own_dice(game.seat)
        for face in FACES:
            label = "face" if game.is_typing and game.faces_to_type else ""
            yield Binding(str(face), TypeFace(face), label, when=own_dice, help="type a face")
        yield self._enter()._replace(help="score, hurry")
        label = "" if game.is_typing and game.typed is None else "mend"
        yield Binding("backspace delete", Erase(), label, when=own_dice, help="mend a face")
        yield Binding("u", Undo(), "undo" if game.can_undo and not game.throws else "", help="undo")
        yield Binding("v", self._show_next, "view", when=not game.is_solo, help="next card")

    def _turn_keys(self) -> Iterator[Binding]:
        """While faces are being typed, the digits and the arrows are not for the turn."""
        game, choosing = self.state, not self.state.is_typing
        is_yours = choosing and not self._computer_moves
        may_score, may_roll = is_yours and bool(game.throws), is_yours and game.rolls_left > 0
        held = game.throws[-1].held if game.throws else frozenset()
        yield Binding("r", Roll(), "roll" if may_roll else "", help="roll")
        for place in range(DICE):
            label = "keep" if may_roll and may_score else ""
            yield Binding(str(place + 1), Hold(held ^ {place}), label, when=choosing, help="keep")
        for box in BOXES:
            score: Action = Score(box) if choosing else partial(self._accept_and_score, box)
            yield Binding(box.letter.lower(), score, "score" if may_score else "", help="score")
        has_room = (game.is_solo and not game.real_dice) or not may_roll
        for arrow in ("up", "down", "left", "right"):
            move, label = partial(self._move_cursor, arrow), "box" if may_score and has_room else ""
            yield Binding(arrow, move, label, when=choosing, help="choose a box")

    def _enter(self) -> Binding:
        if self.state.is_typing:
            return Binding("enter", Accept(), "" if self.state.faces_to_type else "accept")
        if self._computer_moves:
            return Binding("enter space", self._hurry, "slow down" if self._hurried else "hurry")
        return Binding("enter space", Score(self._cursor or Box.ONES))

    def _accept_and_score(self, box: Box) -> None:
        self.play(Accept())
        if not self.state.is_typing:
            self.play(Score(box))

    def typed(self, character: str) -> None:
        if not self.state.is_typing:
            self.refuse("That key does nothing here. The bottom line shows those that do.")
        elif character not in " ,-":  # These may stand between the faces.
            self.refuse("A die shows 1 to 6. Type one of those.")

    def pause_menu(self, answers: list[Answer]) -> Dialog:
        if len(self.state.people) > 1:
            answers.insert(2, Answer("Leave the table", self._ask_who_leaves))
        return super().pause_menu(answers)

    def _ask_who_leaves(self) -> None:
        game = self.state
        people = [Answer(game.name(n), partial(self._ask_about_card, n)) for n in game.people]
        self.stage.push(Dialog("Who leaves?", people))

    def _ask_about_card(self, seat: int) -> None:
        answers = [
            Answer("Let the computer finish the card", partial(self.play, Leave(seat, True))),
            Answer("Drop the card", partial(self.play, Leave(seat, False))),
        ]
        text = "The others play on. For the one who leaves, the game is given up."
        self.stage.push(Dialog(f"{self.state.name(seat)} leaves", answers, text))

    def _ask_to_wait(self) -> None:
        self.refuse(f"It is {self.state.name(self.state.seat)}’s turn. Enter hurries it along.")

    def _hurry(self) -> None:
        self._hurried = not self._hurried

    def _show_seat(self, seat: int) -> None:
        self._chosen_seat, self._shows_all = seat, False

    def _show_next(self) -> None:
        """Each other card in turn, then all side by side, then the first again."""
        game = self.state
        following = game.seat if self._shows_all else (self._seat_on_view + 1) % len(game.players)
        self._chosen_seat, self._shows_all = (
            following,
            following == game.seat and not self._shows_all,
        )

    def _move_cursor(self, arrow: str) -> None:
        if self._computer_moves:
            self._ask_to_wait()
        elif (box := self._cursor) is None:
            self.refuse("Roll first, then choose a box.")
        else:
            self._chosen_box = next_box(box, arrow, self.state.offers)
            self._show_seat(self.state.seat)

    @property
    def _cursor(self) -> Box | None:
        """It starts on the box just undone, or else on the one that pays most.

        The computer's shows what it will score.
        """
        if not (offers := self.state.offers):
            return None
        if self._computer_moves:
            choice = computer.intention(self.state)
            return choice if isinstance(choice, Box) else None
        if self._chosen_box is not None:
            return self._chosen_box
        match [move for move in self.game.record.moves if not isinstance(move, Hold)]:
            case [*_, Score(box), Undo()] if box in offers:
                return box
        return max(offers, key=offers.__getitem__)

    @property
    def _seat_on_view(self) -> int:
        return self.state.seat if self._chosen_seat is None else self._chosen_seat

    @property
    def _all_cards_on_view(self) -> bool:
        return self._shows_all or (self.state.is_over and not self.state.is_solo)

    def side_panel(self) -> Callable[[Canvas], None] | None:
        if self.state.is_solo or self._all_cards_on_view:
            return None
        return partial(draw_all_cards, game=self.state)

    def panel_on_view(self) -> Panel | None:
        return None if self._shows_all else super().panel_on_view()

    def coach_panel(self) -> Panel:
        if not self.state.throws:
            return coach.panel_between_turns(self.state, self._seat_on_view)
        if self.motion or not self.coach.advice:
            return Panel() if self.motion else THINKING
        return coach.panel_in_turn(self.state, self.coach.advice, self._cursor)

    def news(self) -> str:
        return "" if self.motion or self.state.throws else view.last_score(self.state)

    def prompt(self) -> str:
        return "" if self.motion else view.prompt_for(self.state, self._cursor)

    def draw(self, canvas: Canvas) -> None:
        size = LARGE_CARD if is_large(canvas) else CARD
        self.coach_area = Area(CARD.columns, 0, 80, size.rows)
        if self._all_cards_on_view:
            beside_coach = self.panel_on_view() is not None
            draw_all_cards(canvas.columns(size.columns)[0] if beside_coach else canvas, self.state)
            return
        game, seat, rolling = self.state, self._seat_on_view, self.motion is not None
        upper, lower = canvas.rows(size.rows, None)
        card, panel = upper.columns(size.columns, None)
        _, dice, scores = lower.columns(1, size.columns - 1, None)
        dice.focus(dice.width // 2, 1)  # unless a box is chosen
        view.draw_seat(card, game, seat, self._cursor, rolling)
        view.draw_dice(dice, game, self.motion.progress if self.motion else None)
        view.draw_scores(scores, game, self._show_seat)
        if self._computer_moves and game.throws:
            view.draw_thinking(panel, game, rolling)
        else:
            view.draw_log(panel, game, seat, teaching=not self.game.is_watched)


CODE = Code(RULES, YahtzeeScene, review)

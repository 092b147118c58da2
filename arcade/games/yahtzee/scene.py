"""Yahtzee at the keyboard."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.kit.text import plural
from arcade.play.coach import Coach
from arcade.play.game_scene import GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome

from . import computer, cursor, panels, results, rules
from .card_view import CARD, Marks, draw_card
from .dice_view import TUMBLE_SECONDS, draw_resting, draw_throw
from .help import HELP
from .players import Player, parse_players
from .prompts import prompt_for
from .rules import Move, Yahtzee
from .scorecard import BOXES, DICE, Box, Card, Rules
from .solver import Choice, Position, ranked

# Seconds that the computer takes: to begin its turn, over new dice, and from die to die.
_HANDOVER, _THINKING, _REACHING = 1.8, 1.2, 0.3
_HURRIED = 0.05


def _advise(question: Position | Card) -> dict[Choice, float]:
    return ranked(question) if isinstance(question, Position) else {}


class YahtzeeScene(GameScene[Yahtzee, Move]):
    state_type = Yahtzee
    help = HELP
    reserved = "uv"
    coach: Coach[Position | Card, dict[Choice, float]]

    @classmethod
    def start(cls, options: Options, seed: int) -> Yahtzee:
        return Yahtzee(seed, Rules(options["rules"]), parse_players(options["players"]))

    def setup(self) -> None:
        self.coach = Coach(_advise, eager=True)
        self._cursor = Box.ONES
        self._visited: int | None = None  # the seat whose card the player has asked to see
        self._hurried = False
        self._reaching = False  # whether the last move was that of a die

    def apply(self, move: Move) -> Yahtzee:
        return rules.apply(self.state, move)

    def is_demo(self) -> bool:
        return Player.YOU not in self.state.players

    def outcome(self) -> Outcome:
        return results.outcome_of(self.state)

    def review(self) -> Sequence[Line]:
        return results.review_lines(self.state)

    def summary(self) -> str:
        totals = "-".join(str(card.total) for card in self.state.cards)
        solo = plural(self.state.cards[0].total, "point")
        return f"turn {self.state.round}, {totals if self.state.cards[1:] else solo}"

    def question(self) -> Position | Card:
        # Between turns the coach tells what the last one cost. With undo, that is help too.
        return computer.position_of(self.state) if self.state.throws else self.state.card

    def animation(self, before: Yahtzee, move: Move) -> float:
        return TUMBLE_SECONDS if move == "roll" and not self._hurried else 0

    def moved(self, before: Yahtzee, move: Move) -> None:
        self.message, self._visited = None, None
        self._reaching = isinstance(move, frozenset)
        self._hurried = self._hurried and self._computer_moves
        if move == "undo":
            self._cursor = before.turns[-1].box
        elif move == "roll":
            self._cursor = max(self.state.offers, key=self.state.offers.__getitem__)

    def delay(self) -> float | None:
        if not self._computer_moves:
            return None
        if self._hurried:
            return _HURRIED
        return _REACHING if self._reaching else _THINKING if self.state.throws else _HANDOVER

    def timed_move(self) -> Move:
        return computer.next_move(self.state)

    @property
    def _computer_moves(self) -> bool:
        return self.state.player is not Player.YOU and not self.state.is_over

    # Keys.

    def bindings(self) -> Iterator[Binding]:
        game = self.state
        is_yours = not self._computer_moves
        may_score = is_yours and bool(game.throws)
        may_roll = is_yours and game.rolls_left > 0

        def binding(keys: str, action: Callable[[], None], label: str, works: bool) -> Binding:
            """A key that cannot act now leaves the footer, but still says why."""
            return Binding(keys, action if is_yours else self._wait, label if works else "")

        yield binding("r", self.does("roll"), "roll", may_roll)
        for place in range(DICE):
            toggle = partial(self._toggle, place)
            yield binding(str(place + 1), toggle, "keep", may_roll and may_score)
        for box in BOXES:
            yield binding(box.letter.lower(), self.does(box), "score", may_score)
        has_room = len(game.players) == 1 or not may_roll
        for arrow in ("up", "down", "left", "right"):
            yield binding(arrow, partial(self._steer, arrow), "box", may_score and has_room)
        if is_yours:
            yield Binding("enter space", self._score_at_cursor)
        else:
            yield Binding("enter space", self._hurry, "slow down" if self._hurried else "hurry")
        yield Binding("u", self.does("undo"), "undo" if game.can_undo else "")
        if len(game.players) > 1:
            yield Binding("v", partial(self._visit, self._seat_on_view + 1), "view")
        yield Binding("x", self.close, "leave")

    def typed(self, character: str) -> None:
        self.refuse("That key does nothing here. The bottom line shows those that do.")

    def _wait(self) -> None:
        self.refuse(f"It is {self.state.name(self.state.seat)}’s turn. Enter hurries it along.")

    def _hurry(self) -> None:
        self._hurried = not self._hurried

    def _visit(self, seat: int) -> None:
        self._visited = seat % len(self.state.players)

    def _toggle(self, place: int) -> None:
        held = self.state.throws[-1].held if self.state.throws else frozenset()
        self.play(held ^ {place})

    def _steer(self, arrow: str) -> None:
        if (box := self._box_at_cursor) is None:
            self.refuse("Roll first, then choose a box.")
        else:
            self._cursor, self._visited = cursor.moved(box, arrow, self.state.offers), None

    def _score_at_cursor(self) -> None:
        box = self._box_at_cursor
        self.play(self._cursor if box is None else box)

    def _follow(self, choice: Choice) -> None:
        """Take up a line of the coach's list."""
        if self._computer_moves:
            self._wait()
        else:
            self.play(
                choice if isinstance(choice, Box) else self.state.throws[-1].places_of(choice)
            )

    @property
    def _box_at_cursor(self) -> Box | None:
        """The cursor rests only where the dice may go. The computer's shows what it will score."""
        if not (offers := self.state.offers):
            return None
        if self._computer_moves:
            choice = computer.intention(self.state)
            return choice if isinstance(choice, Box) else None
        return (
            self._cursor if self._cursor in offers else cursor.moved(self._cursor, "down", offers)
        )

    # The picture.

    @property
    def _seat_on_view(self) -> int:
        """A card stays in view until the next roll, so that its new score can be seen."""
        game = self.state
        if self._visited is not None:
            return self._visited
        return game.last_seat if game.turns and not game.throws else game.seat

    def prompt(self) -> str:
        return "" if self.motion else prompt_for(self.state, self._box_at_cursor)

    def draw(self, canvas: Canvas) -> None:
        side, below = canvas.width - CARD.columns, canvas.height - CARD.rows
        self._draw_card(canvas.part(0, 0, *CARD))
        self._draw_dice(canvas.part(1, CARD.rows, CARD.columns - 2, below))
        self._draw_panel(canvas.part(CARD.columns, 0, side, CARD.rows))
        scores = canvas.part(CARD.columns, CARD.rows, side, below)
        panels.draw_scores(scores, self.state, self._visit)

    def _draw_card(self, canvas: Canvas) -> None:
        game, seat = self.state, self._seat_on_view
        marks = Marks({})
        if game.throws and seat == game.seat and not self.motion:
            marks = Marks(game.offers, cursor=self._box_at_cursor)
        elif game.turns and not game.throws and seat == game.last_seat:
            marks = Marks({}, latest=game.turns[-1].box)
        draw_card(canvas, game.cards[seat], marks, game.name(seat) if len(game.players) > 1 else "")

    def _draw_dice(self, canvas: Canvas) -> None:
        game = self.state
        if game.throws:
            tumble = self.motion.progress if self.motion else None
            draw_throw(canvas, game.throws[-1], game.rolls_left, tumble)
        else:
            draw_resting(canvas, game.turns[-1].throws[-1] if game.turns else None)

    def _draw_panel(self, canvas: Canvas) -> None:
        game = self.state
        if self.coach.shown:
            self._draw_coach(canvas.box("Coach"))
        elif self._computer_moves and game.throws:
            panel = canvas.box(f"{game.name(game.seat)} thinks")
            if not self.motion:
                moves = computer.weigh(game)
                heading = "total then" if game.player is Player.EASY else "expected"
                panels.draw_moves(panel, moves, heading, self._follow, panel.height - 1)
        else:
            panels.draw_log(canvas, game, self._seat_on_view)

    def _draw_coach(self, panel: Canvas) -> None:
        game = self.state
        if not game.throws:
            panels.draw_account(panel, game, self._seat_on_view)
        elif (moves := self.coach.advice) and not self.motion:
            selection = [game.throws[-1].kept, self._box_at_cursor]
            legal = [choice for choice in selection if choice is not None and choice in moves]
            panels.draw_moves(panel, moves, "expected", self._follow)
            panels.draw_costs(panel, moves, legal)


SCENE = YahtzeeScene

"""A patience on the screen, with undo and the solver. Each game's scene names its own solver."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, ClassVar

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.dialog import Answer, Dialog, confirm
from arcade.engine.keys import Binding
from arcade.kit.cards import Card
from arcade.kit.codec import decode, encode
from arcade.kit.errors import Refused
from arcade.kit.text import as_clock
from arcade.play.game import Game
from arcade.play.game_scene import Host
from arcade.widgets.cards import with_red_cards

from . import view
from .coach import SolverCoach
from .hand import Hand, choices_in_words, neighbour, pile_keys, pile_name
from .hint import Hint, hints
from .options import PatienceOptions
from .position import HOMES, STOCK, WASTE, Pile
from .rules import Draw, Move, Place, Play, Redo, Table, Undo, score
from .search import Solver, is_dead_end
from .timed_scene import TimedScene
from .view import Layout, Marks

_LARGEST = Size(170, 54)
_PLAY_OUT_SECONDS = 0.08
_FIRST_LESSON = "Press a pile's key, then its target's. Twice plays the best place."

HELP = """
# Moving
Press a pile's key, then its target's. The same key twice, or a click, plays the best place. You can
also drag, or use the arrows and Enter. The right number of cards moves by itself; for fewer into an
empty column, press - before the target.

N shows a sensible move, and N again another. It is free, and knows only the cards in view. U undoes
and R redoes, without limit. O starts the same deal over. At a dead end, E ends the game.

# Score
10 for each card home. A win adds 500, and a bonus of 1,000 less 2 for each move. Undone moves still
count; safe cards go home free. The clock changes no score. It stops in a pause, and an option hides
it.

# The coach
Tab asks whether you can still win. After a yes, N makes the next move and P plays the rest out.
After a no, which is a proof, G goes back to the last position known to be winnable. The game is
then kept, but does not rank.
"""

_is_dead_end = lru_cache(maxsize=1)(is_dead_end)


class PatienceScene(TimedScene[Table, Move]):
    solver: ClassVar[Solver]
    coach: SolverCoach
    linger = 1.5

    def __init__(self, game: Game[Table, Move], host: Host) -> None:
        super().__init__(game, host)
        self._options = PatienceOptions(game.options.texts)
        self._auto = self._options.send_home == "safe"
        self.coach = SolverCoach(self.solver, self._auto)
        self.hand: Hand | None = None
        self.cursor: Pile = 0
        self.shows_cursor = False  # only while the arrows are in use
        self._playing_out = False
        self._free_hint: Hint | None = None  # on view until the next key
        self._hints_seen = 0  # in this position
        self._flights: list[view.Flight] = []

    @property
    def selection(self) -> Sequence[Any]:
        return [encode(self.hand, Hand | None), self.cursor, self.shows_cursor]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        hand, cursor, shows_cursor = saved
        self.hand = None if hand is None else decode(Hand, hand)
        self.cursor, self.shows_cursor = decode(Pile, cursor), decode(bool, shows_cursor)

    @property
    def _hint(self) -> Play | None:
        return self.coach.hint(self.state.position)

    @property
    def _is_stuck(self) -> bool:
        return _is_dead_end(self.solver, self.state.position)

    # The keys.

    def keymap(self) -> Iterator[Binding]:
        """Esc puts a hand back, and only then pauses."""
        return (key for key in super().keymap() if not (self.hand and key.action == self.pause))

    def bindings(self) -> Iterator[Binding]:
        """The footer has room only for what the hand needs, or else for what is on offer."""
        holding, offers = bool(self.hand), self._offers()
        yield from self._pile_keys(labelled=holding or not offers)
        yield from self._hand_keys()
        needs_coach = partial(self.refuse, "That key needs the coach's answer. Tab asks.")
        no_dead_end = partial(self.refuse, "This is no dead end. To give up, press Esc.")
        for key, otherwise, listed_as in (
            ("n", self._show_free_hint, "hint, play out"),
            ("p", needs_coach, "hint, play out"),
            ("g", needs_coach, "go back"),
            ("o", self._start_over, "restart, end"),
            ("e", no_dead_end, "restart, end"),
        ):
            action, label = offers.get(key, (otherwise, "hint" * (key == "n" and not offers)))
            yield Binding(key, action, "" if holding else label, help=listed_as)
        undo = "" if holding else "undo"
        redo = "redo" if self.state.undone and not holding else ""
        yield Binding("u z backspace", partial(self._play, Undo()), undo, help="undo, redo")
        yield Binding("r y", partial(self._play, Redo()), redo, help="undo, redo")

    def _pile_keys(self, labelled: bool) -> Iterator[Binding]:
        position = self.state.position
        for pile, key in pile_keys(position).items():
            press = partial(self._press, pile)
            if pile == STOCK:
                label = "draw" if labelled and not self.hand else ""
                yield Binding(f"space {key}", press, label, help="draw, waste")
            elif pile == WASTE:
                yield Binding(key, press, repeats=False, help="draw, waste")
            elif pile in HOMES:
                yield Binding(key, press, repeats=False, help="fetch back")
            else:
                kind = "column" if pile in position.columns else "cell"
                yield Binding(key, press, kind if labelled else "", repeats=False, help=kind)

    def _hand_keys(self) -> Iterator[Binding]:
        hand = self.hand
        yield Binding("h", self._home, "home" if hand else "", repeats=False, help="home")
        yield Binding("enter space", self._enter, repeats=False, help="pick up, drop")
        for arrow in ("left", "right", "up", "down"):
            yield Binding(arrow, partial(self._arrow, arrow), help="point")
        label = "cards" if hand and len(hand.run) > 1 else ""
        for keys, cards in (("- wheel-down", -1), ("+ = wheel-up", 1)):
            take = partial(self._take_more, cards)
            yield Binding(keys, take, label, when=bool(hand), help="fewer, more")
        if hand:  # At other times the help lists Esc as the pause.
            yield Binding("esc backspace", self._put_back, "cancel")

    def _offers(self) -> dict[str, tuple[Callable[[], None], str]]:
        """The keys that the coach's answer, or a dead end, calls for: each action and label."""
        advice, end = self.coach.advice, (self._ask_to_end, "end the game")
        if hint := self._hint:
            return {
                "n": (partial(self._play, hint), "next"),
                "p": (partial(self._play_out, hint), "play out"),
            }
        if advice and advice.turns_back:
            return {"g": (partial(self._play, Undo(advice.turns_back)), "go back"), "e": end}
        if advice and advice.deal_is_lost:
            return {"e": end}
        return {"o": (self._start_over, "start over"), "e": end} if self._is_stuck else {}

    # Moving cards.

    def _play(self, move: Move) -> None:
        """The hand goes back, even if the move is refused."""
        self.hand = None
        self.play(move)

    def _choose(self, pile: Pile, card: Card | None = None) -> None:
        """Pick up from a pile, or put down on it. The pile of the hand means the best place."""
        hand, self.hand, position = self.hand, None, self.state.position
        self.cursor = pile
        if pile == STOCK:
            self._play(Draw(self._auto))
        elif hand and (pile != WASTE or hand.pile == WASTE):
            self._put_down(hand, pile)
        elif position.piles[pile]:
            advised = hint.card if isinstance(hint := self._hint, Place) else None
            self.hand = Hand.taking(position, pile, card or advised)
        else:
            name = pile_name(position, pile)
            self.refuse(f"{name[0].upper()}{name[1:]} has no card to pick up.")

    def _press(self, pile: Pile, card: Card | None = None) -> None:
        self.shows_cursor = False
        self._choose(pile, card)

    def _release(self, pile: Pile) -> None:
        """The end of a drag, or of a click."""
        is_put_back = self.stage.drag and self.hand and self.hand.pile == pile
        if pile != STOCK and not is_put_back:
            self._choose(pile)
        self.hand = None

    def _put_down(self, hand: Hand, pile: Pile) -> None:
        try:
            move = hand.best_move() if pile == hand.pile else hand.move_to(pile)
        except Refused as refusal:
            self.refuse(str(refusal))
        else:
            self._play(Place(*move, self._auto))

    def _home(self) -> None:
        if self.hand:
            self._play(Place(*self.hand.move_to(HOMES[0]), self._auto))
        else:
            self.refuse("Pick a card up first, with its pile's key. H then sends it home.")

    def _enter(self) -> None:
        self.shows_cursor = True
        self._choose(self.cursor)

    def _arrow(self, arrow: str) -> None:
        hand, position = self.hand, self.state.position
        if hand and self.cursor in position.columns and arrow in ("up", "down"):
            self._take_more(1 if arrow == "up" else -1)
        elif self.shows_cursor or hand:
            self.cursor = neighbour(position, self.cursor, arrow)
        self.shows_cursor = True

    def _take_more(self, cards: int) -> None:
        self.hand = self.hand and self.hand.with_more(cards)

    def _put_back(self) -> None:
        self.hand = None

    # Hints, the coach, and ways out.

    def _show_free_hint(self) -> None:
        self.hand = None
        if found := not self._is_stuck and hints(self.state):
            self._free_hint = found[self._hints_seen % len(found)]
            self._hints_seen += 1
            self.say(self._free_hint.words, "text")
        else:
            self.say("No move in view looks useful. U undoes; the coach sees further.", "text")

    def moved(self, before: Table, move: Move) -> None:
        super().moved(before, move)
        self._hints_seen = 0

    def show_coach(self, shown: bool) -> None:
        super().show_coach(shown)
        self.hand = self.message = None  # Its answer needs the line; the title says "coached".

    def pause_menu(self, answers: list[Answer]) -> Dialog:
        """In place of "Restart", which could mean either of these."""
        deals = [
            Answer("New deal", self._ask_for_deal),
            Answer("Start this deal over", self._start_over),
        ]
        kept = [answer for answer in answers if answer.label != "Restart"]
        return super().pause_menu([*kept[:2], *deals, *kept[2:]])

    def _ask_for_deal(self) -> None:
        if self.game.run.moved or self.game.run.daily:
            text = "This one counts as lost, with the score so far."
            confirm(self, "New deal?", text, "Yes, deal again", self._deal_again)
        else:
            self._deal_again()

    def _deal_again(self) -> None:
        """Other cards, even after a daily game."""
        if self.driver.end():
            self.close()
            self.host.play_again(replace(self.game, run=replace(self.game.run, daily="")))

    def _start_over(self) -> None:
        if self.state.done:
            self._play(Undo(len(self.state.done)))
            self.say("The same deal, from the start. R redoes your moves.", "muted")
        else:
            self.refuse("This is the start of the deal.")

    def _ask_to_end(self) -> None:
        text = "It counts as lost, with the score so far. The review looks for the losing move."
        confirm(self, "End the game?", text, "Yes, end it", self.give_up)

    def _play_out(self, hint: Play) -> None:
        self._play(hint)
        self._playing_out = True

    def before_input(self) -> None:
        super().before_input()
        self._playing_out, self._free_hint = False, None

    def delay(self) -> float | None:
        return _PLAY_OUT_SECONDS if self._playing_out and self._hint else None

    def timed_move(self) -> Move:
        assert self._hint
        return self._hint

    # The picture.

    def cue(self, before: Table, move: Move) -> str:
        return "win" if self.state.is_over else "card"

    def animation(self, before: Table, move: Move) -> float:
        self._flights = view.flights_between(before, self.state)
        if self.stage.drag:  # The player has carried the cards there.
            del self._flights[:1]
        return view.animation_seconds(self._flights, self.state)

    def figures(self) -> dict[str, str]:
        table = self.state
        figures = {"Moves": f"{table.moves:,}", "Score": f"{score(table):,}"}
        if self.seconds is not None and self._options.clock == "shown":
            figures["Time"] = as_clock(self.seconds)
        is_news = table.number and not self.game.options.picks  # A chosen one is in the subtitle.
        return {"Deal": str(table.number)} | figures if is_news else figures

    def room(self, terminal: Size) -> Size:
        return _LARGEST

    def draw_page(self, page: Canvas) -> None:
        """The coach speaks in the line under the table, since a panel would cover cards."""
        body, line = page.rows(None, 1)
        self.draw(body.filled("felt"))
        line.centre_line(0, with_red_cards(*self.message) if self.message else self._line())

    def draw(self, canvas: Canvas) -> None:
        table, elapsed = self.state, self.motion.elapsed if self.motion else None
        layout = Layout.fitting(Size(canvas.width, canvas.height), table.position)
        view.draw(canvas, layout, table, self._marks(), self._flights, elapsed)
        if not table.is_over:
            release = self._release if self.hand else None
            view.add_mouse(canvas, layout, table.position, self._press, release)

    def _marks(self) -> Marks:
        position = self.state.position
        hint = self._free_hint.play if self._free_hint else self._hint
        cursor = self.cursor if self.shows_cursor else None
        if self.hand:
            return Marks(self.hand.cards, self.hand.legal_moves(), cursor, drag=self.stage.drag)
        if isinstance(hint, Place):
            hand = Hand.taking(position, position.pile_of(hint.card), hint.card)
            return Marks(hand.cards, [hint.to], cursor)
        return Marks((), [STOCK] if hint else [], cursor)

    def _line(self) -> Line:
        if self.state.is_over:
            return []
        if self.hand:
            return with_red_cards(choices_in_words(self.hand))
        if self._playing_out:
            return [("The coach plays it out. Any other key stops it.", "muted")]
        if words := self.coach.says(self.state.position):
            return words
        if self._is_stuck:
            return [("No move is left that leads anywhere.", "danger bold")]
        return [(self.caption(), "muted")]

    def prompt(self) -> str:
        return _FIRST_LESSON if self.state.moves < 3 else ""

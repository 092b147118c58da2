"""Moving cards with keys, arrows and the mouse. `scene.py` adds the coach and the picture."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from arcade.engine.keys import DIRECTIONS, Binding
from arcade.kit.cards import Card
from arcade.kit.errors import Refused
from arcade.play.game_scene import GameScene

from .cursor import neighbour
from .hand import Hand
from .options import PatienceOptions
from .position import HOMES, STOCK, WASTE, Pile
from .rules import Draw, Move, Place, Table
from .words import pile_keys, pile_name


class TableScene(GameScene[Table, Move]):
    hand: Hand | None = None
    cursor: Pile = 0
    shows_cursor = False  # only while the arrows are in use
    cursors: ClassVar = {"hand": Hand | None, "cursor": Pile, "shows_cursor": bool}

    @property
    def auto(self) -> bool:
        """Whether safe cards go home by themselves."""
        return PatienceOptions(self.game.options.texts).send_home == "safe"

    def usual_card(self, pile: Pile) -> Card | None:
        """The card from which a key picks this pile up, if not from the top of its run."""
        return None

    def keymap(self) -> Iterator[Binding]:
        """Esc puts a hand back, and only then pauses."""
        return (key for key in super().keymap() if not (self.hand and key.action == self.pause))

    def pile_bindings(self, labelled: bool) -> Iterator[Binding]:
        position, hand = self.state.position, self.hand
        for pile, key in pile_keys(position).items():
            label = "column" if pile in position.columns else "cell" * (pile in position.cells)
            yield Binding(key, partial(self._key, pile), label * labelled, repeats=pile == STOCK)
        if position.laws.draw:
            yield Binding("space", partial(self._key, STOCK), "draw" * (labelled and not hand))
        yield Binding("h", self._home, "home" if hand else "", repeats=False)
        yield Binding("enter space", self._enter, repeats=False)
        for arrow in DIRECTIONS:
            yield Binding(arrow, partial(self._arrow, arrow))
        if hand:
            label = "cards" if len(hand.run) > 1 else ""
            yield Binding("- wheel-down", partial(self._take_more, -1), label)
            yield Binding("+ = wheel-up", partial(self._take_more, 1), label)
            yield Binding("esc backspace", self._put_back, "cancel")

    def choose(self, pile: Pile, card: Card | None = None) -> None:
        """Pick up from a pile, or put down on it. The pile of the hand means the best place."""
        hand, self.hand, position = self.hand, None, self.state.position
        self.cursor = pile
        if pile == STOCK:
            self.play(Draw(self.auto))
        elif hand and (pile != WASTE or hand.pile == WASTE):
            self._put_down(hand, pile)
        elif position.piles[pile]:
            self.hand = Hand.taking(position, pile, card or self.usual_card(pile))
        else:
            name = pile_name(position, pile)
            self.refuse(f"{name[0].upper()}{name[1:]} has no card to pick up.")

    def press(self, pile: Pile, card: Card | None) -> None:
        self.shows_cursor = False
        self.choose(pile, card)

    def release(self, pile: Pile) -> None:
        """The end of a drag, or on the pile where it began, of a click."""
        if pile != STOCK:
            self.choose(pile)
        self.hand = None

    def perform(self, move: Move, *, by_player: bool = False) -> None:
        self.hand = None
        super().perform(move, by_player=by_player)

    def _put_down(self, hand: Hand, pile: Pile) -> None:
        try:
            move = hand.best_move() if pile == hand.pile else hand.move_to(pile)
        except Refused as refusal:
            self.refuse(str(refusal))
        else:
            self.play(Place(*move, self.auto))

    def _key(self, pile: Pile) -> None:
        self.press(pile, None)

    def _home(self) -> None:
        if self.hand:
            self.play(Place(*self.hand.move_to(HOMES[0]), self.auto))
        else:
            self.refuse("Pick a card up first, with its pile's key. H then sends it home.")

    def _enter(self) -> None:
        self.shows_cursor = True
        self.choose(self.cursor)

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

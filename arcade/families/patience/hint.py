"""The free hint: moves that look sensible from the cards in view. It never looks ahead."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.kit.cards import label, rank_number

from .hand import Hand, pile_name
from .position import (
    CELLS,
    HOMES,
    STOCK,
    WASTE,
    Pile,
    Position,
    is_automatic,
    is_next_home,
    placing,
    run_of,
)
from .rules import Draw, Place, Play, Table


class Hint(NamedTuple):
    play: Play
    words: str


def hints(table: Table) -> list[Hint]:
    """The best first. None leads back to where the game has been."""
    position, seen = table.position, {*map(_arrangement, table.line())}
    ranked = [
        (merit, Hint(place, f"Try the {label(place.card)} to {_name(position, place.to)}{why}."))
        for place in _places(position)
        if _arrangement(position.after(placing(position, place.card, place.to))) not in seen
        for merit, why in _merit(position, place)
    ]
    found = [hint for _, hint in sorted(ranked, key=lambda each: each[0])]
    if position.piles[STOCK]:
        return [*found, Hint(Draw(), "Try drawing from the stock.")]
    return found + [Hint(Draw(), "Try turning the waste back.")] * bool(position.piles[WASTE])


def _arrangement(position: Position) -> frozenset[tuple[bool, tuple[str, ...]]]:
    """What is left of a position if one cell, or one column, is as good as another."""
    return frozenset((pile in CELLS, cards) for pile, cards in enumerate(position.piles))


def _name(position: Position, pile: Pile) -> str:
    return "its home" if pile in HOMES else pile_name(position, pile)


def _places(position: Position) -> Iterator[Place]:
    """Each legal move but those from home; of the empty cells and columns, only to the first."""
    spare = {*position.empty(position.columns)[1:], *position.empty(position.cells)[1:]}
    for pile in (*position.columns, *position.cells, WASTE):
        moves = Hand.taking(position, pile).legal_moves() if position.piles[pile] else {}
        yield from (Place(card, to) for to, card in moves.items() if to not in spare)


def _merit(position: Position, place: Place) -> list[tuple[tuple[int, int], str]]:
    """The move's rank, the lowest best, and its reason; nothing if it has no point."""
    source, target, count, turns_up = step = placing(position, place.card, place.to)
    left, from_column = position.face_up(source)[:-count], source in position.columns
    takes_room = target not in HOMES and not (position.piles[target] or position.laws.kings_only)
    needed = [
        at for at, card in enumerate(left[::-1]) if from_column and is_next_home(position, card)
    ]
    reasons = (
        (is_automatic(position, step), ""),
        (turns_up, ": it turns up a card"),
        (target in HOMES, ""),
        (not takes_room and source in CELLS, ": it frees a cell"),
        (not takes_room and source == WASTE, ""),
        (not takes_room and 0 in needed, ": the card under it can go home"),
        (not takes_room and not left, ": it empties a column"),
        (not takes_room and count == len(run_of(position, source)), ""),
        (takes_room and bool(needed), ": it digs for a card that can go home"),
    )
    hidden = position.hidden[source] if from_column else 0
    among_equals = min(needed, default=0) if takes_room else -hidden or rank_number(place.card)
    return [((at, among_equals), why) for at, (holds, why) in enumerate(reasons) if holds][:1]

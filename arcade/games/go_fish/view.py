"""The table: the pond, the opponents and the log above, the player's cards below."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from arcade.engine.canvas import Area, Canvas, Line, Size
from arcade.engine.scene import is_large
from arcade.kit.cards import Card, Cards, full_name, rank_label, rank_number
from arcade.kit.text import plural, shorten
from arcade.play.game_scene import Motion
from arcade.widgets.cards import (
    HUGE,
    LARGE,
    SMALL,
    draw_card,
    draw_hand,
    draw_place,
    draw_sliding,
    draw_table,
)

from .rules import (
    NAMES,
    YOU,
    Ask,
    Asked,
    Booked,
    Event,
    Fished,
    GoFish,
    Move,
    Rank,
    Refilled,
    Seat,
    headline,
    last_ask,
    last_catch,
    plural_name,
)

COACH_AREA = Area(47, 1, 78, 7)  # the upper part of the log's place
_LOG_WIDTH = 31
_POND = (0, 1)
# Columns from a card to the next of its rank, and to the next rank: the first that fits is used.
_STEPS = (*((3, between) for between in range(16, 3, -1)), (2, 4), (1, 4), (1, 3))


class Layout(NamedTuple):
    own: Size  # the player's cards
    other: Size
    upper: int  # rows above the player's hand, raised cards and all

    @property
    def log_rows(self) -> int:
        return self.upper - 2


def layout_of(table: Canvas) -> Layout:
    return Layout(HUGE, LARGE, 15) if is_large(table) else Layout(SMALL, SMALL, 11)


class Controls(NamedTuple):
    """What the picture needs besides the game."""

    cursor: Ask | None
    click_seat: Callable[[Seat], None]
    click_rank: Callable[[Rank], None]
    log_rows: int
    log_back: int


def draw(
    canvas: Canvas, game: GoFish, motion: Motion[GoFish, Move] | None, controls: Controls
) -> None:
    """The table changes only when the cards of a move have landed."""
    table, shown, ask = draw_table(canvas), motion.before if motion else game, controls.cursor
    _draw_pond(table, len(shown.pond))
    for seat in game.seats[1:]:
        marked = seat == (ask.target if ask else None)
        _draw_seat(table, shown, seat, marked, partial(controls.click_seat, seat))
    _draw_talk(table, game.log)
    upper, height = layout_of(table).upper, controls.log_rows + 2
    log = table.part(table.width - _LOG_WIDTH, upper - height, _LOG_WIDTH, height)
    _draw_log(log, log_entries(shown.log), controls.log_back)
    _draw_own_hand(table, shown.hands[YOU], ask.rank if ask else None, controls.click_rank)
    _draw_own_books(table, shown.books(YOU), bool(ask))
    if not game.is_dealt:
        table.on_click(0, 0, table.width, table.height, "enter")
    if motion:
        _draw_passing(table, shown, game, motion.progress)


def prompt(game: GoFish, cursor: Ask | None) -> str:
    """The line under the table."""
    if not game.is_dealt:
        return "Press Enter to deal."
    if game.is_over:
        return f"{headline(game)}."
    drawn = last_catch(game, YOU)
    news = f"You drew the {full_name(drawn)}. " if drawn else ""
    if not cursor:
        return f"{news}{NAMES[game.turn]}'s turn."
    return f"{news}Enter asks {NAMES[cursor.target]} for {plural_name(cursor.rank)}."


def _draw_pile(canvas: Canvas, x: int, y: int, size: Size, cards: int, backs: int = 1) -> None:
    """So many backs fanned out, with the number of cards on the top one."""
    draw_hand(canvas, x, y, [None] * backs, size.columns + backs - 1, size)
    canvas.put(
        x + backs, y + size.rows // 2, str(cards).center(size.columns - 2), "ink bold on face"
    )


def _draw_pond(table: Canvas, cards: int) -> None:
    size = layout_of(table).other
    pond = table.columns(size.columns)[0]
    pond.centre(0, "Pond", "accent bold")
    if cards:
        _draw_pile(table, *_POND, size, cards)
    else:
        draw_place(table, *_POND, size)
        pond.centre(1 + size.rows // 2, "dry", "text")
    pond.centre(size.rows + 1, "≈" * pond.width, "accent")


def _seat_room(table: Canvas, game: GoFish, seat: Seat) -> tuple[int, int]:
    """Where an opponent's place starts, and how wide it is."""
    left = layout_of(table).other.columns + 2
    step = (table.width - _LOG_WIDTH - left) // (len(game.hands) - 1)
    return left + (seat - 1) * step, step - 1


def _draw_seat(
    table: Canvas, game: GoFish, seat: Seat, marked: bool, choose: Callable[[], None]
) -> None:
    """An opponent's name, cards and books."""
    left, width = _seat_room(table, game, seat)
    size, cards, books = layout_of(table).other, len(game.hands[seat]), game.books(seat)
    place = table.part(left, 0, width, size.rows + 3)
    name = NAMES[seat]
    if marked:
        place.centre(0, f" ▸ {name} ◂ ", "gold bold reverse")
    elif seat == game.turn:
        place.centre(0, f"{name} asks", "gold bold")
    else:
        place.centre(0, name, "text bold")
    if cards:
        backs = min(cards, width - size.columns)
        _draw_pile(place, (width - size.columns - backs + 1) // 2, 1, size, cards, backs)
    else:
        draw_place(place, (width - size.columns) // 2, 1, size)
        place.centre(1 + size.rows // 2, "out" if game.is_dealt else "", "text")
    place.centre(size.rows + 1, plural(len(books), "book"), "text")
    place.centre(size.rows + 2, shorten(" ".join(map(rank_label, books)), width), "gold bold")
    place.on_click(0, 0, place.width, place.height, choose)


def _fanned(hand: Cards, room: int, size: Size) -> list[tuple[Card, int]]:
    """The cards in order, with their columns: ranks apart, and cards of one rank close."""
    cards = sorted(hand, key=lambda card: (rank_number(card), card))
    for within, between in _STEPS:
        steps = (
            within if a[0] == b[0] else min(between, size.columns + 1) for a, b in pairwise(cards)
        )
        columns = list(accumulate(steps, initial=0))
        if (spare := room - columns[-1] - size.columns) >= 0:
            break
    return [(card, x + spare // 2) for card, x in zip(cards, columns, strict=False)]


def _draw_own_hand(
    table: Canvas, hand: Cards, chosen: Rank | None, choose: Callable[[Rank], None]
) -> None:
    """The player's cards, with those of the chosen rank raised."""
    size, _, upper = layout_of(table)
    if not hand:
        draw_place(table, (table.width - size.columns) // 2, upper + 1, size)
    for card, x in _fanned(hand, table.width, size):
        y = upper + (card[0] != chosen)
        draw_card(table, x, y, card, size)
        if card[0] == chosen:
            table.focus(x, y)
        table.on_click(x, y, *size, partial(choose, card[0]))


def _draw_talk(table: Canvas, log: Sequence[Event]) -> None:
    _, size, upper = layout_of(table)
    for y, line in enumerate(_talk(log), upper - 3):
        table.line(size.columns + 2, y, line)


def _draw_own_books(table: Canvas, books: Sequence[Rank], on_turn: bool) -> None:
    table.centre_line(
        table.height - 1,
        [
            ("Your turn  ", "gold bold") if on_turn else ("You  ", "text bold"),
            (plural(len(books), "book"), "text"),
            (f"  {' '.join(map(rank_label, books))}".rstrip(), "gold bold"),
        ],
    )


def _draw_passing(table: Canvas, before: GoFish, game: GoFish, progress: float) -> None:
    """The cards that a move sent across the table, on their way."""
    _, size, upper = layout_of(table)

    def spot(seat: Seat) -> tuple[int, int]:
        left, width = (0, table.width) if seat == YOU else _seat_room(table, game, seat)
        return left + (width - size.columns) // 2, upper + 1 if seat == YOU else 1

    if not before.is_dealt:
        for seat in game.seats:
            for lag in (0.0, 0.15, 0.3):
                draw_sliding(
                    table, _POND, spot(seat), max(progress - lag, 0) / (1 - lag), size=size
                )
        return

    for event in game.log[len(before.log) :]:
        match event:
            case Asked(seat, target, rank):
                given = [card for card in before.hands[target] if card[0] == rank]
                for index, card in enumerate(given):
                    start, end = ((x + 2 * index, y) for x, y in (spot(target), spot(seat)))
                    draw_sliding(table, start, end, progress, card, size)
            case Fished(seat) | Refilled(seat):
                draw_sliding(table, _POND, spot(seat), progress, size=size)


# The log, and the players' talk.


class Entry(NamedTuple):
    """A line of the log: what was done, and what came of it."""

    text: Line
    result: tuple[str, str] = ("", "text")


def _conjugated(seat: Seat, verb: str) -> str:
    """'You ask', 'Cat asks'."""
    ending = "" if seat == YOU else "es" if verb.endswith("sh") else "s"
    return f"{NAMES[seat]} {verb}{ending}"


def _whom(seat: Seat) -> str:
    return "you" if seat == YOU else NAMES[seat]


def log_entries(log: Sequence[Event]) -> list[Entry]:
    found: list[Entry] = []
    for event in log:
        ink = "accent" if event.seat == YOU else "text"
        match event:
            case Asked(seat, target, rank, given):
                text = [(f"{_conjugated(seat, 'ask')} {_whom(target)} for ", ink), _rank(rank, ink)]
                found.append(Entry(text, (f"got {given}", "good") if given else ("none", "muted")))
            case Fished(seat, str(rank)):
                text = [(f"{_conjugated(seat, 'fish')} up the ", ink), _rank(rank, ink)]
                found.append(Entry(text, ("lucky", "good")))
            case Fished():
                found[-1] = found[-1]._replace(result=("go fish", "muted"))
            case Refilled(seat):
                found.append(Entry([(f"{_conjugated(seat, 'draw')} to an empty hand", "muted")]))
            case Booked(seat, rank):
                found.append(
                    Entry([(f"★ {_conjugated(seat, 'book')} the {plural_name(rank)}", "gold bold")])
                )
    return found


def _rank(rank: Rank, ink: str) -> tuple[str, str]:
    return rank_label(rank), f"{ink} bold"


def _talk(log: Sequence[Event]) -> list[Line]:
    """The latest question and its answer."""
    match last_ask(log):
        case [Asked(seat, target, rank, given), *after]:
            question = f"Any {plural_name(rank)}" + (
                "?" if target == YOU else f", {NAMES[target]}?"
            )
            fished = any(isinstance(event, Fished) for event in after)
            refusal = "Go fish!" if fished else "No, and the pond is dry."
            answer = (refusal, "Yes, just the one.", "Yes, two of them.", "Yes, all three!")[given]
            return [_said(seat, question), _said(target, answer)]
    return []


def _said(seat: Seat, words: str) -> Line:
    return [(f"{NAMES[seat]}: ", "gold bold"), (f"“{words}”", "text")]


def _draw_log(canvas: Canvas, log: Sequence[Entry], back: int) -> None:
    """The latest entries, but for the last `back`."""
    inside = canvas.filled("panel").box("Log")
    if not log:
        inside.put(0, 0, "Every ask is noted here.", "muted")
    end = max(len(log) - back, inside.height)
    for y, entry in enumerate(log[end - inside.height : end]):
        inside.line(0, y, entry.text)
        inside.right(inside.width, y, *entry.result)
    if (newer := len(log) - end) > 0:
        canvas.right(canvas.width - 2, canvas.height - 1, f" ↓ {newer} more ", "gold on panel")

"""The players' talk, and the lines of the log."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.engine.canvas import Line
from arcade.kit.cards import RANK_NAMES, rank_label

from .events import NAMES, YOU, Asked, Booked, Event, Fished, Rank, Refilled, Seat, last_ask


class Entry(NamedTuple):
    """A line of the log: what was done, and what came of it."""

    text: Line
    result: tuple[str, str] = ("", "text")


def ranks(rank: Rank) -> str:
    """'sevens'."""
    return RANK_NAMES[rank] + ("es" if rank == "6" else "s")


def conjugated(seat: Seat, verb: str) -> str:
    """'You ask', 'Cat asks'."""
    ending = "" if seat == YOU else "es" if verb.endswith("sh") else "s"
    return f"{NAMES[seat]} {verb}{ending}"


def whom(seat: Seat) -> str:
    return "you" if seat == YOU else NAMES[seat]


def entries(log: Sequence[Event]) -> list[Entry]:
    found: list[Entry] = []
    for event in log:
        ink = "accent" if event.seat == YOU else "text"
        match event:
            case Asked(seat, target, rank, given):
                text = [(f"{conjugated(seat, 'ask')} {whom(target)} for ", ink), _rank(rank, ink)]
                found.append(Entry(text, (f"got {given}", "good") if given else ("none", "muted")))
            case Fished(seat, str(rank)):
                text = [(f"{conjugated(seat, 'fish')} up the ", ink), _rank(rank, ink)]
                found.append(Entry(text, ("lucky", "good")))
            case Fished():
                found[-1] = found[-1]._replace(result=("go fish", "muted"))
            case Refilled(seat):
                found.append(Entry([(f"{conjugated(seat, 'draw')} to an empty hand", "muted")]))
            case Booked(seat, rank):
                found.append(
                    Entry([(f"★ {conjugated(seat, 'book')} the {ranks(rank)}", "gold bold")])
                )
    return found


def _rank(rank: Rank, ink: str) -> tuple[str, str]:
    return rank_label(rank), f"{ink} bold"


def talk(log: Sequence[Event]) -> list[Line]:
    """The latest question and its answer."""
    match last_ask(log):
        case [Asked(seat, target, rank, given), *after]:
            question = f"Any {ranks(rank)}" + ("?" if target == YOU else f", {NAMES[target]}?")
            fished = any(isinstance(event, Fished) for event in after)
            refusal = "Go fish!" if fished else "No, and the pond is dry."
            answer = (refusal, "Yes, just the one.", "Yes, two of them.", "Yes, all three!")[given]
            return [_said(seat, question), _said(target, answer)]
    return []


def _said(seat: Seat, words: str) -> Line:
    return [(f"{NAMES[seat]}: ", "gold bold"), (f"“{words}”", "text")]

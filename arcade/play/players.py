"""Who plays: what a player may be called, and the option `--players Red,Blue,good`."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Unpack

from arcade.kit.errors import BadInput
from arcade.kit.text import clean, folded, shorten, width
from arcade.play.options import Option, Options, Traits

NAME_CELLS = 14


def checked_name(text: str) -> str:
    """The name as it is stored. Raises BadInput."""
    name = unicodedata.normalize("NFC", clean(text)).strip()
    if not width(name):
        raise BadInput("A name cannot be empty. Give at least one letter.")
    if width(name) > NAME_CELLS:
        raise BadInput(f'"{shorten(name, 20)}" is too long. A name has up to {NAME_CELLS} letters.')
    return name


YOU = "you"  # a person without a name of their own
_EMPTY = "nobody"


def _split(text: str) -> tuple[str, ...]:
    return tuple(text.split(","))


class Seats(Option[tuple[str, ...]]):
    """Each seat is `you`, one of the `computers`, or a person's name. Names are no rule."""

    def __init__(
        self,
        help: str,
        computers: Sequence[str],
        most: int,
        fewest: int = 1,
        **traits: Unpack[Traits],
    ) -> None:
        self.words, self.fewest, self.most = (YOU, *computers), fewest, most
        examples = [YOU, *(f"{YOU},{word}" for word in self.words)][fewest - 1 :]
        super().__init__(help, examples[0], _split, examples, self._parse, **traits)

    def as_rule(self, text: str) -> str:
        return ",".join(seat if seat in self.words else YOU for seat in _split(text))

    def rows(self, people: Sequence[str]) -> Sequence[Option[Any]]:
        return [_Seat(self, place, people) for place in range(self.most)]

    def _parse(self, text: str) -> str:
        seats = [self.read_seat(seat) for part in text.split(",") for seat in self._seats_in(part)]
        if not self.fewest <= len(seats) <= self.most:
            sizes = " to ".join(map(str, sorted({self.fewest, self.most})))
            example = ",".join(["Ann", "Bob", self.words[-1]][: self.most])
            raise BadInput(f"the table seats {sizes} players. List them as in {example}.")
        names = [folded(seat) for seat in seats if seat not in self.words]
        if twice := [seat for seat in seats if names.count(folded(seat)) > 1]:
            raise BadInput(f"{twice[0]} has two seats. Give each person a name of their own.")
        return ",".join(seats)

    def _seats_in(self, part: str) -> list[str]:
        """A space may stand for a comma, unless it is within a name: Mary Ann."""
        words = part.split()
        is_name = words and all(word.lower() not in self.words for word in words)
        return [" ".join(words)] if is_name else words

    def read_seat(self, text: str) -> str:
        """The one spelling of a seat. Raises BadInput."""
        name = checked_name(text)
        if name.lower() in self.words:
            return name.lower()
        for word in self.words:
            if _is_slip(name, word):
                cure = "For a person, choose another name"
                if not _is_slip(name.title(), word):
                    cure = f"For a person, write {name.title()}"
                raise BadInput(f'a player cannot be "{shorten(name, 16)}". Is it {word}? {cure}.')
        return name


def people_named(options: Options) -> list[str]:
    """Those at the table, if each person there has a name."""
    tables = (option for option in options.declared if isinstance(option, Seats))
    seats = [(seat, t.words) for t in tables for seat in _split(options.in_effect().texts[t.name])]
    people = [seat for seat, words in seats if seat not in words[1:]]
    return [] if YOU in people else people


def _is_slip(name: str, word: str) -> bool:
    """Whether a name is one slip of the fingers from a word. Lou and Gold are meant as names."""

    def less_a_letter(text: str) -> set[str]:
        return {text[:place] + text[place + 1 :] for place in range(len(text) + 1)}

    is_near = not less_a_letter(name.lower()).isdisjoint(less_a_letter(word))
    return is_near and (not name.istitle() or len(word) > 4 or sorted(name.lower()) == sorted(word))


class _Seat(Option[str]):
    """One seat of the list, as a row of the options screen."""

    def __init__(self, seats: Seats, place: int, people: Sequence[str]) -> None:
        self._seats, self._place = seats, place
        names = []
        for name in people:
            with suppress(BadInput):
                names += [name] if seats.read(name) == name and "," not in name else []
        levels = ", ".join(seats.words[1:])
        others = f", {YOU}, or the computer at one of its levels: {levels}" if levels else ""
        is_optional = place >= seats.fewest
        after = (lambda options: len(self._taken(options)) >= place, f"after seat {place}")
        super().__init__(
            f"A player's name{others}. Enter types a new name. "
            "Each person's score is kept under their own.",
            _EMPTY if is_optional else YOU,
            str,
            [YOU, *names, *seats.words[1:]],
            str,
            label=f"Seat {place + 1}",
            needs=after if is_optional else (seats.has_effect, seats.condition),
        )
        self.name = seats.name

    def _taken(self, options: Options) -> list[str]:
        return [*_split(options.texts[self.name])]

    def text_in(self, options: Options) -> str:
        return [*self._taken(options), *[_EMPTY] * self._seats.most][self._place]

    def choices_in(self, options: Options) -> Sequence[str]:
        """Nobody sits twice, and only the last seat can be emptied."""
        taken = self._taken(options)
        others = {folded(seat) for place, seat in enumerate(taken) if place != self._place}
        free = [c for c in self.choices if c in self._seats.words or folded(c) not in others]
        is_last = self._place >= max(len(taken) - 1, self._seats.fewest)
        return [_EMPTY, *free] if is_last else free

    def written(self, options: Options, text: str) -> str:
        seats = self._taken(options)
        seats[self._place : self._place + 1] = [] if text.lower() == _EMPTY else [text]
        return self._seats.read(",".join(seats))

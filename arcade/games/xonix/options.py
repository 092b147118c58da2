"""Xonix's options."""

import re
from collections.abc import Mapping
from os.path import basename
from typing import Self

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, shorten
from arcade.play.options import Option, Options, absolute_path, choice, number, switch
from arcade.play.players import Seats

_SMALLEST, _USUAL, _LARGEST = (80, 23), (80, 25), (400, 120)
_LEVELS = 24
HUMAN = "human"
_ENDLESS = (lambda options: options.mode in ("classic", "arcade"), "in classic and arcade")
# What a flag implies, unless another says otherwise.
_IMPLIED = {
    "level": {"mode": "campaign"},
    "rival": {"mode": "duel"},
    "players": {"mode": "duel", "rival": HUMAN},
}


def _sides(size: str) -> tuple[int, ...]:
    """Columns and rows; none for fit."""
    return tuple(map(int, re.findall("[0-9]+", size)))


def _parse_size(text: str) -> str:
    if text.lower() == "fit":
        return "fit"
    if re.fullmatch(r"[0-9]{1,9}[xX×][0-9]{1,9}", text):
        sides = _sides(text)
        if all(low <= n <= high for low, n, high in zip(_SMALLEST, sides, _LARGEST, strict=True)):
            return "x".join(map(str, sides))
    raise BadInput(f'size cannot be "{text}". Give fit, or from 80x23 up to 400x120.')


def _fit_size(size: str, screen: tuple[int, int]) -> str:
    if size != "fit":
        return size
    limits = zip(_USUAL, screen, _LARGEST, strict=True)
    return "x".join(str(min(max(low, side), high)) for low, side, high in limits)


def _parse_level(text: str) -> str:
    """Digits mean a built-in level, and anything else a file."""
    if not re.fullmatch("[+-]?[0-9]+", text):
        return absolute_path(text)
    if is_number_within(text, 1, _LEVELS, digits=9):
        return str(int(text))
    raise BadInput(f'level cannot be "{shorten(text, 20)}". Give 1 to {_LEVELS}, or a file.')


def _parse_picture(text: str) -> str:
    from . import picture_file  # Pillow is slow to load.

    picture_file.read(picture_file.files_in(path := absolute_path(text))[0])
    return path


class XonixOptions(Options):
    mode = choice(
        "Arcade adds enemies, pickups and combos. The campaign has 24 levels. A duel is for two.",
        "classic",
        "arcade",
        "campaign",
        "duel",
        phrase=lambda mode: f"{mode} mode" if mode in ("classic", "arcade") else mode,
    )
    speed = number(
        "Scales the pace and, in classic and arcade, the points.",
        5,
        1,
        9,
        phrase="speed {}".format,
        needs=(lambda options: options.mode != "campaign", "outside the campaign"),
    )
    size = Option(
        "The screen that the field fills, in characters, up to 400x120; or fit, for this one.",
        "80x25",
        _sides,
        ("80x25", "fit"),
        _parse_size,
        metavar="fit|WxH",
        phrase=lambda sides: "size {}x{}".format(*sides) if sides else "fitted to the screen",
        fit=_fit_size,
        needs=_ENDLESS,
    )
    land_enemies = Option(
        "An enemy roams the land, and one more comes every 90 seconds.",
        "off",
        lambda text: text == "on",
        ("off", "on"),
        needs=_ENDLESS,
    )
    reverse = choice(
        "What turning back at sea does.",
        "ignored",
        "deadly",
        needs=(lambda options: options.mode != "duel", "outside a duel"),
    )
    level = Option(
        "A level of the campaign, from 1 to 24, or a level file of your own.",
        "",
        str,
        (),
        _parse_level,
        metavar="N|FILE",
        phrase=lambda level: f"level {level}" if level.isdigit() else basename(level),
        needs=(lambda options: options.mode == "campaign", "in the campaign"),
    )
    picture = Option(
        "A PNG or JPEG of your own to uncover, or a folder with one for each level.",
        "",
        str,
        (),
        _parse_picture,
        metavar="FILE",
        show=lambda picture: picture or "the paintings",
        is_rule=False,
        needs=_ENDLESS,
    )
    rival = Option(
        "The computer at one of its levels, or a friend at this keyboard.",
        "normal",
        str,
        ("easy", "normal", "hard", HUMAN),
        phrase=lambda rival: "two players" if rival == HUMAN else f"{rival} rival",
        needs=(lambda options: options.mode == "duel", "in a duel"),
    )
    players = Seats(
        "The names of two people, the one who steers with WASD first.",
        (),
        2,
        fewest=2,
        metavar="NAME,NAME",
        phrase=", ".join,
        needs=(
            lambda options: (options.mode, options.rival) == ("duel", HUMAN),
            "with a human rival",
        ),
    )
    demo = switch(
        "Watch the computer play. Nothing is stored.",
        needs=(
            lambda options: (options.mode, options.rival) != ("duel", HUMAN),
            "without a human rival",
        ),
    )

    @property
    def is_demo(self) -> bool:
        return self.demo

    @classmethod
    def from_flags(cls, typed: Mapping[str, str]) -> Self:
        implied = {name: text for flag in typed for name, text in _IMPLIED.get(flag, {}).items()}
        options = cls.read({**implied, **typed})
        for option in cls.declared:
            if option.name in typed and not option.has_effect(options):
                raise BadInput(f"--{option.name} works only {option.condition}. Leave it out.")
        return options

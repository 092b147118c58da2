"""Xonix's options."""

import re
from collections.abc import Mapping
from os.path import basename
from typing import Self

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, shorten
from arcade.play.options import Option, Options, absolute_path, choice, number, switch

_SMALLEST, _USUAL, _LARGEST = (80, 23), (80, 25), (400, 120)
_LEVELS = 24
_SET_BY_LEVEL = ("speed", "size", "land-enemies")
_ENDLESS = (lambda options: options.mode != "campaign", "in classic and arcade")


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
        "Arcade adds new enemies, a fuse, pickups and combos. The campaign has 24 levels to win.",
        "classic",
        "arcade",
        "campaign",
        phrase=lambda mode: mode if mode == "campaign" else f"{mode} mode",
    )
    speed = number(
        "Scales the pace and the points.", 5, 1, 9, phrase="speed {}".format, needs=_ENDLESS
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
    reverse = choice("What turning back at sea does.", "ignored", "deadly")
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
    demo = switch("Watch the computer play. Nothing is stored.")

    @property
    def is_demo(self) -> bool:
        return self.demo

    @classmethod
    def from_flags(cls, typed: Mapping[str, str]) -> Self:
        options = cls.read({"mode": "campaign", **typed} if "level" in typed else typed)
        if options.mode != "campaign" and "level" in typed:
            raise BadInput(f"--level belongs to the campaign. Leave out --mode {options.mode}.")
        if options.mode == "campaign" and (named := [n for n in _SET_BY_LEVEL if n in typed]):
            raise BadInput(f"a level sets its own size, pace and enemies. Leave out --{named[0]}.")
        if options.mode == "campaign" and options.picture:
            raise BadInput("a level has a picture of its own. Leave out --picture.")
        return options

import re

from arcade.engine.canvas import Canvas, Size
from arcade.engine.scene import SMALLEST_SCREEN, USUAL_SCREEN
from arcade.engine.widgets.pixels import Pixels
from arcade.kit.errors import BadInput
from arcade.play.about import About, Stat
from arcade.play.options import Option, number, switch

from . import looks
from .field import LAND, TRAIL, Box, filled, open_sea

LARGEST = Size(400, 120)


def _poster(canvas: Canvas) -> None:
    field = filled(
        open_sea(42, 18), [Box(2, 2, 11, 16), Box(11, 12, 17, 16), Box(33, 2, 40, 7)], LAND
    )
    field = filled(field, [Box(11, 6, 23, 7), Box(22, 6, 23, 11)], TRAIL)
    ball = looks.ENEMIES["ball"]
    sprites = {(22, 11): looks.MARKER, (28, 5): ball, (33, 12): ball}
    Pixels(looks.paints(1, pictures=False)).draw(canvas, field, sprites)


def _parse_size(text: str) -> str:
    if text.lower() == "fit":
        return "fit"
    if match := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", text):
        sides = [*map(int, match.groups())]
        if all(a <= n <= z for a, n, z in zip(SMALLEST_SCREEN, sides, LARGEST, strict=True)):
            return "x".join(map(str, sides))
    raise BadInput(f'size cannot be "{text}". Give fit, or from 80x23 up to 400x120.')


def _resolve_size(value: str, screen: Size) -> str:
    if value != "fit":
        return value
    return "x".join(
        str(min(max(*pair), most))
        for *pair, most in zip(screen, USUAL_SCREEN, LARGEST, strict=True)
    )


ABOUT = About(
    poster=_poster,
    options=(
        Option(
            "mode",
            "Arcade adds new enemies, a fuse, pickups, combos and pictures.",
            "classic",
            ("classic", "arcade"),
        ),
        number("speed", "Scales the pace and the points.", 5, 1, 9),
        Option(
            "size",
            "The screen that the field fills, in characters, up to 400x120; or fit, for this one.",
            "80x25",
            ("80x25", "fit"),
            _parse_size,
            "fit|WxH",
            resolve=_resolve_size,
        ),
        Option(
            "land-enemies",
            "An enemy roams the land, and one more comes every 90 seconds.",
            "off",
            ("off", "on"),
        ),
        Option("reverse", "What turning back at sea does.", "ignored", ("ignored", "deadly")),
        switch("demo", "Watch the computer play. Nothing is stored."),
    ),
    stats=(
        Stat("Highest level", "level", "most"),
        Stat("Mean level", "level", "mean"),
        Stat("Biggest cut in percent", "biggest_cut", "most"),
        Stat("Cuts", "cuts", "sum"),
    ),
    example="--mode arcade",
    demo={"demo": "on"},
)

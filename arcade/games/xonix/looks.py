"""What each thing on the field looks like."""

from arcade.engine.widgets.pixels import Paint, Sprite

from .field import LAND, ROCK, SEA, TRAIL

PALETTES = ("teal", "violet", "moss", "ember", "ocean", "plum")
# Grounds that exist only in the picture: a cut being swept, burnt trail, and the shades of land.
FRESH, ASH = b"*~"
SHADES = b"123"

MARKER = Sprite("◆", "marker bold", dot="marker")
SHIELDED_MARKER = Sprite("◆", "good bold reverse")
FIRE = Sprite("✦", "marker bold")
SPARK = Sprite("✗", "enemy bold", dot="enemy")
CRASH = Sprite("✗", "enemy bold reverse")
# Those that walk on land bring a ground of their own, so that no picture can hide them.
ENEMIES = {
    "ball": Sprite("●", "ball bold", dot="ball"),
    "biter": Sprite("C", "gold bold"),
    "hunter": Sprite("▼", "enemy bold"),
    "roamer": Sprite("X", "enemy bold reverse"),
    "crawler": Sprite("&", "enemy bold reverse"),
}
FLASHING = Sprite("!", "enemy bold reverse")
PICKUP_GLYPHS = {"slow": "S", "speed": "»", "freeze": "F", "shield": "D", "life": "1"}


def paints(level: int, pictures: bool) -> dict[int, Paint]:
    palette = PALETTES[(level - 1) % len(PALETTES)]
    return {
        SEA: Paint("sea"),
        LAND: Paint("land", "█▀▄", 1),
        ROCK: Paint(f"{palette}1" if pictures else "land", "█▀▄", 1),
        FRESH: Paint("sweep", "░▀▄", 1),
        TRAIL: Paint("trail", "+++", 2),
        ASH: Paint("enemy", ":::", 3),
        **{
            shade: Paint(f"{palette}{chr(shade)}", f"{glyph}▀▄", 1)
            for shade, glyph in zip(SHADES, "█▓▒", strict=True)
        },
    }

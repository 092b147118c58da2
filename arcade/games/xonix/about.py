from arcade.engine.canvas import Canvas
from arcade.kit.errors import BadInput
from arcade.kit.memory import Memory
from arcade.kit.text import Report
from arcade.play.about import About, Mode, Stat
from arcade.widgets.pixels import Pixels

from .field import LAND, TRAIL, Box, filled, open_sea
from .options import XonixOptions
from .view import looks


def _poster(canvas: Canvas) -> None:
    won = [Box(2, 2, 11, 16), Box(11, 12, 17, 16), Box(33, 2, 40, 7)]
    field = filled(open_sea(42, 18), won, LAND)
    field = filled(field, [Box(11, 6, 23, 7), Box(22, 6, 23, 11)], TRAIL)
    grid = Pixels(looks.paints(1)).draw(canvas, field)
    grid.sprites(dict.fromkeys([(29, 4), (30, 3), (32, 11), (31, 10)], looks.TAIL))
    glow = dict.fromkeys([(21, 11), (23, 11), (22, 12)], looks.GLOW)
    grid.sprites(glow | {(22, 11): looks.MARKER} | dict.fromkeys([(28, 5), (33, 12)], looks.BALL))


def _check(options: XonixOptions) -> Report:
    if not options.level:
        raise BadInput("--check reads a level. Name one: arcade xonix --level FILE --check.")
    from .campaign.check import report  # too heavy for the menu

    return report(options.level)


def _progress_line(memory: Memory) -> str:
    from .progress import CampaignProgress  # too heavy for the menu's other tabs

    return CampaignProgress(memory).in_words()


ABOUT = About(
    poster=_poster,
    options=XonixOptions,
    modes=[
        Mode("Classic", {"mode": "classic"}),
        Mode(
            "Arcade",
            {"mode": "arcade"},
            "Burning trails, pickups, and enemies that bite, crawl and hunt.",
            dailies=[{"mode": "arcade"}],
        ),
        Mode(
            "Campaign",
            {"mode": "campaign"},
            "24 levels in four worlds, each with a picture to uncover. Four bosses.",
            load="campaign.scene",
            overview_sets="level",
            so_far=_progress_line,
        ),
    ],
    stats=(
        Stat("Highest level", "level", "most"),
        Stat("Mean level", "level", "mean"),
        Stat("Biggest cut in percent", "biggest_cut", "most"),
        Stat("Tries that cleared it", "won", "rate"),
        Stat("Cuts", "cuts", "sum"),
    ),
    example="--mode arcade",
    demo={"demo": "on"},
    check=_check,
)

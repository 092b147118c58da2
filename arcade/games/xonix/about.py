from arcade.kit.errors import BadInput
from arcade.kit.memory import Memory
from arcade.kit.text import Report
from arcade.play.about import About, Mode, Stat

from .options import XonixOptions
from .view import posters

_FILE_HELP = """
Choose a level of your own, and press Enter to play it. From then on it stands on the shelf under
the campaign's map. A level is a text file: a few settings, then a map.
"""


def _check(options: XonixOptions) -> Report:
    if not options.level:
        raise BadInput("--check reads a level. Name one: arcade xonix --level FILE --check.")
    from .campaign.check import report  # too heavy for the menu

    return report(options.level)


def _progress_line(memory: Memory) -> str:
    from .progress import CampaignProgress  # too heavy for the menu's other tabs

    return CampaignProgress(memory).in_words()


ABOUT = About(
    poster=posters.classic,
    options=XonixOptions,
    modes=[
        Mode("Classic", {"mode": "classic"}),
        Mode(
            "Arcade",
            {"mode": "arcade"},
            "Burning trails, pickups, and enemies that bite, crawl and hunt.",
            posters.arcade,
            dailies=[{"mode": "arcade"}],
        ),
        Mode(
            "Campaign",
            {"mode": "campaign"},
            "24 levels in four worlds, each with a picture to uncover. Four bosses.",
            posters.campaign,
            load="campaign.scene",
            overview_sets="level",
            file_help=_FILE_HELP,
            so_far=_progress_line,
        ),
        Mode(
            "Duel",
            {"mode": "duel"},
            "Two markers, one sea. Beat the computer, or a friend at this keyboard.",
            posters.duel,
            dailies=[{"mode": "duel"}],
            load="duel.scene",
            stats=[
                Stat("Matches won", "won", "rate"),
                Stat("Wins in a row", "won", "streak"),
                Stat("Most wins in a row", "won", "best streak"),
                Stat("Biggest cut in percent", "biggest_cut", "most"),
                Stat("Trails wiped", "wipes", "sum"),
            ],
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

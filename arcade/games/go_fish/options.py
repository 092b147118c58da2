"""Go Fish's options."""

from arcade.kit.text import plural
from arcade.play.options import CoachOptions, Option, number


class GoFishOptions(CoachOptions):
    opponents = number(
        "How many computer players there are.", 2, 1, 3, phrase=lambda n: plural(n, "opponent")
    )
    level = Option(
        "How many asks they remember: the last one, the last six, or all.",
        "normal",
        str,
        ("easy", "normal", "hard"),
    )

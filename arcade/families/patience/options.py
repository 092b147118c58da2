"""The options that every patience has."""

from arcade.play.options import CoachOptions, choice


class PatienceOptions(CoachOptions):
    send_home = choice(
        "Whether cards that no win can need again go home by themselves.",
        "safe",
        "none",
        show={"safe": "safe cards", "none": "none"}.__getitem__,
        is_rule=False,
    )
    clock = choice(
        "Whether the time is shown. It is kept either way, and changes no score.",
        "shown",
        "hidden",
        is_rule=False,
    )

"""Acey Deucey's options."""

from arcade.play.options import CoachOptions, choice, switch


class AceyDeuceyOptions(CoachOptions):
    rules = choice("Call yes or no, or play for chips.", "calls", "stakes", phrase="for {}".format)
    hide_spread = switch("Count the gap between the cards yourself.", is_rule=False)

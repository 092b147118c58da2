"""Video poker's options."""

from arcade.play.options import CoachOptions, choice, switch


class VideoPokerOptions(CoachOptions):
    drill = switch("Twenty quick holds, each corrected at once.")
    pay_table = choice(
        "What a full house and a flush pay for a coin.", "9/6", "8/5", "7/5", "6/5", phrase=str
    )

"""Blackjack's options."""

from arcade.kit.text import plural
from arcade.play.options import CoachOptions, choice, number, switch

_CASINO = (lambda options: options.rules == "casino", "with casino rules")
_ALLOWED = {"off": "allowed", "on": "not allowed"}.__getitem__


class BlackjackOptions(CoachOptions):
    rules = choice(
        "Play for chips, or a duel with only hit and stand.", "casino", "duel", phrase=str
    )
    drill = switch(
        "Twenty quick decisions, each corrected at once.",
        needs=(lambda o: o.rules == "casino" and not o.auto, "with casino rules and no auto"),
    )
    only = choice(
        "Which hands the drill asks.",
        "all",
        "hard",
        "soft",
        "pairs",
        label="Drill hands",
        phrase="{} only".format,
        needs=(lambda options: options.is_drill, "in a drill"),
    )
    decks = number("How many decks are in the shoe.", 6, 1, 8, phrase=lambda n: plural(n, "deck"))
    hit_soft_17 = switch(
        "The dealer draws to a soft 17.", phrase=lambda _: "dealer hits soft 17", needs=_CASINO
    )
    pays = choice(
        "What a blackjack pays.",
        "3:2",
        "6:5",
        label="Blackjack pays",
        phrase="pays {}".format,
        needs=(lambda o: o.rules == "casino" and not o.is_drill, "when playing for chips"),
    )
    no_surrender = switch(
        "Take surrender off the table.",
        label="Surrender",
        show=_ALLOWED,
        phrase=lambda _: "no surrender",
        needs=_CASINO,
    )
    no_double_after_split = switch(
        "Forbid doubling a hand that comes from a split.",
        label="Double on split",
        show=_ALLOWED,
        phrase=lambda _: "no double after split",
        needs=_CASINO,
    )
    auto = switch("Watch the computer play.", phrase=lambda _: "computer plays")

    @property
    def is_demo(self) -> bool:
        return self.auto

    @property
    def is_drill(self) -> bool:
        return self.drill and BlackjackOptions.drill.has_effect(self)

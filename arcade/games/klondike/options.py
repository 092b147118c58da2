"""Klondike's options."""

from arcade.families.patience.options import PatienceOptions
from arcade.play.options import Option, choice


class KlondikeOptions(PatienceOptions):
    draw = Option(
        "How many cards the stock turns at a time.",
        "1",
        int,
        ("1", "3"),
        phrase=lambda cards: f"draw {cards}",
    )
    deals = choice(
        "Only deals that the solver has won, or any shuffle.",
        "winnable",
        "any",
        phrase=lambda deals: f"{deals} deal",
    )

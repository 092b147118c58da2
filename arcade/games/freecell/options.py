"""FreeCell's options."""

from arcade.families.patience.options import PatienceOptions
from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, shorten
from arcade.play.options import Option

LAST_DEAL = 2**31 - 1


def deal_number(text: str) -> str:
    if not is_number_within(text, 1, LAST_DEAL, digits=29):
        cure = f"Give a number from 1 to {LAST_DEAL}."
        raise BadInput(f'deal cannot be "{shorten(text, 30)}". {cure}')
    return str(int(text))


class FreeCellOptions(PatienceOptions):
    deal = Option(
        "One of the standard numbered deals. A chosen deal is kept, but does not rank.",
        "",
        lambda text: int(text or 0),
        ("",),
        deal_number,
        metavar="N",
        show=lambda text: text or "any that can be won",
        phrase=lambda number: f"deal {number}",
        picks_game=True,
    )

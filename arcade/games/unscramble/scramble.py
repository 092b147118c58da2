"""An order of the tiles that is no answer, and spells nothing rude by chance."""

import codecs
import re
from collections.abc import Collection, Iterator

from arcade.kit.chance import Chance
from arcade.kit.letters import keys_of

_TRIES = 40
# Obscenities and slurs, in ROT13 to spare the reader.
_RUDE = re.compile(
    codecs.decode(
        "shpx|fuvg|phag|pbpx|qvpx|cvff|gjng|jnax|fyhg|juber|ovgpu|cravf|nahf|nefr|cbea|encr|gvgf"
        "|avtt|avtre|arteb|snt|qlxr|xvxr|fcvp|puvax|pbba|tbbx|cnxv|jbc|qntb|anmv|ergneq|fcnm",
        "rot13",
    )
)


def scramble(letters: str, avoid: Collection[str], chance: Chance) -> str | None:
    """The letters in an order whose keys are none of `avoid`; None if there is no such order.

    Of the first few that will do, it takes the one that keeps least of the given order.
    """
    fair: list[str] = []
    for order in _orders(letters, chance):
        keys = keys_of(order)
        if keys not in avoid and not _RUDE.search(keys):
            fair.append(order)
        if len(fair) == 4:
            break
    return min(fair, key=lambda order: _likeness(order, letters), default=None)


def _orders(letters: str, chance: Chance) -> Iterator[str]:
    for _ in range(_TRIES):
        yield "".join(chance.shuffled(letters))
    # Luck can miss the one fair order of a short word. For three letters, these are all six.
    for start in range(len(letters)):
        turned = letters[start:] + letters[:start]
        yield from (turned, turned[::-1])


def _likeness(order: str, original: str) -> int:
    """Letters still in their place, and neighbours still side by side."""
    in_place = sum(a == b for a, b in zip(order, original, strict=True))
    return in_place + sum(order[at : at + 2] in original for at in range(len(order) - 1))

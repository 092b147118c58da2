"""The kinds of hold, and the short list that ranks them: hold the first that your cards make."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from arcade.kit.assets import asset
from arcade.kit.cards import Cards

from .hands import HAND_SIZE, Kind, kind_of

PATH = asset("video_poker/tables.json")

# Each line of the list: its title, an example, and the names of the holds that it covers.
LIST = (
    ("Four of a kind or better", "9c 9d 9h 9s", "a royal flush, a straight flush, four of a kind"),
    ("Four to a royal flush", "th jh qh ah", "four to a royal"),
    (
        "Three of a kind or better",
        "7c 7d 7s",
        "a full house, a flush, a straight, three of a kind",
    ),
    ("Four to a straight flush", "5s 6s 8s 9s", "four to a straight flush"),
    ("Two pair", "4c 4h 9d 9s", "two pair"),
    ("A high pair", "jc jd", "a high pair"),
    ("Three to a royal flush", "td qd kd", "three to a royal"),
    ("Four to a flush", "2c 5c 9c kc", "four to a flush"),
    ("A low pair", "6h 6s", "a low pair"),
    ("Four to an open straight", "5d 6c 7h 8s", "four to an open straight"),
    ("Two suited high cards", "js ks", "two suited high cards"),
    ("Three to a straight flush", "6h 7h 9h", "three to a straight flush"),
    ("Two high cards, the lowest", "jc qd", "two high cards"),
    ("Suited 10 and J, Q or K", "ts qs", "a suited 10 and picture"),
    ("One high card", "kh", "one high card"),
    ("Nothing: draw five", "", "drawing five"),
)
LINE_OF = {name: line for line, (_, _, names) in enumerate(LIST) for name in names.split(", ")}

_ORDER = "23456789tjqka"
_HIGH, _ROYAL = set("jqka"), set("tjqka")
_RUNS = [set(("a" + _ORDER)[low : low + HAND_SIZE]) for low in range(10)]
_MADE = {
    Kind.ROYAL_FLUSH: "a royal flush",
    Kind.STRAIGHT_FLUSH: "a straight flush",
    Kind.FOUR_OF_A_KIND: "four of a kind",
    Kind.FULL_HOUSE: "a full house",
    Kind.FLUSH: "a flush",
    Kind.STRAIGHT: "a straight",
}
# By how many cards there are of each rank.
_SETS = {
    (4,): "four of a kind",
    (3,): "three of a kind",
    (2, 2): "two pair",
    (3, 1): "three of a kind with a kicker",
    (2, 1): "a pair with a kicker",
    (2, 1, 1): "a pair with two kickers",
}


@lru_cache(maxsize=4096)
def name_of(held: Cards) -> str:
    """What these cards are held for, as in 'a low pair'; empty if it is nothing with a name."""
    if len(held) == HAND_SIZE:
        return _MADE.get(kind_of(held), "")
    ranks = [card[0] for card in held]
    if len(set(ranks)) == len(ranks):
        return _name_of_draw(set(ranks), suited=len({card[1] for card in held}) == 1)
    if len(held) == 2:
        return "a high pair" if ranks[0] in _HIGH else "a low pair"
    return _SETS[tuple(sorted(map(ranks.count, set(ranks)), reverse=True))]


def _name_of_draw(ranks: set[str], *, suited: bool) -> str:
    straights, are_high = sum(ranks <= run for run in _RUNS), ranks <= _HIGH
    is_royal = suited and ranks <= _ROYAL
    names = (
        (4, is_royal, "four to a royal"),
        (4, suited and straights, "four to a straight flush"),
        (4, suited, "four to a flush"),
        (4, straights == 2, "four to an open straight"),
        (4, straights, "four to an inside straight"),
        (3, is_royal, "three to a royal"),
        (3, suited and straights, "three to a straight flush"),
        (3, suited, "three to a flush"),
        (3, are_high, "three high cards"),
        (3, straights, "three to a straight"),
        (2, suited and are_high, "two suited high cards"),
        (2, are_high, "two high cards"),
        (2, is_royal and "a" not in ranks, "a suited 10 and picture"),
        (2, is_royal, "a suited 10 and ace"),
        (1, are_high, "one high card"),
        (1, True, "one low card"),
        (0, True, "drawing five"),
    )
    return next((name for size, fits, name in names if size == len(ranks) and fits), "")


def title_of(listed: Cards) -> str:
    """The title of the line that a hold is on."""
    return LIST[LINE_OF[name_of(listed)]][0]


def listed_hold(hand: Cards) -> Cards:
    """What the list holds. Of two on one line it is the longer, and then the lower."""
    holds = (held for size in range(HAND_SIZE + 1) for held in combinations(hand, size))
    return min(
        (held for held in holds if name_of(held) in LINE_OF),
        key=lambda held: (
            LINE_OF[name_of(held)],
            -len(held),
            sum(_ORDER.index(card[0]) for card in held),
        ),
    )


class Measured(NamedTuple):
    """What a pass over every deal found for a pay table. assets/video_poker/ has the recipe."""

    exact_return: float  # for a coin, with perfect play
    list_return: float  # with the short list
    list_is_best: float  # the share of deals in which the list's hold is as good as any
    # For the drill: by the title of a line, deals in which it is the best hold by little.
    close_calls: Mapping[str, Sequence[str]]

    def in_words(self) -> str:
        return (
            f"Perfect play returns {self.exact_return:.2%}, and this list {self.list_return:.2%}: "
            f"it gives away {self.exact_return - self.list_return:.2%} of all that is bet. "
            f"Its hold is the best in {self.list_is_best:.1%} of deals."
        )


@cache
def measured(table: str) -> Measured:
    return Measured(**json.loads(PATH.read_text(encoding="utf-8"))[table])

"""The games that everyone gets on the same day."""

from collections.abc import Collection, Container
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from arcade.catalog import Entry, find
from arcade.engine.canvas import Canvas
from arcade.kit.chance import Chance
from arcade.play.about import Mode
from arcade.play.options import STANDARD, pairs_of, spell
from arcade.store.players import Settings

_PICKS = "dailies"  # the setting that says which daily games a player counts
_FIRST_PICKS = dict.fromkeys(["deduce standard", "yahtzee standard", "freecell standard"], True)


class Daily(NamedTuple):
    """One of each day's games. It has a first try of its own."""

    entry: Entry
    variant: str = STANDARD

    @property
    def key(self) -> tuple[str, str]:
        return self.entry.name, self.variant

    @property
    def title(self) -> str:
        """'Yahtzee', or with its mode where a game has several dailies: 'Xonix: Arcade'."""
        dailies = dailies_of(self.entry)
        if len(dailies) == 1:
            return self.entry.title
        shares_mode = [daily.mode for daily in dailies].count(self.mode) > 1
        words = (
            self.entry.about().options.describe(self.variant) if shares_mode else self.mode.title
        )
        return self.entry.title if words.lower() == STANDARD else f"{self.entry.title}: {words}"

    @property
    def mode(self) -> Mode:
        about = self.entry.about()
        return about.mode_of(about.options(pairs_of(self.variant)))

    def poster(self, canvas: Canvas) -> None:
        (self.mode.poster or self.entry.about().poster)(canvas)


def dailies_of(entry: Entry) -> list[Daily]:
    return [Daily(entry, spell(texts)) for texts in entry.about().dailies]


def picks(settings: Settings) -> list[Daily]:
    """The player's daily games, in the order of starring. A standard one loads no game."""
    picked: dict[str, bool] = settings.get(_PICKS, {}) or _FIRST_PICKS
    keys = (key.partition(" ") for key, counts in picked.items() if counts)
    dailies = (Daily(entry, variant) for name, _, variant in keys if (entry := find(name)))
    return [each for each in dailies if each.variant == STANDARD or each in dailies_of(each.entry)]


def set_picked(settings: Settings, daily: Daily, counts: bool) -> None:
    first = {} if settings.get(_PICKS, {}) else _FIRST_PICKS
    settings.update(_PICKS, first | {" ".join(daily.key): counts})


def tally(picked: Collection[Daily], done: Collection[tuple[str, str]]) -> str:
    """'1/3' of a player's picks. With none picked nothing is owed: '2 done', or nothing."""
    if picked:
        return f"{sum(daily.key in done for daily in picked)}/{len(picked)}"
    return f"{len(done)} done" if done else ""


def today() -> str:
    """The date on the player's own calendar."""
    return date.today().isoformat()


def end_of(day: str) -> float:
    """The day's last moment here, as `time.time` counts."""
    return datetime.combine(date.fromisoformat(day) + timedelta(1), time()).timestamp()


def daily_seed(game: str, day: str, variant: str = STANDARD) -> int:
    if (entry := find(game)) and (own := entry.about().daily_seed):
        return own(date.fromisoformat(day).toordinal(), variant)
    name = game if variant == STANDARD else f"{game} {variant}"
    return Chance(0, "daily", name, day).below(10**9)


def streak(days_played: Container[str], day: str) -> int:
    """Days in a row with a daily game finished. It is not broken until a whole day is missed."""
    last = date.fromisoformat(day) - timedelta(day not in days_played)
    length = 0
    while (last - timedelta(length)).isoformat() in days_played:
        length += 1
    return length


def best_streak(days_played: Collection[str]) -> int:
    ending_on: dict[int, int] = {}
    for day in sorted(days_played):
        with suppress(ValueError):  # A damaged date is no day.
            number = date.fromisoformat(day).toordinal()
            ending_on[number] = ending_on.get(number - 1, 0) + 1
    return max(ending_on.values(), default=0)

"""The tallies that are stored of a game: with how it was played, and without the coach's moves."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from arcade.play.about import Stat
from arcade.play.game import AnyGame
from arcade.play.record import Record
from arcade.play.review import Review
from arcade.play.rules import Outcome
from arcade.store.scores import Tallies
from arcade.store.totals import BEGUN_ALONE, COACHED, UNFINISHED


def stored_tallies(
    game: AnyGame, outcome: Outcome, stats: Sequence[Stat], review: Callable[[Any], Review]
) -> list[Tallies]:
    """For each of the outcome's seats; if it has none, for the one player."""
    is_cut_short = not (game.record.state.is_over or outcome.is_open_ended)
    unfinished = [is_cut_short or seat.has_left for seat in outcome.seats] or [is_cut_short]
    played = _by_seat(outcome)
    if game.run.coached:
        played = [*_less_the_coach(game, played, stats, review)]
    return [
        {**tallies, UNFINISHED: 1} if flag else tallies
        for tallies, flag in zip(played, unfinished, strict=True)
    ]


def _by_seat(outcome: Outcome) -> list[Tallies]:
    return [seat.tallies for seat in outcome.seats] or [outcome.tallies]


def _less_the_coach(
    game: AnyGame, played: Sequence[Tallies], stats: Sequence[Stat], review: Callable[[Any], Review]
) -> Iterator[Tallies]:
    """The tallies that judge moves are added up again, over the stretches without advice."""
    record, run, states = game.record, game.run, [*game.record.states()]
    corrected = game.options.texts.get("coach") == "after"

    def up_to(count: int) -> list[Tallies]:
        part = Record(record.rules, record.first, record.moves[:count], states[count])
        return _by_seat(review(part).added_to(replace(game, record=part).outcome()))

    # An older save does not tell which moves were the coach's.
    stretches = _unaided(game, review(record)) if run.coached_at is not None or corrected else []
    ends = [(up_to(start), up_to(end)) for start, end in stretches]
    before_help = up_to(called_at := run.coached_at or 0)
    choices = [stat.of for stat in stats if stat.is_accuracy]
    for place, whole in enumerate(played):
        own: Counter[str] = Counter()
        for earlier, later in ends:
            own.update(_at(later, place))
            own.subtract(_at(earlier, place))
        if len(played) > 1 and not corrected and all(own[n] == whole.get(n, 0) for n in choices):
            yield whole  # It was someone else at the table who asked.
            continue
        judging = {name for name in whole if any(stat.judges_by(name) for stat in stats)}
        kept = {name: value for name, value in whole.items() if name not in judging}
        kept |= {name: max(own[name], 0) for name in judging}
        # A lone first move may be no choice at all, but a deal or a roll.
        has_chosen = any(_at(before_help, place).get(name) for name in choices)
        yield kept | {COACHED: 1} | ({BEGUN_ALONE: 1} if has_chosen or called_at > 1 else {})


def _at(seats: Sequence[Tallies], place: int) -> Tallies:
    """Nothing for someone who had not sat down yet."""
    return seats[place] if place < len(seats) else {}


def _unaided(game: AnyGame, review: Review) -> list[tuple[int, int]]:
    """The start and end of each stretch of moves. Advice holds until the next choice is made."""
    choices = sorted(decision.at for decision in review.decisions if decision.at is not None)
    aided = {
        index
        for seen in game.run.advised
        for index in range(seen, next((at for at in choices if at >= seen), seen) + 1)
    }
    groups = groupby(range(len(game.record.moves)), aided.__contains__)
    stretches = ([*indices] for is_aided, indices in groups if not is_aided)
    return [(indices[0], indices[-1] + 1) for indices in stretches]

"""Duels set up by hand, and matches between bots."""

from functools import partial

from arcade.games.xonix.duel import rules
from arcade.games.xonix.duel.rival import SKILLS, Rival
from arcade.games.xonix.duel.rules import Press, Side
from arcade.games.xonix.field import SEA, STILL, count, open_sea
from arcade.games.xonix.options import XonixOptions
from arcade.games.xonix.rules.state import Advance, Enemy, Marker, Steer


def started(seed, **texts):
    return rules.start(XonixOptions.read({"mode": "duel", **texts}), seed)


def arranged(first, second, *balls, **texts):
    """Under way on a bare sea from (2, 2) to (77, 37), with balls that lie still."""
    field = open_sea(80, 40)
    return started(0, **texts)._replace(
        steps=0,
        field=field,
        owners=field,
        first_sea=count(field, SEA),
        sides=tuple(Side(Marker(cell), cell) for cell in (first, second)),
        balls=tuple(Enemy("ball", cell, STILL) for cell in balls),
    )


def after(duel, steps, first=None, second=None):
    """Each seat steers, if it is given a way; then so many steps pass."""
    presses = [Press(seat, Steer(way)) for seat, way in enumerate((first, second)) if way]
    for move in [*presses, *[Advance()] * steps]:
        duel = rules.apply(duel, move)
    return duel


def playing(duel, rivals):
    """Each move of a match among these, with the state that it leads to."""
    while not duel.is_over:
        presses = [press for rival in rivals for press in rival.presses(duel)]
        for move in [*presses, Advance()]:
            yield move, (duel := rules.apply(duel, move))


def match(seed, *players):
    """Each move and state. A player is a level's name, what makes a Rival, or None for nobody."""
    makers = [partial(Rival, skill=SKILLS[each]) if each in SKILLS else each for each in players]
    rivals = [make(seat, seed=seed) for seat, make in enumerate(makers) if make]
    return playing(started(seed), rivals)

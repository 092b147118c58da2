from arcade.games.xonix.duel import rules
from arcade.games.xonix.duel.rival import SKILLS, Rival
from arcade.games.xonix.field import DOWN, RIGHT, UP
from arcade.games.xonix.rules.state import Advance, Enemy
from tests.games.xonix.duel.matches import after, arranged, match, playing


def against(level, duel, steps, seed=0):
    """The state once the second seat has had so many steps."""
    end = duel.steps + steps
    states = playing(duel, [Rival(1, SKILLS[level], seed)])
    return next(state for _, state in states if state.steps >= end or state.rounds)


def test_hard_hunts_a_long_trail_and_easy_does_not():
    at_sea = after(arranged((40, 1), (48, 1), (70, 30), (9, 9)), 10, DOWN)
    hard, easy = (
        sum(against(level, at_sea, 24, seed).sides[1].wipes for seed in range(10))
        for level in ("hard", "easy")
    )
    assert hard == 10 and easy < 5


def test_hard_steals_a_half_built_wall():
    wall = after(after(after(arranged((25, 1), (30, 38), (70, 9)), 33, DOWN), 1, RIGHT), 33, UP)
    assert wall.sides[0].won == 66
    assert against("hard", wall, 60).sides[1].won > 23 * 36


def test_a_rival_knows_nothing_of_the_seed_or_of_the_rounds_to_come():
    def moves(duel):
        rival, found = Rival(1, SKILLS["hard"], 7), []
        for _ in range(200):
            found += (presses := rival.presses(duel))
            for move in [*presses, Advance()]:
                duel = rules.apply(duel, move)
        return found

    duel = arranged((40, 1), (48, 1))._replace(balls=(Enemy("ball", (9, 9), (1, 1)),) * 3)
    assert moves(duel)[:9] == moves(duel._replace(seed=99, plans=duel.plans[::-1]))[:9] != []


def test_even_easy_beats_one_who_never_leaves_land():
    *_, (_, end) = match(3, None, "easy")
    assert end.wins == [0, 2]

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.yahtzee.options import name_of
from arcade.games.yahtzee.rules import Hold, Roll, Score, Throw, Undo, Yahtzee, apply
from arcade.games.yahtzee.scorecard import BOXES, Box
from arcade.kit.errors import BadInput, Refused
from tests.games.yahtzee.tables import dice, finished_games, game_with, parse_players

holds = st.frozensets(st.integers(0, 4), max_size=4)
seeds = st.integers(0, 10**9)


def after(game, *moves):
    for move in moves:
        game = apply(game, move)
    return game


def table_for(players):
    return Yahtzee(1, players=parse_players(players))


@given(seeds, holds)
def test_kept_dice_stay_and_the_others_fall_as_they_would_have(seed, held):
    first = after(Yahtzee(seed), Roll())
    all_new = after(first, Roll()).throws[-1].dice
    mixed = after(first, Hold(held), Roll()).throws[-1]
    sources = [first.throws[0].dice if place in held else all_new for place in range(5)]
    assert mixed == (tuple(source[place] for place, source in enumerate(sources)), held)


@given(seeds, holds, st.sampled_from(BOXES))
def test_later_dice_do_not_depend_on_earlier_choices(seed, held, box):
    hasty = after(Yahtzee(seed), Roll(), Score(Box.CHANCE), Roll(), Roll())
    careful = after(Yahtzee(seed), Roll(), Hold(held), Roll(), Roll(), Score(box), Roll(), Roll())
    assert hasty.throws == careful.throws


def test_the_dice_are_fair():
    games = (after(Yahtzee(seed), Roll(), Roll()) for seed in range(600))
    counts = Counter(face for game in games for throw in game.throws for face in throw.dice)
    chi_square = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_square < 20.5  # exceeded once in a thousand times


def test_the_first_seat_has_the_solo_dice_and_the_second_its_own():
    first = after(table_for("you,you"), Roll(), Roll())
    second = after(first, Score(Box.CHANCE), Roll(), Roll())
    assert first.throws == after(Yahtzee(1), Roll(), Roll()).throws != second.throws


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (Yahtzee(1), Score(Box.CHANCE), "Roll first"),
        (Yahtzee(1), Hold(frozenset({0})), "Roll first"),
        (Yahtzee(1), Undo(), "Nothing to undo"),
        (game_with("12345", rolls=3), Roll(), "No rolls are left"),
        (game_with("12345", rolls=3), Hold(frozenset({0})), "No rolls are left"),
        (after(game_with("12345"), Hold(frozenset(range(5)))), Roll(), "All five dice are kept"),
        (game_with("12345", [("11123", Box.ONES)]), Score(Box.ONES), "Ones already holds 3"),
        (game_with("44444", [("11123", Box.YAHTZEE)]), Score(Box.CHANCE), "must go in Fours"),
        (
            game_with("44444", [("11123", Box.YAHTZEE), ("11123", Box.FOURS)]),
            Score(Box.ONES),
            "must go in an open lower box",
        ),
    ],
)
def test_a_move_that_cannot_be_made_says_why(game, move, why):
    with pytest.raises(Refused, match=why):
        apply(game, move)


@given(seeds, holds, st.sampled_from(BOXES))
def test_undo_puts_back_just_what_was_there(seed, held, box):
    before = after(Yahtzee(seed), Roll(), Hold(held), Roll())
    assert after(before, Score(box), Undo()) == before


def test_undo_takes_back_a_yahtzee_bonus():
    before = game_with("44444", [("66666", Box.YAHTZEE)])
    assert after(before, Score(Box.FOURS)).card.total == 170
    assert after(before, Score(Box.FOURS), Undo()).card.total == 50


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        ("you", [Roll(), Score(Box.ONES), Roll()]),
        ("you", [Roll(), Score(Box.ONES), Roll(), Score(Box.TWOS), Undo()]),
        ("you,easy", [Roll(), Score(Box.ONES), Roll()]),
        ("you,easy", [Roll(), Score(Box.ONES), Roll(), Score(Box.ONES)]),
    ],
)
def test_undo_never_reaches_back_over_a_roll(players, moves):
    game = after(table_for(players), *moves)
    with pytest.raises(Refused):
        apply(game, Undo())


@given(finished_games("you,you,you"))
def test_the_thirteenth_box_of_the_last_player_ends_the_game(game):
    assert [card.open_boxes for card in game.cards] == [(), (), ()]
    assert not replace(game, turns=game.turns[:-1]).is_over
    for move in (Undo(), Roll()):
        with pytest.raises(Refused, match="over"):
            apply(game, move)


def test_keeping_faces_moves_as_few_dice_as_can_be():
    assert Throw(dice("61616"), frozenset({3, 4})).places_of(dice("66")) == {0, 4}


def test_players_of_a_kind_are_told_apart_by_seat():
    players = parse_players("You, easy,you perfect")
    names = [name_of(players, seat) for seat in range(4)]
    assert names == ["Player 1", "Easy", "Player 3", "Perfect"]


@pytest.mark.parametrize("text", ["", ",", "you,perfet", "you,you,you,you,you"])
def test_an_impossible_table_is_refused(text):
    with pytest.raises(BadInput):
        parse_players(text)

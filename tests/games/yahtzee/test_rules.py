from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.yahtzee.players import name_of, parse_players
from arcade.games.yahtzee.rules import Throw, Yahtzee, apply
from arcade.games.yahtzee.scorecard import BOXES, Box
from arcade.kit.errors import BadInput, Refused
from tests.games.yahtzee.tables import dice, finished_games, game_with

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
    first = after(Yahtzee(seed), "roll")
    all_new = after(first, "roll").throws[-1].dice
    mixed = after(first, held, "roll").throws[-1]
    sources = [first.throws[0].dice if place in held else all_new for place in range(5)]
    assert mixed == (tuple(source[place] for place, source in enumerate(sources)), held)


@given(seeds, holds, st.sampled_from(BOXES))
def test_later_dice_do_not_depend_on_earlier_choices(seed, held, box):
    hasty = after(Yahtzee(seed), "roll", Box.CHANCE, "roll", "roll")
    careful = after(Yahtzee(seed), "roll", held, "roll", "roll", box, "roll", "roll")
    assert hasty.throws == careful.throws


def test_the_dice_are_fair():
    games = (after(Yahtzee(seed), "roll", "roll") for seed in range(600))
    counts = Counter(face for game in games for throw in game.throws for face in throw.dice)
    chi_square = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_square < 20.5  # exceeded once in a thousand times


def test_the_first_seat_has_the_solo_dice_and_the_second_its_own():
    first = after(table_for("you,you"), "roll", "roll")
    second = after(first, Box.CHANCE, "roll", "roll")
    assert first.throws == after(Yahtzee(1), "roll", "roll").throws != second.throws


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (Yahtzee(1), Box.CHANCE, "Roll first"),
        (Yahtzee(1), frozenset({0}), "Roll first"),
        (Yahtzee(1), "undo", "Nothing to undo"),
        (game_with("12345", rolls=3), "roll", "No rolls are left"),
        (game_with("12345", rolls=3), frozenset({0}), "No rolls are left"),
        (after(game_with("12345"), frozenset(range(5))), "roll", "All five dice are kept"),
        (game_with("12345", [("11123", Box.ONES)]), Box.ONES, "Ones already holds 3"),
        (game_with("44444", [("11123", Box.YAHTZEE)]), Box.CHANCE, "must go in Fours"),
        (
            game_with("44444", [("11123", Box.YAHTZEE), ("11123", Box.FOURS)]),
            Box.ONES,
            "must go in an open lower box",
        ),
    ],
)
def test_a_move_that_cannot_be_made_says_why(game, move, why):
    with pytest.raises(Refused, match=why):
        apply(game, move)


@given(seeds, holds, st.sampled_from(BOXES))
def test_undo_puts_back_just_what_was_there(seed, held, box):
    before = after(Yahtzee(seed), "roll", held, "roll")
    assert after(before, box, "undo") == before


def test_undo_takes_back_a_yahtzee_bonus():
    before = game_with("44444", [("66666", Box.YAHTZEE)])
    assert after(before, Box.FOURS).card.total == 170
    assert after(before, Box.FOURS, "undo").card.total == 50


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        ("you", ["roll", Box.ONES, "roll"]),
        ("you", ["roll", Box.ONES, "roll", Box.TWOS, "undo"]),
        ("you,easy", ["roll", Box.ONES, "roll"]),
        ("you,easy", ["roll", Box.ONES, "roll", Box.ONES]),
    ],
)
def test_undo_never_reaches_back_over_a_roll(players, moves):
    game = after(table_for(players), *moves)
    with pytest.raises(Refused):
        apply(game, "undo")


@given(finished_games("you,you,you"))
def test_the_thirteenth_box_of_the_last_player_ends_the_game(game):
    assert [card.open_boxes for card in game.cards] == [(), (), ()]
    assert not replace(game, turns=game.turns[:-1]).is_over
    for move in ("undo", "roll"):
        with pytest.raises(Refused, match="over"):
            apply(game, move)


def test_keeping_faces_moves_as_few_dice_as_can_be():
    assert Throw(dice("61616"), frozenset({3, 4})).places_of(dice("66")) == {0, 4}


def test_players_of_a_kind_are_told_apart_by_seat():
    players = parse_players("You, easy,you perfect")
    names = [name_of(players, seat) for seat in range(4)]
    assert names == ["Player 1", "Easy", "Player 3", "Perfect"]


@pytest.mark.parametrize("text", ["", ",", "you,wizard", "you,you,you,you,you"])
def test_an_impossible_table_is_refused(text):
    with pytest.raises(BadInput):
        parse_players(text)

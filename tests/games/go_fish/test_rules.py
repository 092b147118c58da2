import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.go_fish.rules import (
    RULES,
    Ask,
    Asked,
    Booked,
    Deal,
    Fished,
    GoFish,
    Refilled,
    apply,
    last_catch,
    legal_asks,
    new_table,
)
from arcade.kit.cards import DECK, SUITS
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused


def table(*hands, pond=""):
    return GoFish(1, "hard", tuple(tuple(hand.split()) for hand in hands), tuple(pond.split()))


@pytest.mark.parametrize(("opponents", "cards"), [(1, 7), (2, 7), (3, 5)])
def test_the_deal(opponents, cards):
    game = apply(new_table(1, opponents, "easy"), Deal())
    assert [*map(len, game.hands)] == [cards] * (opponents + 1)


def test_a_book_in_the_deal_is_laid_at_once():
    pond = tuple(sorted(DECK, key=lambda card: card[0] not in "78"))
    assert apply(GoFish(1, "easy", ((), ()), pond), Deal()).log == (Booked(0, "7"), Booked(1, "8"))


@pytest.mark.parametrize(
    ("game", "hands", "turn", "log"),
    [
        pytest.param(
            table("7c 2c", "7d 7h 3c", pond="4c"),
            ["7c 2c 7d 7h", "3c"],
            0,
            [Asked(0, 1, "7", 2)],
            id="all of a rank are handed over, and the asker goes again",
        ),
        pytest.param(
            table("7c 2c", "3c", "7d", pond="2d 4c"),
            ["7c 2c 2d", "3c", "7d"],
            1,
            [Asked(0, 1, "7", 0), Fished(0, None)],
            id="another rank from the pond ends the turn",
        ),
        pytest.param(
            table("7c", "3c", pond="7d 4c"),
            ["7c 7d", "3c"],
            0,
            [Asked(0, 1, "7", 0), Fished(0, "7")],
            id="the rank from the pond is shown, and the asker goes again",
        ),
        pytest.param(
            table("7c 2c 2d 2h", "3c", pond="2s 4c"),
            ["7c", "3c"],
            1,
            [Asked(0, 1, "7", 0), Fished(0, None), Booked(0, "2")],
            id="a book of another rank earns no turn",
        ),
        pytest.param(
            table("7c 7d", "7h 7s", pond="2c 3c"),
            ["2c", "3c"],
            0,
            [Asked(0, 1, "7", 2), Booked(0, "7"), Refilled(0), Refilled(1)],
            id="empty hands draw, the asker first",
        ),
        pytest.param(
            table("7c 7d", "7h 7s", "2c 2d", "2h 2s"),
            ["", "", "2c 2d", "2h 2s"],
            2,
            [Asked(0, 1, "7", 2), Booked(0, "7")],
            id="with no pond, empty hands are out",
        ),
        pytest.param(
            table("7c", "2c", "7d"),
            ["7c", "2c", "7d"],
            1,
            [Asked(0, 1, "7", 0)],
            id="with no pond, a miss just ends the turn",
        ),
    ],
)
def test_asking_for_sevens(game, hands, turn, log):
    game = apply(game, Ask(1, "7"))
    assert ([" ".join(hand) for hand in game.hands], game.turn, [*game.log]) == (hands, turn, log)


@pytest.mark.parametrize("move", [Ask(1, "2"), Ask(0, "7"), Ask(2, "7"), Ask(3, "7"), Deal()])
def test_only_a_held_rank_may_be_asked_of_another_player_with_cards(move):
    with pytest.raises(Refused):
        apply(table("7c", "2c", ""), move)


@pytest.mark.parametrize(("pond", "card"), [("3d", "3d"), ("2s", None)])
def test_the_last_catch_is_never_a_card_that_was_there_before(pond, card):
    assert last_catch(apply(table("7c 2c 2d 2h", "3c", pond=pond), Ask(1, "7")), 0) == card


@given(st.integers(0, 10**9), st.integers(1, 3))
def test_random_play_loses_no_card_and_ends_with_thirteen_books(seed, opponents):
    game, chance = apply(new_table(seed, opponents, "easy"), Deal()), Chance(seed)
    while not game.is_over:
        game = apply(game, chance.choice(legal_asks(game.view(game.turn))))
        booked = [rank + suit for s in game.seats for rank in game.books(s) for suit in SUITS]
        assert sorted([*sum(game.hands, game.pond), *booked]) == sorted(DECK)
    assert len(booked) == 52


@pytest.mark.parametrize(
    ("books", "headline", "wins"),
    [((7, 6), "You win", 1), ((3, 4, 6), "Fox wins", 0), ((4, 4, 1, 4), "You, Cat and Owl tie", 0)],
)
def test_most_books_win(books, headline, wins):
    log = tuple(Booked(seat, "a") for seat, count in enumerate(books) for _ in range(count))
    outcome = RULES.outcome(GoFish(1, "easy", ((),) * len(books), (), log=log))
    assert (outcome.score, outcome.headline, outcome.tallies["wins"]) == (books[0], headline, wins)

"""Cards, positions and whole games for the Yahtzee tests and benchmarks."""

from hypothesis import strategies as st

from arcade.games.yahtzee import computer
from arcade.games.yahtzee.advise import parse_card
from arcade.games.yahtzee.options import YahtzeeOptions, kinds_of
from arcade.games.yahtzee.rules import ROUNDS, Hold, Roll, Score, Throw, Turn, Yahtzee, apply
from arcade.games.yahtzee.scorecard import Box, Card, Scoring
from arcade.games.yahtzee.solver import WHOLE_ROLLS


def parse_players(text):
    return kinds_of(YahtzeeOptions.read({"players": text}).players)


def dice(text):
    return tuple(map(int, text))


def card(text="", rules="official"):
    return parse_card(text, Scoring(rules))


def game_with(on_table, scored=(), rules="official", rolls=1):
    """A solo game with these dice on the table, after turns such as ("66666", Box.YAHTZEE)."""
    turns = tuple(Turn((Throw(dice(faces)),), box) for faces, box in scored)
    return Yahtzee(1, Scoring(rules), turns=turns, throws=(Throw(dice(on_table)),) * rolls)


def played_by_computers(seed, players="perfect", rules="official"):
    game = Yahtzee(seed, Scoring(rules), parse_players(players))
    while not game.is_over:
        game = apply(game, Roll())
        choice = computer.intention(game)
        if isinstance(choice, Box):
            game = apply(game, Score(choice))
        else:
            game = apply(game, Hold(game.throws[-1].places_of(choice)))
    return game


# Five alike are drawn far more often than they are rolled, since most rules are about them.
rolls = st.sampled_from(WHOLE_ROLLS) | st.integers(1, 6).map(lambda face: (face,) * 5)


@st.composite
def cards(draw):
    """A card that play can lead to, with at least one box open."""
    card = Card(draw(st.sampled_from(Scoring)))
    for _ in range(draw(st.integers(0, ROUNDS - 1))):
        roll = draw(rolls)
        card = card.scored(draw(st.sampled_from(list(card.offers(roll)))), roll)
    return card


@st.composite
def finished_games(draw, players="you"):
    """A game of legal but aimless moves."""
    rng = draw(st.randoms(use_true_random=True))
    game = Yahtzee(
        draw(st.integers(0, 10**9)), draw(st.sampled_from(Scoring)), parse_players(players)
    )
    while not game.is_over:
        game = apply(game, Roll())
        if game.rolls_left and rng.random() < 0.7:
            game = apply(game, Hold(frozenset(rng.sample(range(5), rng.randrange(5)))))
        else:
            game = apply(game, Score(rng.choice(list(game.offers))))
    return game

import random
import threading
from functools import cache
from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.blackjack.hands import Action, House, Situation, is_soft, total
from arcade.games.blackjack.odds import advise
from arcade.kit.job import Cancelled, Job

PLAYS = (Action.STAND, Action.HIT, Action.DOUBLE)
SIX_DECKS = House()


def worth(hand, upcard, moves=PLAYS, house=SIX_DECKS, hands=1):
    return advise(Situation(house, hand, upcard, moves, hands))


@pytest.mark.parametrize(
    ("hand", "upcard", "published"),
    [
        ((10, 6), 10, (-0.540954, -0.534676, -1.069351)),
        ((6, 5), 1, (-0.661883, 0.147596, 0.129710)),
        ((1, 7), 2, (0.124001, 0.063289, 0.120980)),
        ((8, 8), 10, (-0.536853, -0.535361, -1.070722)),
    ],
)
def test_the_published_table(hand, upcard, published):
    assert worth(hand, upcard) == pytest.approx(dict(zip(PLAYS, published, strict=True)), abs=1e-6)


def test_the_published_split():
    assert worth((8, 8), 10, (Action.SPLIT,))[Action.SPLIT] == pytest.approx(-0.475385, abs=0.001)


def test_a_split_is_worth_less_when_it_cannot_be_repeated():
    first, last = (worth((8, 8), 6, (Action.SPLIT,), hands=n)[Action.SPLIT] for n in (1, 3))
    assert first > last + 0.05


def test_insurance_is_a_bet_on_a_ten():
    advice = worth((10, 10), 1, (Action.INSURE, Action.DECLINE), House(decks=1))
    assert advice == pytest.approx({Action.DECLINE: 0, Action.INSURE: 14 / 49 - 35 / 49 / 2})


def test_a_cancelled_search_stops():
    advise.cache_clear()
    may_start = threading.Event()
    job = Job(lambda: may_start.wait(30) and worth((2, 2), 2))
    job.cancel()
    may_start.set()
    with pytest.raises(Cancelled):
        job.result()


def shoe_without(house, *cards):
    return [house.decks * (16 if v == 10 else 4) - cards.count(v) for v in range(1, 11)]


def dealer_draws(house, his, mine):
    if house.duel:
        return total(his) <= mine
    return total(his) < 17 or (house.hits_soft_17 and total(his) == 17 and is_soft(his))


def showdown(mine, his):
    return -1 if mine > 21 else 1 if his > 21 else (mine > his) - (mine < his)


def by_brute_force(house, hand, upcard):
    """The same figures by another road: the hole card first, then every card in every order."""

    def chances(*gone):
        shoe = shoe_without(house, *gone)
        return {card: count / sum(shoe) for card, count in enumerate(shoe, 1) if count}

    def holes(hand):
        allowed = {c: p for c, p in chances(upcard, *hand).items() if {c, upcard} != {1, 10}}
        return {card: p / sum(allowed.values()) for card, p in allowed.items()}

    @cache
    def dealer(hand, his):
        if not dealer_draws(house, his, total(hand)):
            return showdown(total(hand), total(his))
        cards = chances(*hand, *his).items()
        return sum(p * dealer(hand, tuple(sorted((*his, card)))) for card, p in cards)

    def stand(hand):
        if total(hand) > 21 or (house.duel and total(hand) == 21):
            return showdown(total(hand), 0)
        return sum(p * dealer(hand, (upcard, hole)) for hole, p in holes(hand).items())

    def draw(hand, then):
        return sum(
            p * q * then(tuple(sorted((*hand, card))))
            for hole, p in holes(hand).items()
            for card, q in chances(upcard, hole, *hand).items()
        )

    @cache
    def best(hand):
        return stand(hand) if total(hand) >= 21 else max(stand(hand), draw(hand, best))

    figures = stand(hand), draw(hand, best), 2 * draw(hand, cache(stand))
    return dict(zip(PLAYS, figures, strict=True))


@pytest.mark.parametrize(
    ("house", "hand", "upcard"),
    [
        (House(1), (10, 3), 1),
        (House(1), (1, 1, 1, 2, 10), 1),
        (House(1), (4, 4, 4), 4),
        (House(1, hits_soft_17=True), (1, 9), 10),
        (House(2, hits_soft_17=True), (7, 7), 6),
        (House(8, hits_soft_17=True), (10, 7), 1),
        (House(1, duel=True), (10, 5), 10),
        (House(6, duel=True), (9, 8), 1),
        (House(6, duel=True), (10, 6), 5),
    ],
)
def test_brute_force_agrees(house, hand, upcard):
    expected = by_brute_force(house, hand, upcard)
    assert worth(hand, upcard, house=house) == pytest.approx(expected, abs=1e-12)


@given(st.permutations([2, 3, 4, 6]), st.integers(1, 10), st.integers(1, 8))
def test_the_order_of_cards_does_not_matter_and_the_best_comes_first(hand, upcard, decks):
    advice = worth(tuple(hand), upcard, house=House(decks))
    assert advice == worth((2, 3, 4, 6), upcard, house=House(decks))
    assert [*advice.values()] == sorted(advice.values(), reverse=True)


def simulated_split(house, card, upcard, rounds):
    """The gains of real splits played as the coach says, and the cards all from one shoe."""
    rng, counts = random.Random(1), shoe_without(house, card, card, upcard)
    full = [value for value, count in enumerate(counts, 1) for _ in range(count)]

    @cache
    def choose(hand, hands):
        moves = PLAYS[: 3 if len(hand) == 2 else 2]
        moves += (Action.SPLIT,) * (hand == (card, card) and hands < 4)
        return next(iter(worth(hand, upcard, moves, house, hands)))

    def draw():
        return shoe.pop(int(rng.random() * len(shoe)))

    while rounds:
        shoe, waiting, played = full.copy(), 2, []
        his = (upcard, draw())
        if total(his) == 21:
            continue
        while waiting:
            hand, stake = (card, draw()), 1
            while card != 1 and total(hand) < 21 and stake == 1:
                move = choose(tuple(sorted(hand)), waiting + len(played))
                if move is Action.STAND:
                    break
                waiting, stake = waiting + (move is Action.SPLIT), 1 + (move is Action.DOUBLE)
                hand = (card, draw()) if move is Action.SPLIT else (*hand, draw())
            played.append((total(hand), stake))
            waiting -= 1
        while dealer_draws(house, his, 0):
            his += (draw(),)
        rounds -= 1
        yield sum(stake * showdown(mine, total(his)) for mine, stake in played)


@pytest.mark.soak
@pytest.mark.parametrize(("card", "upcard"), [(8, 6), (2, 5), (9, 10), (7, 1), (1, 6), (10, 6)])
def test_a_split_is_within_a_hundredth_even_with_one_deck(card, upcard):
    house = House(decks=1)
    gains = [*simulated_split(house, card, upcard, 1_000_000)]
    error = worth((card, card), upcard, (Action.SPLIT,), house)[Action.SPLIT] - fmean(gains)
    noise = stdev(gains) / len(gains) ** 0.5
    assert abs(error) + 2 * noise < 0.01

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.blackjack import rules
from arcade.games.blackjack.hands import Action, House, spoken, values
from arcade.games.blackjack.rules import ROUNDS, Act, Deal, DealerStep, Phase, apply
from arcade.kit.cards import DECK, Shoe
from arcade.kit.chance import Chance
from arcade.kit.chips import STACK, affordable
from arcade.kit.errors import Refused
from tests.games.blackjack.stacked import stacked


def after(game, moves="", bet=10):
    game = apply(game, Deal(bet))
    for move in moves.split():
        game = apply(game, Act(Action(move)))
    return game


def settled(game):
    while game.phase is not Phase.BET:
        game = apply(game, DealerStep())
    return game


def ranks(cards):
    return "".join(card[0] for card in cards)


def results(game):
    return " ".join(hand.result or "-" for hand in game.hands)


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("aa8", "soft 20"),
        ("aa9", "21"),
        ("aat", "12"),
        ("a7", "soft 18"),
        ("a79", "17"),
        ("aaaa", "soft 14"),
        ("kq2", "22"),
    ],
)
def test_totals(hand, words):
    assert spoken(values(hand)) == words


ROUND_TABLE = """
mine his then     moves                      results          net  dealer
tt   t9  -        stand                      win              10   t9
t9   t9  -        stand                      push             0    t9
t8   t9  -        stand                      lose             -10  t9
t2   t6  k        stand                      win              10   t6k
t6   t6  k        hit                        bust             -10  t6
t6   t7  5        hit                        win              10   t7
t6   t6  55       hit                        push             0    t65
t8   6a  -        stand                      win              10   6a
t8   5a  t2       stand                      push             0    5at2
ak   t6  -        -                          blackjack        15   t6
ak   ta  -        -                          push             0    ta
tt   ta  -        -                          lose             -10  ta
65   t7  9        double                     win              20   t7
65   t7  2        double                     lose             -20  t7
t2   t6  k        double                     bust             -20  t6
t6   t6  -        surrender                  surrender        -5   t6
tt   ak  -        insure                     lose             0    ak
tt   ak  -        decline                    lose             -10  ak
tt   a8  -        insure,stand               win              5    a8
ak   ak  -        insure                     push             10   ak
ak   a8  -        insure                     blackjack        10   a8
t6   a8  -        decline,surrender          surrender        -5   a8
aa   t9  k5       split                      win,lose         0    t9
aa   t9  aa       split                      lose,lose        -20  t9
aa   t6  kq5      split                      push,push        0    t65
kq   t9  a9       split,stand                win,push         10   t9
88   t8  3kt      split,double,stand         win,push         20   t8
88   t6  5ktk     split,hit,stand            bust,win         0    t6k
88   t6  5k5k     split,hit,hit              bust,bust        -20  t6
"""
DUEL_TABLE = """
mine his then     moves                      results          net  dealer
ak   ak  -        -                          win              0    ak
t6   tt  5        hit                        win              0    tt
tt   ak  -        -                          lose             0    ak
t2   t3  -        stand                      lose             0    t3
t9   t8  2        stand                      lose             0    t82
tt   tt  5        stand                      win              0    tt5
tt   tt  a        stand                      lose             0    tta
t6   22  k        hit                        bust             0    22
"""


def rows(table, **house):
    for line in table.strip().splitlines()[1:]:
        cells = ["" if cell == "-" else cell.replace(",", " ") for cell in line.split()]
        yield pytest.param(house, *cells, id="-".join([*house, *line.split()[:4]]))


@pytest.mark.parametrize(
    ("house", "mine", "his", "then", "moves", "expected", "net", "dealer"),
    [*rows(ROUND_TABLE), *rows(DUEL_TABLE, duel=True)],
)
def test_a_round(house, mine, his, then, moves, expected, net, dealer):
    start = stacked(mine, his, then, **house)
    game = settled(after(start, moves))
    assert (results(game), ranks(game.dealer)) == (expected, dealer)
    assert game.chips - start.chips == game.rounds[-1].net == int(net)


@pytest.mark.parametrize(("his", "dealer"), [("6a", "6a4"), ("t7", "t7"), ("7a", "7a")])
def test_the_option_makes_the_dealer_hit_only_a_soft_17(his, dealer):
    game = settled(after(stacked("t8", his, "4", hits_soft_17=True), "stand"))
    assert ranks(game.dealer) == dealer


def test_split_hands_settle_one_by_one():
    game = after(stacked("99", "t8", "t8"), "split stand stand")
    steps = []
    while game.phase is not Phase.BET:
        game = apply(game, DealerStep())
        steps.append((results(game), game.chips))
    assert steps == [("- -", 980), ("win -", 1000), ("win lose", 1000)]


@pytest.mark.parametrize(
    ("game", "moves", "move", "reason"),
    [
        (stacked("88", "t7", chips=19), "", "split", "takes 10 chips, and you have 9"),
        (stacked("65", "t7", chips=15), "", "double", "takes 10 chips, and you have 5"),
        (stacked("23", "t7", "2"), "hit", "double", "first two cards"),
        (stacked("23", "t7", "2"), "hit", "surrender", "first two cards"),
        (stacked("98", "t7"), "", "split", "same value"),
        (stacked("88", "t7", "2"), "split", "surrender", "after a split"),
        (stacked("88", "t7", "888"), "split split split", "split", "Four hands"),
        (stacked("aa", "t7", "aa"), "split", "split", "no hand to play"),
        (stacked("t6", "a7"), "", "surrender", "no hand to play"),
        (stacked("t6", "t7"), "", "insure", "not on offer"),
        (stacked("t6", "a7", chips=10), "", "insure", "not on offer"),
        (stacked("65", "t7", duel=True), "", "double", "only hit and stand"),
        (stacked("65", "a7", duel=True), "", "insure", "not on offer"),
    ],
)
def test_what_is_refused(game, moves, move, reason):
    with pytest.raises(Refused, match=reason):
        apply(after(game, moves), Act(Action(move)))


@pytest.mark.parametrize(("dealt", "shuffles"), [(233, 1), (234, 2)])
def test_the_shoe_is_shuffled_once_three_quarters_are_gone(dealt, shuffles):
    game = rules.new_table(House(), 1)
    game = after(replace(game, shoe=replace(game.shoe, dealt=dealt)))
    assert game.shuffles == shuffles
    assert game.shoe.dealt == (4 if shuffles == 2 else dealt + 4)


def test_a_shoe_that_runs_out_in_a_round_takes_the_discards_back():
    game = after(stacked("23", "t7", decks=1))
    table = [*game.dealer, *game.hands[0].cards]
    game = apply(replace(game, shoe=replace(game.shoe, dealt=52)), Act(Action.HIT))
    to_come, _ = game.shoe.deal(game.shoe.left)
    assert sorted([*table, game.hands[0].cards[-1], *to_come]) == sorted(DECK)


def test_too_few_chips_for_a_bet_end_the_game():
    game = settled(after(stacked("t6", "t7", chips=10), "surrender"))
    assert (game.chips, game.is_over) == (5, True)


@pytest.mark.parametrize(("mine", "his", "chips"), [("tt", "t9", 1050), ("t6", "a9", 950)])
def test_giving_up_stands_on_the_hand(mine, his, chips):
    assert rules.played_out(after(stacked(mine, his), bet=50)).chips == chips


houses = st.builds(
    House, st.sampled_from([1, 2, 6]), st.booleans(), st.booleans(), st.sampled_from(["3:2", "6:5"])
)


def random_game(house, seed):
    """Every state of a game with random bets and moves, and a split whenever there can be one."""
    game, chance = rules.new_table(house, seed), Chance(seed, "player")
    while not game.is_over:
        if situation := rules.situation(game):
            allowed = situation.actions
            move = Act(Action.SPLIT if Action.SPLIT in allowed else chance.choice(allowed))
        elif game.phase is Phase.BET:
            move = Deal(0 if house.duel else chance.choice(affordable(game.chips)))
        else:
            move = DealerStep()
        yield (game := apply(game, move))


@given(houses, st.integers(0, 10**9))
def test_no_card_or_chip_appears_or_vanishes(house, seed):
    whole = Counter(DECK * house.decks)
    for game in random_game(house, seed):
        table = [*game.dealer, *(card for hand in game.hands for card in hand.cards)]
        assert Counter(game.shoe.cards) == whole
        assert sorted(table) == sorted(game.shoe.cards[: game.shoe.dealt][-len(table) :])
        banked = (0 if house.duel else STACK) + sum(past.net for past in game.rounds)
        out = sum(-h.gain(house) if h.result else h.stake for h in game.hands) + game.insurance
        assert 0 <= game.chips == banked - (0 if game.phase is Phase.BET else out)
        assert game.chips % 5 == 0 or house.pays == "6:5"
    assert len(game.rounds) == ROUNDS or game.chips < 10


@given(houses, st.integers(0, 10**9), st.sampled_from(DECK))
def test_the_coach_is_told_nothing_of_hidden_cards(house, seed, hole):
    other_shoe = Shoe.shuffled(Chance(seed, "other"), house.decks)
    for game in random_game(house, seed):
        changed = replace(game, dealer=(game.dealer[0], hole), shoe=other_shoe)
        assert rules.situation(changed) == rules.situation(game)

import json
from collections import Counter

import pytest

from arcade.cli.main import main
from arcade.kit.cards import DECK


@pytest.fixture
def shuffle(capsys):
    def run(flags=""):
        assert main(["shuffle", *flags.split()]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in flags else printed.split()

    return run


def test_it_prints_a_whole_deck_in_a_new_order_each_time(shuffle):
    first, second = shuffle(), shuffle()
    assert sorted(first) == sorted(second) == sorted(DECK)
    assert first != second


def test_a_seed_gives_the_same_cards_on_every_machine(command):
    assert command("shuffle", "--seed", 1, "--deal", 5).stdout == "7d 9c 4d 8h 8d\n"


def test_a_deal_wraps_round_past_the_cut(shuffle):
    deck = shuffle("--seed 7")
    assert shuffle("--seed 7 --cut 50 --deal 5") == deck[50:] + deck[:3]


def test_decks_are_shuffled_together(shuffle):
    cards = shuffle("--decks 3 --seed 1")
    assert Counter(cards) == Counter(DECK * 3)
    assert len(set(cards[:52])) < 52


def test_json_tells_the_seed_that_repeats_it(shuffle):
    told = shuffle("--cut 3 --deal 4 --json")
    cards = shuffle(f"--cut 3 --deal 4 --seed {told['seed']}")
    assert told == {"seed": told["seed"], "decks": 1, "cut": 3, "cards": cards}


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--deal 53", "cannot deal 53 cards of 52"),
        ("--decks 2 --cut 105", "cannot cut 105 cards of 104"),
        ("--decks 0", "not a whole number from 1 to 100"),
        ("--deal -1", "not a whole number"),
        ("--seed x", "not a whole number"),
    ],
)
def test_bad_flags_get_one_line(capsys, flags, complaint):
    assert main(["shuffle", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert complaint in err
    assert (out, err.count("\n")) == ("", 1)

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.video_poker.coach import reason
from arcade.games.video_poker.hands import PAY_TABLES
from arcade.games.video_poker.holds import LINE_OF, LIST, listed_hold, measured, name_of, title_of
from arcade.games.video_poker.odds import ranked_holds, worth
from arcade.games.video_poker.rules import OpenHand
from arcade.kit.cards import DECK, Shoe, labels


def cards(text):
    return tuple(text.split())


# Few ranks and suits make the rarer kinds of hold common.
decks = st.sampled_from([DECK, DECK[:26], [card for card in DECK if card[0] in "9tjqka"]])
hands = decks.flatmap(lambda deck: st.permutations(deck)).map(lambda deck: tuple(deck[:5]))


@given(hands, st.sampled_from(PAY_TABLES), st.integers(0, 31))
def test_the_words_never_contradict_the_figures(hand, table, place):
    holds = ranked_holds(hand, table)
    best, held = holds[0], holds[place]
    words = reason(hand, table, held.cards)
    if both := re.fullmatch(r"Both are (.*), but (.*) returns more\.", words):
        assert both.groups() == (name_of(held.cards), labels(best.cards))
        assert held.expected < best.expected
        return
    pattern = r"(an exception to the list: here )?(.*) beats (.*)\."
    exception, winner, loser = re.fullmatch(pattern, words.lower()).groups()

    def returns(name):
        return [h.expected for h in holds if name in (name_of(h.cards), labels(h.cards).lower())]

    assert max(returns(winner)) == best.expected > max(returns(loser))
    assert bool(exception) == (LINE_OF.get(loser, 99) < LINE_OF.get(winner, 99))


@pytest.mark.parametrize(
    ("hand", "held", "words"),
    [
        ("5c 5d jh qs 9c", "jh qs", "A low pair beats two high cards."),
        ("jc jd ah 4s 8c", "jc jd ah", "A high pair beats a pair with a kicker."),
        ("ah qs jd 7h 5c", "ah qs", "Both are two high cards, but Q♠ J♦ returns more."),
        ("2h 5h 9h kh 9c", "9h 9c", "Four to a flush beats a low pair."),
        (
            "jc qd kh as 4c",
            "jc qd",
            "An exception to the list: here four to an inside straight beats two high cards.",
        ),
    ],
)
def test_reasons(hand, held, words):
    assert reason(cards(hand), "9/6", cards(held)) == words


@pytest.mark.parametrize(("title", "example", "_"), LIST)
def test_each_example_is_on_its_own_line(title, example, _):
    assert title_of(cards(example)) == title


def test_perfect_play_has_the_well_known_returns():
    returns = [round(100 * measured(table).exact_return, 2) for table in PAY_TABLES]
    assert returns == [99.54, 97.30, 96.15, 95.00]


@pytest.mark.parametrize("table", PAY_TABLES)
def test_the_shipped_close_calls_agree_with_the_list_and_the_odds(table):
    for title, (text, *_) in measured(table).close_calls.items():
        hand = cards(text)
        assert title_of(listed_hold(hand)) == title
        best = ranked_holds(hand, table)[0]
        assert worth(hand, listed_hold(hand), table).expected == best.expected


@pytest.mark.parametrize(("table", "coins"), [("9/6", 45), ("8/5", 40), ("6/5", 30)])
def test_a_full_house_pays_by_the_table(play, table, coins):
    player = play("video-poker", "--pay-table", table)
    hand = cards("2c 2d 2h 9c 9d")
    player.place(replace(player.state, hand=OpenHand(hand, Shoe(()), hand)))
    player.press("enter")
    assert f"Full house pays {coins} coins" in player.text
    assert re.search(rf"Flush +{table[2]}", player.text)
    assert (player.state.coins, player.outcome().tallies["won"]) == (200 + coins, coins)


@pytest.mark.parametrize("size", [(80, 23), (119, 25), (160, 48)])
def test_the_list_has_the_players_error_rate_and_what_it_gives_away(play, size):
    player = play("video-poker", size=size)
    player.place(replace(player.state, hand=OpenHand(cards("5c 5d jh qs 9c"), Shoe(DECK))))
    player.press("3", "4", "enter", "c", "y")
    assert re.search(r"▸ ?9 A low pair .*100%", player.text)
    assert "0.08%" in player.text


def test_advice_follows_the_pay_table(command):
    done = command(
        "advise", "video-poker", *cards("2h 5h 9h kh 7h"), "--pay-table", "8/5", "--json"
    )
    assert json.loads(done.stdout)["moves"][0]["expected"] == 5


def test_the_list_from_the_shell(command):
    text = command("advise", "video-poker", "--chart", "--pay-table", "8/5").stdout
    assert "  9 A low pair" in text
    assert "97.30%" in text

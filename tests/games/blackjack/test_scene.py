import re
import threading
from dataclasses import replace

import pytest

from arcade.games.blackjack import coach, odds
from arcade.games.blackjack.coach import review
from arcade.games.blackjack.hands import Action, total
from arcade.games.blackjack.options import BlackjackOptions
from arcade.games.blackjack.rules import Act, Phase
from tests.games.blackjack.stacked import stacked


@pytest.fixture
def table(play):
    def sit(*cards, chips=None, duel=False, **screen):
        player = play("blackjack", "--rules", "duel" if duel else "casino", **screen)
        player.place(stacked(*cards, chips=chips, duel=duel))
        return player

    return sit


def test_a_hand_from_the_bet_to_the_payout(table):
    player = table("a7", "6t", "3k")
    player.press("right", "right", "enter")
    assert all(words in player.text for words in ("soft 18", "Bet 30", "Hand 1 of 25  Chips 970"))
    player.press("d")
    player.settle()
    assert all(words in player.text for words in ("26 bust", "You win 60.", "Chips 1,060", "[30]"))


def test_the_mouse_plays_too(table):
    player = table("tt", "t9")
    for label in ("70", "Deal", "Stand"):
        player.click(label)
    player.settle()
    assert player.state.chips == 1070


def test_the_bet_stays_within_the_limit_and_the_chips(table):
    player = table("tt", "t9", chips=45)
    player.press("left")
    assert "[10]" in player.text
    player.press("0", "right", "enter")
    assert player.state.bet == 40


def test_a_move_that_is_not_allowed_says_why(table):
    player = table("98", "t9")
    player.press("enter", "p")
    assert "only two cards of the same value" in player.text
    assert "P split" not in player.text


def test_the_coach_ranks_the_moves(table):
    player = table("t6", "t9")
    player.press("enter")
    player.call_coach()
    assert re.search(r"Coach.*Surrender +-0.5000.*Hit +-0.5347.*Stand +-0.5410", player.text, re.S)
    assert player.run.coached


def test_the_screen_is_the_same_whatever_the_hidden_cards(table):
    player = table("t6", "t9", "5")
    player.press("enter")
    player.call_coach()
    player.press("right")
    before, game = player.text, player.game
    shoe = replace(game.state.shoe, cards=game.state.shoe.cards[::-1])
    player.place(replace(game.state, dealer=(game.state.dealer[0], "2h"), shoe=shoe))
    player.press("tab", "tab")
    assert player.text == before


def test_the_ending_shows_accuracy_and_what_the_mistakes_cost(table):
    player = table("t6", "t9", "ttt9")
    player.press("0", "enter", "s")
    player.settle()
    player.press("enter", "s")
    player.settle()
    player.game.give_up()
    assert re.search(r"Best moves +1 of 2 \(50%\)", player.text)
    assert re.search(r"Mistakes cost +4.10 chips", player.text)
    assert re.search(r"Hand 1 +16 v 10 +−4.10.*\n.*Played stand +Better surrender", player.text)


def test_quitting_mid_hand_keeps_stake_and_cards(table, play):
    player = table("88", "t9", "3")
    player.press("5", "enter", "p")
    saved = player.state
    player.quit()
    assert play("blackjack").state == saved
    assert (saved.chips, len(saved.hands)) == (900, 2)


def test_the_ending_of_a_resumed_game_needs_no_thinking(table, play, monkeypatch):
    player = table("t6", "t9")
    player.press("enter", "s")
    player.quit()
    odds.advise.cache_clear()
    resumed = play("blackjack")
    monkeypatch.setattr(odds, "Search", None)
    assert dict(resumed.outcome().facts)["Best moves"] == "0 of 1 (0%)"


def test_choices_from_before_the_record_are_graded_too(table):
    player = table("t2", "t9", "2")
    player.press("enter", "h")
    player.place(player.state)
    player.press("s")
    first, second = review(player.record).decisions
    assert (first.position, first.cost, first.at) == ("12 v 10", 0, None)
    assert (second.position, second.best) == ("14 v 10", "hit")
    assert player.record.moves[second.at] == Act(Action.STAND)


def test_between_hands_the_coach_names_the_worst_mistake(table):
    player = table("t6", "t9")
    player.press("enter", "s")
    player.call_coach()
    player.settle()
    assert re.search(r"With 16 v 10.*surrender", player.text, re.S)


def test_options_are_put_in_words_and_one_with_no_effect_names_no_variant():
    options = BlackjackOptions({"decks": "2", "hit-soft-17": "on"})
    assert options.describe(options.variant) == "2 decks, dealer hits soft 17"
    assert options.describe(options.changed({"rules": "duel"}).variant) == "duel, 2 decks"


def test_keys_work_while_the_coach_thinks_and_the_verdicts_follow(table, monkeypatch):
    may_answer, advise = threading.Event(), coach.advise
    monkeypatch.setattr(coach, "advise", lambda asked: may_answer.wait(30) and advise(asked))
    player = table("t2", "t9", "8")
    for key in ("enter", "h", "s"):
        player.stage.handle(key)
    player.game.tick(5)
    assert player.state.phase is Phase.REVEAL
    may_answer.set()
    player.settle()
    assert player.state.phase is Phase.BET
    assert [decision.best for decision in review(player.record).decisions] == ["hit", "stand"]


def test_a_held_enter_places_one_bet_even_when_no_choice_stops_it(table):
    player = table("ak", "t9", "atk9")
    for _ in range(100):
        player.stage.handle("enter")
        player.now += 0.04
        if player.stage.pace():
            player.game.tick(0.04)
    assert (len(player.state.rounds), player.state.phase) == (1, Phase.BET)
    player.press("enter")
    assert player.state.round == 2


@pytest.mark.parametrize("unicode", [True, False])
def test_four_long_hands_fit(table, unicode):
    player = table("22", "t9", "22" + "aaa8aaa" * 3 + "3333", unicode=unicode, animations=True)
    player.press("enter")
    player.call_coach()
    player.press(*"ppp", *"hhhhhhs" * 3, *"hhhs")
    player.settle()
    assert [len(hand.cards) for hand in player.state.hands] == [8, 8, 8, 5]
    assert player.text.count("Lose -10") == 4


def test_the_computer_follows_the_coach_and_keeps_no_score(play):
    player = play("blackjack", "--auto", "--seed", 3, "--decks", 1)
    player.press("enter")
    player.settle()
    assert re.search(r"Best moves .*\(100%\)", player.text)
    assert "after 25 hands" in player.text
    assert not player.store.scores.top("blackjack", "auto=on decks=1", 1)


def test_in_a_duel_the_computer_hits_below_16(play):
    player = play("blackjack", "--auto", "--rules", "duel", "--seed", 3)
    while len(player.state.rounds) < 6:
        assert player.tick()
    moves = {(total(d.situation.hand) < 16, d.action) for d in player.state.turns}
    assert moves == {(True, Action.HIT), (False, Action.STAND)}


def test_a_duel_has_no_chips(table):
    player = table("ak", "t9", duel=True)
    player.press("enter")
    player.settle()
    assert "You win the duel." in player.text
    assert not re.search("Chips|Bet", player.text)
    assert player.outcome().score == 1


def test_a_closed_terminal_neither_loses_nor_rescues_a_bet(terminal):
    with terminal("blackjack", "--seed", 35) as game:
        game.wait_for("Set your bet")
        game.press("5", "enter", "p")
        game.wait_for("Chips 900")
        game.hang_up()
        game.exit_code()
    with terminal("blackjack", "--seed", 35) as game:
        game.wait_for("Chips 900")
        game.wait_for("Bet 50 +Bet 50")
        game.press("tab")
        game.wait_for("gain per chip")


def test_the_footer_keeps_the_chart_beside_five_moves(play):
    games = (play("blackjack", "--seed", seed) for seed in range(100))
    player = next(p for p in games if p.press("enter") or "P Split" in p.text)
    assert "R Surrender" in player.text and "C chart" in player.text

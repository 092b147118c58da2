import re

import pytest

from arcade.games.yahtzee.scorecard import Box
from tests.drivers.contract import check_contract
from tests.drivers.storage import newest_save
from tests.games.yahtzee.tables import dice, game_with


@pytest.fixture
def seated(play):
    """A solo game with chosen dice on the table."""

    def sit(*position, **settings):
        player = play("yahtzee")
        player.place(game_with(*position, **settings))
        return player

    return sit


def shows(player, pattern):
    return re.search(pattern, player.text)


def fill_the_card(player):
    """Score every first roll under the cursor, and let any computer play."""
    while player.game:
        player.settle()
        if player.game:
            player.press("r", "enter")


def stored(player, variant="standard"):
    return player.store.scores.top("yahtzee", variant, 10)


def test_open_boxes_show_their_letter_and_what_the_dice_would_score(seated):
    player = seated("33345", [("11123", Box.ONES)])
    for row in (
        r"│    Ones +3 ",
        r"C Threes +\+9 ",
        r"G Three of a kind \+18",
        r"L Yahtzee +\+0",
        r"Sub-total +3 ",
        r"60 to go",
        r"Game total +3 ",
    ):
        assert shows(player, row), row


def test_digits_move_a_die_between_roll_and_keep(seated):
    player = seated("33345")
    player.press("1", "2", "5", "2")
    assert re.findall(r"(\d) KEEP", player.text) == ["1", "5"]
    assert re.findall(r"(\d) roll", player.text) == ["2", "3", "4"]


def test_arrows_and_enter_score_and_u_takes_it_back(seated):
    player = seated("33345")
    player.press("left", "down", "right", "enter")
    assert shows(player, r"✓ Four of a kind +0")
    player.press("u")
    assert player.state == game_with("33345")
    assert shows(player, r"▸ H Four of a kind")


def test_dice_boxes_and_the_coachs_lines_can_be_clicked(seated):
    player = seated("16166")
    player.click("3 roll")
    assert player.state.throws[-1].held == {2}
    player.call_coach()
    player.click("Keep 6 6 6")
    assert player.state.throws[-1].kept == dice("666")
    player.click("Sixes")
    assert player.state.card.scores[Box.SIXES] == 18
    player.click("Rolls left")
    assert player.state.rolls_left == 2


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (["1"], "Roll first"),
        (["A"], "Roll first"),
        (["enter"], "Roll first"),
        (["down"], "Roll first"),
        (["u"], "Nothing to undo"),
        (["r", "6"], "does nothing here"),
        (["r", "r", "r", "r"], "No rolls are left"),
        (["r", "a", "r", "a"], "Ones already holds"),
    ],
)
def test_a_key_that_cannot_act_says_why(play, keys, why):
    player = play("yahtzee", "--seed", 1)
    player.press(*keys)
    assert why in player.text


def test_a_joker_is_announced_and_leads_the_cursor(seated):
    player = seated("44444", [("66666", Box.YAHTZEE)])
    assert "a joker, and 100 extra points! It goes in Fours." in player.text
    player.press("enter")
    assert "20 in Fours, and a bonus of 100!" in player.text
    assert shows(player, "Yahtzee bonus +100")


def test_the_dice_tumble_and_nothing_tells_how_they_will_fall(play):
    player = play("yahtzee", "--seed", 1, animations=True)
    player.press("tab", "r")
    pictures = set()
    while player.game.motion:
        assert not shows(player, r"\+\d|expected score|Enter scores")
        pictures.add(player.text)
        player.tick()
    assert len(pictures) > 3
    assert "expected score" in player.text


def test_the_coach_prices_the_best_moves_and_the_selection(seated):
    player = seated("16166")
    player.call_coach()
    player.press("2")
    assert shows(player, r"Keep 6 6 6 +265\.11")
    assert shows(player, r"I Full house +−11\.20")
    assert shows(player, r"Keep 6 +−\d+\.\d\d")
    player.press("4", "5")
    assert shows(player, "Keep 6 6 6 +✓ best")
    player.press("i")
    assert shows(player, r"11666 Full house +−11\.20")
    assert "best: Keep 666" in player.text


def test_asking_what_a_score_cost_counts_as_coaching_since_it_can_be_undone(play):
    player = play("yahtzee")
    player.press("r", "m")
    assert not player.run.coached
    player.call_coach()
    assert player.run.coached


def test_a_game_that_was_left_resumes_with_its_dice_kept(play):
    player = play("yahtzee")
    player.press("r", "m", "r", "2", "4")
    left = player.state
    player.press("esc")
    player.click("Back to the menu")
    assert player.game is None
    assert play("yahtzee").state == left


def test_a_resumed_turn_has_its_cursor_on_the_box_that_pays_most(play):
    player = play("yahtzee", "--seed", 232)
    player.press("r")
    player.quit()
    player = play("yahtzee", "--seed", 232)
    player.press("enter")
    assert player.state.card.scores[Box.SMALL_STRAIGHT] == 30


def test_a_resumed_turn_has_its_cursor_on_the_box_just_undone(play):
    player = play("yahtzee", "--seed", 232)
    player.press("r", "b", "u", "1")
    player.quit()
    assert "▸ B Twos" in play("yahtzee", "--seed", 232).text


@pytest.mark.parametrize(
    ("players", "words"),
    [
        ("you,you,good", "Player 1 v Player 2 v Good"),
        ("you,you", "2 players"),
        ("easy", "Easy alone"),
    ],
)
def test_the_header_names_the_players_in_words(play, players, words):
    assert words in play("yahtzee", "--players", players).text.split("\n")[0]


def test_a_solo_game_ranks_and_is_reviewed(play):
    player = play("yahtzee")
    game = player.game
    fill_the_card(player)
    assert [result.score for result in stored(player)] == [game.state.card.total]
    for heading in ("Lost to choices", "luck", "turn by turn", "dearest first"):
        assert heading in player.text


def test_a_game_against_the_computer_does_not_rank(play):
    player = play("yahtzee", "--players", "easy,you", "--rules", "simple")
    fill_the_card(player)
    assert "Not ranked: versus" in player.text


def test_the_computer_can_be_watched_but_not_played_for(play):
    player = play("yahtzee", "--players", "you,perfect", "--seed", 1)
    player.press("r", "m")
    player.tick()
    assert "Perfect thinks" in player.text
    assert shows(player, "Perfect will (keep|take|roll)")
    before = player.state
    for key in ("r", "1", "a", "up"):
        player.press(key)
        assert "It is Perfect’s turn" in player.text
    player.click("2" + re.search(r"2(\d\d\.\d\d)", player.text)[1])
    assert player.state == before
    player.settle()
    assert "Your turn" in player.text
    assert not player.run.coached


def test_enter_hurries_the_computer_until_it_is_your_turn(play):
    player = play("yahtzee", "--players", "good,you")
    usual = player.game.delay()
    player.press("enter")
    assert player.game.delay() < usual
    player.settle()
    player.press("r", "m")
    assert player.game.delay() == usual


def test_a_score_can_be_undone_until_the_computer_rolls(play):
    player = play("yahtzee", "--players", "you,easy")
    player.press("r", "m", "u")
    assert player.state.turns == ()
    player.press("m")
    player.tick()
    player.press("u")
    assert "Nothing to undo" in player.text


def test_v_shows_the_next_card_until_a_move_is_made(play):
    player = play("yahtzee", "--players", "you,you")
    player.press("r", "m", "r", "v")
    assert shows(player, "Lower ─+ Player 1")
    player.press("1")
    assert shows(player, "Lower ─+ Player 2")


def test_computers_alone_play_to_the_end_and_leave_no_trace(play):
    player = play("yahtzee", "--players", "perfect", "--seed", 1)
    player.settle()
    assert "The computer's game is not kept" in player.text
    assert newest_save(player.store, "yahtzee") is None


def test_a_full_table_keeps_the_contract_too(play):
    flags = ("--players", "you,perfect,perfect,you", "--seed", 1)
    check_contract(lambda: play("yahtzee", *flags, animations=True), seed=1, presses=150)


def test_the_real_program_loses_nothing_when_its_terminal_is_closed(terminal):
    with terminal("yahtzee", "--seed", 2) as game:
        game.wait_for("R rolls the dice")
        game.press("r", "1", "tab")
        game.wait_for(r"Keep 6 6 6 +265\.11")
        game.hang_up()
        game.exit_code()
    with terminal("yahtzee", "--seed", 2) as game:
        game.wait_for(r"F Sixes +\+18")
        game.wait_for("1 KEEP")

"""Several people under their own names."""

import re

import pytest

from arcade.catalog import find
from arcade.games.yahtzee.options import YahtzeeOptions
from arcade.games.yahtzee.rules import Roll, Score
from arcade.games.yahtzee.scorecard import BOXES
from arcade.kit.errors import BadInput
from arcade.shell.screens.options import OptionsScreen
from tests.drivers.contract import check_contract


def play_out(player, winner):
    """The winner's seat takes the box that pays most, and the others the least. Returns totals."""
    scene = player.game
    while not scene.state.is_over:
        scene.perform(Roll(), by_player=True)
        offers, pick = scene.state.offers, max if scene.state.seat == winner else min
        scene.perform(Score(pick(offers, key=offers.get)), by_player=True)
    return [card.total for card in scene.state.cards]


def kept(player, variant="players=you,you"):
    names = {each.id: each.name for each in player.store.players.all()}
    results = sorted(player.store.scores.all("yahtzee", variant), key=lambda result: result.seat)
    return [(names[result.player], result.name, result.score) for result in results]


@pytest.mark.parametrize(
    ("typed", "spelled", "variant"),
    [
        ("Red,Blue,good", "Red,Blue,good", "players=you,you,good"),
        ("YOU Perfect", "you,perfect", "players=you,perfect"),
        (" Mary  Ann , EASY,", "Mary Ann,easy", "players=you,easy"),
        ("Lou,Gold,East,李", "Lou,Gold,East,李", "players=you,you,you,you"),
        ("Re\x1bd", "Red", "standard"),
    ],
)
def test_names_never_enter_the_variant(typed, spelled, variant):
    options = YahtzeeOptions.read({"players": typed})
    assert (options.texts["players"], options.variant) == (spelled, variant)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("you,perfet", "Is it perfect"),
        ("Perfet", "Is it perfect"),
        ("Esay", "Is it easy"),
        ("yuo,good", "Is it you"),
        ("gold", "write Gold"),
        ("Red,red", "two seats"),
        ("Wolfeschlegelsteinhausen", "too long"),
    ],
)
def test_a_slip_is_not_taken_for_a_name(typed, why):
    with pytest.raises(BadInput, match=why):
        YahtzeeOptions.read({"players": typed})


def test_another_table_does_not_take_over_a_saved_game(play):
    first = play("yahtzee", "--players", "Red,Blue")
    first.press("r", "m")
    first.quit()
    assert not play("yahtzee", "--players", "Ann,Bob").state.turns
    assert not play("yahtzee", "--players", "you,you").state.turns
    again = play("yahtzee", "--players", "Red,Blue")
    assert again.state.turns
    assert "Red v Blue" in again.text


def test_the_daily_game_is_not_played_under_a_seats_name(play):
    with pytest.raises(BadInput, match="Leave out players"):
        play("yahtzee", "--daily", "--players", "Red")


def test_each_score_is_its_owners_and_the_winner_is_the_headline(play):
    player = play("yahtzee", "--players", "Red,Blue", "--seed", 1)
    red, blue = play_out(player, winner=1)
    assert kept(player) == [("Red", "Red", red), ("Blue", "Blue", blue)]
    player.settle()
    assert re.search(f"Total +{red} +{blue}", player.text)
    assert all(box.label in player.text for box in BOXES)
    player.press("enter")
    assert f"Blue wins by {blue - red}" in player.text
    assert f"Score {blue}" in player.text
    assert "Your name" not in player.text
    of, people = player.store.scores.of, player.store.players.all()
    totals = [of(person.id).totals("yahtzee", "players=you,you") for person in people]
    assert [each["won"].sum for each in totals] == [0, 1]
    assert totals[0]["lost"].sum > totals[1]["lost"].sum > 0


def test_wins_are_tallied_for_the_same_people_in_any_order(play):
    for seats, winner in (("Red,Blue", 1), ("Ann,Blue", 1), ("Blue,Red", 0), ("Red,Blue", 0)):
        player = play("yahtzee", "--players", seats, "--seed", 1)
        play_out(player, winner)
    player.press("enter")
    assert re.search(r"★ Red +\d+ +1 ", player.text)
    assert re.search(r"  Blue +\d+ +2 ", player.text)


def test_the_computers_wins_are_tallied_but_it_has_no_score(play):
    player = play("yahtzee", "--players", "Red,good", "--seed", 1)
    play_out(player, winner=1)
    player.press("enter")
    assert re.search(r"★ Good +\d+ +1 ", player.text)
    assert [name for name, _, _ in kept(player, "players=you,good")] == ["Red"]


def test_seats_without_names_are_asked_for_them_at_the_end(play):
    player = play("yahtzee", "--players", "you,you", "--seed", 1)
    first, second = play_out(player, winner=1)
    assert kept(player) == [("Player", "Player", first), ("Player", "Player 2", second)]
    player.press("enter", *"Ann", "enter", *"ann", "enter")
    assert "has another seat" in player.text
    player.press("ctrl-u", *"Bob", "enter")
    assert kept(player) == [("Ann", "Ann", first), ("Bob", "Bob", second)]
    assert "Bob wins" in player.text
    assert player.store.players.current.name == "Ann"
    assert player.store.scores.of("bob").totals("yahtzee", "players=you,you")["won"].sum == 1


def test_a_seat_without_a_name_is_a_guest_if_the_current_player_has_another(play):
    players = play().store.players
    players.rename(players.current, "Ann")
    player = play("yahtzee", "--players", "you,ann", "--seed", 1)
    first, second = play_out(player, winner=0)
    assert kept(player) == [("Ann", "You", first), ("Ann", "Ann", second)]
    player.press("enter", *"Bob", "enter")
    assert kept(player) == [("Bob", "Bob", first), ("Ann", "Ann", second)]


def test_a_backup_gives_a_deleted_player_back_their_own_score(play, command, tmp_path):
    player = play("yahtzee", "--players", "Red,Blue", "--seed", 1)
    play_out(player, winner=1)
    before = kept(player)
    assert command("backup", tmp_path / "copy").returncode == 0
    player.store.players.delete(player.store.players.find("Red"))
    assert command("restore", tmp_path / "copy").returncode == 0
    assert kept(play()) == before


def test_one_named_player_ranks_under_that_name(play):
    player = play("yahtzee", "--players", "Red")
    (total,) = play_out(player, winner=0)
    player.press("enter")
    assert kept(player, "standard") == [("Red", "Red", total)]
    assert "The first score in the table" in player.text
    assert not player.stage.top.field


def test_the_card_on_show_is_that_of_the_player_to_move(play):
    player = play("yahtzee", "--players", "Red,Blue")
    player.press("r", "m")
    assert re.search("Lower ─+ Blue", player.text)
    player.press("v", "v")
    assert re.search("Red +▸Blue", player.text)
    player.press("v")
    assert re.search("Lower ─+ Blue", player.text)


def test_a_large_window_shows_all_cards_throughout_and_the_coach_too(play):
    player = play("yahtzee", "--players", "Red,Blue,good", "--seed", 1, size=(160, 48))
    player.press("r", "tab")
    assert re.search("▸Red +Blue +Good", player.text)
    assert "expected score" in player.text


def test_the_options_have_a_row_for_each_seat_that_offers_the_known_players(play):
    player = play()
    for name in ("Ann", "Bob", "Easy"):
        player.store.players.add(name)
    player.stage.push(screen := OptionsScreen(player.session, find("yahtzee")))
    assert "only after seat 2" in player.text
    player.press("right", "down", "right", "right", "down", "enter", *"perfet", "enter")
    assert "Is it perfect?" in player.text
    player.press("ctrl-u", *"Cy", "enter", "down", "left")
    assert screen.values.texts["players"] == "Ann,Bob,Cy,perfect"
    player.press("right", "p")
    assert player.state.names == ("Ann", "Bob", "Cy")


@pytest.mark.parametrize("size", [(80, 23), (113, 24)])
def test_the_longest_names_fit(play, size):
    seats = "Wolfeschlegels,李李李李李李李,Bartholomew II,you"
    flags = ("--players", seats, "--coach", "after", "--seed", 1)
    check_contract(lambda: play("yahtzee", *flags, size=size), seed=2, presses=60)
    player = play("yahtzee", *flags, "--new", size=size)
    play_out(player, winner=0)
    assert "Wolfeschlegels wins" in player.text
    player.press("enter", *["pgdn"] * 30)
    assert "Total" in player.text


def leave(player, name, answer):
    player.press("esc")
    for label in ("Leave the table", name, answer):
        player.choose(label)
        player.press("enter")


@pytest.mark.parametrize("leaver", ["Ann", "Bob"])
@pytest.mark.parametrize("answer", ["Drop", "Let the computer"])
def test_one_who_leaves_has_lost_and_the_others_play_on(play, leaver, answer):
    player = play("yahtzee", "--players", "Ann,Bob,Cy", "--seed", 1)
    player.press(*"rm" * 3, "r")
    leave(player, leaver, answer)
    assert f"{leaver} has left." in player.text
    player.quit()
    player = play("yahtzee", "--players", "Ann,Bob,Cy", "--seed", 1)
    game = player.game
    if game.state.throws:
        game.perform(Score(next(iter(game.state.offers))))
    play_out(player, winner=2)
    turns = sorted(len(game.state.turns_of(seat)) for seat in range(3))
    assert turns == [1 if answer == "Drop" else 13, 13, 13]
    standings = player.store.scores.standings("yahtzee", "players=you,you,you")
    assert standings[0][:4] == ("Cy", 1, 1, game.state.cards[2].total)
    assert standings[-1] == (leaver, 1, 0, 0, 0)
    player.press("enter")
    assert re.search(f"{leaver} +left", player.text) and "Cy wins" in player.text


def test_the_last_person_at_a_table_cannot_leave_it(play):
    player = play("yahtzee", "--players", "Ann,Bob,good")
    leave(player, "Bob", "Drop")
    player.press("esc")
    assert "Leave the table" not in player.text and "Give up" in player.text


def test_a_tables_save_is_everyones_and_no_nameless_players(play):
    table = play("yahtzee", "--players", "Ann,Bob")
    table.press("r", "m")
    run = table.run.id
    table.quit()
    player = play()
    assert [each.name for each in player.store.players.all()] == ["Ann", "Bob"]
    player.press("p")
    assert player.text.count("1 saved game") == 2
    player.press("down", "enter")
    assert re.search("▸ Yahtzee +resume", player.text)
    player.press("enter")
    assert player.run.id == run
    player = play()
    player.press("p", "n", *"Cy", "enter")
    assert "resume" not in player.text


def test_a_table_has_standings_in_place_of_a_top_ten(play):
    totals = [play_out(play("yahtzee", "--players", "Ann,Bob"), winner)[0] for winner in (0, 1, 0)]
    player = play()
    player.press("s")
    assert re.search(f"Ann +3 +2 +{max(totals)} +{sum(totals) / 3:.0f} ", player.text)
    assert re.search("Bob +3 +1 ", player.text)

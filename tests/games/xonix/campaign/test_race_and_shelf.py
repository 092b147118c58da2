"""What there is to come back for: a race against one's best run, and levels of one's own."""

from itertools import pairwise

import pytest

from arcade.engine.keys import Paste
from arcade.games.xonix.campaign.race import Race
from arcade.games.xonix.progress import NUMBERS
from arcade.games.xonix.rules import RULES
from arcade.play.record import Record
from tests.drivers.storage import result
from tests.games.xonix.campaign.test_screens import (
    EASY,
    PLAIN,
    TO_THE_TAB,
    having_cleared,
    lose,
    progress_of,
    win,
)
from tests.games.xonix.campaign.test_screens import easy as easy
from tests.games.xonix.campaign.wins import level, recorded


@pytest.fixture
def mine(tmp_path):
    (path := tmp_path / "mine.txt").write_text("name: Duck Pond\n" + EASY)
    return path


@pytest.mark.parametrize("number", [1, 3, 6, 15])
def test_the_same_run_is_never_ahead_and_a_later_one_is_behind(number):
    seed, moves = recorded(number)
    best = Record.starting_at(RULES, level(number, seed))
    for move in moves:
        best.add(move)
    race, states = Race(best), [*best.states()]
    assert all(race.ghost(game).cell == game.marker.cell for game in states[:-1])
    cuts = [game for before, game in pairwise(states) if game.cuts > before.cuts]
    assert race.lead(cuts[0]) == race.lead(cuts[-1]) == 0
    assert all(race.lead(game) <= 0 for game in cuts)
    late = cuts[0]._replace(clock=cuts[0].clock + 2 * best.first.setup.ticks_a_second)
    assert race.lead(late) == -20


def test_a_race_has_the_best_runs_seed_and_can_win_stars_and_the_best_time(play, easy):
    player = play("xonix", "--level", 1, **PLAIN)
    seed = player.run.seed
    win(player, after=1)
    player.press("b")
    assert player.run.seed == seed and "best 0:02.8" in player.text
    player.tap("down", 2)
    assert "0.9s ahead" in player.text
    player.wait(1.5)
    assert "A new best time" in player.text and progress_of(player).stars == 3
    player.press("esc", "b")
    win(player, after=2)
    assert "Your best time is 0:01.9. This was 1.9s behind." in player.text


def test_the_ghost_is_there_after_a_retry_a_loss_and_a_resume_but_not_in_a_plain_try(play, easy):
    def has_ghost(player):
        player.tap("right", 1)
        return "&" in player.text

    player = play("xonix", "--level", 1, colours=0)
    win(player)
    player.press("r")
    assert not has_ghost(player) and "best 0:01.9" in player.text
    player.press("esc", "m", "b")
    assert has_ghost(player)
    player.press("r")
    assert has_ghost(player) and len(player.stage.scenes) == 2
    player.press("r")
    lose(player)
    player.wait(3)
    player.press("enter")
    player.quit()
    player = play("xonix", "--level", 1, colours=0)
    player.press("enter")
    assert has_ghost(player)


def test_no_race_is_offered_without_a_run_of_ones_own_on_that_map(play, mine):
    player = play("xonix", "--level", mine)
    win(player)
    assert "B race" in player.text
    mine.write_text(EASY.replace("##@#", "#@##"))
    player.press("esc", "b")
    assert "B race" not in player.text and "no win of yours" in player.text
    player.quit()
    mine.write_text(EASY)
    player = play()
    player.session.switch(player.store.players.add("Ann"))
    player.press(*TO_THE_TAB, "f", Paste(str(mine)), "enter")
    lose(player)
    player.wait(3)
    assert "Out of lives" in player.text and "race" not in player.text


@pytest.mark.parametrize(
    ("old", "new", "races"),
    [("Duck", "Swan", True), ("par: 2", "par: 9", True), ("pace: 10", "pace: 90", False)],
)
def test_only_an_edit_of_how_a_level_plays_ends_its_races(play, mine, old, new, races):
    player = play("xonix", "--level", mine)
    win(player)
    mine.write_text(mine.read_text().replace(old, new))
    player.press("esc")
    assert ("B race" in player.text) == races


def test_the_ghosts_trail_shows_at_sea_and_hides_no_land(play, mine):
    mine.write_text(EASY.replace("1%", "30%"))
    player = play("xonix", "--level", mine, **PLAIN)
    player.tap("right", 0)  # It starts the clock.
    for key, seconds in [("space", 3), ("down", 2), ("right", 2), ("space", 0.2), ("up", 6)]:
        player.tap(key, seconds)
    player.press("b")
    player.tap("down", 4.5)
    assert player.state.cuts and "&" in player.text and "," not in player.text.split("\n")[5]
    player.press("r")
    player.tap("right", 0)
    player.tap("space", 4.5)
    assert "," in player.text.split("\n")[5]


def test_a_demo_shelves_nothing(play, mine):
    play("xonix", "--level", mine, "--demo").quit()
    assert "F adds a level file" in play("xonix", "--mode", "campaign").text


@pytest.mark.parametrize("way", [TO_THE_TAB, [*TO_THE_TAB, "enter"]], ids=["menu", "map"])
def test_f_plays_a_file_which_then_stands_on_the_shelf(play, mine, way):
    (broken := mine.with_name("broken.txt")).write_text("no map")
    player = play()
    player.press(*way, "f", Paste(str(broken)), "enter")
    assert player.game is None and "broken.txt line" in player.text
    player.press(*["backspace"] * len(broken.name), *"mine", "enter")
    assert player.state.plan.name == "Duck Pond" and len(player.stage.scenes) == 2
    win(player)
    player.press("esc")
    assert all(text in player.text for text in ("▶mine.txt◀", "Duck Pond", "Your best 0:01.9"))
    player.press("esc", "enter")
    assert "1. First Light" in player.text and "mine.txt" in player.text
    player.press(*["down"] * 5, "enter")
    assert player.state.plan.name == "Duck Pond"
    player.press("esc", "m", "x", "esc", "enter")
    assert "F adds a level file" in player.text and mine.exists()


def test_a_level_that_was_typed_into_the_options_moves_to_the_shelf(play, mine):
    play().store.settings.put("options.xonix", {"mode": "campaign", "level": str(mine)})
    player = play()
    player.press("o")
    assert "Level" not in player.text
    player.press("esc", "enter")
    assert "Sunny Harbour" in player.text and "mine.txt" in player.text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("no map", "mine.txt line"),
        ("\n".join(["#@" + "#" * 98, *["#o" + "." * 97 + "#"] * 2, *["#" * 100] * 57]), "Win 75%"),
    ],
    ids=["broken", "huge"],
)
def test_the_shelf_shows_whatever_has_become_of_a_file(play, mine, text, shown):
    player = play("xonix", "--level", mine)
    mine.write_text(text)
    player.press("esc", "m")
    assert shown in player.text


def test_the_fullest_footers_fit(play, easy):
    player = play()
    player.press(*TO_THE_TAB, "enter", "enter")
    for _ in NUMBERS:
        win(player)
        player.press("enter")
    player.press("esc")
    assert "B race" in player.text and "E ending" in player.text
    player.press("left", "enter", "down")
    player.stage.top.close()
    assert "F file" in player.text and "N new" in player.text


def test_scores_lists_the_levels_in_order_with_their_times(play, command):
    store = play().store
    for n in (10, 2, 1):
        its = result(str(n), 9000, variant=f"level={n} mode=campaign")
        store.scores.record(its._replace(reached=f"1:{n:02}.0"), {})
    lines = command("scores", "xonix").stdout.split("\n")
    assert [line.split()[-1] for line in lines if line] == "1 1:01.0 2 1:02.0 10 1:10.0".split()  # noqa: SIM905


def test_the_best_time_and_the_lead_show_at_80_columns_in_every_level(play):
    having_cleared(play, len(NUMBERS))
    for number in NUMBERS:
        player = play("xonix", "--level", number)
        player.game._lead = -125
        assert "best 1:01.2  12.5s behind" in player.text.split("\n")[0]

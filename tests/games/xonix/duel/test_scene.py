import pytest

from arcade.catalog import find
from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.duel.rules import Press, Round
from arcade.games.xonix.field import DOWN, LEFT, RIGHT, UP
from arcade.games.xonix.options import XonixOptions
from arcade.games.xonix.rules.state import Steer
from arcade.games.xonix.view import sides
from arcade.kit.errors import BadInput
from arcade.shell.statistics import statistics
from tests.drivers.contract import check_contract
from tests.drivers.headless import cells_of
from tests.games.xonix.duel.matches import arranged, match


@pytest.fixture
def pair(play):
    """Ann and Bob, under way on a bare sea."""

    def start(first=(20, 0), second=(60, 0), **screen):
        player = play("xonix", "--players", "Ann,Bob", **screen)
        player.place(arranged(first, second, (70, 30), rival="human", players="Ann,Bob"))
        return player

    return start


def markers(player):
    return [side.marker for side in player.state.sides]


def finish(player, winner):
    """Let the last step of a second round pass."""
    cells = (900, 100) if winner == 0 else (100, 900)
    duel = player.state
    sides = tuple(side._replace(won=won) for side, won in zip(duel.sides, cells, strict=True))
    player.place(duel._replace(rounds=(Round(cells, duel.first_sea),), sides=sides, steps=718))
    player.tap("space", 4)


@pytest.mark.parametrize("rival", ["hard", "human"])
def test_it_keeps_the_contract(play, rival):
    check_contract(lambda: play("xonix", "--rival", rival, "--seed", 1, animations=True), 1)


def test_a_replay_shows_the_match_as_it_was_played(play):
    player = play("xonix", "--mode", "duel", "--seed", 1)
    player.tap("down", 12)
    state = player.state
    player.game.give_up()
    player.press("esc", "r", "end")
    assert "Normal 2" in " ".join(player.text.split())
    assert f"{state.standing.share(1):.1f}%" in player.text and state.sides[1].won


def test_the_countdown_shows_each_their_keys_and_nothing_moves_in_it(play):
    player = play("xonix", "--players", "Ann,Bob")
    assert "Ann: WASD, Space" in player.text and "Bob: arrows, Enter" in player.text
    balls = player.state.balls
    player.wait(2.9)
    assert player.state.balls == balls
    player.wait(0.3)
    assert player.state.balls != balls and "Ann: WASD" not in player.text


@pytest.mark.parametrize("key", ["down", "s", "j"])
def test_alone_all_the_usual_keys_steer(play, key):
    player = play("xonix", "--mode", "duel")
    player.wait(3.05)
    player.tap(key, 0.2)
    assert markers(player)[0].heading == DOWN


def test_each_has_keys_of_their_own_and_turns_round_at_once(pair):
    player = pair()
    player.tap("a", 0)
    player.tap("right", 0.3)
    assert [marker.heading for marker in markers(player)] == [LEFT, RIGHT]
    player.tap("d", 0)
    player.tap("enter", 0.1)
    assert [marker.heading for marker in markers(player)] == [RIGHT, (0, 0)]


def test_one_s_held_key_neither_swallows_the_other_s_taps_nor_sets_sail(pair):
    player = pair(first=(1, 0))
    player.tap("s", 0.1)
    player.tap("space", 1)
    player.hold("s", 1)
    for key in ("down", "left", "up"):
        player.tap("s", 0.01)
        player.tap(key, 0)
        assert player.record.moves[-1] == Press(1, Steer({"down": DOWN, "left": LEFT}.get(key, UP)))
        for _ in range(9):
            player.tap("s", 0.03)
    assert player.record.moves.count(Press(0, Steer(DOWN))) <= 3


def test_after_a_pause_neither_can_start_before_the_other(pair):
    player = pair()
    player.tap("p", 1)
    player.tap("p", 0.8)
    player.tap("s", 0.4)
    assert player.state.steps == 0
    player.wait(0.5)
    assert player.state.steps > 0


def test_two_people_keep_a_count_of_wins_and_enter_is_the_rematch(pair):
    player = pair()
    for winner in (1, 0, 1):
        finish(player, winner)
        lines = player.text.split("\n")
        player.press("enter")
    assert any("Bob wins 2–0" in line for line in lines)
    rows = [line[:33].replace("★", "").split() for line in lines]
    assert [(row[0], row[2]) for row in rows if len(row) == 3 and row[2].isdigit()][-2:] == [
        ("Bob", "2"),
        ("Ann", "1"),
    ]
    assert (player.state.names, player.state.rounds) == (("Ann", "Bob"), ())


def test_a_lost_match_is_stored_and_each_level_ranks_apart(play):
    player = play("xonix", "--rival", "hard")
    run = player.run
    finish(player, 1)
    result = player.store.scores.find(run.id)
    assert (run.variant, result.reached, result.mark) == ("mode=duel rival=hard", "lost 0–2", "")


def test_the_statistics_have_a_win_rate(play):
    player = play("xonix", "--mode", "duel")
    for winner in (0, 1, 0, 0):
        finish(player, winner)
        player.press(*["esc"] * ("save name" in player.text), "enter")
    found = statistics(player.store.scores, find("xonix"), "mode=duel")
    assert [detail.value for detail in found.details[:3]] == [75, 2, 2]


def test_the_computer_s_moves_are_in_the_record_and_a_save_goes_on_from_them(play):
    player = play("xonix", "--mode", "duel")
    player.wait(3)
    player.tap("down", 12)
    state, record = player.state, player.record
    assert any(isinstance(move, Press) and move.seat for move in record.moves)
    assert state.sides[1].won
    player.quit()
    assert play("xonix", "--mode", "duel").state == state


def test_the_demo_plays_both_seats(play):
    player = play("xonix", "--mode", "duel", "--demo", "--seed", 1)
    player.wait(40)
    assert all(side.cuts for side in player.state.sides) and "Paused" not in player.text


@pytest.mark.parametrize(
    "flags",
    [
        {"size": "fit"},
        {"land-enemies": "on"},
        {"reverse": "deadly"},
        {"level": "3"},
        {"rival": "easy", "players": "Ann,Bob"},
        {"rival": "human", "demo": "on"},
        {"players": "Ann"},
        {"mode": "arcade", "rival": "hard"},
    ],
)
def test_an_option_that_makes_no_sense_in_a_duel_gets_one_line(flags):
    with pytest.raises(BadInput, match=r"^[^\n]*(Leave it out|seats 2 players)"):
        XonixOptions.from_flags({"mode": "duel", **flags})


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("colours", [256, 8])
def test_the_sides_share_no_colour_with_each_other_the_sea_or_the_rock(theme, colours):
    def inks(*names):
        roles = (paint.role for paint in sides.PAINTS.values())
        chosen = [role for role in roles if role.split(",")[0].endswith(names)]
        return {resolve(role, theme, colours).ink for role in chosen}

    groups = [inks("1"), inks("2"), inks("sea"), inks("rock")]
    assert all(groups) and len(set().union(*groups)) == sum(map(len, groups))


@pytest.mark.parametrize("unicode", [True, False])
def test_without_colour_each_side_has_signs_of_its_own(play, unicode):
    duel = next(state for _, state in match(1, "hard", "hard") if min(state.standing.won) > 300)
    player = play("xonix", "--mode", "duel", colours=0, unicode=unicode)
    player.place(duel)
    player.quit()
    player = play("xonix", "--mode", "duel", colours=0, unicode=unicode)
    player.press("enter")
    field = cells_of(player.look())[2:22]
    signs = {
        owner: {
            field[y // 2][x][0]
            for y in range(0, 40, 2)
            for x in range(80)
            if duel.owners[y][x] == duel.owners[y + 1][x] == owner
        }
        for owner in b"12"
    }
    assert ("▓" if unicode else "%") in signs[ord("1")] - signs[ord("2")]
    assert ("░" if unicode else ":") in signs[ord("2")] - signs[ord("1")]
    assert {"1", "2"} <= {sign for row in field for sign, _ in row}


def test_a_table_that_is_set_by_a_nameless_player_stays_set(play):
    player = play("xonix", "--mode", "duel")
    player.tap("down", 5)
    player.game.give_up()
    player.press("esc", "esc")
    player.session.remember(find("xonix"), {"rival": "human", "players": "Ann,Bob"})
    player.press("enter", "esc")
    player.game.give_up()
    player.press("esc", "enter")
    assert (player.session.name, player.state.names) == ("Ann", ("Ann", "Bob"))

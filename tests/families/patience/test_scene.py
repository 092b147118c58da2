import pytest

from arcade.engine.keys import Click, Drag, Pointer
from arcade.families.patience.position import CELLS, WASTE
from arcade.families.patience.rules import Table
from arcade.games.freecell.rules import LAWS
from arcade.kit.cards import label
from tests.families.patience.tables import DRAW_ONE, DRAW_THREE, KNIFE_EDGE, written

NOTHING_HOME = (0, 0, 0, 0)
RUN = "ks qh js th 9s 8h 7s 6h 5s 4h 3s 2h as"


@pytest.fixture
def table(play):
    def start(position, *flags, **screen):
        player = play(
            "klondike" if position.laws.draw else "freecell", "--seed", 1, *flags, **screen
        )
        player.place(Table(position))
        player.look()
        return player

    return start


@pytest.fixture
def cells(table):
    return table(written(LAWS, "2c 9s 8h 7c", "td", "9c", "ad 8d", home=NOTHING_HOME))


def pile(player, number):
    return " ".join(player.state.position.piles[number])


def place_of(player, text):
    rows = player.text.split("\n")
    y = next(y for y, row in enumerate(rows) if text in row)
    return rows[y].index(text), y


@pytest.mark.parametrize(
    ("keys", "target", "cards"),
    [
        ("1 2", 1, "td 9s 8h 7c"),
        ("1 3", 2, "9c 8h 7c"),
        ("1 1", 1, "td 9s 8h 7c"),
        ("1 5", 4, "9s 8h 7c"),
        ("1 - 5", 4, "8h 7c"),
        ("1 c", CELLS[2], "7c"),
        ("1 a 2 a", CELLS[1], "td"),
        ("2 2", CELLS[0], "td"),
        ("1 esc 4 3", 2, "9c 8d"),
        ("enter right right enter", 2, "9c 8h 7c"),
        ("enter down down left left left enter", 7, "7c"),
    ],
)
def test_keys(cells, keys, target, cards):
    cells.press(*keys.split())
    assert pile(cells, target) == cards


def test_picking_up_shows_where_it_can_go_and_a_refusal_says_why(cells):
    cells.press("4")
    assert "8♦ to 3 5 6 7 8 A B C D." in cells.text
    cells.press("2")
    assert "The 10♦ takes a black nine." in cells.text


def test_a_click_plays_the_best_place_for_that_card(cells):
    cells.drag(*[place_of(cells, "8♥")] * 2)
    assert pile(cells, 2) == "9c 8h 7c"


def test_dragging(cells):
    x, y = place_of(cells, "9♣")
    cells.drag(place_of(cells, "8♥"), (x + 14, y + 10))
    assert pile(cells, 4) == "8h 7c"


def test_a_dragged_card_follows_the_pointer_and_can_be_put_back(cells):
    x, y = place_of(cells, "8♥")
    cells.press(Click(x, y), Pointer(x + 20, y + 9))
    assert (place_of(cells, "8♥"), place_of(cells, "7♣")[0]) == ((x + 20, y + 9), x + 20)
    cells.press(Pointer(x, y), Drag(Click(x, y), x, y))
    assert (cells.record.moves, place_of(cells, "8♥")) == ([], (x, y))


@pytest.mark.parametrize(("gap", "moves"), [(0.2, 1), (0.6, 2)])
def test_a_double_click_is_one_move(play, gap, moves):
    player = play("freecell", "--deal", 617)
    click = Click(*place_of(player, "J♦"))
    for _ in range(2):
        player.tap(click, 0.02)
        player.tap(Drag(click, *click), gap)
    assert player.state.moves == moves


def test_the_pause_offers_a_new_deal_and_one_way_to_start_over(play):
    player = play("klondike", "--daily")
    deal = player.state.position
    player.press("space", "esc")
    assert "Restart" not in player.text
    player.click("Start this deal over")
    assert player.state.position == deal
    player.press("esc")
    player.click("New deal")
    player.press("y")
    assert player.state.position != deal and not player.run.daily


@pytest.mark.parametrize("unicode", [True, False])
def test_large_court_cards_have_faces(table, unicode):
    position = written(LAWS, "js", "qh", "kc", "9d", home=NOTHING_HOME)
    assert (
        table(position, size=(160, 48), unicode=unicode).text.count("• •" if unicode else "o o")
        == 3
    )


def test_klondike_draws_and_plays_from_the_waste_and_from_home(table):
    player = table(written(DRAW_ONE, "2c | 6s", stock="4c 9d", home=(0, 0, 5, 0)))
    player.press("space", "c", "1", "w", "w")
    assert (pile(player, 0), pile(player, WASTE)) == ("2c 6s 5h 4c", "")


def test_the_waste_key_takes_the_waste_whatever_is_in_hand(table):
    player = table(written(DRAW_ONE, "2c | 6s", waste="5d", home=NOTHING_HOME))
    player.press("1", "w", "1")
    assert pile(player, 0) == "2c 6s 5d"


def test_undo_and_redo_go_on_after_resuming(play):
    first = play("freecell", "--deal", 1)
    deal = first.state.position
    first.press("1", "a", "2", "b")
    second = first.state.position
    first.press("u")
    player = play("freecell", "--deal", 1)
    player.press("r")
    assert player.state.position == second
    player.press("o")
    assert (player.state.position, player.state.moves) == (deal, 3)


@pytest.mark.parametrize("look", [{}, {"unicode": False, "colours": 0}])
@pytest.mark.parametrize("laws", [LAWS, DRAW_ONE])
def test_the_tallest_column_is_whole_on_the_smallest_screen(table, laws, look):
    covered = "2c 3c 4c 5c 6c 7c |" if laws.draw else "2c 3c 4c 5c 6c 7c"
    player = table(written(laws, f"{covered} {RUN}", home=NOTHING_HOME), **look)
    for card, row in zip(RUN.split(), player.text.split("\n")[8:21], strict=True):
        name = label(card)[:-1] + card[1] + "=-"[card[1] == "s"] if look else label(card)
        assert name in row


def test_larger_windows_get_larger_cards(play):
    tops = (
        play("freecell", size=size).text.split("╭", 2) for size in [(80, 25), (120, 30), (160, 48)]
    )
    assert [top[1].index("╮") + 2 for top in tops] == [6, 9, 13]


def test_hidden_cards_stay_hidden(play):
    player = play("klondike", "--seed", 1)
    position = player.state.position
    shown = {card for card in sum(position.piles, ()) if label(card) in player.text}
    assert shown == {position.piles[column][-1] for column in position.columns}


def test_a_dead_end_is_announced(table):
    player = table(KNIFE_EDGE)
    player.press("2", "a")
    assert "No move is left" in player.text
    player.press("n")
    assert "No move in view looks useful" in player.text
    player.press("u")
    assert "No move is left" not in player.text


@pytest.mark.parametrize("words", ["freecell", "klondike --send-home none", "klondike --draw 3"])
def test_hint_after_hint_wins_without_circling(play, words):
    player, seen = play(*words.split(), "--seed", 3), set()
    player.press("tab")
    assert ("seeing the hidden cards" in player.text) == ("klondike" in words)
    while not player.state.is_over:
        assert player.state.position not in seen
        seen.add(player.state.position)
        player.press("n")
    assert "You win" in player.text
    assert player.outcome().mark == "coached"


def test_after_a_no_one_key_goes_back_and_one_plays_it_out(table):
    player = table(KNIFE_EDGE, animations=True)
    player.press("2", "a", "tab")
    assert "no way to win. G goes back 1 move." in player.text
    player.press("g")
    assert "you can win. Next, K♠ to cell A." in player.text
    player.press("p")
    player.settle()
    assert "Well played" in player.text and "All 52 cards are home" in player.text


def test_a_key_stops_the_playing_out(play):
    player = play("freecell", "--deal", 1)
    player.press("tab", "p")
    player.tick(3)
    player.press("left")
    player.settle()
    assert len(player.state.done) == 4


def test_the_coach_corrects_a_losing_move(table):
    player = table(KNIFE_EDGE, "--coach", "after")
    player.press("2", "a")
    assert "✗ Lost. Better: K♠ to cell A." in player.text


def test_the_ending_comes_first_and_then_names_the_losing_move(table):
    player = table(KNIFE_EDGE)
    player.press("2", "a", "e", "y")
    assert "Looking for the move" in player.text
    player.settle()
    assert "Move 1 of 1 lost the game." in player.text and "Played K♣ to cell A" in player.text
    player.press("ctrl-r", "space")
    player.settle()
    player.press("m")
    assert "Played: K♣ to cell A. Better: K♠ to cell A." in player.text


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (written(DRAW_THREE, stock="ts js qs ks")._replace(hidden=()), "This deal cannot be won."),
        (written(DRAW_ONE, "js qs | ks", stock="kh qh"), "It could still be won."),
    ],
)
def test_the_review_of_a_game_that_no_move_lost(table, position, words):
    player = table(position)
    player.press("space")
    player.game.give_up()
    player.settle()
    assert words in player.text


def test_giving_up_with_no_points_is_a_loss(play):
    player = play("freecell", "--deal", 1)
    player.press("1", "a")
    player.game.give_up()
    assert player.store.scores.totals("freecell", "standard")["won"] == (1, 0, 0, 0)

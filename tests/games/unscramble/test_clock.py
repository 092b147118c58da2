"""Unscramble against the clock."""

from arcade.kit.letters import capitals

CLOCK = ("unscramble", "--clock", "--seed", 1)


def solve(player, seconds):
    player.wait(seconds)
    player.press(*player.state.puzzle.word, "enter")


def test_typing_does_not_hold_the_clock_up(play):
    player = play(*CLOCK, animations=True)
    for _ in range(70):
        player.tap("space", 0.15)
    assert player.state.seconds_left == 170 and "2:50" in player.text


def test_a_pause_stops_the_clock_hides_the_tiles_and_never_wakes(play):
    player = play(*CLOCK)
    tile = f"│ {capitals(player.state.puzzle.tiles[0])} │"
    player.wait(2.1)
    assert tile in player.text
    player.press("esc")
    player.wait(600)
    assert player.stage.pace() is None and tile not in player.text
    player.quit()
    resumed = play(*CLOCK)
    assert resumed.state.seconds_left == 178 and "Paused" in resumed.text


def test_it_stands_still_between_words(play):
    solve(player := play(*CLOCK), 3.1)
    player.wait(60)
    assert (player.state.seconds_left, player.stage.pace()) == (177, None)


def test_a_clean_game_scores_by_its_time(play):
    player = play(*CLOCK)
    game = player.game.game
    for _ in range(9):
        solve(player, 5.1)
        player.press("enter")
    solve(player, 5.1)
    assert game.outcome().score == 670 + 130


def test_skipping_earns_no_time_bonus(play):
    player = play(*CLOCK)
    player.press(*["enter"] * 19)
    assert (player.state.is_over, player.state.score) == (True, 0)


def test_when_time_is_up_the_word_shows_and_the_points_stay(play):
    solve(player := play(*CLOCK), 0)
    player.press("enter")
    player.wait(180.5)
    assert "Time is up." in player.text and capitals(player.state.puzzle.word) in player.text
    assert player.store.scores.find(player.run.id).score == 40

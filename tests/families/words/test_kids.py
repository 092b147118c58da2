import pytest

from arcade.catalog import find
from arcade.families.words.options import TOPICS, pool_for
from arcade.games.hangman.options import HangmanOptions


@pytest.mark.parametrize("topic", ["none", *TOPICS])
def test_each_topic_has_enough_short_words(topic):
    pool = pool_for(HangmanOptions({"kids": "on", "topic": topic}), rare=False)
    assert len(pool.words) >= 15 and max(map(len, pool.words)) == 5
    assert all(pool.topics[word] in TOPICS for word in pool.words)


def test_hangman_has_a_clue_and_balloons(play):
    player = play("hangman", "--kids")
    player.press(min({*"qxz"} - {*player.state.round.word}))
    assert all(text in player.text for text in ("Topic: ", "▄██▄", "9 steps left"))


def test_unscramble_gives_a_balloon_for_each_word(play):
    player = play("unscramble", "--kids")
    for solved in range(10):
        assert player.text.count("▄██▄") == solved and "Topic: " in player.text
        player.press(*player.state.puzzle.word, "enter", "enter")


@pytest.mark.parametrize("name", ["hangman", "unscramble"])
def test_the_other_tabs_are_not_for_kids(name):
    about = find(name).about()
    kids = about.options({"kids": "on"})
    assert [about.mode_of(kids.changed(mode.options)) for mode in about.modes] == about.modes


@pytest.mark.parametrize("title", ["Hangman", "Unscramble"])
def test_the_tab_is_in_view_in_the_menu(play, title):
    player = play()
    player.choose(title)
    player.click("Kids")
    player.press("enter")
    assert "for kids" in player.text and "Topic: " in player.text

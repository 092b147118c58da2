"""Words on a topic, in both games that have them."""

import pytest

from arcade.families.words.options import TOPICS, words_on

both_games = pytest.mark.parametrize("name", ["hangman", "unscramble"])


def dealt(player):
    return getattr(player.state, "rounds", None) or player.state.puzzles


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_has_a_hundred_plain_words(topic):
    words = words_on(topic)
    assert len(set(words)) == len(words) >= 100
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)


@both_games
def test_the_topic_gives_the_words_and_is_the_clue(play, name):
    player = play(name, "--topic", "space")
    assert {each.word for each in dealt(player)} <= set(words_on("space"))
    assert "Topic: Space" in player.text and player.run.variant == "topic=space"


@both_games
def test_in_a_mix_each_word_has_its_own_clue(play, name):
    words = dealt(play(name, "--topic", "mixed", "--seed", 1))
    assert all(each.word in words_on(each.topic) for each in words)
    assert len({each.topic for each in words}) > 1


@both_games
def test_with_too_few_long_words_it_takes_the_longest_and_says_so(play, name):
    player = play(name, "--topic", "food", "--min-length", 14)
    assert "Too few" in player.text and all(len(each.word) >= 8 for each in dealt(player))


@pytest.mark.parametrize(("name", "steps"), [("Hangman", 1), ("Unscramble", 3)])
def test_the_menu_offers_topics(play, name, steps):
    player = play()
    player.choose(name)
    player.press(*["right"] * steps)
    assert "[Topics]" in player.text
    player.press("enter")
    assert "Topic: " in player.text


def test_the_menu_shows_that_there_are_more_tabs(play):
    player = play()
    player.choose("Unscramble")
    assert "Hard  … ▸" in player.text
    player.press("left", "left", "left")
    assert "[Clock] ▸" in player.text


def test_one_topic_stands_under_the_same_tab(play):
    player = play("hangman", "--topic", "food")
    player.press("e")
    player.game.close()
    assert "[Topics]" in player.text and "food" in player.text

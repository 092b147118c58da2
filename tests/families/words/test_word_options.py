"""--words, --min-length and --check, in both games."""

import json
import re

import pytest

from arcade.kit.errors import BadInput

pytestmark = pytest.mark.parametrize("name", ["hangman", "unscramble"])


def words_of(state):
    return [each.word for each in getattr(state, "rounds", None) or state.puzzles]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "list.txt"


def test_min_length_holds_for_built_in_words(play, name):
    words = words_of(play(name, "--min-length", 14).state)
    assert min(map(len, words)) == 14
    assert len(set(words)) == {"hangman": 5, "unscramble": 10}[name]


@pytest.mark.parametrize("flags", [(), ("--topic", "mixed")])
def test_a_min_length_that_all_words_meet_names_no_variant(play, name, flags):
    plain = play(name, *flags).run.variant
    assert play(name, *flags, "--min-length", 4).run.variant == plain
    assert "min-length=6" in play(name, *flags, "--min-length", 6).run.variant


def test_any_min_length_names_a_variant_of_your_own_list(play, name, path):
    path.write_text("cat\nhorse\nrabbit\n")
    assert "min-length=4" in play(name, "--words", path, "--min-length", 4).run.variant


def test_a_short_list_gives_a_short_game_and_says_what_was_left_out(play, name, path):
    path.write_text("cat\nhorse\nHorse\nrabbit\n")
    player = play(name, "--words", path, "--min-length", 4)
    assert sorted(words_of(player.state)) == ["horse", "rabbit"]
    assert "2 words, 2 left out" in player.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive_any_encoding(play, name, path, encoding):
    path.write_bytes("café\r\nmañana\r\n".encode(encoding))
    assert sorted(words_of(play(name, "--words", path).state)) == ["café", "mañana"]


def test_the_longest_entry_fits_the_screen(play, name, path):
    path.write_text("abcdefghijklmnopqrstuvwx\n")
    player = play(name, "--words", path)
    player.type("abcdefghijklmnopqrstuvwx")
    player.press("enter")
    player.settle()
    assert "1 of 1 word" in player.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "there is no file list.txt"),
        (b"", "is empty"),
        (bytes(range(256)), "not a text file"),
        (b"# just a comment\n", "has no word to play."),
        (b"123\n", 'no word to play (line 1: "123": has a digit)'),
    ],
)
def test_a_useless_file_names_its_cause(play, name, path, content, cause):
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(BadInput, match=re.escape(cause)):
        play(name, "--words", path)


def test_check_reports_in_text_and_json_without_escape_sequences(command, name, path):
    path.write_text("Café\n\x1b[2Jboo\nmelon\n", "utf-8")
    text = command(name, "--words", path, "--check").stdout
    assert "2 words, 1 left out" in text
    assert 'line 2: "[2Jboo": has a control character' in text
    assert json.loads(command(name, "--words", path, "--check", "--json").stdout) == {
        "words": ["café", "melon"],
        "skipped": [{"line": 2, "text": "[2Jboo", "reason": "has a control character"}],
        "encoding": "UTF-8",
        "layout": "one word or phrase to a line",
        "remarks": [],
    }


def test_check_names_the_column_played_and_the_flag_that_changes_it(command, play, name, path):
    path.write_text("perro,dog\ngato,cat\n")
    text = command(name, "--words", path, "--check").stdout
    assert "the words in column 1" in text
    assert 'Not played: column 2 ("dog"). Choose with --column N or --column all.' in text
    assert sorted(words_of(play(name, "--words", path, "--column", 2).state)) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("column", "cause"), [("0", "a number from 1, or all"), ("3", "nothing in column 3")]
)
def test_a_column_that_is_not_there_is_refused(play, name, path, column, cause):
    path.write_text("perro,dog\ngato,cat\n")
    with pytest.raises(BadInput, match=cause):
        play(name, "--words", path, "--column", column)


def test_check_without_a_list_says_how_to_name_one(command, name):
    done = command(name, "--check")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "--words FILE" in done.stderr


def test_an_option_with_no_effect_names_no_variant(play, name, path):
    assert play(name, "--column", 2).run.variant == "standard"
    path.write_text("horse\n")
    variant = play(name, "--words", path, "--level", "hard").run.variant
    assert ("level=hard" in variant) == (name == "unscramble")

import pytest

from arcade.kit.letters import ALPHABETS, alphabet_for, capitals, keys_of


@pytest.mark.parametrize(
    ("word", "keys"),
    [
        ("Crème brûlée", "cremebrulee"),
        ("cafe\u0301", "cafe"),
        ("jack-o'-lantern", "jackolantern"),
        ("Łódź", "lodz"),
        ("Straße", "strase"),
        ("İzmir", "izmir"),
        ("λόγος", "λογοσ"),
        ("Ёжик мой", "ежикмой"),
    ],
)
def test_keys(word, keys):
    assert keys_of(word) == keys


def test_capitals_keep_one_letter_to_a_tile():
    assert capitals("straße é") == "STRAßE É"


def test_an_alphabet_has_the_rare_letters_of_every_word_in_its_script():
    assert alphabet_for("cafe", ["dəniz", "мир"]) == ALPHABETS["LATIN"] + "ə"
    assert alphabet_for("мир", ["dəniz"]) == ALPHABETS["CYRILLIC"]

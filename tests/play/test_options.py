import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.catalog import GAMES
from arcade.kit.errors import BadInput
from arcade.play.options import Options, choice, number, pairs_of, spell, switch


class Table(Options):
    rules = choice("", "casino", "duel", phrase=str)
    decks = number("", 6, 1, 8)
    soft = switch("", label="Hits soft 17", needs=(lambda o: o.rules == "casino", "in a casino"))
    felt = choice("", "green", "blue", is_rule=False)


def test_the_rules_read_typed_values():
    options = Table.read({"decks": "02", "soft": "on"})
    assert (options.rules, options.decks, options.soft) == ("casino", 2, True)


def test_a_bad_value_names_the_option_and_the_cure():
    with pytest.raises(BadInput, match=r'decks cannot be "9"\. Give a whole number from 1 to 8'):
        Table.read({"decks": "9"})


@pytest.mark.parametrize(
    ("texts", "variant", "words"),
    [
        ({"felt": "blue"}, "standard", ""),
        ({"soft": "on", "decks": "2"}, "decks=2 soft=on", "2 decks, hits soft 17"),
        ({"soft": "on", "rules": "duel"}, "rules=duel", "duel"),
    ],
)
def test_only_a_changed_rule_that_has_an_effect_names_a_variant(texts, variant, words):
    assert (Table(texts).variant, Table.describe(variant)) == (variant, words)


@given(st.dictionaries(st.from_regex("[a-z-]+", fullmatch=True), st.text()))
def test_a_variant_can_be_read_back(pairs):
    assert pairs_of(spell(pairs)) == pairs


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_no_heading_shows_a_value_as_it_is_typed(entry):
    options = entry.about().options
    for option in options.declared:
        for text in option.choices:
            words = options.describe(spell({option.name: text}))
            assert words
            assert not {"on", "off", "auto"} & {*words.split()[:1]} or text == option.default
            assert "you," not in words.replace("you, ", "")

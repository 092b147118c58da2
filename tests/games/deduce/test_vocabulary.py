"""The frozen answers, and the daily word."""

import hashlib
from datetime import date, timedelta

from arcade.games.deduce import rules, vocabulary
from arcade.games.deduce.options import DeduceOptions
from arcade.kit.assets import asset
from arcade.shell.daily import daily_seed


def daily_word(day, variant="standard"):
    return rules.start(DeduceOptions(), daily_seed("deduce", day.isoformat(), variant)).word


def test_the_answers_and_their_order_are_frozen():
    digest = hashlib.sha256(" ".join(vocabulary.answers()).encode()).hexdigest()
    assert digest[:16] == "e79198b2bbb5b2b6"
    assert daily_word(date(2027, 1, 1)) == "crank"


def test_every_answer_may_be_guessed_and_none_is_a_plain_form():
    assert set(vocabulary.answers()) <= vocabulary.dictionary()
    assert not {"cakes", "baked", "women", "threw", "given"} & set(vocabulary.answers())


def test_no_daily_word_comes_again_until_all_have_come():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(len(vocabulary.answers()))]
    assert len(set(map(daily_word, days))) == len(days)
    assert all(daily_word(day) != daily_word(day, "hard=on") for day in days)


def test_a_rude_word_may_be_guessed_but_is_never_suggested():
    unspoken = set(asset("deduce/unspoken.txt").read_text().split())
    assert unspoken <= vocabulary.dictionary()
    assert unspoken.isdisjoint(vocabulary.fit_to_suggest())

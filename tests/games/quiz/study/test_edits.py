"""A card keeps its progress when its text changes."""

import pytest

from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.study.course import count_due, read_course, take_up
from arcade.games.quiz.study.scheduler import ANSWERS, Grade
from tests.drivers.storage import opened
from tests.games.quiz.learner import sit

OTHERS = "cat\tKatze\ncow\tKuh\n"


@pytest.fixture
def memory(home):
    with opened(home) as store:
        yield store.memories.of("quiz")


def studying(path, **texts):
    return QuizOptions({"study": "on", "file": str(path), "header": "off", **texts})


def study(options, memory, clock):
    return list(sit(options, memory, clock.day, lambda item: True))


def answers(course):
    return {card.pair.question: card.progress.answers for card in course.met}


@pytest.mark.parametrize("reverse", ["off", "on"])
def test_an_edited_answer_keeps_its_progress(clock, deck, memory, reverse):
    options = studying(deck("dog\tHunt\n" + OTHERS), reverse=reverse)
    study(options, memory, clock)
    for count, text in enumerate(("Hund", "der Hund"), 2):
        deck(f"{OTHERS}dog\t{text}\n")
        clock.day += 100
        assert [*answers(read_course(options, memory)).values()] == [count] * 3
        take_up(options.changed({"reverse": "off"}), memory)
        assert len(study(options, memory, clock)) == 3
        assert count_due(memory).total == 0
    memory.drop_deck(options.deck_name(options.reverse))
    assert [*answers(take_up(options, memory)).values()] == [4] * 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (("erdõ", "mezõ"), ("erdő", "mező")),
        (("ºtiinþã", "ºcoalã"), ("știință", "școală")),
        (("<ruby>水<rt>みず</rt></ruby>", "食[た]べる"), ("水（みず）", "食（た）べる")),
        (("a quarter", "2500%"), ("a quarter", "25%")),
        (("0.75", "three quarters"), ("3/4", "three quarters")),
    ],
)
def test_released_progress_outlasts_a_new_reading(clock, deck, memory, old, new):
    options = studying(deck("\t".join(new) + "\n" + OTHERS))
    memory.keep_deck(options.deck_name(False), "", [(old[0], [old[1]], [])], [])
    memory.add([ANSWERS.fact("\t".join(old), Grade.EASY)])
    assert answers(take_up(options, memory)) == {new[0]: 1}
    clock.day += 30
    assert count_due(memory).total == 1


def test_another_card_or_column_starts_anew(clock, deck, memory):
    rows = "Hund\tder\tdog\nBaum\tder\ttree\nKuh\tdie\tcow\n"
    study(options := studying(path := deck(rows), columns="1,2"), memory, clock)
    assert not take_up(studying(path, columns="1,3"), memory).met
    deck(rows.replace("Hund", "Tisch"))
    assert [pair.question for pair in take_up(options, memory).new] == ["Tisch"]


def test_two_homes_that_saw_an_edit_count_each_answer_once(clock, deck, home, tmp_path, command):
    def in_home(folder, text):
        with opened(folder) as store:
            options, memory = studying(deck(text + OTHERS)), store.memories.of("quiz")
            clock.day += 200
            study(options, memory, clock)
            return answers(read_course(options, memory))["dog"]

    def restore_from(source, target):
        file = tmp_path / f"{source.name}.db"
        for folder, verb in ((source, "backup"), (target, "restore")):
            assert command(verb, file, env={"ARCADE_HOME": str(folder)}).returncode == 0

    other = tmp_path / "other"
    assert in_home(home, "dog\tHunt\n") == 2
    restore_from(home, other)
    assert in_home(home, "dog\tHund\n") == in_home(other, "dog\tHund\n") == 3
    for _ in range(2):
        restore_from(other, home)
    clock.day += 5000
    assert in_home(home, "dog\tHund\n") == 5

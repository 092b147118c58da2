"""Study as a learner meets it."""

import json
import random

import pytest

from arcade.engine.keys import Paste
from arcade.games.quiz.study.progress import Grade
from arcade.play import snapshot
from tests.drivers.contract import check_help, check_record, check_save, random_event

LONG = "Fernweh\tA longing for distant places that one has never been to.\n"


def answer(player, text):
    player.press(Paste(text), "enter")


def finish(player):
    """Answer everything rightly, up to the screen of progress."""
    while player.game and not player.state.is_over:
        if player.game.field:
            answer(player, player.state.item.card.answers[0])
        player.press("enter")
    player.settle()
    return player


def to_the_quiz(player):
    player.choose("Quiz")
    return player


def test_a_new_card_is_shown_and_then_asked_until_it_was_right_twice(play, deck, clock):
    player = play("quiz", deck("dog\tder Hund\n"), "--study")
    assert "New card" in player.text and "der Hund" in player.text
    player.press("enter")
    for text, then in (("der Hund", "in this sitting"), ("der Hund", "in 2 days")):
        assert "der Hund" not in player.text
        answer(player, text)
        assert f"It comes again {then}." in player.text
        player.press("enter")
    player.settle()
    assert "Done for today. 1 of 1 right at once. More in 2 days." in player.text


@pytest.mark.parametrize(
    ("keys", "grade"),
    [
        (["der Genuss"], Grade.GOOD),
        (["Genuss", "der"], Grade.GOOD),
        (["der Genus"], Grade.HARD),
        (["tab", "der Genuss"], Grade.HARD),
        (["tab", "tab", "der Genuss"], Grade.AGAIN),
        (["die Genuss"], Grade.AGAIN),
        (["Genuss", "die"], Grade.AGAIN),
        ([""], Grade.AGAIN),
        (["die Freude", "r"], Grade.GOOD),
    ],
)
def test_the_grade_comes_from_how_the_answer_went(play, deck, keys, grade):
    player = play("quiz", deck("pleasure\tder Genuss\n"), "--study")
    player.press("enter")
    for key in keys:
        player.press(key) if key in ("tab", "r") else answer(player, key)
    progress = player.state.graded.progress
    assert (player.state.graded.grade, progress.answers) == (grade, 1)
    assert [*player.store.memory.read("quiz", "card/").values()] == [[*progress]]


def test_strict_study_takes_no_slip(play, deck):
    player = play("quiz", deck("pupil\télève\n"), "--study", "--strict")
    player.press("enter")
    answer(player, "eleve")
    assert player.state.graded.grade is Grade.AGAIN and "mind the spelling" in player.text


def test_a_long_answer_is_revealed_and_graded(play, deck, clock):
    player = play("quiz", deck(LONG), "--study")
    player.press("enter")
    assert "longing" not in player.text and not player.game.field
    player.press("space")
    assert "longing" in player.text and "in 8 days" in player.text
    player.press("1", "space")
    player.click("Easy")
    assert player.state.items[0].grades == (Grade.AGAIN, Grade.EASY)


def test_a_held_enter_does_not_run_through_the_cards(play, deck):
    player = play("quiz", deck(5), "--study")
    player.hold("enter", 2)
    assert len(player.record.moves) == 1


def test_a_sitting_can_be_left_and_the_next_has_what_is_left(play, deck, clock):
    player = play("quiz", path := deck(30), "--study")
    player.press("k", "k", "enter", "enter", "enter", "enter")
    items = play("quiz", path, "--study").state.items
    assert [item.card.question for item in items] == [f"word {n}" for n in range(2, 10)]
    assert items[0].progress.misses == 1
    assert len(play("quiz", path, "--study", "--new-cards", 4).state.items) == 2


def test_it_leaves_no_score_and_no_save(play, deck):
    store = finish(play("quiz", deck(2), "--study")).store
    assert (store.scores.variants("quiz"), store.saves.all()) == ([], [])


def test_with_nothing_to_do_it_opens_on_the_progress_and_offers_more(play, deck, clock):
    finish(play("quiz", path := deck(9), "--study", "--new-cards", 1))
    player = play("quiz", path, "--study", "--new-cards", 1)
    assert "Done for today. More tomorrow." in player.text
    player.press("m")
    assert len(player.state.items) == 5


def test_the_menu_counts_what_is_due_and_goes_on_with_that_deck(play, clock):
    finish(play("quiz", "--topic", "elements", "--reverse", "--study", "--new-cards", 3))
    assert " due" not in play().text
    clock.day += 2
    player = to_the_quiz(play())
    assert "3 due" in player.text and "[Study]" in player.text
    player.press("g")
    assert "3 due and 10 new today." in player.text
    player.press("enter")
    assert {item.card.question for item in player.state.items[:3]} == {
        "Hydrogen",
        "Helium",
        "Lithium",
    }


def test_the_list_has_every_card_with_the_hardest_first(play, deck, clock):
    player = play("quiz", deck(40), "--study", "--new-cards", 2)
    player.press("k", "enter", "enter", "enter")
    text = finish(player).text
    assert text.index("word 1 ") < text.index("word 0 ") < text.index("word 2 ")
    player.press(*["pgdn"] * 5)
    assert "word 39" in player.text


def test_other_decks_can_be_reached_and_dropped(play, deck, clock):
    finish(play("quiz", path := deck(2), "--study"))
    path.unlink()
    clock.day += 2
    player = finish(play("quiz", "--study", "--new-cards", 1))
    assert "Also due: words.tsv (2)" in player.text
    player.press("right")
    assert "2 due today." in player.text
    player.press("x")
    player.click("Yes, drop it")
    assert " due" not in player.text and not player.store.memory.read("quiz", "deck/")
    assert len(player.store.memory.read("quiz", "card/")) == 3


def test_progress_follows_the_cards_wherever_the_file_goes(play, deck, clock):
    finish(play("quiz", old := deck("a\tone\nb\ttwo\nc\tthree\n"), "--study"))
    old.unlink()
    new = deck("new\tfour\nc\tdrei\nc\tthree\nb\ttwo\na\tone\n", "elsewhere/renamed.txt")
    clock.day += 2
    items = play("quiz", new, "--study").state.items
    assert {item.card.question for item in items if item.progress} == {"a", "b", "c"}
    assert "3 due" in play().text
    new.unlink()
    player = play("quiz", new, "--study")
    assert len(player.state.items) == 4 and "The file has gone" in player.text


def test_each_direction_and_each_player_has_their_own(play, deck, command):
    play("quiz", path := deck(12), "--study").press("k")
    play().store.players.add("Bob")

    def new(*flags):
        return json.loads(command("quiz", path, "--progress", "--json", *flags).stdout)["new"]

    assert (new(), new("--reverse"), new("--player", "Bob")) == (11, 12, 12)


def test_a_seeded_sitting_remembers_nothing_and_says_so(play, deck):
    player = play("quiz", deck(2), "--study", "--seed", 1)
    assert "nothing of this sitting is remembered" in player.text
    player.press("k")
    assert not player.store.memory.read("quiz")


def test_a_state_holds_only_its_own_cards(play, deck):
    player = play("quiz", deck(2000), "--study")
    assert len(snapshot.write(player.run, player.record)) < 6000


def test_the_screen_of_progress_says_why_a_file_cannot_be_read(play, deck):
    player = play("quiz", path := deck(2), "--study")
    player.press("esc")
    player.click("Back to the menu")
    path.write_text("")
    player.press("g")
    assert "words.tsv" in player.text and "Hardest" not in player.text


@pytest.mark.parametrize("screen", [{}, {"unicode": False, "colours": 0}, {"size": (150, 45)}])
def test_any_keys_and_any_text_fit(play, deck, screen):
    sides = ["長い" * 400, "line\n" * 12, "word " * 300, "x" * 65, "社会"]
    rows = [f'"{q}{n}"\t"{a}"' for q in sides for n, a in enumerate(sides)]
    player, rng = play("quiz", deck("\n".join(rows)), "--study", **screen), random.Random(1)
    scene, keys = player.game, set()
    while not scene.state.is_over:
        check_help(scene, keys)
        player.press(random_event(player, rng) if player.stage.top is scene else "esc")
    check_save(scene.game)
    check_record(scene.game)
    player.settle()
    assert "Hardest first" in player.text
    player.press("?")
    assert "A card is new until" in player.text


def test_a_killed_program_has_stored_its_answer(terminal, command, deck):
    with terminal("quiz", path := deck("dog\tHund\n"), "--study", "--player", "Ann") as game:
        game.wait_for("New card")
        game.press("enter")
        game.wait_for("Type the answer")
        game.press("Katze", "enter")
        game.wait_for("You typed")
        game.process.kill()
    path.unlink()
    figures = json.loads(command("quiz", path, "--progress", "--json", "--player", "Ann").stdout)
    assert figures == {"cards": 1, "new": 0, "due": 1, "known": 0}
    assert "1 learning" in command("quiz", path, "--progress", "--player", "Ann").stdout


def test_an_edited_file_is_read_again(play, deck):
    play("quiz", path := deck("dog\tHund\n"), "--study")
    assert "Separator" not in play("quiz", path, "--study").text
    deck("dog\tHund\ncat\tKatze\n")
    assert "2 questions read" in play("quiz", path, "--study").text

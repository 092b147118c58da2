"""Study as a learner meets it."""

import json
import random
import re
from itertools import pairwise

import pytest

from arcade.engine.keys import Paste
from arcade.games.quiz.study.scheduler import ANSWERS, Grade, schedule
from arcade.play import snapshot
from tests.drivers.contract import check_help, check_record, check_save, random_event
from tests.drivers.progress import cards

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


def memory(player):
    return player.store.memories.of("quiz")


def to_the_quiz(player):
    player.choose("Quiz")
    return player


def questions_asked(player):
    asked = []
    while player.game and not player.state.is_over:
        if player.game.field:
            asked.append(player.state.item.card.question)
            assert player.state.item.card.answers[0] not in player.text
            answer(player, player.state.item.card.answers[0])
        player.press("enter")
    return asked


def test_a_new_card_is_shown_and_then_asked_until_it_was_right_twice(play, deck, clock):
    player = play("quiz", deck(2), "--study")
    assert "New card" in player.text and "Wort 0" in player.text
    assert questions_asked(player) == ["word 0", "word 1"] * 2
    player.settle()
    assert "Done for today. 2 of 2 right at once. More in 2 days." in player.text


@pytest.mark.parametrize("count", [1, 4, 10])
def test_a_new_card_is_never_asked_twice_running(play, deck, clock, count):
    asked = questions_asked(play("quiz", path := deck(count), "--study"))
    assert len({*asked}) == count and all(one != other for one, other in pairwise(asked))
    assert play("quiz", path, "--study").game is None and due_in_menu(play) == 0
    clock.day += 2
    assert due_in_menu(play) == count


def test_a_lone_card_that_is_not_learned_yet_is_asked_once_a_day(play, deck, clock):
    player = play("quiz", path := deck(1), "--study")
    player.press("enter", "enter")
    assert "It comes again tomorrow." in player.text
    for _ in range(2):
        clock.day += 1
        assert questions_asked(play("quiz", path, "--study")) == ["word 0"]


@pytest.mark.parametrize("keys", [["u"], ["r", "u"], ["enter", "ctrl-x"]])
def test_u_takes_back_the_last_grade(play, deck, clock, keys):
    finish(play("quiz", path := deck(2), "--study"))
    clock.day += 2
    player = play("quiz", path, "--study")
    before = player.state, cards(player.store)
    answer(player, "no idea")
    player.press(*keys)
    assert (player.state, cards(player.store)) == before and due_in_menu(play) == 2
    assert "undo" not in player.text and clock.day not in memory(player).days(ANSWERS)
    assert [card.answers for card in cards(finish(player).store).values()] == [3, 3]


def test_the_grade_that_ended_a_sitting_can_be_taken_back(play, deck, clock):
    player = play("quiz", deck(1), "--study")
    player.press("k")
    player.settle()
    player.press("u")
    assert "New card" in player.text and not cards(player.store)


def test_the_day_turns_at_four(play, deck, clock):
    evening = clock.day
    clock.wait(hours=15.9)
    finish(play("quiz", deck(5), "--study", "--new-cards", 2))
    clock.wait(hours=24)
    player = play()
    assert {card.last for card in cards(player.store).values()} == {evening}
    assert " due" not in player.text
    clock.wait(hours=0.2)
    player.wait(1)
    assert "2 due" in player.text


def test_the_menu_counts_the_new_cards_that_wait(play, deck, clock):
    def waiting():
        return re.findall(r"(?:Due|New) {6}(\w+)", to_the_quiz(play()).text)

    player = play(
        "quiz",
        deck("big\tgroß\nbig\tdick\n" + "".join(f"q{n}\ta{n}\n" for n in range(12))),
        "--study",
    )
    assert waiting() == ["10"]
    player.press("k", "k", "k")
    assert waiting() == ["7"]
    player.press(*"k" * 7)
    assert waiting() == ["nothing"]
    clock.day += 1
    assert waiting() == ["3"]


def test_progress_shows_the_streak_and_the_days_studied(play, deck, clock):
    path = deck(20)
    for wait in (0, 2, 1, 1):
        clock.day += wait
        player = finish(play("quiz", path, "--study", "--new-cards", 1))
    calendar = "".join(line[53:] for line in player.text.split("\n"))
    assert "Streak: 3 days" in calendar and calendar.count("■") == 4
    for words in ("Streak: 3 days", "Days studied"):
        clock.day += 1
        player = to_the_quiz(play())
        player.press("g")
        assert words in player.text


@pytest.mark.parametrize(
    ("keys", "grade"),
    [
        (["der Genuss"], Grade.GOOD),
        (["Genuss", "der"], Grade.GOOD),
        (["der Genus"], Grade.AGAIN),
        (["der Genus", "s"], Grade.HARD),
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
        player.press(key) if key in ("tab", "r", "s") else answer(player, key)
    progress = player.state.graded.progress
    assert (player.state.graded.grade, progress.answers) == (grade, 1)
    assert [*memory(player).read(ANSWERS).values()] == [[*progress]]


def test_strict_study_takes_no_slip(play, deck):
    player = play("quiz", deck("pupil\télève\n"), "--study", "--strict")
    player.press("enter")
    answer(player, "eleve")
    assert player.state.graded.grade is Grade.AGAIN and "mind the spelling" in player.text


def test_a_long_answer_is_revealed_and_graded(play, deck, clock):
    player = play("quiz", deck(LONG + LONG.replace("Fern", "Heim")), "--study")
    player.press("enter", "enter")
    assert "longing" not in player.text and not player.game.field
    player.press("space")
    assert "longing" in player.text and "in 8 days" in player.text
    player.press("1", "space", "4", "space")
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
    player.press(*["pgdn"] * 7)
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
    assert " due" not in player.text and [*memory(player).decks()] == ["standard"]
    assert len(memory(player).read(ANSWERS)) == 3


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
    assert not (memory(player).read(ANSWERS) or memory(player).decks())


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
    assert figures == {"cards": 1, "new": 0, "due": 0, "known": 0}
    assert "1 learning" in command("quiz", path, "--progress", "--player", "Ann").stdout


def test_an_edited_file_is_read_again(play, deck):
    play("quiz", path := deck("dog\tHund\n"), "--study")
    assert "Separator" not in play("quiz", path, "--study").text
    deck("dog\tHund\ncat\tKatze\n")
    assert "2 questions read" in play("quiz", path, "--study").text


def due_in_menu(play):
    return int((re.findall(r"Quiz +(\d+) due", play().text) or [0])[0])


def review_when_due(play, path, clock, times):
    for _ in range(times):
        (card,) = cards(play().store).values()
        clock.day = card.due
        player = finish(play("quiz", path, "--study"))
    return player


def test_a_key_in_a_forgotten_sitting_adds_an_answer_and_takes_none_away(play, deck, clock):
    forgotten = play("quiz", path := deck(1), "--study")
    finish(play("quiz", path, "--study"))
    (before,) = cards(review_when_due(play, path, clock, 2).store).values()
    forgotten.press("k")
    (after,) = cards(forgotten.store).values()
    assert (before.answers, after.answers) == (3, 4) and after.interval >= before.interval > 20
    assert forgotten.record.moves[0].progress == after


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_file_with_most_of_a_decks_cards_leaves_that_deck_whole(play, deck, is_gone):
    play("quiz", whole := deck(100), "--study").press("k")
    if is_gone:
        whole.unlink()
    assert len(memory(play("quiz", deck(51, "part.tsv"), "--study")).decks()) == 2
    whole.unlink(missing_ok=True)
    player = play("quiz", whole, "--study", "--new-cards", 500)
    assert len(player.state.items) == 99


def test_a_moved_file_takes_its_decks_place_in_both_directions(play, deck):
    old = deck(3)
    for flags in ([], ["--reverse"]):
        play("quiz", old, "--study", *flags)
    new = old.rename(old.with_name("new.tsv"))
    names = [f"file={new}", f"file={new} reverse=on"]
    assert [*memory(play("quiz", new, "--study")).decks()] == names


def test_an_answer_from_the_future_waits_for_its_day(play, deck, clock):
    finish(play("quiz", path := deck(2), "--study", "--new-cards", 1))
    before = cards(play().store)
    clock.day += 3650
    ahead = cards(finish(play("quiz", path, "--study")).store)
    clock.day -= 3648
    assert (due_in_menu(play), cards(play().store)) == (1, before)
    assert len(play("quiz", path, "--study").state.items) == 2
    clock.day += 3648
    assert (due_in_menu(play), cards(play().store)) == (0, ahead)


def test_released_progress_from_the_future_is_due_at_once(play, deck, clock):
    start = schedule(None, Grade.EASY, clock.day + 3650)
    memory(play()).add([ANSWERS.fact("word 0\tWort 0", start)])
    (card,) = cards(finish(play("quiz", deck(1), "--study")).store).values()
    assert card.answers == 2 and clock.day < card.due < clock.day + 30


def test_a_card_in_two_decks_counts_once_and_at_once(play, deck, clock):
    decks = deck(3), deck("word 0\tWort 0\nword 1\tDing\nword 1\tWort 1\n", "other.tsv")
    for path in decks:
        finish(play("quiz", path, "--study"))
    clock.day += 2
    assert due_in_menu(play) == 3
    player = play("quiz", decks[1], "--study")
    for left in (2, 1):
        answer(player, player.state.item.card.answers[0])
        assert due_in_menu(play) == left
        player.press("enter")
    assert [*memory(player).due().by_deck.values()] == [0, 1]


def test_of_a_cards_two_keys_the_menu_follows_the_one_answered_last(play, deck, clock):
    finish(play("quiz", both := deck("big\tgroß\nbig\tdick\n"), "--study"))
    clock.day += 1
    play("quiz", deck("big\tdick\n", "other.tsv"), "--study").press("k")
    clock.day += 1
    assert due_in_menu(play) == 0 and play("quiz", both, "--study").game is None

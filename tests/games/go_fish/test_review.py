import pytest

from arcade.games.go_fish.coach import review
from arcade.games.go_fish.opponents import leads, next_ask
from arcade.games.go_fish.rules import RULES, Deal, new_table, of_rank
from arcade.play.record import Record


def played(pick):
    """A whole game in which the player makes the ask at this place in the coach's list."""
    record = Record.starting_at(RULES, new_table(1, 2, "normal"))
    record.add(Deal())
    while not (game := record.state).is_over:
        record.add(next_ask(game) if game.turn else leads(game.view(0))[pick].ask)
    return record


def text_of(record):
    return "\n".join("".join(text for text, _ in line) for line in review(record).lines)


def test_taking_every_sure_thing_is_praised():
    assert text_of(played(0)).endswith("You took every sure thing.")


@pytest.mark.parametrize(("size", "tabs"), [((80, 24), 3), ((160, 48), 2)])
def test_the_ending_shows_the_books_and_has_the_costs_a_key_away(play, size, tabs):
    player = play("go-fish", size=size)
    player.place(played(-1).state)
    player.run.moved = True
    player.game.give_up()
    player.press("esc")
    books = player.text
    assert "─ Books" in books and "Cat" in books and "Fox" in books
    assert "mistakes" not in books and "Sure things" not in books and "Tab review" in books
    player.press("tab")
    assert "mistakes, the dearest first" in player.text
    player.press(*["tab"] * (tabs - 1))
    assert player.text == books


def test_a_mistake_is_an_ask_that_passed_up_a_sure_thing():
    record = played(-1)
    steps, mistakes = [*record.steps()], [d for d in review(record).decisions if d.cost]
    assert f"{len(mistakes)} mistakes" in text_of(record)
    for mistake in mistakes:
        game, ask = steps[mistake.at]
        sure = [lead.ask for lead in leads(game.view(0)) if lead.chance == 1]
        assert game.turn == 0
        assert ask not in sure
        assert of_rank(game.hands[sure[0].target], sure[0].rank)


def test_asks_from_before_the_record_are_judged_too():
    whole = played(-1)
    late = Record.starting_at(RULES, whole.state)
    assert review(late).decisions == [d._replace(at=None) for d in review(whole).decisions] != []

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from arcade.engine.canvas import line_width
from arcade.games.yahtzee.coach import account_of
from arcade.games.yahtzee.review import cost_in_figures, review
from arcade.games.yahtzee.rules import RULES, Hold, Roll, Score, Undo, Yahtzee, apply
from arcade.games.yahtzee.scorecard import FACE_OF, LOWER, Box
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH
from tests.games.yahtzee.tables import (
    dice,
    finished_games,
    game_with,
    parse_players,
    played_by_computers,
)


def record_of(game, *moves):
    record = Record.starting_at(RULES, game)
    for move in moves:
        record.add(move)
    return record


def review_lines(game):
    return review(record_of(game)).lines


def outcome_of(game):
    return review(record_of(game)).added_to(RULES.outcome(game))


def text_of(lines):
    return "\n".join("".join(text for text, _ in line) for line in lines)


def thirteen_yahtzees():
    upper = [(str(face) * 5, box) for box, face in FACE_OF.items()]
    lower = [("66666", box) for box in LOWER if box is not Box.YAHTZEE]
    return replace(game_with("66666", [("66666", Box.YAHTZEE), *upper, *lower]), throws=())


@given(finished_games())
@settings(max_examples=8)
def test_choices_and_luck_account_for_the_whole_score(game):
    account = account_of(game, 0)
    assert account.expected[-1] == game.card.total
    assert account.expected[0] - account.lost + account.luck == pytest.approx(
        game.card.total, abs=0.01
    )
    lines = review_lines(game)
    assert len(re.findall(r"\d/\d ", text_of(lines))) == len(account.mistakes)
    assert max(map(line_width, lines)) <= REVIEW_WIDTH


def test_a_slip_is_shown_beside_the_better_move():
    game = apply(game_with("16166"), Score(Box.FULL_HOUSE))
    (slip,) = account_of(game, 0).mistakes
    assert (slip.played, slip.best) == (Box.FULL_HOUSE, dice("666"))
    assert slip.cost == pytest.approx(265.113 - 253.909, abs=0.001)
    assert slip.luck == pytest.approx(265.113 - 254.588, abs=0.001)
    assert " 1/1  11666 Full house  Keep 666    11.20" in text_of(review_lines(game))


def test_a_decision_points_at_the_move_that_stands_after_an_undo():
    undone = [Roll(), Score(Box.ONES), Undo(), Hold(frozenset({0})), Roll()]
    record = record_of(Yahtzee(1), *undone, Score(Box.TWOS), Undo(), Score(Box.CHANCE))
    decisions = review(record).decisions
    assert [decision.at for decision in decisions] == [4, 7]
    assert decisions[1].played == "M Chance"


def test_choices_from_before_the_record_point_nowhere():
    resumed = game_with("12345", [("11666", Box.FULL_HOUSE)], rolls=2)
    decisions = review(record_of(resumed, Score(Box.CHANCE))).decisions
    assert [decision.at for decision in decisions] == [None, None, 0]


def test_only_the_choices_of_people_are_decisions():
    game = Yahtzee(1, players=parse_players("you,easy,you"))
    record = record_of(game, *[Roll(), Score(Box.ONES)] * 3, *[Roll(), Score(Box.TWOS)] * 3)
    assert [decision.at for decision in review(record).decisions] == [1, 5, 7, 11]


def test_perfect_play_is_praised():
    game = played_by_computers(1)
    assert outcome_of(game).headline == "Perfect play"
    assert "Every choice was the best" in text_of(review_lines(game))


def test_the_highest_score_there_is_fits_and_is_tallied():
    game = thirteen_yahtzees()
    outcome = outcome_of(game)
    assert outcome.score == 1575 == sum(int(value) for _, value in outcome.facts[:4])
    assert (outcome.tallies["yahtzees"], outcome.tallies["upper bonuses"]) == (13, 1)
    assert max(map(line_width, review_lines(game))) <= REVIEW_WIDTH


def test_an_unfinished_game_tallies_its_choices_but_no_card():
    outcome = outcome_of(game_with("12345", [("11666", Box.FULL_HOUSE)]))
    assert (outcome.score, outcome.headline) == (25, "Given up in turn 2")
    assert (outcome.tallies["choices"], "cards" in outcome.tallies) == (1, False)
    assert review_lines(Yahtzee(1)) == []


def test_the_first_person_at_the_table_gets_the_score_and_the_first_review():
    game = replace(played_by_computers(1, "easy,perfect"), players=parse_players("easy,you"))
    easy, yours = (card.total for card in game.cards)
    outcome = outcome_of(game)
    assert (outcome.score, outcome.mark) == (yours, "versus")
    assert outcome.headline == f"You win by {yours - easy}"
    assert re.findall(r"(\w+) ──", text_of(review_lines(game))) == ["You", "Easy", "cards"]


def test_among_computers_the_winner_has_the_score():
    game = played_by_computers(1, "easy,perfect")
    assert outcome_of(game).score == game.cards[1].total > game.cards[0].total


def test_equal_totals_are_a_tie():
    solo = thirteen_yahtzees()
    twice = tuple(turn for turn in solo.turns for _ in range(2))
    game = replace(solo, players=parse_players("you,you"), turns=twice)
    assert outcome_of(game).headline == "A tie"


@pytest.mark.parametrize(
    ("cost", "shown"), [(0.004, "<0.01"), (2.5, "2.50"), (99.996, "100.0"), (123.44, "123.4")]
)
def test_a_cost_takes_five_cells_and_is_never_nothing(cost, shown):
    assert cost_in_figures(cost) == shown

"""A whole game of each game and mode. Seeds and records are stored data, so neither may change."""

import json

import pytest

from arcade.catalog import GAMES, find
from arcade.shell.saving import stored_game
from tests.golden.make import FOLDER

FILES = sorted(FOLDER.glob("*.json"))
every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def read(path):
    """The game in a file, its catalog row, and the score and tallies that it had."""
    data = json.loads(path.read_text(encoding="utf-8"))
    entry, score, tallies = find(data["run"]["game"]), data.pop("score"), data.pop("tallies")
    return stored_game(entry, json.dumps(data)), entry, score, tallies


@every_file
def test_the_seed_deals_the_same_game(path):
    game, entry, _, _ = read(path)
    assert (
        entry.code(game.options).rules.first_state(game.options, game.run.seed) == game.record.first
    )


@every_file
def test_the_moves_lead_to_the_same_end(path):
    game, _, _, _ = read(path)
    *_, last = game.record.states()
    assert last == game.record.state


@every_file
def test_the_end_has_the_same_outcome(path):
    game, entry, score, tallies = read(path)
    outcome = entry.code(game.options).review(game.record).added_to(game.outcome())
    assert (outcome.score, outcome.tallies) == (score, pytest.approx(tallies))


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_every_mode_has_a_golden_game(entry):
    options = [read(path)[0].options for path in FILES if path.name.startswith(entry.name)]
    if not options:
        pytest.skip(f"record one with: python -m tests.golden.make {entry.name} {entry.name}")
    assert all(mode in map(entry.about().mode_of, options) for mode in entry.about().modes)

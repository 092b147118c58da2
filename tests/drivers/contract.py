"""What every game in the catalog must withstand."""

import random
from importlib import import_module
from pathlib import Path

from arcade.catalog import find
from arcade.engine.canvas import line_width
from arcade.engine.controls.help import listed_keys
from arcade.engine.keys import Click
from arcade.kit.text import width
from arcade.play import snapshot
from arcade.play.about import Kept
from arcade.play.review import REVIEW_WIDTH

_GAMES = Path(__file__).parent.parent / "games"


def random_event(player, rng):
    """A key that the game binds, a click on something, or a letter for its text field."""
    scene = player.stage.top
    if scene.field and rng.random() < 0.5:
        return rng.choice("aeinrst")
    if (targets := player.stage.frame.targets) and rng.random() < 0.15:
        area = rng.choice(targets)[0]
        return Click(area.left, area.top)
    keys = [binding.keys.split()[0] for binding in scene.keymap() if binding.label != "pause"]
    keys = [key for key in keys if key not in ("esc", "?", "f1")] or ["esc"]
    return "enter" if "enter" in keys and rng.random() < 0.3 else rng.choice(keys)


def play_to_the_end(player, rng):
    """Press random keys until the game is over, and return it.

    A game that chance would never end says how it is done: `finish(player, rng)`, in the file
    tests/games/NAME/finish.py.
    """
    game = player.game.game
    if (_GAMES / (name := game.run.game.replace("-", "_")) / "finish.py").exists():
        import_module(f"tests.games.{name}.finish").finish(player, rng)
        assert game.record.state.is_over
        return game
    for _ in range(5000):
        if (event := random_event(player, rng)) == "tab":
            player.call_coach()
        elif event != "x" and not isinstance(event, tuple):
            player.press(event)
        for _ in range(4):
            if not game.record.state.is_over:
                player.tick()
        if game.record.state.is_over:
            return game
    raise AssertionError(f"{player.text}\nthe game never ended")


def check_save(game):
    saved = snapshot.read(game.record.rules, snapshot.write(game.run, game.record))
    assert saved == (game.run, game.record)
    assert 0 < width(game.summary()) <= 30


def check_outcome(outcome):
    assert type(outcome.score) is int
    assert width(outcome.headline) <= 30
    assert width(outcome.reached) <= 8
    assert len(outcome.facts) <= 6
    assert all(width(f"{label} {value}") <= 30 for label, value in outcome.facts)


def check_record(game):
    """Its moves lead to its state, and its review fits the ending and points into it."""
    assert [*game.record.states()][-1] == game.record.state
    assert all(move.__dataclass_params__.frozen for move in game.record.moves)
    review = find(game.run.game).code(game.options).review(game.record)
    for lines in (review.lines, *review.pages.values()):
        assert all(line_width(line) <= REVIEW_WIDTH for line in lines)
    assert all(d.at in range(len(game.record.moves)) for d in review.decisions)
    check_outcome(review.added_to(game.outcome()))


def check_help(scene, seen):
    """It lists every key that the footer has shown in any phase. Those gather in `seen`."""
    if not scene.state.is_over:
        seen.update(binding.keys.split()[0] for binding in scene.keymap() if binding.label)
        missing = seen - {binding.keys.split()[0] for binding in listed_keys(scene)} - {"?", "f1"}
        missing = set(filter(str.isascii, missing))  # A word list may bring its own alphabet.
        assert not missing, f"{type(scene).__name__} must always yield {missing}, with `when`"


def check_contract(start, seed, presses=120):
    """Press random bindings. The driver checks each picture's fit, and this checks each save."""
    rng, player = random.Random(seed), start()
    scene, moves, keys = player.game, 0, set()
    player.stage.show_help()
    assert scene.help.replace("#", "").split()[0] in player.text
    player.press("esc")
    for _ in range(presses):
        if not player.game:
            check_record(scene.game)
            player = start()  # It has ended or been left: the next game, or this one resumed.
            scene = player.game
        if player.stage.top is not scene:
            player.press("esc")
        game, before = scene.game, scene.state
        player.press(random_event(player, rng))
        player.tick(rng.choice([0, 1, 3, 12]))
        moves += scene.state != before
        check_help(scene, keys)
        check_save(game)
        check_outcome(game.outcome())
        is_saved = find(game.run.game).about().mode_of(game.options).kept is Kept.SCORES
        if is_saved and not (scene.realtime or scene.state.is_over):
            assert player.store.saves.snapshot(game.run.id) == snapshot.write(game.run, game.record)
    assert moves
    check_record(scene.game)
    if player.game:
        player.game.give_up()
        assert not player.game
        assert player.store.saves.snapshot(scene.game.run.id) is None

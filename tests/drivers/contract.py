"""What every game in the catalog must withstand."""

import random

from arcade.engine.keys import Click
from arcade.kit.text import width
from arcade.play import snapshot


def random_event(player, rng):
    """A key that the game binds, a click on something, or a letter for its text field."""
    scene = player.stage.top
    if scene.field and rng.random() < 0.5:
        return rng.choice("aeinrst")
    if (targets := player.stage.frame.targets) and rng.random() < 0.15:
        area = rng.choice(targets)[0]
        return Click(area.left, area.top)
    keys = [binding.keys.split()[0] for binding in scene.keymap()]
    keys = [key for key in keys if key not in ("esc", "?", "f1")] or ["esc"]
    return "enter" if "enter" in keys and rng.random() < 0.3 else rng.choice(keys)


def check_save(game):
    run, state = snapshot.read(type(game), snapshot.write(game))
    assert (run, state) == (game.run, game.state)
    assert 0 < width(game.summary()) <= 30


def check_outcome(game):
    outcome = game.outcome()
    assert type(outcome.score) is int
    assert width(outcome.headline) <= 30
    assert len(outcome.facts) <= 6
    assert all(width(f"{label} {value}") <= 30 for label, value in outcome.facts)


def check_contract(start, seed, presses=250):
    """Press random bindings. The driver checks each picture's fit, and this checks each save."""
    rng, player = random.Random(seed), start()
    game, moves = player.game, 0
    game.show_help()
    assert game.help.replace("#", "").split()[0] in player.text
    player.press("esc")
    for _ in range(presses):
        if not player.game:
            player = start()  # It has ended or been left: the next game, or this one resumed.
            game = player.game
        if player.stage.top is not game:
            player.press("esc")
        before = game.state
        player.press(random_event(player, rng))
        player.tick(rng.choice([0, 1, 3, 12]))
        moves += game.state != before
        check_save(game)
        check_outcome(game)
        if not (game.realtime or game.state.is_over):
            assert player.store.saves.snapshot(game.run.id) == snapshot.write(game)
    assert moves
    if player.game:
        player.game.give_up()
        assert "Game over" in player.text

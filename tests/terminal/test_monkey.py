"""Random keys, clicks, pastes and resizes, wherever they lead."""

import random

import pytest

from arcade.engine.keys import Click, Paste
from tests.drivers.contract import random_event

KEYS = [
    *"abcdefghijklmnopqrstuvwxyzAZ0123456789?-=/é日 ",
    *["up", "down", "left", "right", "enter", "esc", "tab", "backspace", "f1"],
]
SIZES = [(80, 23), (80, 24), (80, 25), (81, 26), (120, 40), (161, 47), (10, 3), (1, 1), (79, 25)]


@pytest.mark.parametrize("events", [700, pytest.param(10_000, marks=pytest.mark.soak)])
def test_nothing_crashes_or_is_drawn_outside_its_place(play, name, events):
    rng, player, in_game = random.Random(name), play(name, "--seed", 1), 0
    for _ in range(events):
        if not player.stage.scenes or (not player.game and rng.random() < 0.03):
            player.quit()
            player.store.close()
            player = play(
                name, "--seed", rng.randrange(9), animations=True, unicode=rng.random() < 0.7
            )
        luck = rng.random()
        if luck < (0.01 if player.stage.fits else 0.5):
            player.resize(*rng.choice(SIZES))
        elif luck < 0.03:
            player.press(Paste("".join(rng.choices([*KEYS[:47], "\x1b", "\u0301"], k=300))))
        elif luck < 0.15:
            player.press(Click(rng.randrange(player.size.columns), rng.randrange(player.size.rows)))
        elif luck < 0.25:
            player.tick(5)
        else:
            player.press(rng.choice(KEYS) if luck < 0.7 else random_event(player, rng))
        in_game += bool(player.stage.scenes) and player.stage.top is player.game
    assert in_game > events / 10


@pytest.mark.parametrize("events", [400, pytest.param(10_000, marks=pytest.mark.soak)])
def test_the_real_program_takes_random_bytes(terminal, name, events):
    rng = random.Random(name)
    noise = [*KEYS, "\x1b[", "\x1b[<0;9;9M", "\x1b[<64;300;1M", "\x1b[1;5A", "\x00", "\x0c"]
    noise.append("\x13\x11")  # Ctrl-S alone would hold up the parting words, as in any shell.
    while events > 0:
        with terminal(name) as game:
            game.wait_for("Esc")
            while events > 0 and game.process.poll() is None:
                game.press(
                    *rng.choices(noise, k=10), f"\x1b[<0;{rng.randrange(90)};{rng.randrange(30)}M"
                )
                if rng.random() < 0.2:
                    game.resize(*rng.choice(SIZES))
                game.skip(0.05)
                events -= 11
            game.process.terminate()
            assert game.exit_code() in (0, -15)  # It may have been on its way out already.

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.drivers.clock import Clock
from tests.drivers.headless import Player
from tests.drivers.pseudo_terminal import Program, run_command
from tests.drivers.seeds import pin

settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("deep", settings.get_profile("quick"), max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach the player's own data, or depends on their terminal."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ARCADE_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    return folder


@pytest.fixture(autouse=True)
def repeatable_deals(request):
    """A game begun without `--seed` is the same on every run, until DEALS is changed."""
    pin(request.node.nodeid + os.environ.get("DEALS", ""))


@pytest.fixture
def play(home):
    """`play("xonix", "--seed", "1")`: the whole arcade but for curses, on a clock of its own."""
    players = []

    def start(*words, **screen):
        players.append(Player(home, *words, **screen))
        return players[-1]

    yield start
    for player in players:
        player.store.close()


@pytest.fixture
def terminal():
    """`with terminal("xonix") as game`: the real program on a pseudo-terminal."""
    return Program


@pytest.fixture
def command():
    """`command("roll", "3d6")`: the real program with no terminal; a CompletedProcess."""
    return run_command


@pytest.fixture
def clock(monkeypatch):
    """The wall clock of this process, on a Monday."""
    return Clock(740_000 - 740_000 % 7 + 1).install(monkeypatch)


@pytest.fixture
def deck(tmp_path):
    """`deck(3)` writes a file of three words; `deck(text)` one with that text."""

    def write(cards, name="words.tsv"):
        if isinstance(cards, int):
            cards = "".join(f"word {n}\tWort {n}\n" for n in range(cards))
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(cards, encoding="utf-8")
        return path

    return write

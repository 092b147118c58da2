"""What a player carries from game to game, shown by a game of climbing a ladder."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from arcade import catalog
from arcade.engine.keys import Binding
from arcade.kit.memory import Kind
from arcade.play.about import About
from arcade.play.game_scene import Code, GameScene
from arcade.play.rules import Outcome, Rules


@dataclass(frozen=True)
class Ladder:
    rung: int
    steps: int = 0

    @property
    def is_over(self):
        return self.steps == 3


@dataclass(frozen=True)
class Climb:
    pass


class LadderScene(GameScene):
    def bindings(self):
        yield Binding("c", Climb(), "climb")


RUNGS = Kind("ladder/", lambda facts, today: max(rung for _, rung in facts))
RULES = Rules(
    Ladder,
    Climb,
    start=lambda options, seed, memory: Ladder(memory.read(RUNGS).get("rung", 0)),
    apply=lambda ladder, move: replace(ladder, rung=ladder.rung + 1, steps=ladder.steps + 1),
    outcome=lambda ladder: Outcome(ladder.rung),
    summary=lambda ladder: f"rung {ladder.rung}",
    remember=lambda before, move, after: [RUNGS.fact("rung", after.rung)],
)


class LadderEntry(catalog.Entry):
    def module(self, name):
        about = About(lambda canvas: None)
        return SimpleNamespace(ABOUT=about, CODE=Code(RULES, LadderScene))


@pytest.fixture(autouse=True)
def ladder():
    catalog.GAMES.append(LadderEntry("ladder", "Ladder", "Action", "Climb.", ""))
    yield
    catalog.GAMES.pop()


def rung(player):
    return player.store.memories.of("ladder").read(RUNGS).get("rung")


@pytest.mark.parametrize("realtime", [False, True])
def test_every_move_is_remembered_at_once_and_the_next_game_starts_from_it(
    play, monkeypatch, realtime
):
    monkeypatch.setattr(LadderScene, "realtime", realtime)
    player = play("ladder")
    for expected in (1, 2, 3):
        player.press("c")
        assert rung(play()) == expected
    assert play("ladder").state == Ladder(3)


def test_a_state_holds_only_what_its_game_took(play):
    play().store.memories.of("ladder").add(RUNGS.fact(f"other {n}", n) for n in range(1000))
    player = play("ladder")
    player.press("c")
    assert len(player.store.saves.snapshot(player.run.id)) < 1000
    assert len(player.store.memories.of("ladder").read(RUNGS)) == 1001


@pytest.mark.parametrize("flags", [["--daily"], ["--seed", 1]])
def test_daily_and_seeded_games_ignore_it(play, flags):
    play().store.memories.of("ladder").add([RUNGS.fact("rung", 50)])
    player = play("ladder", *flags)
    player.press("c")
    assert (player.state.rung, rung(player)) == (1, 50)


def test_watching_and_practising_change_nothing(play):
    player = play("ladder")
    player.press(*"ccc", "enter", "ctrl-r", "home", "right", "p", "c")
    assert (player.run.practice, player.state.rung, rung(player)) == (True, 2, 3)


def test_each_player_has_their_own(play):
    play("ladder").press("c")
    play().press("p", "n", *"Bob", "enter")
    assert play("ladder").state == Ladder(0)

"""Three homes with two terminals each, and backups carried between them in any direction.

The games are a walk of a few steps, whose score spells its moves; the real study; and the real
campaign's stars. Whatever the players do, no home may lose or double anything.
"""

import io
import json
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections import Counter
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from arcade import catalog
from arcade.cli.main import main
from arcade.engine.keys import Binding
from arcade.play.about import About
from arcade.play.game_scene import Code, GameScene
from arcade.play.rules import Outcome, Rules
from arcade.shell.daily import today
from arcade.shell.session import Slot
from tests.drivers.clock import Clock
from tests.drivers.headless import Player
from tests.drivers.progress import answers_by_card, standings, win_level
from tests.drivers.storage import everything, locked, opened

HOMES, TERMINALS = st.sampled_from("ABC"), st.sampled_from([0, 1])
STEPS, NAMES = st.text("lr", min_size=1, max_size=2), st.sampled_from(["Ann", "Bob", "Zoë"])
YEARS = 3650


@dataclass(frozen=True)
class Walk:
    steps: str = ""

    @property
    def is_over(self):
        return len(self.steps) == 4


@dataclass(frozen=True)
class Step:
    way: str


@dataclass(frozen=True)
class Tick:
    pass


class WalkScene(GameScene):
    def bindings(self):
        yield from (Binding(way, Step(way)) for way in "lr")


def points(steps):
    """None for walking only to the left."""
    return int(steps.replace("l", "1").replace("r", "2")) if "r" in steps else 0


RULES = Rules(
    Walk,
    Step | Tick,
    start=lambda options, seed: Walk(),
    apply=lambda walk, move: replace(walk, steps=walk.steps + getattr(move, "way", "")),
    outcome=lambda walk: Outcome(points(walk.steps)),
    summary=lambda walk: walk.steps,
)


class WalkEntry(catalog.Entry):
    def module(self, name):
        about = About(lambda canvas: None)
        return SimpleNamespace(ABOUT=about, CODE=Code(RULES, WalkScene))


WALK = WalkEntry("walk", "Walk", "Action", "Walk.", "")


def line_of(snapshot):
    """Its run, and its moves less the clock's at the end: "lTr" is left, a tick, and right."""
    data = json.loads(snapshot)
    moves = "".join(move.get("Step", {"way": "T"})["way"] * n for move, n in data["moves"])
    return data["run"]["id"].partition("~")[0], moves.rstrip("T")


def is_held(line, lines):
    return any(run == line[0] and moves.startswith(line[1]) for run, moves in lines)


class Holdings:
    """What a home's file holds, whoever's it is."""

    def __init__(self, home):
        with closing(sqlite3.connect(home / "arcade.db")) as db:

            def walks(table, columns):
                return db.execute(f"SELECT {columns} FROM {table} WHERE game = 'walk'").fetchall()

            self.saves = sorted(line_of(text) for (text,) in walks("saves", "snapshot"))
            replays = {
                run: line_of(zlib.decompress(z)) for run, z in walks("replays", "run, record")
            }
            self.results = walks("results", "run, score, mark, player, daily")
            self.counts = {
                noun: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
                for noun, table in (("score", "results"), ("replay", "replays"))
            }
            self.answer_ids = Counter()
            if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'facts'").fetchall():
                self.answer_ids.update(db.execute("SELECT key, id FROM facts WHERE game = 'quiz'"))
        self.replays, self.lines = replays, {*self.saves, *replays.values()}
        self.scores = Counter((run.partition("~")[0], score) for run, score, *_ in self.results)
        ranking = (result for result in self.results if not result[2])
        self.ranked = sorted((run.partition("~")[0], score) for run, score, *_ in ranking)
        owners = {player for _, _, _, player, _ in self.results}
        self.by_owner = sorted(
            sorted((r[0].partition("~")[0], r[1]) for r in self.results if r[3] == owner)
            for owner in owners
        )


class ThreeHomes(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.patch = Path(tempfile.mkdtemp()), pytest.MonkeyPatch()
        self.clock = Clock(740_000).install(self.patch)
        catalog.GAMES.append(WALK)
        (self.folder / "deck.tsv").write_text("dog\tHund\ncat\tKatze\n")
        self.terminals = {home: [Player(self.folder / home) for _ in range(2)] for home in "ABC"}
        self.held = {home: Holdings(self.folder / home) for home in "ABC"}
        self.pruned = set()  # the lines of replays that have gone somewhere
        self.backups = {}  # for each home, what its backup holds
        self.scratch = 0

    def teardown(self):
        for terminals in self.terminals.values():
            for player in terminals:
                player.store.close()
        catalog.GAMES.remove(WALK)
        self.patch.undo()
        shutil.rmtree(self.folder)

    def command(self, home, *words):
        self.patch.setenv("ARCADE_HOME", str(self.folder / home))
        with redirect_stdout(io.StringIO()) as output:
            assert main([*map(str, words)]) == 0
        return output.getvalue()

    def at_menu(self, home, terminal):
        player = self.terminals[home][terminal]
        while len(player.stage.scenes) > 1:
            player.stage.top.close()
        return player

    def walking(self, home, terminal, daily=False, new=False):
        """The terminal, with its game on top: the one that it has open, if it has."""
        player = self.terminals[home][terminal]
        if new or not isinstance(player.stage.top, WalkScene) or player.state.is_over:
            player = self.at_menu(home, terminal)
            request = Slot(WALK, WALK.about().options(), daily=today() * daily)
            player.launcher.open(request, new=new)
        return player

    def walk(self, player, steps):
        """The line that the player has seen on the screen."""
        scene = player.game
        for step in steps:
            if player.stage.top is scene and not scene.state.is_over:
                player.press(step)
        moves = "".join(getattr(move, "way", "T") for move in scene.game.record.moves)
        return scene.game.run.id.partition("~")[0], moves.rstrip("T")

    def achievements(self, home):
        """Answers by card, and stars and times by level, over all players, in years to come."""
        day, self.clock.day = self.clock.day, 740_000 + 9 * YEARS
        answers, stars, times = Counter(), set(), {}
        with opened(self.folder / home) as store:
            for player in store.players.all():
                store.players.switch(player)
                answers.update(answers_by_card(store))
                for level, standing in standings(store).items():
                    stars |= {(level, n) for n, won in enumerate(standing.stars) if won}
                    times[level] = min(times.get(level, standing.tenths), standing.tenths)
        self.clock.day = day
        return answers, stars, times

    def forget(self, home):
        """Something was deleted on purpose."""
        self.held[home] = Holdings(self.folder / home)

    # Playing.

    @rule(home=HOMES, terminal=TERMINALS, steps=STEPS, daily=st.booleans())
    def play(self, home, terminal, steps, daily):
        player = self.walking(home, terminal, daily)
        before = len(player.record.moves)
        scene, line = player.game, self.walk(player, steps)
        if len(scene.game.record.moves) > before:
            assert is_held(line, Holdings(self.folder / home).lines)

    @rule(home=HOMES, terminal=TERMINALS, ticks=st.integers(0, 2))
    def peek(self, home, terminal, ticks):
        player = self.walking(home, terminal)
        for _ in range(ticks):
            if player.game:
                player.game.perform(Tick())
        self.at_menu(home, terminal)

    @rule(home=HOMES, terminal=TERMINALS, steps=STEPS)
    def finish(self, home, terminal, steps):
        self.walk(self.walking(home, terminal), steps * 4)

    @rule(home=HOMES, terminal=TERMINALS, from_outside=st.booleans())
    def give_up(self, home, terminal, from_outside):
        player = self.walking(home, terminal, new=from_outside)
        if not from_outside:
            player.game.give_up()

    @rule(home=HOMES, terminal=TERMINALS)
    def take_back(self, home, terminal):
        if "Take it back" in (player := self.terminals[home][terminal]).text:
            withdraws = "and play on" in player.text
            player.press("enter")
            if withdraws:
                self.held[home].scores &= Holdings(self.folder / home).scores

    @rule(home=HOMES, one=STEPS, other=STEPS)
    def race_under_a_lock(self, home, one, other):
        self.at_menu(home, 0), self.at_menu(home, 1)
        first = self.walking(home, 0)
        with locked(self.folder / home):
            lines = [self.walk(first, one), self.walk(self.walking(home, 1), other)]
        assert all(player.store.database.flush() for player in self.terminals[home])
        assert all(is_held(line, Holdings(self.folder / home).lines) for line in lines)

    @rule(home=HOMES, terminal=TERMINALS, keys=st.sampled_from(["k", "enter enter enter", ""]))
    def study(self, home, terminal, keys):
        """A sitting that is left open is gone on with later, however stale it has become."""
        player, quiz = self.terminals[home][terminal], catalog.find("quiz")
        if not (player.stage.top is player.game and player.run.game == "quiz"):
            options = quiz.about().options({"study": "on", "file": str(self.folder / "deck.tsv")})
            self.at_menu(home, terminal).launcher.open(Slot(quiz, options))
        before, given = self.achievements(home)[0], 0
        for key in keys.split():
            if (scene := player.game) and not scene.state.is_over:
                count = len(scene.game.record.moves)
                player.press(key)
                given += sum(hasattr(move, "grade") for move in scene.game.record.moves[count:])
        assert self.achievements(home)[0].total() == before.total() + given

    @rule(home=HOMES, terminal=TERMINALS, seconds=st.integers(20, 80), crashes=st.integers(0, 1))
    def win_stars(self, home, terminal, seconds, crashes):
        _, stars, times = self.achievements(home)
        win_level(self.at_menu(home, terminal), 1, seconds, crashes)
        _, stars_now, times_now = self.achievements(home)
        assert stars <= stars_now and times_now[1] == min(times.get(1, 10**6), 10 * seconds)

    # Players, deleting, and the clock.

    @rule(home=HOMES, terminal=TERMINALS, name=NAMES, renames=st.booleans())
    def rename_or_switch(self, home, terminal, name, renames):
        player = self.at_menu(home, terminal)
        players = player.store.players
        if renames and not players.find(name):
            players.rename(players.current, name)
        else:
            player.session.switch(players.named(name), remember=True)

    @rule(home=HOMES, what=st.sampled_from(["player", "scores", "save", "replays"]))
    def delete(self, home, what):
        store = self.at_menu(home, 0).store
        if what == "player":
            store.players.delete(store.players.current)
            self.at_menu(home, 1).stage.top.uncovered()
        elif what == "scores":
            store.scores.delete("walk")
        elif what == "save":
            for saved in store.saves.all()[:1]:
                store.saves.delete(saved.run)
        else:
            self.pruned |= {*self.held[home].replays.values()}
            store.database.write(lambda db: db.execute("DELETE FROM replays"))
        self.forget(home)

    @rule(days=st.sampled_from([1, 3, -1, YEARS, -YEARS]))
    def set_the_clock(self, days):
        self.clock.day = min(self.clock.day + days, 740_000 + 8 * YEARS)

    # Backups.

    @rule(home=HOMES)
    def back_up(self, home):
        self.command(home, "backup", self.folder / f"{home}.db")
        self.backups[home] = Holdings(self.folder / home), self.achievements(home)

    @rule(source=HOMES, home=HOMES, fresh=st.booleans())
    def restore(self, source, home, fresh):
        if fresh or source not in self.backups:
            self.back_up(source)
        folder, file = self.folder / home, self.folder / f"{source}.db"
        sides = [(Holdings(folder), self.achievements(home)), self.backups[source]]
        rows_before, said = everything(folder), self.command(home, "restore", file)
        now, (answers, stars, times) = Holdings(folder), self.achievements(home)

        for side, (its_answers, its_stars, its_times) in sides:
            assert all(is_held(line, now.lines | self.pruned) for line in side.lines)
            assert side.scores <= now.scores and its_answers <= answers and its_stars <= stars
            assert all(times[level] <= time for level, time in its_times.items())
        (here, _), (there, _) = sides
        assert now.scores <= here.scores + there.scores and {*now.saves} <= {
            *here.saves,
            *there.saves,
        }
        assert now.answer_ids == here.answer_ids | there.answer_ids
        assert not now.answer_ids or answers == Counter(key for key, _ in now.answer_ids)

        def told(noun):
            return int((re.findall(rf"(\d+) {noun}s?(?:,| and|\.)", said) or [0])[0])

        assert all(told(noun) == now.counts[noun] - here.counts[noun] for noun in now.counts)
        assert told("saved game") == len(everything(folder)["saves"] - rows_before["saves"])
        assert ("here already" in said) == (everything(folder) == rows_before)
        assert "gave way" in said or {*here.ranked} <= {*now.ranked}

        rows = everything(folder)
        assert "here already" in self.command(home, "restore", file) and everything(folder) == rows

    @rule(orders=st.lists(st.sampled_from([*permutations("ABC")]), min_size=2, max_size=2))
    def restore_all_in_two_orders(self, orders):
        found = []
        for order in orders:
            self.scratch += 1
            for source in order:
                self.command(
                    home := f"scratch {self.scratch}", "restore", self.folder / source / "arcade.db"
                )
            found.append((Holdings(self.folder / home), self.achievements(home)))
            self.check_nothing_is_doubled(found[-1][0])
        (one, achieved), (other, achieved_otherwise) = found
        assert (one.lines, one.saves, one.scores) == (other.lines, other.saves, other.scores)
        assert achieved == achieved_otherwise
        if one.by_owner == other.by_owner:  # Else a name has meant two people.
            assert one.ranked == other.ranked

    # Laws that hold after every step.

    def check_nothing_is_doubled(self, now):
        for n, save in enumerate(now.saves):
            assert not is_held(save, now.saves[:n] + now.saves[n + 1 :])
        assert len({run for run, _ in now.ranked}) == len(now.ranked)
        dailies = [(player, daily) for *_, player, daily in now.results if daily]
        assert len({*dailies}) == len(dailies) and set(now.answer_ids.values()) <= {1}
        for run, score, *_ in now.results:
            if line := now.replays.get(run):
                assert points(line[1].replace("T", "")) == score, "a score has its own replay"

    @invariant()
    def no_home_loses_or_doubles_anything(self):
        for home, before in self.held.items():
            self.held[home] = now = Holdings(self.folder / home)
            assert all(is_held(line, now.lines | self.pruned) for line in before.lines if line[1])
            assert before.scores <= now.scores
            self.check_nothing_is_doubled(now)


@pytest.mark.parametrize(
    ("examples", "steps"), [(15, 30), pytest.param(400, 60, marks=pytest.mark.soak)]
)
def test_nothing_is_lost_or_doubled(examples, steps):
    """A failure is not shrunk, which takes minutes."""
    limits = settings(
        max_examples=examples,
        stateful_step_count=steps,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(ThreeHomes, settings=limits)

"""Two arcades over one file, with kills, locks and full disks, against a plain model.

All the snapshots here have the same moves. test_three_homes.py has games that part.
"""

import copy
import shutil
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from arcade.store.runs import reach_of
from arcade.store.saves import Standing
from arcade.store.store import Store
from tests.drivers.storage import (
    disk_full,
    facts,
    locked,
    opened,
    remembered,
    result,
    saved,
    snapshot,
)

SIDES = st.sampled_from([0, 1])
TRACE = reach_of(snapshot()).trace
RUNS = st.sampled_from(["a", "b", "c"])


@dataclass
class Model:
    """What a file should hold."""

    saves: dict = field(default_factory=dict)
    scores: dict = field(default_factory=dict)
    memory: dict = field(default_factory=dict)
    options: dict = field(default_factory=dict)
    owners: dict = field(default_factory=dict)
    ended: set = field(default_factory=set)

    def is_owner(self, who, run):
        return run not in self.ended and self.owners.get(run, who) is who

    def claim(self, who, run, seen):
        if seen and run in self.saves:
            self.owners[run] = who

    def move(self, who, run, number, learnt):
        if self.is_owner(who, run):
            self.owners[run], self.saves[run] = who, snapshot(cursors=number)
        self.memory |= learnt

    def finish(self, run, number):
        self.delete(run)
        self.scores.setdefault(run, number)

    def delete(self, run):
        self.saves.pop(run, None)
        self.ended.add(run)

    def after(self, changes):
        later = Model(*map(copy.copy, vars(self).values()))
        for change in changes:
            change(later)
        return later

    def contents(self):
        return self.saves, self.scores, self.memory, self.options, sum(self.scores.values())


def contents(store):
    return (
        {save.run: store.saves.snapshot(save.run) for save in store.saves.all()},
        {each.run: each.score for each in store.scores.all("xonix", "standard")},
        remembered(store),
        store.settings.get("options", {}),
        sum(total.sum for total in store.scores.totals("xonix", "standard").values()),
    )


class Arcade:
    def __init__(self, home):
        self.store = Store(home, lambda note: None)
        self.queued = []  # the model's changes that are not in the file
        self.file_as_seen = None  # while there are any

    def kill(self):
        self.store.database.discard()
        self.store.database._close_file()


class TwoArcades(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.arcades = [Arcade(self.home), Arcade(self.home)]
        self.file, self.lock, self.full, self.number = Model(), None, False, 0

    def act(self, side, action, change=None):
        """Do something to a store, and the same to the model."""
        arcade = self.arcades[side]
        with ExitStack() as stack:
            if self.full:
                stack.enter_context(disk_full())
            action(arcade.store)
        arcade.queued += [change] if change else []
        if arcade.store.database.unsaved:
            assert self.lock or self.full
            arcade.file_as_seen = arcade.file_as_seen or self.file
        else:  # A change that alters nothing needs no room, so this can happen on a full disk.
            self.file, arcade.queued, arcade.file_as_seen = self.file.after(arcade.queued), [], None

    def next_number(self):
        self.number += 1
        return self.number

    @rule(side=SIDES, run=RUNS, learns=st.booleans())
    def move(self, side, run, learns):
        number, who = self.next_number(), self.arcades[side]
        learnt = {f"key {number}": number} if learns else {}
        self.act(
            side,
            lambda store: store.saves.put(saved(run), snapshot(cursors=number), facts(**learnt)),
            lambda model: model.move(who, run, number, learnt),
        )

    @rule(side=SIDES, run=RUNS)
    def resume(self, side, run):
        who = self.arcades[side]
        seen = who.store.saves.snapshot(run)
        self.act(side, lambda store: store.saves.claim(run), lambda m: m.claim(who, run, seen))

    @rule(side=SIDES, run=RUNS)
    def finish(self, side, run):
        number = self.next_number()
        self.act(
            side,
            lambda store: store.scores.record(result(run, number), {"points": number}, trace=TRACE),
            lambda model: model.finish(run, number),
        )

    @rule(side=SIDES, run=RUNS)
    def delete(self, side, run):
        self.act(side, lambda store: store.saves.delete(run), lambda model: model.delete(run))

    @rule(side=SIDES, name=RUNS)
    def set_an_option(self, side, name):
        option = {name: self.next_number()}
        self.act(
            side,
            lambda store: store.settings.update("options", option),
            lambda model: model.options.update(option),
        )

    @rule(side=SIDES)
    def retry(self, side):
        self.act(side, lambda store: store.database.flush())

    @rule(side=SIDES)
    def kill(self, side):
        self.arcades[side].kill()
        self.arcades[side] = Arcade(self.home)

    @precondition(lambda self: not (self.lock or self.full))
    @rule(side=SIDES)
    def quit(self, side):
        self.act(side, Store.close)
        self.arcades[side] = Arcade(self.home)

    @rule()
    def lock_or_unlock(self):
        if self.lock:
            self.lock = self.lock.close()
        else:
            self.lock = ExitStack()
            self.lock.enter_context(locked(self.home))

    @rule()
    def fill_or_free_the_disk(self):
        self.full = not self.full

    @invariant()
    def the_file_holds_every_commit_and_no_more(self):
        with opened(self.home) as visitor:
            assert contents(visitor) == self.file.contents()

    @invariant()
    def each_arcade_sees_its_own_changes(self):
        for arcade in self.arcades:
            expected = (arcade.file_as_seen or self.file).after(arcade.queued)
            assert contents(arcade.store) == expected.contents()
            for run in "abc":
                ours = arcade.store.saves.standing(run) is Standing.OURS
                assert ours == expected.is_owner(arcade, run)

    def teardown(self):
        if self.lock:
            self.lock.close()
        for arcade in self.arcades:
            arcade.kill()
        shutil.rmtree(self.home)


TestTwoArcades = TwoArcades.TestCase
TestTwoArcades.settings = settings(stateful_step_count=30)

"""Starts, resumes, saves and scores games: the one link between them and the store."""

import os
import shlex
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple

from arcade.catalog import Entry, find
from arcade.engine.scene import Scene
from arcade.engine.stage import Preferences, Stage
from arcade.engine.themes import THEMES
from arcade.kit.chance import fresh_seed
from arcade.kit.errors import BadInput
from arcade.kit.text import clean
from arcade.play.options import (
    STANDARD,
    Options,
    changed_rules,
    completed,
    describe,
    looks,
    variant_of,
)
from arcade.shell.daily import daily_seed
from arcade.store.saves import Saved
from arcade.store.scores import Result
from arcade.store.store import Store

if TYPE_CHECKING:
    from arcade.play.game_scene import Game
    from arcade.play.run import Outcome

NAME_CELLS = 14
DEFAULT_NAME = "Player"


class Request(NamedTuple):
    """The game that a player asks for."""

    entry: Entry
    options: Options
    seed: int | None = None
    daily: str = ""

    @property
    def slot(self) -> str:
        if self.daily:
            return f"daily={self.daily}"
        variant = variant_of(self.entry.about().options, self.options)
        if self.seed is None:
            return variant
        return f"seed={self.seed}" if variant == STANDARD else f"{variant} seed={self.seed}"

    def command(self) -> str:
        """What to type for this game."""
        words = ["arcade", self.entry.name]
        for option, value in changed_rules(self.entry.about().options, self.options):
            words += option.arguments(value)
        return shlex.join(words if self.seed is None else [*words, "--seed", str(self.seed)])


class Session:
    def __init__(self, stage: Stage, store: Store) -> None:
        self.stage, self.store = stage, store
        self.parting_words: list[str] = []  # printed once the terminal is given back
        self.last_opened = ""  # the name of a game
        self.set_anew: set[str] = set()  # games whose options have changed since they were played
        stored = {k: store.settings.get(k, v) for k, v in Preferences()._asdict().items()}
        stage.preferences = Preferences(**stored)
        if stage.preferences.theme not in THEMES or len(stage.preferences.direction_keys) % 4:
            stage.preferences = stage.preferences._replace(theme=THEMES[0], direction_keys="")

    @property
    def name(self) -> str:
        return clean(self.store.settings.get("name", DEFAULT_NAME))

    def options(self, entry: Entry) -> dict[str, str]:
        """What the game's options screen was last set to."""
        stored: dict[str, str] = self.store.settings.get(f"options.{entry.name}", {})
        declared = entry.about().options
        try:
            return {o.name: o.read(str(stored.get(o.name, o.default))) for o in declared}
        except BadInput:
            return completed(declared, {})

    def remember(self, entry: Entry, options: Options) -> None:
        self.store.settings.put(f"options.{entry.name}", self.options(entry) | dict(options))

    def saved_game(self, entry: Entry) -> Saved | None:
        """The one to offer: the latest, unless the player has just asked for other options."""
        slot = Request(entry, self.options(entry)).slot if entry.name in self.set_anew else None
        return self.store.saves.newest(entry.name, slot)

    def open(self, request: Request, *, new: bool = False) -> None:
        """Resume the game in the request's slot, or start one. Raises BadInput."""
        saved = self.store.saves.newest(request.entry.name, request.slot)
        old = self._load(request.entry, saved) if saved else None
        if old and not new:
            old.run.options |= looks(request.entry.about().options, request.options)
            self._show(type(old)(self, old.run, old.state), resumed=True)
            return
        game = self._start(request)  # First, so that a bad request costs no game.
        if old:
            self._record(old, old.outcome())
        self._show(game, resumed=False)

    def launch(
        self, request: Request, *, new: bool = False, instead_of: Scene | None = None
    ) -> None:
        """`open` for a screen: a problem becomes a note, and the screen stays."""
        try:
            self.open(request, new=new)
        except BadInput as problem:
            self.stage.notify(str(problem))
        else:
            if instead_of:
                self.stage.scenes.remove(instead_of)

    def resume(self, saved: Saved) -> None:
        entry = find(saved.game)
        if entry and (game := self._load(entry, saved)):
            self._show(game, resumed=True)

    def save(self, game: "Game", *, patient: bool = True) -> None:
        from arcade.play import snapshot

        if not game.is_demo():
            saved = Saved(game.run.id, game.run.game, game.run.slot, game.summary())
            self.store.saves.put(saved, snapshot.write(game), patient=patient)

    def finish(self, game: "Game") -> Scene:
        from arcade.shell.ending import Ending

        outcome = game.outcome()
        return Ending(self, game, outcome, self._record(game, outcome))

    def _start(self, request: Request) -> "Game":
        from arcade.play.run import Run

        entry, declared = request.entry, request.entry.about().options
        options = completed(declared, request.options)
        for option in declared:
            if option.resolve:
                options[option.name] = option.resolve(options[option.name], self.stage.frame.size)
        seed = daily_seed(entry.name, request.daily) if request.daily else request.seed
        run = Run(
            id=os.urandom(12).hex(),
            game=entry.name,
            options=options,
            variant=variant_of(declared, options),
            slot=request.slot,
            seed=fresh_seed() if seed is None else seed,
            seed_chosen=request.seed is not None,
            daily=request.daily,
        )
        return entry.game()(self, run, entry.game().start(options, run.seed))

    def _load(self, entry: Entry, saved: Saved) -> "Game | None":
        from arcade.kit.codec import Misfit
        from arcade.play import snapshot

        if (text := self.store.saves.snapshot(saved.run)) is None:
            return None
        try:
            run, state = snapshot.read(entry.game(), text)
        except snapshot.Newer:
            self.stage.notify(
                f"A newer arcade saved this {entry.title} game. It is left untouched."
            )
        except Misfit:
            self.store.saves.set_aside(saved.run)
        else:
            run.options = completed(entry.about().options, run.options)
            return entry.game()(self, run, state)
        return None

    def _show(self, game: "Game", *, resumed: bool) -> None:
        run, entry = game.run, find(game.run.game)
        assert entry
        self.last_opened = entry.name
        self.set_anew.discard(entry.name)
        game.title = entry.title
        game.subtitle = "" if run.slot == STANDARD else describe(run.slot)
        game.best = sum(best.score for best in self.store.scores.top(run.game, run.variant, 1))
        self.stage.push(game)
        if resumed and game.realtime:
            game.pause()
        elif resumed and run.moved and not game.message:
            game.say("Your saved game goes on.", "muted")

    def _record(self, game: "Game", outcome: "Outcome") -> Result | None:
        run = game.run
        if game.is_demo():
            return None
        # A daily counts even with nothing scored, or a look at it would be a free first try.
        if not (game.state.is_over or run.daily or (run.moved and outcome.score)):
            self.store.saves.delete(run.id)
            return None
        result = Result(
            run=run.id,
            game=run.game,
            variant=run.variant,
            name=self.name,
            score=outcome.score if run.moved or game.state.is_over else 0,
            played_at=datetime.now(UTC).isoformat(timespec="seconds"),
            seed=run.seed,
            daily=run.daily,
            mark=outcome.mark or _mark(game),
        )
        self.store.scores.record(result, outcome.tallies)
        return self.store.scores.find(run.id) or result


def _mark(game: "Game") -> str:
    reasons = {
        "coached": game.run.coached,
        "seed": game.run.seed_chosen,
        "gave up": game.score_can_fall() and not game.state.is_over,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")

"""The one way into a game, and from each game to what comes after it."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from arcade.catalog import Entry
from arcade.engine.canvas import Size
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.controls.progress import WaitScreen
from arcade.engine.scene import BODY, Scene
from arcade.kit.chance import fresh_seed
from arcade.kit.errors import BadInput
from arcade.kit.memory import NO_MEMORY, Memory
from arcade.kit.text import width
from arcade.play.about import DAILY_TAB, Kept, Mode
from arcade.play.driver import Finished
from arcade.play.file_options import FileOptions
from arcade.play.game import AnyGame, Game, Run
from arcade.play.game_scene import AnyGameScene, Host
from arcade.play.options import STANDARD, pairs_of, spell
from arcade.play.players import people_named
from arcade.play.record import Record
from arcade.play.replay.playback import Replay
from arcade.play.replay.scene import ReplayScene
from arcade.play.review import Review
from arcade.shell.daily import Daily, daily_seed, today
from arcade.shell.ending import Ending, TableEnding, WaysOn
from arcade.shell.saving import Saving, entry_of, replayed_game, saved_as
from arcade.shell.session import Session, Slot
from arcade.store.saves import Saved, Standing
from arcade.tables.layout import Doubt, file_name

# For a game that is no longer this arcade's: a title, what happened, and the offer.
_LOST = {
    Standing.TAKEN: (
        "Open in another terminal",
        "This {} game was opened in another terminal, so nothing is saved from here.",
        "Take it back, as it stands there",
    ),
    Standing.DROPPED: (
        "Ended in another terminal",
        "This {} game was given up or deleted in another terminal.",
        "Take it back, and play on",
    ),
    Standing.ENDED: (
        "Ended in another terminal",
        "This {} game came to its end in another terminal, and that result stands.",
        "Take it back, as practice",
    ),
}


def new_game(slot: Slot, screen: Size, memory: Memory = NO_MEMORY) -> AnyGame:
    """Raises BadInput if the options cannot be played."""
    entry, options = slot.entry, slot.options.in_effect().fitted(screen)
    seed = daily_seed(entry.name, slot.daily, options.variant) if slot.daily else slot.seed
    seed = slot.rerun if seed is None else seed
    run = Run(
        id=_new_id(),
        game=entry.name,
        options=options.texts,
        variant=options.variant,
        slot=slot.name,
        seed=fresh_seed() if seed is None else seed,
        seed_chosen=slot.seed is not None or bool(options.picks),
        daily=slot.daily,
        practice=slot.practice,
    )
    rules = entry.code(options).rules
    first = rules.first_state(options, run.seed, memory if run.uses_memory else NO_MEMORY)
    return Game(entry.title, options, run, Record.starting_at(rules, first))


def practice_game(game: AnyGame, record: Record[Any, Any]) -> AnyGame:
    """A game of its own that goes on from a record like another's, and cannot rank."""
    slot = spell(pairs_of(game.run.variant) | game.options.seating | {"practice": ""})
    run = replace(game.run, id=_new_id(), slot=slot, daily="", practice=True, moved=False)
    advised = tuple(moves for moves in run.advised if moves <= len(record.moves))
    run = replace(run, graded_at=len(record.moves))
    run = replace(run, cursors="", start=0, advised=advised)
    return replace(game, run=run, record=record)


def _new_id() -> str:
    return os.urandom(12).hex()


def _raise(problem: BadInput) -> None:
    raise problem


class Launcher:
    def __init__(self, session: Session) -> None:
        self.session, self.stage, self.store = session, session.stage, session.store
        self.saving = Saving(self.store, self.stage.notify)

    def open(
        self,
        slot: Slot,
        *,
        new: bool = False,
        instead_of: Scene | None = None,
        refused: Callable[[BadInput], None] = _raise,
    ) -> None:
        """Resume the game in a slot, or start one.

        Unless `refused` takes it, BadInput is raised: here, or from the loop if a file is slow.
        """
        if not self.session.still_has_player():
            return
        mode = slot.entry.about().mode_of(slot.options)
        if mode.opens_overview(slot.options):
            saved = self.session.saved_by_mode(slot.entry).get(mode.title)
            if new or not (saved and self.resume(saved)):
                self.show_overview(slot)
            if instead_of:
                self.stage.scenes.remove(instead_of)
            return
        saved = self.session.saved_in(slot)
        old = self.saving.load(saved, slot.options.looks) if saved else None

        def show(game: AnyGame) -> None:
            if old and game is not old:  # Not sooner: a bad request must cost no game.
                self.saving.end(old, played=False)
            self.show(game, resumed=game is old, instead_of=instead_of)

        if old and not new:
            show(old)
        else:
            self._deal(slot, show, refused)

    def launch(self, slot: Slot, *, new: bool = False, instead_of: Scene | None = None) -> None:
        """`open` for a screen: a problem becomes a note, and the screen stays."""
        self.open(slot, new=new, instead_of=instead_of, refused=partial(self._explain, slot))

    def open_daily(self, daily: Daily, day: str, instead_of: Scene | None = None) -> None:
        """A finished one opens on its result, unless another go at it is under way."""
        slot = self.session.daily_slot(daily, day)
        result = self.store.dailies.results(day).get(daily.key)
        if not result or self.session.saved_in(slot) in self.session.in_progress(daily.entry):
            self.launch(slot, instead_of=instead_of)
            return
        try:
            game = replayed_game(self.store.replays.get(result.run) or b"")
        except BadInput:  # Of an old game only the score is kept.
            score = ", ".join(filter(None, [f"{result.score:,}", result.reached, result.mark]))
            answers = [Answer("Back"), Answer("Play it again", partial(self.launch, slot), "a")]
            self.stage.push(Dialog(daily.title, answers, f"Your result on {day}: {score}."))
            return
        game.run.id = result.run
        review = daily.entry.code(game.options).review(game.record)
        finished = Finished(game, review.added_to(game.outcome()), review, result.score)
        self.stage.push(self.ending(finished))

    def take_up(self, task: Daily | Entry, instead_of: Scene | None = None) -> None:
        """Open one of `Session.to_do`: a daily game, or the deck with most cards due."""
        if isinstance(task, Daily):
            self.open_daily(task, today(), instead_of)
            return
        about, decks = task.about(), self.session.due(task).by_deck
        assert about.study
        deck = pairs_of(max(decks, key=decks.__getitem__, default=STANDARD))
        options = about.options({**self.session.options(task).looks, **deck, **about.study.options})
        self.launch(Slot(task, options), instead_of=instead_of)

    def ending(self, finished: Finished) -> Scene:
        game = finished.game

        def follow_up(first: Any, ending: Scene) -> None:
            ending.close()
            self.show(practice_game(game, Record.starting_at(game.record.rules, first)))

        again, watch = partial(self.play_again, game), partial(self.watch, game)
        kind = TableEnding if len(finished.outcome.seats) > 1 else Ending
        return kind(finished, self.session, WaysOn(again, watch, follow_up, self.take_up))

    def resume(self, saved: Saved) -> bool:
        """False if it cannot be."""
        if game := self.saving.load(saved):
            self.show(game, resumed=True)
        return game is not None

    def play_again(self, game: AnyGame, instead_of: Scene | None = None) -> None:
        """Start afresh, and leave every other save as it is. After a daily, the same daily."""
        daily, options = game.run.daily, game.options.without_picks()
        slot = Slot(entry_of(game), options, None, daily, daily not in ("", today()))
        self._deal(slot, partial(self.show, instead_of=instead_of), partial(self._explain, slot))

    def rerun(self, game: AnyGame, instead_of: Scene | None = None) -> None:
        """Start afresh on the same seed, and leave every save as it is."""
        slot = Slot(entry_of(game), game.options, rerun=game.run.seed)
        self._deal(slot, partial(self.show, instead_of=instead_of), partial(self._explain, slot))

    def practise(self, game: AnyGame, record: Record[Any, Any]) -> None:
        self.show(practice_game(game, record), resumed=True)

    def show_overview(self, slot: Slot) -> None:
        """Open the mode's own screen of what the player has achieved."""
        overview = slot.entry.code(slot.options).overview
        assert overview
        self._note_opening(slot)
        self.stage.push(overview(_Host(self, slot)))

    def choose_file(self, entry: Entry, *, plays: bool = True, previewing: bool = False) -> None:
        """Open the file browser. `plays` is whether a game starts once the file is chosen."""
        from arcade.shell.files.browser import TableBrowser  # too heavy for any game

        play = (lambda options: self.launch(Slot(entry, options))) if plays else None
        self.stage.push(TableBrowser(self.session, entry, play, previewing=previewing))

    def choose_for_shelf(self, slot: Slot, instead_of: Scene | None = None) -> None:
        """Open the file browser for a mode whose overview has a shelf, and play what is chosen."""
        from arcade.shell.files.browser import Browser

        mode = slot.entry.about().mode_of(slot.options)

        def play(path: str) -> None:
            options = slot.options.changed({mode.overview_sets: path})
            self.open(slot._replace(options=options), instead_of=browser)
            if instead_of and browser not in self.stage.scenes:
                self.stage.scenes.remove(instead_of)

        self.stage.push(browser := Browser(slot.entry.title, mode.file_help, play))

    def watch(self, game: AnyGame) -> None:
        """Open the replay of a finished game."""
        self.store.saves.seal(game.run.id)  # A replay has a coach, and can be played on from.
        code, scores = entry_of(game).code(game.options), self.saving.scores_to_beat(game)
        replay = Replay(game, code.scene, self.stage.preferences, scores)
        review = code.review(game.record) if replay.scene.coach else Review()
        self.stage.push(ReplayScene(replay, review, partial(self.practise, game)))

    def show(
        self, game: AnyGame, *, resumed: bool = False, instead_of: Scene | None = None
    ) -> None:
        """Put a game on the stage."""
        slot, run = Slot(entry_of(game), game.options), game.run
        if resumed:
            self.store.saves.claim(run.id)
        elif run.daily and not run.practice:
            self.store.dailies.begin(run.daily, run.game, run.variant, run.id)
        if not resumed and (names := people_named(game.options)):
            self.session.sit_down(names, slot.entry, slot.entry.about().mode_of(game.options))
        self._note_opening(slot._replace(daily=run.daily))
        self.stage.push(scene := slot.entry.code(game.options).scene(game, _Host(self, slot)))
        if instead_of:
            self.stage.scenes.remove(instead_of)
        if resumed and scene.realtime:
            scene.pause()
        elif not scene.message and (greeting := self._greeting(scene, resumed)):
            scene.say(*greeting)

    def _deal(
        self, slot: Slot, done: Callable[[AnyGame], None], refused: Callable[[BadInput], None]
    ) -> None:
        """Make a new game. One from a file may take long, so it is made behind a progress bar."""
        memory, options = self.store.memories.of(slot.entry.name), slot.options
        deal = partial(new_game, slot, self.stage.frame.size)

        def finish(result: Callable[[], AnyGame]) -> None:
            try:
                game = result()
            except BadInput as problem:
                refused(problem)
            else:
                done(game)

        if isinstance(options, FileOptions) and options.path:
            functions: Iterable[Any] = memory
            work = partial(deal, Memory._make(map(self.stage.work.on_loop_thread, functions)))
            self.stage.push(WaitScreen(slot.entry.title, file_name(options.path), work, finish))
        else:
            finish(partial(deal, memory))

    def _explain(self, slot: Slot, problem: BadInput) -> None:
        """Say why no game starts. A doubt about the chosen file is settled in its preview."""
        is_chosen = slot.options.texts == self.session.options(slot.entry).texts
        if isinstance(problem, Doubt) and is_chosen:
            self.choose_file(slot.entry, previewing=True)
        else:
            self.stage.notify(problem.cause)

    def _note_opening(self, slot: Slot) -> None:
        """So that the menu comes back on this game, and on its tab."""
        session, entry, options = self.session, slot.entry, slot.options
        session.last_game = entry
        session.options_changed.discard(entry.name)
        mode = entry.about().mode_of(options)
        if entry.about().opens_on_daily and (slot.daily, options.variant) == (today(), STANDARD):
            session.choose_tab(entry, DAILY_TAB)
        elif not options.is_demo:
            session.choose_tab(entry, mode)
        path = options.texts[mode.overview_sets] if mode.file_help else ""
        if os.path.isabs(path) and not options.is_demo:
            session.shelve(entry, path, True)
        if mode.kept is Kept.PROGRESS:  # The menu goes on with the latest, however it was opened.
            rules = [o.name for o in options.declared if o.is_rule and o.has_effect(options)]
            session.remember(entry, {name: options.texts[name] for name in rules})

    def _greeting(self, scene: AnyGameScene, resumed: bool) -> tuple[str, str] | None:
        game, run = scene.game, scene.game.run
        says_who = self.session.is_shared and not game.options.seating
        who = f"{self.session.name} is playing. " if says_who else ""
        if resumed and run.moved:
            return f"{who}Your saved game goes on.", "muted"
        if run.practice:
            since = ", from this point on" if resumed and not run.daily else ""
            return f"Practice{since}. It is kept, but does not rank.", "gold"
        if run.daily and not self.store.dailies.counts(run.daily, run.game, run.variant, run.id):
            return "This is not your first try, so it does not rank.", "gold"
        line = f"{who}{scene.prompt()}".strip()  # What to do first matters more than who does it.
        fits = width(line) <= BODY.columns - 2
        return (line, "muted") if who and fits and not game.options.is_demo else None


class _Host(Host):
    """The launcher, as the screens of one slot's game see it."""

    def __init__(self, launcher: Launcher, slot: Slot) -> None:
        self._launcher, self._slot = launcher, slot
        self._session, self._stage, self._store = launcher.session, launcher.stage, launcher.store
        self.storage, self.options = launcher.saving, slot.options
        self.memory = launcher.store.memories.of(slot.entry.name)

    def ending(self, finished: Finished) -> Scene:
        own = self._slot.entry.code(finished.game.options).ending
        return own(self, finished.game) if own else self._launcher.ending(finished)

    def lost(self, game: AnyGame, scene: Scene) -> None:
        if self._session.still_has_player() and scene in self._stage.scenes:
            title, text, offer = _LOST[self._store.saves.standing(game.run.id)]
            scene.close()
            answers = [Answer(offer, partial(self._take_back, game)), Answer("Leave it")]
            self._stage.push(Dialog(title, answers, text.format(game.title)))
            self._stage.ignore_held_key()

    def _take_back(self, game: AnyGame) -> None:
        """Go on from the latest state of a run, which another arcade has had meanwhile."""
        match self._store.saves.standing(game.run.id):
            case Standing.TAKEN:
                self._launcher.resume(saved_as(game))
            case Standing.DROPPED:
                self._store.saves.reopen(game.run.id)
                self._launcher.show(game, resumed=True)
            case _:
                self._launcher.practise(game, game.record)

    def play_again(self, game: AnyGame) -> None:
        self._launcher.play_again(game)

    def play(self, texts: Mapping[str, str], instead_of: Scene | None = None) -> None:
        slot = self._slot._replace(options=self.options.changed(texts))
        self._launcher.launch(slot, instead_of=instead_of)

    def best(self, texts: Mapping[str, str]) -> tuple[str, str] | None:
        top = self._store.scores.top(self._slot.entry.name, self.options.changed(texts).variant, 1)
        return (top[0].name, top[0].reached) if top else None

    def watch(self, game: AnyGame) -> None:
        self._launcher.watch(game)

    def best_game(self, texts: Mapping[str, str]) -> AnyGame | None:
        replays, player = self._store.replays, self._store.players.current.id
        run = replays.best(self._slot.entry.name, player, self.options.changed(texts).variant)
        with suppress(BadInput):
            if data := run and replays.get(run):
                return replayed_game(data)
        return None

    def rerun(self, game: AnyGame, instead_of: Scene | None = None) -> None:
        self._launcher.rerun(game, instead_of)

    def shelf(self) -> list[str]:
        return self._session.shelf(self._slot.entry, self._mode)

    def choose_file(self, instead_of: Scene) -> None:
        self._launcher.choose_for_shelf(self._slot, instead_of)

    def unshelve(self, path: str) -> None:
        self._session.shelve(self._slot.entry, path, False)

    @property
    def _mode(self) -> Mode:
        return self._slot.entry.about().mode_of(self.options)

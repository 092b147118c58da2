"""Opens the games of a session, and leads from each to what comes after it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from arcade.catalog import Entry, screen
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.glyphs import to_ascii
from arcade.engine.scene import BODY, Scene
from arcade.engine.work import Progress
from arcade.kit.errors import BadInput
from arcade.kit.memory import Memory
from arcade.kit.text import width
from arcade.play.file_options import FileOptions
from arcade.play.game import AnyGame
from arcade.play.game_scene import AnyGameScene
from arcade.play.options import Options
from arcade.play.record import Record
from arcade.play.replay.playback import Replay
from arcade.play.replay.scene import ReplayScene
from arcade.play.review import Review
from arcade.shell.daily import today
from arcade.shell.ending import Ending, TableEnding
from arcade.shell.games import entry_of, new_game, practice_game
from arcade.shell.request import Request
from arcade.shell.saving import Keeper, saved_as
from arcade.shell.session import Session
from arcade.shell.visit import HostedVisit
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


def _raise(problem: BadInput) -> None:
    raise problem


class GameHost:
    def __init__(self, session: Session) -> None:
        self.session, self.stage, self.store = session, session.stage, session.store
        self._keeper = Keeper(self.store, self.stage.notify)

    def open(
        self,
        request: Request,
        *,
        new: bool = False,
        instead_of: Scene | None = None,
        refused: Callable[[BadInput], None] = _raise,
    ) -> None:
        """Resume the game in the request's slot, or start one.

        Unless `refused` takes it, BadInput is raised: here, or from the loop if a file is slow.
        """
        if not self.session.still_has_player():
            return
        if request.options.opens_progress:
            self._go_on_with(request, new)
            if instead_of:
                self.stage.scenes.remove(instead_of)
            return
        saved = self.session.saved_for(request)
        old = self._keeper.load(saved, request.options.looks) if saved else None

        def show(game: AnyGame) -> None:
            if old and game is not old:  # Not sooner: a bad request must cost no game.
                self._keeper.end(old, played=False)
            self._show(game, resumed=game is old, instead_of=instead_of)

        if old and not new:
            show(old)
        else:
            self._deal(request, show, refused)

    def launch(
        self, request: Request, *, new: bool = False, instead_of: Scene | None = None
    ) -> None:
        """`open` for a screen: a problem becomes a note, and the screen stays."""
        self.open(request, new=new, instead_of=instead_of, refused=partial(self._explain, request))

    def show_progress(self, request: Request) -> None:
        """Open the game's own screen of what the player has achieved."""
        entry = request.entry
        self._note_opening(entry, request.options)
        self.stage.push(entry.module(entry.about().progress).SCENE(HostedVisit(self, request)))

    def _go_on_with(self, request: Request, new: bool) -> None:
        """The latest save of the mode, if there is one; else the screen that chooses a game."""
        saved = self.session.saved_in_mode(request.entry, request.options)
        if saved and not new and (game := self._keeper.load(saved)):
            self._show(game, resumed=True)
        else:
            self.show_progress(request)

    def resume(self, saved: Saved) -> None:
        if game := self._keeper.load(saved):
            self._show(game, resumed=True)

    def watch(self, game: AnyGame) -> None:
        """Open the replay of a finished game."""
        self.store.saves.seal(game.run.id)  # A replay has a coach, and can be played on from.
        entry = entry_of(game)
        replay = Replay(
            game, entry.game_scene(game.options), self.stage.preferences, self.scores_to_beat(game)
        )
        review = entry.review(game.record, game.options) if replay.scene.coach else Review()
        play_on = partial(self._practise, game)
        self.stage.push(ReplayScene(replay, review, play_on))

    def _practise(self, game: AnyGame, record: Record[Any, Any]) -> None:
        self._show(practice_game(game, record), resumed=True)

    def _follow_up(self, game: AnyGame, first: Any, ending: Scene) -> None:
        ending.close()
        self._show(practice_game(game, Record.starting_at(game.record.rules, first)))

    # What a game's screen asks of its host.

    def may_go_on(self, game: AnyGame, scene: Scene) -> bool:
        if not self.session.still_has_player():
            return False
        standing = self.store.saves.standing(game.run.id)
        if standing is not Standing.OURS and scene in self.stage.scenes:
            scene.close()
            title, text, offer = _LOST[standing]
            answers = [Answer(offer, partial(self._take_back, game)), Answer("Leave it")]
            self.stage.push(Dialog(title, answers, text.format(game.title)))
            self.stage.ignore_held_key()
        return standing is Standing.OURS

    def save(self, game: AnyGame) -> None:
        self._keeper.save(game)

    def finish(self, game: AnyGame) -> Scene:
        again, watch = partial(self._play_again, game), partial(self.watch, game)
        finished = self._keeper.end(game)
        entry = finished.entry
        if own := getattr(entry.module(game.options.scene_module), "ENDING", None):
            return cast(Scene, own(HostedVisit(self, Request(entry, game.options)), game))
        ending = (TableEnding if len(finished.outcome.seats) > 1 else Ending)(
            finished, self.store, again, watch, partial(self._follow_up, game)
        )
        words = ending.parting_words()
        self.session.parting_words += words if self.stage.frame.unicode else map(to_ascii, words)
        return ending

    def restart(self, game: AnyGame) -> None:
        self._play_again(game, None)

    def scores_to_beat(self, game: AnyGame) -> list[tuple[str, int]]:
        return [(r.name, r.score) for r in self.store.scores.top(game.run.game, game.run.variant)]

    def memory(self, game: AnyGame) -> Memory:
        return self.store.memories.of(game.run.game)

    def _play_again(self, game: AnyGame, ending: Scene | None) -> None:
        """Start afresh, and leave every other save as it is. After a daily, the same daily."""
        daily, options = game.run.daily, game.options.without_picks()
        request = Request(entry_of(game), options, None, daily, daily not in ("", today()))
        self._deal(request, partial(self._show, instead_of=ending), partial(self._explain, request))

    def _explain(self, request: Request, problem: BadInput) -> None:
        """Say why no game starts. A doubt about the chosen file is settled in its preview."""
        entry = request.entry
        if (
            isinstance(problem, Doubt)
            and request.options.texts == self.session.options(entry).texts
        ):
            self.stage.push(screen("files")(self.session, entry, previewing=True))
        else:
            self.stage.notify(problem.cause)

    def _take_back(self, game: AnyGame) -> None:
        """Go on from the latest state of a run, which another arcade has had meanwhile."""
        match self.store.saves.standing(game.run.id):
            case Standing.TAKEN:
                self.resume(saved_as(game))
            case Standing.DROPPED:
                self.store.saves.reopen(game.run.id)
                self._show(game, resumed=True)
            case _:
                self._practise(game, game.record)

    def _deal(
        self, request: Request, done: Callable[[AnyGame], None], refused: Callable[[BadInput], None]
    ) -> None:
        """Make a new game. One from a file may take long, so it is made behind a progress bar."""
        memory, options = self.store.memories.of(request.entry.name), request.options
        deal = partial(new_game, request, self.stage.frame.size)

        def finish(result: Callable[[], AnyGame]) -> None:
            try:
                game = result()
            except BadInput as problem:
                refused(problem)
            else:
                done(game)

        if isinstance(options, FileOptions) and options.path:
            self.stage.push(progress := Progress(request.entry.title, file_name(options.path)))
            parts: Iterable[Any] = memory
            progress.run(partial(deal, Memory._make(map(progress.on_loop_thread, parts))), finish)
        else:
            finish(partial(deal, memory))

    def _show(
        self, game: AnyGame, *, resumed: bool = False, instead_of: Scene | None = None
    ) -> None:
        entry, run = entry_of(game), game.run
        if resumed:
            self.store.saves.claim(run.id)
        elif run.daily and not run.practice:
            self.store.dailies.begin(run.daily, run.game, run.variant, run.id)
        self._note_opening(entry, game.options)
        self.stage.push(scene := entry.game_scene(game.options)(game, self))
        if instead_of:
            self.stage.scenes.remove(instead_of)
        if resumed and scene.realtime:
            scene.pause()
        elif not scene.message and (greeting := self._greeting(scene, resumed)):
            scene.say(*greeting)

    def _note_opening(self, entry: Entry, options: Options) -> None:
        """So that the menu comes back on this game, and on its tab."""
        self.session.last_opened = entry.name
        self.session.options_changed.discard(entry.name)
        about = entry.about()
        mode = about.mode_of(options)
        if not options.is_demo and mode != about.mode_of(self.session.options(entry)):
            self.session.remember(entry, about.modes[mode])
        if options.is_course:  # The menu goes on with the latest one, however it was opened.
            rules = [o.name for o in options.declared if o.is_rule and o.has_effect(options)]
            self.session.remember(entry, {name: options.texts[name] for name in rules})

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

"""Plays the arcade without curses or real time."""

from argparse import Namespace

from arcade.catalog import find
from arcade.cli import dispatch
from arcade.cli.game import slot_for
from arcade.cli.parser import Parser
from arcade.engine import loop
from arcade.engine.canvas import Frame, Size
from arcade.engine.controls.progress import WaitScreen
from arcade.engine.keys import Click, Drag
from arcade.engine.scheduler import Scheduler
from arcade.engine.stage import Stage
from arcade.engine.terminal import ansi
from arcade.engine.themes import resolve
from arcade.kit.text import width
from arcade.play.game_scene import GameScene
from arcade.shell.files.preview import Preview
from arcade.shell.launcher import Launcher
from arcade.shell.screens.menu import Menu
from arcade.shell.session import Session
from arcade.store.store import Store


def cells_of(frame):
    """Rows of (character, style). The second cell of a wide character is empty."""
    return [ansi.cells_of(spans, frame.size.columns) for spans in frame.rows]


def text_of(frame):
    return "\n".join("".join(c for c, _ in cells).rstrip() for cells in cells_of(frame))


class Player:
    """Every picture is checked: nothing cut off, and no style that the themes lack."""

    def __init__(self, home, *words, size=(80, 23), unicode=True, colours=256, animations=False):
        self.now = 0.0
        self.size, self.unicode, self.colours = Size(*size), unicode, colours
        self.stage = Stage(lambda: self.now)
        self.stage.frame = Frame(self.size)
        self.store = Store(home, self.stage.notify)
        self.session = Session(self.stage, self.store)
        self.launcher = Launcher(self.session)
        self.stage.preferences = self.stage.preferences._replace(animations=animations)
        self.stage.push(Menu(self.session))
        self._styles, self._scheduler = set(), Scheduler()
        if words:
            name, *flags = map(str, words)
            dispatch.configure(parser := Parser(), name)
            parser.parse_words(flags, args := Namespace())
            self.launcher.open(slot_for(find(name), args), new=args.new)
        self.look()

    @property
    def game(self):
        """The game on the stage, paused or not; None once its ending is up."""
        return next((scene for scene in self.stage.scenes if isinstance(scene, GameScene)), None)

    @property
    def state(self):
        return self.game.state

    @property
    def run(self):
        return self.game.game.run

    @property
    def record(self):
        return self.game.game.record

    def outcome(self):
        """As the ending would show it."""
        game = self.game.game
        return find(self.run.game).code(game.options).review(self.record).added_to(game.outcome())

    def place(self, state):
        """Put the game into this state, as if it had begun there."""
        record = self.record
        record.first, record.moves, record.state = state, [], state
        self.game.save()

    @property
    def text(self):
        return text_of(self.look())

    def look(self):
        if self.stage.scenes and isinstance(self.stage.top, WaitScreen | Preview):
            self.stage.work.wait(None)
        if self.game and self.game.coach:
            self.game.coach.collect(wait=True)
        if not self.stage.scenes:
            return self.stage.frame
        frame = self.stage.render(self.size, self.unicode, self.colours)
        assert not frame.cut_off, f"{text_of(frame)}\ncut off: {frame.cut_off}"
        for style in {style for row in frame.rows for _, _, style in row} - self._styles:
            resolve(style, "dark", self.colours)
            self._styles.add(style)
        return frame

    def press(self, *events):
        """Keys, clicks or pastes, a second apart as far as the stage can tell, with no ticks."""
        for event in events:
            self.now += 1
            self._scheduler = Scheduler()
            self.stage.handle(" " if event == "space" else event)
            self.look()

    def wait(self, seconds):
        """Let time pass as the real loop does, with its ticks and its waiting keys."""
        end = self.now + seconds
        while (wait := loop.timeout(self.stage, self._scheduler)) is not None:
            if self.now + wait > end:
                break
            self.now += wait + 1e-9  # A real clock is never exactly on time.
            loop.catch_up(self.stage, self._scheduler)
        self.now = max(self.now, end)
        self.look()

    def tap(self, key, then=0.15):
        """Press a key in real time, and wait."""
        self.stage.handle(" " if key == "space" else key)
        self.wait(then)

    def hold(self, key, seconds, delay=0.5, rate=30):
        """Hold a key down in real time, as a keyboard repeats it."""
        self.tap(key, delay)
        for _ in range(round((seconds - delay) * rate)):
            self.tap(key, 1 / rate)

    def type(self, text):
        self.press(*text)

    def call_coach(self):
        """Tab, and yes if it asks."""
        self.press("tab")
        if "Call the coach?" in self.text:
            self.press("y")

    def click(self, label):
        """Click the last place where this text stands."""
        for y, line in reversed(list(enumerate(self.text.split("\n")))):
            if label in line:
                return self.press(Click(width(line[: line.rindex(label)]), y))
        raise AssertionError(f"{self.text}\nnot on screen: {label}")

    def drag(self, start, end):
        """Press the button on one cell, and let go on another."""
        self.press(Click(*start), Drag(Click(*start), *end))

    def choose(self, label):
        """Go down a list to the row that starts with this text."""
        for _ in range(60):
            if f"▸ {label}" in self.text or f"> {label}" in self.text:
                return
            self.press("down")
        raise AssertionError(f"{self.text}\nno such row: {label}")

    def tick(self, count=1):
        """Run so many ticks, or fewer if everything comes to rest."""
        for _ in range(count):
            if (pace := self.stage.pace()) is None:
                self.stage.work.wait(None)
                self.look()
                return False
            self.now += pace
            self._scheduler = Scheduler()
            self.stage.top.tick(pace)
            self.look()
        return True

    def settle(self, limit=20_000):
        """Let time pass until the player's turn, or the ending."""
        assert not self.tick(limit), f"{self.text}\nnever came to rest"

    def resize(self, columns, rows):
        self.size = Size(columns, rows)
        self.look()

    def quit(self):
        self.stage.quit()

"""Plays the arcade without curses or real time."""

from argparse import Namespace

from arcade.catalog import find
from arcade.cli import tree
from arcade.cli.launch import request_for
from arcade.cli.parser import Parser
from arcade.engine.canvas import Frame, Size
from arcade.engine.keys import Click
from arcade.engine.stage import Stage
from arcade.engine.themes import resolve
from arcade.kit.text import width
from arcade.play.game_scene import GameScene
from arcade.shell.menu import Menu
from arcade.shell.session import Session
from arcade.store.store import Store


def cells_of(frame):
    """Rows of (character, style). The second cell of a wide character is empty."""
    rows = [[(" ", "text")] * frame.size.columns for _ in frame.rows]
    for cells, spans in zip(rows, frame.rows, strict=True):
        for x, text, style in spans:
            for character in text:
                if wide := width(character):
                    cells[x + wide - 1] = ("", style)
                    cells[x] = (character, style)
                x += wide
    return rows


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
        self.stage.preferences = self.stage.preferences._replace(animations=animations)
        self.stage.push(Menu(self.session))
        self._styles = set()
        if words:
            name, *flags = map(str, words)
            tree.configure(parser := Parser(), name)
            parser.parse_words(flags, args := Namespace())
            self.session.open(request_for(find(name), args), new=args.new)
        self.look()

    @property
    def game(self):
        """The game on the stage, paused or not; None once its ending is up."""
        return next((scene for scene in self.stage.scenes if isinstance(scene, GameScene)), None)

    @property
    def state(self):
        return self.game.state

    @property
    def text(self):
        return text_of(self.look())

    def look(self):
        if self.game and self.game.coach:
            self.game.coach.collect(None)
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
            self.stage.handle(" " if event == "space" else event)
            self.look()

    def type(self, text):
        self.press(*text)

    def click(self, label):
        """Click the last place where this text stands."""
        for y, line in reversed(list(enumerate(self.text.split("\n")))):
            if label in line:
                return self.press(Click(width(line[: line.rindex(label)]), y))
        raise AssertionError(f"{self.text}\nnot on screen: {label}")

    def tick(self, count=1):
        """Run so many ticks, or fewer if everything comes to rest."""
        for _ in range(count):
            if (pace := self.stage.pace()) is None:
                return False
            self.now += pace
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

"""The stack of scenes, and the way from an event to the one on top. No curses here."""

import time
from collections.abc import Callable
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Frame, Size
from arcade.engine.footer import draw_footer
from arcade.engine.keys import (
    REPEAT_DELAY,
    REPEAT_GAP,
    Click,
    Event,
    Paste,
    direction_for,
    key_name,
)
from arcade.engine.scene import BODY, SMALLEST_SCREEN, Scene, bar
from arcade.engine.stamp import Stamp
from arcade.kit.text import wrap

_NOTICE_SECONDS = 3


class Preferences(NamedTuple):
    theme: str = "dark"
    ascii: bool = False
    animations: bool = True
    bell: bool = False
    mouse: bool = True
    direction_keys: str = ""  # four characters: up, left, down, right


class Stage:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.preferences = Preferences()
        self.scenes: list[Scene] = []
        self.frame = Frame(SMALLEST_SCREEN)
        self.ringing = False
        self.fits = True  # whether the last picture had room for its scenes
        self._footer = Stamp()
        self._notices: list[str] = []
        self._noticed_at = 0.0
        self._last_key = ""
        self._held_until = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        scene.stage = self
        self.scenes.append(scene)
        scene.opened()

    def remove(self, scene: Scene) -> None:
        """Take a scene off the stage, with all that lies on it."""
        while scene in self.scenes:
            self.scenes.pop().closing()
        if self.scenes:
            self.top.uncovered()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().closing()

    def ring(self) -> None:
        self.ringing = self.preferences.bell

    def notify(self, text: str) -> None:
        """Show a note over any screen, long enough to be read, without stopping play."""
        self._notices.append(text)
        self._noticed_at = self.clock()

    def unseen_notices(self) -> list[str]:
        """Notes that came too late to be read on the screen."""
        return self._notices if self.clock() < self._noticed_at + 0.5 else []

    def ignore_held_key(self) -> None:
        """Let neither Enter nor the last key act again until the player has let go."""
        self._held_until = self.clock() + REPEAT_DELAY

    def pace(self) -> float | None:
        return self.top.pace() if self.fits else None

    def handle(self, event: Event) -> None:
        if not self.fits:
            if event == "esc" and self._shown()[0].needs() != SMALLEST_SCREEN:
                self.remove(self._shown()[0])  # A game too big for this screen is no trap.
            return
        if isinstance(event, Paste):
            if self.top.field:
                self.top.field.insert(event.text)
                self.top.edited()
            return
        target = self.frame.target_at(*event) if isinstance(event, Click) else event
        if target is None or (isinstance(event, str) and self._is_held(event)):
            return
        if self._notices and self.clock() > self._noticed_at + _NOTICE_SECONDS:
            self._notices.clear()
        self.top.before_input()
        if isinstance(target, str):
            self._press(self.top, target)
        else:
            target()

    def _is_held(self, key: str) -> bool:
        now = self.clock()
        if now < self._held_until and key in (self._last_key, "enter"):
            self._held_until = max(self._held_until, now + REPEAT_GAP)
            return True
        self._last_key, self._held_until = key, 0.0
        return False

    def _press(self, scene: Scene, key: str) -> None:
        if scene.field and scene.field.edit(key):
            scene.edited()
            return
        actions = {
            name: binding.action
            for binding in reversed(list(scene.keymap()))
            for name in binding.keys.split()
        }
        name = key_name(key)
        if name not in actions:
            taken = [*actions, *scene.reserved]
            name = direction_for(name, taken, self.preferences.direction_keys) or name
        if name in actions:
            actions[name]()
        elif len(key) == 1:
            scene.typed(key)

    def render(self, size: Size, unicode: bool, colours: int) -> Frame:
        self.frame = Frame(size, unicode and not self.preferences.ascii, colours)
        screen, shown = self.frame.canvas(), self._shown()
        needed = shown[0].needs()
        self.fits = size.columns >= needed.columns and size.rows >= needed.rows
        if not self.fits:
            self.top.interrupted()
            _draw_too_small(screen, needed)
            return self.frame
        screen = screen.middle(*map(min, size, shown[0].room(size)))
        for scene in shown:
            self.frame.targets.clear()  # Only the top scene can be clicked.
            scene.render(screen)
        if self.top.shows_footer(screen):
            y, bindings = screen.height - 1, list(self.top.keymap())
            keys = [(binding.keys, binding.label) for binding in bindings]
            self._footer.press(screen, y, keys, lambda: draw_footer(bar(screen, y), bindings))
        if self._notices:
            self._draw_notices(screen)
        return self.frame

    def _shown(self) -> list[Scene]:
        lowest = len(self.scenes) - 1
        while self.scenes[lowest].overlay:
            lowest -= 1
        return self.scenes[lowest:]

    def _draw_notices(self, screen: Canvas) -> None:
        lines = [line for text in self._notices[-2:] for line in wrap(text, BODY.columns - 2)]
        for y, text in enumerate(lines, screen.height - 1 - len(lines)):
            bar(screen, y).put(0, 0, text, "gold bold")


def _draw_too_small(screen: Canvas, needed: Size) -> None:
    lines = ["Too small", f"Need {needed.columns}x{needed.rows}", "Paused"]
    if needed != SMALLEST_SCREEN:
        lines.append("Esc goes back")
    note = screen.part(0, max((screen.height - 4) // 2, 0), screen.width, 4, spills=True)
    for y, text in enumerate(lines):
        note.centre(y, text, "muted" if y else "gold bold")

"""The stack of scenes, and the way from an event to the one on top. No curses here."""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from arcade.engine.canvas import Canvas, Frame, RowCache, Size, Target
from arcade.engine.controls.help import Help, draw_footer
from arcade.engine.keys import (
    Binding,
    Click,
    Drag,
    Event,
    Paste,
    Pointer,
    Stroke,
    Taps,
    direction_for,
    key_name,
    us_key,
)
from arcade.engine.scene import BODY, SMALLEST_SCREEN, Preferences, Scene, T, bar
from arcade.kit.text import wrap

if TYPE_CHECKING:
    from arcade.engine.work import Work


class Chore(Protocol):
    def timeout(self) -> float | None:
        """Seconds until the loop must wake for it; None for never."""

    def run(self) -> None:
        """Do what is due, if anything is. The loop calls this whenever it wakes."""

    def warning(self) -> str:
        """A few words to show over every screen, or none."""


_NOTICE_SECONDS = 3
_RUNG = ("refusal", "warning", "death", "end")
_DOUBLE_CLICK_SECONDS = 0.4


class Stage:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.preferences = Preferences()
        self.scenes: list[Scene] = []
        self.chores: list[Chore] = []
        self.frame = Frame(SMALLEST_SCREEN)
        self.cue = ""  # the sound that goes with the next picture
        self.to_copy = ""
        self.fits = True  # whether the last picture had room for its scenes
        self._footer = RowCache()
        self._notices: list[str] = []
        self._noticed_at = 0.0
        self._taps: defaultdict[int, Taps] = defaultdict(Taps)  # by seat
        self._ignoring_held_key = False
        self._input_at = clock()
        self._clicked: Scene | None = None  # the scene on top when the button last went down
        self._click, self._clicked_at = Click(0, 0), float("-inf")
        self._ignoring_double_click = False
        self.drag: Drag | None = None  # as far as it has come, while the button is down

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @cached_property
    def work(self) -> "Work":
        from arcade.engine.work import Work  # Threads would slow the first picture.

        self.chores.append(work := Work())
        return work

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.enter(self)

    def remove(self, scene: Scene) -> None:
        """Take a scene off the stage, with all that lies on it."""
        while scene in self.scenes:
            self._pop()
        if self.scenes:
            self.top.uncovered()

    def quit(self) -> None:
        while self.scenes:
            self._pop()

    def clear_to_bottom(self) -> None:
        """Take off every scene but the first, without telling that."""
        while len(self.scenes) > 1:
            self._pop()

    def _pop(self) -> None:
        self.work.cancel(self.top)
        self.scenes.pop().closing()

    def run(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """Do slow work for the top scene, in place of any other of its. It ends if that leaves.

        `then` gets a function that returns the result or raises the error.
        """
        self.work.start(self.top, work, then)

    def show_help(self) -> None:
        self.push(Help(self._shown()[0]))

    def sound(self, cue: str) -> None:
        """Ask for an effect by the name of its file in assets/sounds. The bell has only a few."""
        setting = self.preferences.sound
        if setting == "effects" or (setting == "bell" and cue in _RUNG):
            self.cue = cue

    def copy(self, text: str) -> None:
        """Offer text to the terminal's clipboard. There is no telling whether it takes it."""
        self.to_copy = text

    def notify(self, text: str) -> None:
        """Show a note over any screen, long enough to be read, without stopping play."""
        self._notices = [*(old for old in self._notices if old != text), text]
        self._noticed_at = self.clock()

    def unseen_notices(self) -> list[str]:
        """Notes that came too late to be read on the screen."""
        return self._notices if self.clock() < self._noticed_at + 0.5 else []

    def ignore_held_key(self) -> None:
        """If the last key is still held down, let it do nothing more until it is pressed anew."""
        self._ignoring_held_key = True

    def ignore_double_click(self) -> None:
        """The last click has done something that a second, straight after it, must not repeat."""
        self._ignoring_double_click = True

    def idle_seconds(self) -> float:
        """How long ago the last key or click came."""
        return self.clock() - self._input_at

    def key_timeout(self) -> float | None:
        """Seconds until `settle_key` has work to do; None if no key is waiting."""
        deadlines = [taps.deadline for taps in self._taps.values() if taps.waiting]
        return max(min(deadlines) - self.clock(), 0) if deadlines else None

    def settle_key(self) -> None:
        """Act on a waiting key, once it is clear that no stream follows it."""
        for taps in self._taps.values():
            if taps.waiting and self.clock() >= taps.deadline:
                self._act_on_waiting_key(taps)

    def pace(self) -> float | None:
        return self.top.pace() if self.fits else None

    def handle(self, event: Event) -> None:
        if not self.fits:
            if event == "esc" and self._shown()[0].needs() != SMALLEST_SCREEN:
                self.remove(self._shown()[0])  # A game too big for this screen is no trap.
            return
        self._input_at = self.clock()
        taps = self._taps[self._seat_of(event)]
        stroke = taps.classify(event, self.clock()) if isinstance(event, str) else None
        self._act_on_waiting_key(taps)
        if not self.scenes:
            return
        match event:
            case Paste(text):
                if self.top.field:
                    self.top.field.insert(text)
                    self.top.edited()
            case Click():
                self._press_button(event)
            case Pointer(x, y) if self._clicked is self.top:
                if self.drag or not self._click.is_near(x, y):
                    self.drag = Drag(self._click, x, y)
            case Drag():
                # Not after a click that closed a dialog.
                if self._clicked is self.top and (target := self.frame.drop_target_for(event)):
                    self._act(target)
                self.drag = None
            case str(key) if stroke is Stroke.PRESS or self._acts_if_held(key, stroke):
                self._act(key)
            case str(key) if stroke is Stroke.UNSURE:
                taps.waiting = key

    def _seat_of(self, event: Event) -> int:
        """A key keeps its seat while its binding does nothing, and under a dialog."""
        name = us_key(key_name(event)) if isinstance(event, str) else ""
        bindings = self._shown()[0].bindings()
        return next((b.seat for b in bindings if b.seat and name in b.keys.split()), 0)

    def _acts_if_held(self, key: str, stroke: Stroke | None) -> bool:
        """Whether a stroke acts at once, though it is or may be a repeat."""
        if self._ignoring_held_key:
            return False
        binding = self._binding_for(key)
        if binding is None or binding.repeats:
            return True
        return stroke is not Stroke.REPEAT and not self.top.is_risky(binding.action)

    def _act_on_waiting_key(self, taps: Taps) -> None:
        key, taps.waiting = taps.waiting, None
        if key and self.scenes:
            self._act(key)

    def _press_button(self, click: Click) -> None:
        """The second of a double click acts only if the first did no more than choose something."""
        is_soon = self.clock() - self._clicked_at < _DOUBLE_CLICK_SECONDS
        has_acted = self._ignoring_double_click or self._clicked is not self.top
        self.drag, self._ignoring_double_click = None, False
        if is_soon and has_acted and self._click.is_near(*click):
            self._clicked, self._clicked_at = None, float("-inf")
            return
        self._clicked, self._click, self._clicked_at = self.top, click, self.clock()
        if target := self.frame.target_at(*click):
            self._act(target)

    def _act(self, target: Target) -> None:
        self._ignoring_held_key = False
        if self._notices and self.clock() > self._noticed_at + _NOTICE_SECONDS:
            self._notices.clear()
        self.top.before_input()
        if isinstance(target, str):
            self._press(self.top, target)
        else:
            self.top.act(target)

    def _press(self, scene: Scene, key: str) -> None:
        if scene.field and scene.field.takes(key):
            if scene.field.edit(key):
                scene.edited()
        elif binding := self._binding_for(key):
            scene.act(binding.action)
        elif len(key) == 1:
            scene.typed(key)

    def _binding_for(self, key: str) -> Binding | None:
        bindings = {
            name: binding
            for binding in reversed(list(self.top.keymap()))
            for name in binding.keys.split()
        }
        name = key_name(key)
        for meant in (name,) if self.top.spells else (name, us_key(name)):
            if meant in bindings:
                return bindings[meant]
            own = (name for binding in self.top.bindings() for name in binding.keys.split())
            taken = [*bindings, *own]
            if direction := direction_for(meant, taken, self.preferences.direction_keys):
                return bindings.get(direction)
        return None

    def render(self, size: Size, unicode: bool, colours: int) -> Frame:
        self.frame = Frame(size, unicode and not self.preferences.ascii, colours)
        self.frame.four_colours = self.preferences.four_colours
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
            self.frame.drop_targets.clear()
            self.frame.cursor = None
            scene.render(screen)
        if self.top.shows_footer(screen):
            y, bindings = screen.height - 1, list(self.top.keymap())
            keys = [(binding.keys, binding.label) for binding in bindings]
            self._footer.draw_if_changed(
                screen, y, keys, lambda: draw_footer(bar(screen, y), bindings)
            )
        if self._notices:
            self._draw_notices(screen)
        for warning in filter(None, (chore.warning() for chore in self.chores)):
            screen.centre(0, f" ! {warning} ", "danger bold reverse")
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

"""A screen: it takes keys and ticks, draws, and asks the stage to push or pop."""

import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from arcade.engine.canvas import Canvas, Line, Size, line_width
from arcade.engine.keys import Action, Binding, Drag
from arcade.engine.text_field import TextField
from arcade.kit.text import shorten

if TYPE_CHECKING:
    from arcade.engine.work import Work

SOUNDS = ("off", "bell", "effects")


class Preferences(NamedTuple):
    theme: str = "dark"
    ascii: bool = False
    animations: bool = True
    four_colours: bool = False
    sound: str = "off"
    mouse: bool = True
    direction_keys: str = ""  # four characters: up, left, down, right


def default_preferences() -> Preferences:
    """The usual fonts of the Linux console have neither half blocks nor suits."""
    return Preferences(ascii=os.environ.get("TERM") == "linux")


T = TypeVar("T")

SMALLEST_SCREEN, USUAL_SCREEN = Size(80, 23), Size(80, 25)
BODY, LARGE_BODY = Size(80, 20), Size(120, 30)
FRAME_SECONDS = 1 / 30


def is_large(body: Canvas) -> bool:
    """Whether a body, or a part of it that is nearly as tall, has grown with the window."""
    return body.height > BODY.rows


def bar(screen: Canvas, y: int) -> Canvas:
    """Paint a row from edge to edge, and return it less a margin at each end."""
    return screen.part(0, y, screen.width, 1).filled("panel").part(1, 0, screen.width - 2, 1)


class StageServices(Protocol):
    """What a scene may ask of the stage that it is on."""

    clock: Callable[[], float]
    preferences: Preferences
    drag: Drag | None

    @property
    def top(self) -> "Scene": ...
    @property
    def work(self) -> "Work": ...
    def push(self, scene: "Scene") -> None: ...
    def remove(self, scene: "Scene") -> None: ...
    def quit(self) -> None: ...
    def run(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None: ...
    def show_help(self) -> None: ...
    def sound(self, cue: str) -> None: ...
    def copy(self, text: str) -> None: ...
    def notify(self, text: str) -> None: ...
    def idle_seconds(self) -> float: ...
    def ignore_held_key(self) -> None: ...
    def ignore_double_click(self) -> None: ...


class Scene:
    """The base of every screen. A scene never runs a loop, and never sleeps."""

    stage: StageServices
    title = ""
    subtitle = ""
    help = ""  # paragraphs; a line that starts with "# " is a heading, with "  " is left as it is
    overlay = False  # whether the scene below shows round it
    realtime = False  # whether a late tick would be unfair to the player
    slack = 0.0  # seconds by which a tick may come early, so that two close ones share a frame
    spells = False  # whether letters are text here, and so do not stand for a place on the keyboard
    field: TextField | None = None  # while there is one, every character goes into it
    message: tuple[str, str] | None = None

    def bindings(self) -> Iterator[Binding]:
        """What each of its keys means, also those that do nothing just now."""
        return iter(())

    def keymap(self) -> Iterator[Binding]:
        """The scene's own bindings that act now, then those that work everywhere."""
        yield from (binding for binding in self.bindings() if binding.when)
        yield Binding("esc", self.close, "back")
        yield self.help_binding()

    def help_binding(self) -> Binding:
        return Binding("f1" if self.field else "? f1", self.stage.show_help, "help")

    def act(self, action: Action) -> None:
        """Carry out a binding or a click. Only a game's scene takes moves."""
        assert callable(action)
        action()

    def is_risky(self, action: Action) -> bool:
        """Whether a key that does not repeat must wait until it is known not to be held."""
        return True

    def typed(self, character: str) -> None:
        """A character that no binding and no text field took."""

    def edited(self) -> None:
        """The text field has changed."""

    def before_input(self) -> None:
        """A key or click is about to be handled."""
        self.message = None

    def pace(self) -> float | None:
        """Seconds from one tick to the next, or None while nothing moves."""
        return None

    def tick(self, seconds: float) -> None:
        """Advance the scene by `seconds`."""

    def enter(self, stage: StageServices) -> None:
        self.stage = stage
        self.opened()

    def opened(self) -> None:
        """The scene has been pushed."""

    def uncovered(self) -> None:
        """The scene above has gone."""

    def refresh(self) -> None:
        """Read again whatever depends on the date."""

    def interrupted(self) -> None:
        """The player cannot see or steer: suspended, stalled, or on too small a screen."""

    def unfocused(self) -> None:
        """The player has gone to another window."""

    def closing(self) -> None:
        """The scene is leaving the stage, or the program is ending."""

    def needs(self) -> Size:
        return SMALLEST_SCREEN

    def room(self, terminal: Size) -> Size:
        """How much of a larger terminal it uses. That part is centred."""
        return USUAL_SCREEN

    def shows_footer(self, screen: Canvas) -> bool:
        return True

    def status(self) -> Line:
        """What stands at the right of the title bar."""
        return ()

    def prompt(self) -> str:
        """What the line under the body says while there is no message."""
        return ""

    def caption(self) -> str:
        """The prompt, or what stands in for it."""
        return self.prompt()

    def draw(self, canvas: Canvas) -> None:
        """Draw the body: 80 by 20 cells, or more if `room` asks for more and gets it."""

    def draw_page(self, page: Canvas) -> None:
        """Draw the body, and the line under it."""
        body, line = page.rows(None, 1)
        self.draw(body)
        text, style = self.message or (self.caption(), "muted")
        line.centre(0, shorten(text, line.width - 2), style)

    def render(self, screen: Canvas) -> None:
        """Draw everything but the footer. Override this to have the whole screen."""
        header, status = bar(screen, 0), self.status()
        status_x = header.width - line_width(status)
        x = header.put(0, 0, self.title, "accent bold") + 2
        if status_x - x > 4:
            header.put(x, 0, shorten(self.subtitle, status_x - x - 2), "muted")
        header.line(status_x, 0, status)
        self.draw_page(screen.middle(screen.width, max(screen.height - 4, BODY.rows + 1)))

    def say(self, text: str, style: str = "gold") -> None:
        """Show a line under the body until the next key."""
        self.message = (text, style)

    def refuse(self, why: str) -> None:
        """Say why a key did nothing."""
        self.say(why, "danger")
        self.stage.sound("refusal")

    def close(self) -> None:
        self.stage.remove(self)

"""The one main loop."""

from typing import TYPE_CHECKING

from arcade.engine.keys import Event
from arcade.engine.scheduler import Scheduler
from arcade.engine.stage import Stage

if TYPE_CHECKING:
    from arcade.engine.terminal import Terminal


def run(stage: Stage, terminal: "Terminal") -> None:
    """Draw, wait for a key or the next tick, act; until the last scene has gone."""
    scheduler = Scheduler()
    while stage.scenes:
        _draw(stage, terminal)
        scheduler.follow(stage.top, stage.pace(), stage.clock())
        for index, event in enumerate(terminal.wait(scheduler.timeout(stage.clock()))):
            if index and not isinstance(event, str):
                _draw(stage, terminal)  # A click aims at the picture that earlier events left.
            _dispatch(event, stage, terminal)
            if not stage.scenes:
                return
        _tick(stage, scheduler)


def _draw(stage: Stage, terminal: "Terminal") -> None:
    terminal.apply(stage.preferences)
    terminal.show(stage.render(terminal.size, terminal.unicode, terminal.colours))
    if stage.ringing:
        stage.ringing = False
        terminal.ring()


def _dispatch(event: Event, stage: Stage, terminal: "Terminal") -> None:
    match event:
        case "ctrl-c":
            stage.quit()
        case "ctrl-z":
            stage.top.interrupted()
            terminal.suspend()
        case "continued":
            stage.top.interrupted()
            terminal.resume()
        case "ctrl-l":
            terminal.redraw()
        case "resize":
            _draw(stage, terminal)
        case _:
            stage.handle(event)


def _tick(stage: Stage, scheduler: Scheduler) -> None:
    now = stage.clock()
    if scheduler.stalled(now) and stage.top.realtime:
        stage.top.interrupted()
    while stage.scenes:
        scheduler.follow(stage.top, stage.pace(), now)
        if (seconds := scheduler.take_tick(now)) is None:
            return
        stage.top.tick(seconds)

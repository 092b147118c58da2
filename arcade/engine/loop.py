"""The one main loop."""

from typing import TYPE_CHECKING

from arcade.engine.keys import Event, Pointer
from arcade.engine.scheduler import Scheduler
from arcade.engine.stage import Stage
from arcade.engine.terminal.link import Lag

if TYPE_CHECKING:
    from arcade.engine.terminal.base import Terminal

_FELL_BEHIND = "Paused: the picture fell behind. The connection or the computer is too slow."


def run(stage: Stage, terminal: "Terminal") -> None:
    """Draw, wait for a key or the next tick, act; until the last scene has gone."""
    scheduler = Scheduler()
    while stage.scenes:
        _draw(stage, terminal)
        for index, event in enumerate(terminal.wait(timeout(stage, scheduler))):
            if index and not isinstance(event, str | Pointer):
                _draw(stage, terminal)  # A click aims at the picture that earlier events left.
            _dispatch(event, stage, terminal)
            if not stage.scenes:
                return
        if stage.top.realtime:
            _wait_for_picture(stage, terminal, scheduler)
        catch_up(stage, scheduler)


def _draw(stage: Stage, terminal: "Terminal") -> None:
    terminal.apply(stage.preferences)
    frame = stage.render(terminal.size, terminal.unicode, terminal.colours)
    terminal.show(frame, moving=stage.top.realtime)
    if stage.cue:
        terminal.sound(stage.cue)
        stage.cue = ""
    if stage.to_copy:
        terminal.copy(stage.to_copy)
        stage.to_copy = ""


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
        case "focus-out":
            stage.top.unfocused()
        case "ctrl-l":
            terminal.redraw()
        case "resize":
            _draw(stage, terminal)
        case "caught-up":
            pass  # The loop goes round, and draws the frame that was left out.
        case _:
            stage.handle(event)


def _wait_for_picture(stage: Stage, terminal: "Terminal", scheduler: Scheduler) -> None:
    """Keep a game from running on ahead of what the player sees."""
    lag = terminal.lag()
    if lag >= Lag.BEHIND:
        scheduler.postpone(stage.clock())
    if lag is Lag.TOO_SLOW:
        terminal.forget_lag()
        _pause(stage)


def _pause(stage: Stage) -> None:
    scene = stage.top
    scene.interrupted()
    if stage.top is not scene:
        stage.notify(_FELL_BEHIND)


def timeout(stage: Stage, scheduler: Scheduler) -> float | None:
    """How long the loop may sleep; None is for ever."""
    now = stage.clock()
    scheduler.follow(stage.top, stage.pace(), now, steady=stage.top.realtime)
    waits = (scheduler.timeout(now), stage.key_timeout(), *(c.timeout() for c in stage.chores))
    return min((wait for wait in waits if wait is not None), default=None)


def catch_up(stage: Stage, scheduler: Scheduler) -> None:
    """Do what has fallen due: a key that was waiting, chores, and then ticks."""
    stage.settle_key()
    for chore in stage.chores:
        chore.run()
    now = stage.clock()
    if stage.scenes and scheduler.stalled(now) and stage.top.realtime:
        _pause(stage)
    while stage.scenes:
        scheduler.follow(stage.top, stage.pace(), now, steady=stage.top.realtime)
        if (seconds := scheduler.take_tick(now + stage.top.slack)) is None:
            return
        stage.top.tick(seconds)

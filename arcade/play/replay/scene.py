"""Watching a finished game: play, pause, step, seek, and visit the mistakes."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas, Size
from arcade.engine.keys import Binding
from arcade.engine.scene import FRAME_SECONDS, Scene, bar
from arcade.play.record import Record
from arcade.play.replay.playback import Replay
from arcade.play.review import Decision, Review, price

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_JUMPS = 20  # presses of PgDn from the start to the end


class ReplayScene(Scene):
    help = """
Space plays and pauses. Left and right step one move, and up and down change the speed.

# Seeking
Click the timeline, or press 0 to 9 for each tenth of the game. PgUp and PgDn jump a little, and
Home and End all the way.

# Mistakes
In a game with a coach, each mistake is a ✗ on the timeline. M goes to the next, and shows the
position as it stood, with the better move. Tab shows or hides the coach.

# Play on
P starts a game at the point shown. It is practice: kept, but never ranked.

# Which are kept
The replays of each top ten, and of each player's latest 20 of each game. Scores stay for good.
"""

    def __init__(
        self,
        replay: Replay,
        review: Review,
        play_on: Callable[[Record[Any, Any]], None],
    ) -> None:
        self.replay, self.title = replay, f"{replay.game.title} replay"
        self._review = review
        self._play_on = play_on
        self._playing = True
        self._speed = _SPEEDS.index(1)

    @property
    def _mistakes(self) -> dict[int, Decision]:
        return {d.at: d for d in self._review.decisions if d.cost and d.at is not None}

    def opened(self) -> None:
        if self._review.rest:
            self.stage.run(self._review.rest, self._take_review)

    def _take_review(self, whole: Callable[[], Review]) -> None:
        self._review = whole()

    def bindings(self) -> Iterator[Binding]:
        replay, coach = self.replay, self.replay.scene.coach
        yield Binding("space enter", self._play_or_pause, "pause" if self._playing else "play")
        yield Binding("left", partial(self._step, -1), "step")
        yield Binding("right", partial(self._step, 1), "step")
        yield Binding("up + =", partial(self._change_speed, 1), "speed")
        yield Binding("down -", partial(self._change_speed, -1), "speed")
        for tenth in range(10):
            label = "" if self._mistakes else "seek"  # The footer has room for one of the two.
            yield Binding(str(tenth), partial(self._seek, replay.length * tenth // 10), label)
        jump = max(replay.length // _JUMPS, 1)
        yield Binding("pgup wheel-up", partial(self._seek, replay.at - jump))
        yield Binding("pgdn wheel-down", partial(self._seek, replay.at + jump))
        yield Binding("home", partial(self._seek, 0))
        yield Binding("end", partial(self._seek, replay.length))
        yield Binding("m", self._next_mistake, "mistake" if self._mistakes else "")
        if coach:
            yield Binding("tab", partial(replay.show_coach, not coach.shown))
        yield Binding("p", self._start_practice, "" if replay.scene.state.is_over else "play on")

    def _play_or_pause(self) -> None:
        if self.replay.is_at_end:
            self.replay.seek(0)
        self._playing = not self._playing

    def _change_speed(self, by: int) -> None:
        self._speed = max(min(self._speed + by, len(_SPEEDS) - 1), 0)

    def _step(self, by: int) -> None:
        self._playing = False
        if by > 0:
            self.replay.step()
        else:
            self.replay.seek(self.replay.at - 1)
        self._arrived()

    def _seek(self, at: int) -> None:
        self.replay.seek(at)
        self._arrived()

    def _next_mistake(self) -> None:
        if not self._mistakes:
            self.say("No move in this game is marked as a mistake.")
            return
        later = [at for at in self._mistakes if at > self.replay.at]
        self._playing = False
        self.replay.show_coach(True)
        self._seek(min(later or self._mistakes))

    def _arrived(self) -> None:
        self._playing &= not self.replay.is_at_end
        if mistake := self._mistakes.get(self.replay.at):
            margin = f", by {price(mistake.cost)}" if math.isfinite(mistake.cost) else ""
            self.say(f"Played: {mistake.played}. Better: {mistake.best}{margin}.", "gold bold")

    def _start_practice(self) -> None:
        if self.replay.scene.state.is_over:
            self.refuse("The game is over here. Go back to an earlier point first.")
        else:
            self._playing = False
            self._play_on(self.replay.record_up_to(self.replay.at))

    def pace(self) -> float | None:
        scene = self.replay.scene
        thinking = scene.coach and scene.coach.thinking
        if not (self._playing or scene.motion or thinking):
            return None
        return FRAME_SECONDS / 2 if scene.realtime else FRAME_SECONDS

    def tick(self, seconds: float) -> None:
        if not self._playing:
            self.replay.animate(seconds)
            return
        at = self.replay.at
        self.replay.play_for(seconds * _SPEEDS[self._speed])
        self._playing = not self.replay.is_at_end
        if self.replay.at != at:
            self.message = None

    def interrupted(self) -> None:
        self._playing = False

    def closing(self) -> None:
        self.replay.close()

    def needs(self) -> Size:
        return self.replay.scene.needs()

    def room(self, terminal: Size) -> Size:
        return self.replay.scene.room(terminal)

    def shows_footer(self, screen: Canvas) -> bool:
        return screen.height > self.needs().rows

    def render(self, screen: Canvas) -> None:
        scene = self.replay.scene
        if self.message:
            scene.say(*self.message)
        scene.render(screen)
        screen.frame.targets.clear()  # The game's own things cannot be clicked.
        self._draw_timeline(bar(screen, screen.height - 1 - self.shows_footer(screen)))

    def _draw_timeline(self, row: Canvas) -> None:
        replay = self.replay
        mode, track, counter = row.columns(8, None, 2 * len(f"{replay.length:,}") + 1, gap=1)
        sign = "▶" if self._playing else "■"
        mode.line(0, 0, [(f"{sign} ", "accent bold"), (f"{_SPEEDS[self._speed]}×", "text")])
        mode.on_click(0, 0, mode.width, 1, "space")
        counter.right(counter.width, 0, f"{replay.at:,}/{replay.length:,}", "muted")

        def column(at: int) -> int:
            return at * (track.width - 1) // max(replay.length, 1)

        here = column(replay.at)
        track.line(0, 0, [("━" * here, "accent"), ("─" * (track.width - here), "line")])
        for x in range(track.width):
            at = -(-x * replay.length // (track.width - 1))
            track.on_click(x, 0, 1, 1, partial(self._seek, at))
        for at in self._mistakes:
            track.put(column(at), 0, "✗", "danger bold")
            track.on_click(column(at), 0, 1, 1, partial(self._seek, at))
        track.put(here, 0, "●", "gold bold" if replay.at in self._mistakes else "text bold")

"""A duel on the screen."""

from collections.abc import Iterator, Sequence
from math import ceil

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.keys import DIRECTIONS, Action, Binding
from arcade.kit.text import shorten
from arcade.play.game import Game
from arcade.play.game_scene import Code, Host
from arcade.play.record import Record
from arcade.play.review import Review

from .. import steering
from ..cues import cut_cue
from ..field import DOWN, LEFT, RIGHT, UP
from ..options import HUMAN
from ..rules.state import Advance, Nudge, Phase, Steer, Stop
from ..running_scene import RunningScene
from . import view
from .rival import SKILLS, Rival
from .rules import RULES, SEATS, Duel, Move, Press

_WAYS = UP, LEFT, DOWN, RIGHT  # in the order of DIRECTIONS
_BETWEEN_ROUNDS = 3  # seconds


def _controls(seat: int, keys: Sequence[str], stop: str) -> Iterator[Binding]:
    for key, way in zip(keys, _WAYS, strict=True):
        yield Binding(key, Press(seat, Steer(way)), "steer", repeats=False, seat=seat)
    yield Binding(stop, Press(seat, Stop()), "stop", repeats=False, seat=seat)


_ALONE = (
    *_controls(0, DIRECTIONS, "space"),
    *(
        Binding(f"shift-{key}", Press(0, Nudge(way)), repeats=False)
        for key, way in zip(DIRECTIONS, _WAYS, strict=True)
    ),
)
_TOGETHER = (*_controls(0, "wasd", "space"), *_controls(1, DIRECTIONS, "enter"))
_KEYS_TOGETHER = "WASD, Space", "arrows, Enter"
_LESSON = "Steer out to sea and back. Cross the other trail to wipe it."


class DuelScene(RunningScene[Duel, Move]):
    help = """
Two markers share one sea. Steer out and back to land: you win your trail, and every piece of sea
that it cuts off from the balls. The larger share after a minute wins the round, and two rounds
win the match.

Both may walk on all land. So you can finish a wall that your rival began, and take the prize.

Cross your rival's trail, or shut them in at sea, and they lose the trail and wait for two
seconds. A ball does the same to either of you, and so does your own trail.

# Two players
Choose a human rival in the options. One steers with W, A, S and D and stops with Space; the other
has the arrows and Enter.
"""

    def __init__(self, game: Game[Duel, Move], host: Host) -> None:
        super().__init__(game, host)
        duel = self.state
        levels = ["hard" if game.options.is_demo else HUMAN, duel.rival]
        self._rivals = [
            Rival(seat, SKILLS[level], duel.seed)
            for seat, level in enumerate(levels)
            if level != HUMAN and not game.is_replay
        ]
        self._view = view.View(duel)

    # Keys.

    def bindings(self) -> Iterator[Binding]:
        controls = _TOGETHER if self.state.rival == HUMAN else _ALONE
        steers = self.state.phase is Phase.PLAYING and not self.game.is_watched
        yield from controls if steers else (each._replace(when=False) for each in controls)
        is_between = self.state.phase is Phase.CLEARED
        yield Binding("enter", Advance(), "next round", repeats=False, when=is_between)
        yield from super().bindings()

    def act(self, action: Action) -> None:
        if isinstance(action, Press):
            if self._count and self.state.rival == HUMAN:
                return  # One player must not end the other's countdown.
            if steering.turns_round(self.state.sides[action.seat].marker, action.move):
                self.play(Press(action.seat, Stop()))
        super().act(action)

    def is_risky(self, action: Action) -> bool:
        return not isinstance(action, Press) or steering.is_risky(
            action.move, self.state.sides[action.seat].marker, self.state.field
        )

    # Time.

    def _is_running(self) -> bool:
        return self.state.phase is Phase.PLAYING and self.state.steps >= 0

    def delay(self) -> float | None:
        waits = {Phase.PLAYING: 1 / self.state.pace, Phase.CLEARED: _BETWEEN_ROUNDS}
        return waits.get(self.state.phase)

    def moved(self, before: Duel, move: Move) -> None:
        super().moved(before, move)
        duel = self.state
        self._view.notice(before, duel, animated=self.stage.preferences.animations)
        if duel.phase is Phase.CLEARED:
            self.save()
        if isinstance(move, Advance):
            for press in [press for rival in self._rivals for press in rival.presses(duel)]:
                self.perform(press)

    def cue(self, before: Duel, move: Move) -> str:
        duel = self.state
        people = SEATS if duel.rival == HUMAN else SEATS[:1]
        if len(duel.rounds) > len(before.rounds):
            return "win" if duel.rounds[-1].winner in people else "death"
        for seat, (then, now) in enumerate(zip(before.sides, duel.sides, strict=True)):
            if now.back_at > then.back_at:
                return "death" if seat in people else "pickup"
            if now.cuts > then.cuts and seat in people:
                return cut_cue(duel.standing.share(seat) - before.standing.share(seat))
        return ""

    # Drawing.

    def room(self, terminal: Size) -> Size:
        return view.size_at(view.scale_for(terminal))

    def shows_footer(self, screen: Canvas) -> bool:
        return screen.height >= self.room(Size(screen.width, screen.height)).rows

    def _marker_place(self, screen: Canvas) -> tuple[int, int]:
        scale = view.scale_for(Size(screen.width, screen.height))
        x, y = self.state.sides[0].marker.cell
        return x * scale, 2 + y * scale // 2

    def render(self, screen: Canvas) -> None:
        duel = self.state
        count = self._count or ceil(max(-duel.steps, 0) / duel.pace)
        is_covered = self.stage.top is not self and not self.game.is_replay
        is_waiting = duel.phase is Phase.PLAYING and bool(count or is_covered)
        pointers = [self._pointer(seat) for seat in SEATS] if is_waiting else []
        is_new = duel.sides[0].cuts < 2 and not self.game.is_watched
        words = view.Words(0 if is_covered else count, pointers, _LESSON if is_new else "")
        self._view.draw(screen, duel, words)

    def _pointer(self, seat: int) -> str:
        name = self.state.name(seat)
        is_together = self.state.rival == HUMAN and not self.game.is_replay
        return f"{name}: {_KEYS_TOGETHER[seat]}" if is_together else name


def review(record: Record[Duel, Move]) -> Review:
    duel = record.state
    names = "".join(f"{shorten(duel.name(seat), 8):>9}" for seat in SEATS)
    lines: list[Line] = [[(f"{'Round':<20}{names}", "muted")]]
    for number, (plan, played) in enumerate(zip(duel.plans, duel.rounds, strict=False), 1):
        shares = (
            (f"{played.share(seat):>8.1f}%", "gold bold" if played.winner == seat else "text")
            for seat in SEATS
        )
        lines.append([(f"{number} ", "accent bold"), (f"{plan.name:<18}", "text"), *shares])
    return Review(lines if duel.rounds else ())


CODE = Code(RULES, DuelScene, review)

"""The map: every level with its stars and best time, and the way into each."""

from collections.abc import Iterator
from functools import cache, partial
from os.path import basename

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.kit.errors import BadInput
from arcade.kit.text import as_clock, shorten, wrap
from arcade.play.game_scene import Host
from arcade.widgets.pixels import Pixels

from .. import progress
from ..field import ROCK, SEA
from ..progress import NUMBERS, WORLDS, CampaignProgress, as_time
from ..rules import level_file
from ..rules.signs import CURRENTS, GROUNDS
from ..rules.state import Plan
from ..view import boss_art, level_looks, level_text
from ..view.pictures import painting
from .finale import Finale
from .gallery import Gallery
from .race import can_race

_ACROSS = 6  # levels in a world
_STOP_WIDTH, _WORLD_HEIGHT = 6, 5
_CHART = 40, 20  # cells
_PADLOCK = ("╭╮", "██")
_MOVES = {"left": -1, "up": -_ACROSS, "down": _ACROSS, "right": 1}


@cache
def plan_of(number: int) -> Plan:
    return level_file.read_level(str(number))


class MapScreen(Scene):
    title, subtitle = "Xonix", "campaign"
    help = """
Clear a level to open the next. Each has three stars: clear it, beat its par time, and lose no
life. They need not be won in the same try, and failing costs nothing.

If one level bars your way, X skips it. You can skip another when you have cleared that one.

R shows your best run of a level again, and B races against it. Everyone's best times are under
Scores, in the menu. G opens the gallery of the pictures that you have won.

F plays a level from a file of your own. It then stands on the shelf under the last world. X takes
it off, and leaves the file and its times as they are.
"""

    def __init__(self, host: Host, level: str = "") -> None:
        """`level` is the one to choose: its number, or the path of the player's own."""
        self._host = host
        self._progress = CampaignProgress(host.memory)
        self._levels = [*map(str, NUMBERS), *host.shelf()]  # The shelf is numbered on from 25.
        is_known = level in self._levels
        self._choose(self._levels.index(level) + 1 if is_known else self._progress.frontier)

    def _choose(self, number: int) -> None:
        if not 1 <= number <= len(self._levels):
            return
        self._number, self._level = number, self._levels[number - 1]
        self._options = {"level": self._level}
        self._record = self._host.best(self._options)
        self._best = self._host.best_game(self._options)
        self._plan: Plan | None = None
        try:
            self._plan = level_file.read_level(self._level)
        except BadInput as problem:
            self._fault = problem.cause

    @property
    def _is_own(self) -> bool:
        return self._number not in NUMBERS

    def _move(self, by: int) -> None:
        """The shelf is one row, however much stands on it."""
        last = NUMBERS[-1]
        if by == _ACROSS and not self._is_own:
            self._choose(min(self._number + by, last + 1))
        elif by == -_ACROSS:
            self._choose(min(self._number, last + 1) + by)
        elif by != _ACROSS:
            self._choose(self._number + by)

    def bindings(self) -> Iterator[Binding]:
        for key, by in _MOVES.items():
            yield Binding(key, partial(self._move, by), "choose")
        yield Binding("enter space", self._play, "play")
        if self._is_own:
            yield Binding("x", self._unshelve, "remove")
        else:
            can_skip = not self._progress.why_not_skip(self._number)
            yield Binding("x", self._skip, "skip" * can_skip)
        yield Binding("r", self._watch, "replay" * bool(self._best))
        yield Binding("b", self._race, "race" * self._can_race)
        has_ending = self._progress.standing(NUMBERS[-1]).cleared
        offers_ending = has_ending and self._number == NUMBERS[-1]
        has_room = not (offers_ending or self._is_own)  # in the footer
        yield Binding("g", self._open_gallery, "gallery" * has_room, help="gallery")
        if has_ending:
            yield Binding("e", self._open_finale, "ending" * offers_ending)
        yield Binding("f", partial(self._host.choose_file, self), "file")

    @property
    def _can_race(self) -> bool:
        return self._plan is not None and can_race(self._best, self._plan)

    def _click(self, number: int) -> None:
        if number == self._number:
            self._play()
        self._choose(number)

    def _play(self) -> None:
        if not self._is_own and self._number > self._progress.frontier:
            self.refuse(f"Locked. Clear level {self._progress.frontier} to go on.")
        else:
            self._host.play(self._options, instead_of=self)

    def _skip(self) -> None:
        if why := self._progress.why_not_skip(self._number):
            self.refuse(why)
            return
        self._host.memory.add([progress.skipping(self._number)])
        self._progress = CampaignProgress(self._host.memory)
        self.say(f"Level {self._number} is skipped. Clear it later, and you can skip another.")
        self._choose(self._number + 1)

    def _watch(self) -> None:
        if self._best:
            self._host.watch(self._best)
        else:
            self.refuse("No win of yours is kept for this level.")

    def _race(self) -> None:
        if self._best and self._can_race:
            self._host.rerun(self._best, instead_of=self)
        else:
            self.refuse("There is no win of yours on this map to race against.")

    def _unshelve(self) -> None:
        self._host.unshelve(self._level)
        self._levels.remove(self._level)
        self.say("It is off the shelf. The file is untouched, and F brings it back.")
        self._choose(min(self._number, len(self._levels)))

    def _open_gallery(self) -> None:
        standing = self._progress.standing
        shown = [(plan_of(n).name, plan_of(n).picture, standing(n).cleared) for n in NUMBERS]
        self.stage.push(Gallery(shown, min(self._number, len(shown)) - 1))

    def _open_finale(self) -> None:
        self.stage.push(Finale(self._progress))

    def status(self) -> Line:
        return [
            level_text.star(True),
            (f" {self._progress.stars} of {3 * len(NUMBERS)}", "text bold"),
        ]

    def draw(self, canvas: Canvas) -> None:
        worlds, preview = canvas.columns(None, _CHART[0] + 2)
        for index, part in enumerate(worlds.rows(*[_WORLD_HEIGHT] * len(WORLDS))):
            self._draw_world(part.part(1, 0, _ACROSS * _STOP_WIDTH, _WORLD_HEIGHT - 1), index)
        self._draw_shelf(worlds.part(1, len(WORLDS) * _WORLD_HEIGHT - 1, _ACROSS * _STOP_WIDTH, 1))
        if not self._plan:
            inside = preview.box(shorten(basename(self._level), _CHART[0] - 4))
            inside.block(0, 1, wrap(self._fault, inside.width)[: inside.height - 1], "danger")
        elif self._is_own:
            self._draw_own_preview(preview, self._plan)
        else:
            self._draw_preview(preview, self._plan)

    def _draw_shelf(self, row: Canvas) -> None:
        """One of the player's levels at a time: the chosen one, or else the first."""
        x, own = row.put(1, 0, "Your own", "accent bold") + 2, self._levels[len(NUMBERS) :]
        if not own:
            row.line(x, 0, [("F", "accent bold"), (" adds a level file", "muted")])
            row.on_click(0, 0, row.width, 1, "f")
            return
        place = max(self._number - len(NUMBERS), 1)
        count = f"{place}/{len(own)}"
        name = shorten(basename(own[place - 1]), row.width - x - len(count) - 5)
        if self._is_own:
            row.focus(x - 1, 0)
        row.put(x - 1, 0, *((f"▶{name}◀", "text bold") if self._is_own else (f" {name}", "text")))
        row.on_click(0, 0, row.width, 1, partial(self._click, len(NUMBERS) + place))
        row.right(row.width - 1, 0, count, "muted")
        onward = partial(self._choose, len(NUMBERS) + 1 + place % len(own))
        row.on_click(row.width - 1 - len(count), 0, len(count), 1, onward)

    def _draw_world(self, canvas: Canvas, index: int) -> None:
        world, colour = WORLDS[index], level_looks.WORLD_ROLES[index]
        numbers, canvas = NUMBERS[index * _ACROSS :][:_ACROSS], canvas.filled("panel")
        canvas.put(1, 0, world.name, f"{colour} bold")
        canvas.right(canvas.width - 1, 0, world.idea, "muted")
        for place, number in enumerate(numbers):
            stop = canvas.part(place * _STOP_WIDTH, 1, _STOP_WIDTH, 3)
            for x, leads_to in ((0, number), (_STOP_WIDTH - 1, number + 1)):
                is_open = leads_to <= self._progress.frontier
                stop.put(x, 0, *(("━", colour) if is_open else ("╌", "line")))
            self._draw_stop(stop, number, colour)
            stop.on_click(0, 0, stop.width, stop.height, partial(self._click, number))

    def _draw_stop(self, canvas: Canvas, number: int, colour: str) -> None:
        standing, is_chosen = self._progress.standing(number), number == self._number
        if is_chosen:
            canvas.focus(0, 0)
            canvas.put(0, 0, "▶", "text bold")
            canvas.put(_STOP_WIDTH - 1, 0, "◀", "text bold")
        if number > self._progress.frontier:
            canvas.block(2, 0, _PADLOCK, "text" if is_chosen else "line")
            canvas.centre(2, "boss" if number % _ACROSS == 0 else f"{number:>2}", "muted")
            return
        node = f"«{number:>2}»" if number % _ACROSS == 0 else f" {number:>2} "
        canvas.put(1, 0, node, f"{'text' if is_chosen else colour} bold reverse")
        canvas.line(2, 1, [*map(level_text.star, standing.stars)])
        if standing.cleared:
            canvas.right(5, 2, as_clock(standing.tenths // 10), "muted")
        else:
            canvas.put(1, 2, "skip" if self._progress.is_skipped(number) else "next", "gold")

    def _draw_preview(self, canvas: Canvas, plan: Plan) -> None:
        number = self._number
        inside, standing = (
            canvas.box(level_text.title(number, plan)),
            self._progress.standing(number),
        )
        if number > self._progress.frontier:
            inside.centre(inside.height // 2 - 1, "Uncharted waters", "muted")
            return
        if standing.cleared:
            rows, paints = painting(plan.picture, *_CHART)
        else:
            rows, paints = _chart(plan), level_looks.paints(plan)
        Pixels(paints).draw(canvas.part(1, 1, _CHART[0], _CHART[1] // 2), rows)
        below = inside.part(0, _CHART[1] // 2 + 1, inside.width, 7)
        below.block(0, 0, wrap(level_text.task(plan), below.width))
        for y, line in enumerate(level_text.feats(plan, standing), 2):
            below.line(0, y, line)
        if standing.cleared:
            below.right(below.width, 2, f"Your best {as_time(standing.tenths)}")
        self._draw_record(below)

    def _draw_own_preview(self, canvas: Canvas, plan: Plan) -> None:
        """A player's own level has times, but no stars."""
        inside = canvas.box(shorten(plan.name, _CHART[0] - 4))
        chart = canvas.part(1, 1, _CHART[0], _CHART[1] // 2)
        Pixels(level_looks.paints(plan)).draw(chart, _shrunk(_chart(plan)))
        below = inside.part(0, _CHART[1] // 2 + 1, inside.width, 7)
        below.block(0, 0, wrap(level_text.task(plan), below.width)[:4])
        below.put(0, 4, f"Par {as_clock(plan.par)}", "muted")
        if self._best:
            below.right(below.width, 4, f"Your best {as_time(self._best.record.state.tenths)}")
        self._draw_record(below)

    def _draw_record(self, below: Canvas) -> None:
        if self._record:
            name, time = self._record
            below.line(0, 6, [("Record ", "muted"), (f"{time}  {shorten(name, 20)}", "text")])


def _shrunk(rows: tuple[bytes, ...]) -> tuple[bytes, ...]:
    """A large map, sampled from border to border."""
    across, down = (
        [n * (size - 1) // (room - 1) for n in range(room)]
        for size, room in zip((len(rows[0]), len(rows)), _CHART, strict=True)
    )
    return tuple(bytes(rows[y][x] for x in across) for y in down)


def _chart(plan: Plan) -> tuple[bytes, ...]:
    """The map with a cell for each sign; or the boss, in open sea."""
    if plan.boss:
        rows, art = [bytes([SEA]) * _CHART[0]] * _CHART[1], boss_art.POSES[plan.boss]["0"]
        boss_art.stamp(rows, ((_CHART[0] - len(art[0])) // 2, (_CHART[1] - len(art)) // 2), art)
        return tuple(rows)
    grounds = GROUNDS | dict.fromkeys(CURRENTS, level_looks.CURRENT) | {"o": boss_art.EYE}
    grounds |= dict.fromkeys(level_looks.THINGS, boss_art.TRIM) | dict.fromkeys("=", boss_art.SHADE)
    if plan.sight:
        grounds = {sign: ROCK if GROUNDS[sign] == ROCK else level_looks.DARK for sign in GROUNDS}
    return tuple(bytes(grounds[sign] for sign in row) for row in plan.rows)

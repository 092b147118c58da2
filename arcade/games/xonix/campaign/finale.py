"""The end of the campaign: the bosses take their leave, and the harbour celebrates."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY, Scene
from arcade.kit.chance import Chance
from arcade.kit.text import as_clock
from arcade.widgets.pixels import Pixels, Sprite

from ..field import NEIGHBOURS, SEA, toward
from ..progress import NUMBERS, CampaignProgress
from ..rules.state import Plan
from ..view import boss_art, level_looks, level_text
from ..view.pictures import painting

_WIDTH, _HEIGHT = BODY.columns, 2 * BODY.rows  # cells
_FAREWELLS = {
    "crab": "Old Pincer keeps a rock pool, and children race their boats in Sunny Harbour.",
    "ironclad": "The Ironclad carries the mail, and gulls nest in the guns of the Iron Coast.",
    "serpent": "The Serpent, a good deal shorter, tows the ferry over the Wild Water.",
    "kraken": "The Kraken sleeps, and every beacon in the Deep is burning.",
}
_FAREWELL_SECONDS, _FRAME_SECONDS = 6, 0.1
_ROCKETS, _BURST_FRAMES = 4, 16
_SPARKS = [
    Sprite(level_looks.ROLES[role], "✦", effects="bold") for role in ("a", "b", "c", "beacon")
]


class Finale(Scene):
    title, subtitle = "Xonix", "the end"
    help = "You have finished the campaign. On the map, E shows this again."

    def __init__(self, progress: CampaignProgress) -> None:
        self._progress, self._seconds = progress, 0.0
        self._harbour, paints = painting("fireworks", _WIDTH, _HEIGHT)
        self._pixels = Pixels(paints)

    @property
    def _page(self) -> int:
        return int(self._seconds // _FAREWELL_SECONDS)

    @property
    def _boss(self) -> str:
        """The one who is taking leave; none when all have."""
        return "".join([*_FAREWELLS][self._page :][:1])

    def bindings(self) -> Iterator[Binding]:
        if self._boss:
            yield Binding("enter space", self._turn_page, "next", repeats=False)
        else:
            yield Binding("enter space", self.close, "map", repeats=False)

    def _turn_page(self) -> None:
        self._seconds = (self._page + 1) * _FAREWELL_SECONDS

    def pace(self) -> float | None:
        return _FRAME_SECONDS if self.stage.preferences.animations else None

    def tick(self, seconds: float) -> None:
        self._seconds += seconds

    def prompt(self) -> str:
        if self._boss:
            return ""
        missing = 3 * len(NUMBERS) - self._progress.stars
        return f"Stars still out there: {missing}." if missing else "Every star. Well sailed!"

    def draw(self, canvas: Canvas) -> None:
        frame = int(self._seconds / _FRAME_SECONDS)
        if self._boss:
            self._draw_farewell(canvas, frame)
            return
        grid = self._pixels.draw(canvas, self._harbour)
        for rocket in range(_ROCKETS):
            burst, age = divmod(frame + rocket * _BURST_FRAMES // _ROCKETS, _BURST_FRAMES)
            chance = Chance(burst, rocket)
            centre = chance.between(8, _WIDTH - 9), chance.between(8, 14)
            rays = (toward(centre, way, age // (3 if all(way) else 2)) for way in NEIGHBOURS)
            grid.sprites(dict.fromkeys(rays, chance.choice(_SPARKS)))
        tenths = sum(self._progress.standing(number).tenths for number in NUMBERS)
        inside = canvas.part(14, 16, 52, 4).filled("panel").box("The end", "accent")
        inside.centre(0, "The four seas are safe, and you are home.", "text bold")
        time = as_clock(tenths // 10)
        totals = f" {self._progress.stars} stars, and best times of {time} in all"
        inside.centre_line(1, [level_text.star(True), (totals, "text")])

    def _draw_farewell(self, canvas: Canvas, frame: int) -> None:
        """At twice its size, swimming slowly past."""
        poses = boss_art.POSES[self._boss]
        art = poses.get("asleep") or poses[str(frame // 4 % 2)]
        rows = [bytes([SEA]) * (_WIDTH // 2)] * 16
        share = self._seconds / _FAREWELL_SECONDS % 1
        x = (len(rows[0]) - len(art[0])) // 2 + round(8 * share) - 4
        boss_art.stamp(rows, (x, (len(rows) - len(art)) // 2), art)
        Pixels(level_looks.paints(Plan("", (), boss=self._boss))).draw(canvas, tuple(rows), 2)
        canvas.centre(18, _FAREWELLS[self._boss], "text bold")

"""A replay as an asciicast, version 2: https://docs.asciinema.org/manual/asciicast/v2/."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from arcade.engine.canvas import Canvas, Frame, Size
from arcade.engine.scene import USUAL_SCREEN, Preferences
from arcade.engine.stage import Stage
from arcade.engine.terminal import ansi
from arcade.play.replay.playback import Replay
from arcade.play.replay.scene import ReplayScene
from arcade.play.review import Review

_LAST_PICTURE_SECONDS = 3


class _Film(ReplayScene):
    def shows_footer(self, screen: Canvas) -> bool:
        return False  # A viewer has no keys to press.


def is_cast(path: Path) -> bool:
    """Whether a file begins as `cast_lines` do. A recording from another program does not."""
    with suppress(OSError, ValueError), path.open(encoding="utf-8") as file:
        header, event = (json.loads(file.readline(1000)) for _ in range(2))
        return isinstance(header, dict) and event == [0, "o", ansi.HIDE_CURSOR]
    return False


def cast_lines(replay: Replay, preferences: Preferences) -> Iterator[str]:
    """The lines of the file. It is 80x25, unless the game needs a larger screen."""
    seconds, shown = 0.0, None
    stage = Stage(lambda: seconds)
    stage.preferences = preferences
    stage.push(film := _Film(replay, Review(), lambda record: None))
    size = Size(*map(max, USUAL_SCREEN, film.needs()))

    def event(text: str) -> str:
        return json.dumps([round(seconds, 3), "o", text], ensure_ascii=False)

    header = {"version": 2, "width": size.columns, "height": size.rows, "title": film.title}
    yield json.dumps(header | {"env": {"TERM": "xterm-256color"}})
    yield event(ansi.HIDE_CURSOR)
    while True:
        frame: Frame = stage.render(size, unicode=True, colours=256)
        if text := ansi.changes(shown, shown := frame, preferences.theme):
            yield event(text)
        if (pace := film.pace()) is None:
            break
        seconds += pace
        film.tick(pace)
    seconds += _LAST_PICTURE_SECONDS
    yield event(f"\x1b[{size.rows};{size.columns}H{ansi.RESET}")

"""`make pictures`: the README's recording and stills, taken from the real program."""

import os
import tempfile
import time
from collections import deque

from PIL import Image, ImageDraw, ImageFont

from tests.benchmarks.watch import drain
from tests.drivers.pseudo_terminal import ROOT, Program

WIDE, TALL = 10, 20
FOLDER = ROOT / "docs/pictures"
FONTS = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 17) for face in ("", "-Bold")]
# From and to which eighth of its cell a block is filled; a font leaves gaps between them.
BLOCKS = {"▀": (0, 4)} | {block: (7 - n, 8) for n, block in enumerate("▁▂▃▄▅▆▇█")}
# A command, and the keys to press with time to settle after each.
STILLS = [
    ([], ["left"]),
    (["yahtzee", "--seed", 3], ["r", "1", "5", "r", "e", "r", "tab", "2"]),
    (["klondike", "--seed", 3], ["tab", *"nnnnnnnn"]),
    (["deduce", "--seed", 3], [*"crate", "enter", *"solid", "enter", *"pl"]),
    (["blackjack", "--seed", 3], ["5", "enter", "c"]),
    (["hangman", "--seed", 3, "--picture", "balloons"], [*"eazqxr"]),
]


def picture_of(screen):
    image = Image.new("RGB", (screen.columns * WIDE, screen.lines * TALL))
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * WIDE, row * TALL
            ink, ground = (f"#{c}" for c in (cell.fg, cell.bg)[:: -1 if cell.reverse else 1])
            pen.rectangle((x, y, x + WIDE, y + TALL), ground)
            if cell.data in BLOCKS:
                top, bottom = (y + eighth * TALL // 8 for eighth in BLOCKS[cell.data])
                pen.rectangle((x, top, x + WIDE, bottom - 1), ink)
            elif cell.data != " ":
                pen.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image


def bursts(program, seconds):
    """What the program sends in so many seconds, one frame to a burst."""
    found, deadline = [], time.monotonic() + seconds
    while time.monotonic() < deadline:
        burst = program.receive(0.1)
        while more := program.receive(0.005):
            burst += more
        found.append(burst)
    return [burst for burst in found if burst]


def clip(words, seconds, shown, last_words):
    """The bot's last few seconds before some words appear. Emulating is slow, so it comes after."""
    with Program("xonix", "--demo", *words) as game:
        game.wait_for("The computer is playing")
        frames = deque(maxlen=20 * shown)
        for output in [drain(game, 0.05) for _ in range(20 * seconds)]:
            game.show(output)
            if last_words in game.text:
                return frames
            frames.append(picture_of(game.screen).quantize(128, dither=Image.Dither.NONE))
    raise TimeoutError(last_words)


def record():
    level = clip(["--mode", "arcade", "--seed", 0], 20, 16, "cleared with")
    boss = clip(["--level", 6, "--seed", 2], 55, 14, "Cleared in")
    # It opens on a frame in mid-play, for viewers that show only the first.
    first, *rest = [level[-70], *level, *boss]
    first.save(FOLDER / "xonix.gif", save_all=True, append_images=rest, duration=50, loop=0)


def photograph():
    sheet = Image.new("RGB", (2 * 80 * WIDE + 12, 3 * 25 * TALL + 24), "#444444")
    for index, (words, keys) in enumerate(STILLS):
        with Program(*words) as game:
            game.wait_for("help")
            for key in keys:
                game.press(key)
                game.show(b"".join(bursts(game, 1.5)))
            image = picture_of(game.screen)
        sheet.paste(image, (index % 2 * (image.width + 12), index // 2 * (image.height + 12)))
    sheet.quantize(128, dither=Image.Dither.NONE).save(FOLDER / "games.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["ARCADE_HOME"]:
        record()
        photograph()

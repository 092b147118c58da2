"""A 24-megapixel picture in the real program: from the command to the field on the screen."""

import os
import time
from pathlib import Path

from PIL import Image

from tests.benchmarks.figures import at_most, seconds
from tests.benchmarks.watch import OURS, cost, running

SIZE = 6000, 4000


def grainy():
    """It packs about as a photograph does: a JPEG takes some 10 MB."""
    bands = (Image.effect_noise((SIZE[0] // 3, SIZE[1] // 3), 30) for _ in "RGB")
    return Image.merge("RGB", [band.resize(SIZE, Image.Resampling.BILINEAR) for band in bands])


def opening(path):
    started = time.perf_counter()
    with running(OURS, "xonix", "--new", "--picture", path) as game:
        game.wait_for("steer")
        return time.perf_counter() - started, cost(game, 0.1).peak_mb


def measure():
    photo = grainy()
    jpeg, png = (Path(os.environ["ARCADE_HOME"], name) for name in ("photo.jpg", "photo.png"))
    photo.save(jpeg, quality=92)
    photo.save(png, compress_level=1)
    ready, peak = min(opening(jpeg) for _ in range(3))
    yield at_most("a JPEG: ready in", ready, 1, "s")
    yield at_most("a JPEG: peak memory", peak, 300, "MB")
    # A PNG cannot be decoded at a smaller size, so its time follows from its bytes.
    ready, peak = min(opening(png) for _ in range(3))
    bare = min(seconds(lambda: Image.open(png).load()) for _ in range(3))
    detail = f"{ready:.2f} s for {png.stat().st_size / 1e6:.0f} MB"
    yield at_most("a PNG: ready in", ready / bare, 2, "times its bare decoding", detail)
    yield at_most("a PNG: peak memory", peak, 300, "MB")

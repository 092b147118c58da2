"""Reads a player's own picture, a PNG or a JPEG. Pillow is slow to load, so this is loaded late."""

import os
import warnings
from functools import lru_cache

from PIL import Image, ImageOps

from arcade.kit.errors import BadInput
from arcade.kit.text import clean, shorten

MOST_MEGAPIXELS = 64
_SUFFIXES = (".png", ".jpg", ".jpeg")
_SIDE = 800  # pixels that are kept of the shorter side: a few for each cell of the largest field
_BEHIND = (128, 128, 128, 255)  # where it is transparent; both black and white show on it

Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower.
warnings.filterwarnings("ignore", module="PIL")  # Those about odd EXIF would land on the screen.


def files_in(path: str) -> list[str]:
    """A folder's pictures in the order of their names; or else just this file. Raises BadInput."""
    if not os.path.isdir(path):
        return [path]
    try:
        names = sorted(os.listdir(path), key=str.casefold)
    except OSError as error:
        raise _unreadable(path, error) from None
    found = [name for name in names if name.lower().endswith(_SUFFIXES) and name[0] != "."]
    if not found:
        raise BadInput(f"the folder {_name(path)} has no picture. Put a PNG or a JPEG in it.")
    return [os.path.join(path, name) for name in found]


def read(path: str) -> Image.Image:
    """Upright, opaque and small. Raises BadInput."""
    if not os.path.isfile(path):
        raise BadInput(f"there is no file {_name(path)}. Give a PNG or a JPEG.")
    try:
        return _decoded(path, os.path.getmtime(path))
    except PermissionError as error:
        raise _unreadable(path, error) from None
    except BadInput:
        raise
    except Exception:  # Pillow's decoders raise all kinds.
        raise BadInput(
            f"{_name(path)} is no picture, or is damaged. Give a PNG or a JPEG."
        ) from None


@lru_cache(maxsize=3)
def _decoded(path: str, _written_at: float) -> Image.Image:
    with Image.open(path, formats=("PNG", "JPEG")) as file:
        if file.width * file.height > MOST_MEGAPIXELS * 10**6:
            raise BadInput(f"{_name(path)} has over {MOST_MEGAPIXELS} megapixels. Scale it down.")
        file.draft("RGB", (_SIDE // 2, _SIDE // 2))  # A JPEG can be decoded at an eighth.
        # No field shows more than this of a long strip. Sampling makes no copy at full size.
        step, longest = max(min(file.size) / _SIDE, 1), 8 * min(file.size)
        across, down = (min(side, longest) for side in file.size)
        left, top = (file.width - across) / 2, (file.height - down) / 2
        size, box = (
            (round(across / step), round(down / step)),
            (left, top, left + across, top + down),
        )
        image = ImageOps.exif_transpose(file.resize(size, Image.Resampling.NEAREST, box))
    if image.mode.startswith("I"):  # grey, in 16 bits
        image = image.point(lambda grey: grey / 256)
    ground = Image.new("RGBA", image.size, _BEHIND)
    return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")


def _name(path: str) -> str:
    return shorten(clean(os.path.basename(path)), 40)


def _unreadable(path: str, error: OSError) -> BadInput:
    return BadInput(f"{_name(path)} cannot be read: {error.strerror}. Check its permissions.")

"""A checksum of JSON data. It stands apart from the codec, which the menu need not load."""

import json
import zlib
from typing import Any


def fingerprint(data: Any, earlier: int = 0) -> int:
    """32 bits that stand for some JSON data, after any `earlier` data. They are stored."""
    return zlib.crc32(json.dumps(data, sort_keys=True).encode(), earlier)

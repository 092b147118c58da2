"""Where the shipped data is: inside the package when installed, beside it in a checkout."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

_PACKAGE = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
_INSTALLED = os.path.join(_PACKAGE, "assets")
ASSETS = (
    _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(os.path.dirname(_PACKAGE), "assets")
)


def asset(name: str) -> "Path":
    from pathlib import Path  # The menu starts sooner without it.

    return Path(ASSETS, name)

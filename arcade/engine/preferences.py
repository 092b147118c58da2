"""What a player can set about every screen."""

import os
from typing import NamedTuple


class Preferences(NamedTuple):
    theme: str = "dark"
    ascii: bool = False
    animations: bool = True
    four_colours: bool = False
    bell: bool = False
    mouse: bool = True
    direction_keys: str = ""  # four characters: up, left, down, right


def default_preferences() -> Preferences:
    """The usual fonts of the Linux console have neither half blocks nor suits."""
    return Preferences(ascii=os.environ.get("TERM") == "linux")

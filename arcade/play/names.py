"""What a player may be called."""

import unicodedata

from arcade.kit.errors import BadInput
from arcade.kit.text import clean, shorten, width

NAME_CELLS = 14


def checked_name(text: str) -> str:
    """The name as it is stored. Raises BadInput."""
    name = unicodedata.normalize("NFC", clean(text)).strip()
    if not width(name):
        raise BadInput("A name cannot be empty. Give at least one letter.")
    if width(name) > NAME_CELLS:
        raise BadInput(f'"{shorten(name, 20)}" is too long. A name has up to {NAME_CELLS} letters.')
    return name

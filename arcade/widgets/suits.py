"""The four suits as pictures, for the middle of a card."""

from arcade.kit.cards import SUITS

# By their height. Each has the suits side by side, in the order of SUITS.
_BLOCKS = {
    3: (
        "  ███  |  ▄  |▄▄ ▄▄| ▄█▄ ",
        "██▄█▄██|▄███▄|█████|█████",
        "  ▄█▄  | ▀█▀ | ▀█▀ | ▄█▄ ",
    ),
    5: (
        "  ▄███▄  |    ▄    | ▄▄   ▄▄ |   ▄█▄   ",
        "  ▀███▀  |  ▄███▄  |████▄████| ▄█████▄ ",
        "▄██▄█▄██▄|▄███████▄|▀███████▀|█████████",
        "▀██▀█▀██▀| ▀█████▀ |  ▀███▀  |▀██▀█▀██▀",
        "   ▄█▄   |   ▀█▀   |    ▀    |   ▄█▄   ",
    ),
}
_PLAIN = {
    3: (
        r"  _  |  ^  | _ _ |  ^  ",
        r" (_) | < > |( v )| / \ ",
        r"(_Y_)|  v  | \_/ |<_,_>",
    ),
    5: (
        r"    _    |    ^    |  _   _  |    ^    ",
        r"   ( )   |   / \   | / \ / \ |   / \   ",
        r" _  V  _ |  <   >  | \  V  / |  /   \  ",
        r"(_)-+-(_)|   \ /   |  \   /  | (__,__) ",
        r"   _I_   |    v    |   \_/   |   /_\   ",
    ),
}


def suit_picture(suit: str, room: int, unicode: bool) -> list[str]:
    """The tallest picture of at most `room` rows; no rows if none fits."""
    pictures = _BLOCKS if unicode else _PLAIN
    rows = pictures.get(max((height for height in pictures if height <= room), default=0), ())
    return [row.split("|")[SUITS.index(suit)] for row in rows]

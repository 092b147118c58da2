"""Other keyboard layouts, so that a command is on the same key in all of them.

A terminal sends the character and not the key, so only characters that tell their key are here.
"""

# Keys of a US keyboard, and what they give in another layout.
_LAYOUTS = {
    "French": ("1234567890", "&é\"'(-è_çà"),
    "Belgian": ("68", "§!"),
    "Russian": ("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить"),
    "Ukrainian": ("s", "і"),
    "Greek": ("wertyuiopasdfghjklzxcvbnm", "ςερτυθιοπασδφγηξκλζχψωβνμ"),
}
_SAME_PLACE = {
    theirs: ours for layout in _LAYOUTS.values() for ours, theirs in zip(*layout, strict=True)
}


def us_key(name: str) -> str:
    """The key in the same place on a US keyboard; the key itself if that is not known."""
    return _SAME_PLACE.get(name, name)

"""The player's name and preferences, applied and stored as they are chosen."""

from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.scene import SOUNDS
from arcade.engine.speaker import NO_PLAYER, Speaker
from arcade.engine.themes import THEMES
from arcade.kit.errors import BadInput
from arcade.kit.text import clean, head, tail, width
from arcade.play.options import Option, Options, choice
from arcade.play.players import NAME_CELLS, checked_name
from arcade.shell.ending import check_is_free
from arcade.shell.screens.options import Form
from arcade.shell.session import Session
from arcade.store.players import NO_NAME
from arcade.widgets.cards import draw_hand, draw_table
from arcade.widgets.dice import draw_die


def _four_keys(text: str) -> str:
    keys = text.lower().replace(" ", "")
    if not len(keys) == len(set(keys)) == 4 or "?" in keys:
        raise BadInput("Give four different keys, for up, left, down and right: zqsd.")
    return keys


def _on_or_off(help: str, default: str, label: str = "") -> Option[bool]:
    return Option(help, default, lambda text: text == "on", ("off", "on"), label=label)


class _Settings(Options):
    """But for the name, these are the fields of Preferences."""

    name = Option(
        "The name that your scores are stored under.",
        NO_NAME,
        str,
        parse=lambda text: checked_name(head(text, NAME_CELLS)),
    )
    theme = choice("Dark, light, high contrast, colour-blind safe, or green phosphor.", *THEMES)
    ascii = _on_or_off("Plain characters only, for fonts that lack the others.", "off", "ASCII")
    animations = _on_or_off("Tumbling dice, sliding cards, sweeps of colour.", "on")
    sound = choice("The bell rings for a mishap or an ending. Effects go with play too.", *SOUNDS)
    mouse = _on_or_off("Turn it off to select and copy text in the terminal.", "on")
    direction_keys = Option(
        "Four more keys for up, left, down and right, beside the arrows, WASD and hjkl.",
        "",
        str,
        ("", "zqsd", ",aoe", "wars", "ijkl", "8426"),
        _four_keys,
    )
    four_colours = _on_or_off("Orange diamonds and blue clubs.", "off", "Four-colour deck")


class SettingsScreen(Form):
    title = "Settings"
    help = """
A setting applies at once, and is kept for the player who chose it.

Direction keys are given in the order up, left, down, right. The arrows offer sets for AZERTY,
Dvorak, Colemak and the number pad; Enter lets you type your own. A screen that needs one of those
keys for something else leaves the whole set out.

Saved games are deleted on the Saved games screen, and a game's scores on the Scores screen.
"""

    def __init__(self, session: Session) -> None:
        values = {
            name.replace("_", "-"): value if isinstance(value, str) else "on" if value else "off"
            for name, value in session.stage.preferences._asdict().items()
        }
        super().__init__(_Settings({"name": session.name, **values}))
        self._store, self._has_player = session.store, Speaker().has_player

    def set(self, option: Option[Any], text: str) -> None:
        if option is _Settings.name:
            check_is_free(self._store.players, text, self._store.players.current.id)
        super().set(option, text)

    def changed(self, option: Option[Any]) -> None:
        name = option.name.replace("-", "_")
        value = getattr(self.values, name)
        if option is _Settings.name:
            self._store.players.rename(self._store.players.current, value)
        else:
            self._store.settings.put(name, value)
            self.stage.preferences = self.stage.preferences._replace(**{name: value})
        if option is _Settings.sound:
            self.stage.sound("end")

    def prompt(self) -> str:
        is_silent = self.stage.preferences.sound == "effects" and not self._has_player
        return NO_PLAYER if is_silent else super().prompt()

    def draw(self, canvas: Canvas) -> None:
        self.draw_form(canvas.part(1, 1, 46, 16), "Settings")
        path, room = clean(self._store.database.path), canvas.width - 14
        shown = path if width(path) <= room else f"…{tail(path, room - 1)}"
        canvas.line(2, 18, [("Your data  ", "muted"), (shown, "text")])
        canvas.put(13, 19, "Copy it with arcade backup FILE and arcade restore FILE.", "muted")
        table = draw_table(canvas.part(48, 1, 31, 16))
        draw_hand(table, 2, 1, ["as", "qh", "jc", "td", None], 24)
        draw_die(table, 2, 8, 5)
        for y, (text, role) in enumerate(
            [("★ Best", "gold"), ("✓ Right", "good"), ("✗ Wrong", "danger")], 9
        ):
            table.put(15, y, text, role)


SCENE = SettingsScreen

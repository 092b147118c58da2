"""The player's name and preferences, applied and stored as they are chosen."""

from arcade.engine.canvas import Canvas
from arcade.engine.themes import THEMES
from arcade.engine.widgets.cards import draw_hand, draw_table
from arcade.engine.widgets.dice import draw_die
from arcade.kit.errors import BadInput
from arcade.kit.text import head
from arcade.play.options import Option
from arcade.shell.form import Form
from arcade.shell.session import DEFAULT_NAME, NAME_CELLS, Session


def _four_keys(text: str) -> str:
    keys = text.lower().replace(" ", "")
    if not len(keys) == len(set(keys)) == 4 or "?" in keys:
        raise BadInput("Give four different keys, for up, left, down and right: zqsd.")
    return keys


_SWITCH = {"off": False, "on": True}
_SETTINGS = (
    Option(
        "name",
        "The name that your scores are stored under.",
        DEFAULT_NAME,
        parse=lambda text: head(text, NAME_CELLS),
    ),
    Option(
        "theme",
        "Dark, light, high contrast, colour-blind safe, or green phosphor.",
        THEMES[0],
        THEMES,
    ),
    Option(
        "ascii",
        "Plain characters only, for fonts that lack the others.",
        "off",
        [*_SWITCH],
        label="ASCII",
    ),
    Option("animations", "Tumbling dice, sliding cards, sweeps of colour.", "on", [*_SWITCH]),
    Option("bell", "Ring when a key is refused, a life is lost or a game ends.", "off", [*_SWITCH]),
    Option("mouse", "Turn it off to select and copy text in the terminal.", "on", [*_SWITCH]),
    Option(
        "direction-keys",
        "Four more keys for up, left, down and right, beside the arrows, WASD and hjkl.",
        "",
        ("", "zqsd", ",aoe", "wars", "ijkl", "8426"),
        _four_keys,
    ),
)


class SettingsScreen(Form):
    title = "Settings"
    help = """
A setting applies at once, and is kept.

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
        super().__init__(_SETTINGS, {"name": session.name, **values})
        self._settings = session.store.settings

    def changed(self, option: Option) -> None:
        name, text = option.name.replace("-", "_"), self.values[option.name]
        value = _SWITCH[text] if option.choices == [*_SWITCH] else text
        self._settings.put(name, value)
        if name != "name":
            self.stage.preferences = self.stage.preferences._replace(**{name: value})  # type: ignore[arg-type]

    def draw(self, canvas: Canvas) -> None:
        self.draw_form(canvas.part(1, 2, 46, 16), "Settings")
        table = draw_table(canvas.part(48, 2, 31, 16))
        draw_hand(table, 2, 1, ["as", "qh", None], 24)
        draw_die(table, 2, 8, 5)
        for y, (text, role) in enumerate(
            [("★ Best", "gold"), ("✓ Right", "good"), ("✗ Wrong", "danger")], 9
        ):
            table.put(15, y, text, role)


SCENE = SettingsScreen

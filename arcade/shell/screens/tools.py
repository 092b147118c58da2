"""The toolbox."""

from collections.abc import Iterator
from functools import partial

from arcade.catalog import TOOLS, Entry
from arcade.shell.screens.showcase import Row, Showcase


class ToolsScreen(Showcase):
    title = "Toolbox"
    help = """
Small tools whose result changes as you type. They keep no scores.

Each is also a shell command: arcade roll, isprime, rot13, caesar and palindrome.
"""

    def list_rows(self) -> Iterator[Row]:
        for tool in TOOLS:
            yield Row(
                tool.title, tool.group, tool.pitch, tool.about().poster, partial(self._use, tool)
            )

    def _use(self, tool: Entry) -> None:
        self.stage.push(tool.module("scene").SCENE())


SCENE = ToolsScreen

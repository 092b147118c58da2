"""Finds a file: among the recent ones, through the folders, or by its typed path."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.engine.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.kit.text import clean, shorten, tail, width
from arcade.play.file_options import FileOptions
from arcade.play.options import absolute_path
from arcade.shell.files.preview import Preview
from arcade.shell.files.recent import RecentFiles
from arcade.shell.session import Session

_RECENT_SHOWN = 6
_NOTE_CELLS = 30
_USUAL_ENDINGS = (
    *(".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".html"),
    *(".xlsx", ".xlsm", ".apkg", ".colpkg"),
)
_HELP = """
Type part of a name to narrow the list, or type or paste a path. Tab completes it, and ~ is your
home folder. With nothing typed, Left goes up a folder. A dot shows the hidden files.
"""
_TABLES_HELP = """
Choose a file and press Enter to see how it is read. Your recent files come first.

It can be text with a row on each line, CSV, Markdown, JSON, an Excel workbook (.xlsx), an Anki
package (.apkg), or what Anki and Quizlet export as text.
"""


class _Item(NamedTuple):
    """A row of the list."""

    name: str
    path: str
    is_folder: bool = False
    is_recent: bool = False
    is_usual: bool = True  # whether it is likely to lead to something that can be read


_NO_FILE = _Item("No file", "", is_recent=True)


class _PathField(TextField):
    def takes(self, key: str) -> bool:
        """While it is empty, the keys that move its cursor belong to the list."""
        return super().takes(key) and (bool(self.text) or len(key) == 1)


class Browser(Scene):
    subtitle = "choose a file"
    field: TextField
    endings: tuple[str, ...] = ("",)  # of the files that are listed first

    def __init__(
        self, title: str, help: str, choose: Callable[[str], None], shortcuts: Sequence[_Item] = ()
    ) -> None:
        """`choose` is given a path, and may refuse it with BadInput."""
        self.title, self.help = title, help + _HELP
        self._choose, self._shortcuts = choose, [*shortcuts]
        self._list = cache(partial(_list_folder, self.endings))
        self._picker = Picker(0, self._open)
        self._first_folder = _working_folder()
        self._go(self._first_folder)

    def _go(self, folder: str, choose: str | None = None) -> None:
        self._folder, self.field = folder, _PathField(1000)
        self.edited()
        self._picker.go(next((at for at, i in enumerate(self._items) if i.path == choose), 0))

    def edited(self) -> None:
        self._shown, self._start = _split_typed(self._folder, self.field.text)
        self._problem, items = "", []
        try:
            items = _matching(self._list(self._shown), self._start)
        except OSError as error:
            self._problem = f"This folder cannot be opened: {(error.strerror or '').lower()}."
        if self._start in ("", "..") and (parent := os.path.dirname(self._shown)) != self._shown:
            items.append(_Item("..", parent, is_folder=True))
        if self._shown == self._folder == self._first_folder:
            recent = _matching(self._shortcuts, self._start)
            items = recent + [item for item in items if item.path not in [r.path for r in recent]]
        self._items = items
        self._picker.count, self._picker.index = len(items), 0

    def keymap(self) -> Iterator[Binding]:
        yield from self._picker.bindings("open")
        if not self._items:
            yield Binding("enter", partial(self.refuse, "There is no such file here."))
        yield Binding("tab right", self._complete, "complete")
        if not self.field.text:
            yield Binding("left backspace", self._go_up, "folder up")
        yield from super().keymap()

    def _go_up(self) -> None:
        self._go(os.path.dirname(self._shown), choose=self._shown)

    def _complete(self) -> None:
        """As far as the names agree; from there, the chosen one's."""
        if not self._items or (item := self._items[self._picker.index]) is _NO_FILE:
            self.refuse("There is nothing to complete.")
            return
        names = [
            i.name for i in self._items if i.name.casefold().startswith(self._start.casefold())
        ]
        common = _common_start(names)
        is_shared = len(names) > 1 and len(common) > len(self._start) and not self._picker.index
        if item.is_folder and not is_shared:
            self._go(item.path)
        else:
            self._folder = self._shown
            self.field = _PathField(1000, common if is_shared else item.name)
            self.edited()

    def _open(self, index: int) -> None:
        item = self._items[index]
        if item.is_folder:
            self._go(item.path)
            return
        try:
            self._choose(absolute_path(item.path))
        except BadInput as problem:
            self.stage.notify(str(problem))  # A fault in a file may take more than a line.

    def room(self, terminal: Size) -> Size:
        return Size(USUAL_SCREEN.columns, 45)

    def draw(self, canvas: Canvas) -> None:
        line, box = canvas.middle(canvas.width - 4, canvas.height).rows(2, None)
        x = line.put(2, 0, "Name or path  ", "muted")
        self.field.draw(line, x, 0, line.width - x - 2)
        inside = box.box(_short_path(self._shown, box.width - 6))
        for index, row in self._picker.rows(inside):
            self._draw_item(row, self._items[index], index == self._picker.index)
        if self._problem or not self._items:
            inside.centre(2, shorten(self._problem or "No name here has that in it.", 70), "muted")

    def _draw_item(self, row: Canvas, item: _Item, chosen: bool) -> None:
        name = shorten(item.name, row.width - _NOTE_CELLS - 3) + os.sep * item.is_folder
        style = "accent" if item.is_folder else "text" if item.is_usual else "muted"
        row.put(0, 0, name, "text bold" if chosen else style)
        if item is _NO_FILE:
            note = "play what is built in"
        elif item.is_recent:
            note = f"recent, in {_short_path(os.path.dirname(item.path), _NOTE_CELLS - 11)}"
        else:
            note = "" if item.is_folder else _size_of(item.path)
        row.right(row.width, 0, note, "text" if chosen else "gold" if item.is_recent else "muted")


class TableBrowser(Browser):
    """For a game that reads rows: the recent files come first, and a preview follows."""

    endings = _USUAL_ENDINGS

    def __init__(
        self,
        session: Session,
        entry: Entry,
        play: Callable[[FileOptions], None] | None,
        *,
        previewing: bool = False,
    ) -> None:
        """`play` starts a game once the file is chosen; `previewing` opens the last one."""
        options = session.options(entry)
        assert isinstance(options, FileOptions)
        self._session, self._entry, self._options = session, entry, options
        self._recent = RecentFiles(session.store.settings)
        self._play, self._previewing = play, previewing
        paths = [*filter(os.path.isfile, dict.fromkeys([options.path, *self._recent.all()]))]
        shortcuts = [
            *(_Item(os.path.basename(p), p, is_recent=True) for p in paths[:_RECENT_SHOWN]),
            *[_NO_FILE] * bool(options.path),
        ]
        super().__init__(entry.title, _TABLES_HELP, self._look_at, shortcuts)

    def opened(self) -> None:
        if self._previewing:
            self._preview(self._options)

    def _look_at(self, path: str) -> None:
        options = self._recent.options_for(path, self._options)
        if options.path:
            self._preview(options)
        else:
            self._chosen(options)

    def _preview(self, options: FileOptions) -> None:
        self.stage.push(
            Preview(self.title, options, "play" if self._play else "use it", self._chosen)
        )

    def _chosen(self, options: FileOptions) -> None:
        if options.path:
            self._recent.keep(options)
        texts = {options.file_option: options.path, **options.file_choices}
        self._session.remember(self._entry, texts)
        self._session.options_changed.add(self._entry.name)
        self.close()
        if self._play and options.path:
            self._play(options)


def _working_folder() -> str:
    try:
        return os.getcwd()
    except OSError:  # It has been deleted.
        return os.path.expanduser("~")


def _list_folder(endings: tuple[str, ...], folder: str) -> list[_Item]:
    """Its likely files, then its folders, then its other files. Raises OSError."""
    items = []
    for name in os.listdir(folder):
        is_folder = os.path.isdir(path := os.path.join(folder, name))
        is_usual = is_folder or name.lower().endswith(endings)
        items.append(_Item(name, path, is_folder, is_usual=is_usual))
    return sorted(items, key=lambda item: (not item.is_usual, item.is_folder, item.name.casefold()))


def _matching(items: list[_Item], typed: str) -> list[_Item]:
    """Those whose names start with the text, then those that hold it. A dot finds hidden ones."""
    part = typed.casefold()
    shown = (item for item in items if part.startswith(".") or not item.name.startswith("."))
    found = [item for item in shown if part in item.name.casefold()]
    return sorted(
        found, key=lambda item: (item.name != typed, not item.name.casefold().startswith(part))
    )


def _split_typed(folder: str, typed: str) -> tuple[str, str]:
    """The folder that a typed path leads to from this one, and the start of a name in it."""
    if typed[:1] in ("'", '"'):  # A terminal quotes the path of a file that is dropped on it.
        typed = typed.strip().strip(typed[0])
    elif os.sep == "/":
        typed = typed.replace("\\ ", " ")
    place, name = os.path.split(os.path.join(folder, os.path.expanduser(typed)))
    return os.path.normpath(place), name.rstrip()


def _common_start(names: list[str]) -> str:
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in agreed)


def _short_path(path: str, cells: int) -> str:
    """With ~ for the player's home, and without its start if it is still too long."""
    home = os.path.expanduser("~")
    if (path + os.sep).startswith(home + os.sep):
        path = f"~{path[len(home) :]}"
    return path if width(clean(path)) <= cells else "…" + tail(clean(path), cells - 1)


def _size_of(path: str) -> str:
    try:
        size = os.path.getsize(path)
    except OSError:
        return ""
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} kB"

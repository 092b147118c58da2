"""The first rows of a file as they are read, with the choices that change that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.lists import Picker
from arcade.engine.controls.progress import draw_progress
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.families.words.options import WordOptions
from arcade.kit.text import shorten, width, wrap
from arcade.play.file_options import FileOptions
from arcade.shell.files.trial import Trial, try_reading
from arcade.tables.cards import cell_text
from arcade.tables.guess.columns import likeliest_pair
from arcade.tables.layout import AUTO, CODE_PAGES, SEPARATOR_NAMES, file_name, parse_separator
from arcade.tables.table import SAMPLE, Table

T = TypeVar("T")

_SIDES = ("Question", "Answer")
_CHOICES_WIDTH, _CHOICES_HEIGHT, _VALUE_X = 38, 6, 12
_GAP, _NARROWEST = 2, 10  # of the grid's columns


class _Choice(NamedTuple):
    """A row under the grid, which left and right change."""

    label: str
    option: str
    value: str
    step: Callable[[int], None]


class Preview(Scene):
    help = """
These are the first rows of your file, as the game reads them. If they look right, press Enter.

Up and down choose what to change, and left and right change it. The columns in use are marked
above the rows. For a separator that is not offered, type the sign itself on that row.

Each file remembers its own choices. The file itself is never changed.
"""

    def __init__(
        self, title: str, options: FileOptions, verb: str, accept: Callable[[FileOptions], None]
    ) -> None:
        """`verb` says what `accept` does with the options, as they are when Enter is pressed."""
        self.title, self.subtitle = title, file_name(options.path)
        self._verb, self._accept = verb, accept
        self._options, self._trial = options, Trial(options)
        # As asked for; the options may hold a guess instead.
        self._separator, self._encoding = options.separator, options.encoding
        self._choices: list[_Choice] = []
        self._picker = Picker(0, partial(self._step, 1))

    def opened(self) -> None:
        self._change({})

    @property
    def _is_reading(self) -> bool:
        return self.stage.work.job_of(self) is not None

    def _change(self, texts: dict[str, str]) -> None:
        self._options = self._options.changed(texts)
        self.stage.run(partial(try_reading, self._options, self._trial), self._show)
        self.stage.work.wait()  # A quick reading shows no bar.

    def _show(self, result: Callable[[], Trial]) -> None:
        label = self._choices[self._picker.index].label if self._choices else ""
        self._trial = trial = result()
        self._options = trial.options
        self._choices = [*self._list_choices()]
        self._picker.resize(len(self._choices))
        # The cursor keeps to its row, or starts on the one that is in doubt.
        fits = [c.label == label if label else c.option == trial.doubted for c in self._choices]
        if any(fits):
            self._picker.go(fits.index(True))

    def _list_choices(self) -> Iterator[_Choice]:
        trial, table, options = self._trial, self._trial.table, self._options
        names = [_column_name(table, column) for column in trial.columns]
        if table.rows and isinstance(options, WordOptions):
            yield _Choice("Words", "column", "".join(names) or "every column", self._step_words)
        elif table.rows:
            for side, label in enumerate(_SIDES):
                name = names[side] if names else "none"
                yield _Choice(label, "columns", name, partial(self._step_side, side))
        if len(table.sheets) > 1 or options.sheet != AUTO:
            yield _Choice("Sheet", "sheet", table.sheet or options.sheet, self._step_sheet)
        if table.separator or options.separator != AUTO or (table.rows and not table.is_packed):
            found = f"auto: {table.separator}" if table.separator else AUTO
            shown = found if options.separator == AUTO else options.separator
            yield _Choice("Separator", "separator", shown, self._step_separator)
        if (
            table.separator
            or table.sheets
            or options.header != AUTO
            or (table.rows and not table.names)
        ):
            yield _Choice("Header", "header", "yes" if table.names else "no", self._step_header)
        if trial.doubted == "encoding" or options.encoding != AUTO or "UTF" not in table.encoding:
            name = table.encoding if options.encoding == AUTO else options.encoding
            shown = f"{CODE_PAGES[name]} ({name})" if name in CODE_PAGES else name
            yield _Choice("Encoding", "encoding", shown, self._step_encoding)

    def _step(self, by: int, index: int) -> None:
        self._choices[index].step(by)

    def _step_side(self, side: int, by: int) -> None:
        """Move a side to the next column. If the other side is there, they change places."""
        usual = likeliest_pair(self._trial.table)
        old = self._trial.columns or usual
        new = [*old]
        new[side] = (old[side] + by) % min(self._trial.width, SAMPLE)
        if new[0] == new[1]:
            new[1 - side] = old[side]
        self._trial.columns = (*new,)
        self._change({"columns": AUTO if (*new,) == usual else f"{new[0] + 1},{new[1] + 1}"})

    def _step_words(self, by: int) -> None:
        places = [*((column,) for column in range(min(self._trial.width, SAMPLE))), ()]
        self._trial.columns = place = _after(places, self._trial.columns, by)
        self._change({"column": str(place[0] + 1) if place else "all"})

    def _step_sheet(self, by: int) -> None:
        table = self._trial.table
        table.sheet = _after(table.sheets or [AUTO], table.sheet, by)
        self._change_layout(sheet=table.sheet, header=AUTO)

    def _step_separator(self, by: int) -> None:
        self._separator = _after([AUTO, *SEPARATOR_NAMES], self._separator, by)
        self._change_layout(separator=self._separator)

    def typed(self, character: str) -> None:
        is_sign = character.isprintable() and not character.isalnum() and character != '"'
        if is_sign and self._choices and self._choices[self._picker.index].option == "separator":
            self._change_layout(separator=parse_separator(character))

    def _step_header(self, _by: int) -> None:
        self._change({"header": "no" if self._trial.table.names else "yes"})

    def _step_encoding(self, by: int) -> None:
        guess = self._options.encoding if self._encoding == AUTO else ""
        pages = [page for page in CODE_PAGES if page != guess]
        self._encoding = _after([AUTO, *pages], self._encoding, by)
        self._change({"encoding": self._encoding})

    def _change_layout(self, **texts: str) -> None:
        """The columns will be other ones, so the choice among them lapses."""
        self._change({**texts, self._options.columns_option: AUTO})

    def bindings(self) -> Iterator[Binding]:
        if self._choices:
            yield from self._picker.moves()
            yield Binding("left", partial(self._step, -1, self._picker.index), "change")
            yield Binding("right space", partial(self._step, 1, self._picker.index), "change")
        if self._trial.counts and not self._is_reading:
            yield Binding("enter", partial(self._accept, self._options), self._verb)
        else:
            why = (
                "The file is still being read."
                if self._is_reading
                else "It cannot be played like this."
            )
            yield Binding("enter", partial(self.refuse, why))

    def room(self, terminal: Size) -> Size:
        return Size(132, 45)

    def draw(self, canvas: Canvas) -> None:
        page, trial = canvas.middle(canvas.width - 2, canvas.height), self._trial
        if not self._choices:
            self._draw_findings(page.middle(60, 5))
            return
        grid, lower = page.rows(None, _CHOICES_HEIGHT)
        marks = ("Words",) if isinstance(self._options, WordOptions) else _SIDES
        marked = dict(zip(trial.columns, marks, strict=False))
        if not trial.columns and isinstance(self._options, WordOptions):
            marked = dict.fromkeys(range(min(trial.width, SAMPLE)), "Words")
        _draw_grid(grid.box(), trial.table, marked)
        choices, findings = lower.columns(_CHOICES_WIDTH, None, gap=2)
        for index, row in self._picker.rows(choices):
            self._draw_choice(row, self._choices[index], index == self._picker.index)
        self._draw_findings(findings)

    def _draw_choice(self, row: Canvas, choice: _Choice, chosen: bool) -> None:
        row.put(0, 0, choice.label, "text bold" if chosen else "text")
        value = shorten(choice.value, row.width - _VALUE_X - 2)
        end = row.put(_VALUE_X, 0, value, "text bold" if chosen else "muted")
        for x, arrow, key in ((_VALUE_X - 2, "◂", "left"), (end + 1, "▸", "right")) * chosen:
            row.put(x, 0, arrow)
            row.on_click(x - 1, 0, 3, 1, key)

    def _draw_findings(self, canvas: Canvas) -> None:
        if self._is_reading:
            draw_progress(canvas.middle(canvas.width, 3), self)
            return
        trial = self._trial
        texts = [
            *((text, "gold" if trial.counts else "danger") for text in trial.warnings),
            *[(f"{trial.counts}.", "good bold")] * bool(trial.counts),
            *((text, "muted") for text in trial.findings),
        ]
        y = 0
        for text, style in texts:
            lines = wrap(text, canvas.width)
            if y and y + len(lines) > canvas.height:
                break
            canvas.block(0, y, lines[: canvas.height], style)
            y += len(lines)


def _column_name(table: Table, column: int) -> str:
    return cell_text(table, table.name(column)[:200]) or f"column {column + 1}"


def _draw_grid(canvas: Canvas, table: Table, marked: Mapping[int, str]) -> None:
    """`marked` has the word to put over each column that is in use."""
    rows = table.rows[: canvas.height - 3]
    count = min(
        max(len(table.names), *(len(row.cells) for row in rows), *(at + 1 for at in marked), 0),
        SAMPLE,
    )
    most = (canvas.width + _GAP) // (_NARROWEST + _GAP)
    # Of more columns than fit, those in use and their nearest neighbours.
    by_distance = sorted(range(count), key=lambda at: min((abs(at - m) for m in marked), default=0))
    texts = {
        at: [
            marked.get(at, "").upper(),
            _column_name(table, at),
            *(cell_text(table, row.cell(at)[:1000]).replace("\n", " / ") for row in rows),
        ]
        for at in sorted(by_distance[:most])
    }
    needs = {at: max(map(width, cells)) for at, cells in texts.items()}
    widths = _share(canvas.width - _GAP * (len(needs) - 1), needs, marked)
    columns = canvas.columns(*(widths[at] for at in texts), gap=_GAP)
    for column, (at, cells) in zip(columns, texts.items(), strict=True):
        mark, name, *body = (shorten(cell, column.width) for cell in cells)
        column.put(0, 0, mark, "accent bold")
        column.put(0, 1, name, "text bold" if at in marked else "muted")
        rule, style = ("═", "accent") if mark else ("─", "line")
        column.put(0, 2, rule * column.width, style)
        column.block(0, 3, body, "text" if at in marked else "muted")


def _share(room: int, needs: Mapping[int, int], first: Mapping[int, str]) -> dict[int, int]:
    """A width for each column: what it needs, or its part of the room; four parts if first."""
    parts = {at: 4 if at in first else 1 for at in needs}
    widths = {}
    for at in sorted(needs, key=lambda at: needs[at] / parts[at]):
        widths[at] = min(needs[at], room * parts[at] // sum(parts.values()))
        room -= widths[at]
        del parts[at]
    return widths


def _after(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]

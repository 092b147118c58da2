"""The first rows of a file as they are read, with the choices that change that."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.work import WorkingScene
from arcade.families.words.options import WordOptions
from arcade.kit.text import shorten, wrap
from arcade.play.file_options import FileOptions
from arcade.tables.columns import likeliest_pair
from arcade.tables.layout import AUTO, SEPARATOR_NAMES, file_name, parse_separator
from arcade.tables.table import SAMPLE

from .code_pages import CodePageChoice
from .grid import column_name, draw_grid
from .trial import Trial, try_reading

T = TypeVar("T")

_SIDES = ("Question", "Answer")
_CHOICES_WIDTH, _CHOICES_HEIGHT, _VALUE_X = 38, 6, 12


class _Choice(NamedTuple):
    label: str
    option: str
    value: str
    step: Callable[[int], None]


class Preview(WorkingScene):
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
        super().__init__()
        self.title, self.subtitle = title, file_name(options.path)
        self._verb, self._accept = verb, accept
        self._options, self._trial = options, Trial(options)
        self._separator = options.separator  # as asked for; the options may hold a guess instead
        self._choices: list[_Choice] = []
        self._picker = Picker(0, partial(self._step, 1))

    def opened(self) -> None:
        self._change({})

    def _change(self, texts: dict[str, str]) -> None:
        self._options = self._options.changed(texts)
        self.start(partial(try_reading, self._options, self._trial), self._show)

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
        if trial.doubted == "encoding":
            self._ask_for_code_page()

    def _list_choices(self) -> Iterator[_Choice]:
        trial, table, options = self._trial, self._trial.table, self._options
        names = [column_name(table, column) for column in trial.columns]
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
        if trial.code_pages:
            shown = "unknown" if trial.doubted == "encoding" else table.encoding
            yield _Choice("Encoding", "encoding", shown, self._ask_for_code_page)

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

    def _ask_for_code_page(self, _by: int = 0) -> None:
        def chosen(name: str) -> None:
            self._change({"encoding": AUTO if name == "utf-8" else name})

        self.stage.push(CodePageChoice(self, self._trial.code_pages, chosen))

    def _change_layout(self, **texts: str) -> None:
        """The columns will be other ones, so the choice among them lapses."""
        self._change({**texts, self._options.columns_option: AUTO})

    def bindings(self) -> Iterator[Binding]:
        if self._choices:
            yield from self._picker.moves()
            yield Binding("left", partial(self._step, -1, self._picker.index), "change")
            yield Binding("right space", partial(self._step, 1, self._picker.index), "change")
        if self._trial.counts and not self.job:
            yield Binding("enter", partial(self._accept, self._options), self._verb)
        else:
            why = "The file is still being read." if self.job else "It cannot be played like this."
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
        draw_grid(grid.box(), trial.table, marked)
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
        if self.job:
            self.draw_progress(canvas.middle(canvas.width, 3))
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


def _after(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]

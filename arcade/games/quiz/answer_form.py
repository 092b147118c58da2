"""Where one card is answered, in a quiz and in study: its two sides, and the field to type in."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from arcade.engine.canvas import Canvas, Line
from arcade.engine.controls.lists import Pager
from arcade.engine.keys import Binding
from arcade.engine.text_field import TextField
from arcade.kit.text import characters, shorten, width, wrap

from .answers import core, nearest
from .cards import Card
from .spelling import is_article, key

WIDTH = 72
TEXT_WIDTH = WIDTH - 8
_QUESTION_ROWS, ANSWER_ROWS = 6, 5
_TYPING_CELLS = 400
_LABEL_CELLS = 12


class AnswerForm:
    """Each try has a new one. After a noun without its article, the next asks for the article."""

    def __init__(
        self, card: Card, lead: str, *, is_typed: bool, noun: str = "", slip: str = ""
    ) -> None:
        """`slip` is a near miss, to be shown beside the answer."""
        self.question = _question_page(card, lead)
        self.answer = _slip_page(card, slip) if slip else _answer_page(card)
        self.field = TextField(_TYPING_CELLS) if is_typed else None
        self.noun = noun

    @property
    def typed(self) -> str:
        """The answer in the field. If an article was asked for, that alone will do."""
        text = self.field.text.strip() if self.field else ""
        return f"{text} {self.noun}".replace("' ", "'") if self.noun and is_article(text) else text

    def draw_typing(self, canvas: Canvas, letters: str) -> None:
        """The field, under the letters of a hint or the noun whose article is wanted."""
        assert self.field
        if self.noun:
            gap = f"___ {shorten(self.noun, 38)}"
            canvas.centre_line(0, [("Good. With which article?  ", "text"), (gap, "gold bold")])
        elif letters:
            spaced = " ".join(letters) if 2 * width(letters) < WIDTH else letters
            canvas.centre(0, shorten(spaced, WIDTH), "gold bold")
        cells = WIDTH - 4 if width(self.field.text) >= 40 else 42
        x = (WIDTH - cells) // 2
        canvas.put(x - 2, 1, "▸", "accent bold")
        self.field.draw(canvas, x, 1, cells)


def scroll_bindings(page: Pager | None) -> list[Binding]:
    """The page's keys. The help lists them even while there is nothing to scroll."""
    acting = list(page.bindings()) if page else []
    idle = [Binding(key, lambda: None, when=False) for key in ("up", "down", "pgup", "pgdn")]
    return [binding._replace(help="scroll") for binding in acting or idle]


def _question_page(card: Card, lead: str) -> Pager:
    if lead:
        lines = [(lead, "ink"), ("", "ink"), (f"{card.question}?", "ink bold")]
    else:
        lines = [(text, "ink bold") for text in _fitted(card.question, _QUESTION_ROWS)]
    return _page(lines, _QUESTION_ROWS)


def _answer_page(card: Card) -> Pager:
    """The answer, and under it the card's other columns."""
    lines = [(text, "gold bold") for text in _fitted("\nor ".join(card.answers), ANSWER_ROWS)]
    extras = [(text, "text") for extra in card.named_extras for text in wrap(extra, TEXT_WIDTH)]
    gap = [("", "text")] if extras and len(lines) + len(extras) < ANSWER_ROWS else []
    return _page(lines + gap + extras, ANSWER_ROWS, centred=len(lines) <= 3)


def _slip_page(card: Card, typed: str) -> Pager:
    """A near miss over the answer, letter by letter, with a mark at each that differs."""
    meant = nearest(typed, card.answers + card.aliases)
    sides = characters(core(typed)), characters(meant)
    differing = set[int](), set[int]()
    for edit in Indel.editops(*([key(letter) for letter in side] for side in sides)):
        side, at = (0, edit.src_pos) if edit.tag == "delete" else (1, edit.dest_pos)
        if sides[side][at][0].isalnum():
            differing[side].add(at)
    indent = max(TEXT_WIDTH - _LABEL_CELLS - max(width("".join(side)) for side in sides), 0) // 2
    lines = [
        *_marked("You typed", sides[0], differing[0], "danger"),
        *_marked("The answer", sides[1], differing[1], "good"),
    ]
    page: list[Line] = [[(" " * indent, "text"), *line] for line in lines]
    rest = [card.answer_line] * (card.answer_line != meant) + card.named_extras
    for text in (line for part in rest for line in wrap(part, TEXT_WIDTH)):
        page.append([(" " * ((WIDTH - 4 - width(text)) // 2) + text, "muted")])
    return Pager(page if rest else [[], *page])


def _marked(label: str, letters: list[str], differing: set[int], role: str) -> Iterator[Line]:
    """Rows of letters, each over a row of marks."""
    room = TEXT_WIDTH - _LABEL_CELLS
    for start in range(0, len(letters), step := room // max([1, *map(width, letters)])):
        row = [(c, at in differing) for at, c in enumerate(letters[start : start + step], start)]
        styled = [(c, f"{role} bold reverse" if differs else "text bold") for c, differs in row]
        yield [(("" if start else label).ljust(_LABEL_CELLS), "muted"), *styled]
        marks = "".join(("^" if differs else " ") * width(c) for c, differs in row)
        yield [(" " * _LABEL_CELLS + marks, role)]


def _fitted(text: str, rows: int) -> list[str]:
    """The text in its own lines, or run together if that saves scrolling."""
    lines = [piece for line in text.split("\n") for piece in wrap(line, TEXT_WIDTH)]
    joined = wrap(text.replace("\n", " / "), TEXT_WIDTH)
    return joined if len(joined) <= rows < len(lines) else lines


def _page(lines: Sequence[tuple[str, str]], rows: int, *, centred: bool = False) -> Pager:
    """A few lines are each centred; more keep one left edge."""
    widest = max(width(text) for text, _ in lines)
    page: list[Line] = [[] for _ in range((rows - len(lines)) // 2)]
    for text, style in lines:
        indent = (WIDTH - 4 - (width(text) if centred or len(lines) <= 3 else widest)) // 2
        page.append([(" " * indent + text, style)])
    return Pager(page)

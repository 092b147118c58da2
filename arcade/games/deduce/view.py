"""Deduce's screen: the word as far as it is known, each guess as beads on a wire, the alphabet."""

from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Size
from arcade.engine.scene import is_large
from arcade.kit.letters import capitals
from arcade.widgets.tiles import draw_letter, draw_slot, tile_height

from .clues import ABSENT, LETTERS, TRIES, Clues, best_marks, found_at, ruled_out_at
from .looks import FOUND, LOOKS, Look, bead
from .rules import Deduce

_SIDE_WIDTH = 27
_KEYS_A_ROW, _KEY_ROWS = 6, 7
_UNMARKED = LOOKS[ABSENT]._replace(style="text bold on panel", ground="panel")
_PRAISE = (
    "At the first try!",
    "In two. Uncanny!",
    "In three. Sharp work.",
    "In four. Well reasoned.",
    "In five. You got there.",
    "With the last guess!",
)


class Board(NamedTuple):
    bead: Size

    @property
    def columns(self) -> range:
        return range(4, self.wire_end, self.bead.columns + 2)

    @property
    def wire_end(self) -> int:
        return 4 + (self.bead.columns + 2) * LETTERS

    @property
    def first_wire(self) -> int:
        return tile_height(self.bead.columns) + 3


def prompt(game: Deduce) -> str:
    if game.is_won:
        return _PRAISE[len(game.clues) - 1]
    if game.is_over:
        return f"The word was {capitals(game.word)}."
    if len(game.typed) == LETTERS:
        return "Enter tries this word."
    if len(game.clues) == TRIES - 1:
        return "This is your last guess."
    fits = " that agrees with every clue" if game.hard and game.clues else ""
    return f"Type a word of five letters{fits}."


def draw(canvas: Canvas, game: Deduce, progress: float, *, show_left: bool) -> None:
    """`progress` is how far the marks of the last guess have turned up, from 0 to 1."""
    board = Board(Size(9, 3) if is_large(canvas) else Size(5, 1))
    word, side = canvas.middle(canvas.width - 2, canvas.height).columns(None, _SIDE_WIDTH)
    known = game.clues if progress >= 1 else game.clues[:-1]
    inside = word.box("The word")
    inside = inside.middle(board.wire_end + (8 if show_left else 2), inside.height)
    _draw_word(inside, board, known, game.word if game.is_over and progress >= 1 else "")
    for number in range(TRIES):
        y = board.first_wire + (board.bead.rows + 1) * number
        row = inside.part(0, y - 1, inside.width, board.bead.rows + 1)
        _draw_wire(
            row, board, game, number, LETTERS if number < len(known) else int(LETTERS * progress)
        )
        if show_left and number < len(known) and not known[number].is_hit:
            left = game.position._replace(clues=known[: number + 1]).left
            row.right(row.width, row.height // 2, f"{len(left):,}", "text")
    if show_left:
        inside.right(inside.width, board.first_wire - 1, "left", "muted")
    letters, key = side.rows(None, 9)
    _draw_alphabet(letters.box("Letters"), game, known)
    _draw_key(key.box("Marks"))


def _draw_word(canvas: Canvas, board: Board, clues: Clues, revealed: str) -> None:
    """Under each open place stand the word's letters that cannot be there."""
    width, under = board.bead.columns, board.first_wire - 2
    for place, x in enumerate(board.columns):
        if letter := found_at(clues, place):
            draw_slot(canvas, x, 1, width, capitals(letter), FOUND)
        elif revealed:
            draw_slot(canvas, x, 1, width, capitals(revealed[place]), "danger")
        else:
            draw_slot(canvas, x, 1, width, "?")
            if others := capitals("".join(ruled_out_at(clues, place))):
                canvas.put(0, under, "not", "muted")
                canvas.part(x, under, width, 1).centre(0, others, "danger")


def _draw_wire(row: Canvas, board: Board, game: Deduce, number: int, turned: int) -> None:
    """The row includes the gap above it. `turned` is how many of its marks show."""
    is_open = number == len(game.clues) and not game.is_over
    row.put(0, row.height // 2, str(number + 1), "accent bold" if is_open else "muted")
    wire = "─" if is_open or number < len(game.clues) else "┄"
    row.put(2, row.height // 2, wire * (board.wire_end - 2), "accent" if is_open else "line")
    if is_open:
        place = min(len(game.typed), LETTERS - 1)
        row.focus(board.columns[place] + board.bead.columns // 2, row.height // 2)
        for x, letter in zip(board.columns, game.typed.ljust(LETTERS, "_"), strict=True):
            _draw_bead(row, x, board.bead, letter, _UNMARKED)
    elif number < len(game.clues):
        beads = zip(board.columns, *game.clues[number], strict=True)
        for place, (x, letter, mark) in enumerate(beads):
            look = LOOKS[mark] if place < turned else _UNMARKED
            _draw_bead(row, x, board.bead, letter, look)


def _draw_bead(row: Canvas, x: int, size: Size, letter: str, look: Look) -> None:
    if size.rows > 1 and row.frame.unicode and row.frame.colours >= 256:
        row.put(x, 0, "▄" * size.columns, look.ground)  # or a large letter would touch the top
    face = row.part(x, 1, *size)
    face.block(0, 0, [" " * face.width] * face.height, look.style)
    face.put(0, face.height // 2, look.left, look.style)
    face.right(face.width, face.height // 2, look.right, look.style)
    draw_letter(face, capitals(letter), look.style)


def _draw_alphabet(canvas: Canvas, game: Deduce, clues: Clues) -> None:
    """A letter that is not in the word leaves only a dot."""
    alphabet, marks = game.alphabet[: _KEYS_A_ROW * _KEY_ROWS], best_marks(clues)
    down = (canvas.height + 1) // ceil(len(alphabet) / _KEYS_A_ROW)
    top = down // 2 if down > 2 else 0
    for index, letter in enumerate(alphabet):
        x, y = 4 * (index % _KEYS_A_ROW), top + down * (index // _KEYS_A_ROW)
        if letter not in marks:
            canvas.put(x, y, f" {capitals(letter)} ", "text bold")
        elif marks[letter] == ABSENT:
            canvas.put(x, y, " · ", "line")
        else:
            canvas.put(x, y, *bead(letter, marks[letter]))
        if not game.is_over:
            canvas.on_click(x, y, 3, 1, letter)


def _draw_key(canvas: Canvas) -> None:
    for index, (mark, look) in enumerate(LOOKS.items()):
        canvas.line(2, 1 + 2 * index, [bead("a", mark, " "), (f"  {look.meaning}", "muted")])

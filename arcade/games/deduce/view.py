"""Deduce's screen: the word as far as it is known, each guess as beads on a wire, the alphabet."""

from arcade.engine.canvas import Canvas
from arcade.kit.letters import capitals
from arcade.widgets.tiles import draw_slot

from .clues import ABSENT, LETTERS, TRIES, Clues, best_marks, found_at, ruled_out_at
from .looks import FOUND, LOOKS, bead
from .rules import Deduce

_BOARD_WIDTH = 51
_BEAD_WIDTH = 5
_COLUMNS = range(4, 4 + 7 * LETTERS, 7)
_WIRE_END = _COLUMNS[-1] + _BEAD_WIDTH + 2
_FIRST_WIRE = 6
_KEYS_A_ROW, _KEY_ROWS = 6, 7
_PRAISE = (
    "At the first try!",
    "In two. Uncanny!",
    "In three. Sharp work.",
    "In four. Well reasoned.",
    "In five. You got there.",
    "With the last guess!",
)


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
    board, side = canvas.part(1, 0, 78, canvas.height).columns(_BOARD_WIDTH, None)
    known = game.clues if progress >= 1 else game.clues[:-1]
    inside = board.box("The word")
    if not show_left:
        inside = inside.middle(_WIRE_END + 2, inside.height)
    _draw_word(inside, known, game.word if game.is_over and progress >= 1 else "")
    for number in range(TRIES):
        row = inside.part(0, _FIRST_WIRE + 2 * number, inside.width, 1)
        _draw_wire(row, game, number, LETTERS if number < len(known) else int(LETTERS * progress))
        if show_left and number < len(known) and not known[number].is_hit:
            left = game.position._replace(clues=known[: number + 1]).left
            row.right(row.width, 0, f"{len(left):,}", "text")
    if show_left:
        inside.right(inside.width, _FIRST_WIRE - 1, "left", "muted")
    letters, key = side.rows(11, None)
    _draw_alphabet(letters.box("Letters"), game, known)
    _draw_key(key.box("Marks"))


def _draw_word(canvas: Canvas, clues: Clues, revealed: str) -> None:
    """Under each open place stand the word's letters that cannot be there."""
    for place, x in enumerate(_COLUMNS):
        if letter := found_at(clues, place):
            draw_slot(canvas, x, 1, _BEAD_WIDTH, capitals(letter), FOUND)
        elif revealed:
            draw_slot(canvas, x, 1, _BEAD_WIDTH, capitals(revealed[place]), "danger")
        else:
            draw_slot(canvas, x, 1, _BEAD_WIDTH, "?")
            if others := capitals("".join(ruled_out_at(clues, place))):
                canvas.put(0, 4, "not", "muted")
                canvas.part(x, 4, _BEAD_WIDTH, 1).centre(0, others, "danger")


def _draw_wire(row: Canvas, game: Deduce, number: int, turned: int) -> None:
    """`turned` is how many of its marks show."""
    is_open = number == len(game.clues) and not game.is_over
    row.put(0, 0, str(number + 1), "accent bold" if is_open else "muted")
    wire = "─" if is_open or number < len(game.clues) else "┄"
    row.put(2, 0, wire * (_WIRE_END - 2), "accent" if is_open else "line")
    if is_open:
        row.focus(_COLUMNS[min(len(game.typed), LETTERS - 1)] + 2, 0)
        for x, letter in zip(_COLUMNS, capitals(game.typed).ljust(LETTERS, "_"), strict=True):
            row.put(x, 0, f"  {letter}  ", "text bold on panel")
    elif number < len(game.clues):
        for place, (x, letter, mark) in enumerate(zip(_COLUMNS, *game.clues[number], strict=True)):
            plain = (f"  {capitals(letter)}  ", "text bold on panel")
            row.put(x, 0, *(bead(letter, mark, " ") if place < turned else plain))


def _draw_alphabet(canvas: Canvas, game: Deduce, clues: Clues) -> None:
    """A letter that is not in the word leaves only a dot."""
    alphabet, marks = game.alphabet[: _KEYS_A_ROW * _KEY_ROWS], best_marks(clues)
    down = 2 if len(alphabet) <= 5 * _KEYS_A_ROW else 1
    for index, letter in enumerate(alphabet):
        x, y = 4 * (index % _KEYS_A_ROW), down * (index // _KEYS_A_ROW)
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

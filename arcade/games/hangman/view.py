"""Hangman's screen: the picture, the alphabet, the words and the tiles; and its review."""

from collections.abc import Callable, Iterator
from itertools import cycle
from math import ceil

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.text_field import TextField
from arcade.engine.themes import read_roles
from arcade.kit.letters import capitals
from arcade.kit.text import pad, plural, shorten, wrap
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review
from arcade.widgets.tiles import draw_played, draw_slot, draw_tile, draw_topic, draw_unplayed, rack

from .options import MOST_STEPS
from .rules import Hangman, Hint, Letter, Move, Round, Word

_KEY_COLUMNS, _KEY_ROWS = 10, 5


def remark(round: Round, move: Move) -> tuple[str, str] | None:
    """What to say of the move just made, and in which style."""
    match move:
        case _ if round.is_over:
            return None
        case Hint():
            return f"The hint is {capitals(round.hinted[-1])}.", "gold"
        case Word(keys=keys):
            return f"It is not {capitals(keys)}.", "danger"
        case Letter(key) if count := round.keys.count(key):
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            return f"{capitals(key)} is there {times}.", "good"
        case Letter(key):
            return f"There is no {capitals(key)}.", "danger"
    return None


def draw(
    canvas: Canvas, game: Hangman, picture: str, field: TextField | None, progress: float
) -> None:
    """`progress` is how far the letters of a word typed whole have turned up, from 0 to 1."""
    round = game.round
    _draw_picture(canvas.part(1, 0, 34, 14), round, picture)
    _draw_alphabet(canvas.part(36, 0, 43, 7), game)
    _draw_words(canvas.part(36, 7, 43, 7), game)
    draw_topic(canvas, 14, round.topic)
    _draw_tiles(canvas.part(1, 15, 78, 3), round, progress)
    below = canvas.part(0, 19, canvas.width, 1)
    if field:
        field.draw(below, below.put(20, 0, "The word is ", "accent bold"), 0, 29)
    elif round.is_won:
        below.centre(0, f"Found, for {round.points} points.", "good bold")
    elif round.is_over:
        below.centre(0, f"The word was {capitals(round.word)}.", "danger bold")
    else:
        _draw_worth(below, round)


def _draw_picture(canvas: Canvas, round: Round, picture: str) -> None:
    inside = canvas.box()
    PICTURES[picture](inside.part(0, 0, *PICTURE), round.misses, round.steps)
    role = "danger bold" if round.steps_left <= 1 and round.misses else "text"
    pips = [("●" * round.steps_left, "good"), ("·" * round.misses, "muted")]
    left = f"  {plural(round.steps_left, 'step')} left"
    inside.centre_line(inside.height - 1, [*pips, (left, role)])


def _draw_alphabet(canvas: Canvas, game: Hangman) -> None:
    inside, round = canvas.box("Letters"), game.round
    alphabet = game.alphabet[: _KEY_COLUMNS * _KEY_ROWS]
    across = min(ceil(len(alphabet) / 3), _KEY_COLUMNS)
    down = 2 if len(alphabet) <= 3 * across else 1
    left = (inside.width - 4 * across + 1) // 2
    for index, letter in enumerate(alphabet):
        x, y = left + 4 * (index % across), down * (index // across)
        if letter not in round.guessed + round.hinted:
            mark, style = " ", "text bold on panel"
        elif letter in round.keys:
            mark, style = "✓", "good bold"
        else:
            mark, style = "✗", "danger"
        inside.put(x, y, f" {capitals(letter)}{mark}", style)
        if not round.is_over:
            inside.on_click(x, y, 3, 1, letter)


def _draw_words(canvas: Canvas, game: Hangman) -> None:
    inside = canvas.box("Words")
    for index, round in enumerate(game.rounds):
        row = inside.part(0, index, inside.width, 1)
        if round.is_over:
            draw_played(
                row, index + 1, capitals(round.word), round.points if round.is_won else None
            )
        else:
            draw_unplayed(row, index + 1, len(round.word), current=index == game.at)


def _draw_tiles(canvas: Canvas, round: Round, progress: float) -> None:
    """Hidden letters are blank; once the word is lost, they show as outlines."""
    hidden, keys = sorted(round.hidden, key=round.keys.index), iter(round.keys)
    if round.named:
        hidden = hidden[int(len(hidden) * progress) :]
    columns, width = rack(len(round.word), canvas.width)
    for x, small in zip(columns, round.word, strict=True):
        letter = capitals(small)
        if not letter.isalpha():
            canvas.put(x + width // 2, 1, letter, "text bold")
        elif (key := next(keys)) not in hidden:
            draw_tile(canvas, x, 0, width, letter, "back" if key in round.hinted else "ink")
        elif round.steps_left:
            draw_slot(canvas, x, 0, width, style="muted")
        else:
            draw_slot(canvas, x, 0, width, letter, "danger")


def _draw_worth(canvas: Canvas, round: Round) -> None:
    pieces = [("Worth ", "muted"), (str(round.worth), "gold bold")]
    if round.wrong_words:
        wrong = shorten(capitals(", ".join(reversed(round.wrong_words))), 56)
        pieces += [("    Not ", "muted"), (wrong, "danger")]
    canvas.centre_line(0, pieces)


# The pictures. Each gains a piece with each wrong guess, and is whole at the last.

PICTURE = Size(30, 11)

# The drawing, and beside it the piece that each cell belongs to: a comes first, l last.
_GALLOWS = r"""
    ┏━━━━━━━━━━━━┓      !    bcccccccccccce
    ┃ ╱          │      !    b d          f
    ┃╱         ╭─┴─╮    !    bd         ggggg
    ┃          │o o│    !    b          ggggg
    ┃          ╰─┬─╯    !    b          ggggg
    ┃           ╱│╲     !    b           ihj
    ┃          ╱ │ ╲    !    b          i h j
    ┃           ╱ ╲     !    b           k l
    ┃          ╱   ╲    !    b          k   l
    ┃                   !    b
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀!aaaaaaaaaaaaaaaaaaaaaaaa
"""
_TIMBERS = "abcde"
_BODY_PIECES = 6

_BALLOON = ("▄██▄", "▀██▀")
# Where each balloon is, in the order in which they come.
_BUNCH = (
    *((10, 1), (16, 1), (5, 2), (21, 2), (0, 1), (26, 1)),
    *((10, 4), (16, 4), (5, 5), (21, 5), (0, 4), (26, 4)),
)
_OWN_ROLES = read_roles("""
role    dark    light   contrast  colorblind  phosphor  plain
pink    205 m   162 m   201 m     208 m        40 y     -
lemon   226 y    18 b   226 y     226 y       231 w     bold
""")
_BALLOON_ROLES = ("danger", "accent", "gold", "good", *_OWN_ROLES.values())
_CAT = (r" /\_/\ ", "( o.o )", ' (")(")')
_CAT_X, _CAT_Y = 15, 8  # between its ears


def _draw_gallows(canvas: Canvas, misses: int, steps: int) -> None:
    """With six steps or fewer the gallows stands ready; with more, it is built as well."""
    to_build = max(steps, _BODY_PIECES)
    shown = MOST_STEPS - to_build + misses * to_build // steps
    last = chr(ord("a") + shown - 1)
    for y, row in enumerate(_GALLOWS.strip("\n").split("\n")):
        drawing, pieces = row.replace("o", "x" if misses == steps else "o").split("!")
        for x, (glyph, piece) in enumerate(zip(drawing, pieces, strict=False), 3):
            if piece != " " and piece <= last:
                figure = "danger" if misses == steps else "text"
                canvas.put(x, y, glyph, "gold" if piece in _TIMBERS + "f" else figure)


def _draw_balloons(canvas: Canvas, misses: int, steps: int) -> None:
    """Each miss hands the cat a balloon, and the last one lifts it off the grass."""
    afloat = misses == steps
    canvas.put(0, canvas.height - 1, ",.,,." * 6, "good")
    flier = canvas.part(0, -afloat, *PICTURE)
    bunch = _BUNCH[:misses]
    for x, y in bunch:
        _draw_string(flier, x + 2, y + len(_BALLOON))
    for (x, y), role in zip(bunch, cycle(_BALLOON_ROLES)):
        flier.block(x, y, _BALLOON, role)
    flier.block(_CAT_X - 3, _CAT_Y, [row.replace("o", "^" if afloat else "o") for row in _CAT])


def _draw_string(canvas: Canvas, x: int, top: int) -> None:
    slope = "│" if x == _CAT_X else "╲" if x < _CAT_X else "╱"
    for y in range(top, _CAT_Y):
        canvas.put(x + round((_CAT_X - x) * (y - top + 0.3) / (_CAT_Y - top)), y, slope, "muted")


PICTURES: dict[str, Callable[[Canvas, int, int], None]] = {
    "gallows": _draw_gallows,
    "balloons": _draw_balloons,
}


def review(record: Record[Hangman, Move]) -> Review:
    played = record.state.rounds[: record.state.at + 1]
    return Review([line for round in played for line in _lines(round)][:-1])


def _lines(round: Round) -> Iterator[Line]:
    mark = ("✓ ", "good bold") if round.is_won else ("✗ ", "danger bold")
    word = pad(capitals(round.word), REVIEW_WIDTH - 6)
    yield [mark, (word, "text bold"), (f"{round.points:>4}", "gold" if round.is_won else "muted")]
    wrong = capitals(" ".join([*round.wrong_letters, *round.wrong_words]))
    notes = [f"Wrong: {wrong}." if wrong else "No wrong guess."]
    if round.hinted:
        notes.append(f"Given {capitals(' '.join(round.hinted))}.")
    for text in wrap(" ".join(notes), REVIEW_WIDTH - 2):
        yield [(f"  {text}", "muted")]
    yield []

"""Hangman's screen: the picture, the alphabet, the words and the tiles; and its review."""

from collections.abc import Callable, Iterator
from math import ceil

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.scene import is_large
from arcade.engine.text_field import TextField
from arcade.families.words.balloons import BALLOON, draw_balloon
from arcade.kit.letters import capitals
from arcade.kit.text import pad, plural, shorten, wrap
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review
from arcade.widgets.tiles import (
    draw_played,
    draw_slot,
    draw_tile,
    draw_topic,
    draw_unplayed,
    rack,
    tile_height,
)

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
    table, gap = canvas.middle(canvas.width - 2, canvas.height), int(is_large(canvas))
    upper, topic, tiles, below = table.rows(None, 1, 4 + gap, 1, gap=gap)
    left, right = upper.columns(table.width * 34 // 78, None, gap=1)
    letters, words = right.rows(None, 7)
    _draw_picture(left, round, picture)
    _draw_alphabet(letters, game)
    _draw_words(words, game)
    draw_topic(topic, 0, round.topic)
    _draw_tiles(tiles, round, progress)
    tiles.focus(tiles.width // 2, 1)
    if field:
        field.draw(below, below.put(below.width // 2 - 20, 0, "The word is ", "accent bold"), 0, 29)
    elif round.is_won:
        below.centre(0, f"Found, for {round.points} points.", "good bold")
    elif round.is_over:
        below.centre(0, f"The word was {capitals(round.word)}.", "danger bold")
    else:
        _draw_worth(below, round)


def _draw_picture(canvas: Canvas, round: Round, picture: str) -> None:
    inside = canvas.box()
    PICTURES[picture](inside.rows(None, 1)[0].middle(*PICTURE), round.misses, round.steps)
    role = "danger bold" if round.steps_left <= 1 and round.misses else "text"
    pips = [("●" * round.steps_left, "good"), ("·" * round.misses, "muted")]
    left = f"  {plural(round.steps_left, 'step')} left"
    inside.centre_line(inside.height - 1, [*pips, (left, role)])


def _draw_alphabet(canvas: Canvas, game: Hangman) -> None:
    inside, round = canvas.box("Letters"), game.round
    alphabet = game.alphabet[: _KEY_COLUMNS * _KEY_ROWS]
    across = min(ceil(len(alphabet) / 3), _KEY_COLUMNS)
    down = 2 if len(alphabet) <= 3 * across else 1
    size = Size(5, 3) if down == 2 and inside.height >= 11 else Size(3, 1)
    step = size.columns + 1
    left = (inside.width - step * across + 1) // 2
    for index, letter in enumerate(alphabet):
        x, y = left + step * (index % across), (size.rows + down - 1) * (index // across)
        key = inside.part(x, y, *size)
        if letter not in round.guessed + round.hinted:
            key, mark, style = key.filled("panel"), " ", "text bold"
        elif letter in round.keys:
            mark, style = "✓", "good bold"
        else:
            mark, style = "✗", "danger"
        key.centre(size.rows // 2, f" {capitals(letter)}{mark}", style)
        if not round.is_over:
            key.on_click(0, 0, *size, letter)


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
            canvas.put(x + width // 2, tile_height(width) // 2, letter, "text bold")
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

# Where each balloon is, in the order in which they come.
_BUNCH = (
    *((10, 1), (16, 1), (5, 2), (21, 2), (0, 1), (26, 1)),
    *((10, 4), (16, 4), (5, 5), (21, 5), (0, 4), (26, 4)),
)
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
        _draw_string(flier, x + 2, y + len(BALLOON))
    for number, (x, y) in enumerate(bunch):
        draw_balloon(flier, x, y, number)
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

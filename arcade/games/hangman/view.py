"""Hangman's screen: the picture, the alphabet, the list of words and the tiles."""

from math import ceil

from arcade.engine.canvas import Canvas
from arcade.engine.text_field import TextField
from arcade.kit.letters import capitals
from arcade.kit.text import plural, shorten
from arcade.widgets.tiles import draw_played, draw_slot, draw_tile, draw_topic, draw_unplayed, rack

from .pictures import PICTURE, PICTURES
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

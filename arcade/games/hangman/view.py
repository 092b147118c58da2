"""Hangman's screen: the picture, the alphabet, the tally and the word."""

from math import ceil

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.tiles import draw_played, draw_slot, draw_tile, draw_unplayed, rack
from arcade.kit.text import plural, shorten
from arcade.kit.word_letters import capitals, key_of, keys_of

from .pictures import PICTURE, PICTURES
from .rules import Hangman, Round

_KEY_COLUMNS, _KEY_ROWS = 10, 5


def draw_picture(canvas: Canvas, round: Round, picture: str) -> None:
    inside = canvas.box()
    PICTURES[picture](inside.part(0, 0, *PICTURE), round.misses, round.steps)
    role = "danger bold" if round.steps_left <= 1 and round.misses else "text"
    pips = [("●" * round.steps_left, "good"), ("·" * round.misses, "muted")]
    left = f"  {plural(round.steps_left, 'step')} left"
    inside.centre_line(inside.height - 1, [*pips, (left, role)])


def draw_alphabet(canvas: Canvas, game: Hangman, *, clickable: bool) -> None:
    inside, round = canvas.box("Letters"), game.round
    alphabet = game.alphabet[: _KEY_COLUMNS * _KEY_ROWS]
    across = min(ceil(len(alphabet) / 3), _KEY_COLUMNS)
    down = 2 if len(alphabet) <= 3 * across else 1
    left = (inside.width - 4 * across + 1) // 2
    for index, letter in enumerate(alphabet):
        x, y = left + 4 * (index % across), down * (index // across)
        if letter not in round.guessed + round.hinted:
            mark, style = " ", "text bold on panel"
        elif letter in keys_of(round.word):
            mark, style = "✓", "good bold"
        else:
            mark, style = "✗", "danger"
        inside.put(x, y, f" {capitals(letter)}{mark}", style)
        if clickable:
            inside.on_click(x, y, 3, 1, letter)


def draw_tally(canvas: Canvas, game: Hangman) -> None:
    inside = canvas.box("Words")
    for index, round in enumerate(game.rounds):
        row = inside.part(0, index, inside.width, 1)
        if round.is_over:
            draw_played(
                row, index + 1, capitals(round.word), round.points if round.is_won else None
            )
        else:
            draw_unplayed(row, index + 1, len(round.word), current=index == game.at)


def draw_word(canvas: Canvas, round: Round, hidden: list[str]) -> None:
    """The tiles, with `hidden` letters blank; once the word is lost, they show as outlines."""
    columns, width = rack(len(round.word), canvas.width)
    for x, small in zip(columns, round.word, strict=True):
        letter, key = capitals(small), key_of(small)
        if not letter.isalpha():
            canvas.put(x + width // 2, 1, letter, "text bold")
        elif key not in hidden:
            draw_tile(canvas, x, 0, width, letter, "back" if key in round.hinted else "ink")
        elif round.steps_left:
            draw_slot(canvas, x, 0, width, style="muted")
        else:
            draw_slot(canvas, x, 0, width, letter, "danger")


def draw_stakes(canvas: Canvas, round: Round) -> None:
    pieces = [("Worth ", "muted"), (str(round.worth), "gold bold")]
    if round.wrong_words:
        wrong = shorten(capitals(", ".join(reversed(round.wrong_words))), 56)
        pieces += [("    Not ", "muted"), (wrong, "danger")]
    canvas.centre_line(0, pieces)

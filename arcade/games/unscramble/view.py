"""Unscramble's screen: the rack, the answer under it and the ten words; and its review."""

from arcade.engine.canvas import Canvas, Line
from arcade.families.words.balloons import BALLOON, draw_balloon
from arcade.kit.letters import capitals, letters_of
from arcade.kit.text import as_clock, pad, plural, shorten
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review
from arcade.widgets.charts import meter
from arcade.widgets.tiles import (
    draw_played,
    draw_slot,
    draw_tile,
    draw_topic,
    draw_unplayed,
    rack,
    tile_height,
)

from .rules import SECONDS_A_GAME, Move, Place, Puzzle, TakeBack, Unscramble

_WORDS_HEIGHT = 7
_WORDS_A_COLUMN = 5
_HURRY_SECONDS = 20
_OUTLINES = {True: ("╭──╮", "╰─┬╯"), False: ("/~~\\", "\\__/")}  # of a balloon; by Unicode or not


def prompt(game: Unscramble) -> str:
    if game.seconds_left == 0:
        return "Time is up."
    if game.time_bonus:
        return f"The time left brings {plural(game.time_bonus, 'point')}."
    if not game.puzzle.is_over:
        return _instruction(game.puzzle)
    if others := game.puzzle.other_solutions:
        return f"These tiles also make {capitals(', '.join(others))}."
    return "" if game.is_over else "Enter brings the next word."


def _instruction(puzzle: Puzzle) -> str:
    if len(puzzle.placed) == len(puzzle.tiles):
        return "Enter tries this word."
    if len(parts := puzzle.word.split()) > 1:
        lengths = ", ".join(str(len(letters_of(part))) for part in parts)
        return f"Type a phrase ({lengths}) that uses every tile, without its spaces."
    return "Type a word that uses every tile."


def draw(canvas: Canvas, game: Unscramble, before: Puzzle, progress: float) -> None:
    """The tiles are `progress` of the way from where they were `before`."""
    puzzle = game.puzzle
    words_y = canvas.height - _WORDS_HEIGHT
    table = canvas.part(1, 2 if puzzle.topic else 1, canvas.width - 2, words_y - 4)
    draw_topic(canvas, 0, puzzle.topic)
    _draw_tiles(table, puzzle, before, progress)
    if not puzzle.is_over:
        _make_clickable(table, puzzle)
    canvas.centre_line(words_y - 2, _verdict(puzzle))
    _draw_words(canvas.part(1, words_y, table.width, _WORDS_HEIGHT), game)


def draw_balloons(canvas: Canvas, game: Unscramble) -> None:
    """One for each word, on either side in turn. Solving the word blows it up."""
    for number, puzzle in enumerate(game.puzzles):
        inward, side = divmod(number, 2)
        x, y = 1 + 4 * inward, 1 + 3 * (inward % 2)
        x = canvas.width - x - len(BALLOON[0]) if side else x
        if puzzle.is_solved:
            draw_balloon(canvas, x, y, number)
        else:
            canvas.block(x, y, _OUTLINES[canvas.frame.unicode], "line")
        canvas.put(x + 2, y + len(BALLOON), "│", "muted" if puzzle.is_solved else "line")


def draw_clock(canvas: Canvas, seconds_left: int) -> None:
    style = "danger" if seconds_left <= _HURRY_SECONDS else "accent"
    time = (f" {as_clock(seconds_left)}", f"{style} bold")
    canvas.centre_line(
        canvas.height - _WORDS_HEIGHT - 1, [*meter(seconds_left / SECONDS_A_GAME, 60, style), time]
    )


def _draw_tiles(canvas: Canvas, puzzle: Puzzle, before: Puzzle, progress: float) -> None:
    columns, width = rack(len(puzzle.tiles), canvas.width)
    height = tile_height(width)
    for index, x in enumerate(columns):
        canvas.put(x + width // 2, height // 2, "·", "muted")
        hint = capitals(puzzle.revealed[index : index + 1])
        style = "accent" if index == len(puzzle.placed) else "gold" if hint else "line"
        draw_slot(canvas, x, height + 2, width, hint, style)
    canvas.focus(columns[min(len(puzzle.placed), len(columns) - 1)], height + 2)
    if len(puzzle.placed) < len(columns):
        canvas.put(columns[len(puzzle.placed)] + width // 2, 2 * height + 2, "▲", "accent")
    for tile, origin in enumerate(_origins(puzzle, before)):
        (start, start_y), (end, end_y) = (
            _position(before, origin, width),
            _position(puzzle, tile, width),
        )
        x = round(columns[start] + (columns[end] - columns[start]) * progress)
        y = round(start_y + (end_y - start_y) * progress)
        draw_tile(canvas, x, y, width, capitals(puzzle.tiles[tile]), _ink(puzzle, tile))


def _make_clickable(canvas: Canvas, puzzle: Puzzle) -> None:
    """Let a click move a tile down, or back up."""
    columns, width = rack(len(puzzle.tiles), canvas.width)
    for tile in range(len(puzzle.tiles)):
        index, y = _position(puzzle, tile, width)
        move = TakeBack(tile) if tile in puzzle.placed else Place(tile)
        canvas.on_click(columns[index], y, width, tile_height(width), move)


def _position(puzzle: Puzzle, tile: int, width: int) -> tuple[int, int]:
    """How far along the tile stands, and in which row."""
    return (
        (puzzle.placed.index(tile), tile_height(width) + 2) if tile in puzzle.placed else (tile, 0)
    )


def _origins(puzzle: Puzzle, before: Puzzle) -> list[int]:
    """For each tile, which one it was before. Only a shuffle changes that."""
    if puzzle.tiles == before.tiles:
        return [*range(len(puzzle.tiles))]

    def lined_up(of: Puzzle) -> list[int]:
        free = (tile for tile in range(len(of.tiles)) if tile not in of.placed)
        return [*of.placed, *sorted(free, key=of.tiles.__getitem__)]

    return [origin for _, origin in sorted(zip(lined_up(puzzle), lined_up(before), strict=True))]


def _ink(puzzle: Puzzle, tile: int) -> str:
    if puzzle.result == "skipped":
        return "red"
    given = puzzle.placed[: puzzle.hints] if puzzle.attempt.startswith(puzzle.revealed) else ()
    return "back" if tile in given else "ink"


def _verdict(puzzle: Puzzle) -> Line:
    """The line under the answer."""
    word = capitals(puzzle.solution)
    if puzzle.is_solved:
        return [(f"{word} is right, for {puzzle.points} points.", "good bold")]
    if puzzle.is_over:
        return [(f"The word was {word}.", "danger bold")]
    pieces = [("Worth ", "muted"), (str(puzzle.worth), "gold bold")]
    pieces += [("    Try ", "muted"), (str(puzzle.tries + 1), "text bold")]
    if puzzle.wrong:
        wrong = shorten(capitals(", ".join(reversed(puzzle.wrong))), 44)
        pieces += [("    Not ", "muted"), (wrong, "danger")]
    return pieces


def _draw_words(canvas: Canvas, game: Unscramble) -> None:
    inside = canvas.box("Words")
    across = inside.width // 2 - 2
    for index, puzzle in enumerate(game.puzzles):
        column, y = divmod(index, _WORDS_A_COLUMN)
        row = inside.part(column * (inside.width - across), y, across, 1)
        if puzzle.is_over:
            points = puzzle.points if puzzle.is_solved else None
            draw_played(row, index + 1, capitals(puzzle.solution), points)
        else:
            draw_unplayed(row, index + 1, len(puzzle.tiles), current=index == game.at)


def review(record: Record[Unscramble, Move]) -> Review:
    heading = [(f"{'tries hints points':>{REVIEW_WIDTH}}", "muted")]
    return Review([heading, *map(_line, record.state.puzzles[: record.state.at + 1])])


def _line(puzzle: Puzzle) -> Line:
    return [
        ("✓ ", "good bold") if puzzle.is_solved else ("✗ ", "danger bold"),
        (pad(capitals(puzzle.solution), REVIEW_WIDTH - 17), "text bold"),
        (f"{puzzle.tries:>2}{puzzle.hints:>6}", "text"),
        (f"{puzzle.points:>7}", "gold" if puzzle.is_solved else "muted"),
    ]

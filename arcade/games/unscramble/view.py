"""Unscramble's screen: the rack, the answer under it and the ten words; and its review."""

from arcade.engine.canvas import Canvas, Line
from arcade.kit.letters import capitals, letters_of
from arcade.kit.text import pad, plural, shorten
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review
from arcade.widgets.charts import meter
from arcade.widgets.tiles import (
    TILE_HEIGHT,
    draw_played,
    draw_slot,
    draw_tile,
    draw_topic,
    draw_unplayed,
    rack,
)

from .rules import SECONDS_A_GAME, Move, Place, Puzzle, TakeBack, Unscramble

_RACK_ROW, _ANSWER_ROW = 0, 5
_WORDS_A_COLUMN = 5
_HURRY_SECONDS = 20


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
    table = canvas.part(1, 2 if puzzle.topic else 1, 78, 9)
    draw_topic(canvas, 0, puzzle.topic)
    _draw_tiles(table, puzzle, before, progress)
    if not puzzle.is_over:
        _make_clickable(table, puzzle)
    canvas.centre_line(11, _verdict(puzzle))
    _draw_words(canvas.part(1, 13, 78, 7), game)


def draw_clock(canvas: Canvas, seconds_left: int) -> None:
    style = "danger" if seconds_left <= _HURRY_SECONDS else "accent"
    time = (f" {seconds_left // 60}:{seconds_left % 60:02}", f"{style} bold")
    canvas.centre_line(12, [*meter(seconds_left / SECONDS_A_GAME, 60, style), time])


def _draw_tiles(canvas: Canvas, puzzle: Puzzle, before: Puzzle, progress: float) -> None:
    columns, width = rack(len(puzzle.tiles), canvas.width)
    for index, x in enumerate(columns):
        canvas.put(x + width // 2, _RACK_ROW + 1, "·", "muted")
        hint = capitals(puzzle.revealed[index : index + 1])
        style = "accent" if index == len(puzzle.placed) else "gold" if hint else "line"
        draw_slot(canvas, x, _ANSWER_ROW, width, hint, style)
    if len(puzzle.placed) < len(columns):
        canvas.put(columns[len(puzzle.placed)] + width // 2, _ANSWER_ROW + 3, "▲", "accent")
    for tile, origin in enumerate(_origins(puzzle, before)):
        (start, start_y), (end, end_y) = _position(before, origin), _position(puzzle, tile)
        x = round(columns[start] + (columns[end] - columns[start]) * progress)
        y = round(start_y + (end_y - start_y) * progress)
        draw_tile(canvas, x, y, width, capitals(puzzle.tiles[tile]), _ink(puzzle, tile))


def _make_clickable(canvas: Canvas, puzzle: Puzzle) -> None:
    """Let a click move a tile down, or back up."""
    columns, width = rack(len(puzzle.tiles), canvas.width)
    for tile in range(len(puzzle.tiles)):
        index, y = _position(puzzle, tile)
        move = TakeBack(tile) if tile in puzzle.placed else Place(tile)
        canvas.on_click(columns[index], y, width, TILE_HEIGHT, move)


def _position(puzzle: Puzzle, tile: int) -> tuple[int, int]:
    """How far along the tile stands, and in which row."""
    return (puzzle.placed.index(tile), _ANSWER_ROW) if tile in puzzle.placed else (tile, _RACK_ROW)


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

"""Which two columns hold the question and the answer."""

from collections.abc import Collection, Sequence

from arcade.kit.errors import BadInput

from .column_names import words_of
from .findings import Findings, quote
from .rows import Row

# Names that say which side a column is, wherever it stands.
_SIDES = (
    (
        {"question", "questions", "question text"},
        {"answer", "answers", "correct answer", "correct"},
    ),
    ({"front"}, {"back"}),
)
# Names of a first column that only keeps the books.
_BOOKKEEPING = {"", "#", "id", "no", "nr", "index", "guid", "s no", "sl no", "sr no", "timestamp"}


def choose_columns(
    wanted: str, names: Sequence[str], rows: Sequence[Row], taken: Collection[int], found: Findings
) -> tuple[int, int]:
    """Counted from 0. `taken` are the columns that Anki keeps for itself."""
    width = max(len(names), *(len(row.cells) for row in rows))
    if wanted == "auto":
        question, answer = _by_name(names) or _first_two(names, rows, taken, width)
    else:
        question, answer = (_find(name, names, width) for name in wanted.split(","))
    if question == answer:
        raise BadInput("question and answer are the same column. Give --columns two, as in 1,3.")
    if (question, answer) != (0, 1) or any(len(row.filled) > 2 for row in rows[:200]):
        sides = [f"column {index + 1}{_caption(names, index)}" for index in (question, answer)]
        found.assume(f"Questions are {sides[0]} and answers {sides[1]}; see --columns.")
    return question, answer


def _caption(names: Sequence[str], index: int) -> str:
    return f" {quote(names[index])}" if index < len(names) and names[index] else ""


def _by_name(names: Sequence[str]) -> tuple[int, int] | None:
    plain = [" ".join(words_of(name)) for name in names]
    for sides in _SIDES:
        questions, answers = ([i for i, name in enumerate(plain) if name in side] for side in sides)
        if questions and answers:
            return questions[0], answers[0]
    return None


def _first_two(
    names: Sequence[str], rows: Sequence[Row], taken: Collection[int], width: int
) -> tuple[int, int]:
    used = {index for index, name in enumerate(names) if name}
    for row in rows:
        if len(used) < width:
            used.update(index for index, cell in enumerate(row.cells) if cell.strip())
    free = sorted(used.difference(taken))
    if len(free) > 2 and names and free[0] == 0 and " ".join(words_of(names[0])) in _BOOKKEEPING:
        free = free[1:]
    # With a single column, as cloze notes have, the answer's is one that no row reaches.
    question, answer, *_ = [*free, width, width + 1]
    return question, answer


def _find(name: str, names: Sequence[str], width: int) -> int:
    folded = [known.casefold() for known in names]
    if name.isascii() and name.isdigit():
        if int(name) <= width:
            return int(name) - 1
    elif name.casefold() in folded:
        return folded.index(name.casefold())
    raise BadInput(f"there is no column {quote(name)}. Give --columns numbers from 1 to {width}.")

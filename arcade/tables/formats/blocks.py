"""Cards that take several lines each, or that share one."""

import re
from collections import Counter
from collections.abc import Iterator

from arcade.tables.guess.column_names import are_names
from arcade.tables.markup import without_markdown_bold
from arcade.tables.table import Row, Skip, Table, Wanted, collect, numbered, quote

_HEAD = 20_000  # characters that are enough to tell the format
_LABELLED = re.compile(
    r"\s*+(?:\d++[.)] *)?(#Q(?= )|\^(?= )|[^\W\d_]{1,12}+(?= ?\d*+ ?:)|[QA](?=\d*+\. ))"
    r"(?: ?\d*+ ?[:.])?(.*)"
)
_CHOICE = re.compile(r"\s*+\(?([A-Ha-h](?=[.)])|[A-H])[.):]? (.+)")
_PARAGRAPH = re.compile(r"(?:^[^\S\n]*+\S.*\n)++", re.MULTILINE)
_BETWEEN_CARDS = re.compile(r"#+ |[-=*_]{3,}\s*$")
_SHORT_LABELS = {"#q": "question", "^": "answer", "q": "question", "a": "answer"}


def read_labelled(text: str, wanted: Wanted) -> Table | None:
    """`Q: ...` over `A: ...`, or any other names of columns. Lettered choices may stand by them."""
    head = without_markdown_bold(text[:_HEAD]).split("\n")
    seen = Counter(found[1].lower() for line in head if (found := _LABELLED.match(line)))
    least = max(2, max(seen.values(), default=0) // 2)
    labels = [x for x, count in seen.items() if x in _SHORT_LABELS or (count >= least and x[1:])]
    if {"^", "answer"} & {*labels} and "a" in labels:
        labels.remove("a")  # It is the first of the choices.
    names = [_SHORT_LABELS.get(label, label) for label in labels]
    if not are_names(names[:2]) or 4 * (seen[labels[0]] + seen[labels[1]]) < seen.total():
        return None
    table = Table(names=names, assumed=[f"Each card has lines marked {labels[0]} and {labels[1]}."])
    blocks = _blocks(without_markdown_bold(text), labels, table)
    table.rows = collect(_card(line, block, labels) for line, block in blocks)
    return table


def _blocks(text: str, labels: list[str], table: Table) -> Iterator[tuple[int, list[str]]]:
    """The lines of each card. A heading, a rule or a card of another kind (`C:`) ends it."""
    start, block = 0, list[str]()
    for line, source in enumerate(text.split("\n"), 1):
        label = found[1].lower() if (found := _LABELLED.match(source)) else ""
        is_other = len(label) == 1 and label not in labels and not "".join(block[-1:]).strip()
        if label == labels[0] or is_other or _BETWEEN_CARDS.match(source):
            if start:
                yield start, block
            start, block = line if label == labels[0] else 0, []
        if start:
            block.append(source)
        elif label:
            table.skipped.append(Skip(line, f"{quote(source)} belongs to no card."))
    if start:
        yield start, block


def _card(line: int, block: list[str], labels: list[str]) -> Row:
    cells: dict[str, list[str]] = {label: [] for label in labels}
    choices, label = {}, labels[0]
    for source in block:
        may_be_choice = "a" not in cells and label in (labels[0], "^")
        if (found := _LABELLED.match(source)) and found[1].lower() in cells:
            label = found[1].lower()
            cells[label].append(found[2])
        elif may_be_choice and (choice := _CHOICE.match(source)):
            choices[choice[1].upper()] = choice[2]
        else:
            cells[label].append(source)
    question, answer, *others = ("\n".join(lines).strip() for lines in cells.values())
    if answer not in choices.values():
        answer = choices.get(answer.upper(), answer)
    return Row(line, [question, answer, *others], wrong=[*choices.values()])


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each run of lines that are not blank, with the number of its first."""
    return ((line, found[0].rstrip()) for line, found in numbered(_PARAGRAPH, text))


def read_paragraphs(text: str, wanted: Wanted) -> Table | None:
    """Quizlet's export with a blank line after each card, whose answer may run over lines."""
    head = [block for _, block in _paragraphs(text[:_HEAD])]
    is_card = [re.fullmatch(r'[^\t\n"#][^\t\n]*+\t(?!")[^\t]++', block) for block in head]
    if len(head) < 2 or not all(is_card) or not any("\n" in block for block in head):
        return None
    rows = (Row(line, block.split("\t", 1)) for line, block in _paragraphs(text))
    return Table(collect(rows), assumed=["A tab ends each question, and a blank line its answer."])


def read_run_on(text: str, wanted: Wanted) -> Table | None:
    """Quizlet's export with a semicolon after each card, all on one line."""
    cards = text[:_HEAD].split(";")[:-1]
    if len(cards) <= max(text[:_HEAD].count("\n"), 1):
        return None
    for sign in ("\t", ",", " - "):
        if all(card.count(sign) == 1 for card in cards):
            rows = (Row(1, card[0].split(sign, 1)) for card in re.finditer(r"[^;\s][^;]*", text))
            return Table(collect(rows), assumed=["A semicolon ends each card."])
    return None


def read_alternating(text: str) -> Table:
    """Each answer is below its question. Where blank lines part the cards, it may be longer."""
    blocks = [(line, block.split("\n", 1)) for line, block in _paragraphs(text)]
    if len(blocks) > 1 and 2 * sum(len(sides) == 2 for _, sides in blocks) > len(blocks):
        rows = collect(Row(line, sides) for line, sides in blocks)
    else:
        filled = (
            Row(line, [side]) for line, side in enumerate(text.split("\n"), 1) if side.strip()
        )
        rows = collect(Row(q.line, q.cells + next(filled, Row(0, [])).cells) for q in filled)
    return Table(rows, separator="line", assumed=["Each answer is below its question."])

"""Which sign stands between the columns."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from statistics import median_high
from typing import NamedTuple
from unicodedata import category

from arcade.tables.cloze import CLOZE
from arcade.tables.guess.column_names import are_names
from arcade.tables.layout import Doubt
from arcade.tables.table import Wanted, most

# A comment at the end of a line. One space is not enough: "press the # key".
REMARK = re.compile(r"(?<=[^\s,;:|-]) {2,}+# .*")
ARTICLE = re.compile(r"(the|an?|to|el|l[aeo]s?|il|un[ae]?|der|die|das|de|het) ", re.IGNORECASE)


class Separator(NamedTuple):
    name: str  # as --separator takes it
    pattern: str
    telling: str = ""  # a use of it that running text would not make; by default, any
    in_number: str = "(?!)"  # a use of it that may be part of a number, a time or an address


TAB = Separator("tab", "\t", r"[^,;:]\t", "\t")  # After a comma it only lines things up.
COMMA = Separator("comma", ",", r"(?<!\d),(?=\S)|,(?=[^\s\d])", r"(?<=\d),(?=\d)")
SEMICOLON = Separator("semicolon", ";", r";\S| ;")
COLON = Separator(
    "colon", "(?<!:):(?:-(?= )|(?!:))", r"(?<!\d):[^\s/]|:[^\s\d/]| :", r"(?<=\d):(?=\d)|://"
)
PIPE = Separator("pipe", r"\|")
DASH = Separator("dash", r"\s[-–](?!\S)|—", r"\D\s[-–]\s|\s[-–]\s\D|—", r"(?<=\d) [-–] (?=\d)")
SPACE = Separator("space", r"(?<=\S)[ \xa0]++(?=\S)", "(?!)", r"\s")
# "river [ˈrɪvə] n.河,江": the meaning starts with the other script, or with what leads up to it.
SCRIPT = Separator(
    "the change of script",
    r"(?<=[a-z])(?: ++|(?=\[))(?=(?:[\[/][^\]/\n]{1,40}[\]/] *)?"
    r"(?:[a-z]{1,6}\.[ &/]?){0,4}[(（A-Z]? ?[\u3040-\ud7a3])",
)
_COUNT = Separator("space", r"(?<=\S) (?=[\d.]++\s*+$)", "(?!)")  # apple 120
_SIGNS = (
    *(TAB, COMMA, SEMICOLON, COLON, PIPE, DASH),
    Separator("dashes", r"(?<!-)--++(?!>)"),
    # In "2x = 8, 4" the sign is as likely to be part of the question.
    Separator("equals", "(?<![=<>!])=(?![=>])", r"=(?![^,;:]{0,30}[\d?+*^²³][^,;:]{0,30}[,;:] )"),
    Separator("arrow", "(?<![-=])<?[-=]++>|[→↔]"),
    Separator("spaces", r"(?<=[^\s,;:|=>–—-])(?: {2,}+|\u3000++)(?=[^\s,;:|=–—-])"),
    Separator("slash", " / ", "(?!)", "/"),
    *(Separator(sign, sign, "(?!)") for sign in "，：；"),
    # These also stand for the gap in a sentence.
    Separator("..", r"\.\.+", "(?!)"),
    Separator("__", "__+", "(?!)", r"(?<!\w)_++|(?<!_)_++(?!\w)"),
)
_ANY_SIGN = re.compile(r"""(?<!\d)[^\w\s"'’“”()\[\]{}]++|_|[^\w\s"'’“”()\[\]{}]++(?!\d)""")
_IN_WORDS = "-._/+&"
_RUN = re.compile(r"([~!@#$%^&*+=:/\\<>])\1+")
# Signs in these separate nothing: quoted fields, clozes, HTML, links and remarks in brackets.
_ENCLOSED = re.compile(
    r'(?<![^\s,;|:])"(?:[^"]++|"")*+"(?![^\s,;|:])|\{\{c\d[^\t\n]{0,500}\}\}'
    r"|</?[a-z][^<>\n\t]*+>|&#?\w++;|://|\([^()\n\t]*+\)"
)
_NO_EVIDENCE = re.compile(r"\s*+(#+\s|//\s|```|[\W_]*$)")
_FAINT, _PROSE, _TELLING = range(3)  # how surely a sign was put there to separate


class _Evidence(NamedTuple):
    weight: int
    pairs: int  # lines that it cuts into two parts or more
    regular: bool  # whether those lines all have as many parts
    finds_header: bool
    separator: Separator


def named(name: str) -> Separator:
    """The separator of this name, or else these very signs."""
    known = next((separator for separator in (*_SIGNS, SPACE) if separator.name == name), None)
    is_run = len(name) > 1 and len(set(name)) == 1
    return known or Separator(name, re.escape(name) + "+" * is_run)


def detect(text: str, wanted: Wanted) -> tuple[Separator, Doubt | None]:
    """The separator that the start of the text speaks for, and any doubt about it."""
    sample = _ENCLOSED.sub("q", REMARK.sub("", start := text[:200_000]))
    telling = (line.strip(" ") for line in sample.split("\n") if not _NO_EVIDENCE.match(line))
    lines = list(islice(telling, 2000))
    runs = Counter(sign for line in lines for sign in sorted(set(_RUN.findall(line))))
    signs = (*_SIGNS, *(_run_of(sign) for sign, _ in runs.most_common(2)), SCRIPT)
    by_space = SPACE if wanted.pairs else _COUNT
    found = [clue for s in (*signs, by_space) if (clue := _weigh(s, lines))]
    found = _unusual_sign(lines, found, wanted) or found
    if 2 * sum(bool(CLOZE.search(line)) for line in start.split("\n")) > len(lines):
        # Cloze notes are sentences, and need no second column.
        found = [clue for clue in found if clue.weight == _TELLING]
        if not found:
            return TAB, None
    by_lines = "or add --separator line if each answer is on the line below its question."
    if not found:
        usual = (TAB, SEMICOLON, PIPE, COMMA)
        commonest = max(usual, key=lambda s: sum(bool(re.search(s.pattern, x)) for x in lines))
        cause = "nothing separates question from answer on most lines."
        cure = f"Put a tab between them, name the sign with --separator, {by_lines}"
        return commonest, Doubt(cause, cure, "separator", "line")
    best, *others = _strongest(found)
    if others:
        names = best.name, others[0].name
        cause = f"either {' or '.join(names)} could separate question from answer."
        flags = [
            f"--separator {name}" if name.isalpha() else f'--separator "{name}"' for name in names
        ]
        first = min(best, others[0], key=lambda s: len(re.split(s.pattern, lines[-1])[0]))
        return first, Doubt(cause, f"Add {' or '.join(flags)}.", "separator", first.name)
    if best is SPACE and _has_one_side_a_line(sample, lines):
        cause = "each line seems to hold only a question or only an answer."
        return best, Doubt(
            cause, f"Add --separator space if it holds both, {by_lines}", "separator", "line"
        )
    return best, None


def parts_columns(separator: Separator, text: str) -> bool:
    """Whether most lines use the sign as running text would not."""
    lines = filter(None, text[:200_000].split("\n"))
    return most(_weight(separator, line[:200]) == _TELLING for line in lines)


def _unusual_sign(lines: Sequence[str], usual: list[_Evidence], wanted: Wanted) -> list[_Evidence]:
    """Any sign that stands once on nearly every line, where none of the usual ones does."""
    uses: Counter[str] = Counter()
    for line in lines:
        runs = _ANY_SIGN.findall(line)
        signs = {sign for run in runs for sign in (run, *run) if category(sign[0])[0] in "PS"}
        uses.update(sign for sign in sorted(signs) if line.count(sign) == 1)
    found = []
    for sign, _ in uses.most_common(5):
        clue = _weigh(Separator(sign, re.escape(sign)), lines)
        if not clue or uses[sign] < max(2, 0.8 * (len(lines) - 1)):
            continue
        # Two words a line, or a list of words, may have a hyphen in each, or a sign before it: $5.
        in_words = sign in _IN_WORDS or most(re.search(rf" {re.escape(sign)}\w", x) for x in lines)
        rivals = [other for other in usual if in_words or other.separator is not SPACE]
        if all(other.pairs < 0.9 * clue.pairs for other in rivals) and wanted.pairs >= in_words:
            found.append(clue)
    return sorted(found, key=lambda clue: (clue.pairs, len(clue.separator.name)))[-1:]


def _has_one_side_a_line(sample: str, lines: Sequence[str]) -> bool:
    """Whether lines of two words come in twos, as cards do, or are nouns with their articles."""
    blocks = [block.count("\n") + 1 for block in re.split(r"\n\s*\n", sample.strip())]
    in_twos = len(blocks) > 1 and set(blocks[len(blocks) > 2 :]) == {2}
    return in_twos or (len(lines) > 1 and most(map(ARTICLE.match, lines)))


def _run_of(sign: str) -> Separator:
    """Between digits it may be arithmetic: 2**3."""
    run = re.escape(sign * 2)
    telling = rf"(?<![\d{run}]){run}|{run}(?![\d{run}])"
    return Separator(sign * 2, f"{run}+", telling, rf"(?<=\d){run}(?=\d)")


def _weigh(separator: Separator, lines: Sequence[str]) -> _Evidence | None:
    """What speaks for a separator, if it cuts at least half of the lines."""
    rows = [*map(re.compile(separator.pattern).split, lines)]
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    is_pair = [count == 2 if separator is SPACE else count >= 2 for count in filled]
    # The first line may be a title, which counts neither against a sign nor for it over others.
    body = range(len(lines) > 1 and not is_pair[0], len(lines))
    pairs = [index for index in body if is_pair[index]]
    unanswered = sum(filled[index] < 2 <= len(rows[index]) for index in body)
    finds_header = separator is not SPACE and any(map(are_names, rows[:5]))
    if not pairs:
        return None
    weight = median_high(_weight(separator, lines[index]) for index in pairs)
    share = len(pairs) / (len(body) - unanswered)
    if share < (0.5 if weight == _TELLING else 0.6) and not finds_header:
        return None
    regular = len({len(rows[index]) for index in pairs}) == 1
    count = len(pairs) - (is_pair[0] and len(lines) > 2)
    return _Evidence(weight, count, regular, finds_header, separator)


def _weight(separator: Separator, line: str) -> int:
    if re.search(separator.telling or separator.pattern, line):
        return _TELLING
    return _PROSE if re.search(separator.pattern, re.sub(separator.in_number, "", line)) else _FAINT


def _strongest(found: list[_Evidence]) -> list[Separator]:
    """One separator, or those that the evidence cannot tell apart."""
    if any(clue.separator is TAB and clue.weight == _TELLING for clue in found):
        return [TAB]
    widest = max(clue.pairs for clue in found)
    found = [clue for clue in found if clue.pairs >= 0.75 * widest]
    found = [clue for clue in found if clue.finds_header] or found
    best = max(clue[:3] for clue in found)
    winners = [clue.separator for clue in found if clue[:3] == best]
    # A weaker sign that is on clearly more lines is still in the running.
    rivals = [clue.separator for clue in found if clue.weight and 0.9 * clue.pairs > best[1]]
    return [SCRIPT] if winners[-1] is SCRIPT else [s for s in winners + rivals if s is not SCRIPT]

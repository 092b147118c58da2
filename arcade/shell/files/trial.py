"""A trial reading of a file, as the preview shows it."""

from dataclasses import dataclass, field

from arcade.families.words.options import WordOptions
from arcade.kit.errors import BadInput
from arcade.play.file_options import FileOptions
from arcade.tables.cards import choose_pair, pick_cards
from arcade.tables.layout import AUTO, Doubt, without_flags
from arcade.tables.read import read_table
from arcade.tables.table import Table, Wanted
from arcade.tables.word_list import find_entries, pick_words

_SKIPS_SHOWN = 20


@dataclass
class Trial:
    options: FileOptions  # with the likelier answer to each doubt, so that a game reads alike
    table: Table = field(default_factory=Table)
    width: int = 0
    columns: tuple[int, ...] = ()  # question and answer, or the words; none if all are words
    counts: str = ""  # empty if the file cannot be played like this
    warnings: list[str] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    doubted: str = ""  # the option to look at first


def try_reading(options: FileOptions, earlier: Trial | None = None) -> Trial:
    """`earlier` saves reading the file again, if only the columns are other ones."""
    trial = Trial(options)
    try:
        is_sound = earlier and earlier.table.rows and not earlier.table.doubts
        if earlier and is_sound and earlier.options.layout == options.layout:
            trial.table = earlier.table
        else:
            _read(trial)
        trial.width = trial.table.width
        _pick(trial)
    except BadInput as problem:
        if isinstance(problem, Doubt):
            trial.doubted = problem.option
        trial.warnings.append(_sentence(problem))
    return trial


def _sentence(problem: BadInput) -> str:
    return problem.cause[0].upper() + problem.cause[1:]


def _read(trial: Trial) -> None:
    options, pairs = trial.options, not isinstance(trial.options, WordOptions)
    trial.table = read_table(options.path, Wanted(options.layout, pairs))
    for doubt in trial.table.doubts:
        if (pairs or doubt.option == "encoding") and options.texts[doubt.option] == AUTO:
            trial.options = options.changed({doubt.option: doubt.guess})
            trial.doubted = trial.doubted or doubt.option
            trial.warnings.append(_sentence(doubt))
            _read(trial)
            return


def _pick(trial: Trial) -> None:
    table, options = trial.table, trial.options
    if isinstance(options, WordOptions):
        column = find_entries(table, options.column).column
        trial.columns = () if column is None else (column,)
        found = pick_words(table, options.min_length, options.column)
        skipped = [f'Line {s.line}: "{s.text}": {s.reason}.' for s in found.skipped[:_SKIPS_SHOWN]]
        trial.findings = [*map(without_flags, skipped)]
        if not found.words:
            raise BadInput("no word can be played.")
        trial.counts = options.playable(found).counts
    else:
        choice = options.texts[options.columns_option]
        trial.columns = choose_pair(table, choice)
        reading = pick_cards(table, choice)
        skipped = [f"Line {line}: {reason}" for line, reason in reading.skipped[:_SKIPS_SHOWN]]
        trial.counts, trial.findings = (
            reading.counts,
            [*skipped, *map(without_flags, reading.assumed)],
        )

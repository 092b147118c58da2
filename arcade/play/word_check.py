"""What --check prints about a player's word list."""

from arcade.families.words.options import WordOptions, read_list
from arcade.kit.errors import BadInput
from arcade.kit.text import wrap
from arcade.play.about import Report
from arcade.tables.layout import file_name


def check_words(options: WordOptions) -> Report:
    if not options.words:
        raise BadInput("--check reads a word list of your own. Name it with --words FILE.")
    found = read_list(options)
    words, skipped, layout, remarks, encoding = found
    lines = [
        f"{file_name(options.words)}: {found.counts}",
        f"Read as {encoding}, {layout}.",
        *(line for remark in remarks for line in wrap(remark, 78)),
        "",
        *wrap(", ".join(words), 78),
        *(["", "Left out:"] if skipped else []),
        *(f'  line {line}: "{text}": {reason}' for line, text, reason in skipped),
    ]
    data = {
        "words": words,
        "skipped": [entry._asdict() for entry in skipped],
        "encoding": encoding,
        "layout": layout,
        "remarks": remarks,
    }
    return Report("\n".join(lines), data)

"""The options of every game that reads a player's file."""

from typing import ClassVar

from arcade.play.options import Option, Options, choice
from arcade.tables.layout import (
    AUTO,
    CODE_PAGES,
    SEPARATOR_NAMES,
    Layout,
    parse_encoding,
    parse_separator,
    parse_sheet,
)

WITH_A_FILE = (lambda options: bool(options.path), "with a file")


class FileOptions(Options):
    """A game adds an option that names the file, and one that picks its columns."""

    columns_option: ClassVar[str]

    separator = Option(
        "What stands between the file's columns: a name such as tab, or the signs themselves.",
        AUTO,
        str,
        (AUTO, *SEPARATOR_NAMES),
        parse_separator,
        metavar="SIGN",
        remembered=True,
        needs=WITH_A_FILE,
    )
    header = choice(
        "Whether the file's first row is a header, which names the columns.",
        AUTO,
        "yes",
        "no",
        flags={"--header": "yes", "--no-header": "no"},
        phrase=lambda header: "with a header" if header == "yes" else "no header",
        remembered=True,
        needs=WITH_A_FILE,
    )
    encoding = Option(
        "The file's encoding, if it is in doubt or is read wrongly.",
        AUTO,
        str,
        (AUTO, "utf-8", "utf-16", *CODE_PAGES),
        parse_encoding,
        metavar="NAME",
        remembered=True,
        needs=WITH_A_FILE,
    )
    sheet = Option(
        "Which sheet of a workbook to read, by name or by number.",
        AUTO,
        str,
        (),
        parse_sheet,
        metavar="NAME",
        phrase="sheet {}".format,
        remembered=True,
        needs=WITH_A_FILE,
    )

    @property
    def path(self) -> str:
        """The player's file; empty for a game from what is built in."""
        return self.texts[self.file_option]

    @property
    def file_choices(self) -> dict[str, str]:
        """The values that say how to read the file, and so belong to it."""
        return {name: self.texts[name] for name in (*Layout._fields, self.columns_option)}

    @property
    def layout(self) -> Layout:
        return Layout(self.separator, self.header, self.encoding, self.sheet)

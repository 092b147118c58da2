"""From a file to its table: each format is a reader in one of two lists."""

import os
import re
import sqlite3
import stat
import zipfile
import zlib
from itertools import islice

from arcade.kit.errors import BadInput
from arcade.tables.encoding import decode
from arcade.tables.formats import anki, blocks, markdown, structured, workbook
from arcade.tables.formats.delimited import read_delimited
from arcade.tables.layout import AUTO, file_name
from arcade.tables.markup import looks_like_html
from arcade.tables.table import MOST_ROWS, Table, Wanted, check_size

MOST_MEGABYTES = 100  # of text

# Each returns None for what is not in its format. Text that none of them takes is delimited.
_ZIP_FORMATS = (workbook.read_workbook, anki.read_package)
_TEXT_FORMATS = (
    structured.read_json,
    structured.read_web_page,
    markdown.read_folds,
    blocks.read_labelled,
    markdown.read_headings,
    markdown.read_tables,
    blocks.read_paragraphs,
    blocks.read_run_on,
)
# What zipfile, the XML parser and SQLite raise for a file that is cut short or is not what it says.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, sqlite3.Error, EOFError, OSError, RuntimeError),
    *(ArithmeticError, LookupError, SyntaxError, TypeError, ValueError),
)


def read_table(path: str, wanted: Wanted) -> Table:
    """The rows of a file in any format. Raises BadInput."""
    try:
        status = os.stat(path)  # First, because merely opening a pipe waits for its writer.
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise BadInput(f"this is {kind}. Name a file.")
        with open(path, "rb") as file:
            if file.read(4) == b"PK\x03\x04":
                return _read_zip(path, wanted)
            if status.st_size > MOST_MEGABYTES * 2**20:
                raise BadInput(f"this is larger than {MOST_MEGABYTES} MB. Split it into parts.")
            file.seek(0)
            text, encoding, doubt = decode(file.read(status.st_size), wanted.layout.encoding)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadInput(f"there is no file {file_name(path)}. Check its name and folder.") from None
    except OSError as error:
        cause = (error.strerror or "unknown error").lower()
        raise BadInput(f"this cannot be read: {cause}. Try a copy of it.") from None
    table = read_text(text, wanted)
    table.encoding = encoding
    table.doubts[:0] = filter(None, [doubt])
    return table


def read_text(text: str, wanted: Wanted) -> Table:
    """The same for text that is at hand, with "\\n" at the end of each line."""
    if text.count("\n") > MOST_ROWS:
        check_size(sum(1 for _ in islice(re.finditer(r"\S.*", text), MOST_ROWS + 2)))
    layout = wanted.layout
    table = blocks.read_alternating(text) if layout.separator == "line" else None
    if layout.separator == AUTO:
        table = next(filter(None, (read(text, wanted) for read in _TEXT_FORMATS)), None)
    if not table:
        return read_delimited(text, wanted)
    if layout.header == "yes" and table.rows and not table.names:
        table.names = table.rows.pop(0).filled
    table.is_html = table.is_html or looks_like_html(text)
    return table


def _read_zip(path: str, wanted: Wanted) -> Table:
    try:
        with zipfile.ZipFile(path) as archive:
            tables = (read(archive, wanted) for read in _ZIP_FORMATS)
            table = next(filter(None, tables), None)
    except _DAMAGE:
        raise BadInput("this spreadsheet or package is damaged. Export it again.") from None
    if not table:
        raise BadInput("this is no .xlsx spreadsheet or Anki package. Export it as CSV or text.")
    table.is_packed = True
    return table

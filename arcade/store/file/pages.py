"""Reads rows straight from the pages of an SQLite file: https://sqlite.org/fileformat2.html

SQLite reaches a row through the schema and the table's root, so one bad page can hide them all.
Here each page is read on its own.
"""

import struct
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

Cell: TypeAlias = int | float | str | bytes | None
Pages: TypeAlias = dict[int, bytes]  # by number, from 1
Row: TypeAlias = tuple[int | None, list[Cell]]  # with its id, if its table has them

_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR = b"\x0d", b"\x0a", b"\x02"
# For each kind of page that holds rows: the length of its header, and of what precedes a row.
_LAYOUTS = {_TABLE_LEAF: (8, 0), _INDEX_LEAF: (8, 0), _INDEX_INTERIOR: (12, 4)}
_PAGE_SIZES = [2**power for power in range(9, 16)]
_USUAL_PAGE_SIZE = 4096
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def read_rows(file: bytes, log: bytes) -> Iterator[Row]:
    """Every row that can be read. Those of an index look like those of a table without ids."""
    stated = _number(file, 16, 2)
    size = 2**16 if stated == 1 else stated if stated in _PAGE_SIZES else _USUAL_PAGE_SIZE
    pages = {at // size + 1: file[at : at + size] for at in range(0, len(file), size)}
    pages |= _committed(log, size)
    free, usable = _free(pages), size - _reserved(pages, size)
    for number, page in pages.items():
        if page[:1] in _LAYOUTS and number not in free:
            for at in _starts(page):
                with suppress(LookupError, ValueError, struct.error):
                    yield _row(pages, page, at + _LAYOUTS[page[:1]][1], usable)


def _starts(page: bytes) -> list[int]:
    """Where a page's rows begin."""
    header, count = _LAYOUTS[page[:1]][0], min(_number(page, 3, 2), len(page) // 2)
    return [_number(page, header + 2 * index, 2) for index in range(count)]


def _reserved(pages: Pages, size: int) -> int:
    """How many bytes at the end of every page are an extension's.

    The file's header says, but may be damaged. A page's rows are packed up to those bytes.
    """
    margins = Counter([_number(pages.get(1, b""), 20, 1)])
    for page in pages.values():
        if page.startswith(_TABLE_LEAF) and not _number(page, 1, 2):  # It has no gaps.
            with suppress(LookupError, ValueError):
                length, at = _varint(page, max(_starts(page)))
                if 0 <= (margin := size - _varint(page, at)[1] - length) < 256:
                    margins[margin] += 1
    return margins.most_common(1)[0][0]


def _committed(log: bytes, size: int) -> Pages:
    """The newer pages in a write-ahead log."""
    committed: Pages = {}
    written: Pages = {}
    for at in range(32, len(log) - size - 23, size + 24):
        if log[at + 8 : at + 16] != log[16:24]:  # Left over from before the log was restarted.
            break
        written[_number(log, at)] = log[at + 24 : at + 24 + size]
        if _number(log, at + 4):
            committed |= written
            written.clear()
    return committed


def _free(pages: Pages) -> set[int]:
    """The pages that are not in use, and may still hold deleted rows."""
    free: set[int] = set()
    trunk = _number(pages.get(1, b""), 32)
    while trunk in pages and trunk not in free:
        page = pages[trunk]
        if (count := _number(page, 4)) > len(page) // 4:
            break
        free |= {trunk, *(_number(page, 8 + 4 * index) for index in range(count))}
        trunk = _number(page, 0)
    return free


def _row(pages: Pages, page: bytes, at: int, usable: int) -> Row:
    length, at = _varint(page, at)
    row_id, most = None, (usable - 12) * 64 // 255 - 23
    if page.startswith(_TABLE_LEAF):
        (row_id, at), most = _varint(page, at), usable - 35
    if length > usable * len(pages):
        raise ValueError("longer than the file")
    here = length
    if length > most:  # The rest is on a chain of overflow pages.
        least = (usable - 12) * 32 // 255 - 23
        here = least + (length - least) % (usable - 4)
        here = here if here <= most else least
    parts, following = [page[at : at + here]], _number(page, at + here)
    for _ in range(here, length, usable - 4):
        parts.append(pages[following][4:usable])
        following = _number(pages[following], 0)
    return row_id, _cells(b"".join(parts)[:length])


def _cells(record: bytes) -> list[Cell]:
    header_end, at = _varint(record, 0)
    cells: list[Cell] = []
    start = header_end
    while at < header_end:
        kind, at = _varint(record, at)
        length = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_BYTES.get(kind, 0)
        cells.append(_cell(kind, record[start : start + length]))
        start += length
    if start != len(record):
        raise ValueError("the cells do not fill the row")
    return cells


def _cell(kind: int, raw: bytes) -> Cell:
    if kind >= 12:
        return raw.decode(errors="replace") if kind % 2 else raw
    if kind == 7:
        return float(struct.unpack(">d", raw)[0])
    return int.from_bytes(raw, signed=True) if kind in _INTEGER_BYTES else _CONSTANTS[kind]


def _number(data: bytes, at: int, length: int = 4) -> int:
    return int.from_bytes(data[at : at + length])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits to the byte, and where it ends."""
    value = 0
    for index in range(at, at + 8):
        value = value << 7 | data[index] & 0x7F
        if data[index] < 0x80:
            return value, index + 1
    return value << 8 | data[at + 8], at + 9

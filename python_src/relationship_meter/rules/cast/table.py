"""The bytes that a spreadsheet saves, as rows of cells under a row of headings."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Final, NamedTuple

from .findings import UnreadableError

MAX_BYTES: Final = 8 * 2**20
MAX_ROWS: Final = 100_000
MAX_COLUMNS: Final = 256
MAX_TITLE_ROWS: Final = 50
SEPARATORS: Final = ",;\t"

_SAVE_AS: Final = 'In the spreadsheet, save it as "CSV UTF-8".'
_SPACE_AFTER_QUOTE: Final = r'" +(?=[{}\r\n]|\Z)'


class _TooWideError(UnreadableError):
    pass


class Row(NamedTuple):
    number: int
    cells: list[str]
    """Without outer spaces, and without the empty ones at the end."""
    width: int
    """How many cells the file has there, the empty ones included."""

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if column <= len(self.cells) else ""


class Table(NamedTuple):
    headings: Row
    rows: list[Row]
    separator: str
    title_rows: list[Row]
    """Those above the headings."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableError(
            f"It has {size:,} bytes, and the limit is {MAX_BYTES:,}. Split it into several files."
        )


def decode(content: bytes) -> str:
    check_size(len(content))
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"Line {line} is not UTF-8 text. {_SAVE_AS}") from None


def fold_heading(heading: str) -> str:
    """Letter case, spacing and punctuation do not matter in a heading."""
    return "".join(filter(str.isalnum, heading.casefold()))


def find_table(text: str, keys: Collection[str], known: Collection[str]) -> Table | None:
    """The headings are the early row that has one of `keys`, and the most of `known`."""
    best, most = None, (0, 0)
    too_wide = None
    for separator in SEPARATORS:
        try:
            for row in islice(read_rows(text, separator), MAX_TITLE_ROWS + 1):
                names = {fold_heading(cell) for cell in row.cells}
                score = (len(names.intersection(known)), len(row.cells))
                if not names.isdisjoint(keys) and score > most:
                    best, most = (row, separator), score
        except _TooWideError as error:
            too_wide = error
        except UnreadableError:
            pass  # A quoted cell is an error under the wrong separator.
    if best is None:
        if too_wide:
            raise too_wide
        return None
    headings, separator = best
    # Some exports repeat the headings on every page.
    rows = [row for row in read_rows(text, separator) if row.cells != headings.cells]
    above = sum(row.number < headings.number for row in rows)
    return Table(headings, rows[above:], separator, rows[:above])


def read_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold anything, but for comments."""
    if not text.isascii():
        import unicodedata

        # macOS can store é as two characters, which no name typed in a script would match.
        text = unicodedata.normalize("NFC", text)
    lines = io.StringIO(re.sub(_SPACE_AFTER_QUOTE.format(separator), '"', text), newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = count = 0
    try:
        for number, saved in enumerate(reader, 1):
            cells = [cell.strip() for cell in saved]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not _is_comment(cells[0]):
                count += 1
                _check_limits(number, count, len(cells))
                yield Row(number, cells, len(saved))
    except csv.Error as error:
        if "limit" in str(error):
            raise UnreadableError(
                f"A cell has more than {csv.field_size_limit():,} characters. Shorten it, or close "
                'the quotation mark (") that starts it.',
                number + 1,
            ) from None
        raise UnreadableError(
            f'A quotation mark (") is out of place, or is never closed: {error}. '
            f"Mend the cell. {_SAVE_AS}",
            number + 1,
        ) from None


def _is_comment(first_cell: str) -> bool:
    return first_cell.startswith(("# ", "```"))


def _check_limits(number: int, rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        message = f"It has more than {MAX_ROWS:,} rows. Split it into several files."
        raise UnreadableError(message)
    if columns > MAX_COLUMNS:
        message = f"It has {columns:,} columns, and the limit is {MAX_COLUMNS}. Delete some."
        raise _TooWideError(message, number)

"""What is wrong with a sheet, and where."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..base.errors import RelationshipError
from ..base.printable import printable

MAX_PROBLEMS: Final = 1000


class Finding(NamedTuple):
    """Rows and columns count from 1, as a spreadsheet shows them. 0 is none in particular."""

    message: str
    row: int = 0
    column: int = 0
    heading: str = ""

    def __str__(self) -> str:
        parts = [f"row {self.row}"] if self.row else []
        if self.column:
            heading = f" ({self.heading})" if self.heading else ""
            parts.append(f"column {column_letters(self.column)}{heading}")
        place = ", ".join(parts)
        opening = f"{place[0].upper()}{place[1:]}: " if place else ""
        return printable(opening + self.message)


class UnreadableError(RelationshipError):
    """A problem after which the rest of the file cannot be read."""

    def __init__(self, message: str, row: int = 0) -> None:
        self.finding = Finding(message, row)
        super().__init__(str(self.finding))


class Findings:
    """Problems stop a sheet from loading. Warnings do not."""

    def __init__(self) -> None:
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []

    def refuse(self, finding: Finding) -> None:
        if len(self.problems) == MAX_PROBLEMS:
            raise UnreadableError(
                f"Reading stopped after {MAX_PROBLEMS:,} problems. Mend those first.", finding.row
            )
        self.problems.append(finding)

    def warn(self, finding: Finding) -> None:
        if len(self.warnings) < MAX_PROBLEMS:
            self.warnings.append(finding)


def column_letters(column: int) -> str:
    """1 is A, and 27 is AA."""
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)

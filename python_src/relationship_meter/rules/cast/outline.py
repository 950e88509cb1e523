"""A sheet as plain data, for an editor to show."""

from __future__ import annotations

from typing import Any

from .columns import Column
from .doubts import idle_cells
from .findings import Finding, column_letters
from .sheet import Sheet

MAX_SHOWN_ROWS = 2000
"""Past these, only the rows that have a finding are shown."""


def outline(sheet: Sheet) -> dict[str, Any]:
    table = sheet.table
    warnings = sheet.warnings + idle_cells(sheet)
    marked = {finding.row for finding in sheet.problems + warnings}
    rows = table.rows if table else []
    widest = max((len(row.cells) for row in rows), default=0)
    # A cell past the last heading is a problem, and must be there to be marked.
    past = [Column(number, "") for number in range(len(sheet.all_columns) + 1, widest + 1)]
    return {
        "columns": [
            {"heading": each.heading or column_letters(each.number), "is_read": bool(each.field)}
            for each in sheet.all_columns + past
        ],
        "skipped": [str(column) for column in sheet.skipped_columns],
        "rows": [
            {"row": row.number, "cells": row.cells}
            for index, row in enumerate(rows)
            if index < MAX_SHOWN_ROWS or row.number in marked
        ],
        "row_count": len(rows),
        # A character's own row comes first, and so is the one that stays.
        "characters": {each.id: each.row for each in reversed(sheet.characters)},
        "problems": [_plain(finding) for finding in sheet.problems],
        "warnings": [_plain(finding) for finding in warnings],
    }


def unopened(problem: str) -> dict[str, Any]:
    sheet = Sheet()
    sheet.refuse(Finding(problem))
    return outline(sheet)


def _plain(finding: Finding) -> dict[str, Any]:
    return {"row": finding.row, "column": finding.column, "text": str(finding)}

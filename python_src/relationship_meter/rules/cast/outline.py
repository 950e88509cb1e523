"""A sheet as plain data, for an editor to show."""

from __future__ import annotations

from typing import Any

from .doubts import idle_cells
from .findings import Finding, column_letters
from .sheet import Sheet

MAX_SHOWN_ROWS = 2000
"""Past these, only the rows that have a finding are shown."""


def outline(sheet: Sheet) -> dict[str, Any]:
    table = sheet.table
    read = {column.number for column in sheet.columns.values()}
    warnings = sheet.warnings + idle_cells(sheet)
    marked = {finding.row for finding in sheet.problems + warnings}
    rows = table.rows if table else []
    headings = table.headings.cells if table else []
    return {
        "columns": [
            {"heading": heading or column_letters(number), "is_read": number in read}
            for number, heading in enumerate(headings, 1)
        ],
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

"""One sheet as different spreadsheets and people save it, and the limits."""

import csv
import io
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relationship_meter.rules.cast import table
from relationship_meter.rules.cast.sheet import read_sheet

TEXT = Path(__file__).with_name("harbour.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))


def written(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def each_cell(change):
    return [[change(cell) for cell in row] for row in ROWS]


SAVED = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "Excel's Unicode text": written(ROWS, delimiter="\t").encode("utf-16"),
    "German Excel": written(each_cell(lambda cell: cell.replace(".", ",")), delimiter=";"),
    "sep line": "sep=;\n" + written(ROWS, delimiter=";"),
    "old Mac lines": written(ROWS, lineterminator="\r"),
    "all quoted": written(ROWS, quoting=csv.QUOTE_ALL),
    "padded": written(ROWS, quoting=csv.QUOTE_ALL).replace('"",', '"" , ', 1),
    "spaces in cells": written(each_cell(lambda cell: f" {cell}\u00a0")),
    "headings in words": written([[h.replace("_", " ").title() for h in ROWS[0]], *ROWS[1:]]),
    "name for id": TEXT.replace("id,", "Name,", 1),
    "title": 'Name\n"The harbour; draft 2, by Ö",,\n\n' + TEXT,
    "empty rows": TEXT.replace("\n", "\n,,,\n\n"),
    "comments": TEXT.replace("\nmarit", "\n# The ferry, and its crew\nmarit"),
    "from a chat": f"```csv\n{TEXT}```\n",
    "accents apart": unicodedata.normalize("NFD", TEXT),
    "short rows": "\n".join(line.rstrip(",") for line in TEXT.splitlines()),
    "empty columns": written([["", *row, "", ""] for row in ROWS]),
    "headings again": written([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "another order": written([row[::-1] for row in [ROWS[0], *ROWS[:0:-1]]]),
}


def declared(world):
    return {name: world.get(name).settings for name in world.characters()}


@pytest.mark.parametrize("name", SAVED)
def test_it_reads_the_same_however_it_was_saved(load, name):
    assert declared(load(SAVED[name])) == declared(load(TEXT))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TEXT.encode("cp1252"), 'Line 2 is not UTF-8 text. In the spreadsheet, save it as "CSV'),
        (b"", "has the heading 'id' or 'name'"),
        ("who,loved\nada,Tea", "has the heading 'id' or 'name'"),
        ("id,loved\n*,Tea", "It has no characters"),
        ('id,notes\nada,"open\nbo,x', "Row 2: A quotation mark"),
        ('id,notes\nada,"open\nbo,"x"\ncy', "Row 2: A quotation mark"),
        ("id,loved\nada,Tea, Eel", "'Eel' lies past the last heading"),
        ("id,start\nada,5\nTotal,5", "Row 3, column A (id): This looks like a row of totals"),
        ("id\na\0b", "NUL"),
    ],
)
def test_a_file_that_is_no_sheet_names_the_fix(problems, content, words):
    assert words in problems(content)[0]


@pytest.mark.parametrize("step", [1, -1])
def test_an_item_matches_whatever_autocorrect_made_of_it(load, step):
    listed, given = ["Cat\u2019s\xa0Eye \u2013 Cut", "Cat's Eye - Cut"][::step]
    assert load(f"id,loved\nada,{listed}").get("ada").give_gift(given) == "loved"


def test_a_sheet_past_a_limit_is_refused_before_any_row_is_read(problems):
    head = "id,start\nada,bad\n"
    for more, words in [
        (" " * table.MAX_BYTES, "the limit is 8,388,608"),
        ("a\n" * table.MAX_ROWS, "more than 100,000 rows"),
        ("a," * 257, "the limit is 256"),
        ("a" * 200_000, "Row 3: A cell has more than 131,072 characters"),
    ]:
        (line,) = problems(head + more)
        assert words in line
    assert "the limit is 256" in problems("id" + ",x" * 256)[0]
    lines = problems("id,start\n" + "".join(f"n{n},bad\n" for n in range(2000)))
    assert (len(lines), "stopped after 1,000" in lines[-1]) == (1001, True)


@pytest.mark.parametrize("step", [1, -1])
def test_a_long_line_of_inheriting_is_refused_in_either_order(problems, step):
    rows = [f"n{n},n{n + 1}" for n in range(2000)][::step]
    assert "inherit" in problems("\n".join(["id,inherits", *rows, "n2000"]))[0]


_CELLS = st.sampled_from([cell for row in ROWS for cell in row] + ["-", "*"]) | st.text(max_size=6)


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.lists(_CELLS, max_size=len(ROWS[0]) + 1), max_size=5))
def test_any_cells_give_characters_or_problems(rows):
    def no_file(path):
        raise FileNotFoundError(2, "No such file")

    content = written([[*ROWS[0], "target_id"], *rows], escapechar="\\").encode()
    sheet = read_sheet(content, "cast.csv", no_file, 112)
    assert bool(sheet.characters) != bool(sheet.problems)


def test_a_game_with_no_sheet_does_not_import_the_reader():
    code = "import sys, relationship_meter as r; r.World().add_character('a'); print(*sys.modules)"
    source = Path(table.__file__).parents[3]
    names = subprocess.check_output([sys.executable, "-c", code], cwd=source, text=True).split()
    assert "relationship_meter.rules.api.world" in names
    assert not [name for name in names if name == "csv" or "rules.cast" in name]

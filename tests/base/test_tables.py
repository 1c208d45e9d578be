import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from econgrader.base.errors import InputError
from econgrader.base.tables import parse_csv, parse_sheets


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [
        ("Student;Mark\nExample, Ada;9,50\nSample, Zoë;8,25\n", ";"),
        ("Econ, Spring, 2026\nTue, 10\n\nID\tName\n1\tExample, Ada\n", "\t"),
        ("wage,note\n1,a;b;c\n2,d;e;f\n", ","),
        ('id,text\n1,"a;\nb;\nc;\nd;"\n', ","),
        ("Username,Quiz [Total Pts: 1] |8,Test [Total Pts: 1] |9\nada,,\n", ","),
        ("Email\nada@example.edu\n", ","),
    ],
)
def test_the_separator_is_the_headers_whatever_the_cells_hold(text, delimiter):
    assert parse_csv(text, "t.csv").delimiter == delimiter


def workbook(change):
    book = openpyxl.Workbook()
    book.active.append(["id", "name"])
    book.active.append([7, "Ada"])
    change(book.active)
    book.save(out := io.BytesIO())
    return out.getvalue()


def test_formatted_empty_cells_in_the_last_column_are_no_part_of_the_table():
    def embolden(sheet):
        for row in range(1, 500):
            sheet.cell(row, 16384).font = Font(bold=True)

    [table] = parse_sheets(workbook(embolden), "t.xlsx")
    assert [row.cells for row in table.rows] == [["id", "name"], ["7", "Ada"]]


def test_a_workbook_that_is_too_wide_or_too_large_is_refused():
    with pytest.raises(InputError, match="over 1,000 columns"):
        parse_sheets(workbook(lambda sheet: sheet.cell(2, 16384, "x")), "t.xlsx")
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(51 * 2**20))
    with pytest.raises(InputError, match="unpacks to over 50 MB"):
        parse_sheets(out.getvalue(), "t.xlsx")

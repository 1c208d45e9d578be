"""Reading a spreadsheet, however it was saved, as rows of text; and writing one as CSV."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from econgrader.base.errors import refusal
from econgrader.base.files import decode, write

MAX_MB = 50
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_SAVE_AGAIN = "Save it as CSV or .xlsx."


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    path: Path | str
    header: list[str]
    rows: list[Row]
    delimiter: str = ","

    def column(self, *titles: str) -> int | None:
        """Where the first of these titles is, whatever its case, spacing and punctuation."""
        labels = [label(title) for title in self.header]
        return next((labels.index(label(t)) for t in titles if label(t) in labels), None)

    def has(self, *titles: str) -> bool:
        return all(self.column(title) is not None for title in titles)

    def below(self, row: int) -> "Table":
        """The table whose header is `rows[row]`."""
        return Table(self.path, self.rows[row].cells, self.rows[row + 1 :], self.delimiter)


def label(title: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", title).casefold())


def read_sheets(path: Path) -> list[Table]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MB * 2**20 + 1)
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}.", "Check the path.", path) from None
    return parse_sheets(data, path)


def parse_sheets(data: bytes, path: Path | str) -> list[Table]:
    """Each sheet's rows that are not empty, with no header chosen yet."""
    if len(data) > MAX_MB * 2**20:
        raise refusal(f"is over {MAX_MB} MB, too large for a class list.", "", path)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise refusal("is a PDF, or an old or locked Office file.", _SAVE_AGAIN, path)
    if data.startswith(b"PK\x03\x04"):
        return [_table(path, sheet, ",") for sheet in _workbook(data, path)]
    text = decode(data)
    try:
        delimiter = _delimiter(text)
        return [_table(path, _split(text, delimiter), delimiter)]
    except csv.Error as error:
        raise refusal(f"is not a table: {error}.", _SAVE_AGAIN, path) from None


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a table in which a spreadsheet will take no text for a formula."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(header)
    table.writerows([defuse(cell) for cell in row] for row in rows)
    write(path, text.getvalue())


def defuse(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def undefuse(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _table(path: Path | str, rows: list[list[str]], delimiter: str) -> Table:
    tidy = (Row(number, [_tidy(cell) for cell in cells]) for number, cells in enumerate(rows, 1))
    return Table(path, [], [row for row in tidy if any(row.cells)], delimiter)


def _tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", re.sub("[\u200b\u200e\u200f\ufeff]", "", cell))
    return " ".join(cell.split())


def _split(text: str, delimiter: str) -> list[list[str]]:
    lines = io.StringIO(text, newline=None)
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _delimiter(text: str) -> str:
    """The separator that finds the most column titles. Data cannot say: "Example, Ada;9,50"."""

    def titles(delimiter: str) -> int:
        top = _split(text[:20_000], delimiter)[:30]
        return max((sum(map(_is_title, row)) for row in top), default=0)

    return max(",;\t|", key=titles)


def _is_title(cell: str) -> bool:
    return bool(re.fullmatch(r"[^,;\t|]*(id|name|mail|student|number)[^,;\t|]*", cell[:80], re.I))


def _workbook(data: bytes, path: Path | str) -> list[list[list[str]]]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs record them wrongly
            return [
                [[_shown(cell.value, cell.number_format) for cell in row] for row in sheet.rows]
                for sheet in sheets
            ]
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise refusal("is not an .xlsx workbook, or is damaged.", _SAVE_AGAIN, path) from None


def _shown(value: object, number_format: str | None) -> str:
    """A cell as the spreadsheet shows it: 123 under the format 00000 is 00123."""
    if isinstance(value, int | float) and float(value).is_integer():
        width = len(number_format) if number_format and not number_format.strip("0") else 0
        return str(int(value)).zfill(width)
    return "" if value is None else str(value)

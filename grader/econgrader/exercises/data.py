"""An exercise's data file, as a spreadsheet or a statistics package saved it."""

from pathlib import Path
from typing import Any

from econgrader.base.errors import refusal
from econgrader.base.files import decode
from econgrader.base.tables import parse_csv

_NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
_DECIMAL_COMMA = r"[-+]?\d*,\d+([eE][-+]?\d+)?"
_MISSING = ("", ".", "NA", "N/A", "#N/A", "NaN", "nan")
_PLAIN = "Save it as CSV: one row of column names, then the data."


def read_data(path: Path) -> Any:
    """A DataFrame. Whatever could be misread is refused, since keys are computed from it."""
    import pandas as pd

    delimiter, rows = _rows(path)
    (line, header), *body = rows.items()
    if len(set(header)) < len(header) or not all(header[1:]) or not body:
        cause = "this is not a row of different column names with data below it."
        raise refusal(cause, _PLAIN, path, line)
    for line, cells in body:
        if len(cells) != len(header):
            cause = f"this row has {len(cells)} cells, but the first has {len(header)}."
            raise refusal(cause, _PLAIN, path, line)
    frame = pd.DataFrame(dict(body), header).T
    frame = frame.mask(frame.isin(_MISSING))
    if delimiter == ";" and not frame.stack().str.fullmatch(r"[-+]?\d*\.\d+").any():
        frame = frame.replace(rf"^(?={_DECIMAL_COMMA}$)(.*),", r"\2.", regex=True)
    return frame.apply(_typed, path=path).reset_index(drop=True)


def _rows(path: Path) -> tuple[str, dict[int, list[str]]]:
    """The separator, and the rows that are not empty, by number."""
    text = decode(path.read_bytes())
    table = parse_csv(text, path)
    rows = {row.number: row.cells for row in table.rows}
    if not rows or "\0" in text:
        raise refusal("this is empty, or is not text.", _PLAIN, path)
    while not any(cells[-1] for cells in rows.values()):  # a spreadsheet's empty columns
        rows = {line: cells[:-1] or [""] for line, cells in rows.items()}
    return table.delimiter, rows


def _typed(column: Any, path: Path) -> Any:
    filled = column.dropna()
    is_number = filled.str.fullmatch(_NUMBER)
    if is_number.all():
        is_whole = column.str.fullmatch(r"[-+]?\d{1,18}", na=False).all()
        return column.astype(int if is_whole else float)
    # As text, a formula would quietly make a dummy of each value.
    if is_number.mean() > 0.5 or filled.str.fullmatch(r"[-+$€£(]* ?\d[\d.,'\s]*[%€)]?").all():
        line = is_number.idxmin()
        cause = f'"{filled[line]}" under "{column.name}" is not a plain number.'
        raise refusal(cause, "Write it as 1234.5, or leave it empty if it is missing.", path, line)
    return column

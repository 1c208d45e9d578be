"""Which ids a class may have. They name files and folders."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from econgrader.base.errors import Fault

_SAFE_ID = re.compile(r"\w(?:[\w.@+' -]{0,62}\w)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_ROUNDED_BY_SPREADSHEET = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


def id_faults(ids: Iterable[tuple[int, str]], path: Path | str) -> Iterator[Fault]:
    """Why these (row, id) pairs could not name a file each, on every system."""
    rows: dict[str, tuple[int, str]] = {}
    for row, given in ids:
        first_row, first = rows.setdefault(given.casefold(), (row, given))
        if not given:
            yield Fault("this row has no id.", "Fill it in, or delete the row.", path, row)
        elif _ROUNDED_BY_SPREADSHEET.fullmatch(given):
            cause = f'the id "{given}" has been rounded by a spreadsheet.'
            yield Fault(cause, "Format the column as text and enter the ids again.", path, row)
        elif not _SAFE_ID.fullmatch(given) or _WINDOWS_DEVICE.fullmatch(given):
            fix = "Use up to 64 letters and digits, with . _ - + or @ between them."
            yield Fault(f'the id "{given}" cannot name a file on every system.', fix, path, row)
        elif first_row != row:
            alike = f'the same id, "{given}"'
            if first != given:
                alike = f'ids that differ only by case, "{first}" and "{given}"'
            cause = f"rows {first_row} and {row} have {alike}."
            yield Fault(cause, "Give each student one row and an id of their own.", path, row)

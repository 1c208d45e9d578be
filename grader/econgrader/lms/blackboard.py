"""Blackboard: the Grade Center, and downloads named <title>_<username>_attempt_<time>_<file>."""

import csv
import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from econgrader.base.tables import Row, Table, csv_text, defuse
from econgrader.lms.system import GradebookColumn, Grades, System, Upload, bare_id
from econgrader.students.student import Person

_NAMED = re.compile(r"(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
_COLUMN = re.compile(r"(.+?) ?\[Total Pts: (.*?)(?: Score)?\] ?\|\d+", re.IGNORECASE)


class Blackboard(System):
    name = "blackboard"
    gradebook = "the Grade Center (Work Offline > Download)"

    def recognises(self, table: Table) -> bool:
        return table.has("Username") and (table.has("Last Access") or bool(self.columns(table)))

    def is_student(self, row: Row, person: Person) -> bool:
        username = person.keys.get("username", "")
        return person != Person() and not username.casefold().endswith("_previewuser")

    def upload(self, name: str, timezone: ZoneInfo) -> Upload | None:
        if "_attempt_" not in name or not (found := _NAMED.fullmatch(name)):
            return None
        try:
            time = datetime.strptime(found[2], "%Y-%m-%d-%H-%M-%S").replace(tzinfo=timezone)
        except ValueError:
            return None
        # Title and username may both hold "_", so each ending is a reading, the longest first.
        pieces = found[1].split("_")
        endings = ("_".join(pieces[start:]) for start in range(1, len(pieces)))
        readings = tuple(Person(keys={"username": ending}) for ending in endings)
        return Upload(self.name, found[1], readings, time, original=found[3] or "receipt.txt")

    def columns(self, table: Table) -> list[GradebookColumn]:
        titles = map(_COLUMN.fullmatch, table.header)
        return [GradebookColumn(found[1], at, found[2]) for at, found in enumerate(titles) if found]

    def is_closed(self, table: Table, row: Row, column: GradebookColumn) -> bool:
        return row[column.position].casefold().startswith("exempt")

    def filled(self, table: Table, column: GradebookColumn, grades: Grades, out: Path) -> bytes:
        names = [title for title in ("Last Name", "First Name") if table.has(title)]
        keys = [title for title in ("Username", "Student ID") if table.has(title)]
        name_columns, key_columns = ([table.column(t) for t in group] for group in (names, keys))
        rows = [[*names, *keys, table.header[column.position]]]
        for row, points in grades:
            person = [str(defuse(row[at])) for at in name_columns]
            person += [bare_id(row[at]) for at in key_columns]
            rows.append([*person, points])
        if out.suffix.lower() == ".xls":  # Blackboard's name for tab-separated UTF-16
            return csv_text(rows, delimiter="\t", quoting=csv.QUOTE_ALL).encode("utf-16")
        return csv_text(rows, quoting=csv.QUOTE_ALL).encode()

"""Moodle: an assignment's grading worksheet, and downloads named <name>_<N>_assignsubmission_….

N numbers a participant within one assignment, so it is never stored in the roster.
"""

import re
from pathlib import Path
from zoneinfo import ZoneInfo

from econgrader.base.errors import Fault, InputError
from econgrader.base.tables import Row, Table, defuse, label, parse_sheets
from econgrader.lms.system import Item, System, Upload, csv_text, local_time, points_text
from econgrader.students.student import Person

_NAMED = re.compile(r"([^_]*)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?")
# Uploading a text column would replace the feedback in Moodle, even with a blank.
_UPLOADED = (
    *("Identifier", "Full name", "ID number", "Username", "Email address", "Status", "Grade"),
    *("Maximum grade", "Grade can be changed"),
    *("Last modified (submission)", "Last modified (grade)"),
)


class Moodle(System):
    name = "moodle"
    gradebook = "the assignment's grading worksheet, in English (Download grading worksheet)"

    def recognises(self, table: Table) -> bool:
        return table.has("Identifier", "Grade", "Last modified (grade)")

    def is_student(self, row: Row, person: Person) -> bool:
        return bool(participant(row))

    def upload(self, name: str, timezone: ZoneInfo) -> Upload | None:
        if not (found := _NAMED.fullmatch(name)):
            return None
        people = () if found[1] == "Participant" else (Person(found[1]),)
        return Upload(self.name, found[2], people, original=found[3] or "")

    def is_index(self, name: str, start: bytes) -> bool:
        return name.lower().endswith(".csv") and b"Last modified (grade)" in start

    def index(self, data: bytes, source: str, timezone: ZoneInfo) -> dict[str, Upload]:
        table = parse_sheets(data, source)[0].below(0)
        modified = table.column("Last modified (submission)")
        uploads, faults = {}, []
        for row, person in self.people(table):
            time = local_time(row[modified], timezone)
            if time is None and row[modified].strip("-'"):
                cause = f'cannot tell what time "{row[modified]}" is.'
                fix = "Give the worksheet as Moodle wrote it, in English."
                faults.append(Fault(cause, fix, source, row.number))
            people = (person,) if person != Person() else ()
            uploads[participant(row)] = Upload(self.name, participant(row), people, time)
        if faults:
            raise InputError(*faults)
        return uploads

    def items(self, table: Table) -> list[Item]:
        grade = table.column("Grade")
        assert grade is not None
        maximum = table.rows[0][table.column("Maximum grade")] if table.rows else ""
        return [Item("", grade, maximum)]

    def is_closed(self, table: Table, row: Row, item: Item) -> bool:
        return row[table.column("Grade can be changed")] == "No"

    def filled(self, table: Table, item: Item, grades: list[tuple[Row, float]], out: Path) -> bytes:
        wanted = set(map(label, _UPLOADED))
        kept = [at for at, title in enumerate(table.header) if label(title) in wanted]
        name = table.column("Full name")
        rows = [[table.header[at] for at in kept]]
        for row, points in grades:
            changed = {name: str(defuse(row[name])), item.column: points_text(points, item)}
            rows.append([changed.get(at, row[at]) for at in kept])
        return csv_text(rows).encode()


def participant(row: Row) -> str:
    found = re.fullmatch(r"\D+(\d+)", row[0])
    return found[1] if found else ""

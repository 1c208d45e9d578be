"""What an LMS module provides. The defaults read a spreadsheet that someone typed."""

import csv
import io
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import ClassVar
from zoneinfo import ZoneInfo

from econgrader.base.errors import refusal
from econgrader.base.tables import Row, Table, undefuse
from econgrader.students.student import Person

_NOT_STUDENTS = {"instructor", "teacher", "non-editing teacher", "ta", "reader", "observer"}


@dataclass(frozen=True)
class Upload:
    """What an LMS says about one handing-in."""

    system: str
    key: str  # the same for all of one uploader's files
    people: tuple[Person, ...] = ()  # who it may be, likeliest first; none if anonymous
    submitted: datetime | None = None
    late: bool = False
    original: str = ""  # the student's own name for the file, where the LMS's name ends in it
    certain: bool = True  # False if an ordinary file might be named like this
    is_group: bool = False  # whether all of `people` handed it in
    due: datetime | None = None  # this student's own due date, where the LMS gives one
    is_draft: bool = False  # saved, but never submitted


@dataclass(frozen=True)
class Item:
    """A gradebook column."""

    title: str
    column: int
    maximum: str


class System:
    name = ""
    gradebook = ""  # the file to fill in, and where to get it
    # The titles that each fact may stand under, best first.
    columns: ClassVar[dict[str, tuple[str, ...]]] = {
        "sis_id": (
            *("student id", "sis user id", "sis id", "org defined id", "id number", "sid"),
            *("student number", "student no", "student nr", "student num", "student id number"),
            *("matriculation number", "matric no", "matrikelnummer", "registration number"),
            *("roll number", "roll no", "university id", "id", "id no", "user id", "uid"),
        ),
        "username": ("username", "sis login id", "login id", "login", "netid"),
        "canvas_id": ("canvas id", "canvas user id"),
        "email": ("email", "email address", "student email", "mail"),
        "name": ("full name", "student name", "name", "student"),
        "first": ("first name", "given name", "given names", "forename", "first", "vorname"),
        "last": ("last name", "family name", "surname", "last", "nachname"),
        "role": ("role", "roles"),
    }

    def recognises(self, table: Table) -> bool:
        """Whether this is the header of one of the system's class lists or gradebooks."""
        return any(
            table.column(*self.columns[f]) is not None for f in ("sis_id", "username", "email")
        )

    def people(self, table: Table) -> list[tuple[Row, Person]]:
        places = {fact: table.column(*titles) for fact, titles in self.columns.items()}
        found = []
        for row in table.rows:
            facts = {fact: undefuse(row[place]) for fact, place in places.items()}
            person = _person(facts)
            is_staff = facts["role"].casefold() in _NOT_STUDENTS
            if row.cells != table.header and not is_staff and self.is_student(row, person):
                found.append((row, person))
        return found

    def is_student(self, row: Row, person: Person) -> bool:
        return person != Person()

    def upload(self, name: str, timezone: ZoneInfo) -> Upload | None:
        """What the name of a file or folder in the system's download says."""
        return None

    def is_index(self, name: str, start: bytes) -> bool:
        """Whether a file with this name and first bytes lists who handed in what."""
        return False

    def index(self, data: bytes, source: str, timezone: ZoneInfo) -> dict[str, Upload]:
        """The uploads that such a file lists, by key. The key "" stands for every file."""
        return {}

    def items(self, table: Table) -> list[Item]:
        return []

    def maximum(self, table: Table, item: Item) -> float:
        if re.fullmatch(r"\d[\d.,\s]*", item.maximum):
            whole, decimals = re.split(r"[.,](?=\d{1,2}$|\d{4,}$)|$", item.maximum)[:2]
            if points := float(re.sub(r"\D", "", whole) + "." + decimals):
                return points
        cause = f'"{item.title}" has no maximum in points (found "{item.maximum}").'
        fix = f"Have {self.name.title()} grade and show it in points, then download the file again."
        raise refusal(cause, fix, table.path)

    def is_closed(self, table: Table, row: Row, item: Item) -> bool:
        """Whether staff have excused the student from the item, or locked their grade."""
        return False

    def filled(self, table: Table, item: Item, grades: list[tuple[Row, float]], out: Path) -> bytes:
        """The file to upload: these rows and this item, and nothing else that could be changed."""
        raise NotImplementedError


def csv_text(rows: Sequence[Sequence[str]], delimiter: str = ",", quote_all: bool = False) -> str:
    text = io.StringIO()
    quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue()


def points_text(points: float, item: Item) -> str:
    """Two decimals, with the decimal mark that the LMS used for the item's maximum."""
    return f"{points:.2f}".replace(".", "," if re.search(r",\d\d?$", item.maximum) else ".")


def local_time(text: str, timezone: ZoneInfo) -> datetime | None:
    """A time with an English month name or in ISO order. 02/03/2026 could be either month."""
    from dateutil import parser

    if not re.search(r"[A-Za-z]{3}.*\d{4}.*\d:\d\d|^\d{4}-\d\d-\d\d.\d\d:", text[:100]):
        return None
    try:
        with warnings.catch_warnings(action="error"):  # it only warns of an unknown time zone
            time = parser.parse(text[:100])
        return time.astimezone(timezone) if time.tzinfo else time.replace(tzinfo=timezone)
    except (ValueError, OverflowError, Warning):
        return None


def _person(facts: dict[str, str]) -> Person:
    keys = {key: bare_id(facts[key]) for key in ("sis_id", "username", "canvas_id")}
    email = facts["email"].removeprefix("mailto:")
    if "@" not in email:
        email = keys["username"] if "@" in keys["username"] else ""
    if facts["first"] and facts["last"]:
        name = f"{facts['first']} {facts['last']}"
    elif facts["first"] and facts["first"] not in facts["name"]:  # "Name" is the family name
        name = f"{facts['first']} {facts['name']}".strip()
    elif facts["last"] and facts["last"] not in facts["name"]:
        name = f"{facts['name']} {facts['last']}".strip()
    else:
        name = _given_name_first(facts["name"])
    return Person(name, email, {key: value for key, value in keys.items() if value})


def bare_id(key: str) -> str:
    """An id without the guards that keep its zeros in a spreadsheet, or the .0 of a float."""
    return re.sub(r"""^[#']|^="|"$|(?<=\d)\.0$""", "", key)


def _given_name_first(name: str) -> str:
    family, comma, given = name.partition(",")
    if not comma or re.fullmatch(r"\s*(Jr|Sr|II|III|IV)\.?", given):
        return name
    return f"{given.strip()} {family.strip()}".strip()

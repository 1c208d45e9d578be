"""Who is in the class, and finding them from what another system calls them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from econgrader.base.errors import Fault

# `sis_id` is the institution's student number. It is stored only where it is not the id.
KEYS = ("canvas_id", "sis_id", "username")

_SAFE_ID = re.compile(r"\w(?:[\w.@+' -]{0,62}\w)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_ROUNDED_BY_SPREADSHEET = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    email: str = ""
    keys: dict[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Person:
    """Someone as an outside file describes them. Any field may be empty."""

    name: str = ""
    email: str = ""
    keys: dict[str, str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        handle = self.email or next(iter(self.keys.values()), "")
        return f"{self.name} ({handle})" if self.name and handle else self.name or handle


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


def name_words(name: str) -> list[str]:
    """A name without the case, accents and punctuation that systems drop from file names."""
    letters = re.sub(r"[^\w\s,]", "", unicodedata.normalize("NFKD", name).casefold())
    return re.findall(r"[^\W_]+", letters)


def name_forms(name: str) -> set[str]:
    """A name run together, starting from each word: some systems put the family name first."""
    words = name_words(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def names_agree(name: str, student: Student) -> bool:
    """True if either has no name, or one is the other with a middle name left out."""
    if not name or student.name == student.id:
        return True
    theirs, ours = name_words(name), name_words(student.name)
    pairs = ((theirs, ours), (ours, theirs))
    return theirs == ours or any(len(a) > 1 and all(w in "".join(b) for w in a) for a, b in pairs)


def contradicts(person: Person, student: Student) -> bool:
    """Whether the two hold different values of one LMS key."""
    return any(
        _plain(person.keys[key]) != _plain(student.keys[key])
        for key in KEYS
        if key in person.keys and key in student.keys
    )


class Directory:
    """A class, indexed by everything that can identify one of its students."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.students = students
        self.by_id = {student.id.casefold(): student for student in students}
        self._indexes: dict[str, dict[str, list[Student]]] = {}

    def find(self, person: Person) -> Student | None:
        """The one student whom a key or an email identifies. A name alone never does."""
        for kind, value in _clues(person):
            found = [s for s in self._lookup(kind, value) if _is_credible(kind, person, s)]
            if len(found) == 1:
                return found[0]
        return None

    def with_id(self, given: str) -> Student | None:
        """The student with this id, even if a spreadsheet has dropped its leading zeros."""
        if exact := self.by_id.get(given.casefold()):
            return exact
        found = self._lookup("number", _plain(given))
        return found[0] if len(found) == 1 else None

    def named(self, name: str) -> list[Student]:
        return self._lookup("name", "".join(name_words(name)))

    def _lookup(self, kind: str, value: str) -> list[Student]:
        if kind not in self._indexes:
            index = self._indexes[kind] = defaultdict(list)
            for student in self.students:
                for entry in _entries(kind, student) - {""}:
                    index[entry].append(student)
        return self._indexes[kind].get(value, [])


def _clues(person: Person) -> list[tuple[str, str]]:
    """Which index to search for which value, surest first."""
    canvas_id, number, login = (person.keys.get(key, "").casefold() for key in KEYS)
    email = person.email.casefold()
    return [
        ("canvas_id", canvas_id),
        ("id", number),
        ("number", _plain(number)),
        ("login", email),
        ("login", login),
        ("id", login or email),
        ("mailbox", login or number),
        ("short_login", _mailbox(email)),
        ("id_from_canvas", canvas_id),
    ]


def _entries(kind: str, student: Student) -> set[str]:
    canvas_id, number, login = (student.keys.get(key, "").casefold() for key in KEYS)
    own_id, email = student.id.casefold(), student.email.casefold()
    match kind:
        case "canvas_id":
            return {canvas_id}
        case "number":
            return {_plain(own_id), _plain(number)}
        case "login":
            return {login, email}
        case "mailbox":
            return {_mailbox(email)}
        case "short_login":
            return {login, own_id}
        case "name":
            return name_forms(student.name)
    return {own_id}


def _is_credible(kind: str, person: Person, student: Student) -> bool:
    if kind in ("mailbox", "short_login"):  # sam@a.edu is not sam@b.edu
        return not (person.email and student.email) and not contradicts(person, student)
    if kind == "id_from_canvas":  # a Canvas id may equal another student's number by chance
        return bool(name_forms(person.name) & name_forms(student.name))
    return True


def _plain(key: str) -> str:
    return (key.lstrip("0") or "0") if key.isdigit() else key.casefold()


def _mailbox(email: str) -> str:
    return email.partition("@")[0]

"""Things for staff to look at. A flag never changes a mark."""

import hashlib
from dataclasses import dataclass

from econgrader.students.student import Student


@dataclass(frozen=True, slots=True)
class Match:
    """A wrong answer that is right for a classmate."""

    variable: str
    answer: str
    own_key: str
    other_key: str


@dataclass(frozen=True, slots=True)
class Evidence:
    source: Student
    matches: list[Match]
    wrong: int  # the answers that could have matched
    expected: float  # how many pairs in an honest class of this size would fit as well


@dataclass(frozen=True, slots=True)
class Flag:
    student: str  # empty for the whole class
    kind: str
    detail: str
    evidence: Evidence | None = None
    resolved: str = ""  # the note of whoever dealt with it

    @property
    def name(self) -> str:
        """That of the file with its note. A flag that comes to say something new is a new flag."""
        digest = hashlib.sha256(self.detail.encode(errors="replace")).hexdigest()[:8]
        return "-".join(filter(None, (self.student, self.kind, digest)))

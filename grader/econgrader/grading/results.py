"""A student's marks, as every table, page and export sees them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from econgrader.course.deadlines import Lateness
from econgrader.grading.traces import Trace
from econgrader.marking.verdicts import Verdict
from econgrader.students.student import Student

Status = Literal["graded", "blank", "missing", "unreadable", "fault"]


@dataclass(frozen=True, slots=True)
class Mark:
    question: int
    exercise: str
    part: str
    verdict: Verdict
    points: float
    max_points: float
    mistake: str = ""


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
    """Something for staff to look at. It never changes a mark."""

    student: str
    kind: str
    detail: str
    evidence: Evidence | None = None
    resolved: str = ""  # the note of whoever dealt with it


@dataclass(frozen=True)
class Result:
    student: Student
    status: Status
    max_score: float
    marks: list[Mark] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    cause: str = ""  # why there is no score
    source: str = ""  # the file that was graded
    digest: str = ""
    submitted: datetime | None = None
    lateness: Lateness = field(default_factory=Lateness)
    failures: tuple[str, ...] = ()  # the messages of the statements that failed
    trace: Trace | None = None

    @property
    def raw_score(self) -> float | None:
        has_score = self.status in ("graded", "blank")
        return sum(mark.points for mark in self.marks) if has_score else None

    @property
    def score(self) -> float | None:
        """After any late penalty. None, never 0, where there was nothing to mark."""
        raw = self.raw_score
        return None if raw is None else raw * (1 - self.lateness.penalty)

    @property
    def pending(self) -> int:
        return sum(mark.verdict == "pending" and mark.max_points > 0 for mark in self.marks)

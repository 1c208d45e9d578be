"""A student's marks, as every table, page and export sees them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal

from econgrader.base.part_name import PartName
from econgrader.grading.attempts.attempt import Attempt
from econgrader.grading.flags import Flag
from econgrader.grading.holds import Hold
from econgrader.grading.scoring.deadlines import Lateness
from econgrader.grading.scoring.paper_numbers import PaperNumbers
from econgrader.marking.judgement import Verdict
from econgrader.students.student import Student

Status = Literal["graded", "blank", "missing", "unreadable", "held", "fault"]


@dataclass(slots=True)  # not frozen, which is three times as slow to make
class Mark:
    question: int
    exercise: str
    part: str
    verdict: Verdict
    points: float
    max_points: float
    mistake: str = ""
    awaits_reading: bool = False
    is_bonus: bool = False
    rubric: tuple[int, ...] = ()  # the items that a marker ticked

    @property
    def variable(self) -> PartName:
        return PartName.of(self.question, self.part)

    @property
    def is_pending(self) -> bool:
        return self.verdict == "pending" and self.max_points > 0

    @property
    def awaits_person(self) -> bool:
        return self.is_pending or self.awaits_reading


@dataclass(frozen=True)
class Result:
    student: Student
    status: Status
    max_score: float
    marks: list[Mark] = field(default_factory=list)  # none where there was nothing to mark
    flags: list[Flag] = field(default_factory=list)
    holds: list[Hold] = field(default_factory=list)
    cause: str = ""  # why there is no score
    source: str = ""  # the file that was graded
    digest: str = ""
    submitted: datetime | None = None
    lateness: Lateness = field(default_factory=Lateness)
    failures: list[str] = field(default_factory=list)  # the messages of failed statements
    attempts: list[Attempt] = field(default_factory=list)
    numbers: PaperNumbers | None = None
    group: str = ""  # the name of the group whose mark this is
    retakes: dict[str, "Result"] = field(default_factory=dict)  # by the set's name
    retake_score: float | None = None  # the most that a retake gives, in this set's points

    @cached_property
    def raw_score(self) -> float | None:
        return sum(mark.points for mark in self.marks) if self.marks else None

    @property
    def score(self) -> float | None:
        """The one that counts. None, never 0, where there was nothing to mark."""
        return self.retake_score if self.is_from_retake else self.own_score

    @property
    def is_from_retake(self) -> bool:
        own = self.own_score
        return self.retake_score is not None and (own is None or self.retake_score > own)

    @property
    def own_score(self) -> float | None:
        """On this set itself, after any late penalty."""
        raw = self.raw_score
        return None if raw is None else raw * (1 - self.lateness.penalty)

    @property
    def class_score(self) -> float | None:
        """For the class's statistics, where work that nobody could mark must not count as 0."""
        return None if self.status == "held" else self.score

    @cached_property
    def pending(self) -> int:
        return sum(mark.is_pending for mark in self.marks)

    @property
    def held(self) -> str:
        """Why a person must look before this mark is final. Empty if nobody need."""
        waiting = [f"{len(self.to_mark)} to mark by hand."] if self.to_mark else []
        return " ".join([*(hold.detail for hold in self.holds), *waiting])

    @cached_property
    def to_mark(self) -> list[Mark]:
        """The pending parts that no hold accounts for."""
        held = {name for hold in self.holds for name in hold.parts}
        return [mark for mark in self.marks if mark.is_pending and mark.variable not in held]


def once_a_group(results: Iterable[Result]) -> list[Result]:
    """Each group's first member, and everyone who works alone."""
    firsts: dict[object, Result] = {}
    for result in results:
        firsts.setdefault(result.group or result.student, result)
    return list(firsts.values())

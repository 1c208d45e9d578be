"""Due dates, extensions and what lateness costs."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from econgrader.authoring.document import Document
from econgrader.authoring.schema import read
from econgrader.base.errors import did_you_mean
from econgrader.base.files import write
from econgrader.course.course import Course
from econgrader.course.sets import Moment


@dataclass(frozen=True)
class Lateness:
    days: int = 0  # begun
    penalty: float = 0  # the share of the score that is lost
    is_timed: bool = True  # False where the LMS said "late" but not when
    is_unknown: bool = False  # where nothing says whether it was late


class Deadlines:
    def __init__(self, course: Course, name: str, due: datetime | None, issued: set[str]) -> None:
        self.policy, self._zone, self._due = course.settings.late, course.timezone, due
        self._closed = course.marks_folder(name) / "closed.txt"
        self.is_closed = self._closed.exists()
        self.extensions: dict[str, datetime] = {}
        if (path := course.marks_folder(name) / "extensions.yaml").is_file():
            document = Document(path)
            known = issued | {student.id for student in course.students}
            for student in document.data if isinstance(document.data, dict) else ():
                if student not in known:
                    fix = did_you_mean(student, known, "Use the id in roster.csv.")
                    document.fault((student,), f'no student has the id "{student}".', fix)
            self.extensions = read(dict[str, Moment], document)

    @property
    def has_penalty(self) -> bool:
        return self._due is not None and bool(self._penalty(days=10**9))

    def due(self, student: str) -> datetime | None:
        due = self.extensions.get(student, self._due)
        return due and self._local(due)

    def lateness(
        self, student: str, submitted: datetime | None, marked_late: bool | None
    ) -> Lateness:
        if submitted is None:
            if marked_late is None:
                return Lateness(is_unknown=True)
            # At least a day has begun, unless an extension that the LMS never saw covers it.
            days = int(marked_late and student not in self.extensions)
            return Lateness(days, self._penalty(days), is_timed=not marked_late)
        if (due := self.due(student)) is None:
            return Lateness()
        # On the wall clock, so that a change to summer time makes no day shorter; and to the
        # minute, as deadlines are written.
        overdue = self._local(submitted).replace(second=0, microsecond=0) - due
        if overdue <= timedelta(minutes=self.policy.grace_minutes):
            return Lateness()
        days = math.ceil(overdue / timedelta(days=1))
        return Lateness(days, self._penalty(days))

    def can_submit(self, student: str, now: datetime) -> bool:
        """Whether work handed in now could earn marks. Where lateness is free, it always can."""
        if self.is_closed:
            return self.is_extended(student, now)
        return not self.has_penalty or self.lateness(student, now, marked_late=False).penalty < 1

    def is_extended(self, student: str, now: datetime) -> bool:
        return student in self.extensions and not self.lateness(student, now, False).days

    def close(self) -> None:
        """Keep staff's word that they take no more work. It ends no extension."""
        write(self._closed, "No more work is taken, except under extensions. Delete to reopen.\n")
        self.is_closed = True

    def _penalty(self, days: int) -> float:
        cutoff = self.policy.cutoff_days
        return (
            1
            if cutoff is not None and days > cutoff
            else min(1, round(days * self.policy.per_day, 9))
        )

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self._zone) if moment.tzinfo else moment.replace(tzinfo=self._zone)

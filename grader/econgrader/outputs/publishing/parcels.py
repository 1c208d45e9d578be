"""What each student may have now."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from econgrader.base.errors import refusal
from econgrader.course.release import Release
from econgrader.grading.results import Result
from econgrader.grading.scorer import Scored, Scorer
from econgrader.grading.scoring import score_students
from econgrader.text.templates import counted


@dataclass(frozen=True)
class Published:
    out: Path
    notebooks: int
    feedback: int
    notes: list[str]


class Parcels:
    """Feedback says which answers are right, so nobody who can still submit may see theirs."""

    def __init__(self, release: Release, closed: bool, reveal: bool) -> None:
        self.release, self.scorer, self.reveal = release, Scorer(release), reveal
        course, now = release.course, datetime.now(UTC)
        self.students = [each for each in course.students if each.id in self.scorer.issued]
        self.is_graded = course.is_graded(release.name)
        deadlines = self.scorer.deadlines
        if closed:
            deadlines.close()
        self.open = {each.id for each in self.students if deadlines.can_submit(each.id, now)}

    def handout(self, student: str) -> bytes:
        path = self.release.handout(student)
        if not path.is_file():
            fix = f"`econgrader generate {self.release.name}` writes it again."
            raise refusal("this notebook is missing.", fix, path)
        return path.read_bytes()

    def each_feedback(self, deliver: Callable[[Scored], None]) -> list[Result]:
        """Call `deliver`, perhaps in another process, for each student whose feedback is due."""
        due = {each.id for each in self.students} - self.open
        if not (self.is_graded and due):
            return []
        # The whole class is scored, so that a key that has moved for anyone stops this.
        results = score_students(
            self.scorer,
            self.students,
            lambda s: deliver(s) if s.result.student.id in due else None,
        )
        return [result for result in results if result.student.id in due]

    def notes(self, delivered: list[Result]) -> list[str]:
        name, notes = self.release.name, []
        if self.is_graded and self.open:
            why = "" if self.scorer.deadlines.has_penalty else f"Late work on {name} still counts. "
            named = f": {', '.join(sorted(self.open))}" if len(self.open) <= 10 else ""
            notes.append(f"Feedback is withheld from {len(self.open)} who can still submit{named}.")
            if not self.scorer.deadlines.is_closed:
                notes.append(
                    f"{why}If you take no more work, except under extensions, add --closed."
                )
        if pending := sum(bool(result.pending) for result in delivered):
            notes.append(f"Publish again after marking {counted(pending, 'student')} by hand.")
        return notes

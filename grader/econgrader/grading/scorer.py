"""Scoring a student from what is stored: answers, keys, deadlines and people's marks."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from econgrader.course.deadlines import Deadlines, Lateness
from econgrader.course.paper import Paper, Question
from econgrader.course.release import Release
from econgrader.exercises.variant import Variant
from econgrader.grading.choosing import concerns, counted, why_unusable
from econgrader.grading.manual import ManualMark, ManualMarks, fingerprint
from econgrader.grading.results import Flag, Result, Status
from econgrader.grading.script import Script
from econgrader.grading.store import Attempt, Store
from econgrader.sandbox import RunResult
from econgrader.students.student import Student


@dataclass(frozen=True, eq=False)
class Scored:
    """A result with everything behind it. Keep only the result: the rest is large."""

    result: Result
    script: Script | None = None
    manual: dict[str, ManualMark] = field(default_factory=dict)  # those that apply, by variable


class Scorer:
    def __init__(self, release: Release) -> None:
        course, name = release.course, release.name
        self.release, self.spec = release, release.set_file.spec
        self.issued = release.student_ids()
        self.store = Store(course.results_folder(name))
        self.marks = ManualMarks(course.marks_folder(name))
        self.deadlines = Deadlines(course, name, self.spec.due, self.issued)
        self._hand_marked = self.marks.students()

    def score(
        self, student: Student, paper: Paper | None = None, attempts: list[Attempt] | None = None
    ) -> Scored:
        if student.id not in self.issued:
            cause = f"No notebook was issued. Run `econgrader generate {self.release.name}`."
            return Scored(Result(student, "missing", self._full_points(), cause=cause))
        paper = paper or self.release.paper(student)
        attempts = self.store.attempts(student.id) if attempts is None else attempts
        manual = self.marks.of(student.id) if student.id in self._hand_marked else {}
        if not attempts and not manual:
            return Scored(Result(student, "missing", paper.points, cause="Nothing was handed in."))
        scripts = [self._script(paper, attempt) for attempt in attempts or [Attempt("", "")]]
        script = counted(scripts)
        attempt, cause = script.attempt, why_unusable(script)
        flags = list(concerns(script, scripts))
        if cause:
            script = self._script(paper, replace(attempt, outcome=RunResult()))
        flags += self._apply(manual, script)
        status: Status = "blank" if script.is_blank else "graded"
        if attempt.outcome.fault or (script.is_blank and (cause or not attempts)):
            status = "fault" if attempt.outcome.fault else "unreadable" if cause else "missing"
        has_score = status in ("graded", "blank")
        result = Result(
            student,
            status,
            paper.points,
            script.marks if has_score else [],
            [Flag(student.id, kind, detail) for kind, detail in dict.fromkeys(flags)],
            cause,
            attempt.source,
            attempt.digest,
            attempt.submitted and attempt.submitted.astimezone(self.release.course.timezone),
            script.lateness if has_score else Lateness(),
            tuple(dict.fromkeys(failure.message for failure in script.attempt.outcome.failures)),
        )
        return Scored(result, script if has_score else None, manual)

    def unused_marks(self) -> Iterator[Flag]:
        for student in sorted(self._hand_marked - self.issued):
            yield Flag(
                "", "unused-mark", f"marks/{self.release.name}/{student} is no student's id."
            )

    def _script(self, paper: Paper, attempt: Attempt) -> Script:
        # Only Canvas gives a verdict instead of a time.
        marked_late = attempt.late if attempt.late or attempt.lms == "canvas" else None
        lateness = self.deadlines.lateness(paper.student.id, attempt.submitted, marked_late)
        return Script(paper, attempt, self.spec.follow_through, lateness)

    def _apply(self, manual: dict[str, ManualMark], script: Script) -> list[tuple[str, str]]:
        """Put people's marks into the script, and leave in `manual` only those that apply."""
        if not manual:
            return []
        paper, flags = script.paper, []
        weights: dict[str, float] = {
            q.variable(part): w for q in paper.questions for part, w in q.weights.items()
        }
        for variable, mark in list(manual.items()):
            if variable not in weights:
                flags.append(("unused-mark", f"{variable}.yaml names no part of this paper."))
            elif mark.answer not in (
                None,
                fingerprint(script.attempt.outcome.answers.get(variable)),
            ):
                flags.append(("answer-changed", f"{variable} changed after a person marked it."))
            else:
                points = self.marks.points(paper.student.id, variable, mark, weights[variable])
                share, judged = points / (weights[variable] or 1), script.judgements[variable]
                script.judgements[variable] = replace(
                    judged, verdict="manual", share=share, mistake=None
                )
                continue
            del manual[variable]
        return flags

    def _full_points(self) -> float:
        return sum(
            Question(0, Variant(self.release.exercises[each], {}, {}), entry).points
            for entry in self.spec.exercises
            for each in entry.ids[: entry.pick]
        )

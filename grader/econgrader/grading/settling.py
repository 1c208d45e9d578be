"""Recording the decisions that settle a held mark, for `grade` and for `review`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from econgrader.base.errors import did_you_mean, refusal
from econgrader.grading import holds
from econgrader.grading.attempts import Attempt
from econgrader.grading.decisions import FileDecision, decision_name, read_decision
from econgrader.grading.manual import ManualMark, fingerprint
from econgrader.grading.marked import UNDECIDED
from econgrader.grading.scorer import Scored, Scorer
from econgrader.students.directory import Directory

EVERYONE = "all"


def file_decision_path(scorer: Scorer, student: str, attempt: Attempt) -> Path:
    return scorer.decisions.path(student, decision_name(attempt))


def decide_file(scorer: Scorer, student: str, attempt: Attempt, **changes: Any) -> None:
    """Change some fields of the decision on a file. None takes a field back."""
    if "days_late" in changes:
        due = None if changes["days_late"] is None else scorer.deadlines.due(student)
        changes["due"] = due and due.replace(tzinfo=None)
    path = file_decision_path(scorer, student, attempt)
    old = read_decision(FileDecision, path) if path.exists() else UNDECIDED
    fields = {key: value for key, value in (dict(old) | changes).items() if value is not None}
    scorer.decisions.replace(path, FileDecision(**fields) if fields else None)


def enter_days_late(scorer: Scorer, days: Mapping[str, int]) -> None:
    """For a student, of the file that counts. For `all`, of each that is held for its lateness."""
    students = scorer.release.course.students
    directory, named = Directory(students), {}
    for given in days.keys() - {EVERYONE}:
        if (student := directory.with_id(given)) is None:
            fix = did_you_mean(given, directory.by_id, "Use the id in roster.csv.")
            raise refusal(f'--days-late: no student has the id "{given}".', fix)
        counted = scorer.score(student).counted
        if not counted or not counted.attempt.source:
            raise refusal(f"--days-late: no file of {student.id} counts.")
        if counted.attempt.submitted:
            cause = f"--days-late: the LMS says when {student.id} handed in."
            raise refusal(cause, "To lift the penalty, give them an extension.")
        named[student.id] = counted.attempt, days[given]
    for id, (attempt, number) in named.items():
        decide_file(scorer, id, attempt, days_late=number)
    for student in students if EVERYONE in days else ():
        # With its penalty, a file may give way to another whose lateness is unknown too.
        while student.id not in named and (untimed := _held_for_lateness(scorer.score(student))):
            decide_file(scorer, student.id, untimed, days_late=days[EVERYONE])


def mark_rest_zero(scorer: Scorer, scored: Scored) -> None:
    assert scored.counted
    for mark in scored.result.marks:
        if mark.is_pending:
            answer = fingerprint(scored.counted.sheet.value(mark.variable))
            zero = ManualMark(points=0, reason="No answer was found.", answer=answer)
            path = scorer.decisions.path(
                scored.result.student.id, mark.variable, scored.counted.paper.variables
            )
            scorer.decisions.replace(path, zero)


def _held_for_lateness(scored: Scored) -> Attempt | None:
    is_held = any(hold.kind == holds.LATENESS for hold in scored.result.holds)
    return scored.counted.attempt if is_held and scored.counted else None

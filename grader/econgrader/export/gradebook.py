"""Marks, filled into the gradebook file that an LMS gave."""

from datetime import UTC, datetime

from econgrader.errors import refusal, short
from econgrader.export import Exported, Request
from econgrader.grading.scoring import score_class
from econgrader.lms import fill_gradebook
from econgrader.lms.systems import SYSTEMS
from econgrader.marking.results import Result
from econgrader.marking.scorer import Scorer
from econgrader.release.record import Release
from econgrader.templating import counted, points


def export(request: Request) -> Exported:
    course, name = request.course, request.name
    if request.source is None:
        mend = f"Download {SYSTEMS[request.to].gradebook}, and give it with --from."
        raise refusal(f"{request.to.title()} takes back only a file of its own.", mend)
    if not (course.results_folder(name) / "grades.csv").exists():
        raise refusal(f"{name} has not been graded.", f"Run `econgrader grade {name} FILES` first.")
    release = Release(course, name)
    with course.lock(name):
        scorer = Scorer(release)
        scored = score_class(scorer)
    shares: dict[str, float] = {}
    left_out: dict[str, list[str]] = {}
    for result in scored.results:
        if why := _held_back(result, request, scorer):
            left_out.setdefault(why, []).append(result.student.id)
        else:
            shares[result.student.id] = (result.score or 0) / (result.max_score or 1)
    filled = fill_gradebook(
        request.to,
        request.source,
        request.out,
        titles=list(dict.fromkeys([release.title, name])),
        column=request.column,
        shares=shares,
        roster=course.students,
    )
    left_out["excused or locked in the LMS"] = filled.closed
    left_out["not in the LMS's file"] = filled.not_found
    left_out["in the LMS's file but not on the roster"] = filled.strangers
    notes = [f"Left out, {why}: {', '.join(ids)}." for why, ids in left_out.items() if ids]
    if unmatched := sum(flag.kind == "unmatched-file" for flag in scored.flags):
        notes.append(
            f"{counted(unmatched, 'file')} matched nobody: see `econgrader review {name}`."
        )
    what = f"{counted(len(filled.filled), 'grade')} for {filled.item or name}"
    return Exported(f"Wrote {what}, out of {points(filled.maximum)}: {short(request.out)}", notes)


def _held_back(result: Result, request: Request, scorer: Scorer) -> str:
    """Why this student's grade is not to be uploaded yet."""
    student = result.student.id
    if result.status == "fault":
        return "since the grader failed on their file"
    if result.score is None and not request.missing_as_zero:
        return f"{result.status} (--missing-as-zero uploads 0)"
    if result.score is None and scorer.deadlines.can_submit(
        student, datetime.now(UTC), closed=True
    ):
        return "with an extension that is still running"
    if result.pending and not request.include_pending:
        return "awaiting a manual mark (--include-pending uploads the points so far)"
    return ""

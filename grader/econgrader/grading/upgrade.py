"""Adding, once, the two facts that format 1 did not keep."""

from dataclasses import replace

from econgrader.course.release import Release
from econgrader.grading.decisions import Decisions
from econgrader.grading.store import Publication, Store


def upgrade(release: Release) -> None:
    """Before anything is added to a set's results. Only for whoever holds its lock."""
    course = release.course
    store = Store(course.results_folder(release.name))
    if not store.is_in_format_1:
        return
    decisions = Decisions(release)
    unmatched, files = store.unmatched(), set()
    for student in sorted(store.students()):
        work = store.work(student)
        files |= {attempt.id for attempt in work.attempts}
        # A file that staff gave to a student was stored as theirs, so it could not be taken back.
        given = [
            replace(attempt, why_unmatched="it named no student")
            for attempt in work.attempts
            if decisions.owner(attempt) and not attempt.lms and student not in attempt.source
            if attempt.problem or work.runs[attempt.digest].stamp.student != student
        ]
        if given:
            unmatched += [each for each in given if each not in unmatched]
            store.save_unmatched(unmatched)
            kept = [each for each in work.attempts if not any(map(each.is_same, given))]
            store.save_work(student, replace(work, attempts=kept))
    if decisions.is_closed or any(course.root.glob(f"site/*/{release.name}-feedback.html")):
        files |= {attempt.id for attempt in unmatched}
        students = release.student_ids() - decisions.extensions.keys()
        store.save_publication(Publication(None, sorted(students), sorted(files)))
    store.save_unmatched(unmatched)
    store.save_batches(store.batches() + 1)

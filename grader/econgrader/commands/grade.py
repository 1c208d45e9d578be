"""The `grade` command, from submissions to files."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from econgrader import sandbox
from econgrader.base.errors import refusal
from econgrader.base.files import sweep
from econgrader.base.progress import Progress, silent, stage
from econgrader.commands.retakes import correct_retakes, new_offers, rescore_first
from econgrader.course.course import Course
from econgrader.course.release import Release
from econgrader.grading.attempts.store import Store
from econgrader.grading.correction import correct_keys
from econgrader.grading.flags import Flag
from econgrader.grading.receiving import Received, Receiver, Ticket
from econgrader.grading.scoring.part_statistics import PartStatistics
from econgrader.grading.scoring.result import Result
from econgrader.grading.scoring.scorer import Scorer
from econgrader.grading.scoring.whole_class import score_class
from econgrader.grading.settling import enter_days_late
from econgrader.grading.typing_in import take_tables
from econgrader.grading.upgrade import upgrade
from econgrader.outputs.grades.tables import Score, earlier_scores, tidy
from econgrader.outputs.pages.writing import set_revealed, write_class, write_feedback
from econgrader.sandbox import Job, can_confine
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.probe import CannotConfine, no_means
from econgrader.submissions import Submission, collect
from econgrader.submissions.class_table import read_class_tables

if TYPE_CHECKING:
    from econgrader.sandbox.cluster import ClusterRunner

_NO_WORK = "Those files hold nobody's work. A Moodle worksheet must come with its download."


@dataclass(frozen=True)
class Move:
    """A score that differs from the one last written."""

    student: str
    result: Result | None  # None for an id that has left the roster
    before: Score
    after: Score | None


@dataclass(frozen=True)
class Graded:
    name: str
    folder: Path
    results: list[Result]
    flags: list[Flag]  # those that nobody has resolved
    received: Received
    moves: list[Move]
    is_compared: bool  # whether there were earlier scores to move from
    is_returned: bool  # whether anyone's feedback has gone out
    edited: list[Path]  # exercise files that differ from the copies that were marked against
    notes: list[str]
    parts: list[PartStatistics]


def grade(
    course: Course,
    name: str,
    paths: Sequence[Path | str] = (),
    *,
    jobs: int | None = None,
    cell_timeout: float | None = None,
    update_key: bool = False,
    rerun: bool = False,
    days_late: Mapping[str, int] | None = None,
    dry_run: bool = False,
    reveal: bool | None = False,
    confined: bool = True,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Graded:
    """Read the submissions in `paths`, add them to those stored, and score the whole class.

    With `reveal` None, the feedback pages go on showing or hiding their keys.
    """
    if dry_run and (paths or rerun or days_late):
        cause = "--dry-run rescores what is stored, and runs or stores nothing."
        raise refusal(cause, "Leave out the files, --rerun and --days-late.")
    files = [Path(path) for path in paths]
    limits = course.settings.limits
    if cell_timeout:
        longest = max(limits.notebook_seconds, 2 * cell_timeout)
        limits = replace(limits, statement_seconds=cell_timeout, notebook_seconds=longest)
    release = Release(course, name)
    folder = course.results_folder(release.name)
    with course.lock(release.name):
        sweep(folder)
        notes = []
        if not dry_run:
            if Store(release).merge_conflicts():
                notes.append("Both sides of git's conflicts in results/ are kept. Now commit.")
            upgrade(release)
        scorer = Scorer(release)
        if update_key:
            notes += correct_keys(scorer, save=not dry_run, progress=progress)
            notes += correct_retakes(scorer, save=not dry_run, jobs=jobs)
        receiver = Receiver(scorer, limits, rerun, stage(progress, 0, 2))
        if not dry_run:
            tables = read_class_tables(files, release)
            found = _collected(receiver, [path for path in files if path not in tables.paths])
            rows, said = take_tables(scorer, tables)
            notes += said
            new = itertools.chain(found, rows) if files else None
            waiting = _receive(receiver, new, check_all=update_key or (rerun and not files))
            notes += _run(receiver, waiting, [course.root, *files], jobs, confined, scheduler)
            if not receiver.finish().files and files and not tables.paths:
                notes.append(_NO_WORK)
            scorer = Scorer(release)
        if days_late:
            enter_days_late(scorer, days_late)
        before = earlier_scores(folder)
        if reveal is not None and not dry_run:
            set_revealed(release, reveal)
        scored = score_class(
            scorer,
            None if dry_run else partial(write_feedback, release),
            trust_keys=update_key,
            jobs=jobs,
            progress=stage(progress, 1, 2) if files else progress,
        )
        if not dry_run:
            write_class(release, scored)
    notes += new_offers(scorer, scored.results)
    if release.spec.retake and not dry_run:
        notes += rescore_first(Release(course, release.spec.retake.of), jobs)
    return Graded(
        release.name,
        folder,
        scored.results,
        [flag for flag in scored.flags if not flag.resolved],
        receiver.received,
        list(_moves(scored.results, before)),
        bool(before),
        bool(scorer.store.publications()),
        [] if update_key else release.edited(),
        notes,
        scored.parts,
    )


def _collected(receiver: Receiver, files: list[Path]) -> Iterator[Submission]:
    course = receiver.release.course
    return collect(
        files,
        course.students,
        timezone=course.timezone,
        limits=receiver.limits,
        on_listed=receiver.note_listing,
        groups={each.id: receiver.groups.name(each.id) for each in course.students},
    )


def _receive(
    receiver: Receiver, new: Iterator[Submission] | None, check_all: bool
) -> Iterator[tuple[Ticket, Job]]:
    yield from receiver.new_jobs(new) if new else ()
    yield from receiver.stored_jobs(check_all, force=receiver.rerun and not new)


def _run(
    receiver: Receiver,
    waiting: Iterator[tuple[Ticket, Job]],
    hidden: list[Path],
    jobs: int | None,
    confined: bool,
    scheduler: str | None,
) -> list[str]:
    """Nothing is started before a notebook needs it. Returns why any could not be run."""
    causes: dict[str, None] = {}
    unavailable = cache(lambda language: sandbox.unavailable(language))  # imported on first use

    def runnable(ticket: Ticket, job: Job) -> bool:
        if cause := "" if scheduler else unavailable(job.language):
            causes[cause] = None
            receiver.keep_without_run(ticket)
        return not cause

    waiting = (each for each in waiting if runnable(*each))
    if not (first := next(waiting, None)):
        return [*causes]
    try:
        with _runner(receiver.limits, hidden, jobs, confined, scheduler) as runner:
            for ticket, result in runner.run(itertools.chain([first], waiting)):
                receiver.keep(ticket, result)
    except CannotConfine as refused:
        if scheduler:
            raise
        for ticket, _ in itertools.chain([first], waiting):
            receiver.keep_without_run(ticket)
        return [str(refused), *causes]
    return [*causes]


def _runner(
    limits: Limits, hidden: list[Path], jobs: int | None, confined: bool, scheduler: str | None
) -> "sandbox.Runner | ClusterRunner":
    if scheduler:
        from econgrader.sandbox.cluster import ClusterRunner

        return ClusterRunner(scheduler, limits, hidden)
    if confined and not can_confine():
        raise no_means()
    return sandbox.Runner(limits, jobs, confined, hidden)


def _moves(results: list[Result], before: dict[str, Score]) -> Iterator[Move]:
    now = {result.student.id: result for result in results}
    for student, old in before.items():
        result, new = now.get(student), None
        if result and result.score is not None:
            new = tidy(result.score) or 0, tidy(result.max_score) or 0
        if new != old:
            yield Move(student, result, old, new)

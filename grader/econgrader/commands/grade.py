"""The `grade` command, from submissions to files."""

import itertools
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from econgrader.base.errors import refusal
from econgrader.base.files import sweep
from econgrader.base.progress import Progress, silent
from econgrader.course.course import Course
from econgrader.course.release import Release
from econgrader.grading.capture import Capture, Captured
from econgrader.grading.correction import correct_keys
from econgrader.grading.results import Flag, Result
from econgrader.grading.scorer import Scorer
from econgrader.grading.scoring import score_class
from econgrader.outputs.grades.tables import earlier_scores, tidy
from econgrader.outputs.pages.writing import write_class, write_feedback
from econgrader.sandbox import Runner
from econgrader.sandbox.cluster import ClusterRunner
from econgrader.submissions import collect


@dataclass(frozen=True)
class Move:
    """A score that differs from the one last written. Each side is (score, maximum)."""

    result: Result
    before: tuple[float, float]
    after: tuple[float, float]


@dataclass(frozen=True)
class Graded:
    name: str
    folder: Path
    results: list[Result]
    flags: list[Flag]  # those that nobody has resolved
    captured: Captured
    moves: list[Move]
    is_compared: bool  # whether there were earlier scores to move from
    edited: list[Path]  # exercise files that differ from the copies that were marked against


def grade(
    course: Course,
    name: str,
    paths: Sequence[Path | str] = (),
    *,
    jobs: int | None = None,
    cell_timeout: float | None = None,
    update_key: bool = False,
    dry_run: bool = False,
    reveal: bool | None = False,
    confined: bool = True,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Graded:
    """Run the submissions in `paths`, add them to those stored, and score the whole class.

    With `reveal` None, each feedback page goes on showing or hiding its keys.
    """
    if dry_run and paths:
        raise refusal(
            "--dry-run rescores what is stored, and runs nothing.", "Leave out the files."
        )
    files = [Path(path) for path in paths]
    limits = course.settings.limits
    if cell_timeout:
        longest = max(limits.notebook_seconds, 2 * cell_timeout)
        limits = replace(limits, statement_seconds=cell_timeout, notebook_seconds=longest)
    release = Release(course, name)
    folder = course.results_folder(release.name)
    with course.lock(release.name):
        sweep(folder)
        scorer = Scorer(release)
        capture = Capture(scorer, limits, progress)
        claimed = [] if dry_run else capture.claimed()
        needed = bool(files or claimed)
        hidden = [course.root, *files]
        runner = (
            ClusterRunner(scheduler, limits, hidden)
            if scheduler
            else Runner(limits, jobs, confined, hidden)
        )
        with runner if needed else nullcontext():
            if update_key:
                correct_keys(release, save=not dry_run)
            if needed:
                found = collect(files, course.students, timezone=course.timezone, limits=limits)
                capture.run(itertools.chain(claimed, found), runner)
        before = earlier_scores(folder)
        scored = score_class(
            scorer,
            None if dry_run else partial(write_feedback, release, reveal),
            trust_keys=update_key,
            jobs=jobs,
            progress=silent if needed else progress,
        )
        if not dry_run:
            write_class(release, scored.results, scored.flags)
    edited = [] if update_key else release.edited()
    moves = _moves(scored.results, before)
    flags = [flag for flag in scored.flags if not flag.resolved]
    return Graded(
        release.name, folder, scored.results, flags, capture.done, moves, bool(before), edited
    )


def _moves(results: list[Result], before: dict[str, tuple[float, float]]) -> list[Move]:
    moves = []
    for result in results:
        if result.score is not None and (old := before.get(result.student.id)):
            new = tidy(result.score) or 0, tidy(result.max_score) or 0
            if new != old:
                moves.append(Move(result, old, new))
    return moves

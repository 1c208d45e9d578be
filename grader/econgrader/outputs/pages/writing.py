"""Writing what people read into results/<set>/."""

from collections.abc import Sequence
from pathlib import Path

from econgrader.base.files import write
from econgrader.course.release import Release
from econgrader.grading.results import Flag, Result
from econgrader.grading.scorer import Scored
from econgrader.outputs.grades.tables import write_tables
from econgrader.outputs.pages.feedback import feedback_page
from econgrader.outputs.pages.report import report_page

_REVEALED = b"<!-- keys revealed -->"  # as the template writes it; a student's text is escaped


def feedback_path(release: Release, student: str) -> Path:
    return release.course.results_folder(release.name) / "feedback" / f"{student}.html"


def write_feedback(release: Release, reveal: bool | None, scored: Scored) -> None:
    """With `reveal` None, the page shows keys only if the one that it replaces did."""
    path = feedback_path(release, scored.result.student.id)
    if reveal is None:
        reveal = path.is_file() and _REVEALED in path.read_bytes()
    write(path, feedback_page(scored, release.title, reveal))


def write_class(release: Release, results: Sequence[Result], flags: Sequence[Flag]) -> None:
    folder = release.course.results_folder(release.name)
    write_tables(folder, results, flags)
    write(folder / "report.html", report_page(release, results, flags))

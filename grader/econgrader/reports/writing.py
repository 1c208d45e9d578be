"""Writing what people read into results/<set>/."""

from collections.abc import Sequence
from pathlib import Path

from econgrader.files import write
from econgrader.marking.results import Flag, Result
from econgrader.marking.scorer import Scored
from econgrader.release.record import Release
from econgrader.reports.feedback import feedback_page
from econgrader.reports.report import report_page
from econgrader.reports.tables import write_tables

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

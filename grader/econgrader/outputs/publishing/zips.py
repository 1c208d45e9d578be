"""Zips that an LMS hands out: Moodle's for notebooks and feedback, Canvas's for feedback."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from econgrader.base.errors import refusal
from econgrader.base.files import write
from econgrader.grading.results import Result
from econgrader.lms import bulk
from econgrader.outputs.pages.feedback import feedback_notebook, feedback_page
from econgrader.outputs.publishing.parcels import Parcels, Published


def publish_moodle(parcels: Parcels, out: Path, worksheet: Path | None) -> Published:
    if worksheet is None:
        fix = "Download the assignment's grading worksheet, and give it with --from."
        raise refusal("Moodle addresses students by numbers that only its worksheet has.", fix)
    name, roster = parcels.release.name, parcels.release.course.students
    delivered, pages = _feedback(parcels, feedback_page)
    contents = {each.id: {f"{name}.ipynb": parcels.handout(each.id)} for each in parcels.students}
    for student, page in pages.items():
        contents[student][f"{name}-feedback.html"] = page
    packed = bulk.zip_of_folders("moodle", worksheet, out, contents=contents, roster=roster)
    notes = packed.notes + parcels.notes(delivered)
    return Published(out, len(packed.packed), len(pages.keys() & packed.packed), notes)


def publish_canvas(parcels: Parcels, out: Path) -> Published:
    if not parcels.is_graded:
        fix = "Hand notebooks out with `publish` alone, and come back here after grading."
        raise refusal("Canvas takes files back only for work that was handed in.", fix)
    delivered, notebooks = _feedback(parcels, feedback_notebook)
    sources = {result.student.id: result.source for result in delivered}
    packed = bulk.zip_of_replies("canvas", out, notebooks=notebooks, sources=sources)
    notes = packed.notes + parcels.notes(delivered)
    return Published(out, 0, len(packed.packed), notes)


def _feedback(
    parcels: Parcels, form: Callable[..., str | bytes]
) -> tuple[list[Result], dict[str, bytes]]:
    title = parcels.release.title
    with TemporaryDirectory() as scratch:
        delivered = parcels.each_feedback(
            lambda s: write(Path(scratch, s.result.student.id), form(s, title, parcels.reveal))
        )
        ids = [result.student.id for result in delivered]
        return delivered, {each: Path(scratch, each).read_bytes() for each in ids}

"""The `publish` command."""

from dataclasses import replace
from pathlib import Path

from econgrader import lms
from econgrader.base.errors import refusal
from econgrader.base.progress import Progress, silent
from econgrader.course.course import Course
from econgrader.course.release import Release
from econgrader.grading.upgrade import upgrade
from econgrader.handouts.issuing import issue_to_the_rest
from econgrader.outputs.publishing.files import Published, StudentFiles
from econgrader.outputs.publishing.site import publish_site
from econgrader.outputs.publishing.zips import publish_zip


def publish(
    course: Course,
    name: str,
    *,
    to: str = "site",
    out: Path | None = None,
    source: Path | None = None,
    closed: bool = False,
    reveal: bool | None = None,
    progress: Progress = silent,
) -> Published:
    """Give everyone their handouts, and their feedback once they can no longer submit.

    With `reveal` None, feedback goes on showing or hiding its keys.
    """
    if to not in (places := ["site", *lms.taking("files")]):
        raise refusal(f'cannot publish to "{to}".', f"Choose one of {', '.join(places)}.")
    notes = issue_to_the_rest(course, name, progress) if Release(course, name).is_issued else []
    release = Release(course, name)
    with course.lock(release.name):
        upgrade(release)
        files = StudentFiles(release, closed, reveal, progress)
        if to == "site":
            done = publish_site(files, out or course.root / "site", course.settings.site_url)
        else:
            done = publish_zip(files, to, out or Path(f"{release.name}-{to}.zip"), source)
    return replace(done, notes=notes + done.notes)

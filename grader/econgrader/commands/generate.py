"""The `generate` command."""

from econgrader.base.progress import Progress, silent
from econgrader.course.course import Course
from econgrader.handouts.issuing import Generated, issue
from econgrader.outputs.publishing.site import withdraw


def generate(
    course: Course,
    name: str,
    *,
    solutions: bool = False,
    reissue: bool = False,
    progress: Progress = silent,
) -> Generated:
    """Write one notebook for each student. Variants that are already issued stay as they are."""
    generated = issue(course, name, solutions=solutions, reissue=reissue, progress=progress)
    if generated.replaced:
        withdraw(course, generated.folder.name)
    return generated

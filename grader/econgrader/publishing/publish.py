"""The `publish` command."""

from pathlib import Path
from typing import Literal

from econgrader.course.course import Course
from econgrader.publishing.parcels import Parcels, Published
from econgrader.publishing.site import publish_site
from econgrader.publishing.zips import publish_canvas, publish_moodle
from econgrader.release.record import Release


def publish(
    course: Course,
    name: str,
    *,
    to: Literal["site", "moodle", "canvas"] = "site",
    out: Path | None = None,
    source: Path | None = None,
    closed: bool = False,
    reveal: bool = False,
) -> Published:
    """Give everyone their notebook, and their feedback once they can no longer submit."""
    release = Release(course, name)
    with course.lock(release.name):
        parcels = Parcels(release, closed, reveal)
        if to == "site":
            return publish_site(parcels, out or course.root / "site", course.settings.site_url)
        out = out or Path(f"{release.name}-{to}.zip")
        return (
            publish_moodle(parcels, out, source) if to == "moodle" else publish_canvas(parcels, out)
        )

"""For formats that carry the students' own variants."""

from econgrader.export import Request
from econgrader.release.generate import generate
from econgrader.release.record import Release
from econgrader.templating import counted


def issued(request: Request) -> tuple[Release, list[str]]:
    """The set's release, with a variant for everyone on the roster, and a note if any is new."""
    course, name = request.course, request.name
    if {student.id for student in course.students} <= Release(course, name).student_ids():
        return Release(course, name), []
    whom = counted(generate(course, name).new, "student")
    return Release(course, name), [f"Issued {name} to {whom} first, as `generate` does."]

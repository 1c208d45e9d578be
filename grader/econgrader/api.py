"""The Python API: what the commands do, as functions. See docs/commands.md."""

from econgrader.bank.catalogue import listings
from econgrader.course.course import Course
from econgrader.course.skeleton import enrol, init
from econgrader.errors import InputError
from econgrader.export import Request, export
from econgrader.grading.grade import grade
from econgrader.grading.semester import gradebook
from econgrader.publishing.publish import publish
from econgrader.release.generate import generate
from econgrader.soundness.check import check

__all__ = [
    "Course",
    "InputError",
    "Request",
    "check",
    "enrol",
    "export",
    "generate",
    "grade",
    "gradebook",
    "init",
    "listings",
    "publish",
]

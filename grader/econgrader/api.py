"""The Python API: what the commands do, as functions. See docs/commands.md."""

from econgrader.bank.catalogue import listings
from econgrader.course.course import Course
from econgrader.course.skeleton import enrol, init
from econgrader.errors import InputError
from econgrader.grading.grade import grade
from econgrader.release.generate import generate
from econgrader.soundness.check import check

__all__ = ["Course", "InputError", "check", "enrol", "generate", "grade", "init", "listings"]

"""Running students' code where it can reach no key, and getting plain data back."""

from econgrader.sandbox.confinement import can_confine
from econgrader.sandbox.job import Failure, Job, RunResult
from econgrader.sandbox.runner import Runner

__all__ = ["Failure", "Job", "RunResult", "Runner", "can_confine"]

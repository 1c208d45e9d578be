"""Running students' code where it can reach no key, and getting plain data back."""

from econgrader.sandbox.job import Failure, Job, Outcome
from econgrader.sandbox.runner import Runner
from econgrader.sandbox.walls import can_confine

__all__ = ["Failure", "Job", "Outcome", "Runner", "can_confine"]

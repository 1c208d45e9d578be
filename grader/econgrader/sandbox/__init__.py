"""Running students' code where it can reach no key, and getting plain data back.

`runner.py` is the place to start, and `language.py` is all that it knows of a language.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from econgrader.sandbox.confinement import can_confine
from econgrader.sandbox.job import Failure, Job, RunResult

if TYPE_CHECKING:
    from econgrader.sandbox.runner import Runner
else:

    def __getattr__(name: str) -> Any:
        """The runner is imported on first use: most commands need only the limits."""
        if name != "Runner":
            raise AttributeError(name)
        return import_module("econgrader.sandbox.runner").Runner


__all__ = ["Failure", "Job", "RunResult", "Runner", "can_confine"]

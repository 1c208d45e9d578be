"""One job over its attempts: a stopped statement is left out, and the notebook starts again."""

import marshal
import re
import shutil
import tempfile
from dataclasses import replace
from typing import IO

from econgrader.sandbox import needs
from econgrader.sandbox.job import Failure, Job, RunResult
from econgrader.sandbox.journal import Journal, read_journal
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.stops import Ending, explain

MOST_STOPS = 50
MOST_RETRIES = 2  # after faults on our side
RERUN_ALLOWANCE = 3  # all attempts together may take this many times `notebook_seconds`


class Task:
    def __init__(self, job: Job, limits: Limits) -> None:
        self.job = job
        self.limits = limits
        self.cells, self.libraries = needs.prepare(job)
        self.seconds_left = float(limits.notebook_seconds)
        self._seconds_spent = 0.0
        self._stopped: dict[str, tuple[str, str]] = {}  # step -> kind and message
        self._retries = 0
        self._killed_at: str | None = None

    def payload(self) -> bytes:
        """What the child reads once it is confined."""
        job = vars(self.job) | {"cells": self.cells}
        return marshal.dumps((job, vars(self.limits), self._stopped))

    def settle(self, ending: Ending, file: IO[bytes]) -> RunResult | None:
        """The outcome, or None if the notebook must run again."""
        if ending.cause == "fault":
            return self._retry(ending.detail)
        journal = read_journal(file, self.job, self.limits)
        if journal.finished:
            return _unless_disk_is_full(journal.outcome)
        cause = journal.stop or ending.cause
        if cause == "killed":
            # No notebook can send that signal. Twice in one place, the machine lacks memory.
            if self._killed_at != journal.step:
                self._killed_at = journal.step
                return self._retry("its process was killed from outside")
            cause = "memory"

        self._seconds_spent += ending.seconds
        self.seconds_left -= ending.step_seconds
        allowance = RERUN_ALLOWANCE * self.limits.notebook_seconds
        if self.seconds_left <= 0 or self._seconds_spent > allowance:
            cause = "notebook"
        kind, message = explain(cause, vars(self.limits))
        hopeless = not journal.step or journal.step in self._stopped
        if cause in ("notebook", "output") or hopeless or len(self._stopped) >= MOST_STOPS:
            return self._cut_short(journal, Failure(*journal.place, kind, message))
        self._stopped[journal.step] = kind, message
        return None

    def _retry(self, fault: str) -> RunResult | None:
        self._retries += 1
        return RunResult(fault=fault) if self._retries > MOST_RETRIES else None

    def _cut_short(self, journal: Journal, failure: Failure) -> RunResult:
        """Answers that the notebook never reached are errors, not blanks."""
        outcome = journal.outcome
        code = "\n".join(self.job.cells)
        unreached = {
            name: failure
            for name in self.job.answers
            if name not in outcome.answers
            and re.search(rf"\b{re.escape(name)}\b(?!['\"]|\s*=\s*\.\.\.)", code)
        }
        failures = [*outcome.failures, failure]
        return replace(outcome, errors=unreached | outcome.errors, failures=failures)


Ended = tuple[Task, Ending, IO[bytes]]  # the file is the attempt's journal


def _unless_disk_is_full(outcome: RunResult) -> RunResult:
    claimed = any("No space left on device" in failure.message for failure in outcome.failures)
    if claimed and shutil.disk_usage(folder := tempfile.gettempdir()).free < 2**30:
        return RunResult(fault=f"the disk that holds {folder} is full")
    return outcome

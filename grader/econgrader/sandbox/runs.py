"""The runs that one job takes, and the result that they add up to.

The notebook is first run without any hidden input, and all that comes back is from that run, but
for what functions return. Each function is then called in a run of its own, of which nothing else
is kept. So code that has seen a hidden input has no say in any other answer, note or failure.
"""

import shutil
import tempfile
from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from econgrader.sandbox.job import Failure, Job, RunResult
from econgrader.sandbox.journal import Journal, Step
from econgrader.sandbox.language import Language
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.request import RunRequest
from econgrader.sandbox.stops import Ending, explain, explanations

MOST_STOPS = 50
MOST_RETRIES = 2  # after faults on our side
RERUN_ALLOWANCE = 3  # a run and its reruns may take this many times `notebook_seconds`

T = TypeVar("T")
Runs = Generator[RunRequest, tuple[Ending, Journal], T]  # asks for a run, and is sent how it went


class _Fault(Exception):
    """The grader failed, not the student."""


class _LastRun(NamedTuple):
    request: RunRequest
    journal: Journal
    cut_short: Failure | None = None  # why the rest of the notebook was lost


def runs_of(job: Job, limits: Limits, language: Language) -> Runs[RunResult]:
    job, libraries = language.prepare(job)
    without_inputs = replace(job, calls={name: [] for name in job.calls})
    request = RunRequest(without_inputs, limits, libraries, limits.notebook_seconds)
    try:
        last, journal, cut_short = yield from _run_to_the_end(request)
        result = journal.result
        if cut_short:  # answers that it never reached are errors, not blanks
            result.failures.append(cut_short)
            for name in language.attempted(job):
                if name not in result.answers:
                    result.errors.setdefault(name, cut_short)
        for name, cases in job.calls.items():
            if _is_function(result, name):
                calling = replace(job, calls={name: cases}, figures=[])
                again = replace(request, job=calling, stopped=last.stopped)
                yield from _call(again, name, journal.answered_in[name], result)
    except _Fault as fault:
        return RunResult(fault=str(fault))
    return result


def _call(request: RunRequest, name: str, definition: Step, result: RunResult) -> Runs[None]:
    """Puts into `result` what the function returns, or else an error in our own words."""
    _, journal, cut_short = yield from _run_to_the_end(replace(request, defined_in=definition.name))
    if _is_function(journal.result, name):
        result.answers[name] = journal.result.answers[name]
        return
    claimed = cut_short or journal.result.errors.get(name)
    why = (claimed.kind, claimed.message) if claimed else None
    if why is None or why not in explanations(request.limits):
        why = explain("garbled", request.limits)
    del result.answers[name]
    result.errors[name] = Failure(*definition.place, *why)


def _is_function(result: RunResult, name: str) -> bool:
    answer = result.answers.get(name)
    return isinstance(answer, dict) and answer["type"] == "calls"


def _run_to_the_end(request: RunRequest) -> Runs[_LastRun]:
    """When a step has to be stopped, the notebook starts again without it."""
    limits, seconds_spent = request.limits, 0.0
    while True:
        ending, journal = yield from _run_despite_faults(request)
        if journal.finished:
            _check_disk(journal.result)
            return _LastRun(request, journal)
        cause, step = journal.stop or ending.cause, journal.step
        seconds_spent += ending.seconds
        seconds_left = request.seconds - ending.step_seconds
        if seconds_left <= 0 or seconds_spent > RERUN_ALLOWANCE * limits.notebook_seconds:
            cause = "notebook"
        hopeless = not step.name or step.name in request.stopped
        if cause in ("notebook", "output") or hopeless or len(request.stopped) >= MOST_STOPS:
            return _LastRun(request, journal, Failure(*step.place, *explain(cause, limits)))
        stopped = request.stopped | {step.name: cause}
        request = replace(request, seconds=seconds_left, stopped=stopped)


def _run_despite_faults(request: RunRequest) -> Runs[tuple[Ending, Journal]]:
    killed_in = None
    for _ in range(1 + MOST_RETRIES):
        ending, journal = yield request
        if ending.cause == "fault":
            fault = ending.detail
        elif ending.cause != "killed" or journal.finished or journal.stop:
            return ending, journal
        elif killed_in == journal.step:
            # No notebook can send that signal. Twice in one place, the machine lacks memory.
            return ending._replace(cause="memory"), journal
        else:
            killed_in, fault = journal.step, "its process was killed from outside"
    raise _Fault(fault)


def _check_disk(result: RunResult) -> None:
    claimed = any("No space left on device" in failure.message for failure in result.failures)
    if claimed and shutil.disk_usage(folder := tempfile.gettempdir()).free < 2**30:
        raise _Fault(f"the disk that holds {folder} is full")

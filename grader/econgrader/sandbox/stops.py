"""When a running notebook is stopped, and what its student is told."""

import time
from typing import NamedTuple

from econgrader.sandbox.job import Kind
from econgrader.sandbox.limits import Limits

TICK = 0.05  # seconds between looks at a running notebook

_EXPLANATIONS: dict[str, tuple[Kind, str]] = {
    "statement": ("timeout", "Stopped after {statement_seconds:g} s (limit statement_seconds)"),
    "waiting": ("timeout", "Stopped after waiting too long (limit statement_seconds)"),
    "notebook": (
        "timeout",
        "The notebook was stopped here after {notebook_seconds:g} s (limit notebook_seconds)",
    ),
    "memory": ("memory", "Needed more than {memory_mb} MB of memory (limit memory_mb)"),
    "threads": ("limit", "Ran more than {processes} threads at once (limit processes)"),
    "scratch": ("limit", "Wrote more than {scratch_mb} MB of files (limit scratch_mb)"),
    "output": ("limit", "Sent too much in answers (limit answer_kb)"),
    "size": ("limit", "The answer is larger than {answer_kb} kB (limit answer_kb)"),
    "depth": ("limit", "The answer is nested more than {answer_depth} deep (limit answer_depth)"),
    "digits": ("limit", "The answer holds an integer past the limit of about 1e307"),
    "garbled": ("crash", "The answer could not be read back from the notebook"),
    "exited": ("crash", "The notebook crashed or was ended here"),
}


def explain(cause: str, limits: Limits) -> tuple[Kind, str]:
    kind, message = _EXPLANATIONS[cause]
    return kind, message.format_map(vars(limits))


def explanations(limits: Limits) -> list[tuple[Kind, str]]:
    return [explain(cause, limits) for cause in _EXPLANATIONS]


class OverLimitError(Exception):
    """Its one argument is a cause that `explain` knows."""


class Ending(NamedTuple):
    """How a run ended, as seen from outside the notebook's process."""

    cause: str  # one that `explain` knows, "killed" from outside, or our own "fault"
    seconds: float = 0.0
    step_seconds: float = 0.0  # of them, in the last step
    detail: str = ""


def journal_bytes(limits: Limits) -> int:
    """The most that one run may send."""
    return limits.answer_kb * 1024 * 32 + 2**24


class Stopwatch:
    """Times one run. Its journal grows with each step, and that is all we see of it.

    Time spent waiting for a core counts for nothing, so a busy machine changes no mark.
    """

    def __init__(self, limits: Limits, seconds: float) -> None:
        self._limits = limits
        self._seconds = seconds
        self._looked = time.monotonic()
        self._size = 0
        self._cpu = self._idle = 0.0
        self._cpu_before_step = self._idle_before_step = 0.0

    def overrun(self, size: int, cpu: float, runnable: bool = False) -> str:
        """The cause for which to stop it now, if any."""
        now = time.monotonic()
        if cpu == self._cpu and not runnable:
            self._idle += min(now - self._looked, 1)  # a longer gap was our own pause
        self._looked, self._cpu = now, cpu
        if size != self._size:
            self._size, self._cpu_before_step, self._idle_before_step = size, cpu, self._idle
        if size > journal_bytes(self._limits):
            return "output"
        if cpu > self._seconds or self._idle > _patience(self._seconds):
            return "notebook"
        allowed = self._limits.statement_seconds
        if size and cpu - self._cpu_before_step > allowed:
            return "statement"
        return "waiting" if self._idle - self._idle_before_step > _patience(allowed) else ""

    def ending(self, cause: str) -> Ending:
        step = self._cpu - self._cpu_before_step
        if cause in ("statement", "waiting"):  # the same charge on every run
            step = self._limits.statement_seconds
        return Ending(cause, self._cpu_before_step + step, step)


def _patience(seconds: float) -> float:
    """How long code may sleep or wait, given its limit on CPU time."""
    return 2 * seconds + 2

"""When a running notebook is stopped, and what its student is told."""

import time
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

TICK = 0.05  # seconds between looks at a running notebook
WALL_FACTOR = 4  # a step may take this many times its CPU limit on the clock, plus the grace
WALL_GRACE = 2.0

Kind = Literal["timeout", "memory", "crash", "limit"]

_CAUSES: dict[str, tuple[Kind, str]] = {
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
    "exited": ("crash", "Python crashed or was ended here"),
}


def explain(cause: str, limits: Mapping[str, Any]) -> tuple[Kind, str]:
    kind, message = _CAUSES[cause]
    return kind, message.format_map(limits)


class OverLimitError(Exception):
    """Its one argument is a cause that `explain` knows."""


class Ending(NamedTuple):
    """How an attempt ended, as seen from outside the notebook's process."""

    cause: str  # one that `explain` knows, "killed" from outside, or our own "fault"
    seconds: float = 0.0
    step_seconds: float = 0.0  # of them, in the last step
    detail: str = ""


def journal_bytes(limits: Mapping[str, Any]) -> int:
    """The most that one attempt may send."""
    return int(limits["answer_kb"]) * 1024 * 32 + 2**24


class Watch:
    """Times one attempt. Its journal grows with each step, and that is all we see of it."""

    def __init__(self, limits: Mapping[str, Any], seconds: float, crowding: float) -> None:
        self._limits = limits
        self._seconds = seconds
        self._crowding = crowding  # notebooks per core
        self._began = self._step_began = time.monotonic()
        self._size = 0
        self._cpu = self._step_cpu = 0.0

    def overrun(self, size: int, cpu: float) -> str:
        """The cause for which to stop it now, if any."""
        now, self._cpu = time.monotonic(), cpu
        if size != self._size:
            self._size, self._step_began, self._step_cpu = size, now, cpu
        if size > journal_bytes(self._limits):
            return "output"
        if cpu > self._seconds or now - self._began > self._wall(self._seconds):
            return "notebook"
        if not size:  # still reading the notebook
            return ""
        if cpu - self._step_cpu > self._limits["statement_seconds"]:
            return "statement"
        waited = now - self._step_began > self._wall(self._limits["statement_seconds"])
        return "waiting" if waited else ""

    def ending(self, cause: str) -> Ending:
        step = self._cpu - self._step_cpu
        if cause in ("statement", "waiting"):  # the same charge on every run
            return Ending(
                cause,
                self._step_cpu + self._limits["statement_seconds"],
                self._limits["statement_seconds"],
            )
        return Ending(cause, self._cpu, step)

    def _wall(self, seconds: float) -> float:
        return (seconds * WALL_FACTOR + WALL_GRACE) * self._crowding

"""Running a real command, and what it cost."""

import os
import shlex
import subprocess
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

ECONGRADER = Path(sysconfig.get_path("scripts"), "econgrader")
_SAMPLE_SECONDS = 0.25


class Failed(Exception):
    """A tool did not do its job, so its time means nothing."""


@dataclass(frozen=True)
class Ran:
    seconds: float
    output: str
    peak_mb: float = 0  # 0 unless it was watched


def run(*command: object, cwd: Path | None = None, watch_memory: bool = False) -> Ran:
    words, peak = list(map(str, command)), 0
    start = time.perf_counter()
    with subprocess.Popen(
        words, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=_SAMPLE_SECONDS if watch_memory else None)
                break
            except subprocess.TimeoutExpired:
                peak = max(peak, _bytes_held(process.pid))
    seconds = time.perf_counter() - start
    if process.returncode:
        raise Failed(f"{shlex.join(words)} ended with {process.returncode}:\n{output[-2000:]}")
    return Ran(seconds, output, peak / 1e6)


@contextmanager
def pinned(cores: int) -> Iterator[None]:
    """Hold this process, and whatever it starts, to that many cores."""
    allowed = os.sched_getaffinity(0)
    if len(allowed) < cores:
        raise Failed(f"this needs {cores} cores, and has {len(allowed)}.")
    os.sched_setaffinity(0, sorted(allowed)[:cores])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def _bytes_held(pid: int) -> int:
    """By a process and its descendants. PSS counts the pages that forks share only once."""
    root, held = psutil.Process(pid), 0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.Error):  # it has just ended
            held += process.memory_full_info().pss
    return held

"""Running unconfined, on any platform: a new Python for each attempt."""

import io
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from econgrader.sandbox import launch, scratch
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.stops import TICK, Ending, Watch, journal_bytes
from econgrader.sandbox.task import Ended, Task

_START_SECONDS = 300
_LIBRARY_BYTES = 256 * 2**20  # on top of the memory limit


class SpawningPool:
    def __init__(self, limits: Limits, jobs: int) -> None:
        self._limits = vars(limits)
        self._threads = ThreadPoolExecutor(jobs)
        self._ended: queue.Queue[Future[Ended]] = queue.Queue()
        self._closing = threading.Event()

    def submit(self, task: Task) -> None:
        self._threads.submit(self._attempt, task).add_done_callback(self._ended.put)

    def wait(self) -> Ended:
        while True:
            with suppress(queue.Empty):  # on Windows, Ctrl-C cannot interrupt an endless wait
                return self._ended.get(timeout=0.5).result()

    def close(self) -> None:
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)

    def _attempt(self, task: Task) -> Ended:
        folder = Path(tempfile.gettempdir(), f"econgrader-{os.urandom(8).hex()}")
        try:
            ending = self._supervise(task, folder)
            with (folder / "journal").open("rb") as journal:
                return task, ending, io.BytesIO(journal.read(journal_bytes(self._limits)))
        except OSError as error:
            return task, Ending("fault", detail=f"Python could not start: {error}"), io.BytesIO()
        finally:
            scratch.remove(str(folder))

    def _supervise(self, task: Task, folder: Path) -> Ending:
        payload = task.payload()
        with subprocess.Popen(
            launch.command("spawned", folder, len(payload), *task.libraries),
            env=launch.environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as child:
            try:
                assert child.stdin
                child.stdin.write(payload)
                child.stdin.flush()
                return self._watch(child, task, folder)
            finally:
                _kill(child)

    def _watch(self, child: subprocess.Popen[bytes], task: Task, folder: Path) -> Ending:
        journal, deadline = folder / "journal", time.monotonic() + _START_SECONDS
        while not journal.exists() and child.poll() is None and time.monotonic() < deadline:
            if self._closing.wait(TICK):
                break
        watch = Watch(self._limits, task.seconds_left)
        began, _ = _usage(child)
        while child.poll() is None and not self._closing.wait(TICK):
            cpu, memory = _usage(child)
            if memory > self._limits["memory_mb"] * 2**20 + _LIBRARY_BYTES:
                return watch.ending("memory")
            if scratch.exceeds(str(folder / "scratch"), self._limits["scratch_mb"]):
                return watch.ending("scratch")
            if cause := watch.overrun(journal.stat().st_size, max(cpu - began, 0)):
                return watch.ending(cause)
        return watch.ending("exited")


def _usage(child: subprocess.Popen[bytes]) -> tuple[float, int]:
    """Its CPU seconds and resident bytes."""
    try:
        process = psutil.Process(child.pid)
        return sum(process.cpu_times()[:2]), process.memory_info().rss
    except psutil.Error:
        return 0.0, 0


def _kill(child: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, 9)
    child.kill()

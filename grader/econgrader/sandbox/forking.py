"""The grader's line to the warm parent, which forks a confined child for each attempt."""

import itertools
import marshal
import os
import socket
import subprocess
import tempfile
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from econgrader.sandbox import launch, scratch
from econgrader.sandbox.confinement.paths import readable
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.stops import Ending
from econgrader.sandbox.task import Ended, Task


class ForkingPool:
    def __init__(self, limits: Limits, jobs: int, hidden: Sequence[Path | str]) -> None:
        self._settings = {"limits": vars(limits), "jobs": jobs}
        self._hidden = hidden
        self._tickets = itertools.count()
        self._running: dict[int, tuple[Task, IO[bytes]]] = {}
        self._orphans: deque[Ended] = deque()
        self._briefed = False
        self._start()

    def submit(self, task: Task) -> None:
        if not self._briefed:
            self._briefed = True
            self._send(None, marshal.dumps(self._settings | readable(self._hidden)))
        ticket, journal = next(self._tickets), _memory_file()
        self._running[ticket] = task, journal
        self._send((ticket, task.libraries, task.seconds_left), task.payload(), journal.fileno())

    def wait(self) -> Ended:
        while not self._orphans:
            message = b""
            with suppress(ConnectionError):
                message = self._line.recv(65536)
            if not message:
                self._restart()
                continue
            ticket, ending = marshal.loads(message)
            if ticket in self._running:  # a child that could not confine itself is reported twice
                task, journal = self._running.pop(ticket)
                return task, Ending(*ending), journal
        return self._orphans.popleft()

    def close(self) -> None:
        self._stop()
        for _, journal in self._running.values():
            journal.close()

    def _start(self) -> None:
        # The parent makes the folder, and removes it even if we are killed.
        self._folder = os.path.join(tempfile.gettempdir(), f"econgrader-{os.urandom(8).hex()}")
        self._line, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._complaints = _memory_file()
        self._briefed = False
        with theirs:
            self._parent = subprocess.Popen(
                launch.command("parent", theirs.fileno(), self._folder),
                env=launch.environment(),
                cwd="/",
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=self._complaints,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def _stop(self) -> None:
        self._line.shutdown(socket.SHUT_RDWR)  # a fork of the grader may hold a copy
        self._line.close()
        if not self._briefed:  # it has made nothing yet
            self._parent.kill()
        self._parent.wait()
        self._complaints.close()
        scratch.remove(self._folder)

    def _restart(self) -> None:
        self._complaints.seek(0)
        last_words = self._complaints.read().decode(errors="replace").strip().splitlines()[-1:]
        ending = Ending("fault", detail=": ".join(["the runner's process ended", *last_words]))
        self._orphans.extend((task, ending, journal) for task, journal in self._running.values())
        self._running.clear()
        self._stop()
        self._start()

    def _send(self, message: Any, attachment: bytes, *more: int) -> None:
        """The attachment travels as a file, which the parent can pass on without reading."""
        with _memory_file() as file, suppress(ConnectionError):  # `wait` notices a dead parent
            file.write(attachment)
            file.seek(0)
            socket.send_fds(self._line, [marshal.dumps(message)], [file.fileno(), *more])


def _memory_file() -> IO[bytes]:
    return open(os.memfd_create("econgrader"), "r+b")

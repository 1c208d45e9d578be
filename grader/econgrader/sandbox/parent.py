"""The warm parent: it imports the libraries once, then forks and watches a child per attempt.

A fork copies this process's memory, so it never reads a job, a journal or even the name of a
file that a notebook made.
"""

import gc
import marshal
import os
import re
import select
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from econgrader.sandbox import memory, scratch, warming
from econgrader.sandbox.confinement.enclosure import Enclosure
from econgrader.sandbox.python.execution import run_notebook
from econgrader.sandbox.stops import TICK, Ending, Watch

_JOB, _JOURNAL = 3, 4  # the only descriptors that a child keeps, beside the standard three
_DELETED = rb"/root/scratch/\d+/.*\(deleted\)$"


@dataclass
class Child:
    ticket: int
    slot: int
    journal: int
    watch: Watch
    stopped_for: str = ""


def main() -> None:
    line, folder = socket.socket(fileno=int(sys.argv[1])), sys.argv[2]
    gc.disable()
    gc.set_threshold(20_000)  # for the children
    memory.reserve()
    warming.start()
    _, files, _, _ = socket.recv_fds(line, 4096, 1)
    if not files:
        os._exit(0)
    with open(files[0], "rb") as file:
        settings = marshal.load(file)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("terminated"))
    try:
        os.mkdir(folder, 0o700)
        os.environ["MPLCONFIGDIR"] = os.path.join(folder, "matplotlib")
        Parent(line, Enclosure(folder, settings), settings).serve()
    finally:
        scratch.remove(folder)
    os._exit(0)


class Parent:
    def __init__(self, line: socket.socket, enclosure: Enclosure, settings: dict[str, Any]) -> None:
        self.line = line
        self.enclosure = enclosure
        self.limits = settings["limits"]
        self.free = list(range(settings["jobs"]))
        self.children: dict[int, Child] = {}
        self.most_descriptors = 2 * settings["jobs"] + 100  # a ruleset and a journal for each
        self.null = os.open(os.devnull, os.O_RDWR)

    def serve(self) -> None:
        """Until the grader hangs up, however that comes about."""
        woken, waker = os.pipe2(os.O_NONBLOCK)
        signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        events = select.poll()
        events.register(woken, select.POLLIN)
        self.settle()
        next_look = 0.0
        try:
            while True:
                events.register(self.line, select.POLLIN if self.free else 0)
                ready = dict(events.poll(TICK * 1000 if self.children else None))
                if ready.get(self.line.fileno(), 0) & (select.POLLHUP | select.POLLERR):
                    return
                if woken in ready:
                    os.read(woken, 4096)
                    self.reap()
                if self.line.fileno() in ready:
                    self.fork()
                if time.monotonic() >= next_look:
                    self.look()
                    next_look = time.monotonic() + TICK
        finally:
            for pid in self.children:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def settle(self) -> None:
        """After new imports."""
        os.chdir(self.enclosure.empty)
        warming.rehearse(self.limits)
        memory.compact()
        self.enclosure.measure()

    def fork(self) -> None:
        message, (job, journal), _, _ = socket.recv_fds(self.line, 4096, 2)
        ticket, libraries, seconds = marshal.loads(message)
        if warming.load(libraries):
            self.settle()
        slot = self.free.pop()
        pid = memory.fork()
        if pid == 0:
            self.become_child(ticket, slot, job, journal)
        os.close(job)
        self.children[pid] = Child(ticket, slot, journal, Watch(self.limits, seconds))

    def become_child(self, ticket: int, slot: int, job: int, journal: int) -> NoReturn:
        try:
            try:
                signal.set_wakeup_fd(-1)
                self.enclosure.enter(slot)
            except BaseException as error:
                self.report(ticket, Ending("fault", detail=f"confining failed: {error}"))
                raise
            for source, target in ((self.null, 2), (job, _JOB), (journal, _JOURNAL)):
                os.dup2(source, target)
            os.closerange(_JOURNAL + 1, self.most_descriptors)
            payload = os.read(_JOB, os.fstat(_JOB).st_size)
            os.close(_JOB)
            gc.enable()
            run_notebook(payload, _JOURNAL)
        finally:
            os._exit(0)

    def reap(self) -> None:
        while self.children and (ended := os.waitpid(-1, os.WNOHANG))[0]:
            child = self.children.pop(ended[0])
            os.close(child.journal)
            killed = os.waitstatus_to_exitcode(ended[1]) == -signal.SIGKILL
            cause = child.stopped_for or ("killed" if killed else "exited")
            self.report(child.ticket, child.watch.ending(cause))
            self.clear(self.enclosure.folders[child.slot])
            self.free.append(child.slot)

    def clear(self, folder: str) -> None:
        if _was_used(folder):
            if _in_a_fork(lambda: scratch.empty(folder)):
                sys.exit("a scratch folder could not be emptied")
            os.utime(folder, (0, 0))

    def look(self) -> None:
        for pid, child in self.children.items():
            if not child.stopped_for and (cause := self.overrun(pid, child)):
                child.stopped_for = cause
                os.kill(pid, signal.SIGKILL)

    def overrun(self, pid: int, child: Child) -> str:
        with open(f"/proc/{pid}/stat", "rb") as file:
            fields = file.read().rpartition(b")")[2].split()
        cpu = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        if int(fields[17]) > 2 * self.limits["processes"] + 1:  # Python's own are refused sooner
            return "threads"
        folder, most = self.enclosure.folders[child.slot], self.limits["scratch_mb"]
        if _was_used(folder) and _in_a_fork(lambda: _overfull(pid, folder, most)):
            return "scratch"
        return child.watch.overrun(os.fstat(child.journal).st_size, cpu, fields[0] in b"RD")

    def report(self, ticket: int, ending: Ending) -> None:
        self.line.send(marshal.dumps((ticket, tuple(ending))))


def _was_used(folder: str) -> bool:
    """We date an empty folder to 1970, and a notebook cannot set a date."""
    return os.stat(folder).st_mtime_ns != 0


def _overfull(pid: int, folder: str, megabytes: int) -> bool:
    """Deleted files take space while they are open or mapped. A mapped one's size is unknown."""
    deleted = 0
    with suppress(OSError), open(f"/proc/{pid}/maps", "rb") as maps:
        mapped = {line.split()[4] for line in maps if re.search(_DELETED, line)}
        deleted += len(mapped) * megabytes * 2**20 // 4
        for entry in os.scandir(f"/proc/{pid}/fd"):
            if entry.name != str(_JOURNAL) and not (status := entry.stat()).st_nlink:
                deleted += status.st_size
    return deleted > megabytes * 2**20 or scratch.exceeds(folder, megabytes, deleted)


def _in_a_fork(work: Callable[[], object]) -> bool:
    """Whether the work returned something true, or failed."""
    pid = memory.fork()
    if pid == 0:
        try:
            os._exit(bool(work()))
        finally:
            os._exit(1)
    return os.waitpid(pid, 0)[1] != 0

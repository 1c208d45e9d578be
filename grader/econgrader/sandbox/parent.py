"""The warm parent: it imports the libraries once, then forks and watches a child for each run.

A fork copies this process's memory, so it never reads a request, a journal or even the name of a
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
from typing import NoReturn

from econgrader.sandbox import memory, scratch
from econgrader.sandbox.confinement.paths import Readable
from econgrader.sandbox.confinement.restrictions import Restrictions
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.language import Interpreter
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.request import RunRequest
from econgrader.sandbox.stops import TICK, Ending, Stopwatch

_REQUEST, _JOURNAL = 3, 4  # the only descriptors that a child keeps, beside the standard three
_DELETED = rb"/root/scratch/\d+/.*\(deleted\)$"


@dataclass
class Child:
    id: int
    slot: int  # the index of its scratch folder
    journal: int
    stopwatch: Stopwatch
    stopped_for: str = ""


def main(interpreter: Interpreter) -> None:
    connection, folder = socket.socket(fileno=int(sys.argv[1])), sys.argv[2]
    gc.disable()
    memory.reserve()
    interpreter.start(folder)
    _, files, _, _ = socket.recv_fds(connection, 4096, 1)
    if not files:  # the grader had nothing to run
        os._exit(0)
    with open(files[0], "rb") as file:
        settings = marshal.load(file)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("terminated"))
    try:
        os.mkdir(folder, 0o700)
        limits, jobs = Limits(**settings["limits"]), settings["jobs"]
        readable = Readable(**settings["readable"])
        restrictions = Restrictions(settings["language"], folder, limits, jobs, readable)
        Parent(connection, interpreter, restrictions, limits).serve()
    finally:
        scratch.remove(folder)
    os._exit(0)


class Parent:
    def __init__(
        self,
        connection: socket.socket,
        interpreter: Interpreter,
        restrictions: Restrictions,
        limits: Limits,
    ) -> None:
        self.connection = connection
        self.interpreter = interpreter
        self.restrictions = restrictions
        self.limits = limits
        self.free = list(range(len(restrictions.folders)))
        self.children: dict[int, Child] = {}
        self.most_descriptors = 2 * len(self.free) + 100  # a ruleset and a journal for each
        self.null = os.open(os.devnull, os.O_RDWR)

    def serve(self) -> None:
        """Until the grader hangs up, however that comes about."""
        woken, waker = os.pipe2(os.O_NONBLOCK)
        signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        events = select.poll()
        events.register(woken, select.POLLIN)
        self.prepare_to_fork()
        next_look = 0.0
        try:
            while True:
                events.register(self.connection, select.POLLIN if self.free else 0)
                ready = dict(events.poll(TICK * 1000 if self.children else None))
                if ready.get(self.connection.fileno(), 0) & (select.POLLHUP | select.POLLERR):
                    return
                if woken in ready:
                    os.read(woken, 4096)
                    self.reap()
                if self.connection.fileno() in ready:
                    self.fork()
                if time.monotonic() >= next_look:
                    self.look()
                    next_look = time.monotonic() + TICK
        finally:
            for pid in self.children:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
            self.restrictions.remove_scratch()

    def prepare_to_fork(self) -> None:
        os.chdir(self.restrictions.empty)
        self.interpreter.warm_up(self.limits)
        gc.freeze()  # or each child's first collection would copy every page
        memory.compact()
        self.restrictions.compute_limits()

    def fork(self) -> None:
        message, (request, journal), _, _ = socket.recv_fds(self.connection, 4096, 2)
        id, libraries, seconds = marshal.loads(message)
        if self.interpreter.load(libraries):
            self.prepare_to_fork()
        slot = self.free.pop()
        pid = memory.fork()
        if pid == 0:
            self.become_child(id, slot, request, journal)
        os.close(request)
        self.children[pid] = Child(id, slot, journal, Stopwatch(self.limits, seconds))

    def become_child(self, id: int, slot: int, request: int, journal: int) -> NoReturn:
        try:
            try:
                signal.set_wakeup_fd(-1)
                self.restrictions.enter(slot)
            except BaseException as error:
                self.report(id, Ending("fault", detail=f"the sandbox failed: {error}"))
                raise
            for source, target in ((self.null, 2), (request, _REQUEST), (journal, _JOURNAL)):
                os.dup2(source, target)
            os.closerange(_JOURNAL + 1, self.most_descriptors)
            memory.start_fresh_page()
            line = os.read(_REQUEST, os.fstat(_REQUEST).st_size)
            os.close(_REQUEST)
            gc.enable()
            run = RunRequest.decode(line)
            writer = JournalWriter(_JOURNAL, run)
            self.interpreter.run(run, writer)
            writer.end()
        finally:
            os._exit(0)

    def reap(self) -> None:
        while self.children and (ended := os.waitpid(-1, os.WNOHANG))[0]:
            child = self.children.pop(ended[0])
            os.close(child.journal)
            killed = os.waitstatus_to_exitcode(ended[1]) == -signal.SIGKILL
            cause = child.stopped_for or ("killed" if killed else "exited")
            self.report(child.id, child.stopwatch.ending(cause))
            self.clear(self.restrictions.folders[child.slot])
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
            fields = file.read().rpartition(b")")[2].split()  # see proc_pid_stat(5)
        state, threads = fields[0], int(fields[17])
        cpu = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        if threads > 2 * self.limits.processes + 1:  # an interpreter may refuse sooner
            return "threads"
        folder, most = self.restrictions.folders[child.slot], self.limits.scratch_mb
        if _was_used(folder) and _in_a_fork(lambda: _overfull(pid, folder, most)):
            return "scratch"
        return child.stopwatch.overrun(os.fstat(child.journal).st_size, cpu, state in b"RD")

    def report(self, id: int, ending: Ending) -> None:
        self.connection.send(marshal.dumps((id, tuple(ending))))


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
    """Whether the work returned something true, or failed. We keep nothing that it read."""
    pid = memory.fork()
    if pid == 0:
        try:
            os._exit(bool(work()))
        finally:
            os._exit(1)
    return os.waitpid(pid, 0)[1] != 0

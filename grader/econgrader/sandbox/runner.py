"""The grader's side: handing runs to a pool of processes, and reading how each went."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Protocol, Self, TypeVar

from econgrader.base.parallel import usable_cores
from econgrader.sandbox import probe
from econgrader.sandbox.confinement import can_confine
from econgrader.sandbox.job import Job, RunResult
from econgrader.sandbox.journal import read_journal
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.python import PYTHON
from econgrader.sandbox.request import Ended, RunRequest
from econgrader.sandbox.runs import Runs, runs_of

Tag = TypeVar("Tag")

QUEUED_AHEAD = 8  # so that no core waits while the caller marks a result


class Pool(Protocol):
    def submit(self, request: RunRequest) -> None: ...
    def wait(self) -> Ended: ...
    def close(self) -> None: ...


class Runner:
    """Runs notebooks, `jobs` at a time. Confined code cannot read the `hidden` paths.

    Entering starts the warm parent and returns at once. Confinement is probed before the first
    job, so a caller with nothing to run is never refused.
    """

    def __init__(
        self,
        limits: Limits,
        jobs: int | None = None,
        confined: bool = True,
        hidden: Iterable[Path | str] = (),
    ) -> None:
        self.limits = limits
        self.jobs = jobs or usable_cores()
        self.confined = confined
        self.hidden = list(hidden)
        self._language = PYTHON
        self._pool: Pool | None = None
        self._probed = not confined

    def __enter__(self) -> Self:
        if self.confined and can_confine():
            self._open()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            pool, self._pool = self._pool, None
            pool.close()

    def run(self, pairs: Iterable[tuple[Tag, Job]]) -> Iterator[tuple[Tag, RunResult]]:
        """Each job's result beside its tag, in any order."""
        return self._run(self._after_probe(pairs), self.limits)

    def _run(
        self, waiting: Iterator[tuple[Tag, Job]], limits: Limits
    ) -> Iterator[tuple[Tag, RunResult]]:
        running: dict[RunRequest, tuple[Tag, Runs[RunResult]]] = {}

        def submit(request: RunRequest, tag: Tag, runs: Runs[RunResult]) -> None:
            running[request] = tag, runs
            self._open().submit(request)

        try:
            while True:
                for tag, job in islice(waiting, self.jobs + QUEUED_AHEAD - len(running)):
                    runs = runs_of(job, limits, self._language)
                    submit(next(runs), tag, runs)
                if not running:
                    return
                request, ending, file = self._open().wait()
                with file:
                    journal = read_journal(file, request.job, limits)
                tag, runs = running.pop(request)
                try:
                    request = runs.send((ending, journal))
                except StopIteration as done:
                    yield tag, done.value
                else:
                    submit(request, tag, runs)
        finally:
            if running:  # abandoned: these results must not reach the next call
                self.__exit__()

    def _open(self) -> Pool:
        if self._pool is None:
            if self.confined:
                from econgrader.sandbox.forking import ForkingPool

                self._pool = ForkingPool(self._language, self.limits, self.jobs, self.hidden)
            else:
                from econgrader.sandbox.spawning import SpawningPool

                self._pool = SpawningPool(self._language, self.jobs)
        return self._pool

    def _after_probe(self, pairs: Iterable[tuple[Tag, Job]]) -> Iterator[tuple[Tag, Job]]:
        for pair in pairs:
            if not self._probed:
                self._probe()
            yield pair

    def _probe(self) -> None:
        if not can_confine():
            raise probe.no_means()
        job = self._language.probe(probe.sample_files(self.hidden))
        [(_, result)] = self._run(iter([(None, job)]), Limits())
        probe.check(result)
        self._probed = True

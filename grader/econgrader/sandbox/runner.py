"""The grader's side: hand out notebooks, and run one again when a statement had to be stopped."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

from econgrader.base.parallel import usable_cores
from econgrader.sandbox import probe
from econgrader.sandbox.confinement import can_confine
from econgrader.sandbox.job import Job, RunResult
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.task import Ended, Task

Tag = TypeVar("Tag")

QUEUED_AHEAD = 8  # so that no core waits while the caller marks an outcome


class Pool(Protocol):
    def submit(self, task: Task) -> None: ...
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
        """Each job's outcome beside its tag, in any order."""
        waiting = iter(pairs)
        tags: dict[Task, Any] = {}
        try:
            while True:
                for tag, job in islice(waiting, self.jobs + QUEUED_AHEAD - len(tags)):
                    self._probe()
                    task = Task(job, self.limits)
                    tags[task] = tag
                    self._open().submit(task)
                if not tags:
                    return
                task, outcome = self._next_finished()
                yield tags.pop(task), outcome
        finally:
            if tags:  # abandoned: these outcomes must not reach the next call
                self.__exit__()

    def _next_finished(self) -> tuple[Task, RunResult]:
        pool = self._open()
        while True:
            task, ending, journal = pool.wait()
            with journal:
                outcome = task.settle(ending, journal)
            if outcome:
                return task, outcome
            pool.submit(task)

    def _open(self) -> Pool:
        if self._pool is None:
            if self.confined:
                from econgrader.sandbox.forking import ForkingPool

                self._pool = ForkingPool(self.limits, self.jobs, self.hidden)
            else:
                from econgrader.sandbox.spawning import SpawningPool

                self._pool = SpawningPool(self.limits, self.jobs)
        return self._pool

    def _probe(self) -> None:
        if self._probed:
            return
        if not can_confine():
            raise probe.cannot_confine("that takes Linux with Landlock, or root on Linux")
        self._open().submit(Task(probe.trial(self.hidden), Limits()))
        probe.judge(self._next_finished()[1])
        self._probed = True

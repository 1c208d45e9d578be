"""Storing each attempt that is new, and running each notebook that has no answer sheet yet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from econgrader.base.progress import Progress
from econgrader.course.paper import Paper
from econgrader.grading.attempts import Attempt, with_attempt, without_borrowed_time
from econgrader.grading.jobs import job_for
from econgrader.grading.runs import Run
from econgrader.grading.scorer import Scorer
from econgrader.sandbox import Job, RunResult
from econgrader.sandbox.limits import Limits
from econgrader.submissions import Notebook, Submission, answers_in_markdown


class StartedRun(NamedTuple):
    """What is known of a notebook before it runs."""

    run: Run
    notes: list[str]
    in_markdown: list[str]

    def completed(self, result: RunResult) -> Run:
        return self.run.completed(result, self.notes, self.in_markdown)


def start_run(paper: Paper, notebook: Notebook, limits: Limits) -> tuple[StartedRun, Job]:
    job, notes = job_for(paper, notebook.code)
    run = Run(stamp=notebook.stamp, asked=list(map(str, paper.variables)), limits=asdict(limits))
    return StartedRun(run, notes, answers_in_markdown(notebook, paper.variables)), job


@dataclass
class Received:
    ran: int = 0
    unchanged: int = 0
    systems: set[str] = field(default_factory=set)  # the LMSs whose downloads were recognised
    changed: set[str] = field(default_factory=set)  # the students with a new attempt or a new run
    resubmitted: dict[str, list[str]] = field(default_factory=dict)  # their new digests


Ticket = tuple[str, Attempt, StartedRun]


class Receiver:
    """Each run is saved as soon as it ends, so that a `grade` that is stopped loses little."""

    def __init__(self, scorer: Scorer, limits: Limits, rerun: bool, progress: Progress) -> None:
        self.scorer, self.release, self.store = scorer, scorer.release, scorer.store
        self.limits, self.rerun, self.progress = limits, rerun, progress
        self.students = {s.id: s for s in self.release.course.students if s.id in scorer.issued}
        self.received = Received()
        self._batch = self.store.batches() + 1
        self._is_batch_used = False
        self._unmatched = {(each.source, each.digest): each for each in self.store.unmatched()}
        self._due_dates = self.store.due_dates()
        self._seen: defaultdict[str, set[str]] = defaultdict(set)  # digests, by student

    def note_due_date(self, student: str, due: datetime) -> None:
        """The latest stands, so that an old worksheet takes back no extension."""
        if student not in self._due_dates or due > self._due_dates[student]:
            self._due_dates[student] = due

    def new_jobs(self, files: Iterable[Submission]) -> Iterator[tuple[Ticket, Job]]:
        for file in files:
            self.received.systems |= {file.lms} - {""}
            if file.student is not None and file.student in self.students:
                yield from self._receive(file.student, file)
            else:
                self._receive_unmatched(file)
            self.progress(len(self._seen), len(self.students))
        if self._due_dates:
            self.store.save_due_dates(self._due_dates)
        if self._unmatched:
            self.store.save_unmatched(sorted(self._unmatched.values(), key=lambda f: f.source))

    def stored_jobs(self, students: Iterable[str], force: bool) -> Iterator[tuple[Ticket, Job]]:
        """For stored notebooks: one that has just been given an owner, or a part put back."""
        for student in sorted(self.students.keys() & students):
            work = self.store.work(student)
            names = self.release.paper(self.students[student]).variables if work.runs else []
            for attempt in self.scorer.attempts(student, work):
                run = work.runs.get(attempt.digest)
                is_due = force or run is None or run.fault or not run.covers(names)
                is_due = is_due and attempt.digest not in self._seen[student]
                if is_due and (notebook := self.store.notebook(attempt.digest)):
                    yield self._job(student, attempt, notebook)

    def keep(self, ticket: Ticket, result: RunResult) -> None:
        student, attempt, started = ticket
        run = started.completed(result)
        self.received.ran += 1
        self.received.changed.add(student)
        self._save(student, attempt, run)

    def finish(self) -> Received:
        if self._is_batch_used:
            self.store.save_batches(self._batch)
        return self.received

    def _receive(self, student: str, file: Submission) -> Iterator[tuple[Ticket, Job]]:
        work = self.store.work(student)
        batch = max([self._batch, *(each.batch for each in work.attempts)])
        if unmatched := self._unmatched.get((file.source, file.digest)):
            batch = unmatched.batch  # it is no newer for having found its owner
        attempt = without_borrowed_time(Attempt.of(file, batch), work.attempts)
        known = next(filter(attempt.is_same, work.attempts), None)
        self._is_batch_used |= (known or attempt).batch >= self._batch
        run = work.runs.get(file.digest)
        is_seen = file.digest in self._seen[student]
        if file.notebook and not is_seen and (not run or self._is_stale(student, run)):
            self.store.save_notebook(file.digest, file.notebook)
            yield self._job(student, attempt, file.notebook)
            return
        self._seen[student].add(file.digest)
        self.received.unchanged += bool(known) and not is_seen
        self._save(student, attempt)

    def _receive_unmatched(self, file: Submission) -> None:
        if file.student:
            reason = f"This is from {file.student}, who was issued no notebook for this set."
            file = replace(file, reason=reason)
        attempt, key = Attempt.of(file, self._batch), (file.source, file.digest)
        known = self._unmatched.get(key)
        self._unmatched[key] = known.updated(attempt) if known else attempt
        self._is_batch_used |= self._unmatched[key].batch >= self._batch
        if file.notebook:
            self.store.save_notebook(file.digest, file.notebook)

    def _is_stale(self, student: str, run: Run) -> bool:
        if self.rerun or run.could_do_better(asdict(self.limits)):
            return True
        return not run.covers(self.release.paper(self.students[student]).variables)

    def _job(self, student: str, attempt: Attempt, notebook: Notebook) -> tuple[Ticket, Job]:
        self._seen[student].add(attempt.digest)
        started, job = start_run(self.release.paper(self.students[student]), notebook, self.limits)
        return (student, attempt, started), job

    def _save(self, student: str, attempt: Attempt, run: Run | None = None) -> None:
        work = self.store.work(student)
        attempts = work.attempts
        if not attempt.is_assigned:
            work.attempts = with_attempt(attempts, attempt)
        if len(work.attempts) > len(attempts):
            self.received.changed.add(student)
            if any(each.batch < attempt.batch for each in attempts):
                self.received.resubmitted.setdefault(student, []).append(attempt.digest)
        if run:
            work.runs = dict(sorted((work.runs | {attempt.digest: run}).items()))
        if run or work.attempts != attempts:
            self.store.save_work(student, work)

"""Storing each attempt that is new, and running each notebook whose saved sheet is not enough."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from econgrader.base.progress import Progress
from econgrader.course.paper import Paper
from econgrader.grading.attempts.attempt import Attempt, with_attempt, without_borrowed_time
from econgrader.grading.attempts.blame import Blame
from econgrader.grading.attempts.jobs import edit_notes, job_for
from econgrader.grading.attempts.run import Run
from econgrader.grading.attempts.saved import saved_answers
from econgrader.grading.scoring.scorer import Scorer
from econgrader.sandbox import Job, RunResult
from econgrader.sandbox.limits import Limits
from econgrader.submissions import Listing, Notebook, Submission, answers_never_run


class StartedRun(NamedTuple):
    """What is known of a notebook before it runs."""

    run: Run
    notes: list[str]
    never_run: dict[str, str]
    blame: Blame

    def completed(self, result: RunResult) -> Run:
        return self.run.completed(result, self.notes, self.never_run, self.blame)


def start_run(paper: Paper, notebook: Notebook, limits: Limits) -> tuple[StartedRun, Job | None]:
    """There is no job where the saved sheet is enough, or where there is no code."""
    paper = paper.in_software(notebook.stamp.software)
    names, saved = list(map(str, paper.variables)), saved_answers(paper, notebook)
    never_run = answers_never_run(notebook, names) if notebook.has_code else {}
    # Only a run says why an answer that was typed where nothing runs is blank.
    current = [n for n in saved.current if n in saved.answers or n not in never_run]
    run = Run(
        stamp=notebook.stamp,
        asked=names,
        saved=replace(saved, current=current),
        notes=edit_notes(paper, notebook.code),
        has_code=notebook.has_code or not notebook.sheets,
        is_run=False,
    )
    if not run.needs_run(paper.rerun):
        return StartedRun(run, [], {}, Blame()), None
    job, notes = job_for(paper, notebook.code, notebook.files)
    outline = paper.language.outline
    cells = zip((c for c in notebook.cells if c.kind == "code"), notebook.code, strict=True)
    # A cell that we had to retype failed for the student for that reason alone.
    errors = {
        outline(code): cell.error
        for cell, code in cells
        if cell.count is not None and not (cell.error and code != cell.source)
    }
    run = replace(run, limits=asdict(limits))
    hidden_name = paper.language.missing_name if notebook.is_knitted else None
    blame = Blame(list(map(outline, job.cells)), errors, hidden_name)
    return StartedRun(run, notes, never_run, blame), job


@dataclass
class Received:
    files: int = 0
    ran: int = 0
    read: int = 0  # those that needed no run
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
        self.groups = self.release.groups
        self.received = Received()
        self._batch = self.store.batches() + 1
        self._is_batch_used = False
        self._unmatched = {each.file: each for each in self.store.unmatched()}
        self._listings = self.store.listings()
        self._seen: defaultdict[str, set[str]] = defaultdict(set)  # digests, by owner

    def note_listing(self, student: str, listing: Listing) -> None:
        if listing != Listing():
            self._listings[student] = listing.with_latest(self._listings.get(student, listing))

    def new_jobs(self, files: Iterable[Submission]) -> Iterator[tuple[Ticket, Job]]:
        for file in map(self._as_first_stored, files):
            self.received.files += 1
            self.received.systems |= {file.lms} - {""}
            if file.student is not None and file.student in self.students:
                yield from self._receive(self._in_group(file.student, file), file)
            else:
                self._receive_unmatched(file)
            self.progress(len(self._seen), len(self.students))
        if self._listings:
            self.store.save_listings(self._listings)
        if self._unmatched:
            self.store.save_unmatched(sorted(self._unmatched.values(), key=lambda f: f.source))

    def stored_jobs(self, check_all: bool, force: bool) -> Iterator[tuple[Ticket, Job]]:
        """For stored files: one that awaits a run or has a new owner, or a part put back."""
        owners = {id for each in self.scorer.assigned for id in self.groups.members(each)}
        for student in sorted(self.students.keys() & (self.store.students() | owners)):
            work = self.store.work(student)
            for attempt in self.scorer.attempts(student, work):
                run = work.runs.get(attempt.digest)
                if attempt.digest in self._seen_of(student) or (attempt.problem and not run):
                    continue
                is_due = not run or self._is_due(run, force)
                if run and not is_due and (check_all or student in owners):
                    is_due = not self._covers(student, run)
                if is_due and (notebook := self.store.notebook(attempt.digest)):
                    yield from self._start(student, attempt, notebook, attempt)

    def keep(self, ticket: Ticket, result: RunResult) -> None:
        student, attempt, started = ticket
        self.received.ran += 1
        self._save(student, attempt, started.completed(result))

    def keep_without_run(self, ticket: Ticket) -> None:
        """Where nothing can be run, an earlier run stands, and a later `grade` does the rest."""
        student, attempt, started = ticket
        earlier = self.store.work(student).runs.get(attempt.digest)
        is_known = earlier and earlier.covers(started.run.asked)
        self._save(student, attempt, None if is_known else started.run)

    def finish(self) -> Received:
        if self._is_batch_used:
            self.store.save_batches(self._batch)
        self.release.placements.note_graded(self.store.students())
        return self.received

    def _as_first_stored(self, file: Submission) -> Submission:
        """A notebook that format 1 stored is no newer for the files that we now read beside it."""
        if not file.digest_alone:
            return file
        alone = replace(file, digest=file.digest_alone)
        own = self.store.work(file.student).attempts if file.student else []
        known = filter(Attempt.of(alone, 0).is_same, [*own, *self._unmatched.values()])
        return alone if any(each.is_from_format_1 for each in known) else file

    def _in_group(self, uploader: str, file: Submission) -> str:
        """A member of the group whose file it is."""
        owner = self.groups.owner_of_file(
            uploader, file.notebook.stamp.student if file.notebook else None
        )
        members = self.groups.members(owner)
        return (
            uploader if uploader in members else min(self.students.keys() & members or [uploader])
        )

    def _receive(self, student: str, file: Submission) -> Iterator[tuple[Ticket, Job]]:
        work = self.store.work(student)
        batch = max([self._batch, *(each.batch for each in work.attempts)])
        if unmatched := self._unmatched.get(Attempt.of(file, batch).file):
            batch = unmatched.batch  # it is no newer for having found its owner
        attempt = without_borrowed_time(Attempt.of(file, batch), work.attempts)
        if self.groups.name(student):
            attempt = replace(attempt, uploader=file.student or "")
        known = next(filter(attempt.is_same, work.attempts), None)
        self._is_batch_used |= (known or attempt).batch >= self._batch
        run = work.runs.get(file.digest)
        is_seen = file.digest in self._seen_of(student)
        is_due = not run or self._is_due(run, self.rerun) or not self._covers(student, run)
        if file.notebook and not is_seen and is_due:
            self.store.save_notebook(file.digest, file.notebook)
            yield from self._start(student, attempt, file.notebook, known or attempt)
            return
        self._seen_of(student).add(file.digest)
        self.received.unchanged += bool(known) and not is_seen
        self._save(student, attempt)

    def _receive_unmatched(self, file: Submission) -> None:
        if file.student:
            reason = f"This is from {file.student}, who was issued no handout for this set."
            file = replace(file, reason=reason)
        attempt = Attempt.of(file, self._batch)
        known = self._unmatched.get(key := attempt.file)
        self._unmatched[key] = known.updated(attempt) if known else attempt
        self._is_batch_used |= self._unmatched[key].batch >= self._batch
        if file.notebook:
            self.store.save_notebook(file.digest, file.notebook)

    def _seen_of(self, student: str) -> set[str]:
        return self._seen[self.groups.owner(student)]

    def _is_due(self, run: Run, force: bool) -> bool:
        needs_run = run.needs_run(self.scorer.spec.rerun)
        return needs_run and (force or run.could_do_better(asdict(self.limits)))

    def _covers(self, student: str, run: Run) -> bool:
        return run.covers(self.release.paper(self.students[student]).variables)

    def _start(
        self, student: str, attempt: Attempt, notebook: Notebook, as_stored: Attempt
    ) -> Iterator[tuple[Ticket, Job]]:
        self._seen_of(student).add(attempt.digest)
        started, job = start_run(self.release.paper(self.students[student]), notebook, self.limits)
        if as_stored.marked_for == student:  # its mark has gone out, and must not now be held
            started = started._replace(blame=Blame())
        if job:
            yield (student, attempt, started), job
        else:
            self.received.read += 1
            self._save(student, attempt, started.run)

    def _save(self, student: str, attempt: Attempt, run: Run | None = None) -> None:
        work = self.store.work(student)
        attempts = work.attempts
        if not attempt.is_unmatched:
            work.attempts = with_attempt(attempts, attempt)
        if len(work.attempts) > len(attempts):
            self.received.changed.add(student)
            if any(e.batch < attempt.batch and not (e.row and attempt.row) for e in attempts):
                self.received.resubmitted.setdefault(student, []).append(attempt.digest)
        if run:
            self.received.changed.add(student)
            work.runs = dict(sorted((work.runs | {attempt.digest: run}).items()))
        if run or work.attempts != attempts:
            self.store.save_work(student, work)

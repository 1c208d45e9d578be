"""Running submissions that are new, and storing each one's answers as soon as it ends."""

import re
from ast import literal_eval
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, field, replace
from importlib.machinery import PathFinder

from econgrader.base.errors import did_you_mean, refusal
from econgrader.base.progress import Progress
from econgrader.grading.jobs import job_for
from econgrader.grading.scorer import Scorer
from econgrader.grading.store import Attempt, Stray
from econgrader.sandbox import Job, Runner
from econgrader.sandbox.cluster import ClusterRunner
from econgrader.sandbox.limits import Limits
from econgrader.submissions import Submission, Unmatched
from econgrader.submissions.repair import answers_in_markdown

NOBODY = "nobody"  # in owners.yaml, for a file that is not to be graded

_NO_MODULE = re.compile(r"No module named '(\w+)'")
_Ticket = tuple[str, Attempt, list[str]]  # a student, their attempt, and notes on its repair


@dataclass
class Captured:
    ran: int = 0
    unchanged: int = 0
    systems: set[str] = field(default_factory=set)  # the LMSs whose downloads were recognised
    changed: set[str] = field(default_factory=set)  # the students with a new or a newer attempt
    resubmitted: dict[str, list[str]] = field(default_factory=dict)  # their newer digests


class Capture:
    def __init__(self, scorer: Scorer, limits: Limits, progress: Progress) -> None:
        self.release, self.store, self.issued = scorer.release, scorer.store, scorer.issued
        self.students = {student.id: student for student in self.release.course.students}
        self.limits, self.progress = repr(astuple(limits)), progress
        self.owners = scorer.marks.owners()
        self.strays = {(stray.source, stray.digest): stray for stray in self.store.strays()}
        self._new_strays: dict[tuple[str, str], Stray] = {}
        self.done = Captured()
        self._run = self.store.runs() + 1
        self._is_under_way = False  # whether any attempt bears this run's number
        self._brought: defaultdict[str, list[Attempt]] = defaultdict(list)
        for owner in set(self.owners.values()) - {*self.students, *self.issued, NOBODY}:
            fix = did_you_mean(owner, self.students, f'Use an id in roster.csv, or "{NOBODY}".')
            raise refusal(
                f'no student has the id "{owner}".', fix, scorer.marks.folder / "owners.yaml"
            )

    def claimed(self) -> list[Unmatched]:
        """Files that matched nobody earlier, and whose owner staff have since named."""
        return [
            Unmatched(
                s.source, s.digest, s.reason, self.store.notebook(s.digest), s.submitted, s.late
            )
            for s in self.strays.values()
            if self._owner(s)
        ]

    def run(
        self, files: Iterable[Submission | Unmatched], runner: Runner | ClusterRunner
    ) -> Captured:
        for (student, attempt, notes), outcome in runner.run(self._jobs(files)):
            attempt.outcome = replace(outcome, notes=notes + outcome.notes)
            self._keep(student, attempt)
            self.done.ran += 1
        for student, brought in self._brought.items():
            self._mark_as_latest(student, brought)
        if self._is_under_way:
            self.store.save_runs(self._run)
        # A file that staff have renamed, and that has now found its owner, is no stray.
        owned = {each.digest for own in self._brought.values() for each in own if not each.problem}
        left = [stray for stray in self.strays.values() if stray.digest not in owned]
        self.store.save_strays(left + list(self._new_strays.values()))
        return self.done

    def _jobs(self, files: Iterable[Submission | Unmatched]) -> Iterator[tuple[_Ticket, Job]]:
        for file in files:
            if (submission := self._owned(file)) is None:
                continue
            student, notebook = submission.student, submission.notebook
            attempt = self._if_new(submission)
            self.progress(len(self._brought), len(self.students))
            if attempt is None:
                continue
            if notebook is None:
                self._keep(student, attempt)
                continue
            paper = self.release.paper(self.students[student])
            self.store.save_notebook(attempt.digest, notebook)
            attempt.named_student, attempt.named_set = notebook.student, notebook.set_name
            attempt.in_markdown = answers_in_markdown(notebook, paper.variables)
            job, notes = job_for(paper, notebook.code)
            yield (student, attempt, notes), job

    def _owner(self, file: Stray | Unmatched) -> str | None:
        return self.owners.get(file.digest) or self.owners.get(file.source)

    def _owned(self, file: Submission | Unmatched) -> Submission | None:
        self.strays.pop((file.source, file.digest), None)
        student = file.student if isinstance(file, Submission) else self._owner(file)
        if student == NOBODY:
            return None
        if student in self.issued and student in self.students:
            if isinstance(file, Submission):
                return file
            problem = "" if file.notebook else "it is not a notebook"
            when = file.submitted, file.late
            return Submission(student, file.source, file.digest, *when, file.notebook, problem, "")
        reason = f"This is from {student}, who was issued no notebook for this set."
        if isinstance(file, Unmatched) and not student:
            reason = file.reason
        stray = Stray(file.source, file.digest, reason, file.submitted, file.late)
        self._new_strays[file.source, file.digest] = stray
        if file.notebook:
            self.store.save_notebook(file.digest, file.notebook)
        return None

    def _if_new(self, file: Submission) -> Attempt | None:
        """An attempt to run, unless its answers are already stored."""
        student, stored = file.student, self.store.attempts(file.student)
        run = max([self._run, *(each.run for each in stored)])
        attempt = Attempt(
            file.source,
            file.digest,
            file.submitted,
            file.late,
            file.lms,
            run,
            file.problem,
            limits=self.limits,
        )
        self.done.systems |= {file.lms} - {""}
        if any(_is_same(attempt, each) for each in self._brought[student]):
            return None
        self._brought[student].append(replace(attempt))
        known = next((each for each in stored if _is_same(attempt, each)), None)
        if known is None:
            return attempt
        if self._is_stale(known) or known.problem != file.problem:
            return replace(attempt, run=known.run, submitted=file.submitted or known.submitted)
        self.done.unchanged += 1
        if file.lms:  # the same file, perhaps now with what the LMS says of it
            known.late = file.late and (known.late or not known.lms)  # once on time, always
            known.source, known.lms = file.source, file.lms
            known.submitted = file.submitted or known.submitted
            self.store.save_attempts(student, stored)
        return None

    def _is_stale(self, attempt: Attempt) -> bool:
        """Whether it could do better now. Tighter limits never take back what it earned."""
        failures = [*attempt.outcome.failures, *attempt.outcome.errors.values()]
        if not failures or attempt.outcome.fault:
            return bool(attempt.outcome.fault)
        limits = zip(literal_eval(self.limits), literal_eval(attempt.limits), strict=False)
        missed = {name for each in failures for name in _NO_MODULE.findall(each.message)}
        return any(now > then for now, then in limits) or any(map(PathFinder.find_spec, missed))

    def _keep(self, student: str, attempt: Attempt) -> None:
        others = [each for each in self.store.attempts(student) if not _is_same(attempt, each)]
        # In an order that does not depend on which notebook happened to finish first.
        attempts = sorted([*others, attempt], key=lambda each: (each.run, each.source, each.digest))
        self.store.save_attempts(student, attempts)
        self.done.changed.add(student)
        if any(each.run < attempt.run for each in others):
            self.done.resubmitted.setdefault(student, []).append(attempt.digest)

    def _mark_as_latest(self, student: str, brought: list[Attempt]) -> None:
        """An older file brought back alone is the latest again. Beside a newer one, it is not."""
        stored = self.store.attempts(student)
        again = [each for each in stored if any(_is_same(each, other) for other in brought)]
        if max(each.run for each in again) < max(each.run for each in stored):
            for attempt in again:
                attempt.run = brought[0].run
            self.store.save_attempts(student, stored)
            self.done.changed.add(student)
            self.done.resubmitted[student] = [each.digest for each in again]
        self._is_under_way |= any(each.run >= self._run for each in again)


def _is_same(one: Attempt, other: Attempt) -> bool:
    same_time = one.submitted == other.submitted or None in (one.submitted, other.submitted)
    return one.digest == other.digest and same_time

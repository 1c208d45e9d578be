"""Scoring the whole class from what is stored, on keys that are checked against those issued."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from econgrader.base.errors import Fault, InputError
from econgrader.base.parallel import each_done
from econgrader.base.progress import Progress, silent
from econgrader.course.release import moved_keys
from econgrader.grading.copying import copy_flags
from econgrader.grading.resolutions import Resolutions
from econgrader.grading.results import Flag, Result
from econgrader.grading.scorer import Scored, Scorer
from econgrader.grading.traces import trace_of
from econgrader.students.student import Student


@dataclass(frozen=True)
class ClassResults:
    results: list[Result]  # in the roster's order
    flags: list[Flag]


def score_class(
    scorer: Scorer,
    also: Callable[[Scored], None] | None = None,
    *,
    trust_keys: bool = False,
    jobs: int | None = None,
    progress: Progress = silent,
) -> ClassResults:
    """`also` sees each student in full, perhaps in another process: it can only write files."""
    students = scorer.release.course.students
    results = score_students(scorer, students, also, trust_keys, jobs, progress)
    copied = copy_flags(results, scorer.release.exercises)
    return ClassResults(results, class_flags(scorer, results, copied))


def score_students(
    scorer: Scorer,
    students: Sequence[Student],
    also: Callable[[Scored], None] | None = None,
    trust_keys: bool = False,
    jobs: int | None = None,
    progress: Progress = silent,
) -> list[Result]:
    release = scorer.release

    def score(student: Student) -> Result | list[str]:
        paper = None
        if student.id in scorer.issued:
            record = release.record(student.id)
            paper = release.paper(student, record)
            if not trust_keys and (moved := list(moved_keys(paper, record))):
                return moved
        scored = scorer.score(student, paper)
        if also:
            also(scored)
        judgements = scored.script.judgements if scored.script else {}
        return replace(scored.result, trace=trace_of(paper, judgements) if paper else None)

    results = []
    drift: Counter[str] = Counter()
    for done, outcome in enumerate(each_done(score, students, jobs), 1):
        if isinstance(outcome, Result):
            results.append(outcome)
        else:
            drift.update(outcome)
        progress(done, len(students))
    if drift:
        raise _drifted(release.name, drift)
    return results


def class_flags(scorer: Scorer, results: Sequence[Result], copied: Iterable[Flag]) -> list[Flag]:
    flags = [flag for result in results for flag in result.flags]
    flags += [*copied, *scorer.unused_marks()]
    flags += [Flag("", "unmatched-file", f"{s.source}: {s.reason}") for s in scorer.store.strays()]
    untimed = sum(r.lateness.is_unknown for r in results)
    if untimed and scorer.deadlines.has_penalty:
        detail = f"No time came with {untimed} files, so they count as on time."
        flags.append(Flag("", "no-submission-time", detail))
    return Resolutions(scorer.marks.folder).applied(flags)


def _drifted(name: str, drift: Counter[str]) -> InputError:
    parts = "".join(f"\n  {part} ({count} students)" for part, count in sorted(drift.items()))
    return InputError(
        Fault(
            f"an upgrade or an edited engine function has moved keys of {name}:{parts}",
            f"No mark has changed. `econgrader grade {name} --update-key --dry-run` shows who "
            "would move; without --dry-run it adopts the new keys.",
        )
    )

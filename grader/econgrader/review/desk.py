"""One set's results, kept in step with the files that they come from.

Saving a mark only writes its file. The desk then sees what changed on disk, whether through this
program, `grade` or git, and rescores as little as that allows.
"""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from econgrader.base.progress import Progress, silent
from econgrader.commands.grade import grade
from econgrader.course.course import Course
from econgrader.course.release import Release
from econgrader.grading.copying import copy_flags
from econgrader.grading.results import Flag, Mark, Result
from econgrader.grading.scorer import Scorer
from econgrader.grading.scoring import class_flags, score_students
from econgrader.grading.store import Stray
from econgrader.outputs.pages.writing import write_class, write_feedback

Place = tuple[str, str]  # an exercise and a part


class Desk:
    def __init__(self, course: Course, name: str, progress: Progress = silent) -> None:
        self.release = Release(course, name)
        self.results: dict[str, Result] = {}
        self.flags: list[Flag] = []
        self._seen: set[tuple[str, int, int]] = set()
        self._has_claim = False
        with course.lock(self.release.name):
            self._sync(progress)

    @contextmanager
    def held(self, writing: bool) -> Iterator[None]:
        """Up to date and under the course's lock. What is written meanwhile reaches results/."""
        with self.release.course.lock(self.release.name):
            self._sync()
            yield
            if writing and not self._has_claim:
                self._sync()
        if self._has_claim:
            self._has_claim = False
            grade(self.release.course, self.release.name, reveal=None)  # takes the lock itself

    def claim(self, stray: Stray, owner: str) -> None:
        """Say whose a file is: by its digest, unless another has the same bytes."""
        alike = [each for each in self.scorer.store.strays() if each.digest == stray.digest]
        self.scorer.marks.set_owner(stray.source if alike[1:] else stray.digest, owner)
        self._has_claim = True

    def queue(self, place: Place, marker: int = 1, markers: int = 1) -> list[tuple[str, Mark]]:
        """One marker's share of the answers to a part, by alias. Every clone splits alike."""
        return [
            (alias, mark)
            for alias, student in self.aliases.items()
            if int(alias, 16) % markers == marker - 1
            for mark in self.results[student].marks
            if mark.verdict in ("pending", "manual") and (mark.exercise, mark.part) == place
        ]

    def comments(self, place: Place) -> list[str]:
        """The lines of comment used on a part. New ones go last, so that their keys stay put."""
        known = self._comments.setdefault(place, {})
        lines: Counter[str] = Counter()
        for alias, mark in self.queue(place):
            student = self.aliases[alias]
            if mark.verdict == "manual" and place not in self._read.setdefault(student, set()):
                self._read[student].add(place)
                saved = self.scorer.marks.of(student)[f"q{mark.question}_{mark.part}"]
                lines.update(filter(None, saved.comment.splitlines()))
        known.update(lines.most_common())
        return list(known)

    def _sync(self, progress: Progress = silent) -> None:
        seen = set(self._sources())
        if changed := {path for path, *_ in seen ^ self._seen}:
            self._seen = set()  # after a refusal, start afresh
            marks = self.release.course.marks_folder(self.release.name)
            folders = {Path(path).parent for path in changed}
            if all(folder.parent == marks for folder in folders):
                self._rescore({folder.name for folder in folders})
            else:
                self._reload(progress)
            results = list(self.results.values())
            self.flags = class_flags(self.scorer, results, self._copied)
            write_class(self.release, results, self.flags)
            self._seen = seen

    def _reload(self, progress: Progress) -> None:
        course = Course(self.release.course.root)
        self.release = Release(course, self.release.name)
        self.results = {}
        self._comments: dict[Place, dict[str, int]] = {}
        self._read: dict[str, set[Place]] = {}
        self._rescore(None, progress)
        self._copied = list(copy_flags(list(self.results.values()), self.release.exercises))
        self.aliases = dict(sorted((self._alias(each), each) for each in self.results))

    def _rescore(self, ids: set[str] | None, progress: Progress = silent) -> None:
        self.scorer = Scorer(self.release)
        students = [each for each in self.release.course.students if ids is None or each.id in ids]
        write = partial(write_feedback, self.release, None)
        for result in score_students(self.scorer, students, write, progress=progress):
            self.results[result.student.id] = result
            self._read.pop(result.student.id, None)

    def _alias(self, student: str) -> str:
        secret = self.release.course.settings.seed, self.release.name, student
        return hashlib.sha256(repr(secret).encode()).hexdigest()[:12]

    def _sources(self) -> Iterator[tuple[str, int, int]]:
        course, name = self.release.course, self.release.name
        results = course.results_folder(name)
        for source in (
            *(course.root / each for each in ("course.yaml", "roster.csv", "sets")),
            *course.root.glob("solutions/*.py"),
            self.release.folder / "record",
            course.marks_folder(name),
            results / "answers",
            results / "unmatched.json",
        ):
            yield from _stamps(str(source))


def _stamps(path: str) -> Iterator[tuple[str, int, int]]:
    """Each file at or below `path`, with its time and size."""
    if os.path.isdir(path):
        for name in os.listdir(path):
            if not name.startswith(".") and name != "__pycache__":
                yield from _stamps(f"{path}{os.sep}{name}")
    elif os.path.exists(path):
        status = os.stat(path)
        yield path, status.st_mtime_ns, status.st_size

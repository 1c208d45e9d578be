"""Variants that no student has, for formats that show their answers."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Any

from econgrader.answers.array import ArrayPart
from econgrader.answers.number import NumberPart
from econgrader.base.parallel import each_done
from econgrader.base.plain import Plain
from econgrader.course.course import Course
from econgrader.course.deadlines import Deadlines
from econgrader.course.paper import draw_paper
from econgrader.course.release import Release, keys_of
from econgrader.exercises.drawing import draw_variant
from econgrader.exercises.draws import generator
from econgrader.exercises.exercise import Exercise
from econgrader.exercises.variant import Variant
from econgrader.handouts.issuing import set_sources
from econgrader.marking.verdicts import judge
from econgrader.students.student import Student

_SPARE_DRAWS = 20  # beyond those asked for, to choose the least like anyone's
_MOST_REPEATS = 200  # in a row, before an exercise counts as used up
_CLASSMATES = 16

_Trace = tuple[str, dict[str, str]]  # digests of a variant's draws, and of each numeric key


class Taken:
    """The variants of one exercise that students have."""

    def __init__(self) -> None:
        self.draws: set[str] = set()
        self._holders: defaultdict[tuple[str, str], list[str]] = defaultdict(list)

    def add(self, trace: _Trace) -> None:
        draws, keys = trace
        if draws not in self.draws:
            self.draws.add(draws)
            for key in keys.items():
                self._holders[key].append(draws)

    def overlap(self, keys: dict[str, str]) -> int:
        """The most of these keys that any one student has."""
        shared = Counter(holder for key in keys.items() for holder in self._holders.get(key, ()))
        return max(shared.values(), default=0)


class Supply:
    """A set's exercises, as issued if it has been, and new variants of them."""

    def __init__(self, course: Course, name: str, purpose: str) -> None:
        self.course, self.name, self.purpose = course, name, purpose
        self.release = Release(course, name)
        if self.release.is_issued:
            self.spec, self.exercises = self.release.set_file.spec, self.release.exercises
        else:
            set_file, self.exercises = set_sources(self.release)
            self.spec = set_file.spec
        self.title = self.spec.title or name
        self._taken = {each: Taken() for each in self.exercises}
        self._fixed: dict[str, list[str]] = {}

    @cached_property
    def is_open(self) -> bool:
        """Whether anyone may still hand it in. A set that is neither issued nor due is a draft."""
        course, name = self.course, self.name
        if self.spec.due is None and not self.release.is_issued:
            return False
        deadlines = Deadlines(course, name, self.spec.due, self.release.student_ids())
        now = datetime.now(course.timezone)
        return any(deadlines.can_submit(each, now) for each in ("", *deadlines.extensions))

    def avoid_issued(self) -> None:
        """In any set of the course, since an exam may use the same exercise."""
        for name in self.course.issued_sets():
            release = Release(self.course, name)
            copies = {path.stem for path in release.folder.glob("record/exercises/*.yaml")}
            for student in release.student_ids() if copies & set(self.exercises) else ():
                for question in release.record(student):
                    if exercise := self.exercises.get(question["exercise"]):
                        trace = _trace(exercise, question["draws"], question["keys"])
                        self._taken[exercise.id].add(trace)

    def avoid_unissued(self) -> None:
        """What `generate` will draw for those on the roster who have no variant yet."""
        seed, issued = self.course.settings.seed, self.release.student_ids()

        def traces(student: Student) -> list[tuple[str, _Trace]]:
            paper = draw_paper(seed, self.name, self.spec, self.exercises, student)
            return [(each.exercise.id, _trace_of(each.variant)) for each in paper.questions]

        waiting = [student for student in self.course.students if student.id not in issued]
        for found in each_done(traces, waiting):
            for exercise, trace in found:
                self._taken[exercise].add(trace)

    def variants(self, exercise: str, count: int) -> list[Variant]:
        """Up to `count` different ones. None has a student's draws, or in effect their keys."""
        taken, fixed = self._taken[exercise], self.fixed_parts(exercise)
        varying = len(self.exercises[exercise].keyed) - len(fixed)
        wanted = count + _SPARE_DRAWS * bool(taken.draws)
        found: dict[str, tuple[int, Variant]] = {}
        repeats = 0
        for variant in self._draws(exercise):
            draws, keys = _trace_of(variant)
            keys = {part: key for part, key in keys.items() if part not in fixed}
            overlap = taken.overlap(keys)
            # One small number among concept questions is bound to be somebody's.
            gives_away = 0 < overlap == len(keys) >= varying / 2
            if draws in found or draws in taken.draws or gives_away:
                repeats += 1
            else:
                found[draws], repeats = (overlap, variant), 0
            if len(found) == wanted or repeats == _MOST_REPEATS:
                break
        return [variant for _, variant in sorted(found.values(), key=lambda each: each[0])[:count]]

    def fixed_parts(self, exercise: str) -> list[str]:
        """Those with the same answer in every variant, such as a formula to derive."""
        if exercise not in self._fixed:
            draws = self._draws(exercise)
            first, fixed = next(draws), list(self.exercises[exercise].keyed)
            for other in islice(draws, _CLASSMATES):
                if not (fixed := [part for part in fixed if _copy_passes(first, other, part)]):
                    break
            self._fixed[exercise] = fixed
        return self._fixed[exercise]

    def _draws(self, exercise: str) -> Iterator[Variant]:
        # No student id holds a slash, so this stream is nobody's.
        rng = generator(self.course.settings.seed, self.name, f"/{self.purpose}", exercise)
        while True:
            yield draw_variant(self.exercises[exercise], rng)


def _copy_passes(source: Variant, copier: Variant, part: str) -> bool:
    copied = copier.parts[part].copied(source.parts[part])
    return judge(copier, {part: copied})[part].verdict == "correct"


def _trace_of(variant: Variant) -> _Trace:
    return _trace(variant.exercise, variant.draws, keys_of(variant))


def _trace(exercise: Exercise, draws: Plain, keys: dict[str, Plain]) -> _Trace:
    numeric = {
        name: _digest(_coarse(keys.get(name)))
        for name, part in exercise.keyed.items()
        if isinstance(part, NumberPart | ArrayPart)
    }
    return _digest(draws), numeric


def _coarse(key: Any) -> Any:
    """Without the last digits, which differ between machines."""
    if isinstance(key, list):
        return list(map(_coarse, key))
    return f"{round(key, 12) + 0.0:.8g}" if isinstance(key, float) else key


def _digest(value: Plain) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()

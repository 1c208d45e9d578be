"""Finding wrong answers that are right for one classmate's variant, beyond what chance allows.

An honest student's answers say nothing about a classmate's draws. So the question is how often
a variant drawn at random would fit them as well. docs/review.md gives the method.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from econgrader.answers.tolerance import Tolerance
from econgrader.exercises.exercise import Exercise
from econgrader.grading.results import Evidence, Flag, Match, Result
from econgrader.grading.traces import Numbers, Place, Trace

KIND = "other-students-answers"
FALSE_ALARMS = 0.001  # the most pairs, in a whole honest class, expected to fit as well

# These bound the work for each student, whatever the size of the class.
_MOST_HOLDERS = 500  # an answer that fits more classmates than this points to none of them
_CANDIDATES = 3
_SAMPLED_KEYS = 200


def copy_flags(results: Sequence[Result], exercises: Mapping[str, Exercise]) -> Iterator[Flag]:
    traced = [result for result in results if result.trace]
    cohort = _Cohort([result.trace for result in traced if result.trace], exercises)
    for index, result in enumerate(traced):
        if found := cohort.source_of(index):
            expected, source, places = found
            yield _flag(result, traced[source], places, expected)


class _Column:
    """One part across the class: a row for each student, NaN where they have no such number."""

    def __init__(self, place: Place, traces: list[Trace], tolerance: Tolerance) -> None:
        self.place, self.traces, self.tolerance = place, traces, tolerance
        self.keys = self._rows([trace.keys for trace in traces])
        self.holders = np.flatnonzero(~np.isnan(self.keys[:, 0]))
        self._order = self.holders[np.argsort(self.keys[self.holders, 0], kind="stable")]
        self._sorted = self.keys[self._order, 0]
        self._bounds: dict[Numbers, NDArray[np.float64]] = {}

    @cached_property
    def unexplained(self) -> NDArray[np.float64]:
        return self._rows([trace.unexplained for trace in self.traces])

    def bounds(self, numbers: Numbers) -> NDArray[np.float64]:
        """The lowest and the highest keys that these numbers are near: (2, len(numbers))."""
        if numbers not in self._bounds:
            self._bounds[numbers] = np.array([self.tolerance.interval(x) for x in numbers]).T
        return self._bounds[numbers]

    def fitting(self, answer: Numbers) -> NDArray[np.intp]:
        """The students whose key is near this answer."""
        low, high = bounds = self.bounds(answer)
        start, end = self._sorted.searchsorted(low[0]), self._sorted.searchsorted(high[0], "right")
        near = self._order[start:end]
        return near if len(answer) == 1 else near[_within(self.keys[near], bounds)]

    def accepts(self, answer: Numbers, student: int) -> bool:
        key = self.traces[student].keys.get(self.place)
        return key is not None and all(map(self.tolerance.accepts, answer, key))

    def _rows(self, tables: list[dict[Place, Numbers]]) -> NDArray[np.float64]:
        absent = (math.nan,) * self.place[2]
        return np.array([table.get(self.place, absent) for table in tables])


class _Cohort:
    def __init__(self, traces: list[Trace], exercises: Mapping[str, Exercise]) -> None:
        self.traces, self.exercises = traces, exercises
        self._columns: dict[Place, _Column] = {}
        self._agreements: dict[tuple[Place, ...], tuple[int, int]] = {}
        self._twins: dict[str, float] = {}

    def source_of(self, student: int) -> tuple[float, int, list[Place]] | None:
        """How many honest pairs would fit as well, the classmate, and the parts that match."""
        answers = self.traces[student].unexplained
        if len(answers) < 2:
            return None
        fitting = {place: self._column(place).fitting(each) for place, each in answers.items()}
        chances = {place: self._chance(place, len(fitting[place])) for place in answers}
        found = []
        for other in _candidates(fitting, chances):
            places = [p for p in answers if self._column(p).accepts(answers[p], other)]
            # Any pair of students, and any such choice of their wrong answers, might have matched.
            tries = len(self.traces) ** 2 * math.comb(len(answers), len(places))
            if other == student or len(places) < 2:
                continue
            if tries * math.prod(chances[place] for place in places) < FALSE_ALARMS:
                together = self._chance_together(answers, places, fitting, chances)
                found.append((tries * together, other, places))
        return min((each for each in found if each[0] < FALSE_ALARMS), default=None)

    def _chance(self, place: Place, fitting: int) -> float:
        """That a random variant fits one answer: by this value's frequency, or the part's."""
        agreeing, pairs = self._agreement((place,))
        return max((fitting - 1) / len(self._column(place).holders), (agreeing + 1) / (pairs + 1))

    def _chance_together(
        self,
        answers: dict[Place, Numbers],
        places: list[Place],
        fitting: dict[Place, NDArray[np.intp]],
        chances: dict[Place, float],
    ) -> float:
        """Exercises are drawn independently. The parts of one are not."""
        habits = self._habits(answers, places)
        by_exercise = defaultdict(list)
        for place in places:
            by_exercise[place[0]].append(place)
        chance = 1.0
        for exercise, parts in by_exercise.items():
            agreeing, pairs = self._agreement(tuple(parts))
            fit_all = set.intersection(*(set(fitting[place].tolist()) for place in parts))
            chance *= max(
                math.prod(max(chances[place], habits[place]) for place in parts),
                (len(fit_all) - 1) / len(self._column(parts[0]).holders),
                agreeing / max(pairs, 1),
                self._same_draws(exercise),
            )
        return chance

    def _habits(self, answers: dict[Place, Numbers], places: list[Place]) -> dict[Place, float]:
        """How common each wrong answer is, apart from those who gave most of them and so may
        have had the same source."""
        gave = np.array(
            [
                _within(self._column(p).unexplained, self._column(p).bounds(answers[p]))
                for p in places
            ]
        )
        apart = gave.sum(axis=0) <= len(places) / 2
        return dict(zip(places, (gave & apart).mean(axis=1).tolist(), strict=True))

    def _agreement(self, places: tuple[Place, ...]) -> tuple[int, int]:
        """How many pairs of variants share their keys to all these parts, and of how many."""
        if places not in self._agreements:
            columns = [self._column(place) for place in places]
            holders = np.flatnonzero(~np.isnan(sum(column.keys[:, 0] for column in columns)))
            sample = holders[:_SAMPLED_KEYS]
            agree = np.ones((len(sample), len(holders)), bool)
            for column in columns:
                bounds = np.array(
                    [column.bounds(self.traces[i].keys[column.place]) for i in sample]
                )
                agree &= _within(column.keys[holders], bounds.transpose(1, 0, 2)[:, :, None])
            self._agreements[places] = int(agree.sum()) - len(sample), agree.size - len(sample)
        return self._agreements[places]

    def _same_draws(self, exercise: str) -> float:
        """That two students draw alike: one misread number can lead to another whole variant."""
        if exercise not in self._twins:
            rows = [trace.draws[exercise] for trace in self.traces if exercise in trace.draws]
            pairs = max(1, math.comb(len(rows), 2))
            self._twins[exercise] = math.prod(
                sum(math.comb(count, 2) for count in Counter(values).values()) / pairs
                for values in zip(*rows, strict=True)
            )
        return self._twins[exercise]

    def _column(self, place: Place) -> _Column:
        if place not in self._columns:
            tolerance = self.exercises[place[0]].keyed[place[1]].copy_tolerance
            assert tolerance
            self._columns[place] = _Column(place, self.traces, tolerance)
        return self._columns[place]


def _within(rows: NDArray[np.float64], bounds: NDArray[np.float64]) -> Any:
    return ((bounds[0] <= rows) & (rows <= bounds[1])).all(axis=-1)


def _candidates(fitting: dict[Place, NDArray[np.intp]], chances: dict[Place, float]) -> list[int]:
    """The classmates whom the rarest answers fit, if several do."""
    rare = [place for place, students in fitting.items() if 0 < len(students) <= _MOST_HOLDERS]
    if len(rare) < 2:
        return []
    students, which = np.unique(np.concatenate([fitting[p] for p in rare]), return_inverse=True)
    surprise = np.repeat([-math.log(chances[p]) for p in rare], [len(fitting[p]) for p in rare])
    scores = np.bincount(which, surprise) * (np.bincount(which) > 1)
    best = np.argsort(-scores, kind="stable")[:_CANDIDATES]
    return [int(students[index]) for index in best if scores[index] > 0]


def _flag(result: Result, source: Result, places: list[Place], expected: float) -> Flag:
    own, other = result.trace, source.trace
    assert own and other
    numbers = {mark.exercise: mark.question for mark in result.marks}
    matches = [
        Match(
            f"q{numbers[p[0]]}_{p[1]}",
            *map(_shown, (own.unexplained[p], own.keys[p], other.keys[p])),
        )
        for p in places
    ]
    listed = "; ".join(f"{match.variable} = {match.answer}" for match in matches)
    detail = f"{len(matches)} wrong answers are right for {source.student.id}'s variant: {listed}."
    evidence = Evidence(source.student, matches, len(own.unexplained), expected)
    return Flag(result.student.id, KIND, detail, evidence)


def _shown(numbers: Numbers) -> str:
    text = ", ".join(format(each, ".6g" if each % 1 else ".12g") for each in numbers)
    return text if len(numbers) == 1 else f"[{text}]"

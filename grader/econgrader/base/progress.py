"""How long jobs tell their caller how far they are."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

T = TypeVar("T")

# How many are done, of how many. A further pass starts from 0.
Progress = Callable[[int, int], None]


def silent(done: int, total: int) -> None:
    pass


def reported(items: Iterable[T], total: int, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        progress(done, total)
        yield item


def stage(progress: Progress, at: int, stages: int) -> Progress:
    """For one of a job's equal stages, counted from 0."""
    return lambda done, total: progress(at * total + done, stages * total)


def side_by_side(progress: Progress, count: int) -> list[Progress]:
    """For each of a job's equal parts, which may overlap. None of them goes back."""
    percents = [0] * count

    def report(at: int, done: int, total: int) -> None:
        percents[at] = max(percents[at], 100 * done // total)
        progress(sum(percents), 100 * count)

    return [partial(report, at) for at in range(count)]

"""The little that copy evidence needs to know of each student's paper."""

import zlib
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from econgrader.answers.array import Grid
from econgrader.answers.number import NumericPart
from econgrader.marking.verdicts import Judgement
from econgrader.release.paper import Paper

Numbers = tuple[float, ...]
Place = tuple[str, str, int]  # an exercise, a part, and how many of its numbers are compared

_MOST_COMPARED = 12  # of an array's elements


@dataclass(frozen=True, slots=True)
class Trace:
    keys: dict[Place, Numbers]
    unexplained: dict[Place, Numbers]  # wrong answers that nothing in their own variant leads to
    draws: dict[str, tuple[int, ...]]  # by exercise, a checksum of each drawn value


def trace_of(paper: Paper, judgements: dict[str, Judgement]) -> Trace:
    trace = Trace({}, {}, {})
    for question in paper.questions:
        exercise, variant = question.exercise.id, question.variant
        trace.draws[exercise] = tuple(zlib.crc32(to_json(v)) for v in variant.draws.values())
        for part, spec in question.exercise.keyed.items():
            if isinstance(spec, NumericPart):
                key = _numbers(variant.slots[part].key)
                place = exercise, part, len(key)
                trace.keys[place] = key
                judged = judgements.get(question.variable(part))
                if judged and _is_unexplained(judged):
                    trace.unexplained[place] = _numbers(judged.value)
    return trace


def _is_unexplained(judged: Judgement) -> bool:
    """Not by verdict, so that overriding a mark does not erase the evidence."""
    return judged.value is not None and judged.matched is None and judged.mistake is None


def _numbers(value: Any) -> Numbers:
    return tuple(value.flat[:_MOST_COMPARED]) if isinstance(value, Grid) else (value,)

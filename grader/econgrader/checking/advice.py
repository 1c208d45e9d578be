"""What may be unfair in an exercise, where only its author can say. One key answers each."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from econgrader.answers.part import Mistake
from econgrader.authoring.snippet import SnippetError
from econgrader.base.errors import Fault
from econgrader.exercises.variant import Variant
from econgrader.marking.follow_through import FollowThrough
from econgrader.marking.judgement import Judgement
from econgrader.marking.verdicts import judge

_TRIES = 8  # variants in which each mistake is made: answers that always agree do not by chance


def advice(variants: Sequence[Variant]) -> list[Fault]:
    found: dict[tuple[str, int], Fault] = {}  # one example for each mistake is enough
    with np.errstate(all="ignore"):
        for part, spec in variants[0].exercise.keyed.items():
            for mistake in spec.mistakes:
                found |= {("hidden", id(mistake)): x for x in _hidden(variants, part, mistake)}
                found |= {("paid", id(paid)): x for paid, x in _paid_for(variants, part, mistake)}
    return list(found.values())


def _hidden(variants: Sequence[Variant], part: str, mistake: Mistake) -> Iterator[Fault]:
    """A `when` with a threshold in it is there to avoid redraws, and may be too cautious."""
    if mistake.when is None or mistake.redraw is not None or not _has_threshold(mistake.when.tree):
        return
    if variants[0].parts[part].is_discrete:  # these are never redrawn
        return
    called: Counter[str] = Counter()
    for variant in variants:
        if not mistake.when(variant.values_and_keys):
            with suppress(SnippetError):  # it may have no meaning there
                for value in variant.answers_with(mistake, part, {}):
                    judged = _judged(variant, part, value)[part]
                    if judged.verdict != "correct":
                        called[f'"{judged.mistake.name}"' if judged.mistake else "wrong"] += 1
    del called[f'"{mistake.name}"']  # as when one mistake has two entries
    if called:
        yield mistake.when.fault(
            f'`when` hides "{mistake.name}" in {part}: in {called.total()} of {len(variants)} '
            f"variants, a student who makes it is told {' or '.join(called)}.",
            "Put `redraw: false` in place of the threshold. "
            "If the mistake cannot be made in those variants, add `redraw: true`.",
        )


def _has_threshold(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for node in ast.walk(tree))


def _paid_for(
    variants: Sequence[Variant], part: str, mistake: Mistake
) -> Iterator[tuple[Mistake, Fault]]:
    """Later mistakes that earn full marks, because they follow through from this one."""
    keyed = variants[0].exercise.keyed
    made = ((v, value) for v in variants for _, value in v.mistakes(part, {}, [mistake]))
    agreed: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for _, (variant, value) in zip(range(_TRIES), made, strict=False):
        for later, index, agrees in _agreements(variant, _judged(variant, part, value)):
            agreed[later, index].append(agrees)
    for (later, index), each in agreed.items():
        if len(each) > 1 and all(each):
            paid = keyed[later].mistakes[index]
            fault = paid.answer.fault(
                f'"{paid.name}" earns the marks of {later} as follow-through, '
                f'after "{mistake.name}" in {part}.',
                f"If {later} is there to test this, give that mistake `follow_through: false`. "
                "If the student has already paid for it, write `follow_through: true`.",
            )
            yield paid, fault


def _agreements(
    variant: Variant, judgements: dict[str, Judgement]
) -> Iterator[tuple[str, int, bool]]:
    """For each mistake that its author has not ruled on: does follow-through give its answer?"""
    earlier = FollowThrough(variant, judgements)
    for part, spec in variant.exercise.keyed.items():
        if spec.follow_through is not None or not spec.mistakes:
            continue
        posed = variant.parts[part]
        followed = [
            right
            for basis in earlier.carried(part, spec.right_expressions).allowed
            for right in variant.right_answers(part, basis.own)
            if not posed.accepts(right, posed.key)
        ]
        for index, mistake in enumerate(spec.mistakes):
            if followed and mistake.follow_through is None:
                for _, wrong in variant.mistakes(part, {}, [mistake]):
                    yield part, index, any(posed.accepts(right, wrong) for right in followed)


def _judged(variant: Variant, part: str, value: Any) -> dict[str, Judgement]:
    return judge(variant, {part: variant.parts[part].typed(value)})

"""Marking one student's answers to one exercise: each gets the first verdict that applies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from econgrader.answers.generic_mistakes import DIGITS
from econgrader.answers.part import is_blank
from econgrader.answers.reading.values import CodeFailed, Unreadable
from econgrader.base.plain import Plain
from econgrader.exercises.variant import Variant
from econgrader.marking.diagnosis import Diagnosis, Target
from econgrader.marking.follow_through import KEYS, Basis, FollowThrough
from econgrader.marking.judgement import Judgement, Refusal


def judge(
    variant: Variant, answers: Mapping[str, Plain], follow_through: float = 1
) -> dict[str, Judgement]:
    """A verdict for each part. `answers` leaves out those that have no value."""
    marker = _Marker(variant, follow_through)
    with np.errstate(all="ignore"):
        for name in variant.spec.parts:
            marker.judgements[name] = marker.mark(name, answers.get(name, ""))
    return marker.judgements


class _Marker:
    def __init__(self, variant: Variant, follow_through: float) -> None:
        self.variant, self.exercise = variant, variant.exercise
        self.follow_through = follow_through
        self.judgements: dict[str, Judgement] = {}
        self.earlier = FollowThrough(variant, self.judgements)

    def mark(self, name: str, answer: Plain) -> Judgement:
        if is_blank(answer):
            return Judgement("blank")
        posed = self.variant.parts[name]
        try:
            value = posed.read(answer)
        except Unreadable as error:
            if error.needs_person and name not in self.exercise.keyed:
                return Judgement("pending", note=str(error))
            return Judgement(
                "error" if isinstance(error, CodeFailed) else "unreadable",
                note=str(error),
                detail=error.detail,
                needs_person=error.needs_person,
            )
        if name not in self.exercise.keyed:
            return Judgement("pending", value=value)
        if posed.accepts(value, posed.key):
            return Judgement("correct", 1, value, posed.key)
        return self._not_the_key(name, value)

    def _not_the_key(self, name: str, value: Any) -> Judgement:
        posed, spec = self.variant.parts[name], self.exercise.keyed[name]
        keys, rights = spec.right_expressions, []
        for right, basis in self._rights(name, [KEYS, *self.earlier.accepted(name, keys)]):
            if posed.accepts(value, right):
                return Judgement("correct", 1, value, right)
            rights.append((right, basis))
        carried = self.earlier.carried(name, keys)
        followed = list(self._rights(name, carried.bases))
        refusal = carried.refusal or self._tested(name, followed)
        match = next((each for each in followed if posed.accepts(value, each[0])), None)
        if match and not refusal:
            share, (right, basis) = self.follow_through, match
            return Judgement(
                "follow-through", share, value, right, carried=basis.errors, follow_through=share
            )
        judged = self._diagnosed(name, value, rights if refusal else rights + followed, refusal)
        # Where nothing could be recomputed, we cannot tell whether the student went on from it.
        if refusal and (match or not carried.bases):
            judged.refusal = refusal
            judged.may_be_reasoned |= refusal.reason == "tested"
        return judged

    def _diagnosed(
        self, name: str, value: Any, rights: list[Target], refusal: Refusal | None
    ) -> Judgement:
        spec = self.exercise.keyed[name]
        used = [spec.answer, *(mistake.answer for mistake in spec.mistakes)]
        used += [each for mistake in spec.mistakes for each in mistake.using.values()]
        own = self.earlier.carried(name, used).allowed or self.earlier.accepted(name, used)
        is_tested = refusal is not None and refusal.reason == "tested"
        diagnosis = Diagnosis(self.variant, name, value, 0 if is_tested else self.follow_through)
        made = {each.mistake.name for each in self.judgements.values() if each.mistake}
        if named := diagnosis.named([KEYS, *own], made):
            return diagnosis.or_rounding(named, rights)
        # An earlier part that only a mistake names may allow what the key's own parts do not.
        further = self._rights(name, own if refusal and not is_tested else ())
        return diagnosis.unnamed([*rights, *further])

    def _tested(self, name: str, followed: Sequence[Target]) -> Refusal | None:
        """Whether following the errors through would pay for what this part is there to test."""
        posed, spec = self.variant.parts[name], self.exercise.keyed[name]
        barred = [mistake for mistake in spec.mistakes if mistake.follow_through is False]
        for right, basis in followed:
            if all(self.judgements[part].mistake is DIGITS for part in basis.errors):
                continue  # rounding too far is no misconception, and has been charged once
            if spec.follow_through is False or any(
                posed.accepts(right, wrong) and not posed.accepts(wrong, posed.key)
                for own in (KEYS.own, basis.own)
                for _, wrong in self.variant.mistakes(name, own, barred)
            ):
                return Refusal("tested", basis.errors)
        return None

    def _rights(self, name: str, bases: Iterable[Basis]) -> Iterator[Target]:
        for basis in bases:
            for right in self.variant.right_answers(name, basis.own):
                yield right, basis

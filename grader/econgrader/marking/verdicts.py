"""Marking one student's answers to one exercise, following their errors through."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from econgrader.answers.part import (
    CodeFailed,
    GenericMistake,
    Mistake,
    PartVariant,
    Unreadable,
    is_blank,
)
from econgrader.base.plain import Plain
from econgrader.exercises.variant import Variant

Verdict = Literal[
    "blank",
    "error",
    "unreadable",
    "correct",
    "follow-through",
    "mistake",
    "partial",
    "wrong",
    "pending",
    "manual",
]

_MOST_COMBINATIONS = 64


@dataclass(slots=True)  # not frozen, which is three times as slow to make
class Judgement:
    verdict: Verdict
    share: float = 0  # of the part's points
    value: Any = None  # the student's answer, as its type read it
    matched: Any = None  # the exact value of which it is a rounding
    mistake: Mistake | GenericMistake | None = None
    carried: tuple[str, ...] = ()  # the earlier parts whose errors it follows
    note: str = ""  # plain text, which may quote the student
    detail: str = ""  # more of the note, which the student sees only once keys are revealed
    needs_person: bool = False  # unreadable to us, but a person might read it


@dataclass
class _Carried:
    """What a later part may have taken from an earlier one.

    A student who writes down a rounded number may go on from it or from the exact one, so
    each part offers both.
    """

    values: list[Any] = field(default_factory=list)
    errors: tuple[str, ...] = ()  # the parts whose wrong answers these values rest on
    is_reasoned: bool = True  # earned marks, or matched a named mistake
    is_degenerate: bool = False


def judge(
    variant: Variant, answers: Mapping[str, Plain], follow_through: float = 1
) -> dict[str, Judgement]:
    """A verdict for each part. `answers` leaves out those that have no value."""
    marker = _Marker(variant, follow_through)
    with np.errstate(all="ignore"):
        return {name: marker.mark(name, answers) for name in variant.spec.parts}


class _Marker:
    def __init__(self, variant: Variant, follow_through: float) -> None:
        self.variant, self.exercise = variant, variant.exercise
        self.follow_through = follow_through
        self.judgements: dict[str, Judgement] = {}
        self._carried: dict[str, _Carried] = {}

    def mark(self, name: str, answers: Mapping[str, Plain]) -> Judgement:
        self.judgements[name] = self._read(name, answers)
        return self.judgements[name]

    def _read(self, name: str, answers: Mapping[str, Plain]) -> Judgement:
        answer = answers.get(name, "")
        if is_blank(answer):
            return Judgement("blank")
        try:
            value = self.variant.parts[name].read(answer)
        except Unreadable as error:
            return Judgement(
                "error" if isinstance(error, CodeFailed) else "unreadable",
                note=str(error),
                detail=error.detail,
                needs_person=error.needs_person,
            )
        if name not in self.exercise.keyed:
            return Judgement("pending", value=value)
        return self._right(name, value) or self._not_right(name, value)

    def _right(self, name: str, value: Any) -> Judgement | None:
        posed, spec = self.variant.parts[name], self.exercise.keyed[name]
        if posed.accepts(value, posed.key):
            return Judgement("correct", 1, value, posed.key)
        earlier = self.exercise.parts_named(name, spec.answer, *spec.also)
        accepted = [part for part in earlier if not self._carried_from(part).errors]
        for own in [{}, *self._combinations(accepted)]:
            for right in self.variant.right_answers(name, own):
                if posed.accepts(value, right):
                    return Judgement("correct", 1, value, right)
        if errors := self._followed(name, earlier):
            for own in self._combinations(earlier):
                for right in self.variant.right_answers(name, own):
                    if posed.accepts(value, right):
                        share = self.follow_through
                        return Judgement("follow-through", share, value, right, carried=errors)
        return None

    def _not_right(self, name: str, value: Any) -> Judgement:
        posed, spec = self.variant.parts[name], self.exercise.keyed[name]
        earlier = self.exercise.parts_named(name, spec.answer, *(m.answer for m in spec.mistakes))
        errors = self._followed(name, earlier)
        usable = (
            earlier if errors else [part for part in earlier if not self._carried_from(part).errors]
        )
        sources = [{}, *self._combinations(usable)]
        for own in sources:
            for mistake, wrong in self.variant.mistakes(name, own):
                if posed.accepts(value, wrong):
                    carried = errors if own else ()
                    share = mistake.credit * (self.follow_through if carried else 1)
                    return Judgement("mistake", share, value, wrong, mistake, carried)
        if slip := posed.generic_mistake(value):
            return Judgement("mistake", 0, value, mistake=slip)
        shares = (
            posed.share(value, right) * (self.follow_through if own and errors else 1)
            for own in sources
            for right in self.variant.right_answers(name, own)
        )
        share = max(shares)
        return Judgement("partial" if share else "wrong", share, value)

    def _followed(self, name: str, earlier: list[str]) -> tuple[str, ...]:
        """The wrong earlier answers from which this part may follow through."""
        taken = [self._carried_from(part) for part in earlier]
        if any(each.is_degenerate for each in taken):
            return ()
        # Made-up numbers must not earn the marks of a decision that is consistent with them.
        if self._rests_on_earlier_parts(name) and not any(t.is_reasoned for t in taken):
            return ()
        return tuple(dict.fromkeys(part for each in taken for part in each.errors))

    def _rests_on_earlier_parts(self, name: str) -> bool:
        spec = self.exercise.keyed[name]
        own_values = spec.answer.names & self.variant.values.keys()
        return self.variant.parts[name].is_discrete or own_values <= set(spec.local_names)

    def _combinations(self, parts: list[str]) -> Iterator[dict[str, Any]]:
        options = [self._carried_from(part).values for part in parts]
        if not parts:
            return
        yield dict(zip(parts, [values[-1] for values in options], strict=True))
        mixed = itertools.product(*options)
        for values in itertools.islice(mixed, _MOST_COMBINATIONS):
            if any(value is not each[-1] for value, each in zip(values, options, strict=True)):
                yield dict(zip(parts, values, strict=True))

    def _carried_from(self, name: str) -> _Carried:
        if name not in self._carried:
            posed, judged = self.variant.parts[name], self.judgements[name]
            is_blank = judged.value is None
            self._carried[name] = (
                self._unanswered(name) if is_blank else _answered(name, posed, judged)
            )
        return self._carried[name]

    def _unanswered(self, name: str) -> _Carried:
        """The key stands in, as does the key recomputed from the student's answers before it."""
        earlier = self.exercise.parts_named(name, self.exercise.keyed[name].answer)
        posed, key = self.variant.parts[name], self.variant.values_and_keys[name]
        is_reasoned = any(self._carried_from(part).is_reasoned for part in earlier)
        if not (errors := self._followed(name, earlier)):
            return _Carried([key], is_reasoned=False)
        recomputed = (
            self.variant.right_answers(name, own)[:1] for own in self._combinations(earlier)
        )
        values = [posed.carry(right) for rights in recomputed for right in rights]
        return _Carried([*values, key], errors, is_reasoned)


def _answered(name: str, posed: PartVariant[Any], judged: Judgement) -> _Carried:
    exact = [] if judged.matched is None or judged.matched is judged.value else [judged.matched]
    values = [posed.carry(value) for value in (judged.value, *exact)]
    if judged.verdict == "correct":
        return _Carried(values)
    followed = judged.verdict == "follow-through"
    return _Carried(
        values,
        errors=(name,),
        is_reasoned=followed or judged.share > 0 or judged.mistake is not None,
        is_degenerate=posed.is_impossible(judged.value)
        or (not followed and posed.is_degenerate(judged.value)),
    )

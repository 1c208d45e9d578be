"""The answers that can be foreseen, each with its verdict, for exports that mark without us."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from econgrader.answers.generic_mistakes import DIGITS
from econgrader.answers.part import GenericMistake, Intervals, Mistake
from econgrader.answers.tolerance import SHORT_SHARE
from econgrader.course.paper import Question
from econgrader.exercises.variant import Variant
from econgrader.marking.verdicts import judge
from econgrader.outputs.pages.reasons import near_miss, rival_mistake
from econgrader.text.markup import escape
from econgrader.text.templates import in_words


@dataclass(frozen=True)
class ForeseenAnswer:
    value: Any
    share: float
    intervals: Sequence[tuple[float, float]] = ()  # one for each number in it
    mistake: str = ""  # its name, in plain words
    advice: str = ""  # Markdown
    is_from_rounded: bool = False  # right, from earlier keys rounded as the questions allow
    is_near: bool = False

    @property
    def feedback(self) -> str:
        return f"**{escape(self.mistake)}.** {self.advice}".strip() if self.mistake else ""


def foreseen_answers(question: Question, part: str, generic: bool = True) -> list[ForeseenAnswer]:
    """Right answers, mistakes, then near misses. An answer gets the first that accepts it."""
    variant = question.variant
    posed = variant.parts[part]
    found = list(_rights(variant, part))
    rights = variant.right_answers(part, {}) if generic else []

    def add(alike: list[Mistake | GenericMistake], value: Any, share: float, at: Intervals) -> None:
        told = {in_words(each.name): question.wording.advice(each) for each in alike}
        (name, advice), *rivals = told.items()
        advice = " ".join([advice, *(rival_mistake(*each) for each in rivals)])
        found.append(ForeseenAnswer(value, share, at, name[:1].upper() + name[1:], advice))

    # With `redraw: false` they may overlap. As in marking, the kindest counts and all are named.
    mistakes = sorted(variant.mistakes(part, {}), key=lambda each: -posed.credit(*each))
    for named, value in mistakes:
        rivals = (other for other, wrong in mistakes if posed.accepts(value, wrong))
        add([named, *rivals], value, posed.credit(named, value), posed.intervals(value))
    for value, intervals in (each for right in rights for each in posed.generic_mistakes(right)):
        judged = judge(variant, {part: posed.typed(value)})[part]
        if mistake := judged.mistake:
            # A quiz marks each number of an array alone, and the right ones before these.
            share = min(judged.share, SHORT_SHARE) if mistake is DIGITS else judged.share
            add([mistake], value, share, intervals)
    distinct: dict[str, ForeseenAnswer] = {}
    for each in found:
        distinct.setdefault(repr(posed.stored(each.value)), each)
    near = [(right, intervals) for right in rights if (intervals := posed.near(right))]
    advice = escape(near_miss(posed.precision))
    misses = (ForeseenAnswer(v, 0, at, "Near miss", advice, is_near=True) for v, at in near)
    return [*distinct.values(), *misses]


def _rights(variant: Variant, part: str) -> Iterator[ForeseenAnswer]:
    posed, spec = variant.parts[part], variant.exercise.keyed[part]
    rights = variant.right_answers(part, {})
    yield from (ForeseenAnswer(right, 1, posed.intervals(right)) for right in rights)
    earlier = {
        name: variant.parts[name]
        for name in variant.exercise.parts_named(part, *spec.right_expressions)
    }
    rounded = {name: each.carry(each.rounded(each.key)) for name, each in earlier.items()}
    for value in variant.right_answers(part, rounded) if rounded else ():
        if not any(posed.accepts(posed.rounded(value), right) for right in rights):
            yield ForeseenAnswer(value, 1, posed.intervals(value), is_from_rounded=True)

"""The answers that can be foreseen, each with its verdict, for exports that mark without us."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from econgrader.course.paper import Question
from econgrader.exercises.variant import Variant
from econgrader.marking.verdicts import judge
from econgrader.text.markup import escape


@dataclass(frozen=True)
class ForeseenAnswer:
    value: Any
    share: float
    intervals: Sequence[tuple[float, float]] = ()  # one for each number in it
    mistake: str = ""  # its name, in plain words
    advice: str = ""  # Markdown
    is_from_rounded: bool = False  # right, from earlier keys rounded as the questions allow

    @property
    def feedback(self) -> str:
        return f"**{escape(self.mistake)}.** {self.advice}".strip() if self.mistake else ""


def foreseen_answers(question: Question, part: str, generic: bool = True) -> list[ForeseenAnswer]:
    """Right answers, then mistakes. An answer gets the first of them that accepts it."""
    variant = question.variant
    posed = variant.parts[part]
    found = list(_rights(variant, part))
    wrongs = [(value, posed.intervals(value)) for _, value in variant.mistakes(part, {})]
    if generic:
        wrongs += posed.generic_mistakes(posed.key)
    for value, intervals in wrongs:
        judged = judge(variant, {part: posed.typed(value)})[part]
        if mistake := judged.mistake:
            name, advice = mistake.name.replace("-", " "), mistake.feedback
            advice = advice if isinstance(advice, str) else question.wording.feedback(advice)
            found.append(
                ForeseenAnswer(value, judged.share, intervals, name[:1].upper() + name[1:], advice)
            )
    distinct: dict[str, ForeseenAnswer] = {}
    for each in found:
        distinct.setdefault(repr(posed.stored(each.value)), each)
    return list(distinct.values())


def _rights(variant: Variant, part: str) -> Iterator[ForeseenAnswer]:
    posed, spec = variant.parts[part], variant.exercise.keyed[part]
    rights = variant.right_answers(part, {})
    yield from (ForeseenAnswer(right, 1, posed.intervals(right)) for right in rights)
    earlier = {
        name: variant.parts[name]
        for name in variant.exercise.parts_named(part, spec.answer, *spec.also)
    }
    rounded = {name: each.carry(each.rounded(each.key)) for name, each in earlier.items()}
    for value in variant.right_answers(part, rounded) if rounded else ():
        if not any(posed.accepts(posed.rounded(value), right) for right in rights):
            yield ForeseenAnswer(value, 1, posed.intervals(value), is_from_rounded=True)

"""The answers that can be foreseen, each with its verdict, for formats that mark without us."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from econgrader.answers.choice import ChoiceSlot
from econgrader.answers.number import SCALE_SLIPS
from econgrader.answers.part import Mistake
from econgrader.authoring.markup import escape
from econgrader.bank.variant import Variant
from econgrader.marking.verdicts import Judgement, judge
from econgrader.release.paper import Question


@dataclass(frozen=True)
class Outcome:
    value: Any
    share: float
    mistake: str = ""  # its name, in plain words
    advice: str = ""  # Markdown

    @property
    def is_right(self) -> bool:
        return self.share == 1 and not self.mistake

    @property
    def feedback(self) -> str:
        return f"**{escape(self.mistake)}.** {self.advice}".strip() if self.mistake else ""


def outcomes(question: Question, part: str, slips: bool = True) -> list[Outcome]:
    """Right answers, then mistakes. An answer gets the first of them that accepts it."""
    variant = question.variant
    slot = variant.slots[part]
    found = [Outcome(right, 1) for right in _rights(variant, part)]
    wrongs = [value for _, value in variant.mistakes(part, {})]
    if slips and slot.form == "number":
        wrongs += [slot.key * factor for factor in SCALE_SLIPS]
    if isinstance(slot, ChoiceSlot):
        wrongs += list(slot.texts)
    for value in wrongs:
        judged = judge(variant, {part: slot.typed(value)})[part]
        if judged.mistake:
            found.append(_named(question, value, judged))
    distinct = {repr(slot.stored(each.value)): each for each in reversed(found)}
    return [each for each in found if distinct[repr(slot.stored(each.value))] is each]


def _rights(variant: Variant, part: str) -> Iterator[Any]:
    """Also what follows from earlier keys, rounded as the questions allow."""
    slot, spec = variant.slots[part], variant.exercise.keyed[part]
    rights = variant.rights(part, {})
    yield from rights
    earlier = {
        name: variant.slots[name]
        for name in variant.exercise.parts_named(part, spec.answer, *spec.also)
    }
    rounded = {name: each.carry(each.rounded(each.key)) for name, each in earlier.items()}
    if rounded and not slot.is_discrete:
        for value in variant.rights(part, rounded):
            if not any(slot.accepts(slot.rounded(value), right) for right in rights):
                yield value


def _named(question: Question, value: Any, judged: Judgement) -> Outcome:
    mistake = judged.mistake
    assert mistake
    advice = (
        question.wording.feedback(mistake.feedback)
        if isinstance(mistake, Mistake)
        else mistake.feedback
    )
    name = mistake.name.replace("-", " ")
    return Outcome(value, judged.share, name[:1].upper() + name[1:], advice)

"""A question's otter test, which says what is right and names mistakes."""

from functools import cache
from typing import Any

from econgrader.answers import algebra, array, choice, number, part
from econgrader.answers.array import ArraySlot
from econgrader.answers.boolean import WORDS
from econgrader.answers.choice import OptionsSlot
from econgrader.answers.expression import ExpressionSlot
from econgrader.answers.function import FunctionSlot
from econgrader.answers.part import Slot
from econgrader.bank.wording import literal, without_figures
from econgrader.export.excerpt import excerpt
from econgrader.export.outcomes import Outcome, outcomes
from econgrader.plain import encode
from econgrader.release.paper import Question
from econgrader.templating import render


def otter_test(question: Question, parts: list[str]) -> str:
    """In ASCII, since otter reads it in whatever encoding the student's machine has."""
    return render(
        "export/otter_answers.jinja",
        name=f"q{question.number}",
        readers=ascii(_readers()),
        parts=ascii({question.variable(name): _table(question, name) for name in parts}),
        labels={question.variable(name): question.label(name) for name in parts},
    )


@cache
def _readers() -> str:
    tools = part.single, part.members, part.describe, choice._folded
    return excerpt(encode, number.read_number, array.read_grid, algebra.parse, *tools)


def _table(question: Question, name: str) -> dict[str, Any]:
    slot = question.variant.slots[name]
    foreseen = [
        (_wanted(slot, each), each.mistake, without_figures(each.advice))
        for each in outcomes(question, name)
    ]
    return {"form": slot.form, "rule": slot.rule, "outcomes": foreseen} | _setting(slot)


def _wanted(slot: Slot[Any], outcome: Outcome) -> list[Any]:
    if not slot.is_discrete:
        return list(outcome.intervals)
    typed = slot.typed(outcome.value)
    return typed if isinstance(typed, list) else [typed]


def _setting(slot: Slot[Any]) -> dict[str, Any]:
    """What it takes to read an answer to this part."""
    if isinstance(slot, OptionsSlot):
        letters = list(slot.letters.values())
        spellings = [*slot.expected, *map(str.lower, letters)]
        return {"options": dict(zip(spellings, letters * 2, strict=True))}
    if isinstance(slot, ExpressionSlot):
        return {"points": slot.points}
    if isinstance(slot, ArraySlot):
        return {"grids": [(slot.key.values.shape, slot.key.labels)]}
    if isinstance(slot, FunctionSlot):
        grids = [(grid.values.shape, grid.labels) for grid in slot.key.grids]
        return {"grids": grids, "cases": literal(slot.cases)}
    return {"options": WORDS} if slot.form == "boolean" else {}

"""A question's otter test, which says what is right and names mistakes."""

from functools import cache
from typing import Any

from econgrader.answers import algebra, array, choice, number, part
from econgrader.answers.array import ArrayVariant
from econgrader.answers.boolean import WORDS
from econgrader.answers.choice import OptionsVariant
from econgrader.answers.expression import ExpressionVariant
from econgrader.answers.function import FunctionVariant
from econgrader.answers.part import PartVariant
from econgrader.base.plain import encode
from econgrader.course.paper import Question
from econgrader.exercises.wording import literal, without_figures
from econgrader.outputs.offline.outcomes import Outcome, outcomes
from econgrader.outputs.practice.excerpt import excerpt
from econgrader.text.templates import render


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
    posed = question.variant.parts[name]
    foreseen = [
        (_wanted(posed, each), each.mistake, without_figures(each.advice))
        for each in outcomes(question, name)
    ]
    return {"form": posed.form, "rule": posed.rule, "outcomes": foreseen} | _setting(posed)


def _wanted(posed: PartVariant[Any], outcome: Outcome) -> list[Any]:
    if not posed.is_discrete:
        return list(outcome.intervals)
    typed = posed.typed(outcome.value)
    return typed if isinstance(typed, list) else [typed]


def _setting(posed: PartVariant[Any]) -> dict[str, Any]:
    """What it takes to read an answer to this part."""
    if isinstance(posed, OptionsVariant):
        letters = list(posed.letters.values())
        spellings = [*posed.expected, *map(str.lower, letters)]
        return {"options": dict(zip(spellings, letters * 2, strict=True))}
    if isinstance(posed, ExpressionVariant):
        return {"points": posed.points}
    if isinstance(posed, ArrayVariant):
        return {"grids": [(posed.key.values.shape, posed.key.labels)]}
    if isinstance(posed, FunctionVariant):
        grids = [(grid.values.shape, grid.labels) for grid in posed.key.grids]
        return {"grids": grids, "cases": literal(posed.cases)}
    return {"options": WORDS} if posed.form == "boolean" else {}

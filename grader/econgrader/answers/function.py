"""`function`: the student's own code, called in the sandbox on inputs that they never see."""

import builtins
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.random import Generator
from pydantic import Field

from econgrader.answers.array import Grid, grid_of, read_grid
from econgrader.answers.part import KeyedPart, PartVariant, Unreadable, describe
from econgrader.answers.tolerance import Tolerance
from econgrader.authoring.expression import Expression
from econgrader.authoring.snippet import Scope, SnippetError
from econgrader.base.plain import Plain, decode, encode

_IN_A_NOTEBOOK = {*vars(builtins), "np", "pd", "stats"}
_NUMBER = re.compile(r"(?<!\w)\d[\w.]*")


class CallFailed(Unreadable):
    """The student's function raised."""


@dataclass(frozen=True, eq=False)
class Results:
    grids: list[Grid]  # one for each case
    function: Callable[..., Any] | None = None  # a student's stays in the sandbox
    body: str = ""  # the key's expression, where a notebook could run it


class FunctionPart(KeyedPart):
    type: Literal["function"]
    arguments: dict[str, Expression] = Field(
        min_length=1, description="How to draw each. A name that starts with _ is not passed."
    )
    cases: int = Field(3, ge=1, le=100)
    tolerance: Tolerance = Tolerance.model_construct(rel=1e-6, abs=1e-9)

    @property
    def passed(self) -> list[str]:
        return [name for name in self.arguments if not name.startswith("_")]

    def draw(self, scope: Scope, rng: Generator) -> Plain:
        cases = []
        for _ in range(self.cases):
            case = dict(scope)
            for name, expression in self.arguments.items():
                case[name] = expression(case)
            cases.append([encode(case[name]) for name in self.passed])
        return {"names": self.passed, "cases": cases}

    def pose(self, scope: Scope, drawn: Plain) -> "FunctionVariant":
        if drawn["names"] != self.passed:
            raise LookupError("the arguments are not those that were issued")
        return FunctionVariant(self, drawn["cases"])


class FunctionVariant(PartVariant[Results]):
    form = "function"

    def __init__(self, part: FunctionPart, cases: list[list[Plain]]) -> None:
        self.part, self.cases, self.names = part, cases, part.passed

    @property
    def rule(self) -> str:
        precision = f", each number {self.part.tolerance.rule().replace('at least', 'right to')}"
        if "tolerance" not in self.part.model_fields_set:
            precision = " without rounding"
        return f"a function that returns its result{precision}; it is tried on unseen inputs"

    @property
    def expected(self) -> Plain:
        return len(self.names)

    def read(self, answer: Plain) -> Results:
        values = answer.get("values") if isinstance(answer, dict) else None
        if not (isinstance(values, list) and answer.get("type") == "calls"):
            raise Unreadable(f"This should be a function, but it is {describe(answer)}.")
        if len(values) != len(self.cases):
            raise Unreadable("Your function could not be called on every input.")
        grids = []
        for value, key in zip(values, self.key.grids, strict=True):
            if isinstance(value, dict) and value.get("type") == "error":
                message = _masked(value.get("message"))
                raise CallFailed(f"Your function failed on our input: {message}")
            if value is None:
                raise Unreadable("Your function returns None. Does it end with `return`?")
            try:
                grids.append(read_grid(value).like(key))
            except Unreadable as error:
                why = _masked(error) if 'the text "' in str(error) else error
                raise Unreadable(f"Your function's result cannot be read. {why}") from None
        return Results(grids)

    def target(self, expression: Expression, scope: Scope) -> Results:
        scope = dict(scope)

        def function(*values: Any, **named: Any) -> Any:
            return expression(scope | dict(zip(self.names, values, strict=False)) | named)

        results = self.checked(expression, [function(*decode(case)) for case in self.cases])
        needed = expression.names - {*self.names}
        can_run = needed <= _IN_A_NOTEBOOK and needed.isdisjoint(scope)
        body = " ".join(expression.source.split()) if can_run else ""
        return Results(results.grids, function, body)

    def convert(self, value: Any) -> Results:
        return Results([grid_of(result) for result in value])

    def accepts(self, answer: Results, target: Results) -> bool:
        pairs = zip(answer.grids, target.grids, strict=True)
        return all(all(grid.matches(right, self.part.tolerance)) for grid, right in pairs)

    def intervals(self, target: Results) -> list[tuple[float, float]]:
        return [self.part.tolerance.interval(x) for grid in target.grids for x in grid.flat]

    def carry(self, value: Results) -> Any:
        return value.function or self.key.function

    def is_impossible(self, answer: Results) -> bool:
        return True  # we cannot call it on anything else

    def stored(self, value: Results) -> Plain:
        return [grid.values.tolist() for grid in value.grids]

    def typed(self, value: Results) -> Plain:
        return {"type": "calls", "values": self.stored(value)}

    def copied(self, other: PartVariant[Results]) -> Plain:
        assert other.key.function
        try:
            values = [encode(other.key.function(*decode(case))) for case in self.cases]
        except SnippetError:
            return None
        return {"type": "calls", "values": values}

    def statement(self, variable: str, value: Results | None = None) -> str:
        names = ", ".join(self.names)
        if value is None or value.body:
            return f"def {variable}({names}):\n    {f'return {value.body}' if value else '...'}"
        inputs = [[np.array(x, object).tolist() for x in decode(case)] for case in self.cases]
        return (
            f"def {variable}({names}):\n"
            "    # There is no model code: this looks up the key's results on the marked inputs.\n"
            f"    _inputs, _results = {inputs!r}, {self.stored(value)!r}\n"
            f"    return _results[_inputs.index([np.array(x, object).tolist() for x in [{names}]])]"
        )

    def show(self, value: Results) -> str:
        return f"a function, tried on {len(self.cases)} inputs"


def _masked(message: object) -> str:
    """Errors often quote their input, which a student who may hand in again must not see."""
    return _NUMBER.sub("#", str(message))

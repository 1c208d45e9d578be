"""`number` and `integer`: one real value."""

import math
from functools import partial
from typing import Any, Literal

from pydantic import ConfigDict, Field

from econgrader.answers import generic_mistakes
from econgrader.answers.fields import Boxes
from econgrader.answers.part import (
    GenericMistake,
    Intervals,
    KeyedPart,
    PartVariant,
    Unreadable,
    describe,
    has_text,
    single,
)
from econgrader.answers.range import Range
from econgrader.answers.tolerance import DUST, Tolerance
from econgrader.authoring.snippet import Scope
from econgrader.base.plain import Plain, encode
from econgrader.text.filters import num, show

VANISHING = 1e-6
_WHOLE_NUMBERS_WIDTH = 3e-9  # of an interval that only allows for floating point


class NotFinite(Unreadable):
    pass


class NumericPart(KeyedPart):
    model_config = ConfigDict(allow_inf_nan=True)
    takes_defaults = True

    tolerance: Tolerance = Tolerance.model_construct(sigfigs=3)
    range: Range = Field((-math.inf, math.inf), description="The values that make sense.")
    percent: bool | None = Field(
        None, description="Whether the answer is in percent, so that 5% is 5 and not 0.05."
    )

    @property
    def copy_tolerance(self) -> Tolerance:
        return self.tolerance

    def flaw(self, keys: list[float]) -> str:
        if not self.is_in_range(keys):
            return "the key lies outside the part's own range. Widen it, or fix the answer."
        if self.tolerance.is_relative and min(map(abs, keys), default=1) < VANISHING:
            return (
                "the key can be zero or vanishingly small, where a relative tolerance accepts "
                "nothing. Give it `abs` or `decimals`."
            )
        return ""

    def is_in_range(self, values: list[float]) -> bool:
        return all(self.range[0] - DUST <= value <= self.range[1] + DUST for value in values)

    def is_degenerate(self, answer: list[float], key: list[float]) -> bool:
        if set(answer) <= {0, 1} and not {round(value, 12) for value in key} <= {0, 1}:
            return True
        size, right = max(map(abs, answer)), max(map(abs, key))
        return right > DUST and size > 0 and not right / 1000 < size < right * 1000


class NumberPart(NumericPart):
    is_distinctive = True

    type: Literal["number"] = "number"

    def pose(self, scope: Scope, drawn: Plain) -> "NumberVariant":
        return NumberVariant(self)


class IntegerPart(NumericPart):
    takes_defaults = False

    type: Literal["integer"]
    tolerance: Tolerance = Tolerance.model_construct(abs=1e-9)

    def pose(self, scope: Scope, drawn: Plain) -> "IntegerVariant":
        return IntegerVariant(self)


class NumberVariant(PartVariant[float]):
    field = Boxes()
    noun = "one number"

    def __init__(self, part: NumericPart) -> None:
        self.part = part

    @property
    def rule(self) -> str:
        return f"a number, {self.part.tolerance.rule()}"

    @property
    def instruction(self) -> str:
        return f"Give {self.rule}."

    @property
    def reader(self) -> partial[float]:
        return partial(read_number)

    def convert(self, value: Any) -> float:
        plain = value if isinstance(value, float) else single(encode(value))
        if isinstance(plain, bool) or not isinstance(plain, int | float | complex):
            if isinstance(value, complex):
                raise ValueError("is not a real number")
            raise TypeError(f"gives {describe(plain)}, not a number. Is the part's `type` right?")
        if not math.isfinite(plain):  # type: ignore[arg-type]
            raise ValueError("is not finite")
        return float(plain)  # type: ignore[arg-type]

    def accepts(self, answer: float, target: float) -> bool:
        return self.part.tolerance.accepts(answer, target)

    def intervals(self, target: float) -> Intervals:
        return [self.part.tolerance.interval(target)]

    def share(self, answer: float, target: float) -> float:
        return self.part.tolerance.share(answer, target) if self.precision else 0

    @property
    def precision(self) -> str:
        return self.part.tolerance.rule()

    def near(self, target: float) -> Intervals:
        return [self.part.tolerance.near(target)] if self.precision else []

    def generic_mistake(self, answer: float, target: float) -> GenericMistake | None:
        return generic_mistakes.find([answer], [target], self.part.tolerance)

    def generic_mistakes(self, target: float) -> list[tuple[float, Intervals]]:
        short = generic_mistakes.shortened([target], self.part.tolerance)
        scaled = generic_mistakes.scaled(target, self.part.tolerance)
        return [(each, [(each, each)]) for (each,) in short] + scaled

    def is_impossible(self, answer: float) -> bool:
        return not self.part.is_in_range([answer])

    def is_degenerate(self, answer: float) -> bool:
        return self.part.is_degenerate([answer], [self.key])

    def is_zero(self, value: float) -> bool:
        return abs(value) < DUST

    def rounded(self, value: float) -> float:
        return self.part.tolerance.rounded(value)

    def show(self, value: float) -> str:
        return show_number(value)

    def show_margin(self, target: float) -> str:
        low, high = self.part.tolerance.interval(target)
        is_exact = high - low <= _WHOLE_NUMBERS_WIDTH
        return "" if is_exact else f"between {show_number(low)} and {show_number(high)}"

    def flaw(self) -> str:
        return self.part.flaw([self.key])


class IntegerVariant(NumberVariant):
    @property
    def rule(self) -> str:
        loose = "tolerance" in self.part.model_fields_set
        return f"a whole number, {self.part.tolerance.rule()}" if loose else "a whole number"

    def carry(self, value: float) -> float:
        return round(value) if abs(value - round(value)) < 1e-9 else value

    def typed(self, value: float) -> Plain:
        return self.carry(value)

    @property
    def precision(self) -> str:
        return ""  # 120 for 119 is a miscount, not a rounding

    def generic_mistake(self, answer: float, target: float) -> GenericMistake | None:
        return generic_mistakes.SIGN if self.accepts(-answer, target) else None

    def flaw(self) -> str:
        whole = isinstance(self.carry(self.key), int)
        return super().flaw() if whole else "the key is not a whole number. Use `type: number`."


def read_number(answer: Plain) -> float:
    answer = single(answer)
    if isinstance(answer, bool) or not isinstance(answer, int | float | str):
        comma = isinstance(answer, list) and [type(item) for item in answer] == [int, int]
        hint = " Decimals take a point, not a comma." if comma else ""
        raise Unreadable(
            f"This should be one number, but it is {describe(answer)}.{hint}",
            needs_person=comma or has_text(answer),
        )
    try:
        if isinstance(answer, str):
            top, slash, bottom = answer.replace("−", "-").partition("/")
            number = float(top) / float(bottom) if slash else float(top)
        else:
            number = float(answer)
    except (ValueError, ArithmeticError):
        raise Unreadable(
            f"This should be a number such as 0.25, with no unit, comma or percent sign, "
            f"but it is {describe(answer)}.",
            needs_person=has_text(answer),
        ) from None
    if not math.isfinite(number):
        raise NotFinite(f"This should be a finite number, but it is {number}.")
    return number


def show_number(value: float) -> str:
    if abs(value) >= 1e15 or 0 < abs(value) < VANISHING:
        return show(0.0) if abs(value) < 1e-15 else f"{value:.6g}"
    return num(value, 7)

"""Writing a key out as a formula, by running its expression on symbols instead of numbers."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from econgrader.text.filters import show

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_UFUNCS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "power": operator.pow,
    "negative": operator.neg,
    "absolute": abs,
    "square": lambda term: term**2,
    "sqrt": lambda term: Term(f"sqrt({term})"),
    "log": lambda term: Term(f"log({term})"),
    "exp": lambda term: Term(f"exp({term})"),
}


def _binary(sign: str, level: int) -> tuple[Callable[[Any, Any], "Term"], ...]:
    def combine(left: Any, right: Any) -> "Term":
        first = Term.of(left).within(level + (level == _POWER))
        return Term(f"{first}{sign}{Term.of(right).within(level + 1)}", level)

    return combine, lambda right, left: combine(left, right)


@dataclass(frozen=True, eq=False)
class Term:
    text: str
    level: int = _ATOM  # how tightly it binds

    __add__, __radd__ = _binary(" + ", _SUM)
    __sub__, __rsub__ = _binary(" - ", _SUM)
    __mul__, __rmul__ = _binary("*", _PRODUCT)
    __truediv__, __rtruediv__ = _binary("/", _PRODUCT)
    __pow__, __rpow__ = _binary("^", _POWER)

    @staticmethod
    def of(value: Any) -> "Term":
        if isinstance(value, Term):
            return value
        return Term(show(float(value)), _SUM if value < 0 else _ATOM)

    def within(self, level: int) -> str:
        return self.text if self.level >= level else f"({self.text})"

    def __neg__(self) -> "Term":
        return Term(f"-{self.within(_PRODUCT)}", _SUM)

    def __abs__(self) -> "Term":
        return Term(f"abs({self})")

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any) -> Any:
        return _UFUNCS[ufunc.__name__](*map(Term.of, inputs))

    def __str__(self) -> str:
        return self.text

"""How values appear in prose: bare, or through a filter such as `<< b | signed >>`."""

import math
import numbers
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np


def show(value: Any) -> str:
    """A value in full, without floating-point dust: 1.2, not 1.2000000000000002."""
    if isinstance(value, str):
        return value
    if isinstance(value, float | np.floating):
        text = f"{value + 0.0:.14g}"
        return np.format_float_positional(float(text), trim="-") if "e" in text else text
    if isinstance(value, np.ndarray | np.generic):
        return show(value.tolist())
    if isinstance(value, list | tuple):
        items = (repr(str(item)) if isinstance(item, str) else show(item) for item in value)
        return f"[{', '.join(items)}]"
    return str(value)


def num(value: Any, digits: int = 4) -> str:
    """To `digits` significant figures, keeping every digit before the point."""
    if isinstance(value, str):
        return value
    if not isinstance(value, numbers.Real):
        return ", ".join(num(item, digits) for item in value)
    number = float(value)
    if abs(number) < 1e-12 or not math.isfinite(number):
        return show(round(number, 11))
    return show(round(number, max(0, digits - 1 - math.floor(math.log10(abs(number))))))


def fixed(value: float, decimals: int = 2) -> str:
    return f"{round(value, decimals) + 0.0:.{decimals}f}"


def signed(value: Any) -> str:
    """A term of a sum: "+ 0.6" or "- 0.6"."""
    text = show(value)
    return f"- {text[1:]}" if text.startswith("-") else f"+ {text}"


def paren(value: Any) -> str:
    """A factor or a base: in brackets when negative."""
    text = show(value)
    return f"({text})" if text.startswith("-") else text


def matrix(value: Any, digits: int | None = None) -> str:
    """A LaTeX matrix; a vector is a column."""
    rows = np.asarray(value, dtype=object)
    lines = (" & ".join(_cells(row, digits)) for row in rows.reshape(len(rows), -1))
    return r"\begin{bmatrix} " + r" \\ ".join(lines) + r" \end{bmatrix}"


def table(
    value: Any,
    columns: Iterable[Any] | None = None,
    rows: Iterable[Any] | None = None,
    corner: str = "",
    digits: int | None = None,
    decimals: int | None = None,
) -> str:
    """A Markdown table of a DataFrame, a Series, a dict of columns or a list of rows."""
    if hasattr(value, "to_frame"):
        value = value.to_frame(value.name or "")
    if hasattr(value, "columns"):
        if rows is None and list(value.index) != list(range(len(value))):
            rows, corner = value.index, corner or value.index.name or ""
        value = dict(value.items())
    if isinstance(value, Mapping):
        columns = value if columns is None else columns
        value = zip(*value.values(), strict=True)
    body = [_cells(row if np.ndim(row) else [row], digits, decimals) for row in value]
    header = [""] * len(body[0]) if columns is None else _cells(columns)
    rule = ["--:"] * len(header)
    if rows is not None:
        header, rule = [corner, *header], [":--", *rule]
        body = [[label, *row] for label, row in zip(_cells(rows), body, strict=True)]
    return "\n" + "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *body))


def _cells(row: Iterable[Any], digits: int | None = None, decimals: int | None = None) -> list[str]:
    def cell(item: Any) -> str:
        if isinstance(item, float | np.floating) and decimals is not None:
            return fixed(float(item), decimals)
        return num(item, digits) if digits and isinstance(item, numbers.Real) else show(item)

    return [cell(item) for item in row]


FILTERS: dict[str, Callable[..., str]] = {
    each.__name__: each for each in (num, fixed, signed, paren, matrix, table)
}

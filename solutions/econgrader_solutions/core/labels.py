"""The engine pairs values by position, and refuses when their pandas labels say otherwise.

It never reorders: after a sort, fresh labels 0, 1, ... would pair the wrong rows just as quietly.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import numpy as np
from numpy.typing import NDArray

from econgrader_solutions.core.errors import EngineError

_REMEDY = "Line them up with `.loc`, or pass `.to_numpy()` to pair them by position"
_checked = ContextVar("labels are checked", default=True)


class LabelError(EngineError):
    is_numerical = False  # other numbers would not help, so the grader must not just draw again


class LabelledRows(np.ndarray[Any, Any]):
    """A matrix that remembers the labels of its rows. What is made from it does not."""

    index: Any = None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else array.view(np.ndarray)


def with_rows(matrix: NDArray[np.float64], index: Any) -> NDArray[np.float64]:
    if index is None:
        return matrix
    labelled = matrix.view(LabelledRows)
    labelled.index = index
    return labelled


def row_labels(values: Any) -> Any:
    index = getattr(values, "index", None)
    return None if callable(index) else index  # a list's `index` is a method


def column_labels(values: Any) -> Any:
    """The labels along the last axis: a DataFrame's columns, or a Series' index."""
    return getattr(values, "axes", [None])[-1]


def same_rows(what: str, *indexes: Any) -> Any:
    """The one index that observations share, as statsmodels demands; None if none has labels."""
    first, *others = [index for index in indexes if index is not None] or [None]
    for other in others:
        # Unequal lengths get their own message from the caller.
        if len(other) == len(first) and not other.equals(first) and _checked.get():
            raise LabelError(f"{what} have different row labels. {_REMEDY}")
    return first


def same_order(what: str, first: Any, second: Any) -> None:
    """Entries may be named differently, as "const" and "Intercept" are, but none may have moved."""
    if first is None or second is None or not _checked.get():
        return
    first, second = list(first), list(second)
    shared = set(first) & set(second)
    for a, b in zip(first, second, strict=False):
        if a != b and (a in shared or b in shared):
            raise LabelError(f"{what} have different orders: {a!r} meets {b!r}. {_REMEDY}")


def by_position(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call a function with labels unchecked. That changes no result; it only lifts refusals."""
    token = _checked.set(False)
    try:
        return function(*args, **kwargs)
    finally:
        _checked.reset(token)

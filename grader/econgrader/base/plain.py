"""Values as plain data: the one form in which they are stored or leave the sandbox.

None, booleans, numbers, text and lists stand for themselves. Anything else is an object
with a "type":

    {"type": "array", "values": [[1, 2], [3, 4]]}
    {"type": "dict", "labels": ["a"], "values": [1]}
    {"type": "series", "labels": ["a"], "values": [1], "name": "x"}
    {"type": "frame", "labels": [0, 1], "columns": ["x"], "values": [[1, 2]]}  (by column)
    {"type": "foreign", "name": "OLSResults"}

The sandbox adds three for answers:

    {"type": "figure", "png": "<base64>"}
    {"type": "calls", "values": [<what each call returned, or an error>]}
        with "is_chained": true if pandas skipped a chained assignment in any of them
    {"type": "error", "message": "ValueError: shapes not aligned"}
"""

import math
import numbers
import sys
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

Plain = Any

_SCALARS = frozenset({type(None), bool, int, float, str})


def foreign(value: object) -> Plain:
    return {"type": "foreign", "name": type(value).__name__}


def encode(value: Any, other: Callable[[Any], Plain] = foreign) -> Plain:
    """`value` as plain data. `other` encodes whatever has no plain form."""
    import numpy as np  # here, so that naming `Plain` costs nothing at start-up

    def each(items: Any) -> list[Plain]:
        if isinstance(items, np.ndarray) and items.dtype.kind in "biuf" and items.itemsize <= 8:
            return items.tolist()  # type: ignore[no-any-return]
        return [encode(item, other) for item in items]

    if type(value) in _SCALARS:
        return value
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, str):
        return str(value)
    if isinstance(value, np.timedelta64):  # NumPy counts it among the integers
        return other(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if isinstance(value, list | tuple | range):
        return each(value)
    if isinstance(value, set | frozenset):
        return sorted(each(value), key=repr)
    if isinstance(value, np.ndarray):
        if hasattr(value, "filled") and value.dtype.kind in "iuf" and np.ma.is_masked(value):
            value = np.ma.filled(value.astype(float), np.nan)  # a masked entry has no value
        array = np.asarray(value)
        return {"type": "array", "values": each(array)} if array.ndim else each(array[None])[0]
    if isinstance(value, dict):
        return {"type": "dict", "labels": each(value), "values": each(value.values())}
    if pd := sys.modules.get("pandas"):  # importing it is slow, and unimported it made no value
        if isinstance(value, pd.DataFrame):
            columns = [each(column.to_numpy()) for _, column in value.items()]
            labels, names = each(value.index.to_numpy()), each(value.columns)
            return {"type": "frame", "labels": labels, "columns": names, "values": columns}
        if isinstance(value, pd.Series):
            labels, values = each(value.index.to_numpy()), each(value.to_numpy())
            name = encode(value.name, other)
            return {"type": "series", "labels": labels, "values": values, "name": name}
        if isinstance(value, pd.Index | pd.api.extensions.ExtensionArray):
            return each(value.to_numpy())
    if sympy := sys.modules.get("sympy"):
        if isinstance(value, sympy.MatrixBase):
            return {"type": "array", "values": each(value.tolist())}
        if isinstance(value, sympy.Basic):
            return float(value) if value.is_number and value.is_real else str(value)
    return other(value)


def decode(data: Plain, other: Callable[[Mapping[str, Any]], Any] = dict) -> Any:
    """The inverse of `encode`, for trusted data only."""
    if isinstance(data, list):
        return [decode(item, other) for item in data]
    if not isinstance(data, dict):
        return data
    if data["type"] == "array":
        import numpy as np

        return np.array(data["values"])
    if data["type"] == "dict":
        labels = [tuple(key) if isinstance(key, list) else key for key in data["labels"]]
        return dict(zip(labels, decode(data["values"], other), strict=True))
    if data["type"] not in ("series", "frame"):
        return other(data)

    import pandas as pd

    index = None if is_default_index(data["labels"]) else data["labels"]
    if data["type"] == "series":
        return pd.Series(data["values"], index, name=data["name"])
    return pd.DataFrame(dict(zip(data["columns"], data["values"], strict=True)), index)


def is_same(one: Plain, other: Plain) -> bool:
    """Up to the last digits, in which one machine's linear algebra differs from another's."""
    if one == other:
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        return is_same([*one, *one.values()], [*other, *other.values()])
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(is_same, one, other))
    if not (isinstance(one, float) and isinstance(other, float)):
        return False
    both_missing = math.isnan(one) and math.isnan(other)
    return both_missing or math.isclose(one, other, rel_tol=1e-8, abs_tol=1e-11)


def is_default_index(labels: list[Plain]) -> bool:
    return labels == list(range(len(labels)))

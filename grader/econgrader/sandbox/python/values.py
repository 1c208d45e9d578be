"""Which values are answers, and the plain form of values and errors."""

import dis
import sys
from types import FunctionType
from typing import Any

import numpy as np

from econgrader.base import plain
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.shapes import DEEPEST, INTEGER_BITS, LONGEST_MESSAGE
from econgrader.sandbox.stops import OverLimitError

_IDLE = frozenset({"RESUME", "NOP", "RETURN_VALUE", "POP_TOP"})


def is_placeholder(value: object) -> bool:
    """`...`, a list of nothing else, or a function whose body is still to be written."""
    if type(value) is FunctionType:
        return len(value.__code__.co_code) <= 32 and all(
            step.opname in _IDLE or ("CONST" in step.opname and step.argval in (None, ...))
            for step in dis.get_instructions(value)
        )
    if type(value) is list or type(value) is tuple:
        return bool(value) and all(item is ... for item in value)
    return value is ...


def encode(value: Any, limits: Limits) -> plain.Plain:
    try:
        _room_left(value, limits.answer_kb * 1024, min(limits.answer_depth, DEEPEST))
        return plain.encode(value)
    except (OverLimitError, MemoryError):
        raise
    except BaseException:  # the student's own `__float__` or `__iter__`
        return plain.foreign(value)


def describe(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}".removesuffix(": ")[:LONGEST_MESSAGE]


def _room_left(value: Any, room: int, depth: int) -> int:
    """The bytes left after the least that `value` can take. Refuses before anything is copied."""
    pandas = sys.modules.get("pandas")
    items: Any = None
    if isinstance(value, str):
        room -= len(value)
    elif isinstance(value, int) and value.bit_length() > INTEGER_BITS:
        raise OverLimitError("digits")
    elif isinstance(value, list | tuple | set | frozenset):
        items = value
    elif isinstance(value, dict):
        items = [*value, *value.values()]
    elif isinstance(value, range):
        room -= 2 * len(value[:room])
    elif isinstance(value, np.ndarray):
        room -= 2 * value.size
        items = value.flat if value.dtype == object else None
    elif pandas and isinstance(value, pandas.DataFrame | pandas.Series | pandas.Index):
        room -= 2 * value.size
    if room < 0:
        raise OverLimitError("size")
    if items is not None:
        if depth <= 0:
            raise OverLimitError("depth")
        for item in items:
            room = _room_left(item, room - 1, depth - 1)
    return room

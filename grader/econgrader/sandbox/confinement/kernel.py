"""Calls into Linux that Python's `os` lacks."""

import ctypes
import os
from typing import Any

libc = ctypes.CDLL(None, use_errno=True)


def call(function: Any, *arguments: int | bytes | None) -> int:
    result: int = function(*[ctypes.c_long(a) if isinstance(a, int) else a for a in arguments])
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{function.__name__}({arguments[0]!r}): {os.strerror(number)}")
    return result


def prctl(option: int, first: int = 0, second: int | bytes = 0) -> int:
    return call(libc.prctl, option, first, second, 0, 0)

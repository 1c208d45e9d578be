"""Noticing an assignment that reaches a table in pandas 2, but not in pandas 3."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np


class Watch:
    """Over the code that runs from now on, which uses these names."""

    def __init__(self, variables: dict[str, Any], names: Iterable[str] = ()) -> None:
        self._warnings: list[object] = []
        self._columns: list[tuple[Any, Any, Any]] = []
        # pandas makes the warning before any filter is asked, so a silenced one is noticed too.
        if warning := getattr(sys.modules.get("pandas.errors"), "ChainedAssignmentError", None):
            warning.__init__ = lambda _, *words: self._warnings.append(words)
            with suppress(Exception):
                self._columns += _columns(variables, names)

    def was_skipped(self) -> bool:
        """`x = d["x"]` and then `x[0] = 1` gives no warning, but leaves the two unequal."""
        with suppress(Exception):
            for column, memory, table in self._columns:
                is_copied = not np.may_share_memory(column, memory)
                if is_copied and not column.equals(table[column.name]):
                    return True
        return bool(self._warnings)


def _columns(variables: dict[str, Any], names: Iterable[str]) -> Iterator[tuple[Any, Any, Any]]:
    """Each that these names stand for, with its memory and a table which shares that."""
    pandas = sys.modules["pandas"]
    column: Any
    for column in map(variables.get, names):
        for table in variables.values() if type(column) is pandas.Series else ():
            own = table.get(column.name) if type(table) is pandas.DataFrame else None
            if own is not None and np.may_share_memory(column, own) and column.equals(own):
                yield column, column.to_numpy(), table

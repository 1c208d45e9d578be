"""When to call a function answer: after its question's helpers, before the next question's values.

Cells may have been merged and comments stripped, so a question's end is judged from several signs.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any

from econgrader.sandbox.python.statements import Statement

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class CallPlan:
    """Statements before `_own` are surely its question's; from `_other` on, surely another's."""

    def __init__(
        self, name: str, index: int, statements: list[Statement], answers: list[str]
    ) -> None:
        self._statements = statements
        question = _question(name)
        others = {answer for answer in answers if _question(answer) != question}
        own = set(answers) - others
        last_own, self._own, self._other = index, len(statements), len(statements)
        for at in range(index + 1, len(statements)):
            statement = statements[at]
            if statement.opens_question not in (0, question):
                self._own = self._other = at
                return
            if not others.isdisjoint(statement.mentions) and others & statement.binds:
                self._other = at
                break
            if not own.isdisjoint(statement.mentions) and own & statement.binds:
                last_own = at
        else:
            if not any(_question(answer) > question for answer in others):
                return
        # The rest of the cell belongs to it too, unless cells were merged.
        cell_end = next(at for at in range(last_own, len(statements)) if statements[at].ends_cell)
        self._own = (cell_end if cell_end < self._other else last_own) + 1

    def is_due(self, index: int, function: Any, variables: dict[str, Any]) -> bool:
        """Whether to call it before this statement runs."""
        statement = self._statements[index]
        if index < self._own and not isinstance(statement.source, ast.Delete):
            return False
        used = _names_used(function, variables)
        if index < self._other and isinstance(statement.source, _DEFINITIONS):
            return False
        if any(name in used and name in variables for name in statement.binds):
            return True
        if index < self._other:
            return False
        missing = used - variables.keys()
        return all(missing.isdisjoint(later.binds) for later in self._statements[index:])


def _question(answer: str) -> int:
    number = re.match(r"q(\d+)_", answer)
    return int(number[1]) if number else 0


def _names_used(function: Any, variables: dict[str, Any]) -> set[str]:
    """By it, and by the notebook's functions and classes that it may reach."""
    names: set[str] = set()
    pending, seen = [function, type(function)], set()
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, FunctionType):
            if value.__globals__ is variables:
                found = set(_names_in(value.__code__))
                names |= found
                pending += [variables[name] for name in found if name in variables]
            for cell in value.__closure__ or ():
                with suppress(ValueError):  # not yet assigned
                    pending.append(cell.cell_contents)
        elif isinstance(value, type):
            pending += vars(value).values() if value.__module__ == "__main__" else ()
        elif isinstance(value, partial):
            pending.append(value.func)
        elif callable(value):  # a method, `np.vectorize`, `functools.cache`
            pending += [getattr(value, key, None) for key in ("__func__", "pyfunc", "__wrapped__")]
    return names


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)

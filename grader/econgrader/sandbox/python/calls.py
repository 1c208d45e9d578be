"""Calling a function answer: after its question's helpers, before the next question's values.

Cells may have been merged and comments stripped, so a question's end is judged from several signs.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any

from econgrader.base import plain
from econgrader.base.part_name import PART_NAME, PartName
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.python import chained, values
from econgrader.sandbox.python.statements import Statement
from econgrader.sandbox.request import RunRequest

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_MOST_STOPPED_CALLS = 2  # more would use up the notebook's time


class Function:
    """The request's function answer, as the statement at `index` has just defined it."""

    def __init__(
        self,
        request: RunRequest,
        index: int,
        statements: list[Statement],
        variables: dict[str, Any],
    ) -> None:
        [(self.name, self._cases)] = request.job.calls.items()
        self._function = variables[self.name]
        self._place = statements[index].place
        self._limits = request.limits
        self._statements = statements
        self._variables = variables
        self._own, self._other = _question_end(self.name, index, statements, request.job.answers)

    def is_due(self, index: int) -> bool:
        """Whether to call it before this statement runs."""
        statement, variables = self._statements[index], self._variables
        if index < self._own and not isinstance(statement.source, ast.Delete):
            return False
        if index < self._other and isinstance(statement.source, _DEFINITIONS):
            return False
        used = _names_used(self._function, variables)
        if any(name in used and name in variables for name in statement.binds):
            return True
        if index < self._other:
            return False
        missing = used - variables.keys()
        return all(missing.isdisjoint(later.binds) for later in self._statements[index:])

    def results(self, journal: JournalWriter) -> plain.Plain:
        results: list[plain.Plain] = []
        stops: list[plain.Plain] = []
        watch = chained.Watch(self._variables)
        for case, arguments in enumerate(self._cases):
            if len(stops) >= _MOST_STOPPED_CALLS:
                results.append(stops[-1])
            elif stopped := journal.begin(f"call:{case}", self._place):
                stops.append({"type": "error", "message": stopped.message})
                results.append(stops[-1])
            else:
                results.append(self._result(arguments))
        return {"type": "calls", "values": results, "is_chained": watch.was_skipped()}

    def _result(self, arguments: list[plain.Plain]) -> plain.Plain:
        try:
            returned = self._function(*plain.decode(arguments))
        except MemoryError:
            raise
        except BaseException as error:
            return {"type": "error", "message": values.describe(error)}
        return values.encode(returned, self._limits)


def _question_end(
    name: str, index: int, statements: list[Statement], answers: list[str]
) -> tuple[int, int]:
    """Statements before the first are surely its question's; from the second on, another's."""
    question = _question(name)
    others = {answer for answer in answers if _question(answer) != question}
    own = set(answers) - others
    last_own, first_other = index, len(statements)
    for at in range(index + 1, len(statements)):
        statement = statements[at]
        if statement.opens_question not in (0, question):
            return at, at
        if not others.isdisjoint(statement.mentions) and others & statement.binds:
            first_other = at
            break
        if not own.isdisjoint(statement.mentions) and own & statement.binds:
            last_own = at
    else:
        if not any(_question(answer) > question for answer in others):
            return first_other, first_other
    # The rest of the cell belongs to it too, unless cells were merged.
    cell_end = next(at for at in range(last_own, len(statements)) if statements[at].ends_cell)
    return (cell_end if cell_end < first_other else last_own) + 1, first_other


def _question(answer: str) -> int:
    return PartName(answer).question if re.fullmatch(PART_NAME, answer) else 0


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

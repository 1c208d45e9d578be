"""Following a failure back to the first one that led to it."""

import ast
from typing import Any

from econgrader.sandbox.job import Failure, Kind
from econgrader.sandbox.python.statements import Statement
from econgrader.sandbox.python.values import is_placeholder


class Causes:
    def __init__(self, variables: dict[str, Any], statements: list[Statement]) -> None:
        self._variables = variables
        self._statements = statements
        self._lost: dict[str, Failure] = {}  # name -> why it was never defined
        self._missing: tuple[int, str | None] = (-1, None)  # the latest NameError
        self._last_bound: dict[str, int] | None = None

    def kind(self, index: int, error: BaseException) -> Kind:
        if type(error) is not NameError:
            return "exception"
        if self._last_bound is None:
            places = enumerate(self._statements)
            self._last_bound = {name: at for at, each in places for name in each.binds}
        name = error.name or ""
        self._missing = index, name
        later = name not in self._lost and self._last_bound.get(name, -1) > index
        return "out-of-order" if later else "exception"

    def lose(self, index: int, failure: Failure) -> tuple[set[str], Failure]:
        """The names that the failed statement should have set, and the first cause."""
        statement = self._statements[index]
        if self._missing[0] == index:
            suspects = [self._missing[1] or ""]
        else:  # an answer whose statement failed may still hold the handout's `...`
            suspects = [name for name in statement.mentions if self._variables.get(name) is ...]
            suspects = suspects if "ellipsis" in failure.message else []
        first = next((self._lost[name] for name in suspects if name in self._lost), failure)
        names = statement.binds | self._set_by_functions(statement)
        for name in names:
            if is_placeholder(self._variables.get(name, ...)):
                self._lost.setdefault(name, first)
        return names, first

    def _set_by_functions(self, statement: Statement) -> set[str]:
        return {
            name
            for other in self._statements
            if isinstance(other.source, ast.FunctionDef) and other.source.name in statement.mentions
            for node in ast.walk(other.source)
            if isinstance(node, ast.Global)
            for name in node.names
        }

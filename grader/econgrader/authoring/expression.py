"""Python in an exercise. Exercise files are trusted like code."""

import ast
import dis
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from types import CodeType
from typing import Any, ClassVar, Self

import numpy as np

from econgrader.authoring.snippet import Scope, Snippet, SnippetError
from econgrader.base.errors import Fault, InputError


class Statements(Snippet):
    mode: ClassVar[str] = "exec"

    @cached_property
    def tree(self) -> ast.AST:
        return ast.parse(self.source)

    @cached_property
    def code(self) -> CodeType:
        return compile(self.tree, "<exercise>", self.mode)  # type: ignore[call-overload, no-any-return]

    @cached_property
    def written_names(self) -> frozenset[str]:
        try:
            steps = list(_instructions(self.code))
        except SyntaxError:
            return frozenset()
        loaded = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        stored = {step.argval for step in steps if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
        return frozenset(loaded - stored)

    def faults(self) -> list[Fault]:
        try:
            _ = self.code
        except SyntaxError as error:
            fix = 'Write Python here. YAML drops whatever follows " #".'
            if self.source.count("(") > self.source.count(")"):
                fix = "Close the bracket. Inside { } or [ ], YAML cuts at commas: use quotes."
            return [self.fault(f"not valid Python: {error.msg}.", fix, error.lineno or 1)]
        return [
            self.fault('"^" is not a power in Python.', 'Write "**".', node.lineno)
            for node in ast.walk(self.tree)
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor)
        ]

    def __call__(self, scope: Scope) -> Any:
        try:
            with np.errstate(all="ignore"):  # a mistake may lead to NaN, which is refused later
                return self._watched(eval(self.code, scope), scope)
        except InputError:  # it already names its own place
            raise
        except Exception as error:
            cause = f"`{self.brief}` failed with {type(error).__name__}: {error}"
            raise SnippetError(self.fault(cause)) from error


class Expression(Statements):
    mode = "eval"
    json_types: ClassVar[list[str]] = ["string", "number", "boolean", "array", "object"]

    @cached_property
    def tree(self) -> ast.AST:
        return ast.parse(f"({self.source}\n)", mode="eval")

    def _with(self, meanings: dict[str, Snippet]) -> Self:
        # In the source itself, since exports write it into notebooks.
        values = "".join(f"({each.source}\n), " for each in meanings.values())
        source = f"(lambda {', '.join(meanings)}: ({self.source}\n))({values})"
        with suppress(SyntaxError):  # which `faults` reports
            source = ast.unparse(ast.parse(source))
        snippet = super()._with(meanings)
        snippet.source = source
        return snippet

    @classmethod
    def source_of(cls, value: object) -> str:
        if value is None:
            raise ValueError("this is empty.\nWrite a Python expression.")
        if isinstance(value, dict | list):  # in brackets it is Python; as a YAML block, data
            return getattr(value, "source", "") or repr(json.loads(json.dumps(value)))
        return str(value)


class Condition(Expression):
    def __call__(self, scope: Scope) -> bool:
        """An array meets it when all its elements do."""
        return bool(np.all(super().__call__(scope)))


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)

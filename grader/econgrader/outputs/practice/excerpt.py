"""Some of our own functions as source, for code that runs where econgrader is not installed.

This is how a practice check reads an answer by the very code that reads it in grading.
"""

import ast
import importlib
import inspect
from collections.abc import Iterator
from functools import cache
from typing import Any


@cache
def excerpt(*roots: Any) -> str:
    """The definitions of `roots` and of all that they use, as one module."""
    kept = {"from __future__ import annotations\n": None}
    sources: dict[str, str] = {}

    def keep(module: str, name: str) -> None:
        if (statement := _definitions(module).get(name)) is None:
            return
        if isinstance(statement, ast.ImportFrom) and "econgrader" in (statement.module or ""):
            return keep(statement.module or "", name)
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        source = "".join(_lines(module)[first - 1 : statement.end_lineno])
        if name not in sources:
            sources[name] = source
            for used in _names(statement):
                keep(module, used)
            kept[source] = None
        elif sources[name] != source and not isinstance(statement, ast.ImportFrom):
            raise NameError(f"{module} and another module each define {name}. Rename one.")

    for root in roots:
        keep(root.__module__, root.__name__)
    return "\n".join(kept)


@cache
def _lines(module: str) -> list[str]:
    return inspect.getsourcelines(importlib.import_module(module))[0]


@cache
def _definitions(module: str) -> dict[str, ast.stmt]:
    found: dict[str, ast.stmt] = {}
    for statement in ast.parse("".join(_lines(module))).body:
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
                found[name] = statement
            case ast.Assign(targets):
                found |= dict.fromkeys(_names(targets[0]), statement)
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                found |= {alias.asname or alias.name: statement for alias in aliases}
    return found


def _names(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _names(child)

"""Cells as top-level statements, the unit that succeeds or is lost."""

import __future__

import ast
import copy
import json
import re
from collections.abc import Iterator
from itertools import takewhile
from types import CodeType
from typing import Any

from econgrader.base.given_heading import GIVEN_HEADING
from econgrader.sandbox.job import Failure, source_line
from econgrader.sandbox.python.needs import IPYTHON_SYNTAX
from econgrader.sandbox.shapes import LONGEST_MESSAGE

_FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
_WRAPPERS = ("time", "capture", "prun")  # magics that run their code as it stands
# IPython supplies a missing % in a cell of one line. The commonest are known in merged cells too.
_BARE_MAGIC = re.compile(
    r"""^(?=(?:pip|conda) +install |matplotlib +inline|cd +(?:[\w~'"]|\.*/\w|\.\.))"""
    r"|\A(?=(?:pip|conda|load_ext|time|timeit|run|ls|cat|mkdir) +-?\w.*\s*\Z)",
    re.MULTILINE,
)
_PROFILER_OPTIONS = re.compile(r"^(?:-[qr] +|-[lsTD] *\S+ +)*")
_IMPORTS = (ast.Import, ast.ImportFrom)
_FIRST_INDENT = re.compile(r"^([ \t]*)[^#\s]", re.MULTILINE)
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
_LONG_LIST = re.compile(r"\[[-+0-9.,e \n]{200,}\]")
_ASSIGNMENT = re.compile(r"\w++(?:, *+\w++)* *+=(?!=)[^;]{1,200}")
_SEEMS_TO_BIND = re.compile(
    r"^[ \t]*(?:(?:def|class) +(\w+)|([\w, ]+)(?::[^=\n]+)?=(?!=| *\.\.\.)|.*\bimport +(.+))",
    re.MULTILINE,
)


class Statement:
    """One statement, or a whole cell that has a syntax error."""

    def __init__(self, cell: int, line: int, text: str, source: ast.stmt | str) -> None:
        self.place = source_line(cell, line, text)
        self.source = source  # text, where no tree was made
        self.code: CodeType | None = None
        self.failure: Failure | None = None  # why there is no code
        self.opens_question = 0  # N, if the comment of question N's given cell is just above
        self.ends_cell = False
        self._binds: set[str] | None = None

    @property
    def binds(self) -> set[str]:
        """The notebook's variables that it assigns or deletes."""
        if self._binds is None:
            if not isinstance(self.source, str):
                self._binds = set(_bound(self.source))
            elif self.code:
                self._binds = set(_bound(ast.parse(self.source)))
            else:
                targets = " ".join(map(" ".join, _SEEMS_TO_BIND.findall(self.source)))
                self._binds = set(re.findall(r"\w+", targets))
        return self._binds

    @property
    def changes_in_place(self) -> tuple[str, ...]:
        """The names that it may. A plain `x = ...` is taken to change none."""
        is_plain = isinstance(self.source, ast.Assign) and type(self.source.targets[0]) is ast.Name
        return () if is_plain or isinstance(self.source, str) else self.mentions

    @property
    def is_definition(self) -> bool:
        return isinstance(self.source, (ast.FunctionDef, ast.ClassDef, *_IMPORTS))

    @property
    def is_deletion(self) -> bool:
        return isinstance(self.source, ast.Delete)

    @property
    def mentions(self) -> tuple[str, ...]:
        return self.code.co_names if self.code else ()


def compiler_flags(cells: list[str]) -> int:
    """Statements are compiled apart, but `from __future__` holds for all that follow it."""
    is_lazy = any(
        "__future__" in cell and re.search(r"(?m)^ *from __future__ import .*annotations", cell)
        for cell in cells
    )
    return _FLAGS | _LAZY_ANNOTATIONS * is_lazy


def parse_cell(cell: int, text: str, flags: int = _FLAGS) -> list[Statement]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = text.split("\n")

    def statement(line: int, source: ast.stmt | str) -> Statement:
        line = min(max(line, 1), len(lines))
        return Statement(cell, line, lines[line - 1], source)

    try:
        statements = _assignments(cell, lines, flags)
        nodes = [] if statements else list(_nodes(text, 0))
        for node in nodes:
            statements.append(statement(node.lineno, node))
            shown = node is nodes[-1] and not text.rstrip().endswith(";")
            statements[-1].code = _compile(node, cell, shown, flags)
    except Exception as error:  # not always a SyntaxError: deep nesting, a null byte
        lost = statement(getattr(error, "lineno", None) or 1, text)
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        lost.failure = Failure(*lost.place, "syntax", message[:LONGEST_MESSAGE])
        return [lost]
    for given in GIVEN_HEADING.finditer(text):
        line = text.count("\n", 0, given.start()) + 1
        if following := [each for each in statements if each.place[1] > line]:
            following[0].opens_question = int(given[1])
    return statements


def _assignments(cell: int, lines: list[str], flags: int) -> list[Statement]:
    """Of a cell that has one to a line and nothing else, as most do. It needs no tree."""
    code = [(at, line) for at, line in enumerate(lines, 1) if line.lstrip(" ")[:1] not in "#"]
    if not all(_ASSIGNMENT.fullmatch(line) for _, line in code):
        return []
    statements = [Statement(cell, at, line, line) for at, line in code]
    try:
        for each in statements:
            each.code = _compile(each.source, cell, False, flags)
    except Exception:
        return []
    return statements


def _compile(source: ast.stmt | str, cell: int, shown: bool, flags: int) -> CodeType:
    tree: Any = source if isinstance(source, str) else ast.Module([source], [])
    mode = "exec"
    if shown and isinstance(source, ast.Expr):  # its value becomes `_`
        tree, mode = ast.Expression(source.value), "eval"
    return compile(tree, f"<cell {cell + 1}>", mode, flags, dont_inherit=True)  # type: ignore[no-any-return]


def _nodes(text: str, offset: int) -> Iterator[ast.stmt]:
    """The statements, with those under `%%time` and its like taken out of their wrapper."""
    try:
        tree = _parse_python("\n" * offset + text)
    except SyntaxError:
        offset += text[: len(text) - len(text.lstrip())].count("\n")
        text = _as_python(text)
        tree = _parse_python("\n" * offset + text)
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("IPython"):
            # IPython's own would find no shell, and hide ours.
            node.names = [name for name in node.names if ast.unparse(name) != "get_ipython"]
            if not node.names:
                continue
        yield from _imports_one_by_one(node)
        match _magic(node) if "get_ipython" in text else None:
            case ("run_cell_magic", name, line, body) if name in _WRAPPERS:
                yield from _nodes(body, node.lineno)
                if name == "capture" and line.split() and line.split()[-1].isidentifier():
                    result = f"{line.split()[-1]} = get_ipython().captured()"
                    yield from _nodes(result, node.lineno - 1)
            case ("run_line_magic", "time", line):
                yield from _nodes(line, node.lineno - 1)
            case ("run_line_magic", "prun", line):
                yield from _nodes(_PROFILER_OPTIONS.sub("", line), node.lineno - 1)
            case _:
                yield node


def _imports_one_by_one(node: ast.stmt) -> Iterator[ast.stmt]:
    """Each import but the first, tried alone: a missing package must not take others with it."""
    group = node.body if isinstance(node, ast.Try) else [node]
    imports: list[Any] = list(takewhile(lambda each: isinstance(each, _IMPORTS), group))
    for whole, name in [(each, name) for each in imports for name in each.names][1:]:
        if getattr(whole, "module", "") != "__future__":
            alone = copy.copy(whole)
            alone.names = [name]
            quietly = ast.Try([alone], [ast.ExceptHandler(None, None, [ast.Pass()])], [], [])
            yield ast.fix_missing_locations(ast.copy_location(quietly, node))


def _as_python(text: str) -> str:
    """Without leading blank lines. IPython is slow to import and to run, so it is a last resort."""
    text = re.sub(r"\A\s*\n", "", text)
    if (first := _FIRST_INDENT.search(text)) and first[1]:
        text = re.sub(f"(?m)^{first[1]}", "", text)
    text = _BARE_MAGIC.sub("%", text)
    if not IPYTHON_SYNTAX.search(text):
        return text
    from IPython.core.inputtransformer2 import TransformerManager

    manager: Any = TransformerManager
    # A comment above `%%time`, as merged cells have, would make it a line magic.
    pieces = re.split(r"(?m)^(?=%%(?:time|capture)\b)", text)
    return "".join(
        _same_length(manager().transform_cell(piece), piece) for piece in pieces if piece
    )


def _same_length(python: str, original: str) -> str:
    return python + "\n" * (original.count("\n") - python.count("\n"))


def _magic(node: ast.stmt) -> tuple[Any, ...] | None:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), args)):
            texts = [arg.value for arg in args if isinstance(arg, ast.Constant)]
            if len(texts) == len(args) and all(isinstance(text, str) for text in texts):
                return method, *texts
    return None


def _parse_python(text: str) -> ast.Module:
    """As `ast.parse`. Long lists of numbers are read as JSON, which is twenty times as fast."""
    lists: dict[str, tuple[float, ...]] = {}

    def set_aside(match: re.Match[str]) -> str:
        try:
            values = tuple(json.loads(match[0].replace("\n", " ").rstrip("], ") + "]"))
        except ValueError:
            return match[0]
        lists[name := f"_long_list_{len(lists)}_"] = values
        return f"[*{name}" + "\n" * match[0].count("\n") + "]"

    if len(text) > 1000 and "_long_list_" not in text:
        shorter = _LONG_LIST.sub(set_aside, text)
        if lists and (tree := _with_lists(shorter, lists)):
            return tree
    return ast.parse(text)


def _with_lists(text: str, lists: dict[str, Any]) -> ast.Module | None:
    """None if some list was not code after all, but part of a string or a comment."""
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        match node:
            case ast.List([ast.Starred(ast.Name(name)) as star], ast.Load()) if name in lists:
                star.value = ast.copy_location(ast.Constant(lists.pop(name)), star)
    return None if lists else tree


def _bound(statement: ast.AST) -> Iterator[str]:
    pending = [statement]
    while pending:
        match node := pending.pop():
            case ast.Name(name, ast.Store() | ast.Del()):
                yield name
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.alias(name, alias):
                yield alias or name.partition(".")[0]
            case ast.comprehension() | ast.Lambda():
                pass
            case _:
                pending.extend(ast.iter_child_nodes(node))

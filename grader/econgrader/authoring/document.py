"""YAML as people mean it, with the place of every value.

Keys are always text, `yes` and `010` stay text, `1e-7` is a number, and a repeated key or
LaTeX that double quotes would mangle is a fault.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from econgrader.authoring.yaml_limits import LOADER, refuse_oversized
from econgrader.base.errors import Fault, InputError, refusal

Location = tuple[str | int, ...]

_SHORT = 12_000  # letters. Without an anchor, such a file is safe to load unmeasured.
_ANCHOR = re.compile(r"&[\w-]")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]*)")
_REAL = re.compile(r"[-+]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
# `\n` is a real line break unless it starts one of LaTeX's commands.
_LATEX = re.compile(r"\\\\|(\\(?:n(?:u|eq?|ot|abla|otin)\b|(?!u[0-9a-fA-F]{4})[A-Za-mo-z]\w*))")
_USE_SINGLE_QUOTES = "Use single quotes or a | block, where backslashes are kept."
_USE_A_BLOCK = (
    'Check the indentation. Text that holds ": " or starts with a quote or a bracket '
    "belongs in a | block."
)


class Placed:
    """A value that remembers where it was written, and how."""

    location: Location
    line: int
    source: str


class Text(Placed, str):
    pass


class Items(Placed, list[Any]):
    pass


class Fields(Placed, dict[str, Any]):
    pass


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.faults: list[Fault] = []
        self.lines: dict[Location, int] = {(): 1}
        try:
            self.text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise refusal("this is not UTF-8 text.", "Save it as UTF-8.", path, line) from None
        except OSError as error:
            raise refusal(f"cannot be read: {error.strerror}.", path=path) from None
        self._rows = self.text.replace("\xa0", " ").split("\n")  # as pasted from a web page
        for line, row in enumerate(self._rows, 1):
            if row.startswith("<<<<<<< "):
                fix = "Keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines."
                raise refusal("git left a merge conflict here.", fix, path, line)
        root = self._compose()
        try:
            self.data = Fields() if root is None else self._build(root, ())
        except RecursionError:
            raise refusal("this is nested too deep.", path=path) from None

    def fault(self, location: Location, cause: str, fix: str = "") -> None:
        while location not in self.lines:
            location = location[:-1]
        self.faults.append(Fault(cause, fix, self.path, self.lines[location]))

    def refuse_if_faulty(self) -> None:
        if self.faults:
            raise InputError(*sorted(dict.fromkeys(self.faults), key=lambda f: f.line or 0))

    def _compose(self) -> yaml.Node | None:
        rows = list(self._rows)
        while True:
            text = "\n".join(rows)
            try:
                if len(text) > _SHORT or _ANCHOR.search(text):
                    refuse_oversized(text, self.path)
                return yaml.compose(text, LOADER)
            except yaml.MarkedYAMLError as error:
                row = min(error.problem_mark.line if error.problem_mark else 0, len(rows) - 1)
                if "quoted scalar" in str(error.context) and "\\" in rows[row]:
                    self._mangled(row + 1)
                    rows[row] = rows[row].replace("\\", "/")  # read on, to find the other faults
                    continue
                fix = "Indent with spaces, not tabs." if "\t" in rows[row] else _USE_A_BLOCK
                fault = Fault(f"not valid YAML: {error.problem}.", fix, self.path, row + 1)
                raise InputError(*self.faults, fault) from None
            except yaml.YAMLError as error:
                cause = f"not valid YAML: {str(error).splitlines()[0]}."
                raise refusal(cause, "Save it as plain UTF-8 text.", self.path) from None

    def _mangled(self, line: int) -> None:
        cause = "YAML reads a backslash in double quotes as an escape, which mangles this LaTeX."
        self.faults.append(Fault(cause, _USE_SINGLE_QUOTES, self.path, line))

    def _build(self, node: yaml.Node, location: Location) -> Any:
        line = node.start_mark.line + 1
        self.lines.setdefault(location, line)
        built: Text | Items | Fields
        if isinstance(node, yaml.ScalarNode):
            if not node.style and (value := _typed(node.value)) is not node.value:
                return value
            if node.style == '"' and any(_LATEX.findall(self._slice(node))):
                self._mangled(line)
            built = Text(node.value)
            built.source = node.value
            line += node.style in ("|", ">")
        else:
            if isinstance(node, yaml.SequenceNode):
                built = Items(self._build(v, (*location, i)) for i, v in enumerate(node.value))
            else:
                built = self._fields(node, location)
            # `[a, f(b, c)]` may be meant as Python, which YAML would cut at every comma.
            built.source = self._slice(node) if getattr(node, "flow_style", False) else ""
        built.location, built.line = location, line
        return built

    def _fields(self, node: yaml.Node, location: Location) -> Fields:
        fields, merged = Fields(), Fields()
        for key_node, value_node in node.value:
            key, line = str(key_node.value), key_node.start_mark.line + 1
            if key in fields:
                cause = f'"{key}" is given twice, first on line {self.lines[*location, key]}.'
                self.faults.append(Fault(cause, "Rename or remove one.", self.path, line))
            elif key == "<<" and isinstance(value_node, yaml.MappingNode):
                merged = self._fields(value_node, location)
            else:
                self.lines[*location, key] = line
                fields[key] = self._build(value_node, (*location, key))
        return Fields(merged | fields)

    def _slice(self, node: yaml.Node) -> str:
        rows = self._rows[node.start_mark.line : node.end_mark.line + 1]
        rows[-1] = rows[-1][: node.end_mark.column]
        return "\n".join(rows)[node.start_mark.column :]


def _typed(text: str) -> object:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _REAL.fullmatch(text) else text

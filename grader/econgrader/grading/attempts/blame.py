"""Telling a failure that may be ours from one that is surely the student's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version

from econgrader.base.plain import Plain
from econgrader.sandbox import Failure, RunResult
from econgrader.submissions.statements import assigned_parts

_MISSING = (
    "ModuleNotFoundError",
    "ImportError",
    "FileNotFoundError",
    "URLError",
    "ConnectionError",
)
_NO_NAME = re.compile(r"NameError: name '(\w+)'")
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '([\w.]+)'")
# df["x"][mask] = 0, df.x.iloc[0] = 0, or df["x"].fillna(0, inplace=True)
_CHAINED = re.compile(
    r"""(?m)^[ \t]*\w+(?:\[["'][^\]\n]{1,80}\]|\.(?!i?loc\b|i?at\b|rcParams)\w+)"""
    r"(?:(?:\.i?loc|\.i?at)?\[[^\n]{1,200}?\] *[-+*/]?=(?!=)|\.\w+\([^\n]{0,200}inplace *= *True)"
    r"[^\n]{0,80}"
)


@dataclass(frozen=True)
class Blame:
    cells: Sequence[str] = ()  # as they were run
    # For each cell that saved outputs show to have been run: what it raised, or "".
    errors: Mapping[str, str] = field(default_factory=dict)

    def doubtful(self, result: RunResult) -> dict[str, Failure]:
        """The parts that lost their value to a failure that may be ours, and its first cause."""
        ours = list(filter(self._may_be_ours, result.failures))
        found = {}
        for name, failure in result.errors.items():
            cause = _lost_import(failure.message, ours) or failure
            if self._may_be_ours(cause):
                found[name] = cause
        # Format 1 kept no cells, and none of its values may be taken away.
        for name, value in result.answers.items() if self.cells else ():
            if cause_of := self._lost_assignment(name, ours) or self._lost_call(value, ours):
                found[name] = cause_of
        return found

    def _may_be_ours(self, failure: Failure) -> bool:
        cell = self.cells[failure.cell] if failure.cell < len(self.cells) else None
        kind, theirs = failure.message.partition(":")[0], self.errors.get(cell or "")
        if theirs is not None:
            return theirs.partition(":")[0] != kind
        return kind in _MISSING or (kind == "OSError" and failure.message.endswith(" not found."))

    def _lost_assignment(self, name: str, ours: list[Failure]) -> Failure | None:
        """An earlier value must not stand in for one that the student's computer went on to."""
        for failure in reversed(ours):
            if name in assigned_parts(failure.statement):
                rest = self.cells[failure.cell].split("\n")[failure.line :]
                if name in assigned_parts("\n".join([*rest, *self.cells[failure.cell + 1 :]])):
                    return None
                return _lost_import(failure.message, ours) or failure
        return None

    def _lost_call(self, value: Plain, ours: list[Failure]) -> Failure | None:
        """A call's error may quote a hidden input, so only the code's own words are passed on."""
        is_function = isinstance(value, dict) and value["type"] == "calls"
        for each in value["values"] if is_function else ():
            message = each.get("message", "") if isinstance(each, dict) else ""
            if cause := _lost_import(message, ours):
                return cause
            module = _NO_MODULE.match(message)
            for at, cell in enumerate(self.cells):
                for line, text in enumerate(cell.split("\n"), 1):
                    if module and "import" in text and module[1] in re.findall(r"\w+", text):
                        return Failure(at, line, text.strip()[:80], "exception", module[0])
        return None


def chained_assignment(cells: Sequence[str]) -> str:
    """The first line that changes a table in pandas 2, but does nothing in a later one."""
    found = next(filter(None, map(_CHAINED.search, cells)), None)
    return found[0].strip() if found and not version("pandas").startswith("2.") else ""


def _lost_import(message: str, ours: list[Failure]) -> Failure | None:
    """The failure that left a name undefined, where the sandbox could not follow it back."""
    missing = _NO_NAME.match(message)
    makes = missing and rf"\bimport\b.*(?:\*|\b{missing[1]}\b)|^{missing[1]} *="
    return next((each for each in ours if makes and re.search(makes, each.statement)), None)

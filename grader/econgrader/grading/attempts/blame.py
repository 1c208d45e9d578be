"""Telling a failure that may be ours from one that is surely the student's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from econgrader import sandbox
from econgrader.base.plain import Plain
from econgrader.languages.statements import assigned_parts
from econgrader.sandbox import Failure, RunResult
from econgrader.sandbox.job import CHAINED, IS_NULL
from econgrader.submissions.flow import flows

_NO_NAME = re.compile(r"NameError: name '(\w+)'")
_LOADS = re.compile(r"import|library|require|::")
# How code that is right in pandas 2 or NumPy 1 fails in later ones.
_REMOVED = re.compile(
    r"KeyError: (?:np\.int\d+\()?-?\d+\)?$"  # fit.params[1]
    r"|AttributeError: .*(?:Frame|Series|Index|GroupBy)' object has no attribute "
    r"'(?:applymap|backfill|pad|first|last|ravel|view|swapaxes|bool|fillna|dtypes|grouper)'"
    r"|TypeError: .*(?:unexpected keyword argument '(?:method|axis|limit|downcast|convert_dtype"
    r"|delim_whitespace|infer_datetime_format|date_parser|keep_date_col)'|Invalid value .* dtype)"
    r"|ValueError: (?:Invalid frequency|invalid error value specified)"
    r"|\w+: .*(?:no longer supported|was removed in the NumPy 2)"
    r"|AttributeError: module 'numpy' has no attribute '(?:trapz|in1d|row_stack)'"
)
_OLD_FUNCTION = "it fails in the way that code written for pandas 2 does"
_SLOW_FUNCTION = "a call of it went over a limit on time or memory"
_HIDDEN_NAME = "it uses a name that may come from a chunk which the page hides. Ask for the .Rmd"
_STOPPED = ("timeout", "memory", "limit", "crash")  # another computer might have gone on


@dataclass(frozen=True)
class Blame:
    """With no cells, nothing is in doubt: so the marks that format 1 made final stay so."""

    cells: Sequence[str] = ()  # as they were run
    # For each cell that saved outputs show to have been run: what it raised, or "".
    errors: Mapping[str, str] = field(default_factory=dict)
    # For a knitted page, which hides its setup chunk: the error that a name from there would give.
    hidden_name: re.Pattern[str] | None = None

    def doubtful(self, result: RunResult) -> dict[str, Failure]:
        """The parts that lost their value to a failure that may be ours, and its first cause."""
        if not self.cells:
            return {}
        ours = list(filter(self._may_be_ours, result.failures))
        found = {}
        for name, failure in result.errors.items():
            cause = _lost_import(failure.message, ours) or failure
            if self._may_be_ours(cause):
                found[name] = cause
        for name, value in result.answers.items():
            if cause_of := self._lost_assignment(name, ours) or self._lost_call(value, ours):
                found[name] = cause_of
        return found

    def spoiled(self, result: RunResult) -> dict[str, str]:
        """The parts that depend on a statement which may have failed only for us, and on which."""
        if not self.cells:
            return {}
        ours = list(self._ours_that_they_reached(result.failures))
        lost = [
            (each, _describe(_lost_import(each.message, ours) or each))
            for each in result.failures
            if each in ours or _lost_import(each.message, ours)
        ]
        causes = self._dependent_names(lost) if lost else {}
        if unattached := next((each for each in ours if each.kind == "attach"), None):
            causes = dict.fromkeys(result.answers, _describe(unattached)) | causes
        causes |= {name: _describe(each) for name, each in self.doubtful(result).items()}
        for name, value in result.answers.items():
            # A call's error may quote a hidden input, so these words are our own.
            if any(map(_REMOVED.match, _call_errors(value))):
                causes[name] = _OLD_FUNCTION
            elif any("(limit " in message for message in _call_errors(value)):
                causes[name] = _SLOW_FUNCTION
            elif self.hidden_name and any(map(self.hidden_name.search, _call_errors(value))):
                causes[name] = _HIDDEN_NAME
            elif isinstance(value, dict) and value.get("is_chained"):
                causes[name] = CHAINED
        return {name: causes[name] for name in (*result.answers, *result.errors) if name in causes}

    def worked_for_them(self, failure: Failure) -> bool:
        return failure.cell < len(self.cells) and self.errors.get(self.cells[failure.cell]) == ""

    def parts_set(self, failure: Failure) -> set[str]:
        """Those that its statement would have set. `cells` are outlines, so R's arrows are =."""
        cell = self.cells[failure.cell] if failure.cell < len(self.cells) else ""
        own = next((each.lines for each in flows(cell) if failure.line in each.lines), range(1, 1))
        return assigned_parts("\n".join(cell.split("\n")[own.start - 1 : own.stop - 1]))

    def _ours_that_they_reached(self, failures: list[Failure]) -> Iterator[Failure]:
        """For the student, a cell ended at its first error."""
        ended = set()
        for failure in failures:
            if failure.cell not in ended and self._may_be_ours(failure):
                yield failure
            elif self.errors.get(self.cells[failure.cell]):
                ended.add(failure.cell)

    def _dependent_names(self, lost: list[tuple[Failure, str]]) -> dict[str, str]:
        causes: dict[str, str] = {}
        functions: dict[str, set[str]] = {}  # what each of their own reads
        sources: dict[str, set[str]] = {}  # what each name was last made from
        for at, cell in enumerate(self.cells):
            here = [(failure, why) for failure, why in lost if failure.cell == at]
            for flow in flows(cell):
                inside = {name for each in flow.reads for name in functions.get(each, ())}
                failed = [why for f, why in here if f.line in flow.lines or f.kind == "syntax"]
                reads = sorted(causes.keys() & (flow.reads | inside))
                if flow.is_definition:
                    functions |= dict.fromkeys(flow.assigns, flow.reads | inside)
                if any(CHAINED in why for why in failed):  # a column may stand for its table
                    inside |= {name for each in flow.changes for name in sources.get(each, ())}
                sources |= dict.fromkeys(flow.assigns, flow.reads)
                if why := [*map(causes.__getitem__, reads), *failed]:
                    # What a failed call should have changed may be named only in its function.
                    causes |= dict.fromkeys(flow.changes.union(inside if failed else ()), why[0])
                else:
                    for name in flow.assigns:
                        causes.pop(name, None)
        return causes

    def _may_be_ours(self, failure: Failure) -> bool:
        cell = self.cells[failure.cell] if failure.cell < len(self.cells) else None
        kind, theirs = failure.message.partition(":")[0], self.errors.get(cell or "")
        is_missing = sandbox.lacks_something(failure.message)
        if theirs is not None and failure.message != IS_NULL:  # which was no error for them
            is_same_kind = theirs.partition(":")[0].lower() == kind.lower()  # R has one kind
            return not is_same_kind or (is_missing and not sandbox.lacks_something(theirs))
        is_local = failure.kind in _STOPPED or _REMOVED.match(failure.message)
        return is_missing or bool(is_local) or failure.message == CHAINED

    def _lost_assignment(self, name: str, ours: list[Failure]) -> Failure | None:
        """An earlier value must not stand in for one that the student's computer went on to."""
        for failure in reversed(ours):
            if name in self.parts_set(failure):
                rest = self.cells[failure.cell].split("\n")[failure.line :]
                if name in assigned_parts("\n".join([*rest, *self.cells[failure.cell + 1 :]])):
                    return None
                return _lost_import(failure.message, ours) or failure
        return None

    def _lost_call(self, value: Plain, ours: list[Failure]) -> Failure | None:
        """A call's error may quote a hidden input, so only the code's own words are passed on."""
        for message in _call_errors(value):
            if cause := _lost_import(message, ours):
                return cause
            module = sandbox.missing_package(message)
            for at, cell in enumerate(self.cells):
                for line, text in enumerate(cell.split("\n"), 1):
                    if module and _LOADS.search(text) and module[1] in re.findall(r"\w+", text):
                        return Failure(at, line, text.strip()[:80], "exception", module[0])
        return None


def _describe(failure: Failure) -> str:
    return f"{failure.statement} ({failure.message})"


def _call_errors(value: Plain) -> list[str]:
    is_function = isinstance(value, dict) and value["type"] == "calls"
    returned = value["values"] if is_function else ()
    return [each.get("message", "") for each in returned if isinstance(each, dict)]


def _lost_import(message: str, ours: list[Failure]) -> Failure | None:
    """The failure that left a name undefined, where the sandbox could not follow it back."""
    missing = _NO_NAME.match(message)
    makes = missing and rf"\bimport\b.*(?:\*|\b{missing[1]}\b)|^{missing[1]} *="
    return next((each for each in ours if makes and re.search(makes, each.statement)), None)

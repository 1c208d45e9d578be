"""The answers that a student's own computer printed, and which of them are still current.

No key is computed here: scoring does that, and it is most of the time that a data exercise takes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from econgrader.answers.part import is_blank
from econgrader.base.part_name import PART_NAME
from econgrader.base.plain import Plain
from econgrader.course.paper import Paper, Question
from econgrader.grading.attempts.going_back import misled_names
from econgrader.handouts.notebook import is_otter_cell
from econgrader.languages.statements import assigned_parts
from econgrader.marking.sheet import Answer
from econgrader.submissions.decimal_commas import sheet_with_points
from econgrader.submissions.notebook import Notebook, PrintedSheet
from econgrader.submissions.part_names import PartNames, spellings
from econgrader.submissions.repair import BARE_LETTER
from econgrader.submissions.sheet_text import ON_PAPER, PICTURE, cell_digest, read_sheet

NO_CODE = "This part needs your code, and none was handed in."

# The handout's blanks, which change nothing.
_BLANK = re.compile(rf"(?m)^(?:({PART_NAME}) *=|def {PART_NAME}\(.*\):\s) *\.\.\. *(?:#.*)?$")
_MAY_SET_ANY = ("globals()", "locals()", "vars()", "exec(", "setattr(", "%run", "import *")
_IN_A_FUNCTION = re.compile(r"\bglobal [\w, ]*q\d")
_CLEARS = re.compile(r"\brm\(list *=")  # R's, which takes the given values too
_MOST_UNREAD_LINES = 5


@dataclass(frozen=True)
class Saved:
    answers: dict[str, Answer] = field(default_factory=dict)  # one that is left out is blank
    current: list[str] = field(default_factory=list)  # the parts that need no run
    unread_lines: list[str] = field(default_factory=list)  # typed lines that name no part


def saved_answers(paper: Paper, notebook: Notebook) -> Saved:
    """Of several sheets, the one that is current for most parts, and then the last printed."""
    if not notebook.sheets:
        return Saved()
    cells = list(_code_cells(notebook))
    digests = {cell_digest(cell.source) for cell in notebook.cells if cell.kind == "code"}
    sheets = [_Sheet(paper, cells, digests, printed) for printed in reversed(notebook.sheets)]
    found = [(sheet.saved(), len(sheet.text.history)) for sheet in sheets]
    return max(found, key=lambda each: (len(each[0].current), each[1]))[0]


class _Code(NamedTuple):
    """A cell that could affect an answer."""

    number: int  # among the code cells, from 1
    place: str  # as its student would find it
    source: str
    digest: str
    run_count: int  # `In [3]`
    error: str
    assigns: set[str]
    left_blank: set[str]
    may_set_any: bool
    is_mispasted: bool  # it failed for the student, on characters that a run puts right


def _code_cells(notebook: Notebook) -> Iterator[_Code]:
    cells = [cell for cell in notebook.cells if cell.kind == "code"]
    language = notebook.language
    for number, (cell, source) in enumerate(zip(cells, notebook.code, strict=True), 1):
        if language.is_last_cell(source) or is_otter_cell(source):
            continue
        outline = notebook.outlines[number - 1]
        first_line = source.strip().partition("\n")[0][:80]
        place = language.cell_place.format(cell=number, first_line=first_line)
        source = _BLANK.sub("", outline)
        if any(line.strip()[:1] not in ("", "#") for line in source.split("\n")):
            yield _Code(
                *(number, place, source, cell_digest(cell.source), cell.count or 0, cell.error),
                assigned_parts(source),
                set(_BLANK.findall(outline)),
                any(sign in source for sign in _MAY_SET_ANY),
                bool(cell.error) and notebook.code[number - 1] != cell.source,
            )


class _Sheet:
    def __init__(
        self, paper: Paper, cells: list[_Code], digests: set[str], printed: PrintedSheet
    ) -> None:
        self.paper, self.cells, self.digests, self.printed = paper, cells, digests, printed
        prose = [
            name
            for question in (() if cells else paper.questions)  # only a typed sheet needs them
            for part in question.weights
            if question.variant.spec.parts[part].is_prose
            for name in spellings(question, part)
        ]
        self.text = read_sheet(printed.text, prose)
        self.setters = defaultdict[str, list[_Code]](list)
        for cell in cells:
            for name in cell.assigns:
                self.setters[name].append(cell)
        self.up_to_date = self._cells_up_to_date()
        self.misled = misled_names(
            [cell.source for cell in cells], [cell.digest for cell in cells], self.text.history
        )

    def saved(self) -> Saved:
        answers, current, values = {}, [], self._values()
        for question in self.paper.questions:
            for part in question.weights:
                name = str(question.variable(part))
                if not self.cells and name not in values and question.variant.hidden_inputs(part):
                    continue  # the answer page has no place for it, so it is not known to be blank
                value = values.pop(name, "...")
                if value == ON_PAPER and not self.cells:
                    answers[name] = Answer(
                        "saved", value, "pending", "This is marked from your paper."
                    )
                elif _needs_code(question, part, value):
                    # If a run then finds nothing, the code is hidden, as by echo=FALSE.
                    if self.cells and (self.printed.is_knitted or not self.setters[name]):
                        answers[name] = Answer("saved", failure="pending", cause=NO_CODE)
                    continue
                elif answer := self._answer(name, value):
                    answers[name] = answer
                elif self._may_be_drawn(question, part):
                    continue
                if self._is_current(name, name in answers):
                    current.append(name)
        unread_lines = [
            *(name for name in values if not is_blank(values[name])),
            *self.text.unread_lines,
        ]
        unread_lines = (
            []
            if self.text.is_printed
            else [line[:80] for line in unread_lines[:_MOST_UNREAD_LINES]]
        )
        return Saved(answers, current, unread_lines)

    def _values(self) -> dict[str, Plain]:
        """Under the paper's own spelling of each name, and with each figure's picture."""
        values = PartNames(self.paper).renamed(self.text.values)
        if not self.text.is_printed:
            values = sheet_with_points(values)
        shown = [name for name, value in values.items() if value == PICTURE]
        if len(shown) == len(self.printed.pictures):
            for name, png in zip(shown, self.printed.pictures, strict=True):
                values[name] = {"type": "figure", "png": png}
        return values

    def _may_be_drawn(self, question: Question, part: str) -> bool:
        """Our run may take the plot that is drawn beside a figure's blank. The sheet cannot."""
        is_figure = question.variant.spec.parts[part].is_figure
        is_beside = any(question.variable(part) in cell.left_blank for cell in self.cells)
        return is_figure and is_beside and self.paper.language.takes_drawn_plot

    def _answer(self, name: str, value: Plain) -> Answer | None:
        setters = self.setters[name]
        if not is_blank(value):
            answer = Answer("saved", value)
            if not setters[1:]:
                return answer
            # Only a run could tell what an earlier cell computed, but a typed value can be read.
            typed = (read_sheet(cell.source).values.get(name) for cell in setters[:-1])
            earlier = [each for each in typed if each not in (None, value)]
            return replace(answer, earlier=earlier, times_set=len(setters))
        if failed := next((cell for cell in reversed(setters) if cell.error), None):
            above = (cell for cell in self.cells if cell.number <= failed.number)
            is_forgiven = any(cell.is_mispasted or _CLEARS.search(cell.source) for cell in above)
            if is_forgiven or BARE_LETTER.search(failed.source):
                return None  # so a run may not fail
            failed = self._first_cause(failed)
            cause = f"{failed.place} failed when you ran it: {failed.error}"
            return Answer("saved", failure="error", cause=f"{cause.rstrip('.: ')}.")
        return None

    def _first_cause(self, failed: _Code) -> _Code:
        """The nearest cell above that failed while it should have made the missing name."""
        for cell in reversed(self.cells):
            missing = self.paper.language.missing_name.search(failed.error)
            is_above = cell.error and cell.number < failed.number
            makes = missing and rf"(?m)\b{re.escape(missing[1])}(?: *=|$)"
            if makes and is_above and re.search(makes, cell.source):
                failed = cell
        return failed

    def _cells_up_to_date(self) -> int:
        """How many, from the top, had been run as they now stand when the sheet was printed."""
        history = self.text.history[:-1]  # the last is the cell that printed it
        last_run = {digest: at for at, digest in enumerate(self.text.history)}
        for at, cell in enumerate(self.cells):
            if cell.digest not in last_run or cell.is_mispasted:
                return at
            if self.printed.count and cell.run_count > self.printed.count:
                # Run again since. That changes nothing if only cells below it ran in between.
                harmless = self.digests - {above.digest for above in self.cells[:at]}
                if not harmless.issuperset(history[last_run[cell.digest] + 1 :]):
                    return at
        return len(self.cells)

    def _is_current(self, name: str, is_answered: bool) -> bool:
        if not self.cells:
            return True
        # It may be cut off, or a blank may have been run after the answer.
        if name not in self.text.values or (self.setters[name] and not is_answered):
            return False
        if self.printed.is_knitted:
            return True
        end = 0
        for at, cell in enumerate(self.cells, 1):
            if name in cell.assigns and _IN_A_FUNCTION.search(cell.source):
                end = len(self.cells)  # any later cell may call it
            elif name in cell.assigns or cell.may_set_any:
                end = max(end, at)
        set_by = self.text.set_by.get(name)
        # An edit that was run and then undone leaves its value behind.
        is_left_over = set_by and self.setters[name] and set_by not in self.digests
        return end <= self.up_to_date and not is_left_over and name not in self.misled


def _needs_code(question: Question, part: str, value: Plain) -> bool:
    """A function must be called, and a run may read or draw what the sheet could only name."""
    if "{'type': 'foreign'" in repr(value):
        return True
    return bool(question.variant.hidden_inputs(part)) and not is_blank(value)

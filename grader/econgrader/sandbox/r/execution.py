"""Running a notebook, statement by statement."""

import os
import time
from functools import partial

from econgrader.sandbox import scratch
from econgrader.sandbox.job import IS_NULL, Failure
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.r import environment
from econgrader.sandbox.r.answers import Answers
from econgrader.sandbox.r.calls import Function
from econgrader.sandbox.r.causes import Causes
from econgrader.sandbox.r.embedding import Embedded, RError
from econgrader.sandbox.r.errors import NO_MEMORY, describe
from econgrader.sandbox.r.statements import Statement, lost, parse_cell
from econgrader.sandbox.request import RunRequest

_FIRST_CELL = {"STUDENT_ID", "STUDENT_NAME", "PROBLEM_SET"}


class Execution:
    def __init__(self, r: Embedded, request: RunRequest, journal: JournalWriter) -> None:
        job = request.job
        self.r = r
        self.request = request
        self.journal = journal
        self.home = os.getcwd()
        self.statements = [each for cell in enumerate(job.cells) for each in self.parse(*cell)]
        self.answers = Answers(r, request, journal)
        self.causes = Causes(self.statements)
        self.function: Function | None = None  # the one to call, once it is defined
        self.given: set[str] | None = None  # while in a question's given values: their names
        signs = {*job.figures, "recordPlot"} if job.figures else set()
        self.figure_cells = {each.place[0] for each in self.statements if signs & each.mentions}
        self.figures_set: dict[int, set[str]] = {}  # by cell
        for each in self.statements:
            if figures := each.binds.intersection(job.figures):
                self.figures_set.setdefault(each.place[0], set()).update(figures)
        environment.enter(r, job)

    def parse(self, cell: int, text: str) -> list[Statement]:
        if stopped := self.journal.begin(f"read:{cell}", (cell, 1, "")):
            statements = [lost(cell, 0, text.split("\n"), (stopped.kind, stopped.message))]
        else:
            statements = parse_cell(self.r, cell, text)
        if statements:
            statements[-1].ends_cell = True
        return statements

    def run(self) -> None:
        for index, statement in enumerate(self.statements):
            if self.function and self.function.is_due(index):
                break
            if statement.opens_question and self.request.job.figures:
                self.answers.end_cell()  # in a script, nothing else marks where one ends
            self.step(index, statement)
            if str(index) == self.request.defined_in:
                self.function = Function(self.r, self.request, index, self.statements)
            if statement.ends_cell and self.request.job.figures:
                self.answers.end_cell()
        for note in self.r("take_notes"):
            self.journal.note(note)
        if function := self.function:
            call = partial(function.result, self.answers.room)
            self.answers.send(function.name, lambda: function.each_case(call, self.journal))

    def step(self, index: int, statement: Statement) -> None:
        cause = self.causes.behind(statement)
        if failure := self.try_statement(index, statement):
            self.r("restore_answers")
            self.journal.failure(failure)
        self.keep_given(statement)
        self.answers.collect(statement, cause)
        self.answers.follow_pages(statement, self.figures_set.get(statement.place[0], ()))
        asked = statement.binds.intersection(self.request.job.answers)
        if not failure and statement.role == "assignment" and self.answers.are_null(asked):
            failure = cause or Failure(*statement.place, "exception", IS_NULL)
        if failure:
            self.answers.blame(statement.binds, self.causes.lose(statement, failure))
        else:
            self.causes.regain(statement)

    def try_statement(self, index: int, statement: Statement) -> Failure | None:
        if stopped := statement.failure or self.journal.begin(str(index), statement.place):
            return stopped
        began = time.monotonic()
        has_loops = "loops" in self.request.libraries
        shows_plots = statement.place[0] in self.figure_cells
        try:
            errors = self.r("run_statement", statement.number, has_loops, shows_plots)
        except RError as error:  # such as a stack overflow, which no handler in R survives
            errors = [str(error).removeprefix("Error: ")]
        # The parent looks only now and then, and marks must not depend on when.
        slow = time.monotonic() - began > 0.001
        if slow and scratch.exceeds(self.home, self.request.limits.scratch_mb):
            self.journal.stop("scratch")
        for message in errors:
            if NO_MEMORY.search(message):
                self.journal.stop("memory")  # what it has taken would starve the rest
            return self.causes.failure(index, describe(message))
        return None

    def keep_given(self, statement: Statement) -> None:
        """So that they come back after `rm(list = ls())`."""
        if statement.opens_question:
            self.given = set()
        if statement.role != "assignment" or statement.binds & {*self.request.job.answers}:
            self.given = None
        names = (
            statement.binds & _FIRST_CELL if self.given is None else statement.binds - self.given
        )
        for name in names:
            self.r("keep_given", name)
        if self.given is not None:
            self.given = None if statement.ends_cell else self.given | names
        if not statement.mentions.isdisjoint(("rm", "remove")):
            self.r("restore_given")

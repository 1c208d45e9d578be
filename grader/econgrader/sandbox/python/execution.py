"""Running a notebook, statement by statement."""

import errno
import time
from inspect import CO_COROUTINE
from itertools import accumulate
from types import CodeType
from typing import Any

from econgrader.sandbox import scratch
from econgrader.sandbox.job import CHAINED, Failure
from econgrader.sandbox.journal_writer import JournalWriter
from econgrader.sandbox.python import calls, chained, environment, figures
from econgrader.sandbox.python.answers import Answers
from econgrader.sandbox.python.causes import Causes
from econgrader.sandbox.python.shell import Shell
from econgrader.sandbox.python.statements import Statement, compiler_flags, parse_cell
from econgrader.sandbox.python.values import describe
from econgrader.sandbox.request import RunRequest
from econgrader.sandbox.stops import OverLimitError, explain


class Execution:
    def __init__(self, request: RunRequest, journal: JournalWriter) -> None:
        job = request.job
        self.request = request
        self.limits = request.limits
        self.journal = journal
        self.flags = compiler_flags(job.cells)
        self.statements = [each for cell in enumerate(job.cells) for each in self.parse(*cell)]
        self.variables = environment.enter(job, self.limits.processes)
        self.answers = Answers(request, self.variables, journal)
        self.causes = Causes(self.variables, self.statements)
        self.function: calls.Function | None = None  # the one to call, once it is defined
        self.loop: Any = None
        self.shell = Shell(self.variables, journal.note, before_reset=self.call_and_end)
        self.shell.install()
        # The number in `In [3]`, when the notebook is run from the top.
        self.counts = list(accumulate(bool(cell.strip()) for cell in job.cells))

    def parse(self, cell: int, text: str) -> list[Statement]:
        if stopped := self.journal.begin(f"read:{cell}", (cell, 1, "")):
            statements = [Statement(cell, 1, text.partition("\n")[0], text)]
            statements[0].failure = Failure(*statements[0].place, stopped.kind, stopped.message)
        else:
            statements = parse_cell(cell, text, self.flags)
        if statements:
            statements[-1].ends_cell = True
        return statements

    def run(self) -> None:
        for index, statement in enumerate(self.statements):
            if self.function and self.function.is_due(index):
                break
            if "clf" in statement.mentions:
                self.answers.draw()
            watch = chained.Watch(self.variables, statement.changes_in_place)
            if failure := self.try_statement(index, statement):
                self.answers.restore()
            elif watch.was_skipped():
                self.journal.failure(Failure(*statement.place, "exception", CHAINED))
            self.answers.collect(statement)
            if str(index) == self.request.defined_in:
                self.function = calls.Function(self.request, index, self.statements, self.variables)
            if failure:
                self.journal.failure(failure)
                self.answers.blame(*self.causes.lose(index, failure))
            if statement.ends_cell:
                self.answers.draw()
                figures.end_cell()
        self.call_and_end()
        self.answers.finish()

    def call_and_end(self) -> None:
        """Does nothing unless a function is waiting to be called."""
        if function := self.function:
            self.function = None
            self.answers.send(function.name, lambda: function.results(self.journal))
            self.journal.end()

    def try_statement(self, index: int, statement: Statement) -> Failure | None:
        if statement.code is None:
            return statement.failure
        if stopped := self.journal.begin(str(index), statement.place):
            return stopped
        began = time.monotonic()
        try:
            self.execute(statement.code, self.counts[statement.place[0]])
        except MemoryError:
            self.journal.stop("memory")  # what it has taken would starve the rest
        except OverLimitError as error:
            return Failure(*statement.place, *explain(error.args[0], self.limits))
        except BaseException as error:
            if isinstance(error, OSError) and error.errno == errno.EFBIG:
                self.journal.stop("scratch")
            return Failure(*statement.place, self.causes.kind(index, error), describe(error))
        finally:
            # The parent looks only now and then, and marks must not depend on when.
            slow = time.monotonic() - began > 0.001
            if slow and scratch.exceeds(environment.home(), self.limits.scratch_mb):
                self.journal.stop("scratch")
            environment.reopen_output()
        return None

    def execute(self, code: CodeType, count: int) -> None:
        value = eval(code, self.variables)
        if code.co_flags & CO_COROUTINE:
            import asyncio

            self.loop = self.loop or asyncio.new_event_loop()
            value = self.loop.run_until_complete(value)
        if value is not None:
            self.shell.remember(count, value)

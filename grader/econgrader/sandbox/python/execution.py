"""Running a notebook, statement by statement."""

import errno
import marshal
import time
from inspect import CO_COROUTINE
from itertools import accumulate
from types import CodeType
from typing import Any

from econgrader.sandbox import scratch
from econgrader.sandbox.job import Job
from econgrader.sandbox.python import figures, surroundings
from econgrader.sandbox.python.answers import Answers
from econgrader.sandbox.python.causes import Causes
from econgrader.sandbox.python.shell import Shell
from econgrader.sandbox.python.statements import Statement, compiler_flags, parse_cell
from econgrader.sandbox.python.steps import Steps
from econgrader.sandbox.python.writer import Cause, Writer, describe
from econgrader.sandbox.stops import OverLimitError, explain


def run_notebook(payload: bytes, journal: int) -> None:
    fields, limits, stopped = marshal.loads(payload)
    writer = Writer(journal)
    Execution(Job(**fields), Steps(writer, limits, stopped)).run()
    writer.send("end")


class Execution:
    def __init__(self, job: Job, steps: Steps) -> None:
        self.steps = steps
        self.flags = compiler_flags(job.cells)
        self.statements = [each for cell in enumerate(job.cells) for each in self.parse(*cell)]
        self.variables = surroundings.enter(job, steps.limits["processes"])
        self.answers = Answers(job, self.variables, self.statements, steps)
        self.causes = Causes(self.variables, self.statements)
        self.loop: Any = None
        self.shell = Shell(self.variables, steps.writer.note, self.answers.call_pending)
        self.shell.install()
        # The number in `In [3]`, when the notebook is run from the top.
        self.counts = list(accumulate(bool(cell.strip()) for cell in job.cells))

    def parse(self, cell: int, text: str) -> list[Statement]:
        if stopped := self.steps.begin(f"read:{cell}", (cell, 1, "")):
            statements = [Statement(cell, 1, text.partition("\n")[0], text)]
            statements[0].unreadable = stopped
        else:
            statements = parse_cell(cell, text, self.flags)
        if statements:
            statements[-1].ends_cell = True
        return statements

    def run(self) -> None:
        for index, statement in enumerate(self.statements):
            self.answers.before(index)
            if failure := self.attempt(index, statement):
                self.answers.restore()
            self.answers.collect(index)
            if failure:
                self.steps.writer.send("failure", body=failure)
                self.answers.blame(*self.causes.lose(index, failure))
            if statement.ends_cell:
                self.answers.draw()
                figures.end_cell()
        self.answers.finish()

    def attempt(self, index: int, statement: Statement) -> Cause | None:
        if statement.code is None:
            return *statement.place, *statement.unreadable
        if stopped := self.steps.begin(str(index), statement.place):
            return *statement.place, *stopped
        began = time.monotonic()
        try:
            self.execute(statement.code, self.counts[statement.place[0]])
        except MemoryError:
            self.steps.writer.stop("memory")  # what it has taken would starve the rest
        except OverLimitError as error:
            return *statement.place, *explain(error.args[0], self.steps.limits)
        except BaseException as error:
            if isinstance(error, OSError) and error.errno == errno.EFBIG:
                self.steps.writer.stop("scratch")
            return *statement.place, self.causes.kind(index, error), describe(error)
        finally:
            # The parent looks only now and then, and marks must not depend on when.
            slow = time.monotonic() - began > 0.001
            if slow and scratch.exceeds(surroundings.home(), self.steps.limits["scratch_mb"]):
                self.steps.writer.stop("scratch")
            surroundings.reopen_output()
        return None

    def execute(self, code: CodeType, count: int) -> None:
        value = eval(code, self.variables)
        if code.co_flags & CO_COROUTINE:
            import asyncio

            self.loop = self.loop or asyncio.new_event_loop()
            value = self.loop.run_until_complete(value)
        if value is not None:
            self.shell.remember(count, value)

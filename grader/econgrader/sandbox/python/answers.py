"""Noticing answers as statements set them, and sending them."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

from econgrader.base import plain
from econgrader.sandbox.job import Job
from econgrader.sandbox.python import figures, values
from econgrader.sandbox.python.questions import CallPlan
from econgrader.sandbox.python.statements import Statement
from econgrader.sandbox.python.steps import Steps
from econgrader.sandbox.python.writer import Cause, Place, describe, to_json
from econgrader.sandbox.stops import OverLimitError, explain

_IMMUTABLE = frozenset({int, float, bool, str, type(None), np.float64, np.int64, np.bool_})
_MOST_STOPPED_CALLS = 2  # of one function; more would use up the notebook's time


class Answers:
    def __init__(
        self, job: Job, variables: dict[str, Any], statements: list[Statement], steps: Steps
    ) -> None:
        self._job = job
        self._variables = variables
        self._statements = statements
        self._steps = steps
        self._writer = steps.writer
        self._held: dict[str, Any] = {}
        self._places: dict[str, Place] = {}
        self._sent: dict[str, str] = {}
        self._blamed: set[str] = set()
        self._uncalled: dict[str, CallPlan] = {}
        self._drawings: dict[str, figures.Drawing] = {}

    def before(self, index: int) -> None:
        if "clf" in self._statements[index].mentions:
            self.draw()
        for name, plan in list(self._uncalled.items()):
            if plan.is_due(index, self._held[name], self._variables):
                self._call(name)

    def collect(self, index: int) -> None:
        statement = self._statements[index]
        variables, held, mentions = self._variables, self._held, statement.mentions
        for name in self._job.answers:
            value = variables.get(name, ...)
            if name in held and value is held[name]:
                if name in mentions and self._can_change(name):
                    self._send_value(name)
            elif value is not ... and not values.is_placeholder(value):
                self._take(name, value, index)
            elif name in held and name in variables:  # later statements may build on it
                variables[name] = held[name]

    def restore(self) -> None:
        """Undoes what a failed statement assigned to earlier answers."""
        self._variables.update(item for item in self._held.items() if item[0] in self._variables)

    def blame(self, names: set[str], cause: Cause) -> None:
        for name in self._job.answers:
            if name in names and name not in self._held and name not in self._blamed:
                self._blamed.add(name)
                self._writer.send("error", name, cause)

    def draw(self) -> None:
        for name, drawing in self._drawings.items():
            if drawing.has_changed():
                self._in_step(f"draw:{name}", name, drawing.encode)

    def call_pending(self) -> None:
        for name in list(self._uncalled):
            self._call(name)

    def finish(self) -> None:
        """An answer may have changed under another name, or inside a function."""
        for name in filter(self._can_change, self._held):
            if not self._steps.begin(f"last:{name}", self._places[name]):
                self._send_value(name)
        self.call_pending()

    def _take(self, name: str, value: Any, index: int) -> None:
        self._held[name], self._places[name] = value, self._statements[index].place
        self._uncalled.pop(name, None)
        self._drawings.pop(name, None)
        if name in self._job.calls and callable(value):
            self._uncalled[name] = CallPlan(name, index, self._statements, self._job.answers)
        elif name in self._job.figures and (drawing := figures.drawing_of(value)):
            self._drawings[name] = drawing
        else:
            self._send_value(name)

    def _can_change(self, name: str) -> bool:
        value = self._held[name]
        return not (type(value) in _IMMUTABLE or callable(value) or name in self._drawings)

    def _send_value(self, name: str) -> None:
        self._send(name, lambda: values.encode(self._held[name], self._steps.limits))

    def _in_step(self, step: str, name: str, make: Callable[[], plain.Plain]) -> None:
        if stopped := self._steps.begin(step, self._places[name]):
            self._fail(name, *stopped)
        else:
            self._send(name, make)

    def _send(self, name: str, make: Callable[[], plain.Plain]) -> None:
        try:
            text = to_json(make())
            if len(text) > self._steps.limits["answer_kb"] * 1024:
                raise OverLimitError("size")
        except OverLimitError as error:
            self._fail(name, *explain(error.args[0], self._steps.limits))
        except MemoryError:
            self._writer.stop("memory")
        except Exception as error:
            self._fail(name, "exception", describe(error))
        else:
            if self._sent.get(name) != text:
                self._sent[name] = text
                self._writer.send_json("answer", name, text)

    def _fail(self, name: str, kind: str, message: str) -> None:
        self._sent.pop(name, None)
        self._writer.send("error", name, (*self._places[name], kind, message))

    def _call(self, name: str) -> None:
        """The student's own run had no such calls, so they must not move the generators."""
        del self._uncalled[name]
        states = random.getstate(), np.random.get_state()
        self._send(name, lambda: {"type": "calls", "values": self._results(name)})
        random.setstate(states[0])
        np.random.set_state(states[1])

    def _results(self, name: str) -> list[plain.Plain]:
        results: list[plain.Plain] = []
        stops: list[tuple[str, str]] = []
        for case, arguments in enumerate(self._job.calls[name]):
            if len(stops) >= _MOST_STOPPED_CALLS:
                results.append({"type": "error", "message": stops[-1][1]})
            elif stopped := self._steps.begin(f"call:{name}:{case}", self._places[name]):
                stops.append(stopped)
                self._writer.send("failure", body=(*self._places[name], *stopped))
                results.append({"type": "error", "message": stopped[1]})
            else:
                results.append(self._result(self._held[name], arguments))
        return results

    def _result(self, function: Any, arguments: list[plain.Plain]) -> plain.Plain:
        try:
            returned = function(*plain.decode(arguments))
        except MemoryError:
            raise
        except BaseException as error:
            return {"type": "error", "message": describe(error)}
        return values.encode(returned, self._steps.limits)

"""Writing the journal, in the notebook's process. `journal.py` has the format."""

import json
from collections.abc import Callable
from os import _exit, getpid, write  # now, before a notebook can replace them
from typing import NoReturn

from econgrader.base.plain import Plain
from econgrader.sandbox.job import Failure, SourceLine
from econgrader.sandbox.request import RunRequest
from econgrader.sandbox.shapes import LONGEST_MESSAGE
from econgrader.sandbox.stops import OverLimitError, explain

to_json = json.JSONEncoder(separators=(",", ":")).encode

# Ready made, since memory may have run out.
_STOPS = {cause: f"stop {cause} null\n".encode() for cause in ("memory", "scratch")}


class JournalWriter:
    def __init__(self, descriptor: int, request: RunRequest) -> None:
        self._descriptor = descriptor
        self._request = request
        self._process = getpid()
        self._notes: set[str] = set()
        self._sent: dict[str, str] = {}

    def begin(self, step: str, place: SourceLine) -> Failure | None:
        """Starts a piece of work that is timed apart, or says why it must be left out."""
        step = ascii(step)[1:-1]
        if cause := self._request.stopped.get(step):
            return Failure(*place, *explain(cause, self._request.limits))
        self._write("step", step, to_json(place))
        return None

    def answer(self, name: str, place: SourceLine, make: Callable[[], Plain]) -> None:
        """Sends what `make` returns, unless that is what was last sent."""
        limits = self._request.limits
        try:
            text = to_json(make())
            if len(text) > limits.answer_kb * 1024:
                raise OverLimitError("size")
        except OverLimitError as error:
            self.error(name, Failure(*place, *explain(error.args[0], limits)))
        except MemoryError:
            self.stop("memory")
        else:
            if self._sent.get(name) != text:
                self._sent[name] = text
                self._write("answer", name, text)

    def forget(self, name: str) -> None:
        self._sent.pop(name, None)

    def error(self, name: str, failure: Failure) -> None:
        self.forget(name)
        self._write("error", name, _fields(failure))

    def failure(self, failure: Failure) -> None:
        self._write("failure", "-", _fields(failure))

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.add(text)
            self._write("note", "-", to_json(text[:LONGEST_MESSAGE]))

    def stop(self, cause: str) -> NoReturn:
        """Asks to be run again without the current step."""
        write(self._descriptor, _STOPS[cause])
        _exit(0)

    def end(self) -> NoReturn:
        self._write("end", "-", "null")
        _exit(0)

    def _write(self, tag: str, name: str, body: str) -> None:
        if getpid() != self._process:  # an unconfined notebook forked
            _exit(0)
        data = f"{tag} {name} {body}\n".encode()
        while data:
            data = data[write(self._descriptor, data) :]


def _fields(failure: Failure) -> str:
    return to_json([*vars(failure).values()])

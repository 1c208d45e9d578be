"""Writing the journal that `econgrader.sandbox.journal` reads."""

import json
import os
from os import _exit, write
from typing import Any, NoReturn

from econgrader.sandbox.shapes import LONGEST_MESSAGE

Place = tuple[int, int, str]
Cause = tuple[int, int, str, str, str]  # the fields of a Failure

to_json = json.JSONEncoder(separators=(",", ":")).encode


class Writer:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._process = os.getpid()
        self._notes: set[str] = set()

    def send(self, tag: str, name: str = "-", body: Any = None) -> None:
        self.send_json(tag, name, to_json(body))

    def send_json(self, tag: str, name: str, body: str) -> None:
        if os.getpid() != self._process:  # an unconfined notebook forked
            _exit(0)
        data = f"{tag} {name} {body}\n".encode()
        while data:
            data = data[write(self._descriptor, data) :]

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.add(text)
            self.send("note", body=text[:LONGEST_MESSAGE])

    def stop(self, cause: str) -> NoReturn:
        """Asks to be run again without the current step. Memory may have run out."""
        write(self._descriptor, _STOPS[cause])
        _exit(0)


_STOPS = {cause: f"stop {cause} null\n".encode() for cause in ("memory", "scratch")}


def describe(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}".removesuffix(": ")[:LONGEST_MESSAGE]

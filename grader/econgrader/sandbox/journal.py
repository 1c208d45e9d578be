"""Reading what a notebook's process wrote. Any byte of it may be forged.

One record a line, as `tag name json`:

    step 12 [cell, line, statement]     about to run; the name is how to leave it out next time
    answer q1_a <plain data>            the last answer or error for a name counts
    error q1_a [cell, line, statement, kind, message]
    failure - [cell, line, statement, kind, message]
    note - "text"
    stop memory null                    the step went past a limit
    end - null
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, get_args, get_type_hints

from econgrader.sandbox import shapes
from econgrader.sandbox.job import Failure, Job, RunResult
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.stops import OverLimitError, explain, journal_bytes

MOST_FAILURES = 100
MOST_NOTES = 20
MOST_RECORDS = 500_000
_SHORT = 8192  # bytes in any record but an answer
_KINDS = get_args(get_type_hints(Failure)["kind"])
_MALFORMED = (ValueError, TypeError, RecursionError)

Place = tuple[int, int, str]


@dataclass(frozen=True)
class Journal:
    outcome: RunResult
    finished: bool
    step: str  # the last one begun
    place: Place
    stop: str  # the cause, if the notebook's process stopped itself


def read_journal(file: IO[bytes], job: Job, limits: Limits) -> Journal:
    names = {name.encode(): name for name in job.answers}
    latest: dict[str, tuple[bytes, bytes, bytes]] = {}
    listed: dict[bytes, list[bytes]] = {b"failure": [], b"note": []}
    step, place, stop, finished = b"", b"", "", False
    for tag, name, body in _records(file, limits):
        if tag in (b"answer", b"error") and name in names:
            latest[names[name]] = tag, body, place
        elif len(name) + len(body) > _SHORT:
            continue
        elif tag == b"step":
            step, place = name, body
        elif tag in listed and len(listed[tag]) < MOST_FAILURES:
            listed[tag].append(body)
        elif tag == b"stop" and name in (b"memory", b"scratch"):
            stop = name.decode()
        elif tag == b"end":
            finished = True

    outcome = RunResult()
    for answer, record in latest.items():
        _add_answer(outcome, answer, *record, job, limits)
    for body in listed[b"failure"]:
        with suppress(*_MALFORMED):
            outcome.failures.append(_failure(body, job))
    for body in listed[b"note"][:MOST_NOTES]:
        with suppress(*_MALFORMED):
            outcome.notes.append(shapes.short_text(json.loads(body)))
    return Journal(outcome, finished, step.decode("ascii", "replace"), _where(place, job), stop)


def _records(file: IO[bytes], limits: Limits) -> Iterator[list[bytes]]:
    longest, left = limits.answer_kb * 1024 + _SHORT, journal_bytes(vars(limits))
    file.seek(0)
    for _ in range(MOST_RECORDS):
        line = file.readline(longest)
        left -= len(line)
        if not line or left < 0:
            return
        if line.endswith(b"\n") and len(record := line[:-1].split(b" ", 2)) == 3:
            yield record


def _add_answer(
    outcome: RunResult, name: str, tag: bytes, body: bytes, place: bytes, job: Job, limits: Limits
) -> None:
    try:
        if len(body) > max(limits.answer_kb * 1024, _SHORT * (tag == b"error")):
            raise OverLimitError("size")
        if tag == b"error":
            outcome.errors[name] = _failure(body, job)
        else:
            outcome.answers[name] = shapes.answer(json.loads(body), name, job, limits.answer_depth)
    except (OverLimitError, *_MALFORMED) as error:
        cause = error.args[0] if isinstance(error, OverLimitError) else "garbled"
        outcome.errors[name] = Failure(*_where(place, job), *explain(cause, vars(limits)))


def _failure(body: bytes, job: Job) -> Failure:
    *place, kind, message = json.loads(body)
    if kind not in _KINDS:
        raise ValueError
    return Failure(*_place(place, job), kind, shapes.short_text(message))


def _where(body: bytes, job: Job) -> Place:
    try:
        return _place(json.loads(body), job)
    except _MALFORMED:
        return 0, 1, ""


def _place(fields: Any, job: Job) -> Place:
    cell, line, statement = fields
    if not (type(cell) is type(line) is int and 0 <= cell < len(job.cells) and 0 < line < 2**31):
        raise ValueError
    return cell, line, shapes.short_text(statement)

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
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, NamedTuple, get_args

from econgrader.sandbox import shapes
from econgrader.sandbox.job import Failure, Job, Kind, RunResult, SourceLine
from econgrader.sandbox.limits import Limits
from econgrader.sandbox.stops import OverLimitError, explain, journal_bytes

MOST_FAILURES = 100
MOST_NOTES = 20
MOST_EARLIER = 5
MOST_RECORDS = 500_000
_SHORT = 8192  # bytes in any record but an answer
_MALFORMED = (ValueError, TypeError, RecursionError)


class Step(NamedTuple):
    name: str
    place: SourceLine


@dataclass(frozen=True)
class Journal:
    result: RunResult
    finished: bool
    step: Step  # the last one begun
    answered_in: dict[str, Step]  # for each function
    stop: str  # the cause, if the notebook's process stopped itself


def read_journal(file: IO[bytes], job: Job, limits: Limits) -> Journal:
    # Only the records that count are parsed, and which those are is known at the end.
    names = {name.encode(): name for name in job.answers}
    latest: dict[str, tuple[bytes, bytes, tuple[bytes, bytes]]] = {}
    listed: dict[bytes, list[bytes]] = {b"failure": [], b"note": []}
    sent = {name: deque[bytes](maxlen=MOST_EARLIER + 1) for name in job.answers}
    step, stop, finished = (b"", b""), "", False
    for tag, name, body in _records(file, limits):
        if tag in (b"answer", b"error") and name in names:
            latest[names[name]] = tag, body, step
            if tag == b"answer" and names[name] not in (*job.calls, *job.figures):
                sent[names[name]].append(body if len(body) <= _SHORT else b"")
        elif len(name) + len(body) > _SHORT:
            continue
        elif tag == b"step":
            step = name, body
        elif tag in listed and len(listed[tag]) < MOST_FAILURES:
            listed[tag].append(body)
        elif tag == b"stop" and name in (b"memory", b"scratch"):
            stop = name.decode()
        elif tag == b"end":
            finished = True

    result, answered_in = RunResult(), {}
    for answer, (tag, body, its_step) in latest.items():
        if answer in job.calls:
            answered_in[answer] = _step(*its_step, job)
        if cause := _add_answer(result, answer, tag, body, job, limits):
            result.errors[answer] = Failure(*_step(*its_step, job).place, *explain(cause, limits))
        for body in list(sent[answer])[:-1]:
            with suppress(OverLimitError, *_MALFORMED):
                value = shapes.answer(json.loads(body), answer, job, limits.answer_depth)
                result.earlier.setdefault(answer, []).append(value)
    for body in listed[b"failure"]:
        with suppress(*_MALFORMED):
            result.failures.append(_failure(body, job))
    for body in listed[b"note"][:MOST_NOTES]:
        with suppress(*_MALFORMED):
            result.notes.append(shapes.short_text(json.loads(body)))
    return Journal(result, finished, _step(*step, job), answered_in, stop)


def _records(file: IO[bytes], limits: Limits) -> Iterator[list[bytes]]:
    longest, left = limits.answer_kb * 1024 + _SHORT, journal_bytes(limits)
    file.seek(0)
    for _ in range(MOST_RECORDS):
        line = file.readline(longest)
        left -= len(line)
        if not line or left < 0:
            return
        if line.endswith(b"\n") and len(record := line[:-1].split(b" ", 2)) == 3:
            yield record


def _add_answer(
    result: RunResult, name: str, tag: bytes, body: bytes, job: Job, limits: Limits
) -> str:
    """Why it cannot be added, if it cannot."""
    try:
        if len(body) > max(limits.answer_kb * 1024, _SHORT * (tag == b"error")):
            raise OverLimitError("size")
        if tag == b"error":
            result.errors[name] = _failure(body, job)
        else:
            result.answers[name] = shapes.answer(json.loads(body), name, job, limits.answer_depth)
    except (OverLimitError, *_MALFORMED) as error:
        return error.args[0] if isinstance(error, OverLimitError) else "garbled"
    return ""


def _failure(body: bytes, job: Job) -> Failure:
    *place, kind, message = json.loads(body)
    if kind not in get_args(Kind):
        raise ValueError
    return Failure(*_place(place, job), kind, shapes.short_text(message))


def _step(name: bytes, body: bytes, job: Job) -> Step:
    place = 0, 1, ""
    with suppress(*_MALFORMED):
        place = _place(json.loads(body), job)
    return Step(name.decode("ascii", "replace"), place)


def _place(fields: Any, job: Job) -> SourceLine:
    cell, line, statement = fields
    if not (type(cell) is type(line) is int and 0 <= cell < len(job.cells) and 0 < line < 2**31):
        raise ValueError
    return cell, line, shapes.short_text(statement)

"""Cells as top-level statements, the unit that succeeds or is lost."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from econgrader.base.given_heading import GIVEN_HEADING
from econgrader.sandbox.job import Failure, Kind, SourceLine, source_line
from econgrader.sandbox.r.embedding import Embedded

_ERROR_LINE = re.compile(r"<text>:(\d+):\d+: (.*)|(.*?) (?:at line |\(<text>:)(\d+)")
_UNFINISHED = ("end of input", "INCOMPLETE_STRING")
_OPENS_STATEMENT = re.compile(r"[A-Za-z.][\w.]*+(?:[$\[(]| *(?:<-|=))|(?:if|for|while) *\(|# ")
_SEEMS_TO_BIND = re.compile(r"(?m)^[ \t]*([\w.]+) *(?:<<?-|=(?!=))(?! *NULL\b)|->>? *([\w.]+)")
_MOST_ERRORS = 20  # in one cell


@dataclass
class Statement:
    """One statement, or the lines that a syntax error spoils."""

    place: SourceLine
    number: int = 0  # by which R knows it
    role: str = ""  # see statements.R
    binds: set[str] = field(default_factory=set)
    mentions: set[str] = field(default_factory=set)
    failure: Failure | None = None  # why it cannot be run
    opens_question: int = 0
    ends_cell: bool = False

    @property
    def is_definition(self) -> bool:
        return self.role == "definition"

    @property
    def is_deletion(self) -> bool:
        return self.role == "deletion"


def parse_cell(r: Embedded, cell: int, text: str) -> list[Statement]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    statements = list(_statements(r, cell, text.split("\n")))
    for given in GIVEN_HEADING.finditer(text):
        line = text.count("\n", 0, given.start()) + 1
        if following := [each for each in statements if each.place[1] > line]:
            following[0].opens_question = int(given[1])
    return statements


def lost(cell: int, start: int, lines: list[str], failure: tuple[Kind, str]) -> Statement:
    """`lines` as one statement that cannot be run. `start` lines of the cell come before them."""
    place = source_line(cell, start + 1, lines[0])
    binds = {"".join(names) for names in _SEEMS_TO_BIND.findall("\n".join(lines))}
    return Statement(place, binds=binds, failure=Failure(*place, *failure))


def _statements(r: Embedded, cell: int, lines: list[str]) -> Iterator[Statement]:
    """As in R's console, a syntax error costs its own statement and not those around it."""

    def read(start: int, end: int) -> list[str]:
        return r("read_code", "\n" * start + "\n".join(lines[start:end]))

    def parsed(fields: list[str]) -> Iterator[Statement]:
        for each in fields[1:]:
            first, _, last = each.partition("\n\f")
            number, line, role, *binds = first.split("\n")
            place = source_line(cell, int(line), lines[int(line) - 1])
            yield Statement(place, int(number), role, {*binds} - {""}, {*last.split("\n")[1:]})

    start = 0
    for errors in range(_MOST_ERRORS + 1):
        if not (fields := read(start, len(lines)))[0]:
            yield from parsed(fields)
            return
        line, message = _error(fields[0], len(lines))
        starts = [at for at in range(start + 1, len(lines)) if _OPENS_STATEMENT.match(lines[at])]
        broken = min(max(line - 1, start), len(lines) - 1)
        while (before := read(start, broken))[0]:
            broken = max((at for at in starts if at < broken), default=start)
        yield from parsed(before)
        while broken < len(lines) - 1 and lines[broken].strip()[:1] in ("", "#"):
            broken += 1
        # A bracket that was left open shows only in the next statement, or at the very end.
        first = broken + 1 if any(sign in message for sign in _UNFINISHED) else line - 1
        later = [at for at in starts if at > broken and at >= first and errors < _MOST_ERRORS]
        start = later[0] if later else len(lines)
        yield lost(cell, broken, lines[broken:start], ("syntax", f"Syntax error: {message}"))


def _error(message: str, last_line: int) -> tuple[int, str]:
    if found := _ERROR_LINE.match(message):
        return int(found[1] or found[4]), found[2] or found[3]
    return last_line, message.partition("\n")[0]

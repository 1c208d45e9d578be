"""What goes into the sandbox and what comes back. Neither ever holds a key."""

from dataclasses import dataclass, field
from typing import Literal

from econgrader.base.plain import Plain

# After "attach", a package that could not be attached, any name may mean something else.
Kind = Literal[
    "syntax", "exception", "out-of-order", "attach", "timeout", "memory", "crash", "limit"
]
IS_NULL = "Its value is NULL, as when a name after $ is misspelt"
CHAINED = "ChainedAssignmentError: this changes a table in pandas 2, but not in pandas 3"
SourceLine = tuple[int, int, str]  # the first three fields of a Failure


def source_line(cell: int, line: int, text: str) -> SourceLine:
    text = text.strip()
    return cell, line, text if len(text) <= 80 else text[:79] + "…"


@dataclass(frozen=True)
class Job:
    """One notebook to run."""

    student: str  # seeds the random generators
    cells: list[str]  # the code cells' text, in order
    answers: list[str]  # the variables to send back
    calls: dict[str, list[list[Plain]]] = field(default_factory=dict)  # hidden inputs, by case
    figures: list[str] = field(default_factory=list)  # the answers that are to be drawn as PNG
    files: dict[str, str] = field(default_factory=dict)  # known file name -> the student's data
    own_files: dict[str, str] = field(default_factory=dict)  # handed in: path -> base64
    language: str = "python"  # a key of `LANGUAGES`


@dataclass(frozen=True)
class Failure:
    """A statement that was lost, or a whole cell for a syntax error."""

    cell: int  # index into the job's cells
    line: int  # within the cell, from 1
    statement: str  # its first line, shortened
    kind: Kind
    message: str  # "ZeroDivisionError: division by zero"


@dataclass(frozen=True)
class RunResult:
    """What a notebook left behind. An answer in neither mapping was left blank."""

    answers: dict[str, Plain] = field(default_factory=dict)
    errors: dict[str, Failure] = field(default_factory=dict)  # answer -> the first cause
    failures: list[Failure] = field(default_factory=list)  # in order, bounded in number
    notes: list[str] = field(default_factory=list)  # for the student: "Skipped: !pip install x"
    fault: str = ""  # set when the grader, not the student, failed
    earlier: dict[str, list[Plain]] = field(default_factory=dict)  # an answer's last few values

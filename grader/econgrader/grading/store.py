"""What students handed in, and the answers that running it gave.

results/week05/answers/<id>.json         every attempt, with its answers
               notebooks/<digest>.json   its cells, without outputs
               unmatched.json            files that belong to nobody yet
                   runs.json                 how many runs have brought files
"""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from econgrader.base.errors import refusal
from econgrader.base.files import write
from econgrader.course.release import FORMAT, read_stored
from econgrader.sandbox import RunResult
from econgrader.submissions import Notebook

T = TypeVar("T")


@dataclass
class Attempt:
    source: str
    digest: str
    submitted: datetime | None = None  # by the LMS's clock
    late: bool = False  # by the LMS's word
    lms: str = ""
    run: int = 0  # the `grade` run that brought it
    problem: str = ""  # why it could not be read
    named_student: str | None = None
    named_set: str | None = None
    in_markdown: list[str] = field(default_factory=list)  # answers typed where they do not run
    limits: str = ""  # those that it ran under
    outcome: RunResult = field(default_factory=RunResult)


@dataclass(frozen=True)
class Stray:
    """A file that matched nobody."""

    source: str
    digest: str
    reason: str
    submitted: datetime | None = None
    late: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def attempts(self, student: str) -> list[Attempt]:
        return _load(self.folder / "answers" / f"{student}.json", _ATTEMPTS)

    def save_attempts(self, student: str, attempts: list[Attempt]) -> None:
        _save(self.folder / "answers" / f"{student}.json", _ATTEMPTS, attempts)

    def notebook(self, digest: str) -> Notebook | None:
        return next(iter(_load(self._notebook(digest), _NOTEBOOKS)), None)

    def save_notebook(self, digest: str, notebook: Notebook) -> None:
        _save(self._notebook(digest), _NOTEBOOKS, [notebook])

    def strays(self) -> list[Stray]:
        return _load(self.folder / "unmatched.json", _STRAYS)

    def save_strays(self, strays: list[Stray]) -> None:
        if strays or self.strays():
            _save(self.folder / "unmatched.json", _STRAYS, strays)

    def runs(self) -> int:
        """How many runs have ended that brought something. One cut short is carried on."""
        return next(iter(_load(self.folder / "runs.json", _COUNTS)), 0)

    def save_runs(self, count: int) -> None:
        _save(self.folder / "runs.json", _COUNTS, [count])

    def _notebook(self, digest: str) -> Path:
        return self.folder / "notebooks" / f"{digest[:20]}.json"


_NAN_KEPT = ConfigDict(ser_json_inf_nan="constants", defer_build=True)
_ATTEMPTS = TypeAdapter(list[Attempt], config=_NAN_KEPT)
_NOTEBOOKS = TypeAdapter(list[Notebook], config=_NAN_KEPT)
_COUNTS = TypeAdapter(list[int], config=_NAN_KEPT)
_STRAYS = TypeAdapter(list[Stray], config=_NAN_KEPT)


def _load(path: Path, kind: TypeAdapter[list[T]]) -> list[T]:
    try:
        return kind.validate_python(read_stored(path).get("items"))
    except FileNotFoundError:
        return []
    except ValidationError:
        raise refusal("this file is damaged.", "Restore it from git.", path) from None


def _save(path: Path, kind: TypeAdapter[list[T]], items: list[T]) -> None:
    write(path, b'{"format":%d,"items":%b}\n' % (FORMAT, kind.dump_json(items)))

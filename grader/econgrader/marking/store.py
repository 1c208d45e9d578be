"""What students handed in, and the answers that running it gave.

results/week05/answers/<id>.json         every attempt, with its answers
               notebooks/<digest>.json   its cells, without outputs
               unmatched.json            files that belong to nobody yet
"""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from econgrader.errors import refusal
from econgrader.files import write
from econgrader.intake import Notebook
from econgrader.release.record import FORMAT, read_stored
from econgrader.sandbox import Outcome

T = TypeVar("T")


@dataclass
class Attempt:
    source: str
    digest: str
    submitted: datetime | None = None  # by the LMS's clock
    late: bool = False  # by the LMS's word
    lms: str = ""
    run: int = 0  # which of the `grade` runs that brought this student's files last brought it
    problem: str = ""  # why it could not be read
    named_student: str | None = None
    named_set: str | None = None
    in_markdown: list[str] = field(default_factory=list)  # answers typed where they do not run
    limits: str = ""  # those that it ran under
    outcome: Outcome = field(default_factory=Outcome)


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
        return _load(self.folder / "answers" / f"{student}.json", Attempt)

    def save_attempts(self, student: str, attempts: list[Attempt]) -> None:
        _save(self.folder / "answers" / f"{student}.json", Attempt, attempts)

    def notebook(self, digest: str) -> Notebook | None:
        return next(iter(_load(self._notebook(digest), Notebook)), None)

    def save_notebook(self, digest: str, notebook: Notebook) -> None:
        _save(self._notebook(digest), Notebook, [notebook])

    def strays(self) -> list[Stray]:
        return _load(self.folder / "unmatched.json", Stray)

    def save_strays(self, strays: list[Stray]) -> None:
        if strays or self.strays():
            _save(self.folder / "unmatched.json", Stray, strays)

    def _notebook(self, digest: str) -> Path:
        return self.folder / "notebooks" / f"{digest[:20]}.json"


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(list[kind], config=ConfigDict(ser_json_inf_nan="constants"))  # type: ignore[valid-type]


def _load(path: Path, kind: type[T]) -> list[T]:
    try:
        return _adapter(kind).validate_python(read_stored(path).get("items"))  # type: ignore[no-any-return]
    except FileNotFoundError:
        return []
    except ValidationError:
        raise refusal("this file is damaged.", "Restore it from git.", path) from None


def _save(path: Path, kind: type[T], items: list[T]) -> None:
    write(path, b'{"format":%d,"items":%b}\n' % (FORMAT, _adapter(kind).dump_json(items)))

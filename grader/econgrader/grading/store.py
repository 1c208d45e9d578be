"""The facts of a set: what was handed in, and what has gone back. Nothing here is ever dropped.

results/week05/answers/<id>.json         a student's attempts, and each file's answers
               notebooks/<digest>.json   its cells, its printed sheet and the files beside it
               unmatched.json            the files that named no student
               due-dates.json            students' own due dates in the LMS
               published/<time>.json     who was sent feedback, and which files we had by then
               runs.json                 how many times `grade` has brought new files
"""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from econgrader.base.errors import refusal
from econgrader.base.files import write
from econgrader.course.stored import FORMAT, read_stored
from econgrader.grading import format_1
from econgrader.grading.attempts import Attempt
from econgrader.grading.runs import Run
from econgrader.submissions import Notebook


@dataclass
class Work:
    """One student's. `runs` also keeps those of files that staff once said were theirs."""

    attempts: list[Attempt] = field(default_factory=list)
    runs: dict[str, Run] = field(default_factory=dict)  # by digest


@dataclass(frozen=True)
class Publication:
    time: datetime | None  # None if it was before format 2, which began this record
    students: list[str]
    files: list[str]  # the ids of all the attempts that had been seen


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def is_in_format_1(self) -> bool:
        paths = self.folder / "runs.json", self.folder / "unmatched.json"
        return any(path.exists() and read_stored(path)["format"] == 1 for path in paths)

    def students(self) -> set[str]:
        return {path.stem for path in self.folder.glob("answers/*.json")}

    def work(self, student: str) -> Work:
        return self._load(f"answers/{student}.json", Work) or Work()

    def save_work(self, student: str, work: Work) -> None:
        self._save(f"answers/{student}.json", Work, work)

    def notebook(self, digest: str) -> Notebook | None:
        return self._load(f"notebooks/{digest[:20]}.json", Notebook) or None

    def save_notebook(self, digest: str, notebook: Notebook) -> None:
        self._save(f"notebooks/{digest[:20]}.json", Notebook, notebook)

    def unmatched(self) -> list[Attempt]:
        return self._load("unmatched.json", list[Attempt]) or []

    def save_unmatched(self, attempts: list[Attempt]) -> None:
        self._save("unmatched.json", list[Attempt], attempts)

    def due_dates(self) -> dict[str, datetime]:
        return self._load("due-dates.json", dict[str, datetime]) or {}

    def save_due_dates(self, dates: dict[str, datetime]) -> None:
        self._save("due-dates.json", dict[str, datetime], dict(sorted(dates.items())))

    def publications(self) -> list[Publication]:
        """The earliest first. Each has a file of its own, so that clones never conflict."""
        paths = sorted(self.folder.glob("published/*.json"))
        return list(filter(None, (self._load(f"published/{p.name}", Publication) for p in paths)))

    def save_publication(self, publication: Publication) -> None:
        name = f"{publication.time:%Y%m%dT%H%M%S%f}" if publication.time else "0"
        self._save(f"published/{name}.json", Publication, publication)

    def batches(self) -> int:
        """How many have ended. One that was cut short is carried on by the next."""
        return self._load("runs.json", int) or 0

    def save_batches(self, count: int) -> None:
        self._save("runs.json", int, count)

    def _load(self, name: str, kind: Any) -> Any:
        path = self.folder / name
        try:
            stored = read_stored(path)
            content = (
                format_1.converted(path, stored) if stored["format"] == 1 else stored["content"]
            )
            return _adapter(kind).validate_python([content])[0]
        except FileNotFoundError:
            return None
        except (ValidationError, LookupError, TypeError):
            raise refusal("this file is damaged.", "Restore it from git.", path) from None

    def _save(self, name: str, kind: Any, content: object) -> None:
        text = _adapter(kind).dump_json([content], exclude_defaults=True)[1:-1]
        write(self.folder / name, b'{"format":%d,"content":%b}\n' % (FORMAT, text))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    """Of a list, since pydantic takes no settings for a lone dataclass. NaN is an answer too."""
    return TypeAdapter(list[kind], config=ConfigDict(ser_json_inf_nan="constants"))
